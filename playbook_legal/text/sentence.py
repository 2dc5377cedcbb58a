"""One sentence of prose: its clauses, what it negates, and whom it speaks of."""

from collections.abc import Mapping
from functools import cached_property

from playbook_legal.text.boundaries import sentences
from playbook_legal.text.denials import is_denied, is_framed, may_deny, reach_of
from playbook_legal.text.negation import REVERSING, under_negation
from playbook_legal.text.quantities import Quantity, find_quantities
from playbook_legal.text.words import words_of

Sides = Mapping[str, str]
"""The words that name a party, each with ``client`` or ``counterparty``."""

_CLAUSE_OPENERS = frozenset(
    """; : but whereas while whilst so because which although though however unless except since
    yet provided instead leaving meaning until""".split()
)
_OPENS_BEFORE = {
    ",": frozenset("and we it our the this they there that".split()),
    "and": frozenset("we it our this they there must should shall will may is has".split()),
}
_POSSESSED = frozenset("s data content materials information personnel property".split())


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = words_of(text)

    @cached_property
    def clause_starts(self) -> list[int]:
        """For each word, where its clause begins."""
        starts, start, words = [], 0, self.words
        for index, word in enumerate(words):
            if word in _CLAUSE_OPENERS or (
                word in _OPENS_BEFORE
                and not _OPENS_BEFORE[word].isdisjoint(words[index + 1 : index + 2])
            ):
                start = index
            starts.append(start)
        return starts

    @cached_property
    def negated(self) -> list[bool]:
        if REVERSING.isdisjoint(self.words):
            return [False] * len(self.words)
        return under_negation(self.words, self.clause_starts)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.text)

    @property
    def takes_back(self) -> bool:
        """Whether it denies what it goes on to say, or what other sentences say."""
        said = " ".join(self.words)
        return may_deny(self.words) and bool(is_framed(said) or reach_of(said))

    def index_of(self, quantity: Quantity) -> int:
        return min(len(words_of(self.text[: quantity.start])), len(self.words) - 1)

    def lead(self, index: int) -> list[str]:
        """The words of a clause that come before the word at ``index``."""
        return self.words[self.clause_starts[index] : index]

    def subject(self, index: int, sides: Sides) -> str | None:
        """The party that does what the word at ``index`` says."""
        words = self.words
        for at in range(index + 1, min(index + 5, len(words) - 1)):
            named = [word for word in words[at + 1 : at + 3] if word != "the"]
            if words[at] == "by" and named and named[0] in sides:
                return sides[named[0]]
        for start in (self.clause_starts[index], 0):
            for at in range(start, index):
                if words[at] in sides and words[at + 1] not in _POSSESSED:
                    return sides[words[at]]
        return None


def all_sentences(text: str) -> list[Sentence]:
    return [s for start, end in sentences(text) if (s := Sentence(text[start:end])).words]


def split(text: str) -> list[Sentence]:
    """The sentences that the writer stands by."""
    kept: list[Sentence] = []
    denied_ahead = False
    for sentence in all_sentences(text):
        said = " ".join(sentence.words) if may_deny(sentence.words) else ""
        reach = reach_of(said) if said else None
        if reach == "after":
            break
        if reach in ("last", "before"):
            del kept[-1 if reach == "last" else 0 :]
        elif not (reach or denied_ahead or (said and is_denied(said))):
            kept.append(sentence)
        denied_ahead = reach == "next"
    return kept
