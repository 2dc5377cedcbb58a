"""REF-2041, its twins, and the episode."""

import hashlib
import json
import shutil
from collections import Counter

import pytest
from gymnasium.utils.env_checker import check_env

from playbook_legal.authoring.table_generator import generate_table_matter, write_table_split
from playbook_legal.episode import open_episode, play_actions, reference_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from playbook_legal.schema import dump_yaml
from playbook_legal.tables import Grader, check_table_matter, parse_answer


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_secret_fixes_every_byte_and_is_stretched(tmp_path, monkeypatch):
    rounds, stretch = [], hashlib.pbkdf2_hmac
    monkeypatch.setattr(hashlib, "pbkdf2_hmac", lambda *a: rounds.append(a[3]) or stretch(*a))
    write_table_split("pinned", 2, tmp_path / "split")
    assert rounds == [100_000]
    files = contents(generate_table_matter("pinned", tmp_path / "one"))
    assert [contents(twin) == files for twin in (tmp_path / "split").iterdir()].count(True) == 1
    whole = b"".join(files[path] for path in sorted(files))
    assert hashlib.sha256(whole).hexdigest()[:16] == "0961b0299042a807"
    with pytest.raises(PlaybookError, match="already exists"):
        generate_table_matter("another", tmp_path)


def test_the_traps_are_planted(matter, sheet):
    readable = [d for d in matter.documents.values() if d.id not in matter.unreadable]
    assert len(matter.documents) == 48
    assert min(len(document.text.split()) for document in readable) >= 1500
    assert len({entry.path.rpartition(".")[2] for entry in matter.spec.documents}) == 5
    assert set(matter.unreadable.values()) == {"image_only", "corrupt"}
    assert sum(bool(document.warnings) for document in readable) == 1
    assert all(len(sheet.cells(at, status="absent")) >= 6 for at in (1, 2, 3))
    assert len(sheet.cells(1, conflict=bool)) >= 9
    assert sheet.cells(2, value="Board consent", quote=lambda quote: "provided" in (quote or ""))
    assert sheet.cells(3, quote=lambda quote: "cure" in (quote or ""))
    pairs = Counter(tuple(row.parties.values()) for row in sheet.grader.key.expected.rows)
    assert max(pairs.values()) == 2
    negative = [c.id for c in sheet.grader.key.expected.criteria if c.is_negative]
    assert negative == [f"C-{n:03}" for n in range(6, 11)]
    assert lint_matter(matter.directory).errors == []


def test_a_twin_is_sound_and_the_public_answers_fail_it(matter, sheet, tmp_path, cli):
    twin = load_matter(generate_table_matter("held out", tmp_path / "twin"))
    assert check_table_matter(twin) == []
    assert twin.id != matter.id
    assert all(b"held out" not in data for data in contents(twin.directory).values())
    grade = twin.derived(Grader).grade(parse_answer(sheet.markdown()))
    assert grade.cell_accuracy < 0.1
    cli("table", "build", twin.directory, "--out", tmp_path / "t.md")
    assert json.loads(cli("table", "grade", twin.directory, tmp_path / "t.md", "--json").out)[
        "all_pass"
    ]


def test_a_key_that_is_untrue_to_its_documents_is_caught(matter, tmp_path):
    folder = shutil.copytree(matter.directory, tmp_path / "m")
    key = (folder / "answer_key.yaml").read_text("utf-8")
    for old, new in (
        ("section: 8.1(b)", "section: 8.1(a)"),
        ("section: '9.3'", "section: '19.3'"),
        ("status: absent", "status: unreadable"),
        ("        conflict: adds an exception\n", ""),
        ("cease to control", "continue to control"),
    ):
        assert old in key
        key = key.replace(old, new, 1)
    (folder / "answer_key.yaml").write_text(key, "utf-8")
    faults = "\n".join(check_table_matter(load_matter(folder)))
    for words in (
        "not in section 8.1(a)",
        "no section 19.3",
        "whole file can be read",
        "has no `conflict`",
        "quote is not in the document",
        "reference.md: fails C-005",
    ):
        assert words in faults


@pytest.mark.parametrize(
    ("column", "value", "right", "wrong"),
    [
        ({"type": "money"}, "USD 1500000", "$1.5 million", "$15 million"),
        ({"type": "date"}, "2025-03-04", "4 March 2025", "April 3, 2025"),
        ({"type": "yes/no"}, "Yes", "yes, at closing", "No"),
        ({"type": "choice", "choices": ["Cash", "Non-cash"]}, "Cash", "in cash", "Non-cash"),
        ({}, "Virginia", "the laws of Virginia", "West Virginia"),
    ],
)
def test_a_matter_of_ones_own_with_other_columns(matter, tmp_path, column, value, right, wrong):
    quote = "Buyer pays $1,500,000 in cash on March 4, 2025, and Virginia law governs."
    (tmp_path / "a.md").write_text(f"## 1. Price\n\n{quote}\n\n## 2. End\n\nThat is all.")
    spec = matter.spec.model_dump() | {"documents": [{"id": "deal", "path": "a.md"}]}
    criteria = [{"id": "T", "match_criteria": "Values trace.", "check": "traceability"}]
    row = {"document": "deal", "cells": {"Term": {"value": value, "section": "1", "quote": quote}}}
    key = {
        "columns": [{"label": "Term", "question": "What?", **column}],
        "expected": {"criteria": criteria, "rows": [row]},
    }
    (tmp_path / "matter.yaml").write_text(dump_yaml(spec), "utf-8")
    (tmp_path / "answer_key.yaml").write_text(dump_yaml(key), "utf-8")
    grader = Grader(load_matter(tmp_path))
    for words, passes in ((right, True), (wrong, False)):
        table = f"| Document | Term |\n|---|---|\n| deal | {words} (deal §1) |"
        assert grader.grade(parse_answer(table)).all_pass is passes


def test_the_briefing_gives_the_conventions_and_none_of_the_key(matter, sheet):
    env = open_episode(matter)
    check_env(env, skip_render_check=True)
    first, _ = env.reset(seed=0)
    briefing = json.dumps(first, ensure_ascii=False)
    for words in ("N/A", "[EXTRACTION ERROR]", "[CONFLICT:", "§4.2", "C-010", *sheet.header[1:]):
        assert words in briefing
    assert sheet.grader.key.standard in briefing
    assert sheet.first(1, conflict=bool)[1].cell.conflict not in briefing
    assert list(first["action_schemas"]) == ["read_document", "search_matter", "submit_final"]
    assert len(briefing) < 20_000


def test_an_agent_learns_what_cannot_be_read(matter):
    env = open_episode(matter)
    env.reset()

    def read(id):
        return env.step({"type": "read_document", "document_id": id})[0]["last_result"]

    assert "could not be extracted" in read(next(iter(matter.unreadable)))["error"]
    assert read(next(d.id for d in matter.documents.values() if d.warnings))["warnings"]


def test_the_bench_plays_it(cli, matter, tmp_path):
    outcome = cli("bench", "--matters", matter.directory.parent, "--out", tmp_path)
    assert outcome.code == 0
    summary = json.loads(outcome.out[: outcome.out.rindex("}") + 1])
    assert summary["all_pass_rate"] == summary["cell_accuracy"] == summary["criteria"]["C-010"] == 1
    assert json.loads((tmp_path / "scorecard.json").read_text("utf-8"))["split"] == "dev"


def test_scores(matter, sheet):
    def played(table):
        return play_actions(matter, [{"type": "submit_final", "summary": table}]).episode_result()

    perfect = play_actions(matter, reference_actions(matter)).episode_result()
    assert perfect["normalized_score"] == 1
    assert perfect["table"]["all_pass"] is True
    sheet.first(3, status="absent")[0][3] = ""
    flawed = played(sheet.markdown())
    assert flawed["table"]["criteria"]["C-004"] == "FAIL"
    assert flawed["normalized_score"] == pytest.approx(0.45 * 143 / 144, abs=1e-4)
    sheet.rows = [[row[0], "N/A", "N/A", "N/A"] for row in sheet.rows]
    assert played(sheet.markdown())["normalized_score"] < 0.06
    assert played("I could not finish.")["normalized_score"] == 0
