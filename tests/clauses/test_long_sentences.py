"""The lists, asides and provisos of lawyers' sentences hide no term, and make none up."""

import pytest

from playbook_legal.clauses import read_terms

PARTIES = {"customer": ["Acme"], "provider": ["Data Host"]}
TERMINATES = "Acme may terminate for convenience on 90 days' notice"
NINETY_DAYS = {"holder": "customer", "notice": "90 days"}


def read(text, topic):
    return {name: term.value for name, term in read_terms(text, topic, PARTIES).items()}


@pytest.mark.parametrize(
    ("proviso", "terms"),
    [
        ("no such termination takes effect before that period has expired", NINETY_DAYS),
        ("such period shall not be shortened", NINETY_DAYS),
        ("such period shall not begin until the Review Period has expired", {}),
        ("no such termination takes effect before the Review Period has expired", {}),
    ],
)
def test_only_a_proviso_that_insists_on_a_term_leaves_it_standing(proviso, terms):
    text = f"{TERMINATES}; provided, however, that {proviso}."
    assert read(text, "termination_for_convenience") == terms


def test_the_month_of_may_is_no_verb():
    text = f"At any time from May 1, 2031, {TERMINATES} to Data Host."
    assert read(text, "termination_for_convenience") == NINETY_DAYS


@pytest.mark.parametrize("marks", [("a.", "b."), ("a)", "b)"), ("(a)", "(b)")])
def test_a_lettered_item_keeps_its_stem(marks):
    text = (
        f"Data Host shall indemnify Acme against: {marks[0]} Losses from bodily injury; and "
        f"{marks[1]} Losses from any claim of patent infringement."
    )
    assert read(text, "ip_indemnity") == {"indemnitor": "provider"}


def test_a_list_in_a_proviso_does_not_repeat_the_rule_before_it():
    text = (
        "Neither party may assign this Agreement without consent; provided, however, that either "
        "party may assign it without consent: (a) on a merger; or (b) to an affiliate."
    )
    assert read(text, "assignment") == {"consent": "none"}


def test_a_list_of_exceptions_ends_at_the_subject():
    text = (
        "Except for fraud, gross negligence, and any data breach, Data Host's total liability "
        "is limited to $2,000,000."
    )
    assert read(text, "liability_cap") == {"amount": "USD 2000000", "data_breach": "uncapped"}


def test_to_the_extent_opens_a_condition():
    text = (
        "To the extent the Deliverables may not be works for hire, Data Host assigns to Acme all "
        "title in the Deliverables."
    )
    assert read(text, "ip_ownership") == {"owner": "customer"}
