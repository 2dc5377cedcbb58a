"""Shards, more seeds, another URL and sweeps."""

import gc

import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.bench import plan_run, run_bench
from playbook_legal.matter import Matter
from tests.bench.runs import FINAL, card_in, everything_in
from tests.chat.server import USAGE, ScriptedServer, acts, error, plays_references
from tests.chat.test_secrets import KEY


@pytest.fixture(scope="module")
def matters(tmp_path_factory):
    root = tmp_path_factory.mktemp("generated")
    for index in range(2):
        Generator("studies", difficulty="starter").package(index).write(root)
    return root


@pytest.fixture(autouse=True)
def _by_seed(server, matters):
    """Odd seeds give up at once, so that a row in the wrong place shows."""
    reference = plays_references(matters)
    server.script = lambda request: acts(FINAL) if request["seed"] % 2 else reference(request)


def published(run):
    files = (path for path in run.rglob("*.*") if ".journal" not in path.parts)
    return {str(path.relative_to(run)): path.read_bytes() for path in files}


def test_three_shards_merge_to_the_whole_run_and_verify(bench, cli, out, tmp_path):
    options = "--seeds", 0, 1, "--save-traces", "--price-in", 1, "--price-out", 2
    assert bench(*options).code == 0
    shards = [tmp_path / "shards" / str(index) for index in (1, 2, 3)]
    for shard in shards:
        assert bench(*options, "--shard", f"{shard.name}/3", "--out", shard).code == 0
    assert [len(card_in(shard)["episodes"]) for shard in shards] == [2, 1, 1]
    assert "merge its shards first" in cli("compare", out, shards[0]).err

    partial = cli("merge", shards[0], shards[2], "--out", "merged")
    assert partial.code == 1 and "no run is shard 2/3" in partial.err
    assert cli("merge", *reversed(shards), "--out", "merged", "--overwrite").code == 0
    assert published(tmp_path / "merged") == published(out) and len(published(out)) == 8
    assert cli("verify", "merged", shards[0]).code == 0


@pytest.mark.parametrize(
    ("other", "cause"),
    [(("--shard", "1/3"), "both hold"), (("--shard", "2/2", "--model", "n"), 'model: "m" and "n"')],
)
def test_what_is_not_one_run_is_not_merged(bench, cli, out, tmp_path, other, cause):
    bench("--seeds", 1, "--shard", "1/2")
    bench("--seeds", 1, *other, "--out", "other")
    refused = cli("merge", out, "other", "--out", "merged")
    assert refused.code == 1 and cause in refused.err and not (tmp_path / "merged").exists()


def test_a_shard_may_have_nothing_to_play(bench, cli):
    for index in (1, 2, 3):
        assert bench("--seeds", 1, "--shard", f"{index}/3", "--out", f"shards/{index}").code == 0
    assert "over 2 of 2" in cli("merge", "shards", "--out", "merged").out


@pytest.mark.parametrize("shard", ["0/3", "4/3", "2", "a/b"])
def test_a_bad_shard_is_refused(bench, server, shard):
    assert "I from 1 to N" in bench("--shard", shard).err and not server.requests


def test_a_finished_run_takes_more_seeds(bench, cli, server, out, tmp_path):
    bench("--seeds", 1, "--save-traces")
    assert "give the earlier ones too" in bench("--seeds", 3, "--save-traces").err
    assert bench("--seeds", 1, 3, "--save-traces").code == 0
    assert [request["seed"] for request in server.requests] == [1, 1, 3, 3]
    assert cli("verify", out).code == 0
    bench("--seeds", 1, 3, "--save-traces", "--out", "at-once")
    assert card_in(out) == card_in(tmp_path / "at-once")


def test_a_run_goes_on_at_another_url_and_says_so(bench, cli, server, out):
    options = "--seeds", 1, "--save-traces", "--retries", 0, "--concurrency", 1
    server.script = [acts(FINAL) | {"model": "m-june"}, error(503, "Going down.")]
    assert bench(*options).code == 1
    with ScriptedServer([acts(FINAL) | {"model": "m-july"}]) as other:
        done = bench(*options, "--base-url", other.url)
    assert done.code == 0 and card_in(out)["complete"]
    assert f"at another URL: {other.url}" in done.err
    assert "More than one model answered: m-july, m-june" in done.err
    assert cli("verify", out).code == 0


def test_a_sweep_ranks_its_models_and_outlives_one_that_fails(bench, server, matters, out):
    scripts = {
        "weak": lambda _: acts(FINAL),
        "absent": lambda _: error(404, "The model does not exist.", code="model_not_found"),
        "org/strong": plays_references(matters),
    }
    server.script = lambda request: scripts[request["model"]](request)
    done = bench(*(word for model in scripts for word in ("--model", model)))
    assert done.code == 1 and "not finished: absent" in done.err
    board = (out / "leaderboard.md").read_text("utf-8")
    assert board.index("[org/strong]") < board.index("[weak]") and "absent" not in board
    server.requests.clear()
    assert bench("--model", "weak", "--model", "org/strong").code == 0 and not server.requests


def test_a_streamed_run_records_reasoning_and_version_but_no_header(
    bench, cli, server, out, monkeypatch
):
    monkeypatch.setenv("GATE", KEY)
    usage = USAGE | {"completion_tokens_details": {"reasoning_tokens": 7}}
    reply = acts(FINAL | {"summary": f"Echo: {KEY}"}, usage=usage) | {"model": "m-2026-06-01"}
    server.script = lambda _: reply
    done = bench("--stream", "--header", "X-Gate: ${GATE}", "--save-traces")
    card = card_in(out)
    assert server.headers[0]["x-gate"] == KEY and server.requests[0]["stream"]
    assert card["served_models"] == ["m-2026-06-01"]
    assert card["aggregate"]["totals"]["reasoning_tokens"] == 14
    assert KEY[3:14] not in everything_in(out) + done.out + done.err
    assert cli("verify", out).code == 0


def test_a_run_keeps_only_a_few_of_its_matters_in_memory(monkeypatch, tmp_path, out):
    monkeypatch.setattr("playbook_legal.bench.shelf.KEPT_OPEN", 2)
    generator = Generator("many", difficulty="easy", length="short")
    ids = {generator.package(index).write(tmp_path / "many").name for index in range(8)}
    plan = plan_run(root=tmp_path / "many")
    assert run_bench(plan, out).run.card.aggregate.normalized_score == 1
    gc.collect()
    assert sum(type(held) is Matter and held.id in ids for held in gc.get_objects()) == 2


def test_a_run_written_among_other_runs_is_warned_of(bench, cli):
    assert bench("--out", "study/first", "--save-traces").code == 0
    outcome = bench("--out", "study")
    assert outcome.code == 0 and outcome.err.count("holds other runs, such as first") == 1
    assert cli("verify", "study/first").code == 0


@pytest.mark.parametrize("seeds", [["0,1"], ["0,", "1"], ["0-2"], ["0..2"]])
def test_seeds_in_another_notation_are_shown_ours(bench, seeds):
    refused = bench("--seeds", *seeds)
    assert refused.code == 1 and "as in --seeds 0 1 2" in refused.err


def test_an_edited_agent_is_named_as_what_changed(cli, matters, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    agent = tmp_path / "edited_agent.py"
    command = "bench", "--matters", matters, "--runner", f"{agent}:play"
    agent.write_text("def play(observation, step): ...\n")
    assert cli(*command).code == 0
    agent.write_text("def play(observation, step): pass\n")
    assert "the hash of the system prompt or the agent's file" in cli(*command).err
