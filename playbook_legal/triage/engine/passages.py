"""A contract as sentences of plain lower-case words, which is what patterns are matched on.

A list stays with the words that lead into it, and a page break does not end a sentence.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_PASSAGE = 2000

_SIGNS = "%$;"
_FOLD = bytes(
    ord(letter.lower()) if letter.isalnum() or letter in _SIGNS else ord(" ")
    for letter in map(chr, range(256))
)
_WORD = re.compile(r"[%$;]|[^ %$;]+")
_BREAK = re.compile(r"""\.["”’')\]*]{0,3}(?=\s+[^\sa-z,;]|\s*\n\s*[a-z][.)])|\n[^\S\n]*\n\s*""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:inc|ltd|corp|co|nos?|mr|mrs|ms|dr|st|sec|art|seq|vs?|reg|treas|pty|jr)|\b[a-z]\.[a-z])\Z",
    re.IGNORECASE,
)
_NEW_SENTENCE = re.compile(r"\s+(?:The|This|Each|If|In|Any|No|All|Such|\d+\.\d*)\s")
_LONGEST_HEADING = 70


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
    for start, end in _spans(text):
        words = _spaced(folded[start:end])
        if words.strip():
            raw = text[start:end]
            found.append(FoldedSentence(end - len(raw.lstrip()), start + len(raw.rstrip()), words))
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


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for found in _BREAK.finditer(text):
        at, after = found.span()
        ends = _stop_ends if text[at] == "." else _blank_line_ends
        if ends(text, start, at, after):
            yield from _bounded(text, start, after)
            start = after
    yield from _bounded(text, start, len(text))


def _stop_ends(text: str, start: int, at: int, after: int) -> bool:
    if not _ABBREVIATION.search(text, max(start, at - 5), at):
        return True
    return bool(_NEW_SENTENCE.match(text, after)) and text[at - 2 : at].lower() not in ("no", "ec")


def _blank_line_ends(text: str, start: int, at: int, after: int) -> bool:
    before = text[max(start, at - 200) : at].rstrip()
    if not before or text.startswith("#", after):
        return True
    if before[-1] in ",;:" or before.endswith((" and", " or")) or text[after : after + 1].islower():
        return False
    if at - start <= _LONGEST_HEADING:
        return True
    last_word = before.rsplit(None, 1)[-1]
    return not (last_word.islower() or last_word.strip("-").isdigit())


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut an endless sentence, at a semicolon if it has one, so that matching stays linear."""
    while end - start > MAX_PASSAGE:
        limit = start + MAX_PASSAGE
        cuts = (text.rfind(mark, start + MAX_PASSAGE // 4, limit) + 1 for mark in ";\n, ")
        cut = next(filter(None, cuts), limit)
        yield start, cut
        start = cut
    yield start, end
