import pytest

from playbook_legal.documents import ExtractionError, parse_document, read_document
from tests.documents.samples import SCAN, at, lines, pdf

PROSE = [f"The supplier shall deliver batch {word} on time and" for word in "ABCDEFGHIJ"]


def read(*pages, **options):
    return parse_document(pdf(*pages, **options), id="paper")


def words(*pages, **options):
    return " ".join(read(*pages, **options).text.split())


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("shall indem-", "nify Acme", "shall indemnify Acme"),
        ("a non-", "exclusive right", "a non-exclusive right"),
        ("the Gramm-", "Leach Act", "the Gramm-Leach Act"),
        ("sub-licence or sub-", "licence it", "sub-licence or sub-licence it"),
        ("any pre-", "and post-closing", "any pre- and post-closing"),
    ],
)
def test_hyphens_at_line_ends(first, second, joined):
    assert words(lines(first, second)) == joined


def test_ligatures_are_parted():
    assert words(lines("Con\x01dential \x01les")) == "Confidential files"


def test_overprinted_letters_count_once_and_double_letters_twice():
    by_letter = "".join(
        at(72 + 6 * n, 720, letter) + at(72.4 + 6 * n, 720, letter)
        for n, letter in enumerate("FEES")
    )
    by_word = at(72, 700, "Bookkeeping 1100") + at(72, 680, "Next") + at(72.4, 700.2, "Bookkeeping")
    assert words(by_letter + by_word) == "FEES Bookkeeping 1100 Next"


def test_text_is_read_by_position_whatever_the_order_of_drawing():
    page = lines("Fees. Due on the 5   day.", "", "Term. One year.", x=108)
    late = at(216, 723, "th", 7) + at(72, 720, "1.") + at(72, 696, "2.")
    document = read(at(72, 100, "Signed below.") + page + late)
    assert document.text == "1. Fees. Due on the 5th day.\n\n2. Term. One year.\n\nSigned below."
    assert [section.id for section in document.sections] == ["1", "2"]


def test_two_columns_are_not_interleaved():
    left, right = (
        [f"left column line {n}" for n in "abc"],
        [f"right column line {n}" for n in "abc"],
    )
    assert words(lines(*left) + lines(*right, x=320)) == " ".join(left + right)


def test_a_turned_page_keeps_its_order():
    assert words("0 1 -1 0 760 0 cm\n" + lines(*PROSE), page_extra="/Rotate 90") == " ".join(PROSE)


def test_heads_and_numbers_go_and_pages_stay_citable():
    bodies = [["Supplier shall not dis-"], ["close the data of"], [], ["any customer."]]
    document = read(
        *(
            at(72, 760, "ACME CONFIDENTIAL") + lines(*body) + at(300, 40, f"Page {n} of 4")
            for n, body in enumerate(bodies, start=1)
        )
    )
    assert "Supplier shall not disclose the data of any customer." in document.text
    assert document.page_at(document.text.index("any customer")) == 4
    assert document.text_of(document.by_id["Page 4"]) == "any customer."


@pytest.mark.parametrize("stamp", ["", at(72, 20, "ACME-000123")])
def test_a_scan_is_an_error_even_with_a_typed_stamp(stamp):
    with pytest.raises(ExtractionError, match="--ocr") as raised:
        read(SCAN + stamp, SCAN + stamp)
    assert raised.value.kind == "image_only"


def test_one_scanned_page_among_typed_ones_is_named():
    assert "scanned pages (2)" in read(lines(*PROSE), SCAN).warnings[0]


def test_ocr_without_tesseract_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ExtractionError, match="Tesseract, which is not installed"):
        parse_document(pdf(SCAN), id="paper", ocr=True)


def test_ocr_reads_a_page_as_its_typed_twin(shared, program, tmp_path):
    import pypdfium2

    program("tesseract")
    (scan,) = (shared / "data/pdf/image_only").iterdir()
    one_page = pypdfium2.PdfDocument.new()
    one_page.import_pages(pypdfium2.PdfDocument(scan), [1])
    one_page.save(tmp_path / "page.pdf")
    seen = read_document(tmp_path / "page.pdf", ocr=True).text.split()
    typed = set(read_document(shared / "data/pdf/text" / scan.name).text.split())
    assert len(seen) > 300
    assert sum(word in typed for word in seen) > 0.95 * len(seen)


def test_encrypted_and_truncated_files_are_named():
    keys = f"/O <{'11' * 32}> /U <{'22' * 32}>"
    lock = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 {keys} >>"
    with pytest.raises(ExtractionError, match="encrypted"):
        read(lines("Words"), trailer=lock)
    with pytest.raises(ExtractionError, match="truncated"):
        parse_document(pdf(lines(*PROSE))[:500], id="paper")


@pytest.mark.parametrize("code", ["\\000", "\\002", "\\003"])
def test_a_long_run_of_unprintable_characters_does_not_stop_the_file(code):
    assert PROSE[-1] in words(lines(*PROSE), lines("Notes") + at(72, 400, code * 3000, size=1))
