"""A run scores only what the model or agent did, pays for everything, and stores no key."""

import sys

import pytest

from playbook_legal.bench import plan_run, run_bench
from playbook_legal.chat.secrets import Secrets
from tests.bench.runs import FINAL, as_old_journal, by_matter, card_in, everything_in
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
