"""The error that stands for a fault in what the user gave us."""

from collections.abc import Iterable
from difflib import get_close_matches


class PlaybookError(Exception):
    """Bad input. The message names the file, the place and the cause, and is shown as it is."""


def needs_extra(what: str, extra: str) -> str:
    return f"{what} needs an extra: pip install 'playbook-legal[{extra}]'"


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return " Did you mean 'x'?" for the nearest known word, or nothing."""
    nearest = get_close_matches(word[:100].lower(), sorted(known), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""


def first_few(names: Iterable[str], most: int = 5) -> str:
    """In alphabetical order, with a count of the rest."""
    listed = sorted(names)
    return ", ".join(listed[:most]) + f" and {len(listed) - most} more" * (len(listed) > most)
