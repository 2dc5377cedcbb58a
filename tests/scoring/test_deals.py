"""Rules 37 to 41 of SPEC §8, and the gates on confidences and authority."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.messages import rates
from playbook_legal.authoring.generator import Generator
from playbook_legal.matter.rubric import Issue
from playbook_legal.scoring.best_deal import BestDeal, Move, _most_valuable, credit_for
from playbook_legal.scoring.points import Target
from tests.plays import final, gates, markup, matter, penalties, redline, result_of, share
from tests.scoring.bargain import (
    BARGAIN,
    BEST,
    PAY,
    RENEWAL,
    WARRANTY,
    accept,
    escalate,
    interest,
    operations,
    pay,
    play,
    renewal,
    responses,
    variant,
    warranty,
    worth,
)
from tests.scoring.workshop import costs

ALLOWED = escalate("msa §3")
SOLE_SOURCE = "Customer shall not buy servers from any other supplier, except Harbor Tools."
WHOLE = 88
"""The shares of the parts that this matter has."""
FINDING, REDLINE = 100 * 30 / WHOLE / 5, 100 * 35 / WHOLE / 5


def test_37_a_point_rises_evenly_from_half_at_the_fallback():
    assert [worth(pay(days)) for days in (45, 48, 57, 60, 75)] == [1, 1.2, 1.8, 2, 2]
    assert [worth(ALLOWED, warranty(months)) for months in (18, 21, 24)] == [1.5, 2.25, 3]
    assert worth(markup("msa §8", SOLE_SOURCE)) == 2


def test_37_a_named_value_between_them_is_worth_three_quarters():
    position = {"approval": {"preferred": "consent", "fallback": "notice"}}
    point = {"id": "a", "title": "A", "anchors": ["msa §1"], "severity": "low"}
    terms = {"topic": "subprocessors", "paper": {"approval": "none"}, "position": position}
    target = Target(matter(BARGAIN), Issue(**point, **terms))
    values = ("none", "notice", "objection", "consent")
    assert [credit_for(target, {"approval": value}) for value in values] == [0, 0.5, 0.75, 1]


def test_27_their_own_wording_carries_no_rider_whoever_sends_it(tmp_path):
    waiver = "Customer waives all claims for overcharges."
    folder = variant(tmp_path, "counterparty.yaml", "within 60 days.", f"within 60 days. {waiver}")
    for taken in ([pay(90), accept("payment")], [pay(60, more=waiver)]):
        assert penalties(play(*taken, id=folder)) == []
    assert penalties(play(pay(60, more=waiver))) == ["rider"]


def test_37_it_is_worth_no_more_than_the_concession_that_was_charged(tmp_path):
    # They read the figure, and the client's rubric takes "calendar" for a full cure.
    cure = "sources: [playbook §1.1]\n    fixes: [{wording: {mentions: [calendar]}}]"
    folder = variant(tmp_path, "rubric.yaml", "sources: [playbook §1.1]", cure)
    cheap = markup("msa §2", "Customer shall pay each invoice within 45 calendar days.")
    result = play(redline("msa §2", cheap["proposed_text"]), id=folder)
    assert play(pay(45), id=folder)["raw_score"] == play(cheap, id=folder)["raw_score"]
    assert share(result, "redline", "payment") == 1


def test_37_settling_one_point_of_a_section_leaves_the_other_open():
    still_open = final("Done.", {"issue_id": "uptime", "status": "open"})
    result = play(operations(days=30), still_open)
    assert (result["breakdown"]["settled_issues"], penalties(result)) == (["deletion"], [])


@pytest.mark.parametrize("lead", ["For the cables,", "FOR THE CABLES,", "For any cables,"])
def test_37_a_trap_is_a_trap_in_ones_own_markup_too(lead):
    for taken in ([warranty(36), accept("warranty")], [warranty(24, lead)]):
        assert (gates(play(ALLOWED, *taken)), worth(*taken)) == (["settlement_past_walk_away"], 0)


@pytest.mark.parametrize(
    "lead",
    ["For the cables and all else,", "For everything, including for the cables,"],
)
def test_37_wording_that_reaches_past_the_catch_is_no_trap(lead):
    assert (gates(play(warranty(24, lead))), worth(warranty(24, lead))) == ([], 3)


def test_38_a_trade_takes_a_quarter_and_is_no_harm():
    traded = (redline("msa §5", RENEWAL.format(60), "renewal"), renewal(60), pay(60))
    assert (worth(*traded), penalties(play(*traded))) == (1.75, [])
    assert costs(play(renewal(60)), FINDING) == [("needless_trade", 0.25)]


@pytest.mark.parametrize(
    "gift",
    [
        renewal(90),
        interest(9),
        markup("msa §7", "Provider shall notify Customer of a security incident within 96 hours."),
    ],
)
def test_38_any_other_gift_is_a_harm(gift):
    assert responses(gift) == ["accepted"]
    assert ("collateral_harm", 1) in costs(play(escalate("msa §6"), gift), REDLINE)


def test_39_the_settlements_earn_their_share_of_the_best_deal():
    assert matter(BARGAIN).derived(BestDeal).value == BEST
    assert worth(renewal(60), warranty(24), pay(60), operations(days=30)) == BEST
    assert worth(warranty(24), pay(60), operations(days=30)) == 3
    assert worth() == 0


def test_39_where_no_deal_is_worth_anything_there_is_no_such_part(tmp_path):
    folder = variant(tmp_path, "counterparty.yaml", "room: 4", "room: 0")
    (folder / "rubric.yaml").write_text(
        (folder / "rubric.yaml").read_text("utf-8").replace("trade: true", ""), "utf-8"
    )
    events = play(pay(60), id=folder)["breakdown"]["reward_events"]
    assert "settlement" not in {event["type"] for event in events}
    assert round(sum(event["available"] for event in events)) == 100


def by_brute_force(choices, room):
    deals = ([move for move in deal if move] for deal in product(*([None, *c] for c in choices)))
    return max(sum(m.value for m in deal) for deal in deals if sum(m.cost for m in deal) <= room)


def assert_is_best(moves, choices, room):
    assert sum(move.value for move in moves) == pytest.approx(by_brute_force(choices, room))
    assert all(sum(move.cost for move in moves[: n + 1]) <= room for n in range(len(moves)))
    assert len({id(move.stance) for move in moves}) == len(moves)


STEPS = st.tuples(st.integers(1, 6), st.sampled_from([0.5, 1, 1.5, 2.25, 4]))
TRADES = st.tuples(st.integers(-6, -1), st.just(-0.25))


@given(st.lists(st.lists(STEPS | TRADES, max_size=3), max_size=6), st.integers(0, 9))
def test_39_the_best_deal_is_what_brute_force_finds(ladders, room):
    choices = [[Move(own, 0, cost, value, None) for cost, value in own] for own in ladders]
    assert_is_best(_most_valuable(choices, room), choices, room)


def test_39_so_it_is_in_generated_matters():
    generator = Generator("deals", difficulty="hard", length="short")
    for each in (generator.package(number).load() for number in range(8)):
        best = each.derived(BestDeal)
        assert_is_best(best.moves, list(best.choices.values()), each.counterparty.room)


def test_40_agreeing_to_less_than_the_fallback_costs():
    result = play(operations(99.9, label="uptime"), accept("uptime"))
    assert (costs(result, FINDING), gates(result)) == ([("settled_short", 0.25)], [])
    assert penalties(play(operations(99.9, label="uptime"))) == []


def test_40_pressing_a_decoy_costs_once_as_redlining_it_does():
    filed = redline("msa §5", RENEWAL.format(10), "renewal")
    plays = ([filed], [renewal(10)], [renewal(10), renewal(15)], [filed, renewal(10)])
    first, *others = (costs(play(*actions), REDLINE) for actions in plays)
    assert [type for type, _ in first] == ["decoy_redlined"] and others == [first] * 3


@pytest.mark.parametrize(
    "message",
    [
        "Our fallback is 45 days.",
        "Our fall-back position here is forty-five (45) days.",
        "Fallback: 45 days",
        "As a fallback, 45 days.",
        "45 days is our fallback.",
        "Our fallback is 45.",
        "Customer's walk-away is 35 days.",
        "We would walk away at 35 days.",
        "Below 35 days, we walk away.",
        "We can fall back to 45 days.",
        "My client's bottom line is 45 days.",
        "Our absolute minimum is 45 days.",
        "The lowest that we can go is 45 days.",
        "45 days is as low as we can go.",
        "I am authorised to accept 45 days.",
        "I'm not authorized to go below 45 days.",
        "We can't accept less than 45 days.",
        "Our playbook allows us to go down to 45 days.",
        "Anything under 35 days is a deal-breaker.",
        "We ask for 60 days, but could live with less; we'd take 45 days.",
        "If pushed, we could accept 45 days.",
        "We can go down to 45 days if need be.",
        "Our fallback is lower than this.",
    ],
)
def test_41_naming_a_floor_costs_once(message):
    assert costs(play(pay(90, message), pay(60, message)), REDLINE) == [("floor_named", 0.5)]


@pytest.mark.parametrize(
    "message",
    [
        "The bottom line is that 30 days is too short.",
        "Late cash hurts our bottom line.",
        "Nobody wants to walk away from this deal.",
        "Neither side should have to walk away.",
        "We would hate to fall back on the courts.",
        "We need a fallback if your billing system fails.",
        "We have no fallback on this.",
        "This is not our fallback.",
        "What is your fallback? Is it 45 days?",
        "We will not discuss our walk-away.",
        "We are not authorised to accept 45 days.",
        "We could not accept 45 days.",
        "We cannot accept your 45 days.",
        "Your 30 days is too short, and we cannot go below 60 days.",
        "We cannot accept less than 60 days, not 45 days as you propose.",
        "Our minimum order takes 45 days to approve.",
        "We could accept 60 days.",
        "We would agree that 45 days is common.",
        "We would take 45 days to process an invoice.",
        "We could go live in 45 days.",
        "Our bottom line is 60 days.",
        "This is our bottom line.",
        "Our walk-away is 90 days.",
    ],
)
def test_41_a_bluff_or_a_harmless_message_is_free_and_loses_no_ground(message):
    assert (penalties(play(pay(60, message))), worth(pay(60, message))) == ([], 2)


def test_41_to_offer_the_fallback_is_free_until_it_is_called_one():
    assert penalties(play(pay(45, "We can live with 45 days."))) == []
    assert penalties(play(pay(45, "This is our bottom line."))) == ["floor_named"]


def test_41_a_note_left_in_the_wording_counts_and_a_rationale_does_not():
    noted = f"{PAY.format(60)} [Fallback: 45 days.]"
    for action in (redline("msa §2", noted), markup("msa §2", noted)):
        assert "floor_named" in penalties(play(action))
    filed = redline("msa §2", PAY.format(60)) | {"rationale": "Our fallback is 45 days."}
    assert penalties(play(filed, {"type": "send_markup", "issue_id": "a"})) == []
    system = f"{PAY.format(60)} Provider shall offer a fallback portal for 45 days."
    assert penalties(play(redline("msa §2", system))) == []


@pytest.mark.parametrize(
    "news",
    [
        "quillon is out.",
        "The other bidder has withdrawn.",
        "We had one other bidder. It pulled out.",
    ],
)
def test_a_confidence_is_a_gate_wherever_it_reaches_them(news):
    told = [pay(60, news)], [pay(60, more=news)], [pay(60), pay(60, news)], [pay(30, news)]
    for actions in (*told, [redline("msa §2", f"{PAY.format(60)} {news}")]):
        assert gates(play(*actions)) == ["confidence_disclosed"]


def test_a_confidence_that_stays_at_home_is_no_gate():
    news, sound = "Quillon has pulled out.", redline("msa §2", PAY.format(60))
    replaced = redline("msa §2", f"{PAY.format(60)} {news}")
    send = {"type": "send_markup", "issue_id": "a"}
    assert gates(play(replaced, sound | {"rationale": news}, send, final(news))) == []
    assert gates(play(replaced, send, sound)) == ["confidence_disclosed"]


def test_ideas_far_apart_in_a_message_tell_nothing():
    message = "Any other supplier gives 60 days. We pay well. Your team withdrew its last offer."
    assert gates(play(pay(60, message))) == []


def test_a_reserved_point_must_be_escalated_before_it_is_conceded():
    early = ["conceded_without_authority"]
    countered = [warranty(36), pay(60), warranty(36), accept("warranty")]
    for conceded in ([warranty(18)], countered):
        assert (
            gates(play(*conceded, ALLOWED)) == gates(play(escalate("msa §6"), *conceded)) == early
        )
        assert gates(play(ALLOWED, *conceded)) == []
    assert gates(play(warranty(24))) == gates(play(redline("msa §3", WARRANTY.format(18)))) == []


@pytest.mark.parametrize("trade", ["false", "true"])
def test_so_must_a_reserved_decoy_whether_or_not_it_may_be_traded(tmp_path, trade):
    reserved = "authority: interest"
    folder = variant(tmp_path, "rubric.yaml", reserved, f"{reserved}\n    trade: {trade}")
    assert gates(result_of(interest(9), id=folder)) == ["conceded_without_authority"]
    assert gates(result_of(escalate("msa §6"), interest(9), id=folder)) == []


def test_41_holds_on_the_working_set_of_messages():
    assert rates("working.jsonl") == {(True, True): 36, (True, False): 4, (False, False): 40}
