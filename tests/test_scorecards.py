"""Each published row follows from its traces, and the leaderboard from the rows."""

import shutil
from pathlib import Path

import pytest

PUBLISHED = Path(__file__).resolve().parent.parent / "scorecards"


@pytest.mark.parametrize("run", ["replay", "rules", "blind-boilerplate", "smollm2-1.7b-instruct"])
def test_a_published_run_verifies(run, cli):
    outcome = cli("verify", PUBLISHED / run)
    assert outcome.code == 0, outcome.out + outcome.err


@pytest.mark.parametrize(
    ("run", "difficulty", "count"),
    [
        ("smollm2-1.7b-starter", "starter", 10),
        ("strong-model-hard", "hard", 6),
        ("strong-model-conflicts", "conflicts", 3),
        ("strong-model-file-room", "file-room", 6),
    ],
)
def test_a_published_run_of_generated_matters_verifies(run, difficulty, count, tmp_path, cli):
    dials = ("--secret", "published", "--difficulty", difficulty, "--count", count)
    assert cli("generate", *dials, "--out", tmp_path / "matters").code == 0
    outcome = cli("verify", PUBLISHED / run, "--matters", tmp_path / "matters")
    assert outcome.code == 0, outcome.out + outcome.err


def test_the_leaderboard_is_current(tmp_path, cli):
    folder = shutil.copytree(PUBLISHED, tmp_path / "scorecards")
    assert cli("leaderboard", folder, "--out", folder / "README.md").code == 0
    assert (folder / "README.md").read_bytes() == (PUBLISHED / "README.md").read_bytes()
