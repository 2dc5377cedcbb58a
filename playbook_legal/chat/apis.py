"""The two wire formats, Chat Completions and Responses, behind one shape."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from playbook_legal.chat.calls import are_whole
from playbook_legal.chat.endings import AT_THE_LIMIT, is_cut_short
from playbook_legal.chat.failures import Failure, read_failure
from playbook_legal.chat.reply import Call, Message, Usage
from playbook_legal.chat.transport import compact_json

REASONING_FIELDS = ("reasoning_content", "reasoning_details", "reasoning", "extra_content")
"""What some servers demand back on later turns, and others refuse."""

_ITEMS = "output_items"


@dataclass
class Answer:
    """A reply before its calls are checked."""

    content: str
    calls: list[dict[str, Any]]
    cut_short: bool
    replayed: Message = field(default_factory=dict)


class ChatCompletions:
    def body(
        self, messages: Sequence[Message], functions: Sequence[Message], parameters: Message
    ) -> dict[str, Any]:
        tools = [{"type": "function", "function": function} for function in functions]
        return {**parameters, "messages": list(messages), **({"tools": tools} if tools else {})}

    def answer(self, raw: dict[str, Any]) -> Answer:
        choice = next(iter(_mappings(raw.get("choices"))), {})
        for holder in (raw, choice):
            if holder.get("error"):
                raise read_failure(None, {"error": holder["error"]})
        message = _mapping(choice.get("message"))
        sent = _mappings(message.get("tool_calls")) or _mappings([message.get("function_call")])
        calls = [{**call, **_mapping(call.get("function"))} for call in sent]
        # A router calls many endings "stop", and gives the provider's own word beside it.
        native = choice.get("native_finish_reason")
        native = native if not calls or str(native).lower() in AT_THE_LIMIT else None
        if not choice:
            raise Failure(None, "the reply holds no message")
        cut_short = _ending([native, choice.get("finish_reason")], calls)
        if not isinstance(choice.get("message"), dict):
            raise Failure(None, "the reply holds no message")
        return Answer(
            content=_text(message.get("content")) or _text(message.get("refusal")),
            calls=calls,
            cut_short=cut_short,
            replayed={k: message[k] for k in REASONING_FIELDS if message.get(k) is not None},
        )


class Responses:
    """Stateless: the server stores nothing, and its reasoning comes back to it encrypted."""

    def body(
        self, messages: Sequence[Message], functions: Sequence[Message], parameters: Message
    ) -> dict[str, Any]:
        body = {"store": False, **parameters}
        if "max_tokens" in body:
            body["max_output_tokens"] = body.pop("max_tokens")
        if "reasoning_effort" in body:
            effort = {"effort": body.pop("reasoning_effort")}
            body["reasoning"] = _mapping(body.get("reasoning")) | effort
        if functions:
            body["tools"] = [{"type": "function", **f, "strict": False} for f in functions]
        return {**body, "input": [item for message in messages for item in _items(message)]}

    def answer(self, raw: dict[str, Any]) -> Answer:
        if raw.get("error"):
            raise read_failure(None, raw)
        output = _mappings(raw.get("output"))
        calls = [item for item in output if item.get("type") == "function_call"]
        status, reason = raw.get("status"), _mapping(raw.get("incomplete_details")).get("reason")
        cut_short = _ending([reason, None if reason and status == "incomplete" else status], calls)
        if not isinstance(raw.get("output"), list):
            raise Failure(None, "the reply holds no output")
        if not cut_short:
            _ending([call.get("status") or "completed" for call in calls] or ["completed"], calls)
        return Answer(
            content="".join(_text(i.get("content")) for i in output if i.get("type") == "message"),
            calls=[{**call, "id": call.get("call_id")} for call in calls],
            cut_short=cut_short,
            replayed={_ITEMS: output},
        )


def assistant_message(answer: Answer, calls: Sequence[Call]) -> Message:
    """The turn as it is replayed: valid arguments, no empty list, the server's own additions."""
    message = {"role": "assistant", "content": answer.content, **answer.replayed}
    for call, sent in zip(calls, answer.calls, strict=True):
        function = {"name": call.name, "arguments": compact_json(call.arguments)}
        extra = {"extra_content": sent["extra_content"]} if sent.get("extra_content") else {}
        replayed = {"id": call.id, "type": "function", "function": function, **extra}
        message.setdefault("tool_calls", []).append(replayed)
    if not calls and not answer.content.strip():
        message["content"] = "(no reply)"  # Several servers refuse an empty turn.
    return message


def _items(message: Message) -> list[Message]:
    if message["role"] == "tool":
        output = {"call_id": message["tool_call_id"], "output": message["content"]}
        return [{"type": "function_call_output", **output}]
    calls = [
        {"type": "function_call", "call_id": call["id"], **call["function"]}
        for call in message.get("tool_calls", ())
    ]
    spoken = {"role": message["role"], "content": message["content"]}
    items = []
    # Reasoning is accepted only in its first order, before the item that it led to.
    for item in message.get(_ITEMS) or ([spoken] if spoken["content"] else []):
        if item.get("type") == "function_call":
            item = {**item, **calls.pop(0)}
        items.append({key: value for key, value in item.items() if value is not None})
    while items and not calls and items[-1].get("type") == "reasoning":
        items.pop()
    return [*items, *calls] or [spoken]


def _ending(reasons: Sequence[object], calls: Sequence[Message]) -> bool:
    """Whether the limit cut the reply. With no reason given, only whole calls show its end."""
    given = [reason for reason in reasons if reason]
    if not given and not (calls and are_whole(calls)):
        raise Failure(None, "the server did not say how the reply ended")
    return True in [is_cut_short(reason) for reason in given]


def written_tokens(raw: dict[str, Any]) -> int | None:
    """The reply's length as the server gives it, which may leave the thinking out."""
    return _counted(_mapping(raw.get("usage")), "completion_tokens", "output_tokens")


def read_usage(raw: dict[str, Any]) -> Usage:
    usage, completion = _mapping(raw.get("usage")), written_tokens(raw)
    details = dict(usage)
    for side in ("prompt", "input", "completion", "output"):
        details |= _mapping(usage.get(f"{side}_tokens_details"))
    prompt = _counted(usage, "prompt_tokens", "input_tokens")
    total = _counted(usage, "total_tokens")
    thinking = _counted(details, "reasoning_tokens", "thinking_tokens", "thoughts_token_count")
    if prompt is not None and total is not None and total - prompt > (completion or 0):
        if not thinking and completion is not None:
            thinking = total - prompt - completion
        completion = total - prompt
    elif completion is not None and thinking and thinking > completion:  # So it is no part of it.
        completion += thinking
    cached = _counted(details, "cached_tokens", "prompt_cache_hit_tokens")
    return Usage(
        prompt_tokens=prompt,
        completion_tokens=completion,
        cached_tokens=cached,
        reasoning_tokens=thinking,
    )


def _counted(counts: dict[str, Any], *names: str) -> int | None:
    values = (counts[name] for name in names if type(counts.get(name)) in (int, float))
    return next((int(value) for value in values if 0 <= value < 10**12), None)


def _text(content: object) -> str:
    if isinstance(content, list):
        return "".join(_text(part) for part in content)
    if isinstance(content, dict) and content.get("type") not in ("thinking", "reasoning"):
        return _text(content.get("text") or content.get("refusal"))
    return content if isinstance(content, str) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _mappings(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
