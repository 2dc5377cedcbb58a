"""Dates in any spelling."""

import re
from datetime import date
from typing import NamedTuple

MONTHS = """January February March April May June July August September October November
    December""".split()

_SHORT = [month[:3].lower() for month in MONTHS]
_MONTH = rf"(?P<month>{'|'.join(MONTHS + _SHORT)}|sept)\b(?-i:(?<!may))\.?"
_DAY = r"(?P<day>\d{1,2})(?: ?(?:st|nd|rd|th))?"
_YEAR = r"(?:(?: ?,[\s-]{0,3}|[\s-]{1,3})(?P<year>(?:19|20)\d\d)\b)?"
_FORMS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?P<year>(?:19|20)\d\d)[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)\b",
        rf"\b{_DAY}(?:\sday)?(?:\sof)?[\s-]{_MONTH}{_YEAR}",
        rf"\b{_MONTH}\s(?:the\s)?{_DAY}\b(?![,.]?\d\d\d\b|\s?%){_YEAR}",
        r"\b(?P<month>\d\d?)(?P<mark>[/.-])(?P<day>\d\d?)(?P=mark)(?P<year>(?:19|20)\d\d)\b",
    )
]
_MAY_HOLD_A_DATE = re.compile(rf"(?i:{'|'.join(_SHORT)})|\d[-/.]\d\d?[-/.]\d")


class Date(NamedTuple):
    value: str
    """``2027-03-01``, or ``--03-01`` with no year."""
    start: int
    end: int
    other_reading: str
    """03/04/2027 may be read either way round."""


def dates_in(text: str) -> list[Date]:
    """In the text's order."""
    dates = []

    def take(found: re.Match[str]) -> str:
        year, month, day = found.group("year", "month", "day")
        swapped = _spelt(year, day, month) if found.re is _FORMS[-1] else ""
        if not (value := _spelt(year, month, day) or swapped):
            return found[0]
        dates.append(Date(value, *found.span(), swapped))
        return ";".ljust(len(found[0]))

    for form in _FORMS if _MAY_HOLD_A_DATE.search(text) else ():
        text = form.sub(take, text)
    return sorted(dates, key=lambda each: each.start)


def full_dates_in(text: str) -> list[Date]:
    """Those that have a year."""
    return [each for each in dates_in(text) if each.value[0] != "-"]


def _spelt(year: str | None, month: str, day: str) -> str:
    number = int(month) if month.isdigit() else _SHORT.index(month[:3].casefold()) + 1
    try:
        spelt = date(int(year or 2000), number, int(day)).isoformat()
    except ValueError:
        return ""
    return spelt if year else f"-{spelt[4:]}"
