"""What the first release wrote still opens, and its scores are never taken for today's."""

import json
import shutil
from pathlib import Path

import pytest

from playbook_legal.bench.settings import Versions
from playbook_legal.files import read_json, read_jsonl
from playbook_legal.journal import Journal
from tests.bench.runs import SOURCE, card_in, edit, overridden, replace
from tests.chat.server import error, plays, results, says

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures" / "format_1"
MATTER = Path("matters/small_deal")
TRACE = Path("model/traces/small_deal-seed0.trace.json")
PLAYED = [event["action"] for event in read_json(FIXTURES / TRACE)["events"]]
OLD, NOW = "scoring version 1 (environment 0)", str(Versions())


@pytest.fixture(autouse=True)
def _among_old_files(tmp_path):
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "unfinished" / "journal").rename(tmp_path / "unfinished" / ".journal")


@pytest.fixture
def upgraded():
    """The public matter, certain to differ from the one that was played."""
    folder = Path(shutil.copytree(SOURCE, "matters/ai_saas_001"))
    replace(folder / "documents" / "msa.md", "Whole agreement", "Entire understanding")
    return folder


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file() and path.name != "lock")
    return {path: path.read_bytes() for path in paths}


def test_the_matter_lints_and_replays_in_full(cli):
    assert cli("lint", MATTER).code == 0
    assert cli("bench", "--out", "now").code == 0
    (row,) = card_in(Path("now"))["episodes"]
    assert (row["normalized_score"], row["settled_issue_ratio"], row["unread_points"]) == (1, 1, 0)


def test_verify_names_the_version_and_what_it_could_check(cli):
    done = cli("verify", "model", "replay", "public", "unfinished")
    assert (done.code, done.out.count("[OTHER VERSION]"), "FAIL" in done.out) == (1, 4, False)
    assert f"model: scored by {OLD}; this release has {NOW}" in done.out
    assert "Checked: scorecard.json follows" in done.out
    assert "playbook verify model --rescore" in done.out


@pytest.mark.parametrize(
    ("file", "place", "value"),
    [
        ("model/scorecard.json", "aggregate/normalized_score", 0.9),
        ("model/scorecard.json", "episodes/0/raw_score", 90),
        ("model/scorecard.json", "versions/scoring", 0),
        (TRACE, "result/normalized_score", 0.9),
        (TRACE, "agent/model", "other"),
    ],
)
def test_an_old_run_that_contradicts_itself_still_fails(cli, file, place, value):
    edit(Path(file), place, value)
    assert cli("verify", "model").out.startswith("[FAIL]")


def test_a_rescored_run_verifies_and_keeps_what_was_paid_for(cli):
    before = files_in("model")
    assert cli("verify", "model", "replay", "--rescore").code == 0
    assert cli("verify", "model-rescored", "replay-rescored").code == 0
    old, new = card_in(Path("model")), card_in(Path("model-rescored"))
    assert (new["format_version"], new["versions"]) == (3, Versions().model_dump())
    assert new["rescored_from"] == old["versions"]
    assert old["aggregate"]["totals"]["cost"] == new["aggregate"]["totals"]["cost"] > 0
    trace = read_json(Path("model-rescored", *TRACE.parts[1:]))
    assert trace["agent"] == read_json(TRACE)["agent"]
    assert card_in(Path("replay-rescored"))["aggregate"]["normalized_score"] == 1
    assert files_in("model") == before
    cli("verify", "model-rescored", "--rescore", "--out", "again")
    assert card_in(Path("again"))["notes"] == new["notes"]
    assert new["notes"][0] == "Rescored: first graded under scoring version 1."


def test_old_runs_compare_with_each_other_and_never_with_new_ones(cli):
    done = cli("compare", "model", "replay")
    assert done.out.startswith("reference replay is 0.600 higher than scripted")
    assert f"These are scores of {OLD}" in done.out
    cli("bench", "--out", "now")
    refused = cli("compare", "model", "now")
    assert (refused.code, "differ in scoring" in refused.err) == (1, True)
    cli("verify", "model", "--rescore")
    assert "scripted: Rescored" in cli("compare", "model-rescored", "now").out
    _, new, old = cli("leaderboard", "model", "replay", "now").out.split("\n## ")
    assert "scoring version 1" in old and "[scripted]" in old and "[scripted]" not in new


def test_old_runs_render_with_their_documents(cli):
    assert cli("render", "model", "replay", "unfinished", "page.html").code == 0
    page = Path("page.html").read_text("utf-8")
    assert "under scoring version 1" in page and "has changed" not in page
    assert "<ins>forty-five (45)</ins>" in page and '"whole": true' in page


def test_an_old_run_of_a_changed_matter_renders_exports_and_rescores(cli, upgraded):
    assert cli("render", "public", "page.html").code == 0
    page = Path("page.html").read_text("utf-8")
    assert "The matter has changed" in page and "Entire understanding" in page
    assert "data-quote>" in page
    assert "Edited since they were played: ai_saas_001." in cli("verify", "public", "--rescore").out
    assert cli("verify", "public-rescored").code == 0
    assert cli("export", "public", "replay", "--out", "data.jsonl").code == 0
    done = cli("redline", upgraded, "public/traces/ai_saas_001-seed0.trace.json")
    assert (done.code, "the matter has changed" in done.err) == (0, True)


def test_old_traces_export_as_they_were_played(cli):
    done = cli("export", "model", "replay", "--format", "preference", "--out", "data.jsonl")
    ((_, pair),) = read_jsonl(Path("data.jsonl"))
    assert "2 of 2 traces are of another version" in done.err
    (rejected,) = pair["rejected"]
    assert {"type": "read_document", **rejected["tool_calls"][0]["function"]["arguments"]} in PLAYED
    assert "figures" not in str(pair["tools"])
    cli("verify", "replay", "--rescore")
    mixed = cli("export", "model", "replay-rescored", "--format", "preference", "--out", "no.jsonl")
    assert "nothing to export" in mixed.err


def test_one_old_trace_is_rescored_with_a_note(cli):
    done = cli("eval", MATTER, TRACE, "--trace", "new.json")
    assert (done.code, "scored 0.400 under scoring version 1" in done.err) == (0, True)
    assert read_json(Path("new.json"))["agent"] == read_json(TRACE)["agent"]
    again = cli("eval", MATTER, "new.json")
    assert (again.code, again.err) == (0, "")


@pytest.fixture
def resume(cli, server):
    """The stopped run's own command, at the address that its server now has."""
    edit(Path("unfinished/.journal/settings.json"), "base_url", server.url)
    server.script = plays(PLAYED)
    model = ["--model", "scripted", "--base-url", server.url, "--price-in", 1, "--price-out", 2]
    rest = ["--save-traces", "--seeds", 0, 1, 2, "--concurrency", 1]
    return lambda *more: cli(*overridden(["bench", *model], more), *rest)


def asked(server):
    return [(request["seed"], len(results(request))) for request in server.requests]


def test_an_old_journal_is_not_resumed_in_place(resume, server):
    before, done = files_in("unfinished"), resume("--out", "unfinished")
    assert (done.code, OLD in done.err, "--resume-from unfinished" in done.err) == (1, True, True)
    assert (files_in("unfinished"), server.requests) == (before, [])


@pytest.mark.parametrize("killed", [False, True])
def test_an_old_journal_goes_on_elsewhere_and_no_reply_is_bought_twice(cli, resume, server, killed):
    if killed:
        Path("unfinished/scorecard.json").unlink()
        replace(MATTER / "rubric.yaml", "format_version: 1", "format_version: 1 # edited")
    before = files_in("unfinished")
    assert resume("--resume-from", "unfinished", "--out", "new").code == 0
    assert asked(server) == [(1, 2), (2, 0), (2, 1), (2, 2)]
    assert (cli("verify", "new").code, files_in("unfinished")) == (0, before)
    card = card_in(Path("new"))
    assert card["rescored_from"]["scoring"] == 1
    assert "1 finished and 1 unfinished, of 3" in card["notes"][-1]
    assert ("Edited since they were played: small_deal." in card["notes"]) == killed
    assert card["aggregate"]["totals"]["completion_tokens"] == 3 * 30


def redraw():
    """As when a split is generated again from its secret: the same id, and another deal."""
    replace(MATTER / "matter.yaml", "origin: authored", "origin: generated")
    replace(MATTER / "matter.yaml", "A small services agreement", "A lease between others")


@pytest.mark.parametrize(
    "command",
    [
        ["verify", "model", "--rescore", "--out", "new"],
        ["collect", "model/traces", "--out", "new"],
        ["eval", MATTER, TRACE, "--trace", "new"],
        ["redline", MATTER, TRACE, "--out", "new"],
        ["analyze", "model", "--by", "topic"],
    ],
    ids=lambda command: command[0],
)
def test_old_work_is_not_graded_on_another_deal_of_the_same_id(cli, command):
    redraw()
    done = cli(*command)
    assert (done.code, "is another deal" in done.err, Path("new").exists()) == (1, True, False)


@pytest.mark.parametrize(
    "change", [("origin: authored", "origin: generated"), ("title: A small", "title: A short")]
)
def test_an_edit_to_a_generated_matter_or_an_authored_title_is_no_other_deal(cli, change):
    replace(MATTER / "matter.yaml", *change)
    assert "Edited since they were played" in cli("verify", "model", "--rescore").out


def test_an_old_run_does_not_go_on_in_another_deal_of_the_same_id(resume, server):
    redraw()
    done = resume("--resume-from", "unfinished", "--out", "new")
    assert (done.code, "is another deal" in done.err, server.requests) == (1, True, [])
    shutil.rmtree("unfinished/traces")
    assert resume("--resume-from", "unfinished", "--out", "untraced").code == 0
    assert (1, 0) in asked(server)


def test_a_resumed_run_can_stop_again(resume, server):
    server.script = lambda _: error(429, "Pay.", code="insufficient_quota")
    assert resume("--resume-from", "unfinished", "--out", "new").code == 1
    server.script, server.requests = plays(PLAYED), []
    assert resume("--out", "new").code == 0
    card = card_in(Path("new"))
    assert resume("--resume-from", "unfinished", "--out", "new").code == 0
    assert (len(server.requests), card_in(Path("new"))) == (4, card)
    assert card["rescored_from"]["scoring"] == 1


def test_what_the_old_run_spent_counts_towards_the_limit(resume, server):
    done = resume("--resume-from", "unfinished", "--out", "new", "--max-cost", 0.0015)
    assert ("$0.0019 of --max-cost" in done.err, server.requests) == (True, [])


def test_a_row_without_its_trace_is_played_again_and_never_copied(resume, server):
    shutil.rmtree("unfinished/traces")
    assert resume("--resume-from", "unfinished", "--out", "new").code == 0
    assert asked(server)[0] == (0, 0)
    assert "1 more had ended without a trace" in json.dumps(card_in(Path("new"))["notes"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["unfinished", "--out", "unfinished", "--overwrite"], "needs another folder"),
        (["unfinished", "--out", "new", "--model", "other"], 'model: "scripted" and "other"'),
        (["model", "--out", "new"], "model: holds no journal"),
    ],
)
def test_what_cannot_be_resumed_from_is_refused(resume, options, words):
    before, done = files_in("."), resume("--resume-from", *options)
    assert (done.code, words in done.err, files_in(".")) == (1, True, before)


def test_an_old_table_build_asks_only_for_the_row_that_it_lacks(cli, server):
    server.script = lambda _: says("{}")
    files = ("stopped/room", "--columns", "stopped/columns.yaml", "--out", "stopped/table.md")
    assert cli("table", "build", *files, "--model", "m", "--base-url", server.url).code == 0
    assert ["60 days" in json.dumps(request) for request in server.requests] == [True]
    assert "30 days (a §1)" in Path("stopped/table.md").read_text("utf-8")


def test_an_old_triage_journal_opens_and_rows_of_other_code_are_not_kept(cli):
    path = Path(shutil.copy("stopped/triage.sqlite", "stopped/.journal.sqlite"))
    before, command = path.read_bytes(), ("triage", "run", "stopped/room", "--out", "stopped")
    assert "holds a run that differs in" in cli(*command).err
    with Journal(path, path.parent) as journal:
        assert [record.value["file"] for record in journal.records()] == ["a.md", "b.md"]
    assert path.read_bytes() == before
    cli(*command, "--overwrite", "--workers", 1)
    assert read_json(Path("stopped/summary.json"))["session"]["processed"] == 2
