"""A scripted OpenAI-compatible server on loopback, for Chat Completions and Responses.

A script is a list of answers, or a function from the request's JSON to one answer. An answer is
a Chat Completions body (``says``, ``calls``), which is translated for ``/responses``, or a raw
``Response``.
"""

import json
import sys
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

USAGE = {"prompt_tokens": 100, "completion_tokens": 10}


@dataclass
class Response:
    status: int = 200
    body: object = ""
    """JSON, or text or bytes to send as they are."""
    headers: dict = field(default_factory=dict)
    drip: tuple[bytes, bytes] | None = None
    """Raw bytes to send first, and then to send again and again until the client leaves."""
    hang_up: bool = False
    """Close the connection without an answer."""


def completion(message, finish_reason="stop", usage=USAGE):
    choice = {"index": 0, "message": {"role": "assistant", **message}}
    return {"choices": [{**choice, "finish_reason": finish_reason}], "usage": usage}


def says(text, **options):
    return completion({"content": text}, **options)


def tool_call(name, arguments, id="call00000", **extra):
    """A call whose arguments are sent exactly as given."""
    return {
        "id": id,
        "type": "function",
        "function": {"name": name, "arguments": arguments},
    } | extra


def calls(*named, **options):
    """A reply with one call for each ``(name, arguments)``."""
    sent = [tool_call(n, json.dumps(a), f"call{i:05}") for i, (n, a) in enumerate(named)]
    return completion(
        {"content": None, "tool_calls": sent}, **{"finish_reason": "tool_calls", **options}
    )


def acts(*actions, **options):
    """A reply with one call for each flat action."""
    named = [(a["type"], {k: v for k, v in a.items() if k != "type"}) for a in actions]
    return calls(*named, **options)


def error(status, message, headers=None, **fields):
    headers = {"Retry-After": "0"} if headers is None else headers
    return Response(status, {"error": {"message": message, **fields}}, headers)


def history(request):
    return request.get("messages") or request["input"]


def results(request):
    """The tool results so far, in either format."""
    return [
        message.get("content", message.get("output"))
        for message in history(request)
        if message.get("role") == "tool" or message.get("type") == "function_call_output"
    ]


def plays(actions):
    """Play the actions, one a turn. It keeps no state, so any number of episodes can share it."""

    def script(request):
        turn = len(results(request))
        usage = {**USAGE, "prompt_tokens": 100 * len(history(request))}
        return acts(actions[turn], usage=usage) if turn < len(actions) else says("Done.")

    return script


def plays_references(root):
    """Play the reference of whichever matter under ``root`` the briefing names."""
    scripts = {}
    for path in sorted(Path(root).rglob("reference.jsonl")):
        lines = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
        scripts[path.parent.name] = plays([line for line in lines if "type" in line])

    def script(request):
        briefing = str(history(request)[:2][-1].get("content"))
        named = [name for name in scripts if name in briefing]
        return scripts[max(named, key=len)](request) if named else says("I do not know.")

    return script


def _as_responses(body):
    choice = body["choices"][0]
    message, usage = choice["message"], body.get("usage") or {}
    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "opaque"}]
    if message.get("content"):
        part = {"type": "output_text", "text": message["content"]}
        output.append({"type": "message", "role": "assistant", "content": [part]})
    for call in message.get("tool_calls", ()):
        output.append({"type": "function_call", "call_id": call["id"], **call["function"]})
    reason = choice["finish_reason"]
    early = {"stop": None, "tool_calls": None, "length": "max_output_tokens"}.get(reason, reason)
    return {
        "status": "incomplete" if early else reason and "completed",
        "incomplete_details": {"reason": early} if early else None,
        "error": None,
        "output": output,
        "usage": {
            "input_tokens": usage.get("prompt_tokens"),
            "output_tokens": usage.get("completion_tokens"),
            "total_tokens": usage.get("total_tokens"),
        },
    }


def events(*parts):
    """A stream of these events, each JSON or text."""
    lines = (f"data: {p if isinstance(p, str) else json.dumps(p)}\r\n\r\n" for p in parts)
    return Response(200, ": alive\n\n" + "".join(lines), {"Content-Type": "text/event-stream"})


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def _in_pieces(body, request):
    """As OpenAI streams it: a call's name comes once, and the usage only to those who ask."""
    if "choices" not in body:
        return events(
            {"type": "response.created"}, {"type": "response.completed", "response": body}
        )
    choice = body["choices"][0]
    parts = [delta(role="assistant")]
    parts += [delta(content=piece) for piece in _cut(choice["message"].get("content") or "")]
    for index, call in enumerate(choice["message"].get("tool_calls", ())):
        function = call["function"]
        pieces = [call | {"function": function | {"arguments": ""}}]
        pieces += [{"function": {"arguments": piece}} for piece in _cut(function["arguments"])]
        parts += [delta(tool_calls=[{"index": index, **piece}]) for piece in pieces]
    parts.append(delta(choice["finish_reason"]))
    if request.get("stream_options", {}).get("include_usage"):
        parts.append({"choices": [], "usage": body["usage"]})
    return events(*(part | {"model": body.get("model")} for part in parts), "[DONE]")


def _cut(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        data = self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.answer(self.path, dict(self.headers), data)
        if answer.drip:
            self._drip(*answer.drip)
        if answer.hang_up:
            self.close_connection = True
            return
        body = answer.body if isinstance(answer.body, str | bytes) else json.dumps(answer.body)
        body = body.encode() if isinstance(body, str) else body
        self.send_response(answer.status)
        headers = {"Content-Type": "application/json", "Content-Length": len(body)}
        for name, value in (headers | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _drip(self, first, again):
        self.close_connection = True
        try:
            self.wfile.write(first)
            while True:
                self.wfile.write(again)
                time.sleep(0.02)
        finally:
            self.server.left.set()

    def log_message(self, *_):
        """Keep test output quiet."""


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, script, latency=0.0, record=True):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script if callable(script) else list(script)
        self.latency, self.record = latency, record
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.paths, self.headers = [], [], []
        self.left = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, path, headers, data):
        started = time.monotonic()
        request = json.loads(data)
        if self.record:
            self.requests.append(request)
            self.paths.append(path)
            self.headers.append({name.lower(): value for name, value in headers.items()})
        if path.partition("?")[0] not in ("/v1/chat/completions", "/v1/responses"):
            return Response(404, "Not Found")
        if callable(self.script):
            answer = self.script(request)
        else:
            answer = self.script.pop(0) if self.script else error(418, "the script has run out")
        time.sleep(max(0, started + self.latency - time.monotonic()))
        if isinstance(answer, Response):
            return answer
        body = _as_responses(answer) if "/responses" in path else answer
        return _in_pieces(body, request) if request.get("stream") else Response(200, body)

    def handle_error(self, request, client_address):
        """A client that was killed or timed out is part of many tests."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
