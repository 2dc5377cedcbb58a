"""A model's reply in our own types: as it came, as it is understood, and as it is replayed."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import Field

from playbook_legal.schema import StrictModel

Message = dict[str, Any]
"""One message of a conversation, in the Chat Completions format."""


class Usage(StrictModel):
    """Tokens as the server counted them. ``None`` is unknown, which is not zero."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    """With the thinking, shown or not."""
    cached_tokens: int | None = None
    """The part of ``prompt_tokens`` that came from the server's cache."""
    reasoning_tokens: int | None = None
    """The part of ``completion_tokens`` that was thinking."""

    @classmethod
    def total(cls, usages: Iterable["Usage"]) -> "Usage":
        """The sum; a count is unknown if any of its parts is."""
        listed = list(usages)
        columns = {name: [getattr(usage, name) for usage in listed] for name in cls.model_fields}
        return cls(**{name: None if None in got else sum(got) for name, got in columns.items()})

    @classmethod
    def counted(cls, usages: Sequence["Usage"]) -> "Usage":
        """The tokens that the server counted, even if it did not count them all."""
        return cls(**{name: sum(vars(u)[name] or 0 for u in usages) for name in cls.model_fields})


class Call(StrictModel):
    id: str
    name: str
    arguments: dict[str, Any]
    problem: str | None = None
    """Why the call must not be executed, in words for the model."""


class Reply(StrictModel):
    content: str
    calls: list[Call]
    usage: Usage
    cut_short: bool = False
    """The reply ran into the token limit."""
    raw: dict[str, Any]
    """The server's JSON, unchanged but for an echoed key."""
    message: Message
    """What to append to the conversation."""
    repairs: list[str] = Field(default_factory=list)
    """Each fault of the reply that was mended or noticed."""
    adjustments: list[str] = Field(default_factory=list)
    """Each setting that was not sent as it was given."""
    discarded: list[Usage] = Field(default_factory=list)
    """What the server charged for earlier attempts at this reply."""

    @property
    def billed(self) -> Usage:
        return Usage.total([self.usage, *self.discarded])


def tool_result(call: Call, text: str) -> Message:
    return {"role": "tool", "tool_call_id": call.id, "content": text}
