"""What a page shows is what is read, however its markup and styles bring that about."""

import quopri
from base64 import encodebytes

import pytest

from playbook_legal.documents import ExtractionError, extract, formats, parse_document
from playbook_legal.documents.formats.html import tree


def read(markup, name="paper"):
    return extract(markup.encode(), name=name)


def styled(sheet, body="<p class=a>Do <span class='x y' id=z>not </span>pay"):
    return f"<!doctype html><style>{sheet}</style>{body}"


UNSEEN = [
    styled(".x{display:none}"),
    styled("#z{visibility:hidden}"),
    styled("p > SPAN{text-decoration:underline line-through}"),
    styled("<!-- span.x{mso-style-name:'';text-decoration:line-through;color:red} -->"),
    styled(".a .x.y:first-child, q{display:none}"),
    styled("[id=z]{display:none !important} #z{display:inline}"),
    styled("@media screen and (min-width:600px){.x{display:none}}"),
    styled(":root{--d:none} .x{display:var(--d)}"),
    styled(".x{position:absolute;left:-9999px}"),
    styled(".x{position:absolute;clip:rect(0,0,0,0)}"),
    styled(".x{display:inline-block;width:0;overflow:hidden}"),
    styled(".x{opacity:0}"),
    styled(".x{font:0/0 serif}"),
    styled(".x{color:#fff}"),
    styled(".x{color:rgb(255 255 255 / 1)}"),
    "<p>Do <span popover>not </span>pay",
    styled(".a{background:navy;color:white} .x{color:navy}"),
    "<p>Do <span class=a HIDDEN><b>not</b> </span>pay",
    '<p>Do <span style="DISPLAY :\n/* draft */ NONE">not </span>pay',
    "<p>Do <del><span style='text-decoration:none'>not </span></del>pay",
    "<p style='visibility:hidden'>Never <b style='visibility:visible'>Do pay</b>",
    "<p><s>Never<p>ever </s>Do pay",
    "<div><s><p>Never </s>Do pay",
    "<p hidden>Never<p>Do pay",
    "<table><tr hidden><td>Never<tr><td><s>No<td>Do pay</table>",
    "<p>Do pay<template><p>Never</p></template><dialog>Never</dialog>",
]
SEEN = [
    styled("@media print{.x{display:none}} @media (max-width:400px){.x{display:none}}"),
    styled("#z{display:inline} .x{display:none}"),
    styled(".x:hover{display:none} .b .x{display:none} .X{display:none}"),
    styled(".a{background:black} .x{color:white} p{color:yellow}"),
    styled(".a{font-size:0} b{font-size:9pt}", "<p class=a><b>Do not pay</b>"),
    "<p title='display:none' class='hidden line-through' aria-hidden=true>Do not pay",
    "<p>D<span style='display:inline-block'>o</span> n<!-- x -->o<wbr>t p&shy;a<o:p></o:p>y",
    "<p><span style='float:left'>D</span>o not <span style='margin-left:1px'>p</span>ay",
]
IN_CHROMIUM = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let seen = "";
  for (let node; (node = walker.nextNode()); ) {
    const own = getComputedStyle(node.parentElement), range = document.createRange();
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    let shown = box.width > 0 && top === node.parentElement, paper = null;
    for (let up = node.parentElement; up; up = up.parentElement) {
      const style = getComputedStyle(up);
      shown &&= style.opacity > 0 && !style.textDecorationLine.includes("line-through");
      if (style.backgroundColor != "rgba(0, 0, 0, 0)") paper ??= style.backgroundColor;
    }
    if (shown && own.color != (paper ?? "rgb(255, 255, 255)")) seen += node.data;
  }
  return seen.replace(/[\\s\\xad]/g, "");
}"""


@pytest.mark.parametrize("markup", UNSEEN)
def test_struck_and_hidden_words_are_left_out_and_named(markup):
    found = read(markup)
    assert found.text == "Do pay"
    assert "text was left out, such as “" in found.warnings[0]


@pytest.mark.parametrize("markup", SEEN)
def test_words_that_show_are_read_whole(markup):
    assert (read(markup).text, read(markup).warnings) == ("Do not pay", ())


def test_chromium_shows_the_same_letters(page):
    for markup in (*UNSEEN, *SEEN):
        page.set_content(markup)
        assert page.evaluate(IN_CHROMIUM) == read(markup).text.replace(" ", ""), markup


@pytest.mark.parametrize(
    ("markup", "doubt"),
    [
        ("<p>Pay<link rel=stylesheet href=site.css>", "linked style sheet"),
        (styled("i ~ .x{display:none}"), "'i ~ .x'"),
        (styled(".a{.x{display:none}}"), "'.a'"),
        ("<p><ruby>Tokyo<rt>to-kyo</ruby>", "phonetic"),
        ("<p>Pay<iframe src=terms.htm></iframe>", "embedded page"),
        ("<p>Pay<details><summary>More</summary>Terms</details>", "unfolded"),
        ("<ol style='list-style:hebrew'><li>Pay", "unknown style"),
    ],
)
def test_what_cannot_be_told_is_named(markup, doubt):
    assert doubt in read(markup).warnings[0]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("$50,000<sup><a href=#n><b>1</b></a></sup> a year", "$50,000¹ a year"),
        ("<b>$50,000.</b><sup> 1,2</sup>", "$50,000. ¹,²"),
        ("$50,000<span class=up>12</span>", "$50,000¹²"),
        ("$5<span style='position:relative;top:-3pt;font-size:7pt'>1</span>", "$5¹"),
        ("$5<a href='#n1'>1</a> under 4.<a href='#s'>2</a>", "$5¹ under 4.2"),
        ("the fee<sup>a</sup> on the 2<sup>nd</sup>", "the fee[a] on the 2nd"),
        ("33<sup>1</sup>/<sub>3</sub>%", "33 1/3%"),
        ("Fee $<input value='5 &amp; up'>. By <input placeholder=Name>", "Fee $5 & up. By ____"),
        ("Law:<select><option>Ohio<option selected>Utah</select>law", "Law: Utah law"),
        ("<select><optgroup><option disabled>Pick<option>Ohio<option>Utah</select>", "Ohio"),
        ("<input type=checkbox checked>Yes <input type=radio>No", "☒ Yes ☐ No"),
        ("<textarea>a <b>\nc</textarea><input type=hidden value=d>", "a <b>\nc"),
        ("<ol reversed type=I><li>A<li hidden>B<li value=7>C<li>D", "IV. A\n\nVII. C\n\nVI. D"),
        ("<ol start=27 class=a><li><s>A</s><li>B</ol>C", "ab. B\n\nC"),
        ("<ol class=n><li>A<ol class=n><li>B<li>C</ol><li>D", "§1 A\n\n§1.1 B\n\n§1.2 C\n\n§2 D"),
        ("<ol class=m><li>A<li>B", "(i) A\n\n(ii) B"),
        ("<div style='display:flex'><b>1.</b><b>Fees</b></div>", "1. Fees"),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>12</mn></mfrac></math>", "1 1/12"),
        ("<math><msup><mrow><mn>1</mn><mo>+</mo><mi>r</mi></mrow><mn>12</mn></msup>", "(1+r)^12"),
        ("<math><msqrt><mn>2</mn></msqrt><annotation>sqrt 2</annotation></math>", "√(2)"),
        ("$9<sup>1a</sup>", "$9¹a"),
        ("<svg><text y=9>10</text><text y=30>20</text><text display=none>30</svg>", "10 20"),
        ("<ruby>Tokyo<rt>to-kyo</rt></ruby> law", "Tokyo law"),
        ("<b style='display:block'>A</b><q>B</q>", "A\n\n“B”"),
    ],
)
def test_marks_fields_and_numbers_read_as_drawn(body, text):
    sheet = """.up{vertical-align:super} .a{list-style:lower-alpha inside}
        .n{counter-reset:c;list-style:none}
        .n>li:before{counter-increment:c;content:"\\a7" counters(c, ".") " "}
        .m li::marker{content:"(" counter(list-item, lower-roman) ") "}"""
    assert read(styled(sheet, body)).text == text


LINES = [
    "The Customer shall pay to the Supplier within",
    "thirty days of the invoice the sum that is",
    "stated in the order, and shall do so within",
    "30 days of a demand.",
]


@pytest.mark.parametrize(
    "line",
    [
        "<tr><td>{n}<td>{words}",
        "<div><span style='position:absolute;left:0'>{n}</span>{words}</div>",
        "<span style='float:left;margin-left:-3em'>{n}</span>{words} ",
        "<p class=l>{words}",
    ],
)
def test_line_numbers_are_kept_out_of_the_sentence(line):
    body = "".join(line.format(n=n, words=words) for n, words in enumerate(LINES, start=1))
    sheet = "body{counter-reset:l} .l:before{counter-increment:l;content:counter(l);float:left}"
    found = read(styled(sheet, f"<table>{body}</table>" if "<td>" in line else body))
    assert found.text == " ".join(LINES)
    assert "line numbers" in found.warnings[0]


def test_a_column_of_line_numbers_goes_and_the_numbers_of_clauses_stay():
    column = "<br>".join(map(str, range(1, 29)))
    assert read(f"<table><tr><td>{column}<td>Pay now.</table>").text == "Pay now."
    rows = "".join(f"<tr><td>{n}<td>The Customer shall pay the fee when due." for n in (1, 2, 3))
    assert read(f"<table>{rows}").text.count("\n\n3 The") == 1


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("Do ~~not~~ pay", "Do pay"),
        ("Do <del>**not**</del> pay, <span hidden>ever</span> now", "Do pay, now"),
        ("<style>.x{display:none}</style>\n\n<div class=x>\n\nNever\n\n</div>\n\nPay", "Pay"),
        ("Pay $50,000<sup>1</sup> to <Customer> or <a name to come>", None),
        ("Type `<s>` or \\~~a~~, ~5 to ~6", "Type <s> or ~~a~~, ~5 to ~6"),
        ("- [x] Renews\n- [ ] Ends <input value=never>", "- ☒ Renews\n\n- ☐ Ends never"),
        ("Fees\n\n<table><tr><td>Fee</td><td>5</td></tr></table>", "Fees\n\n| Fee | 5 |"),
    ],
)
def test_markdown_reads_as_it_is_shown(markdown, text):
    assert read(markdown, "a.md").text == (text or markdown.replace("<sup>1</sup>", "¹"))


@pytest.mark.parametrize(
    ("name", "encode"), [("quoted-printable", quopri.encodestring), ("base64", encodebytes)]
)
def test_a_page_saved_as_one_file_is_decoded(name, encode):
    page = "<link rel=stylesheet href='a/s.css'><p>Acme’s fee is <b class=x>not </b>due." * 3
    data = (
        b"From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n"
        b"\tboundary=cut\r\n\r\n--cut\r\nContent-Type: text/html\r\n"
        b"Content-Transfer-Encoding: %s\r\n\r\n%s\r\n--cut\r\nContent-Type: text/css\r\n"
        b"Content-Location: file:///a/s.css\r\n\r\n.x{display:none}\r\n--cut--\r\n"
    ) % (name.encode(), encode(page.encode()))
    assert parse_document(data, id="a").text == "\n\n".join(["Acme’s fee is due."] * 3)
    wide = data.decode().encode("utf-16")
    assert parse_document(wide, id="a").text == parse_document(data, id="a").text
    assert "truncated" in parse_document(data[:-9], id="a").warnings[0]


def test_limits_are_named(monkeypatch):
    monkeypatch.setattr(tree, "MAX_ELEMENTS", 5)
    with pytest.raises(ExtractionError, match="limit of 5 elements"):
        read("<p>a" * 6)
    with pytest.raises(ExtractionError, match="500,000 lines"):
        read("a\n" * 500_001)
    with pytest.raises(ExtractionError, match="MB for text and HTML"):
        read("a" * (formats.textual.MAX_TEXT_BYTES + 1))
