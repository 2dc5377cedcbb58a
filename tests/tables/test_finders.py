"""What a cell says when it knows, and when it does not. The agreements are model-written."""

from pathlib import Path

import pytest
import yaml

from playbook_legal.documents import document_from_text, read_document
from playbook_legal.documents.citations import resolve_citation
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.rules import fill_by_rules
from playbook_legal.tables.columns import BUILT_IN

AGREEMENTS = Path(__file__).with_name("agreements")
CASES = yaml.safe_load(Path(__file__).with_name("provisions.yaml").read_text("utf-8"))


def said(document, reader):
    """The cell as a table shows it, once its citation is known to lead to its quote."""
    (cell,) = fill_by_rules(document, [Column(label="A", question="What?", reader=reader)])
    if cell.citation:
        section = resolve_citation(cell.citation, {document.id: document}).section
        assert cell.quote in document.text_of(section)
    return cell.text.replace(f"({document.id} §", "(§")


@pytest.mark.parametrize(
    ("name", "reader", "expected"),
    [(name, *cell) for name, cells in CASES["agreements"].items() for cell in cells.items()],
)
def test_agreements(name, reader, expected):
    assert said(read_document(AGREEMENTS / f"{name}.txt", id="a"), reader) == expected


@pytest.mark.parametrize(
    ("reader", "text", "expected"),
    [(r, case["text"], case["cell"]) for r, cases in CASES["provisions"].items() for case in cases],
)
def test_provisions(reader, text, expected):
    paper = f"AGREEMENT AND PLAN OF MERGER\n\n1. Terms. {text}\n\n2. Headings. They mean nothing."
    assert said(document_from_text(paper, id="a"), reader).removesuffix(" (§1)") == expected


def test_a_figure_that_a_later_amendment_strikes_is_for_review():
    agreement = (
        "AGREEMENT AND PLAN OF MERGER\n\n1. Merger. Each share of Company Common Stock shall be "
        "converted into the right to receive $70 in cash.\n\n2. Law. Ohio law governs this "
        "Agreement.\n\nIN WITNESS WHEREOF, the parties have signed.\n\n"
    )
    amendment = (
        "This Amendment No. 1 (this “Amendment”) is made by the same parties.\n\n"
        "Section 1 is hereby amended by replacing “$70” with “$75”."
    )
    alone, amended = (document_from_text(t, id="a") for t in (agreement, agreement + amendment))
    assert said(alone, "price") == "$70.00 in cash; per share (§1)"
    assert said(amended, "price").startswith("[REVIEW: an amendment later in the file")
    assert said(amended, "governing_law") == "Ohio (§2)"


def test_a_file_that_stops_in_a_sentence_has_no_absent_clause():
    whole = "1. Services. " + "Brill shall host the storefront of Tavo with due care. " * 40
    assert said(document_from_text(whole, id="a"), "consent") == "N/A"
    form = whole + "\n\nNotices go to the address | Tavo | Brill\n\nDate"
    assert said(document_from_text(form, id="a"), "consent") == "N/A"
    cut = said(document_from_text(whole[:-12], id="a"), "consent")
    assert cut == "[REVIEW: the file stops in the middle of a sentence]"


def test_a_heading_on_the_subject_is_enough_for_a_doubt():
    paper = (
        "1. Services. Brill shall host.\n\n2. Assignment. What is set down here stays with those "
        "who signed it, and with nobody else at all."
    )
    assert said(document_from_text(paper, id="a"), "consent").startswith("[REVIEW: a likely")


@pytest.mark.parametrize("reader", BUILT_IN)
def test_a_document_with_no_words_is_no_error(reader):
    assert said(document_from_text("1.", id="a"), reader).startswith(("N/A", "[REVIEW"))


ENDING = "Either party may terminate this Agreement without cause on 30 days’ notice."
FILLER = "The parties shall do all that they have agreed, and shall do it in good time."


@pytest.mark.parametrize(
    ("paper", "place"),
    [
        pytest.param(
            "SERVICES\n\nBrill shall supply:\n\n1. a server;\n\n2. a backup; and\n\n3. a report."
            + "".join(f"\n\n{title}\n\n{FILLER}" for title in ("FEES", "CONDUCT", "NOTICES"))
            + f"\n\nTERMINATION\n\n{ENDING}",
            "TERMINATION",
            id="one numbered list in unnumbered paper",
        ),
        pytest.param(
            "Deal\n\n"
            + "".join(f"{number}.\n\n" for number in range(1, 9))
            + "".join(f"{title}.\n\n{FILLER}\n\n" for title in ("Work", "Fees", "Notices"))
            + f"Termination.\n\n{ENDING}",
            "Termination",
            id="numbers stacked at the top of the page",
        ),
        pytest.param(
            "Deal\n\n"
            + "".join(f"{number}.\n\n" for number in range(1, 9))
            + "".join(f"{title} {FILLER}\n\n" for title in ("Work", "Fees", "Notices"))
            + f"Termination {ENDING}",
            "Termination",
            id="stacked numbers, and captions that run into their clauses",
        ),
        pytest.param(
            "1. Work. Brill hosts.\n\n2. Termination. Tavo may terminate this Agreement:\n\n(a) if "
            "Brill is sold;\n\n(b) if Brill moves; or (c) for any reason on 30 days’ notice.",
            "2",
            id="an item that runs on in the one before",
        ),
    ],
)
def test_a_citation_is_of_the_provision_that_answers(paper, place):
    cell = said(document_from_text(paper, id="a"), "termination_notice")
    assert cell.startswith("30 days")
    assert cell.endswith(f"(§{place})")


def test_a_number_that_may_be_another_clause_s_is_not_cited_as_sure():
    paper = f"1. Work. {FILLER}\n\n2.\n\n3.\n\n4.\n\n{FILLER} {ENDING}\n\n5. Law. {FILLER}"
    cell = said(document_from_text(paper, id="a"), "termination_notice")
    assert cell.startswith("[REVIEW: the file's section numbers are parted")


def test_a_headed_right_takes_no_holder_from_the_list_before_it():
    paper = (
        "1. Work. Brill hosts.\n\n2. Termination.\n\n(a) Default. Either party may terminate this "
        "Agreement:\n\n(i) if the other is in breach.\n\n(b) Termination for Convenience. Tavo may "
        "terminate this Agreement by paying what is due pursuant to Section 1."
    )
    holder = said(document_from_text(paper, id="a"), "termination_for_convenience.holder")
    assert holder == "Tavo; “by paying what is due pursuant to Section 1” (§2(b))"


def test_extra_time_as_a_remedy_is_no_renewal():
    paper = (
        "1. Work. Brill hosts.\n\n2. Outages. If Brill fails to host, Tavo may extend the Initial "
        "Term of this Agreement for an additional two months."
    )
    assert said(document_from_text(paper, id="a"), "renewal_term") == "N/A"


@pytest.mark.parametrize(
    ("title", "expected"),
    [("STOCK PLAN", "the Board (§2)"), ("AWARD AGREEMENT UNDER THE STOCK PLAN", "N/A")],
)
def test_a_right_to_end_a_plan_counts_only_in_the_plan(title, expected):
    paper = f"{title}\n\n1. Aim. {FILLER}\n\n2. End. The Board may terminate the Plan at any time."
    assert said(document_from_text(paper, id="a"), "termination_for_convenience.holder") == expected


@pytest.mark.parametrize(
    ("reader", "clause"),
    [
        ("termination_notice", "Termination. Tavo may surrender its licence on 90 days’ notice."),
        ("termination_for_convenience.holder", "Term. It lasts until 30 days’ notice to cancel."),
        ("renewal_term", "Term. The term is five years, with an option for a further spell."),
        ("liability_cap.fees", "Indemnity. Brill’s obligations here shall not exceed $900,000."),
    ],
)
def test_unfamiliar_words_under_the_subject_s_heading_are_never_absent(reader, clause):
    paper = document_from_text(f"1. Work. Brill hosts.\n\n2. {clause}", id="a")
    assert said(paper, reader).startswith("[REVIEW")
