"""Several rewordings of one stretch of the paper as one, where they change different words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from playbook_legal.documents.diff import WordChange, word_changes
from playbook_legal.documents.word import Edit


def changes_of(text: str, edit: Edit) -> list[WordChange]:
    """The words that an edit changes, at their offsets in the whole text."""
    old = text[edit.start : edit.end]
    found = (_as_sentences(old, change) for change in word_changes(old, edit.replacement or ""))
    return [WordChange(edit.start + start, edit.start + end, words) for start, end, words in found]


def collide(changes: Iterable[WordChange]) -> bool:
    """Whether any two touch the same words. Sentences may be added one after another."""
    return any(
        later.start <= first.end and not (_adds_sentences(first) and _adds_sentences(later))
        for first, later in pairwise(_in_order(changes))
    )


def merged(text: str, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Edits that overlap and do not collide become one. Each comment keeps to its own words."""
    groups: list[list[Edit]] = []
    reach = 0
    for edit in sorted(edits, key=lambda edit: edit.start):
        if edit.start >= reach:
            groups.append([])
        groups[-1].append(edit)
        reach = max(reach, edit.end)
    for group in groups:
        yield from _joined(text, group) if len(group) > 1 else group


def _joined(text: str, edits: Sequence[Edit]) -> Iterator[Edit]:
    own = [changes_of(text, edit) for edit in edits]
    start, end = edits[0].start, max(edit.end for edit in edits)
    pieces, done = [], start
    for change in _in_order(change for changes in own for change in changes):
        pieces += [text[done : change.start], change.text]
        done = change.end
    yield Edit(start, end, "".join([*pieces, text[done:end]]))
    for edit, changes in zip(edits, own, strict=True):
        first, last = (changes[0], changes[-1]) if changes else (edit, edit)
        yield Edit(first.start, last.end, None, edit.comment)


def _in_order(changes: Iterable[WordChange]) -> list[WordChange]:
    """A change that two redlines both make is made once."""
    return sorted(dict.fromkeys(changes), key=lambda change: (change.start, change.end))


def _adds_sentences(change: WordChange) -> bool:
    return change.start == change.end and change.text.endswith(".")


def _as_sentences(old: str, change: WordChange) -> WordChange:
    """An added sentence may be found inside its neighbour, with which it shares an end."""
    start, end, words = change
    if start == end and words[:1] == old[start : start + 1] == ".":
        return WordChange(start + 1, end + 1, f"{words[1:]}.")
    for back in range(1, min(start, len(words)) if start == end else 0):
        if _adds_sentences(change) or old[start - back] != words[-back]:
            break
        if old[start - back - 1] == words[-back - 1] == ".":
            return WordChange(start - back, start - back, words[-back:] + words[:-back])
    return change
