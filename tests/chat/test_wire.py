"""Each known quirk of OpenAI-compatible servers, over real HTTP."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel, ConfigDict

from playbook_legal.chat import (
    ChatClient,
    ChatSettings,
    ConfigurationError,
    ContentFiltered,
    ContextOverflow,
    ProviderError,
    QuotaError,
    Usage,
    tool_result,
)
from tests.chat.server import Response, calls, completion, error, says, tool_call


class Quote(BaseModel):
    text: str


class Note(BaseModel):
    model_config = ConfigDict(extra="forbid")
    title: str
    quotes: list[Quote] | None = None


TOOLS = [{"type": "function", "function": {"name": "note", "parameters": Note.model_json_schema()}}]
HELLO = [{"role": "user", "content": "Hello"}]
KEY = "sk-test-0123456789abcdef"


@pytest.fixture
def replayed(connect):
    """Get one reply, answer its calls, and return it with what the server then saw."""

    def exchange(first, *later, **settings):
        server, client = connect([first, *later, says("ok")], **settings)
        reply = client.complete(HELLO, TOOLS)
        answers = [tool_result(call, "done") for call in reply.calls]
        client.complete([*HELLO, reply.message, *answers], TOOLS)
        last = server.requests[-1]
        return reply, (last.get("messages") or last["input"])[1:]

    return exchange


def with_calls(*sent, finish_reason="tool_calls", **fields):
    return completion({"content": "", "tool_calls": list(sent), **fields}, finish_reason)


def test_temperature_and_seed_are_sent_and_unset_values_are_not(connect):
    server, client = connect([says("a"), says("b")])
    client.complete(HELLO, [])
    client.complete(HELLO, seed=7)
    assert server.requests[0] == {"model": "m", "messages": HELLO, "temperature": 0.2, "seed": 0}
    assert server.requests[1]["seed"] == 7


def test_max_tokens_is_renamed_once_and_remembered(connect):
    refusal = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
    server, client = connect([error(400, refusal), says("a"), says("b")], max_tokens=50)
    client.complete(HELLO)
    reply = client.complete(HELLO)
    assert [r.get("max_completion_tokens") for r in server.requests] == [None, 50, 50]
    assert "max_tokens" not in server.requests[2]
    assert reply.adjustments == ["max_tokens was sent as max_completion_tokens"]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("temperature", error(400, "Only the default (1) is supported.", param="temperature")),
        ("seed", Response(422, {"detail": [{"loc": ["body", "seed"], "msg": "Extra inputs"}]})),
        ("seed", Response(400, [{"error": {"message": 'Unknown name "seed": not found'}}])),
    ],
)
def test_a_refused_parameter_is_dropped_and_reported_by_every_thread(connect, name, refusal):
    _, client = connect(lambda request: refusal if name in request else says("a"))
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(client.complete, [HELLO] * 8))
    expected = [f"{name} was refused by the server and not sent"]
    assert [reply.adjustments for reply in replies] == [expected] * 8


def test_tools_with_reasoning_point_to_the_responses_api(connect):
    refusal = "Function tools with reasoning_effort are not supported here. Use /v1/responses."
    server, client = connect(
        [error(400, refusal, param="reasoning_effort")], reasoning_effort="low"
    )
    with pytest.raises(ConfigurationError, match="--api responses"):
        client.complete(HELLO, TOOLS)
    assert len(server.requests) == 1


def test_the_responses_api_gets_its_own_names(connect):
    server, client = connect([says("a")], api="responses", reasoning_effort="high", max_tokens=99)
    reply = client.complete(HELLO, TOOLS)
    request = server.requests[0]
    assert server.paths == ["/v1/responses"]
    assert (request["reasoning"], request["max_output_tokens"]) == ({"effort": "high"}, 99)
    assert (request["store"], request["tools"][0]["name"]) == (False, "note")
    assert (reply.content, reply.usage.prompt_tokens) == ("a", 100)
    assert "seed" not in request
    assert reply.adjustments == ["seed was not sent: the Responses API takes none"]


def test_the_responses_api_gets_its_reasoning_back(replayed):
    _, seen = replayed(calls(("note", {"title": "t"})), api="responses")
    assert [item["type"] for item in seen] == ["reasoning", "function_call", "function_call_output"]
    assert seen[0]["encrypted_content"] == "opaque"
    assert seen[1]["call_id"] == seen[2]["call_id"]


@pytest.mark.parametrize(
    "failure",
    [
        {"error": {"code": 502, "message": "upstream"}, "choices": None},
        {"choices": [{"error": {"code": 429, "message": "busy"}, "message": {"content": ""}}]},
        {"choices": []},
        Response(200, ""),
        Response(200, '{"choices": [{"mess'),
        Response(200, "[" * 100_000),
        Response(503, "<html>busy</html>"),
        Response(hang_up=True),
        error(429, "slow down"),
    ],
)
def test_a_provider_failure_is_retried_and_is_never_a_turn(connect, failure):
    _, client = connect([failure, failure, failure, says("at last")])
    assert client.complete(HELLO).content == "at last"


def test_a_web_page_is_a_wrong_url_at_first_and_an_outage_later(connect):
    page = Response(200, "<html>Welcome</html>", {"Content-Type": "text/html"})
    _, client = connect([page, says("a"), page, says("b")])
    with pytest.raises(ConfigurationError, match="--base-url"):
        client.complete(HELLO)
    assert [client.complete(HELLO).content for _ in range(2)] == ["a", "b"]


@pytest.mark.parametrize(
    "fields", [{"reasoning_details": [{"data": "x", "id": None}]}, {"reasoning_content": "hm"}]
)
def test_reasoning_is_replayed_unchanged(replayed, fields):
    _, seen = replayed(with_calls(tool_call("note", "{}"), **fields, annotations=[], audio=None))
    assert set(seen[0]) == {"role", "content", "tool_calls", *fields}
    assert fields.items() <= seen[0].items()


def test_a_thought_signature_is_replayed_with_its_call(replayed):
    signature = {"google": {"thought_signature": "abc"}}
    _, seen = replayed(with_calls(tool_call("note", "{}", extra_content=signature)))
    assert seen[0]["tool_calls"][0]["extra_content"] == signature


def test_a_field_that_the_server_refuses_is_stripped(replayed):
    refusal = error(422, "messages.1.reasoning_content: Extra inputs are not permitted")
    _, seen = replayed(with_calls(tool_call("note", "{}"), reasoning_content="hm"), refusal)
    assert "reasoning_content" not in seen[0]


@pytest.mark.parametrize("given", ["", None, "same"])
def test_missing_or_repeated_ids_become_nine_alphanumerics(replayed, given):
    reply, seen = replayed(with_calls(*[tool_call("note", "{}", id=given)] * 3))
    ids = [call["id"] for call in seen[0]["tool_calls"]]
    assert len(set(ids)) == len(reply.calls) == 3
    assert all(re.fullmatch("[A-Za-z0-9]{9}", id) for id in ids[1:])
    assert [result["tool_call_id"] for result in seen[1:]] == ids


def test_the_calls_present_decide_and_not_the_finish_reason(replayed):
    reply, _ = replayed(with_calls(tool_call("note", "{}"), finish_reason="stop"))
    assert len(reply.calls) == 1
    reply, seen = replayed(with_calls())
    assert reply.calls == []
    assert seen == [{"role": "assistant", "content": "(no reply)"}]


QUOTED = {"title": '["a"]', "quotes": [{"text": "{}"}]}


@pytest.mark.parametrize(
    ("given", "read", "repair"),
    [
        (QUOTED, QUOTED, "arguments_as_object"),
        ("", {}, "arguments_empty"),
        (json.dumps(json.dumps(QUOTED)), QUOTED, "arguments_double_encoded"),
        (json.dumps(QUOTED | {"quotes": '[{"text": "{}"}]'}), QUOTED, "arguments_double_encoded"),
        (json.dumps(QUOTED | {"quotes": ['{"text": "{}"}']}), QUOTED, "arguments_double_encoded"),
    ],
)
def test_arguments_are_mended_counted_and_replayed_as_text(replayed, given, read, repair):
    reply, seen = replayed(with_calls(tool_call("note", given)))
    assert (reply.calls[0].arguments, reply.calls[0].problem) == (read, None)
    assert reply.repairs == [repair]
    assert json.loads(seen[0]["tool_calls"][0]["function"]["arguments"]) == read


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize(
    "options", [{"finish_reason": "length"}, {"usage": {"completion_tokens": 64}}]
)
def test_a_call_cut_by_the_limit_is_never_run(replayed, api, options):
    both = calls(("note", {"title": "whole"}), ("note", {"title": "cu"}), **options)
    reply, _ = replayed(both, max_tokens=64, api=api)
    assert [bool(call.problem) for call in reply.calls] == [False, True]


@pytest.mark.parametrize("given", ['{"title": "cu', "[1]", 7])
def test_invalid_arguments_are_replayed_empty_and_kept_raw(replayed, given):
    reply, seen = replayed(with_calls(tool_call("note", given)))
    assert "not a JSON object" in reply.calls[0].problem
    assert seen[0]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert reply.raw["choices"][0]["message"]["tool_calls"][0]["function"]["arguments"] == given


@pytest.mark.parametrize(
    "form", ["Sure. <tool_call>\n{}\n</tool_call>", "[TOOL_CALLS][{}]", "```json\n{}\n```", "{}"]
)
def test_a_call_in_text_is_flagged_and_parsed_only_on_request(replayed, form):
    text = says(form.format('{"name": "note", "arguments": {"title": "t"}}'))
    reply, _ = replayed(text)
    assert (reply.calls, reply.repairs) == ([], ["call_left_in_text"])
    reply, _ = replayed(text, parse_text_calls=True)
    assert reply.calls[0].arguments == {"title": "t"}


@pytest.mark.parametrize(
    ("failure", "excess"),
    [
        (error(400, "Too long.", code="context_length_exceeded"), None),
        (error(400, "The maximum context length is 3000 tokens. You sent 4,000 tokens."), 0.25),
        (error(500, "request (200 tokens) is over (100 tokens)", type="exceed_context_size"), 0.5),
        (error(400, "prompt is too long: max_tokens leaves no room"), None),
    ],
)
def test_overflow_is_recognised_and_not_retried(connect, failure, excess):
    server, client = connect([failure], max_tokens=10)
    with pytest.raises(ContextOverflow) as caught:
        client.complete(HELLO)
    assert (caught.value.excess, len(server.requests)) == (excess, 1)


def test_a_call_that_the_server_could_not_parse_is_the_models_fault(replayed):
    failure = error(400, "Failed.", code="tool_use_failed", failed_generation="<function=no")
    reply, seen = replayed(failure)
    assert reply.calls[0].problem
    assert reply.content == seen[0]["content"] == "<function=no"


@pytest.mark.parametrize(
    ("failure", "kind", "words"),
    [
        (error(400, "Blocked.", code="content_filter"), ContentFiltered, "filtered"),
        (error(400, "Flagged.", code="invalid_prompt"), ContentFiltered, "filtered"),
        (error(403, "Your input was flagged by moderation."), ContentFiltered, "filtered"),
        (error(400, "Content Exists Risk"), ContentFiltered, "filtered"),
        (error(429, "Pay.", code="insufficient_quota"), QuotaError, "quota"),
        ({"error": {"code": 402, "message": "Pay."}}, QuotaError, "quota"),
        (error(429, "Daily limit.", {"Retry-After": "7200"}), QuotaError, "7200 s"),
        (error(401, f"Incorrect API key: {KEY}"), ConfigurationError, "OPENAI_API_KEY"),
        (Response(400, [{"error": {"message": "API key not valid"}}]), ConfigurationError, "KEY"),
        (error(404, "The model `m` does not exist."), ConfigurationError, "check --model"),
        (Response(404, "Not Found"), ConfigurationError, "/v1"),
        (error(500, "tools param requires --jinja flag"), ConfigurationError, "tool calls"),
        (error(400, "Something else."), ConfigurationError, "Something else"),
    ],
)
def test_a_final_failure_is_named_and_tried_once(connect, failure, kind, words):
    server, client = connect(lambda _: failure, api_key=KEY)
    with pytest.raises(kind, match=words) as caught:
        client.complete(HELLO)
    assert len(server.requests) == 1
    assert KEY not in str(caught.value)


def test_schemas_are_sent_flat_and_without_strict(connect):
    server, client = connect([says("a")])
    client.complete(HELLO, TOOLS)
    sent = server.requests[0]["tools"]
    assert not re.search(r"\$ref|\$defs|anyOf|additionalProperties|strict", json.dumps(sent))
    properties = sent[0]["function"]["parameters"]["properties"]
    assert properties["title"] == properties["quotes"]["items"]["properties"]["text"]


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": None, "prompt_tokens_details": None}])
def test_missing_usage_is_unknown_and_not_zero(connect, usage):
    _, client = connect([says("a", usage=usage)])
    unknown = client.complete(HELLO).usage
    assert Usage.total([unknown, Usage(prompt_tokens=5)]).prompt_tokens is None


def test_retries_are_ours_alone_bounded_and_wait_as_asked(connect, monkeypatch):
    waits = []
    server, client = connect(lambda _: error(503, "down", {"Retry-After": "150"}), retries=2)
    monkeypatch.setattr("playbook_legal.chat.client.sleep", waits.append)
    with pytest.raises(ProviderError, match="attempts: 3"):
        client.complete(HELLO)
    assert (len(server.requests), waits) == (3, [150, 150])


def test_content_as_a_list_and_lone_surrogates_are_read(connect):
    server, client = connect([says([{"type": "text", "text": "a\ud83d"}, {"text": "b"}])])
    assert client.complete([{"role": "user", "content": "\udc00"}]).content == "a\ufffdb"
    assert server.requests[0]["messages"][0]["content"] == "\ufffd"


def test_a_local_server_needs_no_key_and_an_echoed_key_is_hidden(connect):
    server, client = connect([says("a")])
    client.complete(HELLO)
    assert server.headers[0]["authorization"] == "Bearer no-key"
    _, client = connect([says(f"Your key is {KEY}")], api_key=KEY)
    assert KEY not in client.complete(HELLO).model_dump_json() + repr(client.settings)


def test_a_closed_port_stops_at_once():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://user:{KEY}@127.0.0.1:{reserved.getsockname()[1]}/v1"
        with pytest.raises(ConfigurationError, match="cannot connect") as caught:
            ChatClient(ChatSettings(model="m", base_url=url)).complete(HELLO)
    assert KEY not in str(caught.value)


@pytest.mark.parametrize("url", ["", "127.0.0.1:8000", "ftp://127.0.0.1", "http://127.0.0.1:port/"])
def test_a_malformed_url_is_refused(url):
    with pytest.raises(ConfigurationError, match="should look like"):
        ChatClient(ChatSettings(model="m", base_url=url))
