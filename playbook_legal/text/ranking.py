"""Ranking passages for a query, by BM25."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from playbook_legal.text.words import content_stems, words_of

_K1, _B = 1.2, 0.75
_PHRASE_WEIGHT = 0.5
_RELATIVE_WEIGHT = 0.4
_ROOT = 6


class Ranker:
    """Each passage is given as its content stems, and known by its place among them."""

    def __init__(self, passages: Sequence[Sequence[str]]) -> None:
        self._postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, stems in enumerate(passages):
            for key, count in Counter([*stems, *map(" ".join, pairwise(stems))]).items():
                self._postings[key].append((number, count))
        mean = sum(map(len, passages)) / max(len(passages), 1) or 1
        self._dampings = [_K1 * (1 - _B + _B * len(stems) / mean) for stems in passages]
        # "Indemnity" should find "indemnify", which has another stem.
        self._by_root: dict[str, list[str]] = defaultdict(list)
        for key in self._postings:
            if len(key) >= _ROOT and " " not in key:
                self._by_root[key[:_ROOT]].append(key)

    def weights(self, query: str) -> dict[str, float]:
        """What each stem, or pair of stems, counts for."""
        stems = content_stems(words_of(query))[:100]
        relatives = (key for s in stems for key in self._by_root.get(s[:_ROOT], ()))
        weights = dict.fromkeys(relatives, _RELATIVE_WEIGHT) | dict.fromkeys(stems, 1.0)
        return weights | dict.fromkeys(map(" ".join, pairwise(stems)), _PHRASE_WEIGHT)

    def ranked(self, weights: Mapping[str, float]) -> list[int]:
        """The passages that hold any of them, best first."""
        return self.best_first(self.scores(weights))

    def scores(self, weights: Mapping[str, float]) -> dict[int, float]:
        scores: dict[int, float] = defaultdict(float)
        dampings = self._dampings
        for key, weight in weights.items():
            postings = self._postings.get(key, ())
            rarity = math.log1p((len(dampings) - len(postings) + 0.5) / (len(postings) + 0.5))
            worth = weight * rarity * (_K1 + 1)
            for number, count in postings:
                scores[number] += worth * count / (count + dampings[number])
        return scores

    @staticmethod
    def best_first(scores: Mapping[int, float]) -> list[int]:
        # Rounded, so that no machine's logarithm can reorder a tie.
        return [at for _, at in sorted((-int(score * 1e6), at) for at, score in scores.items())]
