"""A sentence of an agreement, with what it takes its sense from: its headings and its list."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from playbook_legal.documents import Document, Section
from playbook_legal.documents.caching import per_document
from playbook_legal.tables.building.finders.figures import Figure, figures_in
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.text.boundaries import bounded_sentences

_LONGEST, _LONGEST_QUOTE, _ITEMS_READ = 9000, 900, 25
# A full line was wrapped, though its tail after a heading may look like a heading itself.
_WRAP = re.compile(r"\n(?<=[^\n]{55}\n)(?![ \t]*\n)")
_LABEL = re.compile(r"(?:\(\w{1,4}\)|\d[\d.]*)\s+")
_ITEM = r"(?:\( ?(?:[a-z]|[ivx ]{2,6}|\d\d?) ?\)|[a-z][.)](?= )|\d+(?:\.\d+)+\.?(?= ))"
_NEXT_LIMB = re.compile(rf"[;:],? ?(?:(?:and|or),? )?(?={_ITEM})")
_OPENS_LIST = re.compile(rf":(?: {_ITEM}|$)")
# Some converters write the Greek question mark, which looks the same, for every semicolon.
_AS_SEEN = str.maketrans("İ-\u037e", "I ;")
_STATES_FACTS = re.compile(r"representations|warranties of")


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
    def text(self) -> str:
        return " ".join(self.document.text[self.start : self.end].split())

    @cached_property
    def words(self) -> str:
        """The text as patterns see it, place for place."""
        return self.text.translate(_AS_SEEN).lower()

    def find(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.words)

    def has(self, pattern: str) -> bool:
        return self.find(pattern) is not None

    @cached_property
    def periods(self) -> list[Figure]:
        return figures_in(self.text, self.words, "duration")

    @cached_property
    def sums(self) -> list[Figure]:
        return figures_in(self.text, self.words, "money")

    @cached_property
    def _offsets(self) -> list[int]:
        found = re.finditer(r"\S|(?<=\S)\s", self.document.text[self.start : self.end])
        return [*(self.start + character.start() for character in found), self.end]

    def part(self, start: int, end: int) -> "Sentence":
        """Between two places in ``text``."""
        start += self.text[start : start + 1] == " "
        low, high = (self._offsets[min(max(at, 0), len(self.text))] for at in (start, end))
        return Sentence(self.document, low, high)

    @cached_property
    def limbs(self) -> list["Sentence"]:
        """Its stem and the items of its list, or itself alone."""
        edges = [0, *(found.end() for found in _NEXT_LIMB.finditer(self.words)), len(self.text)]
        return [self.part(*edge) for edge in pairwise(edges)] if len(edges) > 2 else [self]

    @cached_property
    def lead_in(self) -> "Sentence | None":
        """Where it is an item that was written as a sentence, the stem of its list."""
        opens_section = self.ancestry and self.ancestry[0].body_start == self.start
        if not (opens_section or re.match(_ITEM, self.words)):
            return None
        clause = self.clause
        if opens_section and clause == self.ancestry[0] and len(self.ancestry) > 1:
            clause = self.ancestry[1]
        for earlier in self.neighbours(-_ITEMS_READ, clause):
            if opening := _OPENS_LIST.search(earlier.words):
                # A list in an earlier subsection has ended where one with its own heading begins.
                home = earlier.ancestry[0]
                has_ended = home not in self.ancestry and home.kind == "subsection"
                if has_ended and home.heading and self.ancestry[0].heading:
                    return None
                return earlier.part(0, opening.start() + 1)
        return None

    def neighbours(self, count: int, within: Section | None = None) -> Iterator["Sentence"]:
        """The sentences of its clause after it, nearest first; before it for a negative count."""
        spans, clause = _spans(self.document), within or self.clause
        here, step = _index(spans, self.start), 1 if count > 0 else -1
        for at in range(here + step, here + step + count, step):
            if not (clause and 0 <= at < len(spans) and clause.start <= spans[at][0] < clause.end):
                return
            yield Sentence(self.document, *spans[at])

    @cached_property
    def ancestry(self) -> list[Section]:
        found = []
        section = self.document.section_at(self.start)
        while section:
            found.append(section)
            section = self.document.parent_of(section)
        return found

    @property
    def clause(self) -> Section | None:
        return next((section for section in self.ancestry if section.kind != "subsection"), None)

    @cached_property
    def headings(self) -> str:
        return " / ".join(section.heading for section in self.ancestry).lower().replace("-", " ")

    @property
    def is_heading(self) -> bool:
        return bool(self.ancestry) and self.end <= self.ancestry[0].body_start

    def is_under(self, pattern: str) -> bool:
        return re.search(pattern, self.headings) is not None

    @property
    def is_representation(self) -> bool:
        """What a party says of its other contracts is no term of this one."""
        outermost = self.ancestry[-1].heading.lower() if self.ancestry else ""
        return bool(_STATES_FACTS.search(outermost)) and not re.search("liab|surviv", outermost)

    def finding(self, value: str, qualifier: str = "", doubt: str = "") -> FoundAnswer:
        label = _LABEL.match(self.document.text, self.start, self.end)
        start = label.end() if label else self.start
        end = start + len(self.document.text[start : self.end].rstrip())
        return FoundAnswer(value, start, end, qualifier, doubt)

    def giving(self, figure: Figure, qualifier: str = "") -> FoundAnswer:
        """The figure as the answer. Of a long list, only the item that holds it is quoted."""
        at = self._offsets[figure.start]
        item = next(limb for limb in self.limbs if at < limb.end)
        quoted = item if len(self.text) > _LONGEST_QUOTE or item.ancestry != self.ancestry else self
        return quoted.finding(figure.shown, qualifier, figure.doubt)

    def unread(self) -> FoundAnswer:
        return self.finding("", doubt="a likely clause was found and not read")


def _index(spans: list[tuple[int, int]], offset: int) -> int:
    return min(bisect_right(spans, offset, key=lambda span: span[1]), len(spans) - 1)


def sentence_at(document: Document, offset: int) -> Sentence:
    """The first that ends after the offset, or else the last."""
    spans = _spans(document)
    return Sentence(document, *spans[_index(spans, offset)])


def sentences_with(document: Document, cue: str) -> Iterator[Sentence]:
    done = 0
    for found in re.finditer(cue, document.text, re.IGNORECASE):
        if found.start() >= done and _spans(document):
            yield (sentence := sentence_at(document, found.start()))
            done = sentence.end
