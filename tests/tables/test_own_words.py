"""What the readers do not know is quoted or doubted, not dropped. The wording is model-written."""

import pytest

from playbook_legal.documents import document_from_text
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.rules import fill_by_rules

HOLDER = "termination_for_convenience.holder"
PREAMBLE = "This Agreement is between Tavo, Inc. (“Tavo”) and Brill Corp. (“Brill”).\n\n"


def cell_of(paper, reader):
    column = Column(label="A", question="What?", reader=reader)
    return fill_by_rules(document_from_text(paper, id="a"), [column])[0]


def clause(text, heading="Terms"):
    return f"SUPPLY AGREEMENT\n\n1. {heading}. {text}\n\n2. Headings. They mean nothing."


@pytest.mark.parametrize(
    ("reader", "text", "expected"),
    [
        (
            "cure_period.period",
            "Either party may terminate this Agreement if a material breach continues for 40 days"
            " (or, for a lapse of the bond, for 5 days) after notice.",
            "40 days; “or, for a lapse of the bond, for 5 days”",
        ),
        (
            "payment.due",
            "Tavo shall pay each invoice within 45 days of receipt. However, freight is settled"
            " weekly.",
            "45 days; from receipt; “However, freight is settled weekly”",
        ),
        (
            "payment.due",
            "Tavo shall pay each invoice by the ninth day of the next month.",
            "“Tavo shall pay each invoice by the ninth day of the next month”",
        ),
        (
            "termination_notice",
            "If the kiln fails twice in a season, Tavo may terminate this Agreement on 12 days’"
            " notice.",
            "12 days; by Tavo, for breach; “If the kiln fails twice in a season, Tavo may terminate"
            " this Agreement on 12 days’ notice”",
        ),
        (
            HOLDER,
            "Tavo may terminate this Agreement for convenience after the second harvest, so long"
            " as it buys the stock.",
            "Tavo; “after the second harvest”; “so long as it buys the stock”",
        ),
        (
            "liability_cap.fees",
            "Brill’s total liability under this Section 1 shall not exceed $9,000.",
            "$9,000; on “Brill’s total liability under this Section 1”",
        ),
        ("liability_cap.fees", "Each party’s total liability shall not exceed $9,000.", "$9,000"),
        (
            "consent",
            "Neither party may assign this Agreement without consent, except that Tavo may assign"
            " it to an affiliate, except that such affiliate must be solvent.",
            "Counterparty consent; except by Tavo to an affiliate; “except that Tavo may assign"
            " it to an affiliate, except that such affiliate must be solvent”",
        ),
        (
            "consent",
            "Sections 4 (Notices) and 9 (Assignment) of the Master Agreement are incorporated"
            " herein by reference.",
            "As in the Master Agreement; its clause “Assignment” applies",
        ),
        (
            "consent",
            "No party may assign this Agreement without consent, except for transfers by decree.",
            "Counterparty consent; “except for transfers by decree”",
        ),
        (
            "cure_period.period",
            "If a breach can be cured, Tavo may terminate this Agreement only on notice given 25"
            " days prior to such termination.",
            "25 days",
        ),
        (
            "governing_law",
            "This Order is governed by the law that governs the Master Agreement.",
            "As in the Master Agreement",
        ),
        (
            "change_of_control",
            "The units vest on a Change in Control (as defined in the Plan).",
            "Change in Control (as defined in the Plan)",
        ),
        (
            "renewal_term",
            "This Agreement lasts 2 years, and shall continue thereafter until terminated (that"
            " time, as it may be extended, is the “Term”).",
            "Indefinite",
        ),
    ],
)
def test_the_cell_accounts_for_its_provision(reader, text, expected):
    assert cell_of(clause(text, "Term"), reader).qualified_value == expected


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        ("consent", "Brill will not, without the consent of Tavo, merge with another company."),
        ("liability_cap.fees", "Brill’s liability will not exceed what Tavo can prove it lost."),
        ("termination_notice", "Tavo can cancel this Agreement within a 9-day notice window."),
        ("payment.due", "Each invoice calls for payment immediately."),
    ],
)
def test_words_of_a_subject_that_stand_together_are_never_absent(reader, text):
    assert cell_of(clause(text), reader).status == "review"
    assert cell_of(clause("Brill shall fire the kiln."), reader).status == "absent"


def test_a_closing_condition_is_no_cap():
    text = "No error shall cause aggregate liability that is more than $9,000."
    assert cell_of(clause(text, "Conditions to Closing"), "liability_cap.fees").status == "absent"
    assert cell_of(clause(text), "liability_cap.fees").value == "$9,000"


def test_an_amendment_points_to_its_agreement_for_what_it_lacks():
    paper = "AMENDMENT NO. 2 TO SUPPLY AGREEMENT\n\n1. Price. Tiles now cost more."
    assert cell_of(paper, "consent").text.startswith("N/A (not in this amendment")
    restated = paper.replace("NO. 2 TO", "AND RESTATEMENT OF")
    assert cell_of(restated, "consent").text == "N/A"


def test_an_attachment_that_repeats_the_boilerplate_is_another_agreement():
    usual = "Ohio law applies and it is governed by it. This is the entire agreement. "
    usual += "Neither party may assign it. "
    body = clause(usual + "Brill shall fire the kiln. " * 30)
    right = "Either party may terminate this Agreement for convenience on 30 days’ notice."
    assert cell_of(f"{body}\n\nEXHIBIT A\n\nSecrets\n\n{right}", HOLDER).value == "both"
    assert cell_of(f"{body}\n\nEXHIBIT A\n\nSecrets\n\n{usual}{right}", HOLDER).status == "absent"


def test_a_deal_shows_a_distant_extension_and_every_payment_on_termination():
    paper = (
        "AGREEMENT AND PLAN OF MERGER\n\n1. Definitions. “Outside Date” means May 3, 2027.\n\n"
        "2. Termination. If a permit is pending, the Outside Date shall be extended by a month. "
        "Brill shall pay $800 (the “Termination Fee”). If the vote fails, Brill shall pay $300 "
        "(the “Ballot Payment”)."
    )
    assert cell_of(paper, "outside_date").qualified_value == "2027-05-03; may be extended"
    assert cell_of(paper, "termination_fee").qualifier == "Termination Fee; $300 Ballot Payment"


@pytest.mark.parametrize(
    ("paper", "expected"),
    [
        (
            f"{PREAMBLE}TAVO, INC.\nBy: /s/ Ann Lee\n\nORLA HOLDINGS LLC\nBy: /s/ Bo Ek",
            "Tavo, Inc. (Tavo); Brill Corp. (Brill); also signed by ORLA HOLDINGS LLC",
        ),
        (
            "This Agreement is made between Tavo, Inc. (“Tavo”) and kiln works (“Maker”).",
            "“Tavo, Inc. (‘Tavo’) and kiln works (‘Maker’)”",
        ),
        (
            "This Agreement is made among TAVO, INC. (“Tavo”), ORLABANK (“OB”), and BRILL CORP."
            " (“Brill”).",
            "TAVO, INC. (Tavo); ORLABANK (OB); BRILL CORP. (Brill)",
        ),
        (
            "This Agreement is between Tavo, Inc. (the “Disclosing Party”), and ______ (“Guest”).",
            "Tavo, Inc. (Disclosing Party); and others that it does not name",
        ),
        (
            "FOR VALUE RECEIVED, Tavo, Inc. (“Maker”) promises to pay to Ann Lee (“Holder”) $5.",
            "“Tavo, Inc. (‘Maker’) promises to pay to Ann Lee (‘Holder’)”",
        ),
        (
            "2027 STOCK PLAN\n\nTavo, Inc. (the “Company”) sets shares aside for its staff.",
            "Tavo, Inc. (Company); a plan that it adopts, with no counterparty",
        ),
        (
            "Ann Lee\n4 Kiln Road\n\nDear Ann:\n\nTavo, Inc. (the “Company”) offers you a post.",
            "Tavo, Inc. (Company); Ann Lee (addressee)",
        ),
    ],
)
def test_parties(paper, expected):
    assert cell_of(paper, "parties").qualified_value == expected


def test_a_clause_number_that_is_no_section_is_named():
    paper = clause("The parts follow. 6. 2. 4. Ohio law governs this Agreement.")
    assert cell_of(paper, "governing_law").qualified_value == "Ohio; numbered 6.2.4 in the text"


def test_depositary_shares_are_a_price():
    paper = clause("Each share shall be converted into the right to receive 0.4 Parent ADSs.")
    assert cell_of(paper, "price").qualified_value == "0.4 ADSs; per share"
