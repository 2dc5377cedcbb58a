"""What a topic declares, and what a reading holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from playbook_legal.clauses.values import compare_sizes, same_value, size_of

FIGURE = "#"
"""In a scale, the place of all figures among the named values."""


@dataclass(frozen=True, slots=True)
class Term:
    """A value, with the span of the text that it was read from."""

    value: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class TermSpec:
    """The values that a term may take.

    ``scale`` lists the named values from least to most, with ``FIGURE`` where figures fall.
    More is better for the role ``favours`` and worse for the other; with no such role the values
    have no order. The values of ``unordered`` have none among themselves.
    """

    kind: Literal["duration", "money", "percent", "choice", "text"]
    scale: tuple[str, ...] = (FIGURE,)
    favours: str | None = None
    unordered: tuple[str, ...] = ()

    @property
    def values(self) -> tuple[str, ...]:
        """The named values."""
        return tuple(value for value in self.scale if value != FIGURE)

    def accepts(self, value: str) -> bool:
        """Whether ``value`` is one of this term's, in canonical spelling."""
        if self.kind == "text" or value in self.values:
            return bool(value)
        size = size_of(value)
        return size is not None and size.kind == self.kind

    def compare(self, a: str, b: str) -> int | None:
        """The sign of ``a - b`` on the scale, or None where they have no order."""
        if same_value(a, b):
            return 0
        if self.favours is None or not (self.accepts(a) and self.accepts(b)):
            return None
        if a in self.unordered and b in self.unordered:
            return None
        first, second = (self.scale.index(v if v in self.scale else FIGURE) for v in (a, b))
        return compare_sizes(a, b) if first == second else (first > second) - (first < second)


@dataclass(frozen=True)
class Topic:
    name: str
    roles: tuple[str, ...]
    terms: Mapping[str, TermSpec]
