"""What the mark on a held-out matter does, with no flag remembered."""

import json

import pytest

from playbook_legal.authoring.generator import GeneratedEnv, Generator
from playbook_legal.authoring.generator.library import PUBLIC_FOLDER
from playbook_legal.episode import play_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.export import convert
from playbook_legal.matter import load_matter
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.render import render
from playbook_legal.schema import load_yaml


@pytest.fixture(scope="module")
def marked():
    return Generator("unseen", difficulty="starter", held_out=True).package(0)


@pytest.fixture
def run(cli, marked, tmp_path):
    marked.write(tmp_path / "split")
    done = cli("bench", "--matters", tmp_path / "split", "--out", tmp_path / "run", "--save-traces")
    assert (done.code, "Do not publish" in done.err) == (0, True)
    return tmp_path / "run"


@pytest.mark.parametrize("kind", [["--difficulty", "starter"], []])
def test_the_flag_marks_the_matters_and_changes_the_draws(cli, tmp_path, kind):
    for name, flag in (("open", []), ("closed", ["--held-out"])):
        cli("generate", "--secret", "s", "--count", 1, "--out", tmp_path / name, *kind, *flag)
    plain, held = (load_matter(next((tmp_path / n).iterdir())).spec for n in ("open", "closed"))
    assert (plain.provenance.held_out, held.provenance.held_out) == (False, True)
    assert plain.matter_id != held.matter_id


def test_a_table_matter_is_marked_too(cli, tmp_path):
    cli("generate", "--secret", "s", "--table", "--held-out", "--out", tmp_path)
    assert load_yaml(next(tmp_path.glob("*/matter.yaml")), MatterSpec).provenance.held_out


def test_a_run_is_labelled_verifies_and_is_not_exported(cli, run, tmp_path):
    assert json.loads((run / "scorecard.json").read_text())["split"] == "held-out"
    assert cli("verify", run).code == 0
    for source in (run, *run.glob("traces/*")):
        done = cli("export", source, "--out", tmp_path / "data.jsonl")
        assert (done.code, "is held-out" in done.err) == (1, True)


def test_a_trace_that_no_run_made_carries_the_mark(cli, marked, tmp_path):
    env = play_actions(marked.load(), marked.reference)
    env.save_trace(tmp_path / "own.json")
    assert "is held-out" in cli("export", tmp_path / "own.json", "--out", tmp_path / "a.jsonl").err
    for reader in (convert, render):
        with pytest.raises(PlaybookError, match="held-out"):
            reader(env.trace)


def test_a_page_shows_no_text_unless_it_is_asked_to(cli, marked, run, tmp_path):
    page, words = tmp_path / "page.html", marked.load().spec.parties.client.names[1]
    assert cli("render", run, page).code == 0
    assert marked.id in page.read_text() and words not in page.read_text()
    assert "--reveal" in cli("render", *run.glob("traces/*"), page).err
    assert cli("render", run, page, "--reveal").code == 0
    assert words in page.read_text()


def test_no_flag_takes_the_label_off_and_a_mixed_folder_is_not_guessed_at(cli, marked, tmp_path):
    split = tmp_path / "split"
    marked.write(split)
    bench = ["bench", "--matters", split, "--out", tmp_path / "run"]
    assert "cannot be custom" in cli(*bench, "--split", "custom").err
    Generator("unseen", difficulty="starter").package(0).write(split)
    assert "Run them apart" in cli(*bench).err
    assert not (tmp_path / "run").exists()
    assert cli(*bench, "--split", "held-out").code == 0


def test_the_training_environment_cannot_reach_the_test_pool():
    with pytest.raises(TypeError):
        GeneratedEnv(held_out=True)
    with pytest.raises(PlaybookError):
        GeneratedEnv(library=PUBLIC_FOLDER / "test")
    env = GeneratedEnv(difficulty="starter,easy")
    for seed in range(2):
        env.reset(seed=seed, options={"held_out": True})
        assert not env.matter.spec.provenance.held_out
