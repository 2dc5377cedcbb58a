"""Making a section's new wording from words to find and words to put in their place."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from playbook_legal.errors import PlaybookError

_ALIKE = str.maketrans("’‘“”‐‑–—", "''\"\"----")
_CHARACTER = re.compile(r"\s+|.")
# "5" is not found in "15", "5.5" or "5,000".
_OPENS_WORD = re.compile(r"(?<!\w)(?<!\d[.,])")
_CLOSES_WORD = re.compile(r"(?!\w|(?<=\d)[.,]\d)")
_SHOWN = 80


class EditError(PlaybookError):
    """An edit that cannot be made. The message says how to mend it."""


def apply_edits(text: str, edits: Iterable[tuple[str, str]]) -> str:
    """Each edit is made in the text as it was, so that none sees another's words."""
    placed = sorted((*_place(text, find), replace) for find, replace in edits)
    for (_, end, _), (start, later_end, _) in pairwise(placed):
        if start < end:
            raise EditError(f"Two edits overlap at {text[start:later_end][:_SHOWN]!r}. Join them.")
    pieces, done = [], 0
    for start, end, replace in placed:
        before = text[done:start]
        # Words that go, or give way to a mark, take the space before them along.
        closes_up = replace[:1] in ",;:." and not replace[1:2].isdigit()
        if closes_up and (replace or not text[end : end + 1].isalnum()):
            before = before.rstrip(" ")
        elif before[-1:].isalnum() and replace[:1].isalnum():
            before += " "
        pieces += [before, replace]
        done = end
    return "".join([*pieces, text[done:]]).strip()


def find_words(text: str, words: str) -> list[tuple[int, int]]:
    """The first few places of whole words, whatever their spacing and typography."""
    plain, wanted = (" ".join(each.translate(_ALIKE).split()) for each in (text, words))
    found = list(islice(_whole(plain, wanted), 20))
    found = found or list(islice(_whole(_lower(plain), _lower(wanted)), 20))
    if not found or len(plain) == len(text):
        return found
    places = [each.start() for each in _CHARACTER.finditer(text, len(text) - len(text.lstrip()))]
    return [(places[start], places[end - 1] + 1) for start, end in found]


def _whole(text: str, words: str) -> Iterator[tuple[int, int]]:
    end = 0
    while words and (start := text.find(words, end)) >= 0:
        end = start + len(words)
        opens = not words[0].isalnum() or _OPENS_WORD.match(text, start)
        if opens and (not words[-1].isalnum() or _CLOSES_WORD.match(text, end)):
            yield start, end
        else:
            end = start + 1


def _lower(text: str) -> str:
    """Letter for letter, so that places do not move."""
    return text.replace("İ", "i").lower().replace("ς", "σ")


def _place(text: str, find: str) -> tuple[int, int]:
    places = find_words(text, find) if len(find) <= 2 * len(text) else []
    if not places:
        raise EditError(
            f"The section does not have the words {find[:_SHOWN]!r}. Copy them exactly."
        )
    if len(places) > 1:
        raise EditError(
            f"The section has {find[:_SHOWN]!r} more than once. Give more of the words around"
            " it, with an edit for each place."
        )
    return places[0]
