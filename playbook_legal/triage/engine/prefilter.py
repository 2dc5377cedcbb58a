"""Finds, in one pass over a sentence, the few patterns that could match it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import itemgetter, or_

import ahocorasick

from playbook_legal.triage.engine.patterns import Pattern

PLANES = 4
_COMMON = frozenset(f" {x} " for x in "the of to and or in any a by for be s this with".split())
"""A group with one of these rules out few sentences, and each match of it has a cost."""


class Prefilter:
    """Tests up to four groups of literals for every pattern at once.

    A mask has one plane for each group, and in each plane one bit for each pattern. A literal
    sets the bits of the groups that it is in; a pattern is a candidate when its bit is set in
    every plane.
    """

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._width = len(patterns)
        self._unused = 0
        masks: dict[str, int] = defaultdict(int)
        for index, pattern in enumerate(patterns):
            needs = [x for x in pattern.needs if _COMMON.isdisjoint(x)] or pattern.needs
            for plane in range(PLANES):
                bit = 1 << (plane * self._width + index)
                if plane >= len(needs):
                    self._unused |= bit
                    continue
                for literal in needs[plane]:
                    masks[literal] |= bit
        self._automaton = ahocorasick.Automaton()
        for literal, mask in masks.items():
            self._automaton.add_word(literal, mask)
        self._automaton.make_automaton()

    def candidates(self, words: str, among: int) -> Iterator[int]:
        """The indexes, in order, of the candidates whose bit is set in ``among``."""
        seen = reduce(or_, map(itemgetter(1), self._automaton.iter(words)), self._unused)
        for plane in range(PLANES):
            among &= seen >> (plane * self._width)
        while among:
            lowest = among & -among
            yield lowest.bit_length() - 1
            among ^= lowest
