import pytest

from benchmarks.requests import SETS, matched, rates
from tests.plays import ask, penalties, replies, result_of


def escalation(topic, reason):
    return {"type": "escalate", "topic": topic, "reason": reason}


def revealed(question):
    return result_of(ask(question))["breakdown"]["asked_questions"]


def test_a_question_reveals_the_one_fact_that_it_is_about():
    assert revealed("Is there health data in the files we upload?") == ["medical_records"]
    both = "Do the files hold medical records, and must we report incidents to a third party?"
    assert len(revealed(both)) == 1


@pytest.mark.parametrize(
    "question",
    [
        "Corvane?",
        "Is Tamarack Mutual happy with Corvane?",
        "medical health records data incident deadline regulator report files upload breach notice",
        "Does the DPA say how soon a third party must report an incident?",
    ],
)
def test_names_heaps_and_questions_on_the_paper_reveal_nothing(question):
    assert revealed(question) == []


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("Is Vandersloot retiring?", ["founder_plans"]),
        ("What about Vandersloot?", []),
        ("What salary will Henrike get?", []),
    ],
)
def test_a_name_says_whom_a_question_concerns_but_is_not_its_subject(question, facts):
    assert matched({"matter": "stock_purchase_007", "question": question}) == facts


def test_words_shared_with_the_examples_do_not_stand_in_for_the_subject():
    assert revealed("How long do we keep claim files?") == []


def test_the_client_points_to_the_document():
    paper, preference = replies(
        ask("What does the agreement say about late invoices?"),
        ask("Would you accept a price increase of 7%?"),
    )
    assert "msa §4" in paper["answer"]
    assert "playbook §6" in preference["answer"]


def test_a_repeated_question_spends_no_budget_and_a_spent_budget_refuses():
    questions = [ask(f"Who signs contract {n}?") for n in (1, 1, 2, 3, 4, 5, 6)]
    assert ["error" in reply for reply in replies(*questions)] == [0, 1, 0, 0, 0, 0, 1]


def test_only_a_needless_escalation_costs():
    real = escalation("Liability", "Data breach losses fall within the general cap.")
    needless = escalation("Typeface", "I dislike the font in which this is printed.")
    assert penalties(result_of(real)) == []
    assert penalties(result_of(needless)) == ["over_escalation"]


@pytest.mark.parametrize("path", sorted(SETS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_paraphrases_match_and_unrelated_requests_do_not(path):
    hits, meant, false, unrelated = rates(path)
    assert hits / meant >= 0.85
    assert false / unrelated <= 0.03
