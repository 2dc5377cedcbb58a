import ast
from pathlib import Path

import pytest

from playbook_legal.triage.pipeline import independent
from playbook_legal.triage.pipeline.audit import (
    cross_check,
    difference,
    parser_grade,
    running_heads,
)
from tests.documents.samples import at, docx, paragraph, pdf, run
from tests.triage.contracts import TEXT


def test_the_second_extractor_imports_nothing_of_the_firsts():
    tree = ast.parse(Path(independent.__file__).read_text("utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    names = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert "pypdf" in names
    assert not {name.split(".")[0] for name in names} & {"playbook_legal", "lxml", "pypdfium2"}


@pytest.mark.parametrize(
    "data",
    [
        "Café fees are due".encode("utf-8-sig"),
        "Café fees are due".encode("cp1252"),
        "Café fees are due".encode("utf-16"),
        "Café fees are due".encode("utf-16-be"),
        b"<html><title>x</title><style>p{}</style><p>Caf&eacute; <b>f</b>ees<br>are due</html>",
        b"<p>Caf&#233; <span style='display: none'>a <span>b</span> c</span>fees <s>x</s>are due",
        b"<![if !lists]><p hidden>Caf&#233; fees<![endif]> are due<br>",
        "---\ntitle: x\n---\nCafé [fees](https://example.com/a) <!-- x --> are due".encode(),
        "<TYPE>EX-10\n<TEXT>Café fees are due</TEXT><TYPE>GRAPHIC\n<TEXT>x</TEXT>".encode(),
        docx(
            paragraph(run("Café f") + run("ees") + run(" x", "<w:vanish/>"))
            + paragraph("<w:del><w:r><w:delText>x</w:delText></w:r></w:del>" + run("are due"))
        ),
        b"MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n"
        b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        b"<p>Caf=C3=A9 fe=\nes <i class=3Dx>x</i>are due\n--b\n"
        b"Content-Type: text/css\n\n.x{display:none}\n--b--",
        b"<style>p .a, #b {opacity:0} @media print {p{display:none}}</style>"
        b"<p>Caf&#233; <i class='c a'>x</i><i id=b>x</i><i style='color:#fff'>x</i>"
        b"fees are due</p>",
        b"<p>Caf&#233; <input value=fees> <select><option>x<option selected>are</select> due",
        pdf(
            at(72, 700, "Café fees"),
            page_extra="/Annots [<< /Subtype /Widget /V (a) /Opt [[(a) (are)]] >> << /V /Off >>"
            "<< /V (x) /F 2 >> << /Subtype /FreeText /Contents (due) >>]",
        ),
    ],
    ids=range(14),
)
def test_it_reads_the_words_that_a_reader_sees(data):
    words = independent.read(data).text.replace("[", "").replace("]", "").split()
    assert words == ["Café", "fees", "are", "due"]


def test_the_difference_follows_words_and_not_layout():
    assert difference(TEXT, TEXT.upper().replace("\n\n", " | ")) == 0
    assert difference(TEXT, TEXT.replace("e", "e ")) == 0
    assert difference("aaa bbb ccc ddd", "aaa bbb ccc") == 0.25
    assert difference(TEXT, TEXT * 2) == pytest.approx(0.5, abs=0.01)
    assert difference(TEXT, TEXT[::-1]) > 0.9


def test_only_furniture_that_recurs_counts_as_read():
    assert running_heads(["Draft, page 1", "Fees are due.", "Draft, page 2"]).split("\n") == [
        "Draft, page 1",
        "Draft, page 2",
    ]


def test_the_grades_begin_at_8_and_25_percent():
    gaps = (0, 0.0001, 0.0799, 0.08, 0.2499, 0.25)
    assert [parser_grade(gap) for gap in gaps] == [None, "P3", "P3", "P2", "P2", "P1"]


def test_text_that_the_second_extractor_cannot_confirm_blocks():
    _, [defect] = cross_check(b"PK\x03\x04 and no more", TEXT)
    assert defect.grade == "P1" and "could not read" in defect.message
