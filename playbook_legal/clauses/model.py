"""What a topic declares, and what a reading holds."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.text.values import compare_sizes, same_value, size_of

FIGURE = "#"
"""In a scale, the place of all figures among the named values."""


@dataclass(frozen=True, slots=True)
class Term:
    """A value, with the span of the text that it was read from.

    It is not ``certain`` where it rests on not finding something, or where text that is linked to
    it is explained by no rule. Such a reading may earn credit, but is no ground for an accusation.
    """

    value: str
    start: int
    end: int
    certain: bool = True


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


@dataclass(frozen=True, slots=True)
class Finding:
    """One statement's evidence for a value. Of two that differ, the higher rank wins.

    It is ``inferred`` where no words state the value, and it follows from finding no other.
    """

    term: str
    value: str
    hit: Hit
    rank: int = 0
    inferred: bool = False


Reader = Callable[[Statement], Iterable[Finding]]


@dataclass(frozen=True)
class Declared:
    """A rule that is data. It remembers where it was written, for ``playbook terms --explain``."""

    place: tuple[str, int] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        caller = sys._getframe(2)  # past this method and __init__
        while caller.f_globals.get("__name__") == "dataclasses" and caller.f_back:
            caller = caller.f_back
        object.__setattr__(self, "place", (caller.f_code.co_filename, caller.f_lineno))


@dataclass(frozen=True)
class Rule(Declared):
    """Where ``pattern`` matches, ``term`` has ``value``; ``FIGURE`` takes the figure matched.

    The statement must be about each of ``needs`` and must not hold ``never``. ``negated`` is the
    match's polarity (None for either), and ``not_by`` a role whose own acts do not count.
    """

    term: str
    value: str
    pattern: str
    needs: str | tuple[str, ...] = ()
    never: str = ""
    negated: bool | None = False
    not_by: str = ""
    rank: int = 0
    inferred: bool = False

    def __call__(self, statement: Statement) -> Iterable[Finding]:
        for hit in statement.find_all(self.pattern):
            if not hit.in_main or self.negated not in (None, hit.negated):
                continue
            if self.not_by in statement.actor or (self.never and statement.has(self.never)):
                return
            needs = [self.needs] if isinstance(self.needs, str) else self.needs
            if all(map(statement.about, filter(None, needs))):
                value = hit.value if self.value == FIGURE else self.value
                yield Finding(self.term, value, hit, self.rank, self.inferred)


class Miscast(NamedTuple):
    """A part that ``role`` cannot play, known by the words ``before`` or ``after`` its name."""

    role: str
    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class Topic:
    """A kind of clause: its terms, the rules that find them, and how prose speaks of them.

    ``docs/clauses.md`` explains each field.
    """

    name: str
    roles: tuple[str, ...]
    terms: Mapping[str, TermSpec]
    cues: tuple[str, ...] = ()
    needs: str = ""
    rules: tuple[Reader, ...] = ()
    conclude: Callable[[dict[str, Finding]], dict[str, Finding]] | None = None
    asides: str = ""
    withdrawn: Mapping[str, str] = field(default_factory=dict)
    at_will: Mapping[str, str] = field(default_factory=dict)
    _: KW_ONLY  # Programs give the fields above by position, so their order is fixed.
    # What is passed over
    core: str = ""
    strays: str = ""
    miscasts: tuple[Miscast, ...] = ()
    denials_count: bool = False
    # What a contract leaves unsaid
    silence: Mapping[str, str] = field(default_factory=dict)
    unsaid: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    settles: Mapping[str, str] = field(default_factory=dict)
    # How an agent's prose speaks of it, as ideas
    about: str = ""
    says: Mapping[str, Sequence[str]] = field(default_factory=dict)
    party: str = ""
    measures: tuple[Literal["monthly rate", "multiple of a year", "share of a year"], ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "about", self.about or self.name.replace("_", " "))
