"""The values of each column type that a text holds, in one spelling."""

import re
from datetime import date

from playbook_legal.clauses import find_quantities
from playbook_legal.matter.table import Column

__all__ = ["typed_values"]

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = rf"\b(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"\b(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r",?\s+(?P<year>\d{4})\b"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b",
        rf"{_MONTH}\s+{_DAY}{_YEAR}",
        rf"{_DAY}\s+(?:day\s+)?(?:of\s+)?{_MONTH}{_YEAR}",
        r"\b(?P<month>\d{1,2})/(?P<day>\d{1,2})/(?P<year>\d{4})\b",
    )
]
_YES_OR_NO = re.compile(r"\W*(?:(yes|true|y)|no|false|n)\b", re.IGNORECASE)


def typed_values(column: Column, text: str) -> list[str]:
    """``30 days``, ``USD 5000``, ``2024-03-01``, ``Yes``, or one of the column's choices."""
    if column.type in ("duration", "money"):
        return [q.value for q in find_quantities(text) if q.kind == column.type]
    if column.type == "date":
        found = sorted((m for p in _DATES for m in p.finditer(text)), key=re.Match.start)
        return [day for match in found if (day := _iso_date(match))]
    if column.type == "yes/no":
        said = _YES_OR_NO.match(text)
        return [] if said is None else ["Yes" if said[1] else "No"]
    if column.type == "choice":
        return _choices(column, text)
    return [text] if text.strip() else []


def _iso_date(found: re.Match[str]) -> str | None:
    name, day = found["month"].lower(), int(found["day"])
    month = int(name) if name.isdigit() else _MONTHS.index(name) + 1
    if month > 12:
        month, day = day, month
    try:
        return date(int(found["year"]), month, day).isoformat()
    except ValueError:
        return None


def _choices(column: Column, text: str) -> list[str]:
    """The longest first, so that "non-exclusive" is not also "exclusive"."""
    found = []
    for choice in sorted(column.choices, key=len, reverse=True):
        text, count = re.subn(rf"(?i)(?<!\w){re.escape(choice)}(?!\w)", " ", text)
        found += [choice] * bool(count)
    return found
