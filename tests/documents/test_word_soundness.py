"""A redline of a Word file, accepted, is the new text with nothing left over; rejected, the old."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from benchmarks.redlines import intended, squeezed
from playbook_legal.documents import parse_document
from playbook_legal.documents.formats.docx import Package, W, read_docx
from playbook_legal.documents.word import Edit, validate_docx, write_redline
from playbook_legal.documents.word.container import pack
from playbook_legal.documents.word.markup import REVISIONS
from tests.documents.samples import LEGAL_LEVELS, docx, listed, numbering, paragraph, run
from tests.documents.word_markup import (
    MATH,
    NOTE,
    NOTES,
    SEPARATOR,
    STATES,
    SUPERSCRIPT,
    control,
    field,
    ruby,
    simple_field,
    table,
    text_box,
)

LEGAL = numbering(*LEGAL_LEVELS)
PICTURE = "<w:r><w:drawing/></w:r>"
CHANGED = '<w:b/><w:rPrChange w:id="3" w:author="Other"><w:rPr/></w:rPrChange>'
HANGERS = {
    "footnoteReference": run("net") + NOTE,
    "bookmarkStart": f'<w:bookmarkStart w:id="1" w:name="a"/>{run("net")}<w:bookmarkEnd w:id="1"/>',
    "commentReference": f'<w:commentRangeStart w:id="2"/>{run("net")}<w:commentRangeEnd w:id="2"/>'
    '<w:r><w:commentReference w:id="2"/></w:r>',
    "hyperlink": f'<w:hyperlink w:anchor="a">{run("net")}</w:hyperlink>',
    "fldSimple": simple_field("REF a", "net") + simple_field("SYMBOL 65"),
    "fldChar": field("REF a", "net")
    + field("XE a")
    + field("FORMDROPDOWN", form=f"<w:ddList>{STATES}</w:ddList>"),
    "drawing": run("n") + PICTURE + run("et"),
    "vanish": run("n") + run("hidden", "<w:vanish/>") + run("et"),
    "ruby": ruby("net", "guide"),
    "sdt": control(run("net"), "<w:dataBinding/>"),
}


def redlined(body, *changes, **parts):
    source = docx(body, **parts)
    document = parse_document(source, id="c")
    edits = [Edit(at := document.text.index(old), at + len(old), new) for old, new in changes]
    return checked(source, edits)


def checked(source, edits):
    document = parse_document(source, id="c")
    redline = write_redline(document, edits, source=source)
    assert redline.comment_only == 0
    assert set(validate_docx(redline.data)[:-1]) <= set(validate_docx(source))
    ids = Counter(e.get(f"{W}id") for e in root(redline.data).iter(*(W + n for n in REVISIONS)))
    assert max(ids.values(), default=1) == 1
    assert text(resolved(redline.data, "ins")) == document.text
    return redline.data


def root(data):
    package = Package(data)
    return package.root(package.main)


def text(data):
    return read_docx(data).extraction.text


def resolved(data, dropped):
    """The file without our insertions (``ins``) or our deletions (``del``)."""
    package = Package(data)
    package.related_root("footnotes")
    for part in package.parts.values():
        for change in list(part.iter(f"{W}ins", f"{W}del", f"{W}pPrChange")):
            holder = change.getparent()
            if change.tag == f"{W}pPrChange":
                holder[:] = change[0][:] if dropped == "ins" else holder[:-1]
            elif change.tag != W + dropped:
                change.tag = f"{W}resolved"
            elif holder.tag == f"{W}rPr":
                change.tag = f"{W}del"  # the reader joins the paragraph to the next
            else:
                gone = holder.getparent() if holder.tag == f"{W}trPr" else change
                gone.getparent().remove(gone)
        for start in list(part.iter(f"{W}customXmlDelRangeStart")) * (dropped == "del"):
            if (following := start.getnext()) is not None and following.tag == f"{W}sdt":
                following.tag = f"{W}resolved"
        for node in part.iter(f"{W}delText", f"{W}delInstrText"):
            node.tag = f"{W}t" if node.tag == f"{W}delText" else f"{W}instrText"
    return pack(
        (name, etree.tostring(package.parts[name]) if name in package.parts else package.read(name))
        for name in package.archive.namelist()
    )


def left(data, name):
    return list(root(resolved(data, "del")).iter(W + name))


@pytest.mark.parametrize("name", HANGERS)
@pytest.mark.parametrize("whole", [False, True])
def test_what_hangs_on_struck_words_goes_with_them(name, whole):
    body = paragraph(run("Pay it ") + HANGERS[name] + run(" today and in full.")) + paragraph("Law")
    line = text(docx(body)).split("\n")[0]
    old, new = (line, "") if whole else (line, "Pay it today and in full.")
    data = redlined(body, (old, new), footnotes=NOTES)
    assert text(data).split() == [*new.split(), "Law"]
    assert left(data, name) == []


@pytest.mark.parametrize("name", HANGERS)
def test_what_hangs_on_other_words_stays(name):
    body = paragraph(run("Pay it ") + HANGERS[name] + run(" today and in full."))
    assert left(redlined(body, ("Pay it", "Send"), (" today", ""), footnotes=NOTES), name)


def test_a_struck_notes_own_words_are_struck():
    data = redlined(paragraph(run("Pay net") + NOTE), (" net", ""), footnotes=NOTES)
    assert [t.text for t in Package(data).related_root("footnotes").iter(f"{W}delText")] == [
        "Subject to tax."
    ]


@pytest.mark.parametrize(
    ("old", "new", "before_mark"),
    [
        ("days", "weeks", "30 weeks"),
        ("30 days net", "60 days gross", "60 days"),
        ("days", "days or so", "30 days"),
    ],
)
def test_a_note_stays_on_its_word(old, new, before_mark):
    data = redlined(paragraph(run("In 30 days") + NOTE + run(" net")), (old, new), footnotes=NOTES)
    extraction = read_docx(data).extraction
    assert extraction.text[: extraction.furniture[0][0]] == f"In {before_mark}"


@pytest.mark.parametrize("new", ["Section 11.4", "Clause 9.2", "Section No. 9.2", "9.2"])
@pytest.mark.parametrize(
    ("content", "name"),
    [
        (field("REF a", "Section 9.2"), "fldChar"),
        (
            field("REF a", "Section 9.2").replace("</w:r><w:r>", "").replace("<w:rPr></w:rPr>", ""),
            "fldChar",
        ),
        (simple_field("REF a", "Section 9.2"), "fldSimple"),
        (
            field("FORMDROPDOWN", form='<w:ddList><w:listEntry w:val="Section 9.2"/></w:ddList>'),
            "fldChar",
        ),
        (control(run("Section 9.2"), "<w:showingPlcHdr/>"), "sdt"),
    ],
    ids=range(5),
)
def test_a_field_is_struck_whole(content, name, new):
    data = redlined(paragraph(run("See ") + content + run(" below.")), ("Section 9.2", new))
    assert text(data) == f"See {new} below."
    assert left(data, name) == left(data, "instrText") == []


def test_words_beside_a_field_go_outside_it():
    data = checked(
        docx(paragraph(field("REF a", "9.2"))), [Edit(0, 0, "Under "), Edit(3, 3, " only")]
    )
    _, first, *_, last = root(data)[0][0]
    assert (first.tag, last.tag, len(left(data, "fldChar"))) == (f"{W}ins", f"{W}ins", 3)


@pytest.mark.parametrize(
    "ending",
    [
        table(["Seats", "$10"]),
        table(["Seats", table(["$10"])])
        .replace("<w:p><w:pPr></w:pPr><w:tbl>", "<w:tbl>")
        .replace("</w:tbl></w:p>", "</w:tbl><w:p/>"),
        control(table(["Seats", "$10"])),
        paragraph(text_box(paragraph("$10"))),
    ],
    ids=range(4),
)
@pytest.mark.parametrize("following", ["", paragraph("Signed")], ids=range(2))
def test_a_new_clause_goes_outside_what_ends_the_one_before(ending, following):
    data = redlined(listed("Fees") + ending + following, ("$10", "$10\n2. Term"), numbering=LEGAL)
    [added] = [t for t in root(data).iter(f"{W}t") if t.text == "Term"]
    assert list(added.iterancestors())[3].tag == f"{W}body"
    assert "$10\n\n2. Term" in text(data)


def test_a_list_in_a_cell_grows_in_the_cell():
    data = redlined(table(["Terms", "(a) Pay"]), ("Pay", "Pay\n(b) File"))
    assert "File" in "".join(root(data).find(f".//{W}tbl").itertext())


def test_a_control_around_struck_paragraphs_goes():
    assert left(redlined(control(paragraph("Fees")) + paragraph("Law"), ("Fees", "")), "sdt") == []


def test_a_comment_outlives_the_control_that_it_is_about():
    source = docx(paragraph(run("Pay ") + HANGERS["sdt"]))
    assert len(left(checked(source, [Edit(4, 7, "gross", "Why")]), "commentReference")) == 1


def test_a_struck_row_goes():
    data = redlined(table(["Seats", "$10"], ["Desks", "$20"]), ("Seats | $10", ""))
    assert (text(data), len(left(data, "tr"))) == ("Desks | $20", 1)


def test_both_copies_of_a_text_box_change():
    body = paragraph(
        run("See.") + text_box(paragraph(run("Pay ", CHANGED) + HANGERS["bookmarkStart"]))
    )
    data = redlined(body, ("Pay", "Send"))
    assert ["".join(box.itertext()) for box in left(data, "txbxContent")] == ["Send net"] * 2
    assert len({mark.get(f"{W}id") for mark in left(data, "bookmarkStart")}) == 2


def test_a_text_box_goes_only_with_all_its_words():
    body = paragraph(run("See.") + text_box(paragraph("Pay."))) + paragraph("Law")
    assert text(redlined(body, ("See.", ""))).split() == ["Law", "Pay."]
    assert left(redlined(body, ("See.\n\nPay.", "")), "txbxContent") == []


def test_a_style_separator_is_not_copied_and_is_struck_with_its_clause():
    body = (
        listed("Fees").replace("</w:numPr>", f"</w:numPr>{SEPARATOR}")
        + paragraph(". Pay.")
        + listed("Law")
    )
    added = redlined(body, ("Pay.", "Pay.\n2. Term"), numbering=LEGAL)
    assert text(added) == "1. Fees. Pay.\n\n2. Term\n\n3. Law"
    assert text(redlined(body, ("1. Fees. Pay.", ""), numbering=LEGAL)) == "1. Law"


def test_a_new_paragraph_stays_before_a_section_break_and_keeps_its_own_form():
    body = listed("Fees").replace("</w:numPr>", "</w:numPr><w:sectPr/>") + paragraph("Schedule")
    data = redlined(body, ("Fees", "Fees\nPay now."), numbering=LEGAL)
    assert text(data) == "1. Fees\n\nPay now.\n\nSchedule"
    assert [p.find(f".//{W}sectPr") is not None for p in root(data)[0]] == [False, True, False]


def test_new_words_are_not_set_as_a_mark_or_a_symbol():
    box = run("o", '<w:rFonts w:ascii="Wingdings"/>')
    data = redlined(
        paragraph(box + run(" Pay $5") + run("1", SUPERSCRIPT)), ("☐", "Do"), ("¹", "¹ in 30")
    )
    assert text(data) == "Do Pay $5¹ in 30"


def test_an_edit_across_an_equation_is_a_comment():
    source = docx(paragraph(f"{run('Pay ')}<m:oMath {MATH}><m:r><m:t>x</m:t></m:r></m:oMath>"))
    redline = write_redline(parse_document(source, id="c"), [Edit(0, 5, "No")], source=source)
    assert (redline.applied, redline.comment_only, text(redline.data)) == (0, 1, "Pay x")


@given(st.data())
def test_any_edits_of_any_markup_can_be_accepted_or_rejected(data):
    kinds = [*HANGERS.values(), run(" so\u00adon ", CHANGED), run(" "), field("REF a", "one two")]
    line = st.lists(st.sampled_from(kinds), min_size=1, max_size=5).map("".join).map(paragraph)
    source = docx("".join(data.draw(st.lists(line, min_size=1, max_size=3))) + paragraph("Law"))
    old = text(source)
    offsets = sorted(data.draw(st.lists(st.integers(0, len(old)), min_size=2, max_size=6)))
    wording = st.lists(st.sampled_from(["net", " ", "\n", "pay"]), max_size=3).map("".join)
    edits = [
        Edit(*span, data.draw(wording)) for span in zip(offsets[::2], offsets[1::2], strict=False)
    ]
    accepted = resolved(checked(source, edits), "del")
    assert squeezed(text(accepted)) == squeezed(intended(old, edits))
    marks = Counter(mark.get(f"{W}fldCharType") for mark in root(accepted).iter(f"{W}fldChar"))
    assert marks["begin"] == marks["end"] == len(list(root(accepted).iter(f"{W}instrText")))


def test_pictures_and_empty_rows_amid_struck_paragraphs_go():
    clause = paragraph("Fees:") + paragraph(PICTURE) + table(["Seats", "$10"], ["", ""])
    body = paragraph(PICTURE) + clause + paragraph(PICTURE) + paragraph("Law")
    data = redlined(body, ("Fees:\n\nSeats | $10", ""))
    assert (text(data), len(left(data, "drawing")), left(data, "tr")) == ("Law", 2, [])
