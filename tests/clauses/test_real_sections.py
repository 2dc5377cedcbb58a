"""The benchmark of real sections finds each by its digest, and keeps the held-out set unseen."""

import hashlib
import json

import pytest

from benchmarks.sections import HELD_OUT, SECTIONS, score

CLAUSE = "Customer shall pay each invoice within 30 days."


def labelled(folder, name, shift=0, words=CLAUSE):
    (folder / "paper.txt").write_text(f"Supply terms\n\n{CLAUSE}\n", encoding="utf-8")
    start = len("Supply terms\n\n") + shift
    label = {"id": "a", "file": "paper.txt", "start": start, "end": start + len(words)}
    label |= {"sha256": hashlib.sha256(words.encode()).hexdigest()[:12]}
    label |= {"topic": "payment", "parties": {}, "terms": {"due": "45 days"}}
    (folder / name).write_text(json.dumps(label), encoding="utf-8")
    return folder / name


@pytest.mark.parametrize("shift", [0, -3, 40])
def test_a_section_is_found_where_it_has_moved(tmp_path, shift):
    assert score(labelled(tmp_path, "a.jsonl", shift), tmp_path, False) == ({"wrong": 1}, [])


def test_a_section_whose_words_have_changed_is_named_and_not_scored(tmp_path):
    assert score(labelled(tmp_path, "a.jsonl", words="Net 45."), tmp_path, False) == ({}, ["a"])


@pytest.mark.parametrize(("name", "shown"), [("a.jsonl", True), (HELD_OUT, False)])
def test_only_the_misses_of_a_working_set_are_shown(tmp_path, capsys, name, shown):
    score(labelled(tmp_path, name), tmp_path, True)
    assert (CLAUSE in capsys.readouterr().out) == shown


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("working.jsonl", {"right": 271, "incomplete": 8, "wrong": 1}),
        ("working-2.jsonl", {"right": 191, "incomplete": 9}),
        ("working-3.jsonl", {"right": 187, "incomplete": 12, "wrong": 1}),
    ],
)
def test_a_working_set_scores_as_documented(shared, name, expected):
    assert score(SECTIONS / name, shared / "data", False) == (expected, [])
