"""Finding where patterns hold in a contract, and from whose side."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playbook_legal.triage.engine.passages import FoldedSentence
from playbook_legal.triage.engine.patterns import Pattern
from playbook_legal.triage.engine.prefilter import Prefilter
from playbook_legal.triage.engine.statements import (
    BOTH,
    NOBODY,
    Cast,
    Statement,
    Who,
    first_named,
    governing,
    read_statements,
)

_SEEN_BY = (str.maketrans("AB", "UT"), str.maketrans("AB", "TU"))
_EACH_VIEW = ((0, frozenset({0})), (1, frozenset({1})))
_ONE_VIEW = ((0, BOTH),)
_OPENING = 7  # words
_LONGEST_LIST = 15_000  # characters
_LEAD_INS_KEPT = 4


@dataclass(frozen=True, eq=False)
class Search:
    patterns: tuple[Pattern, ...]
    unless: tuple[Pattern, ...] = ()
    once: bool = False
    """Whether one hit for each party is enough. Such a search also finds what is denied."""


class Reading:
    """One sentence, read for its parties only if a pattern asks."""

    def __init__(self, sentence: FoldedSentence, cast: Cast, lead_ins: Sequence["Reading"]) -> None:
        self.sentence = sentence
        self._lead_ins = lead_ins
        self._cast = cast

    @cached_property
    def cast(self) -> str:
        return self._cast(self.sentence.words)

    @cached_property
    def views(self) -> list[str]:
        """For each party, the words with ``U`` for it and ``T`` for the other."""
        return [self.cast.translate(table) for table in _SEEN_BY]

    @cached_property
    def _statements(self) -> list[Statement]:
        return read_statements(self.cast, self.sentence.words)

    def _governing(self, at: int) -> Statement | None:
        """An item that opens with its verb takes its subject and mood from the list's lead-in."""
        statements = self._statements
        if not any(each.at <= at for each in statements) and self.cast.count(" ", 0, at) < _OPENING:
            said = (x for each in self._lead_ins for x in reversed(each._statements))
            lead = next((x for x in said if x.is_main and x.who), None)
            statements = [lead._replace(at=0)] if lead else []
        return governing(statements, self.cast, at)

    def subject_at(self, at: int) -> Who:
        """Of the verb that governs this place; failing that, the first party to be named."""
        statement = self._governing(at)
        return (statement.who if statement else NOBODY) or first_named(self.cast)

    def changes_subject(self, found: re.Match[str]) -> bool:
        """Whether a match runs on into what is said of the other party."""
        who = self.subject_at(found.start())
        inside = (x for x in self._statements if found.start() < x.at < found.end() and x.is_main)
        return any(each.who and each.who.isdisjoint(who) for each in inside)

    def find(self, pattern: Pattern, us: int, *, affirmed: bool = False) -> re.Match[str] | None:
        if not pattern.is_sided:
            return pattern.search(self.sentence.words, affirmed=affirmed)
        words = self.views[us]
        if (lead := pattern.lead) is None:
            return pattern.search(words, affirmed=affirmed)
        for found in pattern.matches(words):
            said = self._governing(found.start())
            if said and lead.fits(said, us):
                return found
        return None


class Hit(NamedTuple):
    reading: Reading
    found: re.Match[str]
    pattern: Pattern
    holds_for: Who
    """The parties for which, as "us", the pattern holds: both, if it names no side."""
    stands_for: Who
    """Those of them for which no exception holds."""


class Hits(dict[Search, list[Hit]]):
    """Runs a search when it is first asked for, on the sentences that the prefilter let through."""

    def __init__(self) -> None:
        self.candidates: dict[Search, list[tuple[Reading, Pattern]]] = defaultdict(list)

    def __missing__(self, search: Search) -> list[Hit]:
        hits = self[search] = []
        reached, settled = NOBODY, None
        for reading, pattern in self.candidates[search]:
            if reading is not settled and (hit := _hit(search, pattern, reading)):
                hits.append(hit)
                settled = reading if hit.holds_for == BOTH else None
                reached |= hit.stands_for
                if search.once and reached == BOTH:
                    break
        return hits


class Matcher:
    def __init__(self, searches: Sequence[Search]) -> None:
        self._slots: list[tuple[Search, Pattern]] = []
        self._bits: dict[Search, int] = {}
        for search in searches:
            first = len(self._slots)
            self._slots += [(search, pattern) for pattern in search.patterns]
            self._bits[search] = (1 << len(self._slots)) - (1 << first)
        self._prefilter = Prefilter([pattern for _, pattern in self._slots])

    def run(
        self, searches: Sequence[Search], text: str, sentences: Sequence[FoldedSentence], cast: Cast
    ) -> Hits:
        hits, live = Hits(), sum(self._bits[search] for search in searches)
        for reading in _readings(text, sentences, cast) if live else ():
            for index in self._prefilter.candidates(reading.sentence.words, live):
                search, pattern = self._slots[index]
                hits.candidates[search].append((reading, pattern))
        return hits


def _readings(text: str, sentences: Sequence[FoldedSentence], cast: Cast) -> Iterator[Reading]:
    """Each sentence, with the latest ones before it that hold a colon, the nearest first."""
    lead_ins: list[Reading] = []
    for sentence in sentences:
        if lead_ins and sentence.start - lead_ins[0].sentence.end > _LONGEST_LIST:
            lead_ins = []
        yield Reading(sentence, cast, lead_ins)
        if text.find(":", sentence.start, sentence.end) >= 0:
            lead_ins = [Reading(sentence, cast, ()), *lead_ins[: _LEAD_INS_KEPT - 1]]


def _hit(search: Search, pattern: Pattern, reading: Reading) -> Hit | None:
    first, holds = None, NOBODY
    for us, who in _EACH_VIEW if pattern.is_sided else _ONE_VIEW:
        if found := reading.find(pattern, us, affirmed=not search.once):
            first, holds = first or found, holds | who
    if first is None:
        return None
    if pattern.lead and reading.changes_subject(first):
        return Hit(reading, first, pattern, holds, NOBODY)
    stands = frozenset(us for us in holds if not any(reading.find(x, us) for x in search.unless))
    return Hit(reading, first, pattern, holds, stands)
