"""The canonical spelling of quantities, and their order."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

_VALUE = re.compile(
    r"(?:(?P<currency>[A-Z]{3}) )?(?P<number>\d{1,24}(?:\.\d{1,12})?)"
    r"(?: (?P<unit>minutes|hours|days|business days|months)|(?P<percent>%))?",
    re.ASCII,
)
_MINUTES = {"minutes": 1, "hours": 60, "days": 1440, "business days": 2016, "months": 43200}
_LONG_MONTH = Decimal("365.25") * 1440 / 12


class Size(NamedTuple):
    """A quantity on its scale. It is a range because a month has no fixed number of days."""

    kind: str
    scale: str
    low: Decimal
    high: Decimal


def spell(number: Decimal, unit: str) -> str:
    """``30 days``, ``USD 1500000`` or ``99.9%``."""
    digits = f"{number:.8f}".rstrip("0").rstrip(".")
    if unit.isupper():
        return f"{unit} {digits}"
    return f"{digits}{unit}" if unit in ("%", "x") else f"{digits} {unit}"


@lru_cache(maxsize=1024)
def size_of(value: str) -> Size | None:
    """Measure a value in canonical spelling; any other text has no size."""
    found = _VALUE.fullmatch(value)
    if found is None or bool(found["currency"]) == bool(found["unit"] or found["percent"]):
        return None
    number = Decimal(found["number"])
    if unit := found["unit"]:
        low = number * _MINUTES[unit]
        return Size("duration", "time", low, number * _LONG_MONTH if unit == "months" else low)
    if currency := found["currency"]:
        return Size("money", currency, number, number)
    return Size("percent", "%", number, number)


def compare_sizes(a: str, b: str) -> int | None:
    """The sign of ``a - b``, or None where the two are not on one scale."""
    first, second = size_of(a), size_of(b)
    if first is None or second is None or first.scale != second.scale:
        return None
    if a.endswith("months") and b.endswith("months"):
        return (first.low > second.low) - (first.low < second.low)
    return (first.low > second.high) - (first.high < second.low)


def same_value(a: str, b: str) -> bool:
    """Whether two canonical values mean the same, as ``72 hours`` and ``3 days`` do."""
    return a.casefold() == b.casefold() or compare_sizes(a, b) == 0
