"""The parts of a long agreement that a column's question is most likely answered in."""

import math
import re
from collections.abc import Sequence

from playbook_legal.documents import Document
from playbook_legal.matter.table import Column
from playbook_legal.text import content_stems, words_of
from playbook_legal.text.boundaries import bounded_sentences
from playbook_legal.text.ranking import Ranker

Span = tuple[int, int]

_LENGTH = 700


def size_of(text: str) -> int:
    """An upper estimate of the tokens in a text: digits and other scripts take one each."""
    costly = len(re.findall(r"[^A-Za-z ]", text)) + len(text.encode()) - len(text)
    return costly + math.ceil((len(text) - min(costly, len(text))) / 4)


class Excerpter:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._spans = _divided(document)
        self._ranker = Ranker([content_stems(words_of(self._text[a:b])) for a, b in self._spans])

    def ranked(self, column: Column) -> list[Span]:
        """Best first, and then those that share no word with the question."""
        best = self._ranker.ranked(self._ranker.weights(f"{column.label} {column.question}"))
        return [self._spans[at] for at in dict.fromkeys([*best, *range(len(self._spans))])]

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
    for start, end in bounded_sentences(document.text, 3 * _LENGTH):
        if spans and start not in fresh and end - spans[-1][0] <= _LENGTH:
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start, end))
    return spans
