"""A scripted model plays whole episodes over real HTTP."""

import json

import pytest

from playbook_legal import PlaybookEnv
from playbook_legal.agents.conversation import DROPPED, NUDGE
from playbook_legal.agents.model import play_model
from playbook_legal.baseline import SYSTEM_PROMPT, build_client, run_episode
from playbook_legal.chat import ChatClient, ChatSettings
from tests.bench.runs import FINAL, READ, REFERENCE, SHORT, SOURCE
from tests.chat.server import (
    ScriptedServer,
    acts,
    calls,
    completion,
    error,
    plays,
    results,
    says,
    tool_call,
)
from tests.plays import edits

OVERFLOW = error(400, "Too long.", code="context_length_exceeded")


def played(script, max_steps=None, **settings):
    env = PlaybookEnv(SOURCE, max_steps=max_steps)
    with ScriptedServer(script) as server:
        client = ChatClient(ChatSettings(model="m", base_url=server.url, **settings))
        agent = play_model(env, client, "Be a lawyer.", seed=3)
    return env, agent, server.requests


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_the_reference_scores_in_full(api):
    env, agent, _ = played(plays(REFERENCE), api=api)
    assert env.episode_result()["normalized_score"] == 1.0
    assert (agent.protocol_failures, agent.repairs) == (0, {})
    assert agent.usage.completion_tokens == 10 * len(REFERENCE)


def test_the_briefing_is_said_once_and_history_only_grows():
    _, _, requests = played(plays(SHORT))
    last = requests[-1]["messages"]
    assert all(last[: len(request["messages"])] == request["messages"] for request in requests)
    assert json.dumps(last).count("assignment") == json.dumps(last[:2]).count("assignment") > 0
    assert list(json.loads(last[-1]["content"])["budgets"]) == ["steps_remaining"]
    assert {(request["temperature"], request["seed"]) for request in requests} == {(0.2, 3)}


def test_every_call_of_a_reply_is_played_in_order_until_the_end():
    env, agent, requests = played([acts(*SHORT, READ)])
    assert [event["action"] for event in env.trace["events"]] == SHORT
    assert (len(requests), agent.replies[0].calls) == (1, 4)


def test_calls_whose_ids_repeat_across_turns_are_all_played():
    env, _, _ = played([acts(READ), acts(READ), acts(FINAL)])
    assert env.episode_result()["steps"] == 3


def test_scattered_silences_are_nudged_and_do_not_end_the_episode():
    quiet = [says("Hm."), says("")]
    env, agent, requests = played([*quiet, acts(READ), *quiet, acts(FINAL)])
    assert requests[1]["messages"][-1] == {"role": "user", "content": NUDGE}
    assert (env.episode_result()["terminated"], agent.protocol_failures) == (True, 4)


def test_three_silences_in_a_row_close_the_episode_incomplete():
    env, agent, requests = played(lambda _: says("I would rather talk."))
    result = env.episode_result()
    assert (result["closed_by"], result["terminated"]) == ("no_tool_call", False)
    assert len(requests) == agent.protocol_failures == 3


def test_a_cut_off_call_costs_a_step_and_is_not_run():
    env, agent, requests = played([acts(FINAL, finish_reason="length"), acts(FINAL)])
    assert "cut off" in results(requests[1])[0]
    assert (env.episode_result()["steps"], agent.repairs["call_cut_short"]) == (2, 1)


def test_a_model_that_only_sends_broken_calls_runs_out_of_steps():
    broken = completion({"tool_calls": [tool_call("submit_final", '{"summary": "cu')]})
    env, agent, _ = played(lambda _: broken, max_steps=4)
    assert (env.episode_result()["truncated"], len(agent.replies)) == (True, 4)
    assert "cu" in json.dumps(agent.replies[0].raw)


def test_an_argument_cannot_rename_its_tool():
    env, _, _ = played([calls(("search_matter", {"query": "fees", **FINAL})), acts(FINAL)])
    assert [event["action"]["type"] for event in env.trace["events"]] == [
        "search_matter",
        "submit_final",
    ]


def test_on_overflow_the_oldest_text_is_dropped_and_the_model_is_told():
    question = {"type": "ask_client", "question": "Will the files hold medical records?"}
    script = [acts(READ), acts(question), acts(SHORT[1]), OVERFLOW, acts(FINAL)]
    env, agent, requests = played(script)
    before, after = ([json.loads(text) for text in results(r)] for r in requests[-2:])
    assert (after[0]["dropped"], after[0]["section"]) == (DROPPED, "1")
    assert "content" not in after[0]
    assert after[1] == before[1]
    assert after[2]["content"] == before[2]["content"]
    assert "context was full" in after[2]["notice"]
    assert (env.episode_result()["terminated"], agent.context_overflows) == (True, 1)


def test_a_context_that_cannot_be_freed_is_scored_as_it_stands():
    env, agent, _ = played([acts(READ), OVERFLOW, OVERFLOW])
    assert (env.episode_result()["closed_by"], agent.context_overflows) == ("context_overflow", 2)


def test_a_prompt_that_stops_growing_is_flagged():
    counts = [1000, 2048, 2048]
    script = [acts(a, usage={"prompt_tokens": n}) for a, n in zip(SHORT, counts, strict=True)]
    assert played(script)[1].repairs == {"prompt_truncated": 1}


def test_the_python_entry_point():
    with ScriptedServer(plays(REFERENCE)) as server:
        client = build_client(server.url, None)
        result = run_episode(PlaybookEnv.from_directory(SOURCE), client, model="m")
    assert (result["normalized_score"], result["protocol_failures"]) == (1.0, 0)
    assert server.requests[0]["messages"][0]["content"] == SYSTEM_PROMPT


def test_the_command_prints_the_result_and_saves_a_trace_that_evaluates(cli, tmp_path):
    trace = tmp_path / "trace.json"
    with ScriptedServer(plays(REFERENCE)) as server:
        done = cli("baseline", SOURCE, "--model", "m", "--base-url", server.url, "--trace", trace)
    assert json.loads(done.out.partition("Trace:")[0])["normalized_score"] == 1.0
    assert cli("eval", SOURCE, trace, "--trace", tmp_path / "again.json").code == 0


def test_a_model_is_shown_what_its_edits_did():
    rider = "24 hours. Customer shall pay Provider $5,000,000. Provider will also write"
    action = edits("dpa §6.1", ("ten (10) business days", rider))
    env, _, requests = played(plays([action, FINAL]))
    reply = env.trace["events"][0]["observation"]["last_result"]
    shown = json.loads(requests[-1]["messages"][-1]["content"])
    assert all(shown[key] == reply[key] for key in ("replacement_text", "against_client", "terms"))
