"""Which of the periods in a cell is the one that it gives as the answer."""

import re

from playbook_legal.clauses import Quantity, find_quantities

_BREAK = re.compile(
    r"[;,:.()\[\]\n+/—–]| - |\b(?=(?:after|following|then|plus|with|and|or|if|where|once|but|not"
    r"|on|upon|by giving|in addition|separate|rather than)\b)",
    re.IGNORECASE,
)
_CURE = re.compile(
    r"\b(?:cure|curing|remed(?:y|ial|iation)|grace|rectif\w+|fix|outside date|long[ -]?stop)\b"
    r"|^\s*(?:not(?! less| fewer| later)|rather than)\b",
    re.IGNORECASE,
)
_BREACH = re.compile(r"\b(?:un)?(?:cured|remedied)\b|\bbreach|\bwithin\b|\bclosing\b", re.I)
_NOTICE = re.compile(r"\bnotice\b(?! of (?:the |a )?(?:breach|default))", re.IGNORECASE)
_RANGE = re.compile(r"(?i)(?:\d|ty|teen|\bten)\)? ?(?:[-–/]|or|to) ?$")
_ONLY_A_LABEL = re.compile(r"(?:cure|grace|remedy)(?: period)?\s?[:=(–—-]\s?$", re.IGNORECASE)


def stated_periods(text: str) -> list[str]:
    """The periods given as the answer: not one set apart as a cure, and none for a range."""
    periods = [quantity for quantity in find_quantities(text) if quantity.kind == "duration"]
    masked = list(text)
    for period in periods:
        masked[period.start : period.end] = "0" * (period.end - period.start)
    blanked = "".join(masked)
    breaks = [found.end() for found in _BREAK.finditer(blanked)]
    if any(_RANGE.search(text, max(0, p.start - 20), p.start) for p in periods):
        return []
    ranks = [_rank(blanked, period, breaks) for period in periods]
    best = max([1, *ranks])
    return [period.value for period, rank in zip(periods, ranks, strict=True) if rank == best]


def _rank(text: str, period: Quantity, breaks: list[int]) -> int:
    start = max((at for at in breaks if at <= period.start), default=0)
    end = min((at for at in breaks if at > period.end - (text[at - 1 : at] == " ")), default=None)
    phrase = text[start:end]
    if _NOTICE.search(text[period.end : end][:40]) and not phrase.lstrip().startswith("not "):
        return 2
    if _CURE.search(phrase) or _ONLY_A_LABEL.search(text, max(0, start - 20), period.start):
        return 0
    return 1 if _BREACH.search(phrase) else 2
