"""Opt-in: these need the verifiers extra, in an environment of its own. See docs/training.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from playbook_legal import PlaybookError
from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.episode import play_actions
from playbook_legal.export import convert
from tests.chat.server import Response, ScriptedServer, plays, plays_references
from tests.plays import MATTERS, SAAS

pytest.importorskip("verifiers", reason="needs the verifiers extra: see docs/training.md")

VF_EVAL = Path(sys.executable).with_name("vf-eval")


def streamed(answer):
    """The harness always asks for a stream. This one has a single chunk."""
    (choice,) = answer["choices"]
    calls = [{"index": 0, **call} for call in choice["message"].get("tool_calls", ())]
    delta = choice["message"] | {"tool_calls": calls}
    chunk = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    chunk["choices"] = [{"index": 0, "delta": delta, "finish_reason": choice["finish_reason"]}]
    events = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"
    return Response(200, events, {"Content-Type": "text/event-stream"})


@pytest.fixture
def evaluate(program, tmp_path):
    """The traces of a run of the library's own command, and the requests that it made."""
    program("uv")  # Without it, the harness would download an installer.

    def run(script, *options):
        with ScriptedServer(lambda request: streamed(script(request))) as server:
            command = [VF_EVAL, "playbook-verifiers", "--model", "scripted", "--no-push"]
            command += ["--client.base-url", server.url, "--client.api-key-var", "OPENAI_API_KEY"]
            command += ["--env.agent.runtime.type", "subprocess", "--env.agent.harness.id", "null"]
            command += ["--no-rich", "--output-dir", tmp_path / "out", *options]
            done = subprocess.run(command, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        [file] = tmp_path.glob("out/*/traces.jsonl")
        episodes = map(json.loads, file.read_text("utf-8").splitlines())
        traces = [trace for episode in episodes for trace in episode["traces"]]
        assert [error for trace in traces for error in trace["errors"]] == []
        return traces, server.requests

    return run


def marks(trace):
    return trace["rewards"]["playbook"]["score"], trace["metrics"]["score"]


def test_the_reference_earns_1_and_the_model_is_sent_what_export_writes(evaluate, tmp_path):
    packages = [Generator(TRAINING_SECRET, difficulty="starter").package(n) for n in range(2)]
    for package in packages:
        package.write(tmp_path / "matters")
    traces, requests = evaluate(plays_references(tmp_path / "matters"), "-n", "2")
    assert list(map(marks, traces)) == [(1, 1), (1, 1)]
    assert len(requests) == sum(len(package.reference) for package in packages)
    example = convert(play_actions(packages[0].load(), packages[0].reference).trace)
    last = [request for request in requests if packages[0].id in str(request)][-1]
    assert last["tools"] == example["tools"]
    sent, written = (
        [message["content"] for message in messages if message["role"] != "assistant"]
        for messages in (last["messages"], example["messages"])
    )
    assert sent == written


def test_the_reference_of_a_folder_earns_1(evaluate):
    options = "--env.taskset.matters", MATTERS / SAAS
    traces, _ = evaluate(plays_references(MATTERS / SAAS), *options)
    assert list(map(marks, traces)) == [(1, 1)]


def test_junk_costs_even_where_the_harness_answers_it_and_cannot_go_on_for_ever(evaluate):
    junk = [{"type": "read_document"}, *[{"type": "no_such_tool"}] * 50]
    traces, requests = evaluate(plays(junk), "-n", "1")
    assert (list(map(marks, traces)), len(requests)) == ([(-0.34, 0)], 12)


def test_held_out_matters_are_refused(tmp_path):
    from playbook_legal.integrations.verifiers import PlaybookConfig, PlaybookTaskset

    Generator("private", difficulty="starter", held_out=True).package(0).write(tmp_path)
    with pytest.raises(PlaybookError, match="is held-out"):
        PlaybookTaskset(PlaybookConfig(matters=tmp_path))
