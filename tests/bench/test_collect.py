"""Episodes that were played elsewhere become a run."""

import json

import pytest

from playbook_legal.agents.record import AgentRecord, save_trace
from playbook_legal.episode import play_actions
from playbook_legal.matter import load_matter
from tests.bench.runs import READ, REFERENCE, SHORT, SOURCE, card_in, edit


@pytest.fixture
def played(tmp_path):
    def save(name, actions=SHORT, seed=0, runner="mcp", max_steps=None, matter=SOURCE):
        path = tmp_path / "played" / f"{name}.json"
        env = play_actions(load_matter(matter), actions, seed, max_steps)
        save_trace(path, env, AgentRecord(runner=runner))
        return path

    return save


def test_traces_are_graded_again_named_verified_and_ranked(cli, played, out):
    played("whole", REFERENCE)
    killed = played("killed", [READ], seed=1)
    edit(killed, "result/normalized_score", 0.9)
    outcome = cli("collect", killed.parent, "--out", out, "--name", "Mine", "--note", "First try.")
    assert outcome.code == 0, outcome
    rows = [(row["normalized_score"], row["closed_by"]) for row in card_in(out)["episodes"]]
    assert rows == [(1, None), (0, "agent_stopped")]
    assert cli("verify", out).code == 0
    board = cli("leaderboard", out).out
    assert "[Mine]" in board and "First try." in board


def test_actions_are_named_after_their_matter(cli, matters, out, tmp_path):
    file = tmp_path / "m02.first-try.jsonl"
    file.write_text("\n".join(map(json.dumps, SHORT)))
    assert "give --matters" in cli("collect", file, "--out", out).err
    assert cli("collect", file, "--out", out, "--matters", matters).code == 0
    assert (list(card_in(out)["matters"]), card_in(out)["split"]) == (["m02"], "custom")
    assert cli("verify", out).code == 0


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({}, "is also of ai_saas_001 with seed 0"),
        ({"seed": 1, "runner": "human"}, "A run is one agent's"),
        ({"seed": 1, "max_steps": 5}, "A run has one step limit"),
    ],
)
def test_what_is_not_one_run_is_refused(cli, played, out, other, cause):
    outcome = cli("collect", played("a"), played("b", **other), "--out", out)
    assert outcome.code == 1 and cause in outcome.err
    assert not out.exists() and not list(out.parent.glob(".draft*"))


def test_a_run_is_replaced_only_when_asked(cli, played, out):
    assert cli("collect", played("a", max_steps=2), "--out", out).code == 0
    assert card_in(out)["settings"]["max_steps"] == 2
    assert "--overwrite" in cli("collect", other := played("b", seed=4), "--out", out).err
    assert cli("collect", other, "--out", out, "--overwrite").code == 0
    assert cli("verify", out).code == 0


@pytest.mark.parametrize("key", ["seed", "max_steps", "result/normalized_score"])
def test_a_number_saved_as_text_is_refused_by_its_place(cli, played, out, key):
    edit(trace := played("quoted"), key, "1")
    refused = cli("collect", trace, "--out", out)
    assert refused.code == 1 and f"{key.replace('/', '.')}: should be" in refused.err
