"""Making a section's new wording from words to find and words to put in their place."""

import re
from collections.abc import Iterable
from itertools import islice, pairwise

from playbook_legal.errors import PlaybookError

_ALIKE = ("'’‘", '"“”', "-‐‑–—")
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
    body = r"\s+".join("".join(map(_any_of, word)) for word in words.split())
    # "5" is not found in "15", "5.5" or "5,000".
    before = r"(?<!\w)(?<!\d[.,])" if words.strip()[:1].isalnum() else ""
    after = r"(?!\w|(?<=\d)[.,]\d)" if words.strip()[-1:].isalnum() else ""
    for flags in (0, re.IGNORECASE):
        matches = re.finditer(before + body + after, text, flags)
        if body and (found := [match.span() for match in islice(matches, 20)]):
            return found
    return []


def _any_of(character: str) -> str:
    alike = next((group for group in _ALIKE if character in group), None)
    return f"[{alike}]" if alike else re.escape(character)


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
