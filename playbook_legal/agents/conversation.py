"""What a model is sent: the briefing once, then only each action's result."""

import json
from collections.abc import Mapping
from typing import Any

from playbook_legal.chat import Call, Message, tool_result
from playbook_legal.chat.calls import flat_function
from playbook_legal.chat.transport import compact_json
from playbook_legal.files import bundled, read_text

NUDGE = "Your reply held no tool call, so nothing happened. Go on by calling one of the tools."
DROPPED = "This text was dropped to fit your context. Read a section again if you need it."
_OVERFLOWED = "Your context was full, so the oldest document text was dropped from it."
_DOCUMENT_ACTIONS = ("read_document", "search_matter")
_ECHOES = ("query", "question", "topic", "issue_id")
"""Keys of a result that repeat the call just above it."""
_SPARE = 0.15
"""Dropped beyond need, as a share of the messages: each drop voids the server's prefix cache."""


def default_prompt() -> str:
    return read_text(bundled("baselines") / "prompts" / "system.md").strip()


def tools_of(observation: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The episode's actions as tools, in the form that every server takes."""
    return [
        {"type": "function", "function": flat_function({"name": name, **schema})}
        for name, schema in observation["action_schemas"].items()
    ]


def briefing_of(observation: Mapping[str, Any]) -> str:
    """The first observation, without what the tools say and what is still empty."""
    return compact_json({k: v for k, v in observation.items() if v and k != "action_schemas"})


def action_of(name: str, arguments: Mapping[str, Any] | None) -> dict[str, Any]:
    """A tool call as an action. The tool's name decides, whatever the arguments say."""
    return {"type": name} | {k: v for k, v in (arguments or {}).items() if k != "type"}


class Results:
    """Puts each observation into words, naming only the budgets that it changed."""

    def __init__(self, first: Mapping[str, Any]) -> None:
        self._budgets = first["budgets"]

    def text(self, observation: Mapping[str, Any]) -> str:
        before, self._budgets = self._budgets, observation["budgets"]
        changed = {name: left for name, left in self._budgets.items() if before.get(name) != left}
        news = {k: v for k, v in observation["last_result"].items() if k not in _ECHOES}
        return compact_json({**news, "budgets": changed})


class Conversation:
    """Append-only until the context overflows, so that a server can cache its prefix."""

    def __init__(self, prompt: str, first: Mapping[str, Any]) -> None:
        self.tools = tools_of(first)
        self.messages: list[Message] = [
            {"role": "system", "content": prompt},
            {"role": "user", "content": briefing_of(first)},
        ]
        self._results = Results(first)
        self._at_hand = {d["id"] for d in first["documents"] if d["kind"] != "background"}
        self._documents: list[tuple[bool, int]] = []
        """Whether each message of document text is the paper or the guidance, and its place."""

    def add_result(self, call: Call, observation: Mapping[str, Any]) -> None:
        if call.problem:
            observation = {**observation, "last_result": {"error": call.problem}}
        text = self._results.text(observation)
        if call.name in _DOCUMENT_ACTIONS and len(text) > 2 * len(DROPPED):
            is_at_hand = observation["last_result"].get("document_id") in self._at_hand
            self._documents.append((is_at_hand, len(self.messages)))
        self.messages.append(tool_result(call, text))

    def nudge(self) -> None:
        self.messages.append({"role": "user", "content": NUDGE})

    def shrink(self, excess: float | None) -> bool:
        """Drop old document text, the paper and guidance last. Return whether there was any."""
        if not self._documents:
            return False
        size = len(compact_json([self.messages, self.tools]))
        wanted = size * ((excess or 0) + _SPARE)
        # What the model has just asked for goes only when nothing else is left.
        older = sorted(each for each in self._documents if each[1] != len(self.messages) - 1)
        for each in older or list(self._documents):
            if wanted <= 0:
                break
            self._documents.remove(each)
            text = self.messages[each[1]]["content"]
            kept = {
                k: v for k, v in json.loads(text).items() if len(compact_json(v)) < len(DROPPED)
            }
            self._rewrite(each[1], compact_json({**kept, "dropped": DROPPED}))
            wanted -= len(text)
        # Some servers refuse a user's turn after a tool's, so the last message carries the notice.
        last = self.messages[-1]
        if last["role"] == "tool":
            self._rewrite(-1, compact_json({**json.loads(last["content"]), "notice": _OVERFLOWED}))
        else:
            self._rewrite(-1, f"{NUDGE} {_OVERFLOWED}")
        return True

    def _rewrite(self, index: int, content: str) -> None:
        self.messages[index] = {**self.messages[index], "content": content}
