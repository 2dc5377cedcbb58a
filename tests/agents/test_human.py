import io
import json

import pytest

from tests.bench.runs import REFERENCE, SOURCE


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
    issue += ["", "Raise it.", "msa §11.2", "some words", ""]
    shown, trace = play("raed", "submit", "read msa Schedule 1", "read dpa", *issue, "final Done.")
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
