"""A run scores only what the model or agent did, pays for everything, and stores no key."""

import json
import subprocess
import sys

import pytest

from playbook_legal.bench import plan_run, run_bench
from playbook_legal.chat.secrets import Secrets
from tests.bench.runs import FINAL, READ, SOURCE, as_old_journal, by_matter, card_in, everything_in
from tests.chat.server import acts, error, says

TOKEN = "Zq7x9TwK4mB2vX8pL0nR5d"
AGENT = """
import os, threading
released = threading.Event()
def play(observation, step, seed):
    if seed == 1:
        released.wait()
    if seed == 2:
        key = os.environ["MY_API_KEY"]
        raise OSError(f"{key[:12]} at http://127.0.0.1/v1?token=hunter2hunter2")
    step({"type": "submit_final", "summary": "Done."})
    if seed == 3:
        released.wait()
"""


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        (says("Half", finish_reason="abort"), []),
        (error(400, "Too long.", code="context_length_exceeded"), []),
        (says("I will", finish_reason="length"), []),
        (acts(FINAL, finish_reason="length"), ["--max-tokens", 8, "--max-steps", 3]),
    ],
)
def test_an_episode_that_the_model_never_got_to_play_is_in_no_mean(
    bench, server, out, answer, options
):
    server.script = by_matter(m01=lambda _: answer, m02=lambda _: acts(FINAL, usage=None))
    assert bench("--retries", 0, *options).code == 1
    card = card_in(out)
    assert [[row["matter_id"] for row in card[part]] for part in ("errors", "episodes")] == [
        ["m01"],
        ["m02"],
    ]


def test_attempts_that_the_server_ended_are_paid_for(bench, cli, server, out):
    lost = says("", finish_reason="abort")
    server.script = [lost, acts(FINAL), lost, lost]
    options = ["--retries", 1, "--concurrency", 1, "--price-in", 1000, "--price-out", 0]
    bench(*options, "--save-traces")
    assert [row["cost"] for row in card_in(out)["episodes"]] == [0.2]
    assert cli("verify", out).code == 0
    assert "$0.4000 of --max-cost" in bench(*options, "--save-traces", "--max-cost", 0.3).err


def test_an_agent_that_hangs_or_raises_loses_only_its_episode(matters, out, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", TOKEN)
    (tmp_path / "slow_agent.py").write_text(AGENT)
    plan = plan_run(f"{tmp_path / 'slow_agent.py'}:play", root=matters / "m01", seeds=range(4))
    try:
        card = run_bench(plan, out, timeout=2).run.card
    finally:
        sys.modules["slow_agent"].released.set()
    assert [row.seed for row in card.episodes] == [0, 3]
    assert [error.message.rpartition("OSError: ")[2] for error in card.errors] == [
        "no action within 2 s (--timeout)",
        "[key] at http://127.0.0.1/v1?token=[key]",
    ]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_run_that_recorded_a_key_in_its_url_resumes_without_it(
    bench, cli, server, out, tmp_path, monkeypatch, elsewhere
):
    answer = server.answer
    server.answer = lambda path, *rest: answer(path.replace(f"/{TOKEN}", ""), *rest)
    options = [
        "--save-traces",
        "--retries",
        0,
        "--base-url",
        server.url.replace("/v1", f"/{TOKEN}/v1"),
    ]
    server.script = by_matter(m02=lambda _: error(503, "Down."))
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(Secrets, "public_url", lambda _, url: url)
        bench(*options)
    as_old_journal(out)
    assert TOKEN in everything_in(out)
    server.script, server.requests = by_matter(), []
    new = tmp_path / "new" if elsewhere else out
    done = bench(*options, *(["--resume-from", out, "--out", new] if elsewhere else []))
    assert (done.code, len(server.requests), cli("verify", new).code) == (0, 3, 0)
    assert TOKEN not in everything_in(new) + done.out + done.err


@pytest.mark.parametrize(("tokens", "code"), [(5, 1), (4000, 0)])
def test_replies_cut_off_late_in_an_episode_are_the_models_only_if_it_had_room(
    bench, server, tokens, code
):
    cut = says("So", finish_reason="length", usage={"completion_tokens": tokens})
    server.script = [acts(READ), cut, cut, cut]
    assert bench("--only", "m01").code == code


@pytest.mark.parametrize(
    ("failures", "steps"),
    [([503], 2), ([500], 2), ([429, 429], 2), ([500, 500], 1), ([400], 1)],
)
def test_paid_replies_outlast_a_failing_server_unless_they_may_be_the_cause(
    bench, cli, server, out, failures, steps
):
    server.script = [acts(READ), *(error(status, "No.") for status in failures), acts(FINAL)]
    options = ["--only", "m01", "--retries", 0, "--save-traces", "--price-in", 1000]
    options += ["--price-out", 0, "--max-cost", 0.15]  # Reached if a reply counted twice.
    assert [bench(*options).code for _ in failures] == [1] * len(failures)
    assert (bench(*options).code, cli("verify", out).code) == (0, 0)
    assert card_in(out)["episodes"][0]["steps"] == steps


def test_the_journal_keeps_no_echoed_key_and_no_finished_reply(bench, server, out, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", TOKEN)
    echo = says(f"Pelican {TOKEN}") | {"headers": {"authorization": f"Bearer {TOKEN}"}}
    server.script = [echo, error(503, TOKEN), acts(FINAL)]
    for is_unfinished in (True, False):
        bench("--only", "m01", "--retries", 0)
        stored = everything_in(out)
        assert ("Pelican" in stored, TOKEN in stored) == (is_unfinished, False)


def test_one_episode_keeps_its_trace_when_the_server_fails(cli, server, tmp_path):
    server.script = [acts(READ), error(503, "Down."), error(401, "Wrong key.")]
    trace = tmp_path / "trace.json"
    options = ["--model", "m", "--base-url", server.url, "--retries", 0, "--trace", trace]
    for _ in range(2):  # The second gets no reply, and must not replace the trace.
        done = cli("baseline", SOURCE, *options)
        saved = json.loads(trace.read_text("utf-8"))
        assert (done.code, done.out, len(saved["agent"]["replies"])) == (1, "", 1)
    assert saved["result"]["closed_by"] == "server_failed"
    assert cli("eval", SOURCE, trace, "--trace", tmp_path / "again.json").code == 0


def test_an_agent_that_hangs_in_a_thread_pool_does_not_hold_the_exit(matters, tmp_path):
    (tmp_path / "pooled.py").write_text(
        "import asyncio, time\n"
        "async def play(observation, step):\n"
        "    await asyncio.to_thread(time.sleep, 600)\n"
    )
    options = ["--runner", "pooled:play", "--matters", matters, "--timeout", "1"]
    command = [sys.executable, "-m", "playbook_legal", "bench", *options]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert (done.returncode, "no action within 1 s" in done.stderr) == (1, True)


def test_a_usage_error_does_not_print_the_key_in_a_stray_url(cli, server):
    done = cli("bench", "--model", "m", f"{server.url}?key={TOKEN}")
    assert (done.code, "?key=[key]" in done.err, TOKEN in done.err) == (2, True, False)


def test_a_merge_key_in_the_settings_is_not_sent_as_a_field(bench, server, tmp_path):
    (tmp_path / "s.yaml").write_text("extra_body:\n  <<: {top_k: 1}\n")
    assert ("line 2: <<" in bench("--settings", "s.yaml").err, server.requests) == (True, [])
