"""``playbook bench``: what it plays, and what the scorecard then says."""

import json
import shutil
import threading

import pytest

from playbook_legal.agents.blind import POLICIES
from playbook_legal.files import bundled
from tests import fields
from tests.bench.runs import (
    FINAL,
    READ,
    REFERENCE,
    SHORT,
    SOURCE,
    by_matter,
    card_in,
    everything_in,
    overridden,
    private_matters,
    replace,
)
from tests.chat.server import acts, error, plays, says

KEY = "sk-test-0123456789abcdef"


def test_the_default_is_a_replay_of_the_bundled_dev_matters(cli, tmp_path):
    done = cli("bench", "--only", "ai_saas_*")
    card = card_in(tmp_path / "runs" / "replay-dev")
    assert (done.code, card["split"], card["label"]) == (0, "dev", "reference replay")
    assert json.loads(done.out.partition("Scorecard:")[0])["normalized_score"] == 1.0
    assert not {"traces_dir", "matters_root"} & set(card)
    assert not (tmp_path / "runs" / "replay-dev" / "traces").exists()


def test_a_reference_that_falls_short_is_named(cli, matters):
    (matters / "m02" / "reference.jsonl").write_text(json.dumps(FINAL))
    done = cli("bench", "--matters", matters)
    assert done.code == 1
    assert "fall short: m02" in done.err


def test_examples_replace_the_references(cli, matters, out, tmp_path):
    (tmp_path / "examples" / "m01").mkdir(parents=True)
    (tmp_path / "examples" / "m01" / "good.jsonl").write_text(json.dumps(FINAL))
    cli("bench", "--matters", matters / "m01", "--examples", "examples", "--out", out)
    assert [row["steps"] for row in card_in(out)["episodes"]] == [1]


def test_rows_means_costs_and_pass_rates(bench, server, out):
    server.script = by_matter(m01=REFERENCE)
    done = bench("--seeds", 0, 1, "--save-traces", "--price-in", 2, "--price-out", 10)
    card = card_in(out)
    rows = [(row["matter_id"], row["seed"], row["normalized_score"]) for row in card["episodes"]]
    assert rows == [("m01", 0, 1), ("m01", 1, 1), ("m02", 0, 0), ("m02", 1, 0)]
    assert (done.code, card["split"], card["aggregate"]["normalized_score"]) == (0, "custom", 0.5)
    assert card["pass_hat_k"] == {"1": 0.5, "2": 0.5}
    assert card["uncertainty"]["normalized_score"]["matters"] == 2
    assert card["episodes"][2]["cost"] == (1200 * 2 + 30 * 10) / 1e6
    assert card["aggregate"]["totals"]["completion_tokens"] == 20 * (len(REFERENCE) + len(SHORT))
    assert {request["seed"] for request in server.requests} == {0, 1}
    assert (out / card["traces_dir"] / "m02-seed1.trace.json").is_file()


def test_the_markdown_shows_each_matter_and_its_fabrications(bench, server, out):
    issue = next(action for action in REFERENCE if action["type"] == "submit_issue")
    quote = {"citation": "msa §4", "text": "Provider may sell the Customer's data to anybody."}
    server.script = by_matter(REFERENCE, m02=[READ, {**issue, "quotes": [quote]}, FINAL])
    bench("--model", "<b>m</b>|x")
    page = (out / "scorecard.md").read_text("utf-8")
    row = next(line for line in page.splitlines() if line.startswith("| m02"))
    assert "fabricated" in row
    head = next(line for line in page.splitlines() if line.startswith("| Matter"))
    cells = dict(zip(*(map(str.strip, line.split("|")) for line in (head, row)), strict=True))
    assert cells["Fabricated quotes"] == "1"
    assert "Critical failures: 1" in page and "Fabricated quotes: 1" in page
    assert "<b>" not in page


def test_episodes_run_side_by_side(bench, server):
    together = threading.Barrier(4, timeout=30)
    server.script = lambda _: (together.wait(), acts(FINAL))[1]
    assert bench("--seeds", 0, 1, "--concurrency", 4, "--retries", 0).code == 0


def test_a_force_closed_episode_is_scored_but_not_complete(bench, server, out):
    server.script = by_matter(m01=lambda _: says("<tool_call>{}</tool_call>"))
    done = bench()
    card = card_in(out)
    assert (done.code, card["aggregate"]["completion_rate"]) == (0, 0.5)
    assert [row["protocol_failures"] for row in card["episodes"]] == [3, 0]
    assert "--tool-call-parser" in done.err


def test_the_options_reach_the_server_over_a_settings_file(bench, server, tmp_path):
    (tmp_path / "mine.yaml").write_text("temperature: 0.7\nmax_tokens: 99\nextra_body: {top_k: 40}")
    (tmp_path / "prompt.md").write_text("Be brief.")
    bench("--settings", "mine.yaml", "--temperature", 0, "--system-prompt", "prompt.md")
    request = server.requests[0]
    assert [request[name] for name in ("temperature", "max_tokens", "top_k")] == [0, 99, 40]
    assert request["messages"][0]["content"] == "Be brief."


def test_a_dropped_parameter_is_on_the_scorecard(bench, server, out):
    refusal = error(400, "Unsupported value.", param="temperature")
    server.script = lambda request: refusal if "temperature" in request else acts(FINAL)
    bench()
    assert card_in(out)["adjustments"] == ["temperature was refused by the server and not sent"]
    assert "temperature was refused" in (out / "scorecard.md").read_text("utf-8")


def test_tokens_that_were_not_counted_are_unknown(bench, server, out):
    server.script = by_matter(m01=lambda _: acts(FINAL, usage=None))
    bench("--price-in", 1, "--price-out", 1)
    totals = card_in(out)["aggregate"]["totals"]
    assert (totals["prompt_tokens"], totals["cost"]) == (None, None)


def test_a_wrong_key_stops_the_run_and_leaves_the_folder_free(bench, server, out):
    server.script = lambda _: error(401, "Incorrect API key")
    done = bench("--seeds", *range(20), "--concurrency", 2)
    assert (done.code, "check OPENAI_API_KEY" in done.err) == (1, True)
    assert len(server.requests) <= 2
    server.script = by_matter()
    assert bench("--model", "other").code == 0


def test_no_key_is_stored(bench, server, out, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    echo = {"type": "submit_final", "summary": f"Your key is {KEY}"}
    server.script = by_matter([echo], m02=lambda _: error(500, f"Bearer {KEY} failed"))
    done = bench("--save-traces", "--retries", 0, "--base-url", f"{server.url}?key={KEY}")
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert "Your key is [key]" in everything_in(out)
    assert KEY not in everything_in(out) + done.out + done.err


def test_public_matters_cannot_be_held_out_even_under_another_name(cli, tmp_path):
    copy = shutil.copytree(SOURCE, tmp_path / "secret" / "x")
    replace(copy / "matter.yaml", "matter_id: ai_saas_001", "matter_id: x")
    for root in (SOURCE, tmp_path / "secret"):
        done = cli("bench", "--matters", root, "--split", "held-out")
        assert (done.code, "cannot be called held-out" in done.err) == (1, True)


def test_a_held_out_run_reveals_no_text_and_warns_of_its_traces(bench, server, matters, out):
    server.script = by_matter(REFERENCE, m02=lambda _: error(500, "Bad: Tamarack Mutual"))
    bench("--split", "held-out", "--retries", 0)
    stored = everything_in(out)
    assert card_in(out)["episodes"][0]["normalized_score"] == 1
    ids = {action["issue_id"] for action in REFERENCE if "issue_id" in action}
    assert not [words for words in ("Tamarack", "Corvane", *ids) if words in stored]
    done = bench("--split", "held-out", "--retries", 0, "--save-traces", "--overwrite")
    assert "traces reveal" in done.err


def test_a_family_counts_once_in_an_interval(cli, tmp_path, out):
    root = private_matters(tmp_path / "three", 3)
    (tmp_path / "f.yaml").write_text("version: 1\nfamilies: {saas: {matters: [m01, m02]}}")
    cli("bench", "--matters", root, "--family-registry", "f.yaml", "--out", out)
    assert card_in(out)["uncertainty"]["normalized_score"]["matters"] == 2


def test_a_table_matter_shows_all_pass_each_criterion_and_cell_accuracy(cli, server, out):
    table = next(bundled("matters").glob("tables/*/reference.md")).read_text("utf-8")
    server.script = lambda request: acts({**FINAL, "summary": "No." if request["seed"] else table})
    model = ["--model", "m", "--base-url", server.url, "--seeds", 0, 1, "--save-traces"]
    assert cli("bench", "--matters", "matters/tables", *model, "--out", out).code == 0
    card = card_in(out)
    means = card["aggregate"]
    assert (card["split"], means["all_pass_rate"], means["cell_accuracy"]) == ("dev", 0.5, 0.5)
    assert (len(means["criteria"]), means["criteria"]["C-001"]) == (10, 0.5)
    assert card["pass_hat_k"] == {"1": 0.5, "2": 0}
    assert "| C-010" in (out / "scorecard.md").read_text("utf-8")
    assert cli("verify", out).code == 0


@pytest.mark.parametrize("runner", ["rules", f"blind:{next(iter(POLICIES))}"])
def test_the_agents_without_a_model_play(cli, matters, out, runner):
    done = cli("bench", "--runner", runner, "--matters", matters / "m01", "--out", out)
    assert (done.code, card_in(out)["label"]) == (0, runner)
    assert card_in(out)["episodes"][0]["steps"] > 0


def test_the_example_agent_plays(cli, matters, out):
    example = bundled("baselines") / "example_agent.py"
    done = cli("bench", "--runner", f"{example}:play", "--matters", matters, "--out", out)
    assert (done.code, card_in(out)["aggregate"]["completion_rate"]) == (0, 1)
    assert len(example.read_text("utf-8").splitlines()) <= 30


def test_an_agent_that_raises_is_an_error_and_one_that_stops_is_scored(cli, matters, out, tmp_path):
    (tmp_path / "moody_agent.py").write_text(
        "async def play(observation, step, seed):\n"
        "    step({'type': 'search_matter', 'query': 'fees'})\n"
        "    return 1 / seed\n"
    )
    arguments = ["--matters", matters / "m01", "--out", out, "--seeds", 0, 1]
    done = cli("bench", "--runner", "moody_agent:play", *arguments)
    card = card_in(out)
    assert done.code == 1
    assert "moody_agent.py, line 3: ZeroDivisionError" in card["errors"][0]["message"]
    assert [(row["steps"], row["closed_by"]) for row in card["episodes"]] == [(1, "agent_stopped")]


@pytest.mark.parametrize("name", [path.stem for path in bundled("baselines").glob("settings/*")])
def test_each_settings_file_drives_a_run(bench, server, name):
    server.script = plays([FINAL])
    assert bench("--settings", name).code == 0
    assert server.paths[0].endswith("responses") == (name == "openai")
    routing = {"require_parameters": True} if name == "openrouter" else None
    assert server.requests[0].get("provider") == routing


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--runner", "rule"], "Did you mean 'rules'?"),
        (["--runner", "blind:none"], "the blind policies are"),
        (["--runner", "no_such_module:play"], "cannot be imported"),
        (["--runner", "json:lods"], "Did you mean 'loads'?"),
        (["--runner", "json:loads"], "should take (observation, step)"),
        (["--runner", "baseline"], "name a model"),
        (["--runner", "replay", "--model", "m"], "go together"),
        (["--model", "m", "--temperature", "nan"], "temperature"),
        (["--model", "m", "--settings", "vlm"], "should be a file, or one of"),
        (["--model", "m", "--max-cost", "1"], "--price-in"),
        (["--model", "m", "--price-in", "1"], "both"),
        (["--preregister", "normalised_score"], "Did you mean 'normalized_score'?"),
        (["--only", "m1"], "Did you mean 'm01'?"),
        (["--seeds", "0", "-1"], "a seed is"),
        (["--matters", "nowhere"], "no matters"),
    ],
)
def test_a_mistake_is_refused_in_one_message(cli, matters, arguments, words):
    done = cli(*overridden(["bench", "--matters", matters], arguments))
    assert (done.code, done.err.count("\n")) == (1, 1)
    assert words in done.err


def test_what_is_uncertain_stands_beside_the_score(bench, server, out):
    server.script = plays(fields.UNREAD)
    done = bench("--matters", fields.SMALL)
    card, page = card_in(out), (out / "scorecard.md").read_text("utf-8")
    (row,), means = card["episodes"], card["aggregate"]
    assert (row["misspelt_quote_count"], row["false_report_count"]) == (1, 1)
    assert means["unread_points"] == row["unread_points"] > 0
    assert means["totals"]["false_report_count"] == 1
    assert f"raw {row['raw_score']:.1f}, unread {row['unread_points']:.1f}" in done.err
    assert f"Raw score: {means['raw_score']:.1f}" in page
    assert f"Unread points: {means['unread_points']:.1f}" in page
