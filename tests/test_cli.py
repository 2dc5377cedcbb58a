"""What every command does alike, in a folder with no matters of its own."""

import os
import shutil
import stat
import sys
from pathlib import Path

import pytest
import typer

from playbook_legal import PlaybookError
from playbook_legal import cli as entry_points
from playbook_legal.cli.app import build_app
from playbook_legal.cli.strict import StrictCommand
from playbook_legal.files import bundled, check_writable, write_atomic
from tests.chat.server import ScriptedServer, acts

ACTIONS = bundled("matters") / "ai_saas_001" / "reference.jsonl"
TABLE = bundled("matters") / "tables" / "ref_2041" / "reference.md"
CONTRACT = ACTIONS.parent / "documents" / "msa.md"
MODEL = ("--model", "m")
BENCH = ("bench", "--only", "ai_saas_001")
GRADE = ("table", "grade", "ref_2041", TABLE)
BUILD = ("table", "build", CONTRACT)

# Each command that writes, up to the name of its output, and a name that it takes.
WRITERS = {
    "analyze": (("analyze", ".", "--out"), "a.md"),
    "baseline": (("baseline", "ai_saas_001", *MODEL, "--trace"), "t.json"),
    "bench": ((*BENCH, *MODEL, "--out"), "run"),
    "collect": (("collect", ACTIONS, "--out"), "run"),
    "compare": (("compare", ".", ".", "--out"), "c.html"),
    "eval": (("eval", "ai_saas_001", ACTIONS, "--trace"), "t.json"),
    "export": (("export", ".", "--out"), "e.jsonl"),
    "generate": (("generate", "--secret", "s", "--out"), "split"),
    "import": (("import", ".", "--out"), "matters"),
    "leaderboard": (("leaderboard", ".", "--out"), "l.md"),
    "mcp": (("mcp", "ai_saas_001", "--trace"), "t.json"),
    "merge": (("merge", ".", "--out"), "whole"),
    "new": (("new",), "mine"),
    "play": (("play", "ai_saas_001", "--trace"), "t.json"),
    "redline": (("redline", "ai_saas_001", ACTIONS, "--out"), "word"),
    "render": (("render", "."), "r.html"),
    "schemas": (("schemas", "--out"), "schemas"),
    "table build": ((*BUILD, *MODEL, "--out"), "t.md"),
    "table grade": ((*GRADE, "--judge", "m", "--verdicts"), "v.jsonl"),
    "triage review": (("triage", "review", CONTRACT, "--out"), "review"),
    "triage run": (("triage", "run", CONTRACT.parent, "--out"), "run"),
    "verify": (("verify", ".", "--rescore", "--out"), "again"),
}


def commands(group=None, prefix=""):
    for name, command in (group or typer.main.get_command(build_app())).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


@pytest.fixture
def server(monkeypatch):
    with ScriptedServer(lambda _: acts({"type": "submit_final", "summary": "Done."})) as running:
        monkeypatch.setenv("PLAYBOOK_BASE_URL", running.url)
        yield running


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


def test_a_stray_file_is_not_taken_for_the_triage_run_around_it(cli, tmp_path):
    (tmp_path / "notes.md").touch()
    assert "notes.md: not a triage run" in cli("triage", "compare", "notes.md", "notes.md").err


def test_every_command_is_strict_and_every_writer_is_tried_here():
    for name, command in commands():
        assert isinstance(command, StrictCommand), name
        if {param.name for param in command.params} & {"out", "trace"}:
            assert name in WRITERS


@pytest.mark.parametrize("command", WRITERS)
def test_a_bad_output_is_refused_before_any_work(cli, server, tmp_path, command):
    words, name = WRITERS[command]
    Path("taken").touch()
    is_file = "." in name
    Path(name).mkdir() if is_file else Path(name).touch()
    causes = {
        f"taken/deep/{name}": "taken is a file, not a folder",
        name: "it is a folder" if is_file else "is a file, not a folder",
        f"new/{'n' * 300}{name}": "too long",
        "result.zip": "end" if is_file else "writes a folder, not a .zip file",
    }
    for path, cause in causes.items():
        refused = cli(*words, path)
        assert (refused.code, refused.out) == (1, "")
        assert refused.err.startswith(f"error: {path}: ") and cause in refused.err
    assert server.requests == []
    assert sorted(path.name for path in tmp_path.rglob("*")) == sorted(["taken", name])


@pytest.mark.parametrize(
    ("words", "blocked"),
    [
        (("baseline", "ai_saas_001", *MODEL), "artifacts/baseline_trace.json"),
        ((*BENCH, *MODEL), "runs/m-dev/scorecard.json"),
        ((*BENCH, *MODEL), "runs/m-dev/scorecard.md"),
        ((*BUILD, *MODEL, "--out", "t.md"), "t.rows.jsonl"),
        (("table", "grade", "ref_2041", "mine.md", "--judge", "m"), "mine.md.verdicts.jsonl"),
        (("triage", "run", CONTRACT.parent, "--out", "run"), "run/dashboard.html"),
    ],
)
def test_so_is_one_that_the_user_did_not_name(cli, server, words, blocked):
    shutil.copy(TABLE, "mine.md")
    Path(blocked).mkdir(parents=True)
    assert cli(*words).err == f"error: {blocked}: cannot be written: it is a folder\n"
    assert server.requests == []


def test_a_dot_may_be_in_a_folders_name_and_a_file_needs_none(cli):
    assert cli("schemas", "--out", "gpt-4.1").code == 0
    for name in ("trace", "T.JSON"):
        assert cli("eval", "ai_saas_001", ACTIONS, "--trace", name).code == 0


def test_an_output_never_replaces_an_input(cli):
    shutil.copy(CONTRACT, "msa.md")
    Path("a.json").write_text(actions := '[{"type": "submit_final", "summary": "Done."}]')
    assert "also an input" in cli("table", "build", "msa.md", "--out", "./msa.md").err
    assert "holds the actions" in cli("eval", "ai_saas_001", "a.json", "--trace", "a.json").err
    assert Path("msa.md").read_bytes() == CONTRACT.read_bytes()
    assert Path("a.json").read_text() == actions


@pytest.mark.parametrize("suffix", ["md", "html"])
def test_a_table_replaces_an_earlier_table_but_no_agreement(cli, suffix):
    agreement = Path(f"deal.{suffix}")
    agreement.write_text(text := "<p>1. Law. Ohio law governs this Agreement.</p>")
    for _ in range(2):
        assert "1 row" in cli("table", "build", ".", "--out", f"t.{suffix}").out
    assert "one of the agreements" in cli("table", "build", ".", "--out", agreement).err
    assert agreement.read_text() == text


def test_a_file_is_written_through_its_link_and_keeps_its_mode():
    Path("real").touch(0o600)
    Path("link").symlink_to("real")
    write_atomic(Path("link"), "new")
    assert (Path("link").is_symlink(), Path("real").read_text()) == (True, "new")
    assert stat.S_IMODE(Path("real").stat().st_mode) == 0o600


def test_a_pipe_is_not_replaced_by_a_file():
    os.mkfifo("pipe")
    for attempt in (check_writable, lambda path: write_atomic(path, "text")):
        with pytest.raises(PlaybookError, match="it is not a file"):
            attempt(Path("pipe"))


@pytest.mark.parametrize(
    "words",
    [
        ("bench", "--matters", "a", "--matters=b"),
        ("bench", "--runner", "rules", "--seeds", "0", "1", "--runner", "replay"),
        ("baseline", "ai_saas_001", *MODEL, "--seed", "1", "--seed", "2"),
        ("canary", *MODEL, "--model", "n"),
        ("audit", "--matters", "a", "--matters", "b"),
        ("terms", "Pay in ten days.", "--topic", "payment", "--topic", "renewal"),
        (*BUILD, "--out", "a.md", "--out", "b.csv"),
        ("triage", "scan", CONTRACT, "--side", "customer", "--side", "provider"),
    ],
)
def test_two_values_for_one_option_are_refused(cli, words):
    refused = cli(*words)
    assert refused.code == 1 and "takes one value, and is given 2" in refused.err


def test_repeats_that_lose_nothing_are_honoured(cli):
    lists = ("--seeds", 0, "--seeds", 1, 2, "--only", "cloud_hosting_002", "--max-steps", 1)
    again = ("--runner", "rules", "--save-traces") * 2
    done = cli(*BENCH, *lists, *again, "--concurrency", 4, "--concurrency", 1)
    assert done.code == 0 and "--concurrency is given 2 times; the last holds" in done.err
    assert len(list(Path("runs/rules-dev/traces").iterdir())) == 6


@pytest.mark.parametrize(
    "words", [(*BENCH, "--model", ""), (*BENCH, "--out="), (*GRADE, "--judge", "")]
)
def test_an_empty_value_is_not_taken_for_none(cli, words):
    assert "the value is empty" in cli(*words).err


@pytest.mark.parametrize(
    ("words", "ignored"),
    [
        (BENCH, ("--base-url", "http://127.0.0.1:9/v1")),
        (BENCH, ("--temperature", "0")),
        (BENCH, ("--timeout", "5")),
        (BENCH, ("--parse-text-calls",)),
        ((*BENCH, "--runner", "rules"), ("--system-prompt", CONTRACT)),
        ((*BENCH, "--runner", "rules"), ("--retries", "1")),
        (GRADE, ("--verdicts", "v.jsonl")),
        (GRADE, ("--timeout", "600")),
        ((*BUILD, "--out", "t.md"), ("--base-url", "http://127.0.0.1:9/v1")),
        ((*BUILD, "--out", "t.md"), ("--context", "4096")),
    ],
)
def test_an_option_that_the_mode_would_ignore_is_named(cli, words, ignored):
    done = cli(*words, *ignored)
    assert done.code == 0 and f"{ignored[0]} has no effect" in done.err


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("baseline", ["ai_saas_001", "--trace", "a.json", "--trace", "b.json"]),
        ("bench", ["--out", "a", "--out", "b"]),
        ("evaluate", ["ai_saas_001", "a", "--trace", "a.json", "--trace", "b.json"]),
        ("render", ["run", "--out", "a.html", "--out", "b.html"]),
    ],
)
def test_the_short_commands_are_as_strict(monkeypatch, capsys, entry, words):
    monkeypatch.setattr(sys, "argv", [entry, *words])
    with pytest.raises(SystemExit, match="1"):
        getattr(entry_points, entry)()
    assert "takes one value" in capsys.readouterr().err


def test_the_next_command_for_a_new_matter_can_be_pasted(cli, tmp_path):
    folder = tmp_path / "My deal"
    assert cli("new", folder).out.endswith(f"playbook lint '{folder}'\n")
