import pytest

from playbook_legal.documents import read_document
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from tests.plays import MATTERS, SAAS


def test_the_example_passes_lint(tmp_path, cli):
    assert cli("new", tmp_path / "first").code == 0
    report = lint_matter(tmp_path / "first")
    assert (report.errors, report.warnings) == ([], [])


def test_the_draft_rubric_holds_the_terms_of_the_contract(tmp_path, cli):
    cli("new", tmp_path / "own", "--from", MATTERS / SAAS / "documents/msa.md")
    assert lint_matter(tmp_path / "own").errors == []
    points = {point.id: point for point in load_matter(tmp_path / "own").rubric.decoys}
    assert points["payment"].anchors == ["contract §4.2"]
    assert points["payment"].paper == {"due": "15 days"}
    assert points["renewal"].paper["notice"] == "120 days"
    guidance = load_matter(tmp_path / "own").documents["playbook"].text
    assert "accepts that the contract renews automatically and each renewal lasts 24 m" in guidance


@pytest.mark.parametrize("kind", ["cuad/texts", "docx", "edgar", "markdown", "ndas", "pdf"])
def test_a_real_contract_of_any_format_keeps_its_text(shared, tmp_path, cli, kind):
    files = (path for path in (shared / "data" / kind).rglob("*") if path.is_file())
    contract = min((p for p in files if p.stat().st_size > 20_000), key=lambda p: p.stat().st_size)
    assert cli("new", tmp_path / "own", "--from", contract).code == 0
    assert lint_matter(tmp_path / "own").errors == []
    kept = load_matter(tmp_path / "own").documents["contract"]
    assert kept.text.split() == read_document(contract).text.split()


def test_nothing_is_overwritten_or_left_half_made(tmp_path, cli):
    (tmp_path / "empty.txt").write_text("")
    assert "already exists" in cli("new", tmp_path).err
    assert "empty.txt" in cli("new", tmp_path / "m", "--from", tmp_path / "empty.txt").err
    assert [path.name for path in tmp_path.iterdir()] == ["empty.txt"]
