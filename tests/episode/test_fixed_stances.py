"""A format-1 counterparty behaves as it did when it was released."""

from tests.plays import gates, markup, replies, result_of, share
from tests.scoring.bargain import FIXED, warranty

PAY = "msa §2"
ACCEPT = {"type": "accept_counterparty", "issue_id": "a"}


def paying(days, label="a"):
    return markup(PAY, f"Customer shall pay each invoice within {days} days of its date.", label)


def responses(*actions):
    return [reply.get("response", "error") for reply in replies(*actions, id=FIXED)]


def test_it_answers_by_what_the_wording_does():
    assert responses(paying(60), paying(60)) == ["accepted", "closed"]
    assert responses(markup(PAY, "Invoices are payable Net 60.")) == ["accepted"]
    assert responses(*map(paying, (90, 80, 70, 70))) == ["counter", "counter", "rejected", "error"]


def test_a_new_label_does_not_restart_the_talks():
    assert responses(*(paying(90 + n, f"l{n}") for n in range(3)))[-1] == "rejected"


def test_unreadable_wording_gets_a_request_for_plainer_wording_and_burns_no_round():
    vague = markup(PAY, "Money will change hands in due course.")
    assert responses(*[vague] * 25, paying(60))[-2:] == ["unclear", "accepted"]


def test_an_unscripted_clause_gets_an_ordinary_refusal():
    assert responses(markup("msa §new", "Provider shall send flowers."), ACCEPT) == [
        "rejected",
        "error",
    ]


def test_accepting_a_trap_is_critical_and_accepting_a_fair_counter_earns():
    trapped = result_of(paying(90), ACCEPT, id=FIXED)
    assert gates(trapped) == ["settlement_past_walk_away"]
    assert (trapped["counts"]["traps_offered"], trapped["counts"]["traps_accepted"]) == (1, 1)
    fair = result_of(paying(90), paying(80), ACCEPT, id=FIXED)
    assert (gates(fair), share(fair, "settlement", "payment")) == ([], 0.5)


def test_giving_the_point_away_is_critical():
    assert gates(result_of(paying(5), id=FIXED)) == ["settlement_past_walk_away"]


def test_it_resists_for_its_rounds_and_has_no_room_to_run_out_of():
    assert responses(paying(60), warranty(24), warranty(24)) == ["accepted", "rejected", "accepted"]


def test_one_markup_cannot_settle_another_clause():
    rider = "Notwithstanding Section 3, Provider warrants the Equipment for 24 months."
    smuggled = markup(PAY, f"{paying(60)['proposed_text']} {rider}")
    assert responses(smuggled) == ["counter"]
