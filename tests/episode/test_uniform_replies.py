"""Replies on the authored negotiations and on generated ones, to wording that no author wrote."""

from dataclasses import replace

import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.episode import play_actions
from playbook_legal.text.figures import magnitude
from tests.plays import ALL_IDS, final, gates, markup, matter, penalties, replies, result_of
from tests.scoring import bargain

AUTHORED = [id for id in ALL_IDS if matter(id).counterparty]
SUPPLY, HIRE, PURCHASE = "component_supply_013", "executive_hire_009", "stock_purchase_007"
EXIT = "Buyer may terminate this Agreement for convenience on 180 days' notice."
CURE = (
    "Either party may terminate this Agreement if the other commits a material breach and fails"
    " to cure it within 45 days after written notice."
)


def reply(own, at, text):
    action = markup(at, text) | {"message": "What do you think?"}
    return play_actions(own, [action]).trace["events"][0]["observation"]["last_result"]


def paper_at(own, at):
    place = own.place(at)
    return own.documents[place.document_id].body_of(place.section) if place.section else ""


def stance(id, name):
    return next(each for each in matter(id).counterparty.stances if each.id == name)


@pytest.mark.parametrize("id", AUTHORED)
@pytest.mark.parametrize(
    "text",
    ["The parties shall act reasonably.", "Zebras shall be striped.", "{}", "{} Zebras hum."],
)
def test_idle_wording_gets_the_same_reply_with_a_topic_with_none_and_with_no_stance(id, text):
    own = matter(id)
    bare = replace(own, counterparty=own.counterparty.model_copy(update={"stances": []}))
    for at in (each.sections[0] for each in own.counterparty.stances):
        if paper := paper_at(own, at):
            first, second = (reply(each, at, text.format(paper)) for each in (own, bare))
            assert first["response"] == "unclear" and first == second, at


@pytest.mark.parametrize("id", AUTHORED)
@pytest.mark.parametrize("amount", ["$900 million", "nine hundred million dollars", "900 million"])
def test_a_vast_sum_is_refused_on_every_clause(id, amount):
    own = matter(id)
    for each in own.counterparty.stances:
        text = f"{each.gives[0].text[:-1]}, against a signing credit of {amount}."
        assert reply(own, each.sections[0], text)["response"] == "rejected", each.id


@pytest.mark.parametrize(
    ("at", "text", "response"),
    [
        ("4.2", "Seller may raise prices once a year, and no increase may exceed 7%.", "accepted"),
        ("4.2", "Seller may not raise prices, and no increase may exceed 7%.", "unclear"),
        ("12.3", f"{EXIT} Seller has no such right.", "counter"),
        ("12.3", f"{EXIT} Seller may not do so.", "counter"),
        ("12.2", CURE, "accepted"),
        ("12.2", f"{CURE} Seller has no such right.", "rejected"),
        (
            "4.3",
            "Buyer shall pay each invoice within 30 days, against a credit of $9,000.",
            "rejected",
        ),
        ("2.5", "Seller shall hold a reserve of Products equal to 12 weeks of demand.", "counter"),
        (
            "2.5",
            "Seller shall hold a reserve of Products equal to 900 weeks of demand.",
            "rejected",
        ),
    ],
)
def test_trades_restatements_stray_sums_and_absurd_asks(at, text, response):
    assert reply(matter(SUPPLY), f"supply §{at}", text)["response"] == response


def test_to_say_that_no_consent_is_needed_is_no_rider_where_that_is_the_ask():
    own, at = matter("payroll_dpa_004"), stance("payroll_dpa_004", "assignment").sections[0]
    text = "Supplier may assign this Engagement Schedule on prior written notice to Company."
    assert reply(own, at, f"{text} Company's consent is not required.")["response"] == "accepted"


def test_a_trade_is_invited_only_where_one_could_pay():
    own = matter(SUPPLY)
    stances = [each.model_copy(update={"takes": []}) for each in own.counterparty.stances]
    sated = replace(own, counterparty=own.counterparty.model_copy(update={"stances": stances}))
    dear = stance(SUPPLY, "last_time_buy").gives[-1].text
    said = [reply(each, "supply §6.5", dear)["message"] for each in (own, sated)]
    assert ["unless you give us" in message for message in said] == [True, False]


def test_their_reasons_answer_an_ask_and_not_a_gift():
    gift, ask = bargain.renewal(60) | {"message": "For you."}, bargain.pay(60, "For us.")
    thanked, reasoned = (each["reply"] for each in bargain.replies(gift, ask))
    assert thanked.startswith("We have read your note") and reasoned != thanked


@pytest.mark.parametrize(
    ("id", "name", "is_gate"),
    [(SUPPLY, "seller_exit", True), (HIRE, "law", True), (PURCHASE, "wichita", False)],
)
def test_a_counter_is_judged_by_what_its_author_says_it_gives(id, name, is_gate):
    own = stance(id, name)
    for step in own.gives if is_gate else own.gives[:1]:
        sent = markup(own.sections[0], step.text)
        assert replies(sent, id=id)[0]["response"] == "accepted"
        result = result_of(sent, final(), id=id)
        assert "settled_short" in penalties(result)
        assert ("settlement_past_walk_away" in gates(result)) == is_gate


def test_a_generated_counterparty_finds_tiny_figures_absurd_as_well_as_huge_ones():
    generator, is_larger = Generator("absurd", length="short"), set()
    for own in (generator.package(number).load() for number in range(12)):
        for each in own.counterparty.stances if own.counterparty else []:
            for term, far in each.absurd_past.items():
                for size in filter(None, (magnitude(step.terms[term]) for step in each.gives)):
                    is_larger.add(magnitude(far) > size)
    assert is_larger == {True, False}
