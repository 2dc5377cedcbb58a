"""The sentences of an agreement that are worth reading closely for one question."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from playbook_legal.documents import Document, Section
from playbook_legal.documents.caching import per_document
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.text.boundaries import bounded_sentences

Rank = tuple[int, ...]
Candidates = Iterator[tuple[Rank, FoundAnswer]]

_LONGEST = 9000
# A full line was wrapped, though its tail after a heading may look like a heading itself.
_WRAP = re.compile(r"\n(?<=[^\n]{55}\n)(?![ \t]*\n)")
_LABEL = re.compile(r"(?:\(\w{1,4}\)|\d[\d.]*)\s+")


@per_document
def _spans(document: Document) -> list[tuple[int, int]]:
    """No sentence runs past a heading, whatever its punctuation."""
    text = _WRAP.sub(" ", document.text)
    kept = (s for s in document.sections if s.kind not in ("page", "paragraph", "subsection"))
    edges = sorted({0, len(text), *(at for s in kept for at in (s.start, s.body_start))})
    return [
        (low + start, low + end)
        for low, high in pairwise(edges)
        for start, end in bounded_sentences(text[low:high], _LONGEST)
    ]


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


def sentence_at(document: Document, offset: int) -> Sentence:
    """The first that ends after the offset, or else the last."""
    spans = _spans(document)
    at = bisect_right(spans, offset, key=lambda span: span[1])
    return Sentence(document, *spans[min(at, len(spans) - 1)])


def sentences_with(document: Document, cue: str) -> Iterator[Sentence]:
    done = 0
    for found in re.finditer(cue, document.text, re.IGNORECASE):
        if found.start() >= done and _spans(document):
            yield (sentence := sentence_at(document, found.start()))
            done = sentence.end
