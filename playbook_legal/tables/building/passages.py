"""The parts of a long agreement that a column's question is most likely answered in."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from playbook_legal.clauses import sentences
from playbook_legal.documents import Document
from playbook_legal.matter.table import Column

Span = tuple[int, int]

_LENGTH = 700
_STEM = re.compile(r"\b([^\W\d_]{3,6})[^\W\d_]*")
_SATURATION = 1.2


def size_of(text: str) -> int:
    """An upper estimate of the tokens in a text: digits and other scripts take one each."""
    costly = len(re.findall(r"[^A-Za-z ]", text)) + len(text.encode()) - len(text)
    return costly + math.ceil((len(text) - min(costly, len(text))) / 4)


class Passages:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._spans = _divided(document)
        self._stems = [Counter(_STEM.findall(self._text[a:b].casefold())) for a, b in self._spans]
        self._holders = Counter(stem for stems in self._stems for stem in stems)

    def ranked(self, column: Column) -> list[Span]:
        """Best first, by how many of the question's rarer words each has."""
        asked = Counter(
            _STEM.findall(f"{column.label} {column.label} {column.question}".casefold())
        )
        weights = {
            stem: count * math.log((len(self._spans) + 1) / (self._holders[stem] + 0.5))
            for stem, count in asked.items()
        }
        scores = [
            sum(w * stems[s] / (stems[s] + _SATURATION) for s, w in weights.items() if s in stems)
            for stems in self._stems
        ]
        return [self._spans[at] for at in sorted(range(len(scores)), key=lambda at: -scores[at])]

    def excerpt(self, rankings: Sequence[Sequence[Span]], tokens: int) -> str:
        """Each ranking's best passages in turn until the budget is spent, in the text's order."""
        chosen: set[Span] = set()
        for rank in range(min(max(map(len, rankings)), tokens // 20)):
            for span in (ranking[rank] for ranking in rankings if rank < len(ranking)):
                cost = size_of(self._text[span[0] : span[1]]) + 4
                if span not in chosen and cost <= tokens:
                    chosen.add(span)
                    tokens -= cost
        pieces, done = [], 0
        for start, end in sorted(chosen):
            if end > done:
                gap = "\n[…]\n" if self._text[done:start].strip() else "\n"
                pieces += [gap, " ".join(self._text[max(start, done) : end].split())]
                done = end
        return "".join(pieces).strip()


def _divided(document: Document) -> list[Span]:
    """Runs of whole sentences. Each numbered section starts a new one."""
    fresh = {section.start for section in document.sections if section.kind != "subsection"}
    spans: list[Span] = []
    for start, end in sentences(document.text):
        if spans and start not in fresh and end - spans[-1][0] <= _LENGTH:
            spans[-1] = (spans[-1][0], end)
        else:
            spans += [(at, min(at + 3 * _LENGTH, end)) for at in range(start, end, 3 * _LENGTH)]
    return spans
