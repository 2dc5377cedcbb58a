"""Changes to the text, fitted to what a Word file holds beneath it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from playbook_legal.documents.diff import WordChange
from playbook_legal.documents.formats.docx import Whole

_LAST_WORD = re.compile(r"\S+\Z")


def outermost(wholes: Iterable[Whole]) -> list[Whole]:
    """``wholes`` come in the order in which they close."""
    kept: list[Whole] = []
    for whole in wholes:
        while kept and kept[-1].start >= whole.start:
            kept.pop()
        kept.append(whole)
    return kept


def widened(
    text: str, changes: Sequence[WordChange], wholes: Sequence[Whole]
) -> Iterator[WordChange]:
    """A change to part of a field strikes all of it, and types again the words that stay."""

    def around(offset: int) -> tuple[int, int]:
        index = bisect_left(wholes, offset, key=lambda whole: whole.start) - 1
        is_inside = index >= 0 and offset < wholes[index].end
        return (wholes[index].start, wholes[index].end) if is_inside else (offset, offset)

    start, parts = 0, list[str]()
    for change, following in zip(changes, [*changes[1:], None], strict=False):
        if not parts:
            start = around(change.start)[0]
            parts.append(text[start : change.start])
        end = around(change.end)[1]
        if following and following.start < end:
            parts += [change.text, text[change.end : following.start]]
        else:
            yield WordChange(start, end, "".join([*parts, change.text, text[change.end : end]]))
            parts = []


def parted_at_notes(
    text: str, changes: Iterable[WordChange], marks: Sequence[int]
) -> Iterator[WordChange]:
    """A note stays on a word that is struck only to be typed again."""
    for start, end, wording in changes:
        for mark in marks[bisect_right(marks, start) : bisect_left(marks, end)]:
            word = _LAST_WORD.search(text[max(start, mark - 60) : mark])
            if word and (again := re.search(rf"(?<!\w){re.escape(word[0])}(?!\w)", wording)):
                yield WordChange(start, mark, wording[: again.end()])
                start, wording = mark, wording[again.end() :]
        yield WordChange(start, end, wording)
