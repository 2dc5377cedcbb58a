import shutil

import pytest

from tests.bench.runs import REFERENCE, by_matter, card_in, edit, replace
from tests.chat.server import acts


@pytest.fixture
def run(bench, server, out):
    server.script = by_matter(m01=lambda _: acts(*REFERENCE))
    assert bench("--save-traces", "--price-in", 1, "--price-out", 2).code == 0
    return out


def test_a_dev_run_verifies_wherever_it_has_moved(cli, out, tmp_path, monkeypatch):
    cli("bench", "--only", "ai_saas_001", "--save-traces", "--out", out)
    moved = shutil.move(out, tmp_path / "far" / "away")
    shutil.rmtree(moved / ".journal")
    monkeypatch.chdir(moved)
    assert cli("verify", ".").out.startswith("[OK]")
    assert "no journal" in cli("bench", "--out", ".").err
    assert not (moved / ".journal").exists()


def test_private_matters_that_have_moved_can_be_named(cli, run, matters, tmp_path):
    assert cli("verify", run).code == 0
    moved = matters.rename(tmp_path / "elsewhere")
    assert "cannot find the matter m01; give --matters" in cli("verify", run).err
    assert cli("verify", run, "--matters", moved).code == 0


def test_any_changed_figure_of_the_scorecard_fails(cli, run):
    path = run / "scorecard.json"
    honest = path.read_bytes()
    changes = {
        "aggregate/normalized_score": 0.9,
        "aggregate/totals/cost": 0,
        "episodes/1/normalized_score": 1,
        "episodes/1/prompt_tokens": 1,
        "uncertainty/normalized_score/lower": 0.4,
        "pass_hat_k": {"1": 1},
        "label": "better",
        "settings/temperature": 0,
        "settings/preregistered": "steps",
        "expected_episodes": 3,
    }
    for place, value in changes.items():
        edit(path, place, value)
        assert cli("verify", run).out.startswith("[FAIL]"), place
        path.write_bytes(honest)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("result/normalized_score", 1),
        ("events/0/action/section", "5"),
        ("agent/replies/0/usage/prompt_tokens", 1),
        ("agent/model", "other"),
    ],
)
def test_a_changed_trace_fails(cli, run, place, value):
    edit(run / "traces" / "m02-seed0.trace.json", place, value)
    assert cli("verify", run).code == 1


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("episodes/1/seed", 7, "not a matter and seed of this run"),
        ("episodes/1/matter_id", "m01", "a repeat"),
        ("episodes/1/matter_id", "../m01", "episodes[1].matter_id"),
        ("episodes/1/issue_recall", "high", "issue_recall: should be a number"),
        ("aggregate", {}, "is required"),
        ("format_version", 4, "not a version that this release reads"),
    ],
)
def test_a_malformed_scorecard_is_refused(cli, run, place, value, words):
    edit(run / "scorecard.json", place, value)
    assert words in cli("verify", run).err


def test_changed_markdown_fails(cli, run):
    replace(run / "scorecard.md", "Score: 0.500", "Score: 0.900")
    assert "scorecard.md: line 3 should be" in cli("verify", run).out


def test_a_trace_too_many_or_too_few_fails(cli, run):
    trace = run / "traces" / "m02-seed0.trace.json"
    shutil.copy(trace, trace.with_name("m03-seed0.trace.json"))
    assert "no row for this trace" in cli("verify", run).out
    trace.unlink()
    assert "m02-seed0.trace.json: cannot be read" in cli("verify", run).err


def test_a_run_without_traces_cannot_be_verified(cli, bench, out):
    bench()
    assert "without --save-traces" in cli("verify", out).err


def test_old_traces_are_rescored_without_a_model(cli, run, server, matters, tmp_path):
    edit(run / "scorecard.json", "versions/scoring", 0)
    edit(run / "traces" / "m01-seed0.trace.json", "scoring_version", 0)
    edit(run / "traces" / "m01-seed0.trace.json", "result/normalized_score", 0.3)
    replace(matters / "m02" / "rubric.yaml", "format_version:", "# Edited.\nformat_version:")
    asked = len(server.requests)
    assert cli("verify", run).code == 1
    assert cli("verify", run, "--rescore").code == 0
    card = card_in(tmp_path / "out-rescored")
    assert [row["normalized_score"] for row in card["episodes"]] == [1, 0]
    assert "Edited since they were played: m02." in card["notes"]
    assert (len(server.requests), card_in(run)["versions"]["scoring"]) == (asked, 0)
    assert cli("verify", tmp_path / "out-rescored").code == 0
