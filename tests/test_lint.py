import json

import pytest

from playbook_legal.lint import CANARY, lint_matter
from tests.plays import MATTERS, SAAS, copy_of, edit


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("matter.yaml", "practice_area:", "practise_area:", "Did you mean 'practice_area'"),
        ("matter.yaml", "documents/msa.md", "../msa.md", "leaves the folder"),
        ("matter.yaml", "format_version: 1", "format_version: 9", "not a version"),
        ("matter.yaml", "steps: 60", "steps: 26", "a quarter to spare"),
        ("rubric.yaml", "[dpa §6.1]", "[dpa §66.1]", "no section '66.1'"),
        ("rubric.yaml", "topic: uptime", "topic: up_time", "Did you mean 'uptime'"),
        ("rubric.yaml", "preferred: 24 hours", "preferred: soon", "'soon' is no value"),
        ("rubric.yaml", "fallback: 36 hours", "fallback: 2 hours", "the order is wrong"),
        ("rubric.yaml", "paper: {due: 15 days}", "paper: {due: 5 days}", "a decoy must meet"),
        ("rubric.yaml", "medical_records]", "medical_record]", "not in hidden_facts.yaml"),
        ("hidden_facts.yaml", CANARY, "", "hidden_facts.yaml: lacks the canary"),
        ("documents/dpa.md", f"<!-- {CANARY} -->", CANARY, "would see the canary"),
        ("reference.jsonl", "twenty-four (24) hours", "36 hours", "Meets the fallback"),
    ],
)
def test_a_fault_is_named(tmp_path, file, old, new, message):
    folder = copy_of(SAAS, tmp_path)
    edit(folder / file, old, new)
    assert message in "\n".join(lint_matter(folder).errors)


def test_a_link_cannot_leave_the_folder(tmp_path):
    folder = copy_of(SAAS, tmp_path)
    (folder / "documents/msa.md").unlink()
    (folder / "documents/msa.md").symlink_to(MATTERS / SAAS / "documents/msa.md")
    assert "leaves the folder" in lint_matter(folder).errors[0]


def test_files_saved_on_windows_are_the_same_matter(tmp_path, cli):
    folder = copy_of(SAAS, tmp_path)
    for path in (path for path in folder.rglob("*") if path.is_file()):
        encoding = "cp1252" if path.suffix == ".md" else "utf-8-sig"
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    trace = tmp_path / "t.json"
    assert cli("eval", folder, folder / "reference.jsonl", "--trace", trace).code == 0
    assert cli("eval", MATTERS / SAAS, trace, "--trace", trace).code == 0


def test_the_command_reports_each_matter(tmp_path, cli):
    assert "holds no matters" in cli("lint", "--all", tmp_path).err
    outcome = cli("lint", MATTERS / SAAS, tmp_path)
    verdicts = [line.split()[0] for line in outcome.out.splitlines() if line.startswith("[")]
    assert (outcome.code, verdicts) == (1, ["[OK]", "[FAIL]"])


def test_eval_fails_on_a_changed_score_or_a_changed_matter(tmp_path, cli):
    folder, trace = copy_of(SAAS, tmp_path), tmp_path / "t.json"
    cli("eval", folder, folder / "reference.jsonl", "--trace", trace)
    forged = json.loads(trace.read_bytes())
    forged["result"]["normalized_score"] = 0.5
    (tmp_path / "forged.json").write_text(json.dumps(forged))
    outcome = cli("eval", folder, tmp_path / "forged.json", "--trace", tmp_path / "out.json")
    assert outcome.code == 1
    assert "normalized_score is recorded as 0.5, and is now 1.0" in outcome.err
    edit(folder / "documents/msa.md", "Corvane", "Corvine")
    assert "fingerprint differs" in cli("eval", folder, trace, "--trace", trace).err
