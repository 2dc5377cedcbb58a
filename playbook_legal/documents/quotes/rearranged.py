"""Real passages that an ellipsis joins out of order, from afar, or across documents."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.folding import folded
from playbook_legal.documents.quotes.matching import LONG_PIECE, NEAR, QuotePiece, locate

_MAX_PASSAGES = 20
_SENTENCE_END = re.compile(r"[\"”')\]*]*(?:\.(?!\d)|\s*\n\n|\s*\Z)")
_SENTENCE_START = re.compile(r"(?:\A|\n\n|\.[\"”)*]*\s|\d\.\d+\s)[\s\"“*]*\Z")
_SECTION_NUMBER = re.compile(r"\d+(?:\.\d+)+\s")


@dataclass(frozen=True, slots=True)
class QuotedRun:
    document: Document
    start: int
    end: int
    pieces: list[QuotePiece]

    @property
    def is_long(self) -> bool:
        return sum(len(piece.text) for piece in self.pieces) >= LONG_PIECE

    @property
    def ends_sentence(self) -> bool:
        return _SENTENCE_END.match(self.document.text, self.end) is not None

    @property
    def starts_sentence(self) -> bool:
        text = self.document.text
        opens = _SENTENCE_START.search(text[max(0, self.start - 30) : self.start])
        return bool(
            (opens and text[self.start].isupper()) or _SECTION_NUMBER.match(text, self.start)
        )


def find_rearranged(
    pieces: list[QuotePiece], documents: Mapping[str, Document]
) -> QuotedRun | None:
    """The first passage, if all are real and no join makes a new statement of them."""
    groups: list[list[QuotePiece]] = []
    for piece in pieces[:-1]:
        if not groups or (piece.elided and piece.inserted is None):
            groups.append([])
        groups[-1].append(piece)
    if not 1 < len(groups) <= _MAX_PASSAGES:
        return None
    passages: list[QuotedRun] = []
    for group in groups:
        closing = pieces[-1] if group is groups[-1] else QuotePiece([])
        if passages and (longer := _find([*passages[-1].pieces, *group], closing, documents)):
            passages[-1] = longer
        elif passage := _find(group, closing, documents):
            passages.append(passage)
        else:
            return None
    fair = all(_joins_fairly(left, right, documents) for left, right in pairwise(passages))
    return passages[0] if fair else None


def _find(
    group: list[QuotePiece], closing: QuotePiece, documents: Mapping[str, Document]
) -> QuotedRun | None:
    for document in documents.values():
        if span := locate(document, [*group, closing], (0, len(document.text))):
            return QuotedRun(document, *span, group)
    return None


def _joins_fairly(left: QuotedRun, right: QuotedRun, documents: Mapping[str, Document]) -> bool:
    # Words that do stand in this order were refused for what the ellipsis left out.
    last, first = (max(side.pieces, key=lambda p: len(p.text)) for side in (left, right))
    gap = min(_gap(last, first, document) for document in documents.values())
    if (left.is_long and left.ends_sentence) or (right.is_long and right.starts_sentence):
        return gap > NEAR // 2
    return left.is_long and right.is_long and gap == float("inf")


def _gap(left: QuotePiece, right: QuotePiece, document: Document) -> float:
    """The least folded text between ``left`` and a ``right`` that follows it."""
    text, least, position = folded(document).text, float("inf"), 0
    while (start := text.find(left.text, position)) >= 0:
        if (position := text.find(right.text, start + len(left.text))) < 0:
            break
        least = min(least, position - text.rfind(left.text, start, position) - len(left.text))
    return least
