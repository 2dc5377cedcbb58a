"""However a run stops, the same command finishes it with the totals of an unbroken run."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from playbook_legal.bench.journal import EpisodeJournal
from playbook_legal.bench.settings import RunSettings
from tests.bench.runs import (
    SHORT,
    as_old_journal,
    by_matter,
    card_in,
    everything_in,
    matter_of,
    replace,
)
from tests.chat.server import acts, error, plays, results

ONE_BY_ONE = ("--concurrency", 1, "--save-traces")


def in_m02_after_one_step(answer):
    def script(request):
        return answer() if results(request) else plays(SHORT)(request)

    return by_matter(m02=script)


def files_of(folder):
    paths = [*folder.glob("scorecard.*"), *folder.glob("traces/*")]
    return {path.name: path.read_bytes() for path in paths}


@pytest.fixture
def finish(bench, server, out, tmp_path):
    """Resume, check the result against an unbroken run, and return the matters asked about."""

    def resume(*options):
        server.script, server.requests = by_matter(), []
        assert bench(*ONE_BY_ONE, *options).code == 0
        asked = [matter_of(request) for request in server.requests]
        bench(*ONE_BY_ONE, *options, "--out", tmp_path / "unbroken")
        assert files_of(out) == files_of(tmp_path / "unbroken")
        return asked

    return resume


@pytest.mark.parametrize(("number", "code"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_killed_run_goes_on_from_its_last_reply(command, server, finish, number, code):
    waiting, released = threading.Event(), threading.Event()
    server.script = in_m02_after_one_step(
        lambda: (waiting.set(), released.wait(), error(500, ""))[2]
    )
    words = [sys.executable, "-m", "playbook_legal", *map(str, [*command, *ONE_BY_ONE])]

    def interruptible():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(words, stderr=subprocess.PIPE, preexec_fn=interruptible) as process:
        try:
            assert waiting.wait(120)
            process.send_signal(number)
            assert process.wait(60) == code
            assert b"Traceback" not in process.stderr.read()
        finally:
            process.kill()
            released.set()
    assert finish() == ["m02", "m02"]


def test_an_exhausted_quota_stops_resumably(bench, server, out, finish):
    server.script = in_m02_after_one_step(lambda: error(429, "Pay.", code="insufficient_quota"))
    done = bench(*ONE_BY_ONE)
    assert (done.code, "quota is exhausted" in done.err) == (1, True)
    assert card_in(out)["skipped"] == [{"matter_id": "m02", "seed": 0}]
    assert finish() == ["m02", "m02"]


def test_an_outage_is_listed_left_out_and_resumed(bench, server, out, finish):
    server.script = in_m02_after_one_step(lambda: error(503, "Down."))
    assert bench(*ONE_BY_ONE).code == 1
    card = card_in(out)
    assert (card["aggregate"]["episodes"], card["errors"][0]["kind"]) == (1, "provider")
    assert "incomplete (1 of 2)" in (out / "scorecard.md").read_text("utf-8").splitlines()[0]
    assert finish() == ["m02"] * 2


def test_a_full_disk_stops_resumably(command, out, finish):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    words = [sys.executable, "-B", "-m", "playbook_legal", *map(str, [*command, *ONE_BY_ONE])]
    done = subprocess.run(words, capture_output=True, text=True, preexec_fn=limit_files)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot be written" in done.stderr
    assert finish().count("m01") < 3


def test_a_damaged_journal_is_refused(bench, out):
    bench()
    path = out / ".journal" / "journal.sqlite"
    path.write_bytes(path.read_bytes().replace(b'"steps": 3', b'"steps": 1'))
    assert "journal.sqlite, is damaged" in bench().err
    assert bench("--overwrite").code == 0


def test_an_old_journal_of_this_scoring_goes_on_in_place(bench, server, out, finish):
    server.script = in_m02_after_one_step(lambda: error(429, "Pay.", code="insufficient_quota"))
    bench(*ONE_BY_ONE)
    as_old_journal(out)
    assert finish() == ["m02", "m02"]
    assert [path.name for path in (out / ".journal").iterdir()] == ["journal.sqlite"]


def test_half_a_line_in_an_old_journal_is_that_episode_unplayed(bench, out, finish):
    bench(*ONE_BY_ONE)
    log = as_old_journal(out)
    os.truncate(log, log.stat().st_size - 20)
    assert finish() == ["m02"] * 3


def test_a_damaged_old_journal_is_refused(bench, out):
    bench()
    replace(as_old_journal(out), '"steps": 3', '"steps": 1')
    assert "line 1: damaged" in bench().err
    assert bench("--overwrite").code == 0


def test_resuming_elsewhere_leaves_the_first_folder_as_it_was(bench, server, out, tmp_path):
    server.script = in_m02_after_one_step(lambda: error(429, "Pay.", code="insufficient_quota"))
    bench(*ONE_BY_ONE)
    before = everything_in(out)
    server.script, server.requests = by_matter(), []
    assert bench(*ONE_BY_ONE, "--resume-from", out, "--out", tmp_path / "new").code == 0
    assert (len(server.requests), everything_in(out)) == (2, before)


def test_an_edited_matter_and_a_lost_trace_are_played_again(bench, matters, out, finish):
    bench(*ONE_BY_ONE)
    assert finish() == []
    replace(matters / "m02" / "matter.yaml", "title: ", "title: New ")
    assert finish() == ["m02"] * 3
    (out / "traces" / "m01-seed0.trace.json").unlink()
    assert finish() == ["m01"] * 3


def test_narrowing_the_matters_loses_no_episode(bench, cli, out, finish):
    bench(*ONE_BY_ONE)
    bench(*ONE_BY_ONE, "--only", "m02")
    assert (list(card_in(out)["matters"]), cli("verify", out).code) == (["m02"], 0)
    assert finish() == []


def test_the_cost_limit_holds_across_commands(bench, server, finish):
    prices = ("--price-in", 1000, "--price-out", 0)  # $0.20, $0.40 and $0.60 for the three turns.
    for _ in range(2):
        done = bench(*ONE_BY_ONE, *prices, "--max-cost", 1.3)
        assert (done.code, "$1.4000 of --max-cost 1.3" in done.err) == (1, True)
        assert len(server.requests) == 4
    assert finish(*prices, "--max-cost", 3) == ["m02", "m02"]


def test_a_cost_limit_needs_a_server_that_counts(bench, server):
    server.script = lambda _: acts(SHORT[0], usage=None)
    done = bench(*ONE_BY_ONE, "--price-in", 1, "--price-out", 1, "--max-cost", 5)
    assert ("does not count tokens" in done.err, len(server.requests)) == (True, 1)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (["--model", "other"], 'model: "m" and "other"'),
        (["--temperature", 1], "temperature: 0.2 and 1.0"),
        (["--max-steps", 5], "max_steps: null and 5"),
        (["--preregister", "issue_recall"], "preregistered"),
    ],
)
def test_other_settings_are_refused_unless_overwritten(bench, out, change, named):
    bench("--save-traces")
    (out / "notes.txt").write_text("mine")
    before = files_of(out)
    done = bench("--save-traces", *change)
    assert (done.code, named in done.err, files_of(out)) == (1, True, before)
    assert bench(*change, "--overwrite").code == 0
    assert sorted(files_of(out)) == ["scorecard.json", "scorecard.md"]
    assert (out / "notes.txt").exists()


def test_two_runs_cannot_share_a_folder(bench, out):
    with EpisodeJournal(out, RunSettings(runner="replay", split="dev", seeds=[0])):
        assert "another run is writing" in bench("--overwrite").err
