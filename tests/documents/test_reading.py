import gzip
import json
import random

import pytest

from benchmarks import reading_fuzz
from playbook_legal.documents import ExtractionError, extract, parse_document, read_document
from playbook_legal.files import decode
from tests.documents import samples

CLAUSES = ["1. Fees", "1.1 Due. Acme’s fee is £5 – “net”.", "2. Term. One year, café included."]
TEXT = "\n\n".join(CLAUSES)
FORMATS = {
    "text": TEXT.encode(),
    "markdown": f"## {TEXT}".encode(),
    "html": "".join(f"<p>{clause}</p>" for clause in CLAUSES).encode(),
    "edgar": f"<DOCUMENT>\n<TYPE>EX-10\n<TEXT>\n{TEXT}\n</TEXT>\n</DOCUMENT>".encode(),
    "docx": samples.docx("".join(map(samples.paragraph, CLAUSES))),
    "pdf": samples.pdf(samples.lines(*TEXT.split("\n"))),
}
OLE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


@pytest.mark.parametrize("format", FORMATS)
def test_formats_are_told_by_content_and_read_alike(format, tmp_path):
    path = tmp_path / "contract.DOC"
    path.write_bytes(FORMATS[format])
    document = read_document(path)
    assert (document.format, document.text, document.warnings) == (format, TEXT, ())
    assert [section.id for section in document.sections] == ["1", "1.1", "2"]
    assert extract(FORMATS[format], name="contract").text == TEXT


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", " \n").encode(),
        TEXT.replace("Due.", "\x1b[32mDue.\x1b[0m").encode(),
        TEXT.replace("’", "&#146;").encode(),
        TEXT.encode("cp1252").decode("latin-1").encode(),
        TEXT.encode().decode("latin-1").encode(),
        TEXT.replace("fee is", "f\x00e\xade\x1b\xa0is").encode() + b"\x1a",
        b"<meta charset=iso-8859-1>" + FORMATS["html"],
        b"<meta charset=utf-8>" + FORMATS["html"].decode().encode("cp1252"),
        b"<meta charset=gb2312>" + FORMATS["html"].decode().encode("cp1252"),
    ],
    ids=range(15),
)
def test_encodings_read_as_the_clean_file(data):
    assert parse_document(data, id="paper").text == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_files_and_late_accents_are_decoded(encoding):
    for text in ("", "é", "£5", "§1", "“a”", "Café", "Ørsted A/S", "a+b-", "x " * 150_000 + "’s"):
        assert decode(text.encode(encoding)) == text


def test_text_may_open_as_a_binary_format_does():
    assert parse_document("BMW’s terms".encode(), id="paper").text == "BMW’s terms"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("Поставщик", "cp1251"), ("Łódź", "cp1250"), ("“Acme”", "mac_roman"), ("日本法", "shift_jis")],
)
def test_another_code_page_is_flagged(words, encoding):
    data = f"Parties\nThe customer is {words}.".encode(encoding)
    assert "on line 2 are garbled" in parse_document(data, id="paper").warnings[0]


def test_windows_punctuation_needs_no_warning():
    assert parse_document("Acme’s “fee” is £5½ – §2".encode("cp1252"), id="paper").warnings == ()


@pytest.mark.parametrize(
    ("data", "kind", "words"),
    [
        (b"", "empty", "has no text"),
        (b"<html><body>&nbsp;</body></html>", "empty", "has no text"),
        (OLE, "unsupported", "legacy .doc"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted", "encrypted"),
        (b"{\\rtf1 Words}", "unsupported", "RTF"),
        (b"\x89PNG\r\n", "image_only", "image"),
        (gzip.compress(TEXT.encode()), "unsupported", "unpack"),
        (random.Random(0).randbytes(3000), "unsupported", "is not a text"),
    ],
    ids=range(8),
)
def test_a_file_with_no_text_is_named_with_the_cause(data, kind, words):
    with pytest.raises(ExtractionError, match=f"^deal.doc: .*{words}") as raised:
        extract(data, name="deal.doc")
    assert raised.value.kind == kind


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(ExtractionError, match="limit of 100 MB"):
        read_document(tmp_path / "huge.txt")


def test_read_prints_the_outline_or_json(cli, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(TEXT, encoding="utf-8")
    assert cli("read", path).out == "deal\n  1  Fees\n    1.1  Due\n  2  Term\n"
    record = json.loads(cli("read", path, "--json").out)
    assert record["text"] == TEXT
    assert record["sections"][0] == {"id": "1", "heading": "Fees", "text": "\n\n".join(CLAUSES[:2])}


def test_read_fails_with_one_message(cli, tmp_path):
    (tmp_path / "old.doc").write_bytes(OLE)
    outcome = cli("read", tmp_path / "old.doc")
    assert outcome.code != 0
    assert "old.doc: is a legacy .doc file" in outcome.err
    assert outcome.out == ""


def test_real_files_give_sound_outlines(shared):
    patterns = ["edgar/*/*", "pdf/text/*", "docx/*/*.docx", "markdown/*", "ndas/*", "cuad/texts/*"]
    for pattern in patterns:
        for path in sorted((shared / "data").glob(pattern))[::5]:
            reading_fuzz.check(read_document(path))


def test_damaged_files_are_read_or_refused(shared):
    for name, make in reading_fuzz.makers(shared / "data").items():
        for seed in range(40):
            assert reading_fuzz.fault_in(make(random.Random(seed)), name) is None, (name, seed)
