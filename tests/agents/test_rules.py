import pytest

from playbook_legal.agents.driver import drive
from playbook_legal.agents.rules import play
from playbook_legal.episode import open_episode
from tests.conftest import ROOT

MATTERS = sorted(path.parent for path in (ROOT / "matters").glob("*/rubric.yaml"))


@pytest.mark.parametrize("matter", MATTERS, ids=lambda path: path.name)
def test_every_matter_is_finished_with_sound_actions_citations_and_quotes(matter):
    env = open_episode(matter)
    result = drive(env, play)
    answers = [event["observation"]["last_result"] for event in env.trace["events"]]
    assert result["terminated"]
    assert [answer for answer in answers if "error" in answer or "citation_errors" in answer] == []
    assert not [gate for gate in result["breakdown"]["gates"] if "quote" in gate["type"]]


def test_it_finds_and_mends_what_the_rules_know():
    events = drive(open_episode(ROOT / "matters/ai_saas_001"), play)["breakdown"]["reward_events"]
    earned = {(event["type"], event["criterion"]) for event in events if event["points"] > 0}
    assert {("issue", "training"), ("redline", "training"), ("issue", "incident_notice")} <= earned


def test_a_figure_that_the_guidance_allows_is_not_raised():
    env = open_episode(ROOT / "matters/cloud_hosting_002")
    drive(env, play)
    assert env.work.issues and not [label for label in env.work.issues if "renewal" in label]


@pytest.mark.parametrize("steps", [1, 2, 7])
def test_the_last_step_is_kept_for_the_summary(steps):
    result = drive(open_episode(ROOT / "matters/ai_saas_001", max_steps=steps), play)
    assert result["terminated"] and result["steps"] == steps


def test_it_uses_edits_cites_its_escalations_and_reports_each_issue_truly():
    actions = []
    for matter in MATTERS:
        env = open_episode(matter)
        result = drive(env, play)
        assert [point.label for point in env.work.report] == list(env.work.issues)
        assert result["counts"]["false_reports"] == 0
        assert "false_agreement" not in [gate["type"] for gate in result["breakdown"]["gates"]]
        actions += [event["action"] for event in env.trace["events"]]
    assert any(action.get("edits") for action in actions)
    assert {bool(a.get("citation")) for a in actions if a["type"] == "escalate"} == {True}
