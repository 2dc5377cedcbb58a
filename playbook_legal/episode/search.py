"""The sections of a matter that best answer a query, each with a snippet."""

import math
import re
from collections import Counter
from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from playbook_legal.episode.actions import ActionError
from playbook_legal.episode.passages import SectionText, SectionTexts
from playbook_legal.matter import Matter
from playbook_legal.text import stem, words_of
from playbook_legal.text.ranking import Ranker
from playbook_legal.text.words import MARKS

MAX_HITS = 20

_SNIPPET = 240
_WORD = re.compile(r"[^\W_]+")
_PHRASE = re.compile(r'["“”„]([^"“”„]+)["“”„]')
_MOST_PHRASES = 10
_CROWDING = 0.3
"""A document's hit after ``n`` better ones counts for ``1 / (1 + n * _CROWDING)``."""


class Found(NamedTuple):
    passages: list[SectionText]
    """Best first."""
    weights: dict[str, float]

    def page(self, number: int, length: int) -> dict[str, Any]:
        pages = math.ceil(len(self.passages) / length)
        if not pages:
            return {"hits": [], "hit_count": 0, "message": "No section has these words."}
        if number > pages:
            raise ActionError(f"There is no page {number}: this search has {pages}.")
        shown = self.passages[(number - 1) * length : number * length]
        result = {"hits": [_hit(each, self.weights) for each in shown], "hit_count": len(shown)}
        return result | ({"page": number, "pages": pages} if pages > 1 else {})


class Index:
    def __init__(self, matter: Matter) -> None:
        self._passages = matter.derived(SectionTexts)
        self._ranker = Ranker([passage.stems for passage in self._passages])
        self._holders = [passage.document.id for passage in self._passages]

    def find(self, query: str, within: Collection[str] | None = None) -> Found:
        weights = self._ranker.weights(query)
        scores = self._ranker.scores(weights)
        phrases = [_spaced(phrase) for phrase in _PHRASE.findall(query)[:_MOST_PHRASES]]
        if phrases := [phrase for phrase in phrases if phrase.strip()]:
            first, *rest = phrases
            held = ((at, text) for at, text in enumerate(self._texts) if first in text)
            scores = {at: scores.get(at, 0) for at, text in held if all(p in text for p in rest)}
        if within is not None:
            scores = {at: score for at, score in scores.items() if self._holders[at] in within}
        earlier: Counter[str] = Counter()
        for at in self._ranker.best_first(scores):
            scores[at] /= 1 + earlier[self._holders[at]] * _CROWDING
            earlier[self._holders[at]] += 1
        return Found([self._passages[at] for at in self._ranker.best_first(scores)], weights)

    @cached_property
    def _texts(self) -> list[str]:
        return [
            _spaced(each.document.text[each.section.start : each.end]) for each in self._passages
        ]


def _spaced(text: str) -> str:
    return f" {' '.join(word for word in words_of(text) if word not in MARKS)} "


def _hit(passage: SectionText, weights: dict[str, float]) -> dict[str, Any]:
    document, section, end, _ = passage
    text = " ".join(document.text[section.start : end].split())
    found = [(m.start(), s) for m in _WORD.finditer(text) if (s := stem(m[0].lower())) in weights]
    found = found[:200]

    def variety(start: int) -> int:
        return len({s for at, s in found if start <= at < start + _SNIPPET - 40})

    start = max((at for at, _ in found), key=variety, default=0)
    start = 0 if start < 60 or len(text) <= _SNIPPET else text.rfind(" ", 0, start - 40) + 1
    stop = len(text) if len(text) <= start + _SNIPPET else text.rfind(" ", 0, start + _SNIPPET)
    snippet = "…" * bool(start) + text[start:stop] + "…" * (stop < len(text))
    return {"document_id": document.id, "section": section.id, "snippet": snippet}
