"""What every command does alike, in a folder with no matters of its own."""

import pytest

from playbook_legal.files import bundled

ACTIONS = bundled("matters") / "ai_saas_001" / "reference.jsonl"
TABLE = bundled("matters") / "tables" / "ref_2041" / "reference.md"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["ai_saas_001", "matters/ai_saas_001"])
def test_a_bundled_matter_is_found_by_id_or_path(cli, name):
    assert '"matter_id": "ai_saas_001"' in cli("eval", name, ACTIONS).out
    assert cli("lint", name).out.startswith("[OK]")


def test_so_is_the_bundled_table(cli):
    assert '"all_pass": true' in cli("table", "grade", "ref_2041", TABLE, "--json").out


def test_a_folder_of_that_name_comes_first(cli, tmp_path):
    (tmp_path / "ai_saas_001").mkdir()
    assert "holds no matter.yaml" in cli("eval", "ai_saas_001", ACTIONS).err


@pytest.mark.parametrize("command", [("schemas", "--out", "taken"), ("new", "taken/mine")])
def test_a_file_in_the_place_of_a_folder_is_named(cli, tmp_path, command):
    (tmp_path / "taken").touch()
    refused = cli(*command)
    assert refused.code == 1
    assert "taken is a file, not a folder" in refused.err


def test_a_stray_file_is_not_taken_for_the_triage_run_around_it(cli, tmp_path):
    (tmp_path / "notes.md").touch()
    assert "notes.md: not a triage run" in cli("triage", "compare", "notes.md", "notes.md").err
