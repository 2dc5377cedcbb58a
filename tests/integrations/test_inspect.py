"""The task under the real Inspect, with its scripted model."""

import pytest

from playbook_legal.episode import play_actions
from playbook_legal.matter import load_matter
from tests import fields
from tests.bench.runs import FINAL, READ, REFERENCE, SOURCE, card_in
from tests.chat.server import USAGE, Response, ScriptedServer, acts, error, says

inspect_ai = pytest.importorskip("inspect_ai")


@pytest.fixture
def offered():
    """The arguments of each tool that the model was given."""
    return {}


@pytest.fixture
def evaluate(tmp_path, monkeypatch, offered):
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def reply(action):
        if isinstance(action, str):
            output = ModelOutput.from_content("mockllm/model", action)
        else:
            arguments = {name: value for name, value in action.items() if name != "type"}
            output = ModelOutput.for_tool_call("mockllm/model", action["type"], arguments)
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    def run(actions, task=None, **options):
        model = get_model("mockllm/model", custom_outputs=list(map(reply, actions)))
        task = task or {"only": "ai_saas_001"}
        (log,) = inspect_ai.eval(
            "playbook_legal/playbook", model=model, task_args=task, display="none", **options
        )
        assert log.status == "success", log.error
        (sample,) = log.samples
        tools = next(event.tools for event in sample.events if event.event == "model")
        offered.update({tool.name: tool.parameters.properties for tool in tools})
        return sample.scores["normalized_score"], sample.store["playbook_trace"]["result"]

    return run


def test_the_reference_scores_in_full(evaluate):
    score, result = evaluate(REFERENCE)
    assert (score.value, score.metadata["issue_recall"], result["terminated"]) == (1.0, 1.0, True)


def test_the_rules_of_the_runner_hold(evaluate):
    _, result = evaluate([{"type": "no_such_tool"}, "Hm.", READ, "Hm.", "Hm.", "Hm."])
    assert (result["steps"], result["closed_by"]) == (2, "no_tool_call")


def test_a_limit_of_inspect_scores_the_work_so_far(evaluate):
    score, result = evaluate(REFERENCE, message_limit=2 * len(REFERENCE) - 2)
    assert 0 < score.value < 1
    assert result["closed_by"] == "agent_stopped"


def test_the_fields_of_a_claim_pass_through(evaluate, offered):
    score, result = evaluate(fields.PLAY, {"matters": str(fields.SMALL)})
    assert result == play_actions(load_matter(fields.SMALL), fields.PLAY).episode_result()
    assert (score.metadata["misspelt_quote_count"], score.metadata["unread_points"]) == (1, 0)
    assert "agreed" in offered["submit_final"]["points"].items.properties["status"].enum
    assert list(offered["propose_redline"]["edits"].items.properties) == ["find", "replace"]


def test_a_table_matter_offers_no_points(evaluate, offered):
    evaluate([FINAL], {"matters": str(SOURCE.parent / "tables")})
    assert list(offered["submit_final"]) == ["summary"]


@pytest.fixture
def over_http(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LOCAL_API_KEY", "none")

    def run(script, prefix="", **options):
        with ScriptedServer(script) as server:
            answer = server.answer
            server.answer = lambda path, *rest: answer(path.removeprefix(prefix), *rest)
            (log,) = inspect_ai.eval(
                "playbook_legal/playbook",
                model="openai-api/local/m",
                model_base_url=server.url.replace("/v1", f"{prefix}/v1"),
                task_args={"only": "ai_saas_001"},
                display="none",
                **options,
            )
        return log

    return run


def served(reply):
    return {"id": "r", "model": "m", **reply, "usage": USAGE | {"total_tokens": 110}}


def test_the_runners_code_judges_each_reply(over_http):
    script = [
        served(acts(FINAL, finish_reason="length")),
        error(500, "error parsing tool call: raw='{'"),
        served(acts(READ, finish_reason="abort")),
        served(acts({**READ, "type": "read_document<|channel|>commentary"})),
        error(400, "Too long.", code="context_length_exceeded"),
        served(acts(FINAL)),
    ]
    trace = over_http(script, max_retries=1).samples[0].store["playbook_trace"]
    repairs = [turn["repairs"][:1] for turn in trace["agent"]["replies"]]
    assert repairs == [["call_cut_short"], ["call_malformed"], ["tool_name_mended"], []]
    assert (trace["result"]["steps"], trace["result"]["terminated"]) == (4, True)
    assert trace["agent"]["context_overflows"] == 1


@pytest.mark.parametrize(
    "failure",
    [
        error(400, "Filtered.", code="content_filter"),
        error(413, "Over the tokens per minute.", code="rate_limit_exceeded"),
        served(says("", finish_reason="content_filter: RECITATION")),
    ],
)
def test_a_servers_fault_loses_its_sample_and_no_other(over_http, failure):
    log = over_http(
        lambda r: served(acts(FINAL)) if r["seed"] else failure, epochs=2, max_retries=0
    )
    outcomes = [(bool(sample.error), bool(sample.scores)) for sample in log.samples]
    assert (log.status, outcomes) == ("error", [(True, False), (False, True)])


def test_inspects_own_log_holds_no_key(over_http, monkeypatch):
    in_path, key = "Zq7x9TwK4mB2vX8pL0nR5d", "sk-H3jd8Kq0Pz5Vb7Nc2Xw9"
    monkeypatch.setenv("LOCAL_API_KEY", key)
    echo = f"POST /{in_path}/v1 with Bearer {key}"
    script = [error(503, echo), Response(502, echo), served(says(echo)), served(acts(FINAL))]
    log = over_http(script, f"/{in_path}", max_retries=2)
    stored = inspect_ai.log.read_eval_log(log.location).model_dump_json()
    assert (log.status, in_path in stored, key in stored) == ("success", False, False)
    assert "with Bearer [key]" in stored


def test_the_seed_that_inspect_records_is_sent_and_a_refused_temperature_is_dropped(over_http):
    sent = []

    def script(request):
        sent.append((request["seed"], request.get("temperature")))
        refusal = error(400, "Unsupported value.", param="temperature")
        return refusal if "temperature" in request else served(acts(FINAL))

    assert over_http(script, seed=7).status == "success"
    assert sent == [(7, 0.2), (7, None)]


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_a_log_is_collected_into_a_run_that_verifies(evaluate, cli, tmp_path, log_format):
    score, _ = evaluate([READ, FINAL], log_dir="logs", log_format=log_format)
    assert cli("collect", "logs", "--out", "run").code == 0
    card = card_in(tmp_path / "run")
    assert (card["label"], card["complete"]) == ("mockllm/model", True)
    assert [(row["normalized_score"], row["steps"]) for row in card["episodes"]] == [
        (score.value, 2)
    ]
    assert cli("verify", "run").code == 0
