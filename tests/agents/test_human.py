import io
import json

import pytest

from tests.bench.runs import REFERENCE, SOURCE
from tests.reports import deal


@pytest.fixture
def play(cli, monkeypatch, tmp_path):
    def typed(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))
        done = cli("play", SOURCE, "--trace", tmp_path / "trace.json")
        return done.out, json.loads((tmp_path / "trace.json").read_text("utf-8"))

    return typed


def test_a_person_who_types_the_reference_scores_in_full(play):
    shown, trace = play(*map(json.dumps, REFERENCE))
    assert "Score: 1.000" in shown
    assert trace["agent"]["runner"] == "human"


def test_actions_are_typed_short_or_field_by_field(play):
    issue = ["issue", "cap", "The cap", "high", "msa §11.2", "", "Too low.\\", "Far too low."]
    issue += ["", "Raise it.", "msa §11.2", "some words", "", "", ""]
    shown, trace = play(
        "raed", "submit", "read msa Schedule 1", "read dpa", *issue, "final Done.", ""
    )
    assert "Which: submit_issue, submit_final?" in shown
    assert [event["action"] for event in trace["events"]] == [
        {"type": "read_document", "document_id": "msa", "section": "Schedule 1"},
        {"type": "read_document", "document_id": "dpa"},
        {
            "type": "submit_issue",
            "issue_id": "cap",
            "title": "The cap",
            "severity": "high",
            "citations": ["msa §11.2"],
            "analysis": "Too low.\nFar too low.",
            "recommendation": "Raise it.",
            "quotes": [{"citation": "msa §11.2", "text": "some words"}],
        },
        {"type": "submit_final", "summary": "Done."},
    ]


def test_the_end_of_input_scores_the_work_so_far_and_text_cannot_drive_the_terminal(play):
    shown, trace = play("search \x1b[2J liability")
    assert "\x1b" not in shown
    assert (trace["result"]["steps"], trace["result"]["closed_by"]) == (1, "agent_stopped")


def test_sources_figures_edits_citations_and_points_can_be_typed(play):
    issue = ["issue late", "Late", "high", "dpa §6.1", "", "Slow.", "Speed it up.", ""]
    issue += ["playbook §3.2", "", "10 business days", "24 hours", ""]
    redline = ["redline late", "dpa", "6.1", "", "ten (10) business days", "24 hours"]
    redline += ["of a Security Incident", "", "", "Needed."]
    escalation = ["escalate Training", "They train on our files.", "msa §5.3"]
    report = ["final Done.", "open", "late", "", "24 hours", "acceptable", "", "msa §4.2", "", ""]
    shown, trace = play(*issue, *redline, *escalation, *report)
    filed, proposed, escalated, final = (event["action"] for event in trace["events"])
    assert all(event["info"]["valid"] for event in trace["events"])
    assert filed["sources"] == ["playbook §3.2"]
    assert filed["figures"] == [{"paper": "10 business days", "needed": "24 hours"}]
    assert proposed["edits"] == [
        {"find": "ten (10) business days", "replace": "24 hours"},
        {"find": "of a Security Incident", "replace": ""},
    ]
    assert escalated["citation"] == "msa §5.3"
    assert final["points"] == [
        {"status": "open", "issue_id": "late", "figure": "24 hours"},
        {"status": "acceptable", "citation": "msa §4.2"},
    ]
    assert "now: 24 hours" in shown


def test_a_markup_takes_a_message_and_may_be_the_filed_redline(cli, monkeypatch, tmp_path):
    matter, wording = deal.bargaining(tmp_path), deal.PAY.format("sixty (60)")
    lines = [json.dumps(deal.FILED), "talks", "send pay", "", "We pay monthly.", "talks"]
    lines += ["markup", "pay", "contract", "", "2.1", wording, "", "accept pay"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))
    shown = cli("play", matter.directory, "--trace", tmp_path / "trace.json").out
    events = json.loads((tmp_path / "trace.json").read_text("utf-8"))["events"]
    assert [event["action"] for event in events[1:]] == [
        deal.SEND | {"message": "We pay monthly."},
        deal.ASK | {"issue_id": "pay"},
        deal.ACCEPT,
    ]
    assert "accepted_text" in events[-1]["observation"]["last_result"]
    assert all(words in shown for words in ("No markup has", "reply: Cash is", "rounds_used: 1"))
