"""Streamed replies, headers and the key's variable, over HTTP on loopback."""

import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playbook_legal.chat import ChatError, ConfigurationError
from playbook_legal.chat.streams import event_data
from tests.chat.server import Response, calls, delta, error, events, says, tool_call
from tests.chat.test_secrets import KEY
from tests.chat.test_wire import HELLO, TOOLS

TWO_CALLS = calls(("search", {"query": "données “x”"}), ("search", {"query": "cap"}))


def work(reply):
    return reply.content, [(call.name, call.arguments) for call in reply.calls], reply.usage


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize("answer", [says("It is 5 € a  day.\n"), TWO_CALLS])
def test_a_streamed_reply_is_the_whole_one(connect, api, answer):
    server, streamed = connect([answer], api=api, stream=True)
    _, whole = connect([answer], api=api)
    assert work(streamed.complete(HELLO, TOOLS)) == work(whole.complete(HELLO, TOOLS))
    assert server.requests[0]["stream"] is True


@given(st.integers(1, 30))
def test_events_are_read_wherever_the_network_cuts_them(size):
    data = '\ufeffdata: {"a":\r\ndata: "é"}\r\n\r\n: alive\n\nevent: x\ndata:[DONE]'.encode()
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    assert list(event_data(chunks)) == ['{"a":\n"é"}'.encode(), b"[DONE]"]


def test_calls_that_share_an_index_stay_apart(connect):
    sent = [tool_call("search", f'{{"query": "{id}"}}', id, index=0) for id in "ab"]
    stream = events(*(delta(tool_calls=[call]) for call in sent), delta("tool_calls"))
    reply = connect([stream], stream=True)[1].complete(HELLO, TOOLS)
    assert [call.arguments for call in reply.calls] == [{"query": "a"}, {"query": "b"}]


@pytest.mark.parametrize("ending", [(), ({"error": {"message": "Overloaded"}},), ('{"choi',)])
def test_a_broken_stream_is_asked_for_again(connect, ending):
    _, client = connect([events(delta(content="Half"), *ending), says("Whole.")], stream=True)
    assert client.complete(HELLO, TOOLS).content == "Whole."


def test_a_stream_that_never_ends_meets_the_timeout(connect):
    head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n"
    endless = Response(drip=(head, b": alive\n\n"))
    _, client = connect([endless], stream=True, timeout=0.3, retries=0)
    with pytest.raises(ChatError, match="--timeout"):
        client.complete(HELLO, TOOLS)


def test_a_server_that_refuses_to_stream_its_usage_is_not_asked_to(connect):
    refusal = error(400, "Unknown parameter: 'stream_options'.", param="stream_options")
    server, client = connect([refusal, says("Hello.")], stream=True)
    assert client.complete(HELLO, TOOLS).content == "Hello."
    assert ["stream_options" in request for request in server.requests] == [True, False]


@pytest.mark.parametrize(
    "headers", [{"X-Api-Key": KEY}, {"authorization": f"Token {KEY}"}, {"X-Team": "a ${GATE}"}]
)
def test_a_secret_in_a_header_is_sent_and_never_shown(connect, monkeypatch, caplog, headers):
    monkeypatch.setenv("GATE", KEY)
    caplog.set_level(logging.DEBUG)
    script = [says(f"You sent {KEY}."), error(401, f"Bad key {KEY}", {"X-Echo": KEY})]
    server, client = connect(script, headers=headers, stream=True)
    reply = client.complete(HELLO, TOOLS)
    with pytest.raises(ConfigurationError) as refused:
        client.complete(HELLO, TOOLS)
    ((name, value),) = headers.items()
    assert server.headers[0][name.lower()] == value.replace("${GATE}", KEY)
    assert reply.content == "You sent [key]."
    assert KEY[3:14] not in f"{reply!r} {refused.value} {caplog.text} {client.settings!r}"


def test_a_named_variable_takes_the_place_of_the_usual_key(connect, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "another-provider")
    with pytest.raises(ConfigurationError, match="ROUTER_KEY is not set"):
        connect([], api_key_env="ROUTER_KEY")
    monkeypatch.setenv("ROUTER_KEY", KEY)
    server, client = connect([error(401, "No.")], api_key_env="ROUTER_KEY")
    with pytest.raises(ConfigurationError, match="ROUTER_KEY"):
        client.complete(HELLO, TOOLS)
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    "words",
    [
        ("--api-key-env", KEY),
        ("--header", KEY),
        ("--header", f"Bearer {KEY}: x"),
        ("--header", f"X-Key: {KEY}\r\nX-More: 1"),
        ("--header", f"X-Key: {KEY} ${{UNSET_GATE}}"),
    ],
)
def test_a_mistyped_option_is_refused_without_its_secret(cli, words):
    refused = cli("canary", "--model", "m", *words)
    assert refused.code == 1 and "error: " in refused.err and KEY[3:14] not in refused.err
