"""An itemised score. Every point, penalty and gate has its reason and the words that caused it."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playbook_legal.scoring.rules import GATE_CAP

_WORDS_SHOWN = 240


class Item(NamedTuple):
    type: str
    criterion: str
    points: float
    available: float
    """Zero for a penalty."""
    reason: str
    words: str = ""
    unread: bool = False
    """Whether what it lacks hangs on wording that could not be read."""

    def as_record(self) -> dict[str, Any]:
        return {
            "type": self.type,
            "criterion": self.criterion,
            "points": round(self.points, 4),
            "available": round(self.available, 4),
            "reason": self.reason,
            "words": excerpt(self.words),
        } | ({"unread": True} if self.unread else {})


class Gate(NamedTuple):
    type: str
    criterion: str
    reason: str
    words: str = ""

    def as_record(self) -> dict[str, Any]:
        return {**self._asdict(), "words": excerpt(self.words)}


@dataclass
class Score:
    max_score: float = 100.0
    items: list[Item] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    """What the metrics are computed from."""
    breakdown: dict[str, Any] = field(default_factory=dict)
    extra: dict[str, Any] = field(default_factory=dict)
    """Keys that a track adds to the result."""

    @property
    def raw(self) -> float:
        # fsum gives the same total in any order and on any Python.
        return round(math.fsum([item.points for item in self.items]), 4) + 0.0

    @property
    def unread_points(self) -> float:
        return round(math.fsum([i.available - i.points for i in self.items if i.unread]), 4)

    @property
    def normalized(self) -> float:
        return self.normalize(self.raw)

    def normalize(self, raw: float) -> float:
        share = min(max(raw / self.max_score, 0.0), GATE_CAP if self.gates else 1.0)
        return round(share, 4)

    def include(self, part: "Score") -> None:
        self.items += part.items
        self.gates += part.gates
        self.counts |= part.counts
        self.breakdown |= part.breakdown


def excerpt(words: str) -> str:
    return words if len(words) <= _WORDS_SHOWN else words[: _WORDS_SHOWN - 1] + "…"
