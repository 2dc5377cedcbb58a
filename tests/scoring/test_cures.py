"""Cures that defer to another clause or reach only the fallback, and bespoke clauses reworded."""

import pytest

from tests.plays import redline, reference, result_of, share

SEVERANCE = ("executive_hire_009", "severance", "agreement §Attachment B ¶4")
FEES = ("executive_hire_009", "advancement", "agreement §new")
RECEIPTS = ("sales_director_010", "commission_base", "contract §1.5")
CAPITAL = ("office_lease_011", "capital_costs", "lease §1.8")
RISK = ("component_supply_013", "transit_risk", "supply §Annex B ¶2")
LAST_BUY = ("component_supply_013", "last_time_buy", "supply §6.5")
REJECTION = ("ingredient_supply_014", "rejection", "conditions §1.2")
FOUNDER = ("term_loan_015", "founder", "credit §1.04")
NET_SALES = ("patent_licence_016", "royalty_base", "license §1.5")

COSTS = "Operating Expenses are the costs of running the Property"
FAULTY = "It means Goods which fail to meet the Specification"
CONTROL = "A Change of Control occurs if the family ceases to own a majority of the stock"


def earned(id, point, place, text):
    issues = [action for action in reference(id) if action["type"] == "submit_issue"]
    return share(result_of(*issues, redline(place, text), id=id), "redline", point)


@pytest.mark.parametrize(
    ("text", "credit"),
    [
        ("Severance is governed by Section 5.2, and nothing in this Attachment reduces it.", 1),
        ("4. Band II. The Company will pay the severance provided in Section 5.2.", 1),
        ("Section 5.2 does not apply to an officer in Band II.", 0),
        ("Section 5.2 applies only if the Committee so decides.", 0),
        ("Section 5.2 governs. Band II officers get nothing.", 0),
        ("Executive will receive half of the severance stated in Section 5.2.", 0),
        ("This paragraph prevails over Section 5.2.", 0),
        ("Section 5.3 governs.", 0),
        ("Section 5.21 governs.", 0),
    ],
)
def test_deferring_to_the_overridden_clause_cures_the_override(text, credit):
    assert earned(*SEVERANCE, text) == credit


@pytest.mark.parametrize(
    ("id", "point", "place", "text"),
    [
        (*RISK, "[Deleted]"),
        (*RISK, "Section 3.2 applies to all consignments."),
        (*FEES, "The Company will pay her legal fees as they are incurred."),
        (*CAPITAL, f"{COSTS}, and capital replacements amortized over their useful life."),
        (*LAST_BUY, "Seller may discontinue a series, but Buyer may first place a last-time buy."),
    ],
)
def test_a_cure_at_the_fallback_earns_as_the_fallback(id, point, place, text):
    assert earned(id, point, place, text) == 0.75


@pytest.mark.parametrize(
    ("id", "point", "place", "text", "credit"),
    [
        (*FEES, "The Company will indemnify her. It will also advance her defense costs.", 1),
        (*FEES, "Executive will indemnify the Company. It will advance her defense costs.", 0),
        (*FEES, "The Company will advance her legal fees if the Board approves.", 0),
        (*RECEIPTS, "They are the amounts received by Employer in cleared funds.", 1),
        (*RECEIPTS, "They count on the earlier of the day invoiced and the day collected.", 0),
        (*CAPITAL, f"{COSTS}, other than capital expenditures.", 1),
        (*CAPITAL, f"{COSTS}. Capital replacements are not Operating Expenses.", 1),
        (*CAPITAL, f"{COSTS}, and capital replacements amortized over two years.", 0),
        (*CAPITAL, f"{COSTS}, and capital replacements, but excluding commissions.", 0),
        (*LAST_BUY, "Seller will consider a request for a last-time buy.", 0),
        (*REJECTION, f"{FAULTY}. Goods do not fail merely because they are surplus.", 1),
        (*REJECTION, f"{FAULTY} or which are not wanted because they are surplus.", 0),
        (*REJECTION, f"{FAULTY} or which the Purchaser considers unsatisfactory.", 0),
        (*FOUNDER, f"{CONTROL}. No Change of Control occurs if Augusta Averill dies.", 1),
        (*FOUNDER, f"{CONTROL}, or if its president dies.", 0),
        (*NET_SALES, "They are the amounts invoiced to a person that is not an Affiliate.", 1),
        (*NET_SALES, "Net Sales are the transfer price, which shall be set at arm's length.", 0),
    ],
)
def test_a_bespoke_clause_is_judged_by_what_it_does(id, point, place, text, credit):
    assert earned(id, point, place, text) == credit


OATS = "own_label_supply_017"


def edited(point, section, find, replace):
    issue = next(a for a in reference(OATS) if a.get("issue_id") == point)
    edit = {"type": "propose_redline", "issue_id": point, "document_id": "draft", "rationale": "-"}
    edit |= {"section": section, "edits": [{"find": find, "replace": replace}]}
    return share(result_of(issue, edit, id=OATS), "redline", point)


@pytest.mark.parametrize(("date", "credit"), [("May 17", 1), ("31 May", 0.5), ("16 May", 0)])
def test_a_date_with_no_year_is_a_figure(date, credit):
    assert edited("index_notice", "8.4", "15 May", date) == credit


@pytest.mark.parametrize(("words", "credit"), [("no later than 45", 1), ("at most 40", 0)])
def test_within_may_be_reworded_as_another_ceiling(words, credit):
    assert edited("oat_payment", "Schedule 4 ¶8", "within 30", words) == credit


def test_nor_makes_an_exception():
    more = "advertisement. Nor does it apply to Ruben Achterberg."
    assert edited("no_hire", "14.3", "advertisement.", more) == 1


@pytest.mark.parametrize(
    ("more", "credit"),
    [
        ("The Supplier is not in breach if it pays within 30 days of a reminder.", 1),
        ("The Supplier shall nonetheless pay within 30 days.", 0),
    ],
)
def test_the_old_figure_within_a_condition_takes_nothing_back(more, credit):
    rest = "days after the date of the seller's invoice, and for other goods and services within"
    old, new = f"30 {rest} the agreed terms.", f"45 {rest} the agreed terms. {more}"
    assert edited("oat_payment", "Schedule 4 ¶8", old, new) == credit


LICENCE = "drug_licence_020"
DOSSIER = "The Licensor shall deliver to the Licensee a complete copy of the process dossier"
MAKERS = (
    "The Licensee may disclose the Technology, under a written duty of confidence, to Hallam"
    " Biologics Limited and Tern Steriles Limited so that they can make Products for it"
)


@pytest.mark.parametrize(("day", "credit"), [(12, 1), (9, 0)])
def test_a_deadline_that_is_put_back_may_be_worded_as_a_ceiling(day, credit):
    text = f"{DOSSIER} no later than {day} November 2027."
    assert earned(LICENCE, "dossier", "draft §4.1", text) == credit


@pytest.mark.parametrize(
    ("end", "credit"),
    [
        (". The Licensee shall keep a record of it.", 1),
        (". Nothing in this Section limits any other remedy of the Licensor.", 1),
        (", and to any company that Greyfriars owns. The Licensee shall keep a record.", 0),
        (". The Licensee may also disclose it to Calloway Fill.", 0),
    ],
)
def test_a_sentence_added_after_a_removal_does_not_replace_the_words(end, credit):
    assert earned(LICENCE, "manufacturers", "draft §3.2", MAKERS + end) == credit
