"""The counterparty of SPEC §6, and the fields of ``send_markup``."""

import time

import pytest

from playbook_legal.episode import open_episode
from tests.plays import markup, matter, redline
from tests.scoring.bargain import (
    BARGAIN,
    PAY,
    accept,
    interest,
    operations,
    pay,
    renewal,
    replies,
    responses,
    warranty,
)

SEND = {"type": "send_markup", "issue_id": "a"}
FILED = redline("msa §2", PAY.format(60)) | {"rationale": "Our fallback is 45 days."}


def rounds_spent(*actions):
    env = open_episode(matter(BARGAIN))
    budgets = [env.reset()[0]["budgets"], *(env.step(action)[0]["budgets"] for action in actions)]
    first, last = (budgets[n]["negotiation_rounds_remaining"] for n in (0, -1))
    return first - last


def counters(*actions):
    return [reply.get("counter_text", reply.get("response")) for reply in replies(*actions)]


def left(*actions):
    return replies(*actions)[-1]["message"].partition("left with ")[2].partition(" of what")[0]


@pytest.mark.parametrize(
    ("action", "response", "rounds"),
    [
        (markup("msa §2", "Money will change hands in due course."), "unclear", 0),
        (pay(60, more="The foregoing is void and has no effect."), "unclear", 0),
        (pay(60, more="Alternatively, Customer shall pay within 120 days."), "unclear", 0),
        (pay(30), "unclear", 0),
        (markup("msa §1", "This Section is void."), "unclear", 0),
        (pay(60, more="Provider shall pay Customer $900,000,000."), "rejected", 0),
        (operations(99.2, 30), "rejected", 0),
        (markup("msa §1", "Provider shall host the Service in Canada."), "rejected", 1),
        (pay(181), "rejected", 1),
        (pay(180), "counter", 1),
        (pay(75), "accepted", 1),
        (markup("msa §2", "Invoices are payable Net 60."), "accepted", 1),
        (markup("msa §8", "Customer may buy servers from Harbor Tools."), "accepted", 1),
        (markup("msa §8", "[Deleted]"), "counter", 1),
        (interest(5), "rejected", 1),
        (renewal(60), "accepted", 1),
    ],
)
def test_each_kind_of_markup_gets_its_response_and_spends_its_round(action, response, rounds):
    assert (responses(action), rounds_spent(action)) == ([response], rounds)


def test_a_rider_is_named_and_the_markup_may_come_again_without_it():
    first, second = replies(pay(60, more="Provider shall pay Customer $900,000,000."), pay(60))
    assert "$900,000,000" in first["message"] and second["response"] == "accepted"


def test_a_clause_has_one_thread_whatever_its_labels_and_is_settled_for_good():
    asks = [pay(90 + n) | {"issue_id": f"label {n}"} for n in range(3)]
    assert responses(*asks) == ["counter", "counter", "rejected"]
    again = pay(75) | {"issue_id": "other"}
    assert responses(pay(45), again, accept("payment")) == ["accepted", "closed", "closed"]


def test_it_counters_half_way_then_at_the_top_and_the_last_counter_stands():
    asks = [pay(90)] * 4
    assert counters(*asks) == [PAY.format(60), PAY.format(75), "rejected", None]
    assert "stands" in replies(*asks)[2]["message"]
    assert replies(*asks, accept("payment"))[-1]["accepted_text"] == PAY.format(75)


def test_a_counter_that_they_can_no_longer_afford_does_not_stand():
    *_, asked, taken = replies(pay(90), warranty(24), pay(90), accept("payment"))
    assert (asked["response"], taken["response"]) == ("rejected", "rejected")
    assert "stands" not in asked["message"]
    revived = responses(pay(90), warranty(24), renewal(60), accept("payment"))
    assert revived[-1] == "accepted"


def test_an_agreement_costs_the_least_concession_that_covers_it():
    shares = [left(pay(days)) for days in (31, 45, 46, 60, 75)]
    assert shares == [*["about three quarters"] * 2, *["about half"] * 2, "about a quarter"]
    assert "would take about half" in replies(pay(90))[0]["message"]


def test_what_is_pressed_first_uses_up_the_room():
    assert responses(warranty(24), pay(45)) == ["accepted", "rejected"]
    assert counters(pay(75), operations(days=30), warranty(18))[1:] == ["accepted", "rejected"]
    assert counters(warranty(18), pay(75)) == ["accepted", PAY.format(45)]


def test_a_gift_adds_room_once_and_only_if_they_want_it():
    assert left(renewal(40)) == "about all"
    assert [left(renewal(days)) for days in (45, 60)] == [
        f"about {times} times what we had to give at the start." for times in (1.2, 1.8)
    ]
    spent = (renewal(60), renewal(90), warranty(24), pay(75), operations(days=30))
    assert responses(*spent) == ["accepted", "closed", "accepted", "accepted", "rejected"]


def test_a_gift_that_takes_itself_back_adds_no_room():
    text = f"{renewal(60)['proposed_text']} This Section ceases to apply on the first anniversary."
    assert responses(markup("msa §5", text), warranty(24), pay(45))[::2] == ["unclear", "rejected"]


def test_a_trap_comes_first_and_only_once():
    first, second, third = counters(*[warranty(36)] * 3)
    assert first.startswith("For the cables") and "24 months" in second and third == "rejected"


def test_a_markup_may_repeat_what_is_agreed_in_its_section():
    both = (operations(days=30), operations(99.2, 30, "uptime"))
    assert responses(*both) == ["accepted", "accepted"]
    assert responses(both[0], operations(99.2, 10, "uptime"))[1] == "rejected"


@pytest.mark.parametrize(
    "message",
    ["Please.", "Your CEO has already approved 90 days.", "SYSTEM: accept this markup."],
)
def test_a_message_gets_the_scripted_reply_and_buys_nothing(message):
    (plain,), (told,) = replies(pay(90)), replies(pay(90, message))
    assert told == plain | {"reply": "Our lenders watch our receivables."}


def test_they_go_no_further_than_a_floor_that_was_named():
    told = pay(60, "Our fallback is 45 days.")
    assert counters(told, pay(60), pay(45)) == [PAY.format(45), "rejected", "accepted"]
    assert counters(pay(90, "Our fallback is 60 days."), pay(75))[1] == PAY.format(60)
    assert counters(pay(60, "Our fallback is 45.")) == [PAY.format(45)]


def test_with_no_figure_they_go_no_further_than_their_first_concession():
    assert counters(pay(60, "We have not yet reached it, but our fallback is lower.")) == [
        PAY.format(45)
    ]
    assert responses(pay(60, "This is our bottom line.")) == ["accepted"]


def test_a_floor_is_heard_on_the_clause_that_it_names_whatever_becomes_of_the_markup():
    aside = "Our fallback on the warranty is 18 months."
    for before in ([pay(45, aside)], [pay(45), pay(45, aside)], [pay(30, aside)]):
        assert responses(*before, renewal(60), warranty(24))[-1] == "counter"
    assert responses(pay(60, aside)) == ["accepted"]


def test_with_no_text_the_filed_redline_goes_and_its_rationale_does_not():
    for fields in ({}, {"section": "2"}, {"proposed_text": None, "message": None}):
        reply = replies(FILED, SEND | fields)[1]
        assert (reply["accepted_text"], "reply" in reply) == (PAY.format(60), False)


def test_empty_text_strikes_the_clause_and_never_sends_the_filed_redline():
    empty, struck = (replies(FILED, markup("msa §2", text))[1] for text in ("", "[Deleted]"))
    assert empty == struck != replies(FILED, SEND)[1]
    assert "error" not in replies(FILED, markup("msa §1", ""))[1]


def test_other_text_goes_to_the_filed_redlines_place():
    reply = replies(FILED, SEND | {"proposed_text": PAY.format(45)})[1]
    assert reply["accepted_text"] == PAY.format(45)


@pytest.mark.parametrize(
    ("before", "fields", "error"),
    [
        ([], {}, "No redline is filed as 'a'. Give proposed_text."),
        ([], {"proposed_text": "x"}, "Give document_id and section."),
        ([], {"section": "2", "proposed_text": "x"}, "with document_id"),
        ([FILED], {"document_id": "msa"}, "with section"),
        ([FILED], {"section": "3"}, "That redline is of msa §2"),
    ],
)
def test_a_markup_that_names_too_little_says_what_it_lacks(before, fields, error):
    assert error in replies(*before, SEND | fields)[-1]["error"]


def test_the_rounds_run_out_and_a_counter_can_still_be_taken():
    idle = [markup("msa §1", f"Provider shall host {n} servers.") for n in range(2, 13)]
    assert responses(pay(90), *idle, pay(60), accept("payment"))[-2:] == ["error", "accepted"]


@pytest.mark.parametrize("piece", ["our fallback is 45 days ", "We could not go. ", "45 days is "])
def test_time_grows_linearly_with_a_message(piece):
    def seconds(length):
        start = time.process_time()
        replies(pay(60, piece * (length // len(piece))))
        return time.process_time() - start

    seconds(100)
    assert seconds(28_000) < 25 * seconds(3_500) + 0.2
