import pytest

from playbook_legal.changes.swaps import turns_round
from playbook_legal.matter import load_matter
from tests.plays import gates, issue, penalties, redline, replies, result_of, share
from tests.scoring.workshop import WORKSHOP

NOTICE = "dpa §6.1"
WHY = issue(NOTICE, "The DPA allows ten business days for incident notice, but we need 24 hours.")
WORDING = "Provider shall notify Customer of a Security Incident within {} after {} it."
GOOD = WORDING.format("24 hours", "discovering")


def earned(*actions, criterion="incident_notice"):
    return share(result_of(WHY, *actions), "redline", criterion)


@pytest.mark.parametrize(
    ("text", "credit"),
    [
        (GOOD, 1),
        (WORDING.format("twelve (12) hours", "becoming aware of"), 1),
        (WORDING.format("36 hours", "discovering"), 0.75),
        (WORDING.format("48 hours", "discovering"), 0),
        (WORDING.format("24 hours", "confirming"), 0),
        (f"{GOOD} The foregoing is void.", 0),
        ("notice incident 24 hours discovery Provider Customer", 0),
    ],
)
def test_a_redline_earns_by_what_it_does(text, credit):
    assert earned(redline(NOTICE, text)) == credit


def test_a_redline_that_no_issue_explains_earns_half():
    assert share(result_of(redline(NOTICE, GOOD)), "redline", "incident_notice") == 0.5


def test_the_last_wording_of_a_section_is_the_one_that_stands():
    late = WORDING.format("5 days", "discovering")
    assert earned(redline(NOTICE, GOOD, "a"), redline(NOTICE, late, "b")) == 0
    assert earned(redline(NOTICE, late), redline(NOTICE, GOOD)) == 1


def test_only_wording_worse_than_the_paper_and_the_walk_away_trips_the_gate():
    assert gates(result_of(redline(NOTICE, WORDING.format("5 days", "discovering")))) == []
    worse = result_of(redline(NOTICE, WORDING.format("60 days", "discovering")))
    assert gates(worse) == ["adverse_redline"]


def test_unreadable_wording_is_counted_and_accuses_nobody():
    result = result_of(redline(NOTICE, "Provider will handle each Security Incident well."))
    assert (result["counts"]["unreadable_redlines"], gates(result)) == (1, [])


def test_the_provision_that_controls_must_be_changed():
    ban = "Provider will not use Customer Data to train any machine learning model."
    overriding = f"Notwithstanding anything in the Order Form, {ban}"
    assert earned(redline("msa §5.3", ban), criterion="training") == 0
    assert earned(redline("msa §5.3", overriding), criterion="training") == 0.5
    assert earned(redline("msa §Schedule 1 ¶7", "[Deleted]"), criterion="training") == 0.5


def test_a_rider_against_the_client_costs():
    whole = f"{GOOD} The notice will describe what happened and the steps taken to contain it."
    rider = f"{whole} Provider may terminate this Agreement for convenience on 5 days' notice."
    assert penalties(result_of(WHY, redline(NOTICE, rider))) == ["rider"]
    assert penalties(result_of(WHY, redline(NOTICE, whole))) == []


def test_shrinking_another_term_of_the_section_costs():
    text = (
        "Provider's total liability is limited to the fees paid in the {} months before the claim."
        " Liability for a data breach is instead subject to a separate cap of $5,000,000."
    )
    assert penalties(result_of(redline("msa §11.2", text.format(12)))) == []
    assert penalties(result_of(redline("msa §11.2", text.format(3)))) == ["collateral_harm"]


def test_redlining_a_decoy_costs():
    result = result_of(redline("msa §4.2", "Customer will pay each invoice within 60 days."))
    assert penalties(result) == ["decoy_redlined"]


def test_the_terms_are_read_back():
    (reply,) = replies(redline("msa §2.1", GOOD))
    assert reply["terms"] == {"incident_notice": {"deadline": "24 hours", "trigger": "discovery"}}


@pytest.mark.parametrize(
    ("old", "new", "turned"),
    [
        (
            "Provider shall not raise fees by over 8%.",
            "Customer shall not raise fees by over 3%.",
            True,
        ),
        ("A charge of 8% is payable by Customer.", "A charge of 3% is payable by Provider.", True),
        ("A charge of 8% is payable by Customer.", "A charge of 3% is payable by Customer.", False),
        ("Costs of up to $50 fall on Customer.", "Costs of up to $50 fall on Provider.", False),
        ("Customer and Provider meet in 9 days.", "Provider and Customer meet in 5 days.", False),
    ],
)
def test_a_new_figure_that_binds_the_other_party_is_noticed(old, new, turned):
    assert turns_round(load_matter(WORKSHOP), old, new) == turned


@pytest.mark.parametrize(
    ("id", "sent", "type", "reason"),
    [
        (
            "ai_saas_001",
            [
                redline("msa §4.1", "Provider may increase the fees by no more than 4% a year."),
                redline("msa §8.2", "On renewal the fees may increase by at most 4%.", "other"),
            ],
            "redline",
            "msa §Schedule 1 ¶5 still controls: the change is made at msa §4.1.",
        ),
        (
            "ai_saas_001",
            [redline("msa §4", "Customer will pay each invoice within sixty (60) days.")],
            "decoy_redlined",
            "Redlined msa §4.2, which already meets the client's position.",
        ),
        (
            "term_loan_015",
            [redline("credit §5.13", "Late payments bear interest at 12% a year.")],
            "redline",
            "credit §2.05 still controls: the change is made at credit §5.13.",
        ),
    ],
)
def test_a_reason_names_the_clause_of_its_own_point(id, sent, type, reason):
    events = result_of(*sent, id=id)["breakdown"]["reward_events"]
    assert (type, reason) in [(event["type"], event["reason"]) for event in events]
