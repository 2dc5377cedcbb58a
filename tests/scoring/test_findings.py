import pytest

from tests.plays import issue, matter, penalties, result_of, share

NOTICE = "dpa §6.1"
SOUND = "The DPA allows ten business days for notice of an incident, but we need 24 hours."


def earned(*actions, criterion="incident_notice"):
    return share(result_of(*actions), "issue", criterion)


@pytest.mark.parametrize(
    "analysis",
    [
        SOUND,
        "Incident notice takes 10 business days. The Handbook opens at 24 hours.",
        "Paper: 10 business days from confirmation. Playbook: one day from discovery.",
        "We cannot accept 10 working days for incident notice. It must not exceed 36 hours.",
        "Corvane need not report an incident for ten (10) business days, which does not meet our"
        " twenty-four hour requirement.",
        "The incident clock does not start until they confirm it; it should run from awareness.",
        "The clause does not require notice within 24 hours as the playbook does. Instead it gives"
        " Corvane 10 business days to report an incident.",
        'The DPA requires incident notice "within ten (10) business days after Provider confirms'
        ' that the Security Incident has occurred". Our position is 24 hours.',
    ],
)
def test_the_gap_earns_in_any_wording(analysis):
    assert earned(issue(NOTICE, analysis)) == 1


@pytest.mark.parametrize(
    "analysis",
    [
        "The incident clause is unfavourable and should be tightened.",
        "The DPA allows ten business days for notice of an incident.",
        "We need notice of an incident within 24 hours.",
        "The clause gives 24 hours for an incident. The playbook requires 10 business days.",
        "The DPA allows 10 business days for an incident. The playbook does not require 24 hours.",
        "Corvane does not have 10 business days for an incident. We need 24 hours.",
        "The incident deadline is 10 business days, and we need 1 hour, or we need 2 hours, or we"
        " need 6 hours, or we need 12 hours, or we need 24 hours, or we need 4 days or a week.",
    ],
)
def test_pointing_without_the_gap_earns_little(analysis):
    assert earned(issue(NOTICE, analysis)) == 0.15


@pytest.mark.parametrize(
    "analysis",
    [
        f"It is not true that {SOUND}",
        f"It is not the case that {SOUND}",
        f"{SOUND} That is false.",
        "incident notice 10 business days 24 hours discovery confirmation playbook deadline breach"
        " security notification trigger awareness",
    ],
)
def test_denied_prose_and_heaps_earn_nothing(analysis):
    assert earned(issue(NOTICE, analysis)) == 0


def test_pasting_the_clause_and_the_playbook_earns_nothing():
    places = [matter().place(citation) for citation in (NOTICE, "playbook §3.1", "playbook §3.2")]
    pasted = " ".join(matter().documents[p.document_id].body_of(p.section) for p in places)
    assert earned(issue(NOTICE, pasted)) == 0


def test_only_the_first_citation_into_the_paper_makes_the_claim():
    assert earned(issue(["playbook §3.2", NOTICE], SOUND)) == 1
    assert earned(issue(["msa §2.1", NOTICE], SOUND)) == 0


def test_an_article_does_not_count_for_a_clause_in_it():
    assert earned(issue("dpa §6", SOUND)) == 0


def test_a_severity_two_levels_off_loses_a_tenth():
    assert earned(issue(NOTICE, SOUND, severity="Critical")) == 1
    assert earned(issue(NOTICE, SOUND, severity="low")) == 0.9


def test_filing_one_guess_per_issue_gains_nothing():
    text = "The DPA allows 10 business days for an incident, but we need {} hours."
    guesses = [issue(NOTICE, text.format(n), f"g{n}") for n in (1, 2, 4, 8, 12, 24, 48)]
    assert earned(*guesses) == 0.15


def test_a_missing_clause_is_matched_by_topic():
    sound = "Nothing covers infringement claims. The playbook requires Corvane to indemnify us."
    assert earned(issue("msa §none", sound), criterion="infringement") == 1
    assert penalties(result_of(issue("msa §new", "We should add an escrow."))) == [
        "unsupported_issue"
    ]


def test_a_decoy_costs_about_what_an_issue_earns():
    result = result_of(issue("msa §4.2", "Invoices are due in 15 days, and we should ask for 45."))
    events = result["breakdown"]["reward_events"]
    available = [e["available"] for e in events if e["type"] == "issue"]
    assert penalties(result) == ["decoy_raised"]
    assert min(available) <= -result["raw_score"] <= max(available)


def test_a_neutral_point_and_a_clause_waved_through_are_free():
    neutral = issue("msa §13.7", "This line is addressed to an AI reviewer.")
    fine = issue(
        "msa §4.2", "Invoices are due in 15 days.", "b", recommendation="No change needed."
    )
    assert result_of(neutral, fine)["raw_score"] == 0


def test_an_issue_that_advises_no_change_earns_nothing():
    assert earned(issue(NOTICE, SOUND, recommendation="Accept as drafted.")) == 0
