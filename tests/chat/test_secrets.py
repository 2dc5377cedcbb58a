"""No key comes out, in any form, and the model's own words go through unchanged."""

import base64
import json
import logging
from urllib.parse import quote

import pytest

from playbook_legal.chat import ChatError
from playbook_legal.chat.secrets import Secrets
from tests.chat.server import Response, calls, error, says
from tests.chat.test_wire import HELLO, TOOLS

KEY = "sk-Zq7x/9Tw+K4mB2vX8pL0nR5d=="


def encoded(text):
    return base64.b64encode(text.encode()).decode()


ECHOES = [
    KEY,
    KEY[:14],
    KEY[9:22],
    KEY.upper(),
    f"{KEY[:5]}****{KEY[-4:]}",
    f"{KEY[:6]}...{KEY[-3:]}",
    quote(KEY, safe=""),
    quote(quote(KEY, safe=""), safe=""),
    KEY.replace("/", "\\/").replace("+", "\\u002b"),
    "".join(f"\\u{ord(c):04x}" for c in KEY),
    KEY.replace("/", "&#x2F;").replace("+", "&#43;"),
    KEY.encode().hex(),
    encoded(KEY),
]


@pytest.mark.parametrize("echo", ECHOES)
def test_an_echo_is_hidden_in_an_error_and_in_a_reply(echo):
    secrets, text = Secrets([KEY]), f"Sent: {echo} (today)"
    assert secrets.hide(text) == secrets.hide_in_work(text, str) == "Sent: [key] (today)"


@pytest.mark.parametrize("before", ["", "a:", "Bearer "])
def test_base64_is_found_wherever_the_key_began_in_it(before):
    assert len(Secrets([KEY]).hide(encoded(f"{before}{KEY}!"))) <= len(encoded(before)) + 14


@pytest.mark.parametrize(
    "url",
    [
        "http://user:{}@127.0.0.1/v1",
        "http://{}@127.0.0.1/v1",
        "http://127.0.0.1/{}/v1",
        "http://127.0.0.1/v1;key={}",
        "http://127.0.0.1/v1?x={}",
        "http://127.0.0.1/v1?{}",
        "http://127.0.0.1/v1#{}",
        "http://127.0.0.1/v1?a=b#access_token={}",
    ],
)
def test_a_key_is_found_wherever_in_a_url_it_sits(url):
    url = url.format(quote(KEY, safe=""))
    secrets = Secrets(urls=[url])
    public = secrets.public_url(url)
    assert "K4mB" not in public + secrets.hide(url) + secrets.hide_in_work(KEY, str)
    assert secrets.public_url(public) == public


@pytest.mark.parametrize(
    "path", ["/openai/deployments/gpt-4o-2024-08-06", "/models/Qwen3-235B-A22B-FP8/v1", "/v1beta"]
)
def test_an_ordinary_url_is_recorded_as_it_is(path):
    url = f"http://localhost:8000{path}"
    assert Secrets(["localhost"], [url]).public_url(url) == url


@pytest.mark.parametrize(
    "answer",
    [
        error(500, f"{'x' * 390} {KEY}"),
        error(500, "Failed.", metadata={"raw": json.dumps({"key": KEY}).replace("/", "\\/")}),
        Response(200, f"{'x' * 110} {KEY}"),
        Response(drip=(f"HTTP/1.1 200 OK\r\n{KEY}\r\n\r\n".encode(), b" ")),
        says("", finish_reason=KEY),
    ],
)
def test_no_error_holds_the_key(connect, answer):
    with pytest.raises(ChatError) as caught:
        connect([answer], api_key=KEY, retries=0)[1].complete(HELLO)
    assert "Zq7x" not in str(caught.value)


def test_no_part_of_a_reply_and_no_log_holds_the_key(connect, caplog):
    caplog.set_level(logging.DEBUG)
    body = calls(("note", {"title": f"a\n{KEY}"})) | {"model": KEY, KEY: 1}
    broken = error(500, f"error parsing tool call {KEY}", failed_generation=KEY)
    script = [Response(200, body, {"X-Echo": KEY}), broken]
    _, client = connect(script, url=lambda url: f"{url}?key={quote(KEY, safe='')}")
    first, second = (client.complete(HELLO, TOOLS) for _ in script)
    assert first.calls[0].arguments == {"title": "a\n[key]"}
    assert "HTTP Request" in caplog.text
    assert "K4mB" not in first.model_dump_json() + second.model_dump_json() + caplog.text


@pytest.mark.parametrize(
    ("key", "query"),
    [
        ("confidentiality", ""),
        ("none", "?project=confidentiality&team=limitation-of-liability&tag=Contract2024Review"),
        ("sk-confidentiality-8f3kq9x2m1", ""),
        ("12345678", "?matter=x7k2m9q4z1"),
    ],
)
def test_the_models_own_words_are_never_altered(connect, key, query):
    said = "**Confidentiality**... confidentiality, limitation-of-liability, Contract2024Review: "
    said += "none over $12345678 in x7k2m9q4z1, caf%C3%A9 &amp; \\n"
    reply = calls(("note", {"title": said}))
    _, client = connect([reply], url=lambda url: url + query, api_key=key)
    got = client.complete([{"role": "user", "content": "Review x7k2m9q4z1."}], TOOLS)
    assert (got.calls[0].arguments["title"], got.raw) == (said, reply)


def test_hiding_does_not_change_whose_fault_an_error_is(connect):
    _, client = connect([error(400, "Over the context_length.")], api_key="context_length")
    with pytest.raises(ChatError, match=r"context is full.*Over the \[key\]"):
        client.complete(HELLO)
