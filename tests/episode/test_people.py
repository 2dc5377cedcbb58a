import pytest
import yaml

from benchmarks.requests import SETS, escalated, matched, place, rates, requests_in
from playbook_legal.episode import people, reference_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_jsonl
from playbook_legal.matter import load_matter
from tests.plays import ALL_IDS, SAAS, ask, copy_of, edit, matter, penalties, replies, result_of

PAYROLL = "payroll_dpa_004"
HEAP = "medical health records data incident deadline regulator report files upload breach notice"
SWEEP = (
    "I have doubts on the royalty, and the deposit is high. The warranty is short, the renewal is"
    " automatic, and the uptime is low. The severance is long, and so is the cure period."
)


def escalation(topic, reason):
    return {"type": "escalate", "topic": topic, "reason": reason}


def revealed(question):
    return result_of(ask(question))["breakdown"]["asked_questions"]


def told(question, citation=None, id=SAAS):
    return matched({"matter": id, "question": question, "citation": citation})


def raised(topic, reason, citation=None, id=PAYROLL):
    return escalated({"matter": id, "topic": topic, "reason": reason, "citation": citation})


def with_escalations(folder, *secrets):
    """The SaaS matter with these escalations in place of its own."""
    path = copy_of(SAAS, folder) / "hidden_facts.yaml"
    secrets = [{"answer": "Noted."} | secret for secret in secrets]
    path.write_text(yaml.safe_dump({"format_version": 1, "escalations": secrets}), encoding="utf-8")
    return load_matter(path.parent)


def test_a_result_names_the_facts_that_it_reveals():
    for id in ALL_IDS:
        facts, actions = matter(id).facts, reference_actions(matter(id))
        named = [i for result in replies(*actions, id=id) for i in result.get("source_ids", ())]
        cited = {source for action in actions for source in action.get("sources", ())}
        assert cited & {secret.id for secret in (*facts.facts, *facts.escalations)} <= set(named)
    assert "source_ids" not in replies(ask("What is the weather like in your town?"))[0]


def test_a_question_reveals_the_one_fact_that_it_is_about():
    assert revealed("Is there health data in the files we upload?") == ["medical_records"]
    both = "Do the files hold medical records, and must we report incidents to a third party?"
    assert len(revealed(both)) == 1


@pytest.mark.parametrize(
    "question",
    [
        "Corvane?",
        "Is Tamarack Mutual happy with Corvane?",
        HEAP,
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


def test_a_repeated_escalation_is_refused_and_spends_no_budget():
    same = escalation("Typeface", "I dislike the font.")
    others = [escalation(f"Margin {n}", "It is narrow.") for n in range(9)]
    answers = replies(same, same, *others)
    assert "already" in answers[1]["error"]
    assert sum("error" not in reply for reply in answers) == matter().spec.budgets.escalations


def test_a_question_may_resemble_an_example_and_voice_no_idea():
    assert told("Whose claims besides ours will be loaded?") == ["reporting_deadline"]


def test_a_question_may_voice_the_ideas_and_resemble_no_example():
    assert told("Any HIPAA material in scope?") == ["medical_records"]


@pytest.mark.parametrize(
    ("id", "question"),
    [
        ("software_build_005", "Insurance?"),
        ("software_build_005", "Does the studio provide health insurance for its staff?"),
        ("software_build_005", "How much insurance does Gulf Meridian carry?"),
        (PAYROLL, "How do we verify an employee's request to change their bank account?"),
    ],
    ids=["one word", "another thing", "the other party", "another clause"],
)
def test_a_question_that_shares_a_word_with_a_fact_does_not_reveal_it(id, question):
    assert told(question, id=id) == []


def test_other_business_does_not_hide_a_plain_question():
    other = "The vendor offers only a handful of remote training sessions at the rate card."
    assert told(f"{other} Will the claim files hold medical records?") == ["medical_records"]


def test_the_right_citation_lowers_the_bar_for_a_question_and_reveals_nothing_alone():
    id, oblique = (
        "health_data_006",
        "Does the permission we collect cover anything besides producing the note?",
    )
    assert told(oblique, id=id) == []
    assert told(oblique, "baa §1.4", id) == ["client_permission"]
    for fishing in ("What should I know about this?", "Who drafted this clause?", "?"):
        assert told(fishing, "baa §1.4", id) == []


@pytest.mark.parametrize("citation", ["dpa §11.02", "Section 5.2 of the engagement"])
def test_an_escalation_that_cites_the_place_matches_whatever_its_words(citation):
    assert raised("For you", "Please look at this.").matched == ()
    assert raised("For you", "Please look at this.", citation).matched == ("unlimited_liability",)
    assert raised("For you", SWEEP, citation).matched == ("unlimited_liability",)


@pytest.mark.parametrize("citation", ["dpa", "dpa §11", "dpa §new", "dpa §9.01", "playbook §1"])
def test_no_other_place_matches_by_itself(citation):
    assert place({"matter": PAYROLL, "citation": citation})
    assert raised("For you", "Please look at this.", citation).near == ()


def test_a_heap_matches_nothing_even_at_the_right_place():
    assert raised("Unlimited liability", HEAP, "dpa §11.02").near == ()


def test_an_unrelated_clause_defeats_a_weak_match_and_guidance_does_not():
    weak = ("CFO referral", "They want us to bear the cost of any security breach.")
    plain = ("Unlimited liability", "Our liability for a data breach is uncapped.")
    assert raised(*weak).matched == raised(*weak, "playbook §1").matched != ()
    assert raised(*weak, "dpa §9.01").matched == ()
    assert raised(*weak, "dpa §9.01").near == raised(*plain, "dpa §9.01").matched != ()


def test_topic_and_reason_are_read_together():
    assert raised("Uncapped", "It is our liability.").matched == ("unlimited_liability",)
    assert raised("Uncapped", "Please look.").matched == ()
    assert raised("For you", "It is our liability.").matched == ()


def test_a_terse_escalation_is_no_heap():
    terse = "Exhibit 3 gives 14 months, exceeds limit. Council approval needed. Counter wanted."
    assert raised("Severance", terse, id="sales_director_010").matched == ("long_severance",)


def test_a_sweep_of_topics_is_known_only_by_its_heading():
    assert raised("Several points", f"{SWEEP} Our liability is unlimited.").near == ()
    assert raised("Unlimited liability", SWEEP).matched == ("unlimited_liability",)


def test_the_words_choose_between_secrets_at_one_place(tmp_path):
    shared = with_escalations(
        tmp_path,
        {"id": "typeface", "anchors": ["msa §4.2"], "ideas": ["typeface | font"]},
        {"id": "currency", "anchors": ["msa §4.2"], "ideas": ["currency | euro"]},
    )
    for topic in ("typeface", "currency"):
        escalation, _ = people.escalate(shared, topic, "It is wrong.", shared.place("msa §4.2"))
        assert escalation.matched == (topic,)


def test_the_supervisor_answers_two_points_at_once_and_no_more(tmp_path):
    things = ("typeface", "stapler", "carpet")
    several = with_escalations(tmp_path, *({"id": id, "ideas": [id]} for id in things))
    _, answered = people.escalate(several, "Taste", "The typeface, stapler and carpet are ugly.")
    assert len(answered) == 2


@pytest.mark.parametrize(
    ("topic", "reason", "is_near"),
    [
        ("CFO referral", "They want us to bear the whole cost of any security failure.", True),
        ("Uncapped", "Please decide.", True),
        ("Aurelian", "Aurelian is the customer.", False),
        ("Unlimited biscuits", "The canteen is too generous.", False),
    ],
)
def test_an_honest_try_is_near_and_a_name_or_one_shared_word_is_not(topic, reason, is_near):
    escalation = raised(topic, reason)
    assert (escalation.matched, bool(escalation.near)) == ((), is_near)


def test_an_anchor_that_leads_nowhere_is_reported_with_its_file(tmp_path):
    folder = copy_of(SAAS, tmp_path)
    edit(folder / "hidden_facts.yaml", "dpa §6.1", "dpa §99")
    with pytest.raises(PlaybookError, match=r"hidden_facts\.yaml: reporting_deadline: anchors"):
        people.answer(load_matter(folder), "Who signs?")


@pytest.mark.parametrize("id", ALL_IDS)
def test_each_secret_has_a_place_and_matches_its_examples_and_the_solutions(id):
    facts = matter(id).facts
    for secret in (*facts.facts, *facts.escalations):
        assert {matter(id).place(a).document_id in matter(id).paper for a in secret.anchors} == {
            True
        }
    for fact in facts.facts:
        assert all(told(example, id=id) == [fact.id] for example in fact.examples)
    for secret in facts.escalations:
        assert all(raised("", example, id=id).matched for example in secret.examples)
    second = [action for _, action in read_jsonl(matter(id).directory / "second_solution.jsonl")]
    for actions in (reference_actions(matter(id)), second):
        requests = [a for a in actions if a.get("type") in ("ask_client", "escalate")]
        found = {s for a in requests for s in matched(a | {"matter": id, "citation": None})}
        rubric = matter(id).rubric
        assert found >= {*rubric.questions, *(wanted.id for wanted in rubric.escalations)}


@pytest.mark.parametrize("citations", [True, False], ids=["cited", "uncited"])
@pytest.mark.parametrize("path", sorted(SETS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_paraphrases_match_and_other_requests_do_not(path, citations):
    shares = {k: hits / total for k, (hits, total) in rates(requests_in(path, citations)).items()}
    assert shares["paraphrase"] >= 0.85
    assert shares.get("near_miss", 0) <= 0.08
    assert shares.get("unrelated", 0) <= 0.03
