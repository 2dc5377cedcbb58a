"""A contract as sentences of plain lower-case words, which is what patterns are matched on."""

import re
from typing import NamedTuple

from playbook_legal.text.boundaries import bounded_sentences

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
    found = []
    for start, end in bounded_sentences(text, MAX_PASSAGE):
        if number := _NUMBER.match(text, start, end):
            start = number.end()
        if (words := _spaced(folded[start:end])).strip():
            found.append(FoldedSentence(start, end, words))
    return found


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
