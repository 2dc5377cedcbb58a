"""A settings file reaches the server as it was written, or is refused."""

import json

import pytest

from playbook_legal.chat import ChatSettings
from playbook_legal.chat.presets import read_preset
from playbook_legal.errors import PlaybookError
from playbook_legal.schema import validate
from tests.chat.server import says
from tests.chat.test_wire import HELLO


@pytest.fixture
def preset(tmp_path):
    def read(text):
        (tmp_path / "s.yaml").write_text(text, "utf-8")
        return read_preset(str(tmp_path / "s.yaml"))

    return read


def test_extra_body_keeps_its_types(preset, connect):
    written = "{a: False, b: 'true', c: \"12\", d: 1e-5, e: '1e-5', f: null, g: 2025-01-31, "
    written += "h: {50256: -100}, i: [1, '1', 1.0, off], j: !!str 1e5}"
    server, client = connect([says("a")], **preset(f"extra_body: {written}"))
    client.complete(HELLO)
    assert json.dumps([server.requests[0][name] for name in "abcdefghij"]) == (
        '[false, "true", "12", 1e-05, "1e-5", null, "2025-01-31", {"50256": -100}, '
        '[1, "1", 1.0, false], "1e5"]'
    )


def test_an_effort_joins_the_other_reasoning_settings(connect):
    extra = {"reasoning": {"summary": "auto"}}
    server, client = connect([says("a")], api="responses", reasoning_effort="low", extra_body=extra)
    client.complete(HELLO)
    assert server.requests[0]["reasoning"] == {"summary": "auto", "effort": "low"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extra_body: {top_p: .nan}", "line 1: extra_body"),
        ("extra_body: {a: !!binary aGk=}", "line 1: extra_body"),
        ("extra_body: {a: !!int many}", "line 1: extra_body"),
        ("extra_body: {stream: true}", "extra_body.stream"),
        ("extra_body: {temperature: 1}", "extra_body.temperature"),
        ("extra_body: {seed: 1}", "extra_body.seed"),
        ("max_tokens: 9\nextra_body: {max_output_tokens: 5}", "extra_body.max_output_tokens"),
        ("reasoning_effort: low\nextra_body: {reasoning: {effort: high}}", "extra_body.reasoning"),
    ],
)
def test_what_could_not_be_sent_as_recorded_is_refused(preset, text, words):
    with pytest.raises(PlaybookError, match=words):
        validate(ChatSettings, preset(text) | {"model": "m"}, "the options")
