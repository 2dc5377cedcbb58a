"""A contract as sentences of plain lower-case words, which is what patterns are matched on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playbook_legal.text.boundaries import sentences

MAX_PASSAGE = 2000

_SIGNS = "%$;"
_FOLD = bytes(
    ord(letter.lower()) if letter.isalnum() or letter in _SIGNS else ord(" ")
    for letter in map(chr, range(256))
)
_WORD = re.compile(r"[%$;]|[^ %$;]+")
_NUMBER = re.compile(r"(?:\d[\d.]*|[A-Za-z]|[ivxIVX]{2,5})\.\s+")


class FoldedSentence(NamedTuple):
    start: int
    end: int
    words: str
    """Each word with one space before and after it."""


def words_of(text: str) -> str:
    return _spaced(_fold(text))


def passages(text: str) -> list[FoldedSentence]:
    folded = _fold(text)
    spans = (span for start, end in sentences(text) for span in _bounded(text, start, end))
    found = (FoldedSentence(start, end, _spaced(folded[start:end])) for start, end in spans)
    return [sentence for sentence in found if sentence.words.strip()]


def source_span(text: str, passage: FoldedSentence, start: int, end: int) -> tuple[int, int]:
    """Where ``passage.words[start:end]``, a run of whole words, stands in the text."""
    spans = [word.span() for word in _WORD.finditer(_fold(text[passage.start : passage.end]))]
    first = passage.words.count(" ", 0, start) - 1
    last = passage.words.count(" ", 0, end) - 2
    return passage.start + spans[first][0], passage.start + spans[last][1]


def _fold(text: str) -> str:
    """Lower case with punctuation blanked, one character for one."""
    return text.encode("latin-1", "replace").translate(_FOLD).decode("latin-1")


def _spaced(folded: str) -> str:
    for sign in _SIGNS:
        folded = folded.replace(sign, f" {sign} ")
    return f" {' '.join(folded.split())} "


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Without its number; and cut if endless, best at a semicolon, so matching stays linear."""
    if number := _NUMBER.match(text, start, end):
        start = number.end()
    while end - start > MAX_PASSAGE:
        limit = start + MAX_PASSAGE
        cuts = (text.rfind(mark, start + MAX_PASSAGE // 4, limit) + 1 for mark in ";\n, ")
        cut = next(filter(None, cuts), limit)
        yield start, start + len(text[start:cut].rstrip())
        start = cut + text[cut].isspace()
    yield start, end
