import pytest

from benchmarks.reading import has_section, tables_of_contents
from playbook_legal.documents import document_from_text, read_document
from playbook_legal.documents.labels import find_section

WORDING = "The parties shall do as they have agreed."


def read(text):
    return document_from_text(text.replace("…", WORDING), id="paper")


def ids(text):
    return [s.id for s in read(text).sections if s.kind not in ("preamble", "paragraph")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "ARTICLE I\nSALE\n\nSection 1.01 Goods. …\n\n(a) …\n\n(i) …\n\n(ii) …\n\n(b) …",
            ["Article I", "1.01", "1.01(a)", "1.01(a)(i)", "1.01(a)(ii)", "1.01(b)"],
        ),
        ("1. SALE 1.1 Goods. … 1.2 Price. … 2. TERM 2.1 Start. …", ["1", "1.1", "1.2", "2", "2.1"]),
        ("1.\nFees\n…\n\n2.\nTerm\n…", ["1", "2"]),
        ("1 Each party shall pay.\n2 Each party shall sign.\n3 Ohio law applies.", ["1", "2", "3"]),
        ("1) Fees\n1.1) …\n2) Term\n2.1) …\n3) …\n4) Notices", ["1", "1.1", "2", "2.1", "3", "4"]),
        ("1.1 Fees. …   1 . 2     Term. …   1.3 Law. …", ["1.1", "1.2", "1.3"]),
        ('1. Terms\n\n"Fee" means money.\n\n“Term” means a year.', ["1", '1 "Fee"', '1 "Term"']),
        (
            "1. Fees. …\n\n2. Term. …\n\nSCHEDULE 1\n\n1. Rates. …\n\nEXHIBIT A\n\n1. Form. …",
            ["1", "2", "Schedule 1", "Schedule 1 ¶1", "Exhibit A", "Exhibit A ¶1"],
        ),
        ("1. Fees. …\n\n2 TERM\n\n2.1 Start. …\n\n3. Law. …", ["1", "2", "2.1", "3"]),
        ("1. Post. Send to Dayton, Ohio 2. GOVERNING LAW. … 3. Term. …", ["1", "2", "3"]),
        ("1. Fees. Fees are in Table 7. Late Fees. …\n\n2. Term. …", ["1", "2"]),
        (
            "1. Fees. …\n\nSchedule 1: Order Form\n\n1. Seats. …",
            ["1", "Schedule 1", "Schedule 1 ¶1"],
        ),
        (
            "1. Price. The price is the lower of:\n(i) cost, or (ii) value.\n\n2. Term. …",
            ["1", "2"],
        ),
        ("4.2 Liability. …\n\n(a) …\n\n(b) …", ["4.2", "4.2(a)", "4.2(b)"]),
        ("1. Fees .... 1\n2. Term .... 2\n\n1. Fees\n…\n\n2. Term\n…", ["1", "2"]),
        (
            "1. Fees\nNet 30.\n\n2. Term\nA year.\n\n3. Law\nOhio.\n\n4. Cap\n$5.\n\n"
            "ANNEX A\n\n1. Rate\n$1.\n\n2. Seats\nTen.\n\n3. Site\nOhio.",
            ["1", "2", "3", "4", "Annex A", "Annex A ¶1", "Annex A ¶2", "Annex A ¶3"],
        ),
        (
            '1. Terms\n\n"Fee" means money.\n\nA “Sale” shall be deemed to have occurred if sold.',
            ["1", '1 "Fee"', '1 "Sale"'],
        ),
        (
            "1. Deeds. …\n\nSigned by both, a deed binds.\n\n2. Law. …\n\n"
            "Signed for Acme by its officer.\n\nSigned for Brill by its officer.",
            ["1", "2", "Signatures"],
        ),
        ("EXHIBIT 10.1\n\n1. Fees. …\n\n2. Term. …", ["1", "2"]),
        (
            "1. Parts. These are attached:\n\nSchedule A - Rates\nSchedule B - Sites\n\n2. Term. …",
            ["1", "2"],
        ),
    ],
)
def test_sections_nest_as_cited(text, expected):
    assert ids(text) == expected


def test_the_ninth_letter_is_not_a_roman_numeral():
    items = "".join(f"({letter}) …\n\n" for letter in "abcdefghij")
    assert ids(f"1. Duties\n\n{items}")[-2:] == ["1(i)", "1(j)"]


@pytest.mark.parametrize(
    "impostor",
    [
        "as set out in Section\n1.2. The rest follows.",
        "subject to\nSection 9.4 (Notices) of this Agreement.",
        "by this date:\n2 January 2025 at noon.",
        "at a price of\n1.5 Million dollars.",
        "within thirty\n(30) days.",
        "sent to:\n2 Main Street\nDayton.",
    ],
)
def test_references_dates_and_amounts_are_not_sections(impostor):
    text = f"1. Fees\n\n1.1 Due. Fees shall be paid {impostor}\n\n1.2 Tax. …\n\n2. Term. …"
    document = read(text)
    assert ids(text) == ["1", "1.1", "1.2", "2"]
    assert impostor in document.text_of(document.by_id["1.1"])


TITLES = ["Sale", "Price", "Delivery", "Title", "Warranty", "Notices"]


@pytest.mark.parametrize("entry", ["1.{n} {title} ........ {n}\n", "Section 1.{n} {title} {n} "])
@pytest.mark.parametrize("heading", ["1.{n} {title}. …\n\n", "{title}. …\n\n"])
def test_contents_are_not_sections_and_supply_lost_numbers(entry, heading):
    contents, clauses = (
        "".join(form.format(n=n, title=title) for n, title in enumerate(TITLES, start=1))
        for form in (entry, heading)
    )
    document = read(f"CONTENTS\n{contents}\n\nThe parties agree as follows.\n\n{clauses}")
    sections = [section for section in document.sections if section.kind == "section"]
    assert [(s.id, s.heading, document.body_of(s)) for s in sections] == [
        (f"1.{n}", title, WORDING) for n, title in enumerate(TITLES, start=1)
    ]


def test_an_index_of_terms_is_not_an_outline():
    index = "Buyer   2.1 Closing   1.3 Deposit   2.2 Escrow   1.3 Goods   2.1 Price   3.1 Tax   1.1"
    document = read(f"1.1 Sale. …\n\n1.2 Index. {index}\n\n1.3 Closing. …\n\n2.1 Goods. …")
    assert [section.id for section in document.sections] == ["1.1", "1.2", "1.3", "2.1"]
    assert index in document.text_of(document.by_id["1.2"])


def test_unnumbered_text_is_citable_by_heading_or_paragraph():
    assert [s.id for s in read("Dear Sir,\n\n“Fee” means pay.\n\n…").sections] == ["¶1", "¶2", "¶3"]
    assert ids("Offer.\n\nBase Salary\n… …\n\nBenefits\n… …\n\nTERMINATION\n…") == [
        "Base Salary", "Benefits", "TERMINATION",
    ]  # fmt: skip


def test_an_unnumbered_letter_keeps_its_headings_beside_a_numbered_exhibit():
    letter = "".join(f"\n\n{title}\n{'… ' * 20}" for title in ("Salary", "Bonus", "Leave"))
    assert ids(f"Offer.{letter}\n\nEXHIBIT A\n\n1. Release. …") == [
        "Salary", "Bonus", "Leave", "Exhibit A", "Exhibit A ¶1",
    ]  # fmt: skip


def test_a_heading_with_no_words_is_no_section():
    assert ids("## 1 Fees\n…\n\n## |\n\n## :\n\n## 2 Term\n…") == ["1", "2"]


@pytest.mark.parametrize(
    "word",
    [
        "4.2",
        "7.",
        "A",
        "IV",
        "sla",
        "DPA-3",
        "Sched-B",
        "2024",
        "§5",
        "4(a)",
        "Section",
        "Recitals",
    ],
)
def test_a_markdown_heading_is_citable_by_its_first_word(word):
    document = read(f"# Terms\n\n## 1 Fees\n…\n\n## {word} Service Levels\nUptime.\n\n## 9 Law\n…")
    section = find_section(document, word.rstrip("."))
    assert document.text_of(section) == f"{word} Service Levels\n\nUptime."


def test_markdown_loses_its_marks_and_comments_but_not_its_redactions():
    document = read(
        "<!-- canary 123 -->\n# Terms\n\n1. **Fees.** Pay [***] to _Acme_ at [our site](/pay)."
        "\n   1. Tax is ____ extra.<!-- note -->\n1. **Term.** A\\*B."
    )
    assert document.title == "Terms"
    assert document.text == (
        "Terms\n\n1. Fees. Pay [***] to Acme at our site.\n\n"
        "1.1 Tax is ____ extra.\n\n2. Term. A*B."
    )


def test_the_anchors_of_the_example_matter_hold(pytestconfig):
    folder = pytestconfig.rootpath / "matters/ai_saas_001/documents"
    known = {s.id for path in folder.glob("*.md") for s in read_document(path).sections}
    assert {"Schedule 1 ¶7", '1.1 "Workspace Materials"'} <= known


def test_merger_agreements_have_the_sections_that_their_contents_list(shared):
    outcomes = []
    for path in sorted((shared / "data/mergers").iterdir())[::6]:
        document = read_document(path)
        listed = tables_of_contents(path.read_text(encoding="utf-8"))[0].items()
        outcomes += [has_section(document, *entry, in_exhibit=False) for entry in listed]
    assert len(outcomes) > 500
    assert sum(outcomes) >= 0.97 * len(outcomes)


@pytest.mark.parametrize("reference", ["Section 2.02", "clause 5.2", "Sections 3.1 and 3.2"])
def test_words_before_a_cross_reference_are_no_heading(reference):
    wording = f"The parties restate {reference} of the Lease here. Tenant may sublet."
    document = read(f"1. Each party bears its own costs.\n\n2. {wording}\n\n3. All else stands.")
    assert (document.by_id["2"].heading, document.body_of(document.by_id["2"])) == ("", wording)


def test_signature_blocks_in_capitals_do_not_make_the_clauses_a_list():
    names = ("TAVO FUND", "BRILL GROUP", "ORLA TRUST", "KESH BANK")
    blocks = "".join(f"\n\n{name}\n\nBy: ________\nName: Ann Orla\nTitle: Chair" for name in names)
    assert ids(f"1. Fees. …\n\n2. Term. …\n\n3. Law. …{blocks}") == ["1", "2", "3"]
