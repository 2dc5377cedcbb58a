"""Counting what a run spends, and never paying twice for a reply."""

import threading
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from playbook_legal.bench.journal import EpisodeJournal, Key
from playbook_legal.bench.settings import Prices
from playbook_legal.chat import (
    ChatClient,
    ChatError,
    ContextOverflow,
    Message,
    ProviderError,
    Reply,
    Usage,
)
from playbook_legal.errors import PlaybookError
from playbook_legal.journal import Stopped


class CostLimit(PlaybookError):
    """The run has spent what it may."""


class Meter:
    """Tokens and dollars over every sitting of a run, including episodes that were lost."""

    def __init__(self, prices: Prices | None, max_cost: float | None) -> None:
        self._prices, self._max_cost = prices, max_cost
        self._lock = threading.Lock()
        self._unmetered = False
        self.tokens, self.cost = 0, 0.0
        self.stopped = False

    def add(self, usage: Usage) -> None:
        with self._lock:
            self.tokens += (usage.prompt_tokens or 0) + (usage.completion_tokens or 0)
            self.cost += (self._prices and self._prices.cost(usage)) or 0

    def add_reply(self, reply: Reply) -> None:
        for usage in (reply.usage, *reply.discarded):
            self.add(usage)
        uncounted = reply.usage.prompt_tokens is None or reply.usage.completion_tokens is None
        self._unmetered |= uncounted and "error" not in reply.raw

    def check(self) -> None:
        """Raise unless another request may be sent."""
        if self.stopped:
            raise Stopped
        if self._max_cost is not None and self._unmetered:
            raise CostLimit("--max-cost cannot be kept: the server does not count tokens")
        if self._max_cost is not None and self.cost >= self._max_cost:
            spent = f"${self.cost:.4f} of --max-cost {self._max_cost:g} is spent"
            raise CostLimit(f"{spent}; with a higher limit the same command goes on")


class JournalledModel:
    """One episode's model. Its journalled replies come first, so it resumes where it stopped."""

    def __init__(
        self, client: ChatClient, meter: Meter, journal: EpisodeJournal, key: Key, fingerprint: str
    ) -> None:
        self.settings = client.settings
        self._client, self._meter, self._journal = client, meter, journal
        self._place = key, fingerprint
        self._earlier = deque(journal.replies(key, fingerprint))
        self._usages = [
            Usage(**usage)
            for entry in self._earlier
            for usage in (entry.get("usage", {}), *entry.get("discarded", ()))
        ]
        self._has_advanced = False
        meter.add(self.spent)

    @property
    def spent(self) -> Usage:
        return Usage.counted(self._usages)

    def can_go_on_after(self, error: ProviderError) -> bool:
        """Not where the conversation itself may be the cause, or it would never end."""
        return error.is_outage or (error.is_transient and self._has_advanced)

    def complete(
        self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]], *, seed: int
    ) -> Reply:
        if self._earlier:
            entry = self._earlier.popleft()
            if "overflow" in entry:
                raise ContextOverflow("the context is full", entry["overflow"])
            return Reply(**entry)
        self._meter.check()
        try:
            reply = self._client.complete(messages, tools, seed=seed)
        except ChatError as error:
            self._usages += error.discarded
            for usage in error.discarded:
                self._meter.add(usage)
            if isinstance(error, ContextOverflow):
                discarded = [usage.model_dump() for usage in error.discarded]
                entry = {"overflow": error.excess, "discarded": discarded}
                self._journal.record_reply(*self._place, entry)
            raise
        self._usages += [reply.usage, *reply.discarded]
        self._has_advanced = True
        self._meter.add_reply(reply)
        self._journal.record_reply(*self._place, reply.model_dump())
        return reply
