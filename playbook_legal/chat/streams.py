"""A streamed reply, put together as the JSON that the server would have sent whole."""

from collections.abc import Iterable, Iterator
from typing import Any

from playbook_legal.chat.failures import Failure

DONE = "[DONE]"

_GROWING = frozenset(
    "content refusal reasoning reasoning_content arguments text summary thinking".split()
)
_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")


def event_data(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The data of each server-sent event. Comments keep a connection alive, and say nothing."""
    data: list[bytes] = []
    for line in _lines(chunks):
        if line.startswith(b"data:"):
            data.append(line[5:].strip())
        elif not line and data:
            yield b"\n".join(data)
            data = []
    if data:
        yield b"\n".join(data)


def assembled(events: Iterable[Any]) -> dict[str, Any]:
    """Of either API. A stream that just stops is the server's failure, however whole it looks."""
    reply: dict[str, Any] = {}
    choice: dict[str, Any] = {}
    message: dict[str, Any] = {}
    is_over = False
    for event in events:
        if event == DONE:
            is_over = True
            continue
        if not isinstance(event, dict):
            raise Failure(None, "a part of the stream is not JSON", quoted=str(event)[:2000])
        if event.get("type") in _LAST_EVENTS and isinstance(event.get("response"), dict):
            return dict(event["response"])
        if event.get("error") or event.get("type") == "error":
            return {"error": event.get("error") or event, "usage": event.get("usage")}
        choices = event.pop("choices", None)
        reply |= {name: value for name, value in event.items() if value}
        if isinstance(choices, list) and choices and isinstance(part := choices[0], dict):
            if isinstance(delta := part.pop("delta", None), dict):
                _add(message, delta)
            choice |= {name: value for name, value in part.items() if value}
    if not (is_over or choice.get("finish_reason") or choice.get("error")):
        raise Failure(None, "the stream ended before the reply did")
    return reply | {
        "choices": [choice | {"message": _joined(message)}] if choice or message else []
    }


class _Pieces(list[str]):
    """Text that is still arriving."""


def _add(whole: dict[str, Any], delta: dict[str, Any]) -> None:
    for name, value in delta.items():
        held = whole.get(name)
        if isinstance(value, str) and name in _GROWING and type(held) is not list:
            whole[name] = held = held if isinstance(held, _Pieces) else _Pieces()
            held.append(value)
        elif isinstance(value, dict):
            whole[name] = held = held if isinstance(held, dict) else {}
            _add(held, value)
        elif isinstance(value, list):
            whole[name] = held = [*map(_as_part, held)] if isinstance(held, _Pieces) else held
            whole[name] = held = held if isinstance(held, list) else []
            for item in value:
                _add_item(held, item)
        elif isinstance(value, str) and name in _GROWING:  # Text after a list of parts.
            whole[name].append(_as_part(value))
        elif value is not None and (value != "" or held is None):
            whole[name] = value


def _as_part(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text}


def _add_item(items: list[Any], item: Any) -> None:
    """A piece continues the latest item of its index, unless it says that it is another one."""
    if not isinstance(item, dict):
        items.append(item)
        return
    earlier = (i for i in reversed(items) if isinstance(i, dict))
    held = next((i for i in earlier if i.get("index") == item.get("index")), None)
    if held is None or _begins_another(item, held):
        items.append(held := {})
    _add(held, item)


def _begins_another(item: dict[str, Any], held: dict[str, Any]) -> bool:
    """Some servers give every call the same index, or none, and some give no id."""
    if any(item.get(key) and held.get(key) not in (None, "", item[key]) for key in ("id", "type")):
        return True
    names = [f.get("name") for i in (item, held) if isinstance(f := i.get("function"), dict)]
    return item.get("index") is None and not item.get("id") and len(names) == 2 and all(names)


def _joined(value: Any) -> Any:
    if isinstance(value, _Pieces):
        return "".join(value)
    if isinstance(value, list):
        return [_joined(item) for item in value]
    return {k: _joined(item) for k, item in value.items()} if isinstance(value, dict) else value


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    begun: list[bytes] = []
    for chunk in chunks:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield b"".join([*begun, end]).removeprefix(b"\xef\xbb\xbf").rstrip(b"\r")
            begun = []
        begun.append(rest)
    yield b"".join(begun)
