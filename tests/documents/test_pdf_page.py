"""A PDF reads as its page looks. Courier at size 10 sets each letter 6 points wide."""

import zlib

import pytest

from playbook_legal.documents import ExtractionError, parse_document
from tests.documents.samples import SCAN, at, lines, pdf

CLAUSE = at(72, 700, "Acme shall not pay.")  # "not" runs from 138 to 156
PROSE = [f"the supplier shall deliver batch {word} on time and" for word in "ABCDEFGHIJ"]
TURNS = {
    0: "",
    90: "0 1 -1 0 792 0 cm\n",
    180: "-1 0 0 -1 612 792 cm\n",
    270: "0 -1 1 0 -180 792 cm\n",
}


def read(*pages, **options):
    document = parse_document(pdf(*pages, **options), id="paper")
    return " ".join(document.text.split()), " ".join(document.warnings)


def annotated(page, *annotations, **options):
    listed = "".join(f"<< /Type /Annot {each} >>" for each in annotations)
    return read(page, page_extra=f"/Annots [{listed}]", **options)


def stream(content, keys=""):
    head = f"/Subtype /Form /BBox [0 0 612 792] /Length {len(content)} {keys}"
    return f"<< {head} >>\nstream\n{content}\nendstream"


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize(
    "mark",
    [
        "138 703 m 156 703 l S",
        "138 702.5 18 0.6 re f",
        "138 702 m 156 702 l 138 704 m 156 704 l 72 600 m 400 600 l S",
        "q 0.1 0 0 0.1 0 0 cm 7 w 1380 7030 m 1560 7030 l S Q",
        "q 18 0 0 0.6 138 702.5 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q",
    ],
)
def test_struck_words_are_left_out(mark, turn):
    assert read(TURNS[turn] + CLAUSE + mark, page_extra=f"/Rotate {turn}") == (
        "Acme shall pay.",
        "struck-out text was left out (page 1)",
    )


def test_a_struck_digit_or_line_leaves_the_rest_whole():
    page = (
        lines("Pay $15,000 within", "ten long", "days.") + "108 723 m 102 723 l 72 711 48 .5 re B"
    )
    assert parse_document(pdf(page), id="paper").text == "Pay $5,000 within\ndays."


@pytest.mark.parametrize(
    "mark",
    [
        "138 698.5 m 156 698.5 l S",
        "60 696 200 14 re S 135 690 m 135 715 l S",
        "60 709 200 0.5 re f",
        "1 G 138 703 m 156 703 l S",
    ],
)
def test_underlines_and_borders_strike_nothing(mark):
    assert read(CLAUSE + mark) == ("Acme shall not pay.", "")


@pytest.mark.parametrize("mark", ["20 703 m 590 703 l S", "72 650 m 300 750 l S"])
def test_a_line_that_runs_on_past_the_words_is_a_doubt(mark):
    text, warning = read(CLAUSE + mark)
    assert text == "Acme shall not pay." and "may be struck out" in warning


def test_a_strike_out_annotation():
    place = "/Rect [72 690 300 720] /QuadPoints [138 709 156 709 138 697 156 697]"
    assert annotated(CLAUSE, f"/Subtype /StrikeOut {place}")[0] == "Acme shall pay."
    assert "may be" in annotated(CLAUSE, "/Subtype /StrikeOut /Rect [72 600 300 720]")[1]
    for kind in ("Underline", "Highlight /C [1 1 0]"):
        assert annotated(CLAUSE, f"/Subtype /{kind} {place}") == ("Acme shall not pay.", "")


SECRET = at(72, 650, "Secret words")


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize(
    "hidden",
    [
        f"3 Tr {SECRET}",
        f"1 g {SECRET}",
        f"/Clear gs {SECRET}",
        at(72, 650, "Secret words", size=1),
        at(72, 2000, "Secret words"),
        f"0 0 10 10 re W n {SECRET}",
        f"/OC /Off BDC {SECRET} EMC",
        "/Group Do",
        f"{SECRET} 70 645 90 15 re f",
        f"70 645 90 15 re f {SECRET}",
        f"{SECRET} 1 g 70 645 90 15 re f",
        f"{SECRET} 16 w 60 653 m 170 653 l S",
        f"{SECRET} 90 0 0 15 70 645 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI",
    ],
)
def test_hidden_text_is_left_out(hidden, turn):
    assert read(
        f"{TURNS[turn]}{CLAUSE} q {hidden} Q",
        page_extra=f"/Rotate {turn}",
        catalog="/OCProperties << /OCGs [6 0 R] /D << /OFF [6 0 R] >> >>",
        resources="/Properties << /Off 6 0 R >> /XObject << /Group 7 0 R >> "
        "/ExtGState << /Clear << /ca 0 >> >>",
        more=["<< /Type /OCG /Name (Draft) >>", stream(SECRET, "/OC 6 0 R")],
    ) == ("Acme shall not pay.", "hidden text was left out (page 1)")


def test_the_crop_box_and_a_box_over_one_word():
    assert read(CLAUSE + SECRET, page_extra="/CropBox [50 680 612 792]")[0] == "Acme shall not pay."
    assert read(CLAUSE + "137 696 20 14 re f")[0] == "Acme shall pay."
    box = "/Subtype /Square /Rect [136 695 158 711] /IC [0 0 0] /C [0 0 0]"
    assert annotated(CLAUSE, box)[0] == "Acme shall pay."


@pytest.mark.parametrize(
    "page",
    [
        f"60 690 200 30 re f 1 g {CLAUSE}",
        f"{CLAUSE} /Tint gs 1 1 0 rg 60 690 200 30 re f",
        f"1 g 1 Tr {CLAUSE}",
    ],
)
def test_text_that_shows_is_read(page):
    tint = "/ExtGState << /Tint << /ca 0.4 >> >>"
    assert read(page, resources=tint) == ("Acme shall not pay.", "")


def test_a_scan_s_text_layer_is_read_and_text_hidden_on_letterhead_is_not():
    for page in (f"{SCAN}3 Tr {lines(*PROSE)}", lines(*PROSE) + SCAN):
        assert read(page) == (" ".join(PROSE), "")
    assert read(f"{SCAN}{lines(*PROSE)}3 Tr {at(72, 300, 'Secret')}")[0] == " ".join(PROSE)


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("/FT /Tx /T (a) /V (Ohio)", "Ohio"),
        ("/FT /Tx /V <FEFF004F00680069006F>", "Ohio"),
        ("/Parent 6 0 R", "Utah"),
        ("/FT /Ch /Ff 131072 /T (a) /Opt [[(NY) (New York)] [(OH) (Ohio)]] /V (OH)", "Ohio"),
        ("/FT /Ch /Ff 2097152 /T (a) /Opt [(Iowa) (Ohio) (Utah)] /V [(Iowa) (Utah)]", "Iowa, Utah"),
        ("/FT /Btn /T (a) /V /Yes /AS /Yes", "☒"),
        ("/FT /Btn /Ff 32768 /T (a) /V /Other /AS /Off", "☐"),
        ("/FT /Tx /T (a)", "______"),
        ("/FT /Tx /T (a) /V (Ohio) /F 2", "______"),
        ("/FT /Tx /T (a) /V (Ohio) /Ff 8192", "______"),
    ],
)
def test_a_field_is_read_in_its_blank(field, shown):
    assert annotated(
        at(72, 700, "The law of ______ governs."),
        f"/Subtype /Widget /Rect [138 697 174 711] {field}",
        more=["<< /FT /Tx /T (a) /V (Utah) >>"],
    ) == (f"The law of {shown} governs.", "")


def test_boxes_keep_to_their_labels():
    box = "/Subtype /Widget /FT /Btn /T ({0}) /AS /{0} /Rect [{1} 698 {2} 708]".format
    page = at(90, 700, "Monthly billing") + at(290, 700, "Annual billing")
    assert annotated(page, box("Off", 72, 82), box("On", 272, 282))[0] == (
        "☐ Monthly billing ☒ Annual billing"
    )


def test_typed_notes_are_read_and_stamps_are_named():
    note = "/Subtype /FreeText /Rect [72 660 300 680] /Contents (Except in May.)"
    assert annotated(CLAUSE + at(72, 600, "End."), note, "/Subtype /Stamp /Rect [0 0 9 9]") == (
        "Acme shall not pay. Except in May. End.",
        "a stamp was left out (page 1)",
    )


@pytest.mark.parametrize(
    ("before", "mark", "after", "expected"),
    [
        ("Pay $50,000", "12", ", in all.", "Pay $50,000¹², in all."),
        ("Pay the fee.", "1", "", "Pay the fee.¹"),
        ("Pay the fee", "a", " now.", "Pay the fee[a] now."),
        ("On the 1", "st", " day.", "On the 1st day."),
        ("", "1", "30 days at most.", "¹30 days at most."),
        ("Pay $", "45", " now.", "Pay $45 now."),
    ],
)
@pytest.mark.parametrize("size", [6, 8])
def test_raised_marks(before, mark, after, expected, size):
    page = f"BT /F1 10 Tf 72 700 Td ({before}) Tj /F1 {size} Tf 4 Ts ({mark}) Tj "
    assert read(f"{page}/F1 10 Tf 0 Ts ({after}) Tj ET")[0] == expected


def test_a_small_figure_typed_above_a_ruled_blank_is_no_mark():
    page = at(72, 700, "Pay within") + at(145, 702, "45", size=7) + at(165, 700, "days.")
    assert read(page)[0] == "Pay within 45 days."


def test_line_numbers_beside_clauses_of_one_line():
    clauses = ["1. Fees are due.", "2. Term is a year.", "3. Law is Ohio's."]
    assert read(lines(*"123", x=40) + lines(*clauses))[0] == " ".join(clauses)
    contents = [
        f"{clause}   {page}" for page, clause in enumerate(["1. Fees", "2. Term", "3. Laws"], 1)
    ]
    assert read(lines(*contents)) == ("1. Fees 1 2. Term 2 3. Laws 3", "")


@pytest.mark.parametrize("x", [40, 560])
@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("with_each_line", [True, False])
def test_line_numbers_go(x, step, with_each_line):
    words = [at(72, 720 - 12 * n, line) for n, line in enumerate(PROSE, 1)]
    numbers = [at(x, 720 - 12 * n, str(n)) * (n % step == 0) for n in range(1, 11)]
    page = map(str.__add__, numbers, words) if with_each_line else numbers + words
    assert read("".join(page)) == (
        " ".join(PROSE),
        "line numbers in the margin were left out (page 1)",
    )


@pytest.mark.parametrize("step", [1, 5])
def test_the_numbers_of_rows_and_clauses_stay(step):
    rows = [f"{n * step}   Delivery of the goods to the buyer   {n}" for n in range(1, 10)]
    assert read(lines(*rows)) == (" ".join(" ".join(rows).split()), "")


def test_a_page_that_unpacks_hugely_is_refused_before_it_is_built():
    packed = b"<< /Filter /FlateDecode >>\nstream\n" + zlib.compress(b"(a)Tj" * 2_000_000)
    data = pdf("?").replace(b"<< /Length 1 >>\nstream\n?", packed)
    with pytest.raises(ExtractionError, match="unpacks to over 6 MB"):
        parse_document(data, id="paper")


def test_a_page_too_full_to_read_is_refused():
    with pytest.raises(ExtractionError, match="page 1 is over the limit"):
        read("".join(at(0, 3 * n, "ab " * 9000, size=1) for n in range(20)))


@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        ("[" + " -400 ".join(f"({c})" for c in "GOVERNING LAW.") + "] TJ", "GOVERNING LAW."),
        ("[" + " -400 ".join(f"({c})" for c in "FEES: $500") + "] TJ", "FEES: $500"),
        ("(Classes A B C D E) Tj", "Classes A B C D E"),
        ("[(A) -2000 (B) -2000 (C) -2000 (D)] TJ", "A B C D"),
    ],
)
def test_spaced_out_letters_make_words_and_single_letters_stay_apart(drawn, shown):
    assert read(f"BT /F1 10 Tf 72 700 Td {drawn} ET") == (shown, "")


def test_a_dashed_rule_strikes_the_letters_between_its_dashes():
    dashes = "".join(f"{x} 702.5 2 0.6 re f " for x in range(138, 156, 4))
    assert read(CLAUSE + dashes)[0] == "Acme shall pay."
