import pytest

from playbook_legal.documents import ExtractionError, parse_document


def read(markup):
    return parse_document(markup.encode(), id="paper")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>In<font>dem</font><b>nity</b> <i>is</i>\n <u>capped</u>", "Indemnity is capped"),
        ("<p>Acme&#146;s &amp; Co&nbsp;&lt;b&gt; if a < b</p>", "Acme’s & Co <b> if a < b"),
        ("<p>Pay $5<sup>1</sup> on the 1<sup>st</sup>", "Pay $5¹ on the 1st"),
        ("<p>Pay <b hidden>or <b hidden>not </b>to </b>now", "Pay now"),
        ("<p>One<br>two</p><p>Three", "One\ntwo\n\nThree"),
        ('<p title="a > b">Words<!-- <p>note --></p><script>x<y</script>', "Words"),
        ("<html><head><title>ex10.htm</title><style>p{}</style><body>Words", "Words"),
        ("<p>Pay <span style='display: none'><span>not</span> </span>now", "Pay now"),
        ("<p>Pay <span style='display:none'>not<p>now", "Pay\n\nnow"),
        ("<p>Pay <div style='display:inline'>Acme</div>'s fee", "Pay Acme's fee"),
        ("<p><font>(a)</font><font style='padding-left:9pt'>Fees</font>", "(a) Fees"),
        ("<table><tr><td>Fee<td>&nbsp;<td>$<td>5<tr><td>Tax<td>2<td>%", "Fee | $ 5\n\nTax | 2%"),
        (
            "<div><img src=p1.jpg><font color=white size=1>The words of page one.",
            "The words of page one.",
        ),
        ("<p>Write to <legal@example.com> today</p>", "Write to <legal@example.com> today"),
        ("<p><font face=Wingdings>x</font> Renews", "☒ Renews"),
        ("<ol start=3><li>Fees<ol><li>Due<ol type=a><li>Net", "3. Fees\n\n3.1 Due\n\na. Net"),
    ],
)
def test_text_is_what_a_browser_shows(markup, text):
    assert read(markup).text == text


def test_struck_wording_is_left_out_with_a_warning():
    document = read("<p>The cap is <strike>$5</strike><u>$9</u>.</p>")
    assert document.text == "The cap is $9."
    assert "struck" in document.warnings[0]


def test_nothing_is_lost_under_thousands_of_unclosed_tags():
    document = read("".join(f"<div><font><b>Clause {n} stands." for n in range(3000)))
    assert document.text.count("stands.") == 3000


def test_layout_tables_give_sections():
    rows = [("1.", "FEES"), ("1.1", "Payment. Fees are due monthly."), ("(a)", "in dollars.")]
    document = read("".join(f"<table><tr><td></td><td><p>{a}</p><td>{b}</table>" for a, b in rows))
    assert [(s.id, s.heading) for s in document.sections] == [
        ("1", "FEES"), ("1.1", "Payment"), ("1.1(a)", ""),
    ]  # fmt: skip


def test_a_title_may_have_a_cell_of_its_own():
    document = read("<table><tr><td>1.1<td>Term<td>The term is one year.<tr><td>1.2<td>Law<td>Ohio")
    assert document.by_id["1.1"].heading == "Term"
    assert document.body_of(document.by_id["1.1"]) == "The term is one year."


def test_a_page_break_does_not_split_a_sentence():
    document = read(
        "<p>Supplier shall not</p><p align=center>1</p><hr style='page-break-after:always'>"
        "<p><a href=#toc>Table of Contents</a></p><p>sell the data.</p><h2>Notices</h2><p>By post."
    )
    assert document.text.startswith("Supplier shall not sell the data.")
    assert document.text_of(document.by_id["Notices"]) == "Notices\n\nBy post."


def test_clauses_that_lack_the_heading_style_of_their_neighbours_are_still_clauses():
    document = read("<h1>1. Fees</h1><p>Due.</p><p>2. Term. One year.</p><h1>3. Law</h1><p>Ohio.")
    assert [(s.id, s.parent) for s in document.sections] == [("1", None), ("2", None), ("3", None)]


def test_pictures_of_pages_are_not_an_empty_contract():
    with pytest.raises(ExtractionError) as raised:
        read("<html><p>Exhibit 10.1</p><img src=1.jpg><img src=2.jpg></html>")
    assert raised.value.kind == "image_only"


def filed(kind, body):
    header = f"<TYPE>{kind}\n<SEQUENCE>1\n<FILENAME>a.txt\n"
    return f"<DOCUMENT>\n{header}<TEXT>\n{body}\n</TEXT>\n</DOCUMENT>\n"


def test_a_wrapped_exhibit_reads_as_the_bare_one():
    body = "1. Fees. Due monthly.\n\n2. Term. One year."
    assert read(filed("EX-10.1", body)).sections == read(body).sections


def test_a_submission_is_cited_by_exhibit_and_drops_its_binaries():
    document = read(
        "<SEC-DOCUMENT>0001.txt\n<SEC-HEADER>FILER: X</SEC-HEADER>\n"
        + filed("EX-10.1", "1. Fees. Due monthly.\n<TABLE>\n<S> Fee <C> 5\n</TABLE>")
        + filed("GRAPHIC", "begin 644 logo.jpg\nM_]C_X\nend")
        + filed("EX-10.2", "<html><p>1. Term. One year.</p></html>")
    )
    assert document.by_id["EX-10.1 ¶1"].heading == "Fees"
    assert document.by_id["EX-10.2 ¶1"].heading == "Term"
    assert not any(mark in document.text for mark in ("<", "logo", "FILER"))


def test_a_filing_that_stops_short_says_so():
    assert "truncated" in read(filed("EX-10", "Fees are due monthly.")[:-25]).warnings[0]
