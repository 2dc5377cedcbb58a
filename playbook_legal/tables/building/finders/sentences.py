"""The sentences of an agreement that are worth reading closely for one question."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from playbook_legal.clauses import sentences
from playbook_legal.documents import Document, Section
from playbook_legal.documents.caching import per_document
from playbook_legal.tables.building.model import FoundAnswer

Rank = tuple[int, ...]
Candidates = Iterator[tuple[Rank, FoundAnswer]]

_REACH = 3000
_FULL_LINE = 55
_WRAP = re.compile(rf"\n(?<=[^\n]{{{_FULL_LINE}}}\n)(?![ \t]*\n)")
_LABEL = re.compile(r"(?:\(\w{1,4}\)|\d[\d.]*)\s+")


@per_document
def _edges(document: Document) -> list[int]:
    """Where a sentence must end, whatever its punctuation."""
    kept = (s for s in document.sections if s.kind not in ("page", "paragraph", "subsection"))
    return sorted({0, len(document.text), *(at for s in kept for at in (s.start, s.body_start))})


@dataclass(frozen=True)
class Sentence:
    document: Document
    start: int
    end: int

    @cached_property
    def raw(self) -> str:
        return self.document.text[self.start : self.end]

    @cached_property
    def text(self) -> str:
        return " ".join(self.raw.split())

    @cached_property
    def words(self) -> str:
        return self.text.lower().replace("-", " ")

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.words) is not None

    def part(self, start: int, end: int) -> "Sentence":
        return Sentence(self.document, self.start + max(start, 0), min(self.start + end, self.end))

    @cached_property
    def ancestry(self) -> list[Section]:
        found = []
        section = self.document.section_at(self.start)
        while section:
            found.append(section)
            section = self.document.parent_of(section)
        return found

    @property
    def headings(self) -> str:
        return " / ".join(section.heading for section in self.ancestry).lower()

    @property
    def is_attached(self) -> bool:
        """An exhibit may be the form of some other agreement."""
        return any(section.kind == "attachment" for section in self.ancestry)

    def finding(self, value: str, figure_at: int = 0) -> FoundAnswer:
        """The sentence as evidence or, where it is a list, the item that holds the figure."""
        start, end = self.start, self.end
        item = self.document.section_at(start + figure_at)
        if item and item.kind == "subsection" and item.start > start:
            start, end = item.body_start, min(end, item.end)
        if label := _LABEL.match(self.document.text, start, end):
            start = label.end()
        return FoundAnswer(value, start, start + len(self.document.text[start:end].rstrip()))


def best(
    document: Document, cue: str, candidates: Callable[[Sentence], Candidates]
) -> FoundAnswer | None:
    """The finding of highest rank among the sentences with the cue, and of those the first."""
    found = (each for sentence in sentences_with(document, cue) for each in candidates(sentence))
    return max(found, key=lambda each: each[0], default=((), None))[1]


def _split(text: str, low: int, high: int) -> list[tuple[int, int]]:
    """The sentences of a window whose ends are first moved out of the middle of words."""
    if low and text[low - 1 : low + 1].isalnum():
        low = max(low, text.find(" ", low, low + 40))
    if high < len(text) and text[high - 1 : high + 1].isalnum():
        high = max(high, text.find(" ", high, high + 40))
    # A full line was wrapped, though its tail after a heading may look like a heading itself.
    margin = min(low, _FULL_LINE)
    window = _WRAP.sub(" ", text[low - margin : high])[margin:]
    return [(low + start, low + end) for start, end in sentences(window)]


def sentence_at(document: Document, offset: int) -> Sentence:
    edges = _edges(document)
    index = min(bisect_right(edges, offset), len(edges) - 1)
    low, high = max(edges[index - 1], offset - _REACH), min(edges[index], offset + 2 * _REACH)
    spans = _split(document.text, low, high)
    return Sentence(document, *next((s for s in spans if s[1] > offset), (offset, high)))


def sentences_with(document: Document, cue: str) -> Iterator[Sentence]:
    """Each sentence in which the cue occurs. Text far from any cue is never split."""
    edges, text = _edges(document), document.text
    done = high = 0
    spans: list[tuple[int, int]] = []
    for found in re.finditer(cue, text, re.IGNORECASE):
        at = found.start()
        if at < done:
            continue
        index = bisect_right(edges, at)
        if at >= high or (high < edges[index] and at + _REACH > high):
            low, high = max(edges[index - 1], at - _REACH, done), min(edges[index], at + 3 * _REACH)
            spans = _split(text, low, high)
        if span := next((span for span in spans if span[1] > at), None):
            done = span[1]
            yield Sentence(document, *span)
