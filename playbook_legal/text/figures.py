"""Figures of every kind, in any spelling: quantities, dates, clock times and plain numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from playbook_legal.text.dates import dates_in
from playbook_legal.text.numerals import NUMBER_WORDS, numerals_in
from playbook_legal.text.quantities import find_quantities
from playbook_legal.text.values import compare_sizes, size_of, spell
from playbook_legal.text.words import words_of

_TIME = re.compile(
    r"\b(?:(?:12(?::00)?\s)?(?P<word>noon|midday|midnight)\b"
    r"|(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?\s?(?:o'clock\s)?(?P<half>[ap])\.?m\b\.?"
    r"|(?P<clock>\d\d?):(?P<past>\d\d)(?::00)?(?:\s?(?:h|hrs|hours))?\b)",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"(?:[§¶]|\b(?:sec(?:tion)?|cl(?:ause)?|article|para(?:graph)?|schedule|exhibit|annex"
    r"|appendix|attachment)s?\b\.?)\s{0,2}\d[\d.]*|(?m:^)\W{0,3}\d{1,2}(?:\.\d+)*[.)](?=\s)",
    re.IGNORECASE,
)
_YEARLESS = re.compile(r"--\d\d-\d\d")
_LONGEST_KEPT = 2_000  # characters


class Figure(NamedTuple):
    kind: str
    """``duration``, ``money``, ``percent``, ``date``, ``time`` or ``number``."""
    value: str
    """As a term spells it; or ``2027-03-01`` (``--03-01`` with no year), ``17:00``, ``250``."""
    start: int
    end: int
    other_reading: str = ""
    """A date such as 03/04/2027 may be read either way round."""

    def means(self, value: str) -> bool:
        """A number with no unit stands for any figure of that size."""
        if self.kind == "number" and size_of(value):
            return self.value == re.sub(r"[^\d.]", "", value)
        return any(compare_figures(own, value) == 0 for own in (self.value, self.other_reading))


def figures_in(text: str) -> list[Figure]:
    """Every figure, in order. The number of a section is none."""
    return list((recent_figures if len(text) <= _LONGEST_KEPT else _figures)(text))


def _figures(text: str) -> list[Figure]:
    found: list[Figure] = []
    for find in (_dates, _times, _quantities, _references, _numbers):
        if new := list(find(text)):
            found += [figure for figure in new if figure.value]
            text = _blanked(text, new)
    return sorted(found, key=lambda figure: figure.start)


recent_figures = lru_cache(maxsize=1024)(_figures)


@lru_cache(maxsize=4096)
def as_figure(value: str) -> Figure | None:
    """The one figure that a value is; None for a word such as ``none``."""
    if _YEARLESS.fullmatch(value):
        return Figure("date", value, 0, len(value))
    found = figures_in(value)
    return found[0] if len(found) == 1 else None


def compare_figures(a: str, b: str) -> int | None:
    """The sign of ``a - b`` for two values as ``Figure`` spells them, if they are of one kind."""
    if size_of(a) or size_of(b) or not (a and b):
        return compare_sizes(a, b)
    if "-" in a and "-" in b:
        a, b = (a, b) if len(a) == len(b) else (a[-5:], b[-5:])
    elif not (":" in a and ":" in b):
        first, second = magnitude(a), magnitude(b)
        return None if first is None or second is None else (first > second) - (first < second)
    return (a > b) - (a < b)


def compare_written(a: str, b: str) -> int | None:
    """The same for two figures in any spelling."""
    first, second = as_figure(a), as_figure(b)
    return compare_figures(first.value, second.value) if first and second else None


def magnitude(value: str) -> Decimal | None:
    """The size of a quantity or a number. A date or a time has none."""
    if size := size_of(value):
        return size.low
    return Decimal(value) if re.fullmatch(r"\d{1,24}(?:\.\d{1,12})?", value) else None


def _blanked(text: str, figures: list[Figure]) -> str:
    pieces, done = [], 0
    for figure in sorted(figures, key=lambda figure: figure.start):
        start = max(done, figure.start)
        pieces += [text[done:start], ";".ljust(figure.end - start)[: figure.end - start]]
        done = max(done, figure.end)
    return "".join([*pieces, text[done:]])


def _dates(text: str) -> Iterator[Figure]:
    return (Figure("date", *date) for date in dates_in(text))


def _times(text: str) -> Iterator[Figure]:
    for match in _TIME.finditer(text):
        hour, minute = int(match["hour"] or match["clock"] or 12), match["minute"] or match["past"]
        if match["half"]:
            hour = hour % 12 + 12 * (match["half"].lower() == "p")
        elif (match["word"] or "").lower() == "midnight":
            hour = 24
        if hour <= 24 and int(minute or 0) < 60:
            # Midnight ends the day, as it does in a deadline.
            hour = hour or (0 if int(minute or 0) else 24)
            yield Figure("time", f"{hour:02}:{int(minute or 0):02}", *match.span())


def _quantities(text: str) -> Iterator[Figure]:
    return (Figure(q.kind, q.value, q.start, q.end) for q in find_quantities(text))


def _references(text: str) -> Iterator[Figure]:
    return (Figure("", "", *match.span()) for match in _REFERENCE.finditer(text))


def _numbers(text: str) -> Iterator[Figure]:
    if any(word[0].isdigit() or word in NUMBER_WORDS for word in words_of(text)):
        for numeral, start, end in numerals_in(text):
            if not numeral.ordinal:
                yield Figure("number", spell(numeral.value, "").strip(), start, end)
