"""What is read from a Word file is what its page shows, or a warning says otherwise."""

import pytest

from playbook_legal.documents import ExtractionError, parse_document
from playbook_legal.documents.formats.docx import package
from playbook_legal.triage.pipeline import independent
from tests.documents.samples import (
    LEGAL_LEVELS,
    docx,
    docx_parts,
    level,
    listed,
    numbering,
    paragraph,
    run,
    zipped,
)
from tests.documents.word_markup import (
    LINKS,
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
    style,
    table,
)

W14 = 'xmlns:x="http://schemas.microsoft.com/office/word/2010/wordml"'
LEGAL = numbering(*LEGAL_LEVELS)


def read(body, **parts):
    return parse_document(docx(body, **parts), id="paper")


def between(content):
    return paragraph(run("A ") + content + run(" Z"))


def in_style(content, name):
    return paragraph(content, f'<w:pStyle w:val="{name}"/>')


@pytest.mark.parametrize(
    ("setting", "warning"), [("vanish", "hidden"), ("strike", "struck"), ("dstrike", "struck")]
)
@pytest.mark.parametrize(
    "route", ["direct", "character", "paragraph", "table", "first row", "default style", "defaults"]
)
def test_hidden_and_struck_text_is_left_out_however_it_is_set(setting, warning, route):
    on, live = (
        f"<w:{setting}/>",
        paragraph(
            run("Live", f'<w:{setting} w:val="0"/>'), f'<w:rPr><w:{setting} w:val="0"/></w:rPr>'
        ),
    )
    styles = style("Base", on) + style("Heir", extra='<w:basedOn w:val="Base"/>')
    styles += style(
        "Top", extra=f'<w:tblStylePr w:type="firstRow"><w:rPr>{on}</w:rPr></w:tblStylePr>'
    )
    body, more = {
        "direct": (paragraph(run("not", on)), ""),
        "character": (paragraph(run("not", '<w:rStyle w:val="Heir"/>')), ""),
        "paragraph": (in_style("not", "Heir"), ""),
        "table": (table(["not"], properties='<w:tblStyle w:val="Heir"/>'), ""),
        "first row": (table(["not"], ["Live"], properties='<w:tblStyle w:val="Top"/>'), ""),
        "default style": (paragraph("not"), style("Normal", on, attributes='w:default="1"')),
        "defaults": (
            paragraph("not"),
            f"<w:docDefaults><w:rPrDefault><w:rPr>{on}</w:rPr></w:rPrDefault></w:docDefaults>",
        ),
    }[route]
    document = read(body + live, styles=styles + more)
    assert document.text.split() == ["Live"] * (2 if route == "first row" else 1)
    assert warning in document.warnings[0]


def test_two_styles_toggle_hiding_off_but_not_a_double_strike():
    styles = style("H", "<w:vanish/>") + style("D", "<w:dstrike/>")
    body = "".join(in_style(run(name, f'<w:rStyle w:val="{name}"/>'), name) for name in "DH")
    assert read(body, styles=styles).text == "H"


def test_hidden_and_struck_clauses_show_no_number_but_count():
    gone = [
        listed(run("Gone", look)).replace("</w:numPr>", f"</w:numPr><w:rPr>{look}</w:rPr>")
        for look in ("<w:vanish/>", "<w:strike/>")
    ]
    assert (
        read(listed("Fees") + "".join(gone) + listed("Term"), numbering=LEGAL).text
        == "1. Fees\n\n4. Term"
    )
    unseen = numbering(level(0, "%1.", extra="<w:rPr><w:vanish/></w:rPr>"))
    assert read(listed("Fees"), numbering=unseen).text == "Fees"


def test_a_style_separator_and_a_drop_cap_run_on():
    heading = listed("Payment").replace("</w:numPr>", f"</w:numPr>{SEPARATOR}")
    capital = paragraph("T", '<w:framePr w:dropCap="drop"/>')
    body = heading + paragraph(". Pay now.") + capital + listed("he term is a year.")
    assert read(body, numbering=LEGAL).text == "1. Payment. Pay now.\n\n2. The term is a year."


def math(content):
    return f"<m:oMath {MATH}>{content}</m:oMath>".replace("[", "<m:r><m:t>").replace(
        "]", "</m:t></m:r>"
    )


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (
            field("FORMDROPDOWN", form=f'<w:ddList><w:result w:val="1"/>{STATES}</w:ddList>'),
            "Delaware",
        ),
        (
            field("FORMDROPDOWN", form=f'<w:ddList><w:default w:val="1"/>{STATES}</w:ddList>'),
            "Delaware",
        ),
        (field("FORMDROPDOWN", "Texas", f"<w:ddList>{STATES}</w:ddList>"), "Texas"),
        (field("FORMCHECKBOX", form="<w:checkBox><w:checked/></w:checkBox>"), "☒"),
        (field("FORMTEXT", form='<w:textInput><w:default w:val="Acme"/></w:textInput>'), "Acme"),
        (field("FORMTEXT", "Bolt", '<w:textInput><w:default w:val="Acme"/></w:textInput>'), "Bolt"),
        (field("MACROBUTTON NoMacro [Name of buyer]"), "[Name of buyer]"),
        (field("SYMBOL 163 \\f Symbol") + simple_field("SYMBOL 0xA7"), "≤§"),
        (field("SET fee 5", "5") + field('XE "Fees"') + field('QUOTE "net"'), "net"),
        (control("", f'<x:checkbox {W14}><x:checked x:val="1"/></x:checkbox>'), "☒"),
        (
            control(
                "",
                '<w:dropDownList w:lastValue="d">'
                '<w:listItem w:displayText="Dover" w:value="d"/></w:dropDownList>',
            ),
            "Dover",
        ),
        (
            '<w:r><w:sym w:font="Wingdings 2" w:char="F052"/>'
            '<w:sym w:font="Symbol" w:char="F06D"/></w:r>',
            "☒μ",
        ),
        (
            run("£", '<w:rFonts w:ascii="Symbol"/>') + run("o", '<w:rFonts w:ascii="Wingdings"/>'),
            "≤☐",
        ),
        (
            run("in\u00addem\u200bni") + "<w:r><w:softHyphen/><w:t>\ufb01<!-- x -->ed</w:t></w:r>",
            "indemnified",
        ),
        (
            f"<w:smartTag>{run('Dela')}</w:smartTag><w:dir><w:customXml>{run('ware')}</w:customXml></w:dir>",
            "Delaware",
        ),
        (
            f"<mc:AlternateContent><mc:Choice/><mc:Choice>{run('x')}</mc:Choice>"
            f"<mc:Fallback>{run('y')}</mc:Fallback></mc:AlternateContent>",
            "x",
        ),
        (run("$50,000.") + run("1", SUPERSCRIPT) + run("2", SUPERSCRIPT), "$50,000.¹²"),
        (run("$5") + run("m", SUPERSCRIPT) + run(" Ohio") + run("(1)", SUPERSCRIPT), "$5ᵐ Ohio⁽¹⁾"),
        (
            run("$5") + run("1", '<w:position w:val="6"/>') + run("0", '<w:rStyle w:val="Mark"/>'),
            "$5¹⁰",
        ),
        (run("4") + run("t", SUPERSCRIPT) + run("h", SUPERSCRIPT), "4th"),
        (
            run("$5")
            + '<w:r><w:footnoteReference w:customMarkFollows="1" w:id="9"/><w:t>2</w:t></w:r>',
            "$5²",
        ),
        (math("[1]<m:f><m:num>[1]</m:num><m:den>[2]</m:den></m:f>"), "1 1/2"),
        (math("<m:f><m:num>[a+b]</m:num><m:den>[365]</m:den></m:f>"), "(a+b)/365"),
        (
            math("<m:sSup><m:e><m:d><m:e>[1+r]</m:e></m:d></m:e><m:sup>[12]</m:sup></m:sSup>"),
            "(1+r)^12",
        ),
        (math("<m:rad><m:deg/><m:e>[x]</m:e></m:rad>"), "√x"),
    ],
)
def test_what_word_draws_is_read(content, shown):
    document = read(between(content), styles=style("Mark", SUPERSCRIPT))
    assert (document.text, document.warnings) == (f"A {shown} Z", ())


@pytest.mark.parametrize(
    ("content", "shown", "warning"),
    [
        (field("DATE"), "", "(DATE)"),
        (ruby("Tokyo", "to-kyo"), "Tokyo", "phonetic"),
        (control(run("[Name]"), "<w:showingPlcHdr/>"), "[Name]", "not filled in"),
        (control("", "<w:dataBinding/>"), "", "stores no words"),
        (run("free", '<w:color w:val="FFFFFF"/>'), "free", "white"),
        (run("$5", '<w:highlight w:val="black"/>'), "$5", "blacked out"),
        (run("$5", '<w:color w:val="000000"/><w:shd w:fill="000000"/>'), "$5", "blacked out"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F021"/></w:r>', "\ufffd", "symbol"),
        ('<w:r><w:drawing><c:chart xmlns:c="c"/></w:drawing></w:r>', "", "chart"),
        ('<w:r><w:object><o:OLEObject xmlns:o="o"/></w:object></w:r>', "", "embedded object"),
        (NOTE.replace("<w:r>", "<w:r><w:rPr><w:strike/></w:rPr>"), "", "struck"),
        (
            '<w:r><w:pict><v:shape xmlns:v="v" style="visibility:hidden">'
            f"<w:txbxContent>{paragraph('x')}</w:txbxContent></v:shape></w:pict></w:r>",
            "",
            "hidden",
        ),
    ],
)
def test_what_is_left_out_or_doubtful_is_named(content, shown, warning):
    document = read(between(content), footnotes=NOTES)
    assert document.text == f"A {shown} Z"
    assert warning in document.warnings[0]


def test_white_on_a_dark_cell_is_no_cause_for_doubt():
    cell = table([run("Fees", '<w:color w:val="FFFFFF"/>')])
    shaded = cell.replace("<w:tc>", '<w:tc><w:tcPr><w:shd w:fill="000080"/></w:tcPr>')
    assert read(shaded).warnings == ()


def test_word_art_is_read_and_a_covered_cell_is_not():
    art = '<w:r><w:pict><v:textpath xmlns:v="v" string="Sold as is"/></w:pict></w:r>'
    rows = table(["Fee", "$5"], ["Old", "$6"]).replace(
        f"<w:tc>{paragraph('Old')}", f"<w:tc><w:tcPr><w:vMerge/></w:tcPr>{paragraph('Old')}"
    )
    assert read(paragraph(art) + rows).text == "Sold as is\n\nFee | $5\n\n$6"


@pytest.mark.parametrize("kind", [field, simple_field])
@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("AUTONUM", "1. 1. 2. 2."),
        ("AUTONUMLGL", "1. 1.1. 1.2. 2."),
        ("AUTONUMLGL \\e", "1 1.1 1.2 2"),
        ("AUTONUMOUT", "I. A. B. II."),
        ("LISTNUM LegalDefault \\l {}", "1. 1.1. 1.2. 2."),
        ("LISTNUM NumberDefault \\l {}", "1) a) b) 2)"),
        ("SEQ Clause \\* ROMAN", "I II III IV"),
        ("SEQ Clause \\s 1 \\* alphabetic", "a b c a"),
    ],
)
def test_number_fields_are_counted(kind, code, labels):
    styles = "".join(style(f"H{n}", extra=f'<w:name w:val="heading {n}"/>') for n in (1, 2))
    body = "".join(in_style(kind(code.format(n)) + run(" x"), f"H{n}") for n in (1, 2, 2, 1))
    assert read(body, styles=styles).text.split()[::2] == labels.split()


def test_a_list_number_field_shares_its_paragraphs_list():
    inline = field("LISTNUM") + run(" pay and ") + field("LISTNUM") + run(" file")
    body = listed("Fees") + listed(inline, 1) + listed("report", 2)
    assert read(body, numbering=LEGAL).text == "1. Fees\n\n1.1 (a) pay and (b) file\n\n(c) report"


def with_chunk(data):
    parts = docx_parts(paragraph("Before") + f'<w:altChunk {LINKS} r:id="aFChunk"/>', aFChunk="")
    return zipped(parts | {"word/aFChunk.xml": data})


@pytest.mark.parametrize(
    "data",
    [b"Fees are due.", b"<html><p>Fees are due.</p></html>", docx(paragraph("Fees are due."))],
    ids=range(3),
)
def test_an_embedded_file_is_read_in_its_place(data):
    assert parse_document(with_chunk(data), id="paper").text == "Before\n\nFees are due."


def test_an_embedded_file_that_cannot_be_read_is_named():
    assert "embedded" in parse_document(with_chunk(b"{\\rtf1 x}"), id="paper").warnings[0]


@pytest.mark.parametrize("measure", package.LIMITS)
def test_each_limit_is_named_and_covers_embedded_files(measure, monkeypatch):
    monkeypatch.setitem(package.LIMITS, measure, 2_000)
    with pytest.raises(ExtractionError, match=f"limit of 2,000 {measure}"):
        parse_document(with_chunk(docx(paragraph("Words") * 2_001)), id="paper")


def test_the_second_extractor_sees_the_same_words():
    choice = field("FORMDROPDOWN", form=f'<w:ddList><w:result w:val="1"/>{STATES}</w:ddList>')
    content = (
        run("not ", "<w:strike/>")
        + run("x ", '<w:rStyle w:val="H"/>')
        + choice
        + run("1", SUPERSCRIPT)
    )
    data = docx(between(content) + in_style("Note", "H"), styles=style("H", "<w:vanish/>"))
    assert independent.read(data).text.split() == ["A", "Delaware¹", "Z"]
    assert independent.read(with_chunk(b"<p>Fees</p>")).text.split() == ["Before", "Fees"]


def test_a_header_is_named_only_if_it_holds_an_amount():
    fee = paragraph(run("Fee: $") + run("5,000"))
    document = read(paragraph("Pay."), header=fee, footer=paragraph("Page 1"))
    assert document.warnings == ("a header that holds an amount was left out",)
