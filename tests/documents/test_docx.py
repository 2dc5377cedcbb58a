import zipfile

import pytest

from benchmarks.reading import numbers_that_differ, shown_by_libreoffice
from playbook_legal.documents import ExtractionError, parse_document
from playbook_legal.documents.formats.docx import W, read_docx
from tests.documents import samples
from tests.documents.samples import LEGAL_LEVELS, docx, level, listed, numbering, paragraph, run


def read(body, **parts):
    return parse_document(docx(body, **parts), id="paper")


def paragraphs(body, **parts):
    return read(body, **parts).text.split("\n\n")


def row(*cells, properties=""):
    content = "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{content}</w:tr>"


def field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def test_automatic_numbers_nest_as_cited():
    depths = [0, 1, 1, 2, 3, 3, 2, 0, 1]
    document = read(
        "".join(listed("Words", depth) for depth in depths), numbering=numbering(*LEGAL_LEVELS)
    )
    assert [section.id for section in document.sections] == [
        "1", "1.1", "1.2", "1.2(a)", "1.2(a)(i)", "1.2(a)(ii)", "1.2(b)", "2", "2.1",
    ]  # fmt: skip


def test_numbers_come_through_styles_and_can_be_switched_off():
    styles = (
        '<w:style w:styleId="Top"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Sub"><w:basedOn w:val="Top"/></w:style>'
        '<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>'
    )
    levels = (
        level(0, "Article %1", "upperRoman"),
        level(1, "Section %1.%2", "decimalZero", '<w:pStyle w:val="Sub"/><w:isLgl/>'),
    )
    off = '<w:pStyle w:val="Top"/><w:numPr><w:numId w:val="0"/></w:numPr>'
    body = "".join(paragraph(s, f'<w:pStyle w:val="{s}"/>') for s in ("Top", "Sub", "Loop"))
    body += paragraph("Off", off)
    assert paragraphs(body, styles=styles, numbering=numbering(*levels)) == [
        "Article I Top", "Section 1.01 Sub", "Loop", "Off",
    ]  # fmt: skip


def test_a_second_list_counts_on_unless_it_is_told_to_restart():
    lists = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="3"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    body = "".join(listed("A", 0, list_id) for list_id in (1, 2, 3, 3))
    shown = paragraphs(body, numbering=numbering(*LEGAL_LEVELS, lists=lists))
    assert shown == ["1. A", "2. A", "1. A", "2. A"]


def test_a_section_break_and_a_deleted_clause_take_no_number():
    section_break = listed("").replace("</w:numPr>", "</w:numPr><w:sectPr/>")
    deleted = listed(f"<w:del>{run('Gone')}</w:del>").replace(
        "</w:numPr>", "</w:numPr><w:rPr><w:del/></w:rPr>"
    )
    body = section_break + listed("Fees") + deleted + listed("Term")
    assert paragraphs(body, numbering=numbering(*LEGAL_LEVELS)) == ["1. Fees", "2. Term"]


def test_tracked_changes_read_as_accepted():
    changed = (
        f"{run('Pay in ')}<w:del><w:r><w:delText>30</w:delText></w:r></w:del>"
        f"<w:ins>{run('60')}</w:ins><w:moveFrom>{run(' net')}</w:moveFrom>"
    )
    body = (
        paragraph(changed, "<w:rPr><w:del/></w:rPr>")
        + paragraph(f"{run(' days')}<w:moveTo>{run(' net')}</w:moveTo>")
        + f"<w:tbl>{row('Old', 'row', properties='<w:del/>')}{row('Cap', '$5')}</w:tbl>"
    )
    assert paragraphs(body) == ["Pay in 60 days net", "Cap | $5"]


def test_controls_fields_links_boxes_and_notes_are_read_once():
    box = f"<w:txbxContent>{paragraph('Boxed words.')}</w:txbxContent>"
    content = (
        f"<w:sdt><w:sdtPr/><w:sdtContent>{run('Acme')}</w:sdtContent></w:sdt>"
        f"<w:hyperlink>{run(' sees')}</w:hyperlink>{field('begin')}"
        f"<w:r><w:instrText>REF x</w:instrText></w:r>{field('separate')}{run(' 4.2')}{field('end')}"
        f'<w:r><w:footnoteReference w:id="7"/></w:r><w:fldSimple>{run(" now.")}</w:fldSimple>'
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r>"
    )
    notes = f'<w:footnote w:id="7">{paragraph("Subject to tax.")}</w:footnote>'
    document = read(paragraph(content), footnotes=notes)
    assert document.text == "Acme sees 4.2 now.\n\nBoxed words.\n\nFootnotes\n\n1. Subject to tax."
    assert document.text_of(document.by_id["Footnotes ¶1"]) == "1. Subject to tax."


def test_a_raised_digit_does_not_change_an_amount():
    assert read(paragraph(run("$5") + run("1", '<w:vertAlign w:val="superscript"/>'))).text == "$5¹"


def test_hidden_text_is_left_out_with_a_warning():
    document = read(paragraph(run("Shown") + run(" secret", "<w:vanish/>")))
    assert document.text == "Shown"
    assert "hidden" in document.warnings[0]


def test_a_number_and_its_title_may_be_two_cells():
    document = read(f"<w:tbl>{row('1.', 'Fees')}{row('1.1', 'Fees are due monthly.')}</w:tbl>")
    assert [(s.id, s.heading) for s in document.sections] == [("1", "Fees"), ("1.1", "")]


def test_file_properties_never_reach_the_text():
    members = samples.docx_parts(paragraph("Words")) | {"docProps/core.xml": "<a>CANARY</a>"}
    document = parse_document(samples.zipped(members), id="paper")
    assert "CANARY" not in document.text + document.title


def test_every_offset_of_the_real_files_maps_to_its_node(shared):
    for path in sorted((shared / "data/docx/contracts").glob("*.docx")):
        read = read_docx(path.read_bytes())
        text = read.extraction.text
        for piece in (piece for piece in read.pieces if piece.node.tag == f"{W}t"):
            stored = piece.node.text.replace("\u2011", "-").replace("\u200e", "")
            assert piece.end - piece.start == len(stored)
            assert text[piece.start : piece.end].split() == stored.split()
        assert sum(p.end - p.start for p in read.pieces) == sum(
            p.end - p.body_start for p in read.paragraphs
        )


def test_numbers_equal_those_of_libreoffice(shared, program, tmp_path):
    program("soffice")
    paths = sorted((shared / "data/docx/contracts").glob("common-paper-p*.docx"))
    for path, shown in shown_by_libreoffice(paths, tmp_path).items():
        compared, differences = numbers_that_differ(path, shown)
        assert compared > 50
        assert differences == []


def refusal(data):
    with pytest.raises(ExtractionError) as raised:
        parse_document(data, id="paper")
    return raised.value


def test_an_external_entity_is_never_fetched(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("private words")
    members = samples.docx_parts(paragraph("See &x;"))
    declaration = f'<!DOCTYPE d [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    members["word/document.xml"] = declaration + members["word/document.xml"]
    assert "DTD" in str(refusal(samples.zipped(members)))


def test_damage_and_limits_are_named(tmp_path):
    assert "truncated" in str(refusal(docx(paragraph("Words"))[:-30]))
    assert "not a Word document" in str(refusal(samples.zipped({"xl/workbook.xml": "<a/>"})))
    assert refusal(docx("<w:sdt>" * 300 + paragraph("Words") + "</w:sdt>" * 300)).kind == "limit"
    assert read("<w:sdt>" * 240 + paragraph("Words") + "</w:sdt>" * 240).text == "Words"
    with zipfile.ZipFile(tmp_path / "bomb.docx", "w") as archive:
        archive.writestr("word/document.xml", "x")
        archive.filelist[0].file_size = 10**9
    assert "unpacks to more" in str(refusal((tmp_path / "bomb.docx").read_bytes()))
