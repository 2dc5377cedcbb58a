"""The parameters of a request, and what a server has taught us about them."""

import threading
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from playbook_legal.chat.apis import REASONING_FIELDS
from playbook_legal.chat.failures import Failure
from playbook_legal.chat.reply import Message
from playbook_legal.chat.settings import LIMIT_FIELDS, ChatSettings
from playbook_legal.chat.transport import compact_json

# The reasoning effort is not here: dropping it would silently change what is measured.
_DROPPABLE = "temperature seed max_completion_tokens max_tokens include stream_options".split()
_LEAST_LIMIT = 1024
_CHARACTERS_A_TOKEN = 4
LOWERED = "max_tokens was lowered where it left the prompt no room in the context"


class Parameters:
    """Shared by all of a client's threads, so that a server has to refuse a thing only once."""

    def __init__(self, settings: ChatSettings) -> None:
        self._settings = settings
        self._lock = threading.Lock()
        self.refused: frozenset[str] = frozenset()

    def values(self, seed: int, refused: frozenset[str]) -> dict[str, Any]:
        settings = self._settings
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        values: dict[str, Any] = {
            "model": settings.model,
            "temperature": settings.temperature,
            limit: settings.max_tokens,
            "reasoning_effort": settings.reasoning_effort,
            "stream": settings.stream or None,
        }
        if settings.api == "chat":
            values["seed"] = seed
            values["stream_options"] = {"include_usage": True} if settings.stream else None
        else:
            values["include"] = ["reasoning.encrypted_content"]
        values = {k: v for k, v in values.items() if v is not None} | settings.extra_body
        return {k: v for k, v in values.items() if k not in refused}

    def refuse(self, names: Iterable[str]) -> None:
        with self._lock:
            self.refused |= set(names)

    def learn(self, failure: Failure, sent: dict[str, Any], messages: Sequence[Message]) -> bool:
        """Stop sending what the failure names. Return whether it named anything."""
        if failure.status not in (400, 422):
            return False
        candidates = [name for name in _DROPPABLE if name in sent]
        # A complaint that a field is missing is not a reason to remove it.
        if not any(word in failure.text for word in ("missing", "must be passed", "required")):
            candidates += [name for name in REASONING_FIELDS if _holds(messages, name)]
        named = [name for name in candidates if failure.names(name)]
        if "include" in sent and "encrypted" in failure.text:
            named.append("include")
        blamed = failure.details.get("param")
        self.refuse([blamed] if blamed in named else named[:1])
        return bool(named)

    def adjustments(self, refused: frozenset[str]) -> list[str]:
        """Each departure from the settings, in words for the scorecard."""
        notes = [f"{name} was refused by the server and not sent" for name in sorted(refused)]
        if "max_tokens" in refused and "max_completion_tokens" not in refused:
            notes[sorted(refused).index("max_tokens")] = (
                "max_tokens was sent as max_completion_tokens"
            )
        if self._settings.api == "responses":
            notes.append("seed was not sent: the Responses API takes none")
        return notes


def suspects(sent: Message) -> list[frozenset[str]]:
    """What to try leaving out, least first, where a refusal names no parameter."""
    names = [name for name in ("seed", "include", "temperature") if name in sent]
    return [frozenset(some) for size in (1, 2, 3) for some in combinations(names, size)]


def limit_in(sent: Message) -> tuple[str, int] | None:
    """The token limit that was sent, and its name."""
    return next(((name, sent[name]) for name in LIMIT_FIELDS if type(sent.get(name)) is int), None)


def lower_limit(sent: Message, prompt: object) -> dict[str, int]:
    """Half the token limit, if it takes over a quarter of a request that did not fit."""
    name, limit = limit_in(sent) or ("", 0)
    crowds = limit * 3 > len(compact_json(prompt)) / _CHARACTERS_A_TOKEN
    return {name: max(limit // 2, _LEAST_LIMIT)} if crowds and limit > _LEAST_LIMIT else {}


def without(messages: Sequence[Message], refused: frozenset[str]) -> Sequence[Message]:
    """The conversation without the fields that the server refuses."""
    if refused.isdisjoint(REASONING_FIELDS):
        return messages
    return [_stripped(message, refused) for message in messages]


def _stripped(message: Message, refused: frozenset[str]) -> Message:
    kept = {key: value for key, value in message.items() if key not in refused}
    if "tool_calls" in kept:
        kept["tool_calls"] = without(kept["tool_calls"], refused)
    return kept


def _holds(messages: Sequence[Message], name: str) -> bool:
    return any(name in m or _holds(m.get("tool_calls", ()), name) for m in messages)
