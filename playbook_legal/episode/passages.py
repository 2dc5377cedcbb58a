"""A matter's passages, and how much a word tells one of them from the rest."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from playbook_legal.documents import Document, Section
from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.text import content_stems, words_of

Pair = tuple[str, str]

_RAREST = 100
"""The weight of a word that no document has. Weights are whole, so that every machine agrees."""
_LONG_PASSAGE = 150


class SectionText(NamedTuple):
    """A section's own words, without those of its subsections."""

    document: Document
    section: Section
    end: int
    stems: list[str]


class SectionTexts(list[SectionText]):
    def __init__(self, matter: Matter) -> None:
        for document in matter.documents.values():
            starts = [section.start for section in document.sections[1:]] + [len(document.text)]
            for section, following in zip(document.sections, starts, strict=False):
                end = min(section.end, following)
                if end < section.end and not document.text[section.body_start : end].strip():
                    continue
                parent = document.parent_of(section)
                text = f"{parent.heading if parent else ''} {document.text[section.start : end]}"
                self.append(SectionText(document, section, end, content_stems(words_of(text))))


class WordRarity:
    def __init__(self, matter: Matter) -> None:
        self.places: list[Citation] = []
        self.stems: list[frozenset[str]] = []
        self._texts: list[str] = []
        self._holding: dict[str, set[int]] = defaultdict(set)
        for number, (document, section, _, stems) in enumerate(matter.derived(SectionTexts)):
            self.places.append(Citation(document.id, section, section.id))
            self.stems.append(frozenset(stems))
            self._texts.append(f" {' '.join(stems)} ")
            for stem in self.stems[-1]:
                self._holding[stem].add(number)
        most = len(self.places) + 1
        self._weights = {
            stem: round(_RAREST * (1 - math.log(len(holding) + 1, most)))
            for stem, holding in self._holding.items()
        }

    def weight(self, stems: Iterable[str]) -> int:
        """The fewer passages hold a word, the more it weighs."""
        return sum(self._weights.get(stem, _RAREST) for stem in stems)

    def shares(self, worth: Mapping[str | Pair, int]) -> dict[int, int]:
        """For each passage by its number, the worth of the stems and pairs that it holds."""
        totals: dict[int, int] = defaultdict(int)
        for key, weight in worth.items():
            for number in self._holding.get(key, ()) if isinstance(key, str) else self._with(*key):
                totals[number] += weight
        # A long passage holds more of any text by chance.
        return {
            number: total * _LONG_PASSAGE // (_LONG_PASSAGE + len(self.stems[number]))
            for number, total in totals.items()
        }

    def _with(self, first: str, second: str) -> list[int]:
        """The passages that hold a pair. To index every pair costs more than it ever saves."""
        both = self._holding.get(first, set()).intersection(self._holding.get(second, ()))
        pair = f" {first} {second} "
        return [number for number in both if pair in self._texts[number]]
