"""A run records a user's topic files, so that scores under two versions of one never mix."""

import shutil
import threading
from pathlib import Path

import pytest

from playbook_legal.clauses import forget_parses, registry
from playbook_legal.files import read_json
from tests.bench.runs import SOURCE, replace

TOPIC = """from dataclasses import replace
from playbook_legal.clauses import topics
TOPIC = replace(topics()["data_training"], name="model_use")
"""
BLIND = TOPIC.replace('name="model_use"', 'name="model_use", rules=()')
BENCH = ("bench", "--matters", "matter", "--runner", "replay", "--save-traces")


@pytest.fixture
def use_topic(monkeypatch):
    """Start as a new process would, with this text as its one topic file."""

    def use(source, name="topic.py"):
        Path(name).write_bytes(source.encode())
        monkeypatch.setenv(registry.TOPIC_FILES, name)
        monkeypatch.setattr(registry, "_KNOWN", {})
        monkeypatch.setattr(registry, "_SOURCES", [])
        monkeypatch.setattr(registry, "_loaded", threading.Event())
        forget_parses()

    yield use
    forget_parses()


@pytest.fixture
def played(cli, use_topic):
    rubric = Path(shutil.copytree(SOURCE, "matter"), "rubric.yaml")
    replace(rubric, "topic: data_training", "topic: model_use")
    use_topic(TOPIC)
    assert cli(*BENCH, "--out", "run").code == 0
    return read_json(Path("run/scorecard.json"))


def test_the_same_file_elsewhere_resumes_and_verifies(cli, use_topic, played):
    use_topic(TOPIC.replace("\n", "\r\n"), "moved.py")
    assert cli(*BENCH, "--out", "run").code == 0
    assert cli("verify", "run").code == 0


def test_a_run_is_neither_resumed_nor_verified_after_an_edit(cli, use_topic, played):
    use_topic(BLIND)
    resumed, verified = cli(*BENCH, "--out", "run"), cli("verify", "run")
    assert resumed.code == 1 and "topic_files" in resumed.err and "--overwrite" in resumed.err
    assert verified.code == 1 and "other topic files" in verified.out + verified.err
    assert read_json(Path("run/scorecard.json")) == played


@pytest.mark.parametrize(
    "command", [("verify", "run", "--rescore"), (*BENCH, "--resume-from", "run")]
)
def test_its_traces_are_graded_afresh_with_the_edited_file(cli, use_topic, played, command):
    use_topic(BLIND)
    cli(*command, "--out", "again")
    card = read_json(Path("again/scorecard.json"))
    assert card["episodes"][0]["normalized_score"] < played["episodes"][0]["normalized_score"]
    assert any("topic files have changed" in note for note in card["notes"])
    assert cli("verify", "again").code == 0
    assert "different topic files" in cli("compare", "run", "again").err


def test_a_triage_run_is_not_resumed_after_an_edit(cli, use_topic):
    Path("room").mkdir()
    Path("room/a.md").write_text("1. Payment. Customer shall pay each invoice within 30 days.\n")
    command = ("triage", "run", "room", "--workers", "1", "--out", "run")
    use_topic(TOPIC)
    assert cli(*command).code == 0
    use_topic(BLIND)
    refused = cli(*command)
    assert refused.code == 1 and "topic_files" in refused.err
