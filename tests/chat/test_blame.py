"""Which endings and errors are the model's, what is billed, and how long a request may take."""

import pytest

from playbook_legal.chat import ConfigurationError, ContentFiltered, ContextOverflow, ProviderError
from tests.chat.server import Response, calls, completion, error, says, tool_call
from tests.chat.test_wire import HELLO, TOOLS

NOTE = ("note", {"title": "t"})
both_apis = pytest.mark.parametrize("api", ["chat", "responses"])


def ended(reply, **fields):
    return {**reply, "choices": [reply["choices"][0] | fields]}


@both_apis
@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (says("Half a", finish_reason="abort"), ProviderError),
        (says("Half a", finish_reason=None), ProviderError),
        (says("", finish_reason="insufficient_system_resource"), ProviderError),
        (calls(NOTE, finish_reason="something_new"), ProviderError),
        (completion({"tool_calls": [tool_call("note", '{"ti')]}, None), ProviderError),
        (says("", finish_reason="length"), ProviderError),
        (says("<think>First I", finish_reason="length"), ProviderError),
        (says("", usage={"prompt_tokens": 100, "completion_tokens": 0}), ProviderError),
        (says("", finish_reason="content_filter"), ContentFiltered),
        (says("Half a", finish_reason="content_filter: RECITATION"), ContentFiltered),
        (says("", finish_reason="SAFETY"), ContentFiltered),
        (says("", finish_reason="refusal"), ContentFiltered),
        (
            error(413, "Limit: 6000 tokens per minute. Reduce the length of the messages."),
            ProviderError,
        ),
        (error(400, "Throttled: too many input tokens, please wait."), ProviderError),
        (error(403, "Rate limit exceeded."), ProviderError),
        (Response(413, "<html>Request Entity Too Large</html>"), ProviderError),
        (error(500, "Context size has been exceeded: no space in the KV cache."), ProviderError),
    ],
)
def test_an_ending_that_is_not_the_models_is_retried_and_then_an_error(connect, api, reply, kind):
    server, client = connect([reply, says("fine"), reply, reply], api=api, retries=1)
    assert client.complete(HELLO, TOOLS).content == "fine"
    with pytest.raises(ProviderError) as caught:
        client.complete(HELLO, TOOLS)
    assert (type(caught.value), len(server.requests)) == (kind, 4)


@pytest.mark.parametrize("status", ["queued", "in_progress", "cancelled", "failed", "incomplete"])
def test_a_response_that_is_not_completed_is_no_turn(connect, status):
    output = [{"type": "function_call", "call_id": "c", "name": "note", "arguments": "{}"}]
    unfinished_call = {"status": "completed", "output": [output[0] | {"status": status}]}
    for body in ({"status": status, "output": output}, unfinished_call):
        _, client = connect([Response(200, body)], api="responses", retries=0)
        with pytest.raises(ProviderError, match=status):
            client.complete(HELLO, TOOLS)


def test_a_routers_stop_is_checked_against_the_providers_own_word(connect):
    script = [ended(says("a"), native_finish_reason=word) for word in ("STOP", "RECITATION")]
    _, client = connect(script, retries=0)
    assert client.complete(HELLO).content == "a"
    with pytest.raises(ContentFiltered):
        client.complete(HELLO)


@pytest.mark.parametrize(
    "reply",
    [
        says("a", finish_reason="end_turn"),
        says("a", finish_reason="EOS"),
        says("On and on", finish_reason="length"),
        says(""),
        completion({"refusal": "I will not."}),
        calls(NOTE, finish_reason=None),
    ],
)
def test_a_normal_ending_is_the_models(connect, reply):
    server, client = connect([reply])
    assert (client.complete(HELLO, TOOLS).raw, len(server.requests)) == (reply, 1)


@pytest.mark.parametrize(
    "failure",
    [
        error(500, 'error parsing tool call: raw=\'{"title": "rate limit, context length\''),
        error(500, "Failed to parse tool call arguments as JSON: unexpected end"),
        error(500, "Failed to parse input at pos 12: <tool_call>"),
        error(400, "Parsing failed.", code="output_parse_failed"),
        {"error": {"code": 502, "message": "Tool call validation failed"}},
        says("", finish_reason="function_call_filter: MALFORMED_FUNCTION_CALL"),
        ended(says("", finish_reason="error"), native_finish_reason="MALFORMED_FUNCTION_CALL"),
    ],
)
def test_a_broken_call_is_the_models_under_any_status(connect, failure):
    _, client = connect([failure, failure], retries=0)
    reply = client.complete(HELLO, TOOLS)
    assert (reply.repairs, bool(reply.calls[0].problem)) == (["call_malformed"], True)
    with pytest.raises(ProviderError):  # With no tools there was no call to break.
        client.complete(HELLO)


@pytest.mark.parametrize("words", ["messages[2]: invalid tool call", "Invalid tool_call_id"])
def test_a_complaint_about_our_request_is_not_a_broken_call(connect, words):
    with pytest.raises(ConfigurationError):
        connect([error(400, words)])[1].complete(HELLO, TOOLS)


@pytest.mark.parametrize(
    "name", ["note<|channel|>commentary", "functions.note", "functions.note:0", "[TOOL_CALLS]note"]
)
def test_a_templates_marks_are_taken_off_a_tools_name(connect, name):
    _, client = connect([calls((name, {}), ("note_it", {}))])
    reply = client.complete(HELLO, TOOLS)
    assert [call.name for call in reply.calls] == ["note", "note_it"]
    assert reply.repairs == ["tool_name_mended"]


@both_apis
def test_a_limit_that_crowds_out_the_prompt_is_lowered_and_reported(connect, api):
    full = error(400, "The maximum context length is 9000 tokens.")

    def script(request):
        return (
            full
            if request.get("max_tokens", request.get("max_output_tokens")) > 8500
            else says("a")
        )

    server, client = connect(script, max_tokens=32_000, api=api)
    assert any("was lowered" in note for note in client.complete(HELLO).adjustments)
    server.script, server.requests = lambda _: full, []
    with pytest.raises(ContextOverflow):
        client.complete([{"role": "user", "content": "word " * 100_000}])
    assert len(server.requests) == 1


@pytest.mark.parametrize("unknown", [{"seed"}, {"temperature"}, {"seed", "temperature"}])
def test_a_router_with_no_route_loses_only_the_parameters_to_blame(connect, unknown):
    no_route = error(404, "No endpoints found that can handle the requested parameters.")
    server, client = connect(lambda request: no_route if unknown & set(request) else says("a"))
    assert {note.split()[0] for note in client.complete(HELLO).adjustments} == unknown
    asked = len(server.requests)
    client.complete(HELLO)
    assert len(server.requests) == asked + 1


@pytest.mark.parametrize(
    ("more", "billed"),
    [
        ({"total_tokens": 950}, 850),
        ({"completion_tokens_details": {"reasoning_tokens": 800}}, 850),
        ({"total_tokens": 950, "completion_tokens_details": {"reasoning_tokens": 800}}, 850),
        ({"total_tokens": 150, "completion_tokens_details": {"reasoning_tokens": 30}}, 50),
    ],
)
def test_thinking_is_counted_once_and_cuts_no_call(connect, more, billed):
    usage = {"prompt_tokens": 100, "completion_tokens": 50, **more}
    reply = connect([calls(NOTE, usage=usage)], max_tokens=500)[1].complete(HELLO, TOOLS)
    assert (reply.usage.completion_tokens, reply.cut_short) == (billed, False)


@pytest.mark.parametrize(
    "drip",
    [
        (b"HTTP/1.1 200 OK\r\n\r\n", b" "),
        (b"HTTP/1.1 503 Busy\r\n\r\n", b" "),
        (b"HTTP/1.1 200 OK\r\nX-Wait: ", b"a"),
        (b"", b"HTTP/1.1 102 Processing\r\n\r\n"),
    ],
)
def test_a_server_that_drips_meets_the_timeout_and_is_hung_up_on(connect, drip):
    server, client = connect([Response(drip=drip)], timeout=1, retries=0)
    with pytest.raises(ProviderError, match="within 1 s"):
        client.complete(HELLO)
    assert server.left.wait(30)


def test_an_endless_error_is_not_read_to_its_end(connect):
    _, client = connect(
        [Response(drip=(b"HTTP/1.1 503 Busy\r\n\r\n", b" " * 4_000_000))], retries=0
    )
    with pytest.raises(ProviderError, match="larger than 20 MB"):
        client.complete(HELLO)


@pytest.mark.parametrize(
    "failure",
    [
        error(400, "Tool calling is not supported with this model.", type="invalid_request_error"),
        error(400, "Function call is missing a thought_signature.", code="INVALID_ARGUMENT"),
        error(400, "Tool call id was abc but must be a-z.", type="invalid_function_call"),
        error(400, "Invalid parameter: 'tool_calls' cannot be used with 'functions'."),
        error(400, "Unexpected keyword argument 'parallel_tool_calls'"),
        error(400, "Invalid schema for function call 'note'."),
        error(400, "Invalid tool call.", param="messages[2]"),
        error(429, "Rate limit reached.", failed_generation=""),
        error(503, "Unexpected error while streaming tool call: upstream timed out"),
        error(500, "Failed to allocate memory for the context size."),
    ],
)
def test_a_refusal_that_only_mentions_calls_or_the_context_is_not_the_models(connect, failure):
    with pytest.raises((ConfigurationError, ProviderError)):
        connect([failure], retries=0)[1].complete(HELLO, TOOLS)


@pytest.mark.parametrize(
    "words",
    [
        "The model produced output that does not match the expected format",
        "The model produced invalid content.",
        "XML syntax error on line 3: element <parameter> closed by </function>",
        "Unexpected token 12606 while expecting start token 200006",
    ],
)
def test_a_parsers_complaint_need_not_name_the_call(connect, words):
    assert connect([error(500, words)])[1].complete(HELLO, TOOLS).repairs == ["call_malformed"]


@pytest.mark.parametrize("failure", [error(451, "Blocked."), error(400, "It was filtered.")])
def test_a_filter_on_the_first_request_is_no_wrong_setting(connect, failure):
    with pytest.raises(ContentFiltered):
        connect([failure])[1].complete(HELLO, TOOLS)


def test_a_call_that_the_provider_cut_is_not_run_whatever_the_router_says(connect):
    _, client = connect([ended(calls(NOTE), native_finish_reason="MAX_TOKENS")])
    assert client.complete(HELLO, TOOLS).repairs == ["call_cut_short"]


def test_counts_with_a_decimal_point_are_billed(connect):
    usage = {"prompt_tokens": 100.0, "completion_tokens": 5.0, "total_tokens": 900.0}
    assert connect([says("a", usage=usage)])[1].complete(HELLO).usage.completion_tokens == 800
