import os
import subprocess
import sys

import pytest

from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter

SECRET = "correct-horse-battery"


def contents(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_a_secret_gives_the_same_bytes_in_another_process_and_is_not_stored(cli, tmp_path):
    outcome = cli("generate", "--count", 3, "--secret", SECRET, "--out", tmp_path / "a")
    command = [sys.executable, "-m", "playbook_legal", "generate", "--count", "3", "--out", "b"]
    environment = os.environ | {"PLAYBOOK_SECRET": SECRET, "PYTHONHASHSEED": "1"}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    written = contents(tmp_path / "a")
    assert (outcome.code, len(list((tmp_path / "a").iterdir()))) == (0, 3)
    assert written == contents(tmp_path / "b")
    assert SECRET not in f"{written}{outcome.out}"


def test_a_larger_split_extends_a_smaller_and_another_secret_shares_nothing(cli, tmp_path):
    for name, count, secret in (("small", 1, SECRET), ("large", 2, SECRET), ("other", 2, "é")):
        cli("generate", "--count", count, "--secret", secret, "--out", tmp_path / name)
    small, large, other = (contents(tmp_path / name) for name in ("small", "large", "other"))
    assert small.items() < large.items()
    assert other and not other.keys() & large.keys()


def test_several_difficulties_take_turns(cli, tmp_path):
    levels = ["--difficulty", "Starter, EASY", "--difficulty", "hard"]
    assert cli("generate", "--count", 4, "--secret", SECRET, "--out", tmp_path, *levels).code == 0
    tags = [load_matter(folder).spec.tags for folder in sorted(tmp_path.iterdir())]
    assert [each.difficulty for each in tags] == ["starter", "easy", "hard", "starter"]
    assert [each.length for each in tags] == ["short", "medium", "medium", "short"]


def test_a_table_matter_lands_in_a_folder_of_its_own_name(cli, tmp_path):
    assert cli("generate", "--table", "--secret", SECRET, "--out", tmp_path).code == 0
    (folder,) = tmp_path.iterdir()
    report = lint_matter(folder)
    assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "pass --secret, or set PLAYBOOK_SECRET"),
        (["--secret", " "], "the secret is empty"),
        (["--secret", "s", "--count", "0"], "--count"),
        (["--secret", "s", "--difficulty", "cruel"], "none of: starter, easy, medium, hard"),
        (["--secret", "s", "--difficulty", "easy,"], "the difficulty '' is none of"),
        (["--secret", "s", "--difficulty", "starter", "--length", "long"], "apply only to: easy"),
        (["--secret", "s", "--length", "epic"], "none of: short, medium, long"),
        (["--secret", "s", "--library", "nowhere"], "nowhere: a library is a folder"),
        (["--secret", "s", "--table", "--length", "long"], "do not apply with --table"),
    ],
)
def test_bad_options_write_nothing(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.delenv("PLAYBOOK_SECRET", raising=False)
    outcome = cli("generate", "--out", tmp_path / "split", *arguments)
    assert outcome.code and message in outcome.err
    assert list(tmp_path.iterdir()) == []


def test_an_occupied_folder_is_left_alone(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    outcome = cli("generate", "--secret", "s", "--out", tmp_path)
    assert outcome.code and "already exists" in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]
