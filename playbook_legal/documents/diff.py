"""What changed between two wordings, in whole words, as a lawyer would mark it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

_TOKEN = re.compile(r"\s*+(?:\([\w$%.,]{1,15}\)|\w+(?:['’.,]\w+)*|\S)|\s+")
_WORD = re.compile(r"\w+")
_EXACT_WORK = 20_000  # pairs of equal tokens, past which common ones stop serving as anchors
_ISLAND = 6  # kept text of up to this many characters between two changes only hinders reading
_PAIRING_WORK = 10_000
_ALIKE = 0.15


class WordChange(NamedTuple):
    """``old[start:end]`` becomes ``text``."""

    start: int
    end: int
    text: str


def word_changes(old: str, new: str) -> list[WordChange]:
    """The changes that turn ``old`` into ``new``. One kind of white space is as good as another."""
    olds, news = _TOKEN.findall(old), _TOKEN.findall(new)
    before, after = (
        [" " + t.lstrip() if t[0].isspace() else t for t in side] for side in (olds, news)
    )
    old_at, new_at = (list(accumulate(map(len, side), initial=0)) for side in (olds, news))
    spans: list[tuple[int, int, int, int]] = []
    for i, j, k, m in _differences(before, after):
        if spans and old_at[i] - old_at[spans[-1][1]] <= _ISLAND:
            i, _, k, _ = spans.pop()
        spans.append((i, j, k, m))
    return [_trimmed(old, old_at[i], old_at[j], new[new_at[k] : new_at[m]]) for i, j, k, m in spans]


def _trimmed(old: str, start: int, end: int, text: str) -> WordChange:
    """A word carries the space before it, which need not be struck only to be put back."""
    if old[start:end][:1].isspace() and text[:1].isspace():
        return WordChange(end - len(old[start:end].lstrip()), end, text.lstrip())
    return WordChange(start, end, text)


def _differences(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, int, int]]:
    head, tail, shorter = 0, 0, min(len(old), len(new))
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    work = sum(map(Counter(new).__getitem__, old))
    matcher = SequenceMatcher(None, old, new, autojunk=work > _EXACT_WORK)
    for tag, i, j, k, m in matcher.get_opcodes():
        if tag != "equal":
            yield head + i, head + j, head + k, head + m


def pair_paragraphs(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """For each old paragraph that lives on, the new one that it became."""
    pairs: dict[int, int] = {}
    done_old = done_new = 0
    for i, j, k, m in [*_differences(old, new), (len(old), len(old), len(new), len(new))]:
        pairs.update(zip(range(done_old, i), range(done_new, k), strict=True))
        pairs.update((i + a, k + b) for a, b in _most_alike(old[i:j], new[k:m]))
        done_old, done_new = j, m
    return pairs


def _most_alike(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    if len(old) == len(new) == 1 or len(old) * len(new) > _PAIRING_WORK:
        return [(n, n) for n in range(min(len(old), len(new)))]
    olds, news = ([set(_WORD.findall(text.lower())) for text in side] for side in (old, new))
    best: list[tuple[float, list[tuple[int, int]]]] = [(0.0, [])] * (len(new) + 1)
    for i, one in enumerate(olds):
        row = [best[0]]
        for k, other in enumerate(news):
            options = [row[k], best[k + 1]]
            likeness = len(one & other) / max(1, len(one | other))
            label = old[i].partition(" ")[0]
            likeness += new[k].startswith(f"{label} ") and not label[-1:].isalpha()
            if likeness >= _ALIKE:
                options.append((best[k][0] + likeness, [*best[k][1], (i, k)]))
            row.append(max(options, key=lambda option: option[0]))
        best = row
    return best[-1][1]
