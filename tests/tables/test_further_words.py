"""A cell shows what else its clause says on the subject. The wording is model-written."""

import pytest

from playbook_legal.documents import document_from_text
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.rules import fill_by_rules

BAN = "Neither party may assign this Agreement without the consent of the other. "
CAP = "Each party’s total liability shall not exceed $9,000"
QUITS = "Tavo may terminate this Agreement for convenience on 60 days’ notice"


def cell_of(reader, text, heading="Terms", title="SUPPLY"):
    paper = f"{title} AGREEMENT\n\n1. {heading}. {text}\n\n2. Headings. They mean nothing."
    column = Column(label="A", question="What?", reader=reader)
    return fill_by_rules(document_from_text(paper, id="a"), [column])[0]


@pytest.mark.parametrize(
    ("reader", "text", "value", "shown"),
    [
        (
            "consent",
            BAN + "Either party may assign it on a merger, if the buyer owns no rival kiln.",
            "Counterparty consent",
            "owns no rival kiln",
        ),
        (
            "consent",
            BAN + "Tavo may assign this Agreement to a subsidiary without consent.",
            "Counterparty consent",
            "except by Tavo to a subsidiary",
        ),
        (
            "consent",
            BAN + "An assignment to a competitor of Brill is always void.",
            "Counterparty consent",
            "to a competitor of Brill",
        ),
        (
            "renewal_term",
            "Brill has the option to renew this Agreement for an additional 2 years.",
            "24 months",
            "“Brill has the option",
        ),
        (
            "payment.due",
            "Tavo shall pay the glaze royalty within 20 days after the end of each quarter.",
            "20 days",
            "the glaze royalty",
        ),
        (
            "liability_cap.fees",
            CAP + " for one claim or, in the aggregate, the price of the kiln.",
            "$9,000",
            "the price of the kiln",
        ),
        ("liability_cap.fees", CAP + ". This limit does not apply to fire.", "$9,000", "to fire"),
        ("termination_notice", QUITS + ", on paying for the clay.", "60 days", "for the clay"),
        (
            "termination_notice",
            "Tavo may terminate this Agreement on 60 days’ notice (a) if the kiln closes or (b)"
            " without cause.",
            "60 days",
            "by Tavo, without cause",
        ),
        (
            "termination_notice",
            QUITS + ".\n\n1.1 Insolvency. Brill may terminate this Agreement on 10 days’ notice if"
            " Tavo is insolvent.",
            "60 days",
            "10 days’ notice if Tavo is insolvent",
        ),
        (
            "termination_notice",
            QUITS + " in summer, or on 20 days’ notice in winter.",
            "60 days or 20 days",
            "20 days’ notice in winter",
        ),
    ],
)
def test_the_cell_shows_it(reader, text, value, shown):
    cell = cell_of(reader, text, "Termination" if reader == "termination_notice" else "Terms")
    assert cell.value == value
    assert shown in cell.qualifier


def test_routine_words_after_a_ban_are_not_quoted():
    cell = cell_of("consent", BAN + "Any other attempted assignment is void.")
    assert cell.qualified_value == "Counterparty consent"


def test_a_section_with_only_its_heading_left_is_redacted():
    cell = cell_of("liability_cap.fees", "[***].", "Limitation of Liability")
    assert (cell.status, cell.value, cell.citation) == ("present", "Redacted", "a §1")
    assert cell_of("liability_cap.fees", "[***].", "Packaging").status == "absent"


def test_an_agreement_that_ends_on_assignment_is_not_silent_on_it():
    text = "This Agreement terminates automatically on its assignment."
    assert cell_of("consent", text).status == "review"


def test_a_price_that_is_not_paid_in_cash_says_so():
    text = "The purchase price is $80,000, payable in 4,000 shares of Tavo."
    cell = cell_of("price", text, "Price", "PURCHASE")
    assert cell.qualified_value == "$80,000; “payable in 4,000 shares of Tavo”"
