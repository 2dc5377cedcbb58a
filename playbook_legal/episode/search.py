"""Ranking a matter's sections for a query, by BM25."""

import heapq
import math
import re
from collections import Counter, defaultdict
from typing import Any

from playbook_legal.episode.passages import AllPassages, Passage
from playbook_legal.matter import Matter
from playbook_legal.text import content_stems, stem, words_of

MAX_HITS = 20

_K1, _B = 1.2, 0.75
_SNIPPET = 240
_PHRASE_WEIGHT = 0.5
_RELATIVE_WEIGHT = 0.4
_ROOT = 6
_WORD = re.compile(r"[^\W_]+")


class Index:
    def __init__(self, matter: Matter) -> None:
        self._passages = matter.derived(AllPassages)
        self._lengths = [len(passage.stems) for passage in self._passages]
        self._postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, passage in enumerate(self._passages):
            for key, count in Counter([*passage.stems, *_pairs(passage.stems)]).items():
                self._postings[key].append((number, count))
        self._mean_length = sum(self._lengths) / max(len(self._lengths), 1) or 1
        # "Indemnity" should find "indemnify", which has another stem.
        self._by_root: dict[str, list[str]] = defaultdict(list)
        for key in self._postings:
            if len(key) >= _ROOT and " " not in key:
                self._by_root[key[:_ROOT]].append(key)

    def search(self, query: str, limit: int = MAX_HITS) -> list[dict[str, Any]]:
        stems = content_stems(words_of(query))[:100]
        relatives = (key for s in stems for key in self._by_root.get(s[:_ROOT], ()))
        weights = dict.fromkeys(relatives, _RELATIVE_WEIGHT) | dict.fromkeys(stems, 1.0)
        weights |= dict.fromkeys(_pairs(stems), _PHRASE_WEIGHT)
        scores: dict[int, float] = defaultdict(float)
        for key, weight in weights.items():
            postings = self._postings.get(key, ())
            rarity = math.log1p((len(self._passages) - len(postings) + 0.5) / (len(postings) + 0.5))
            for number, count in postings:
                damping = _K1 * (1 - _B + _B * self._lengths[number] / self._mean_length)
                scores[number] += weight * rarity * count * (_K1 + 1) / (count + damping)
        # Rounded, so that no machine's logarithm can reorder a tie.
        best = heapq.nsmallest(limit, scores, key=lambda n: (-round(scores[n], 6), n))
        return [_hit(self._passages[number], weights) for number in best]


def _pairs(stems: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in zip(stems, stems[1:], strict=False)]  # noqa: RUF007


def _hit(passage: Passage, weights: dict[str, float]) -> dict[str, Any]:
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
