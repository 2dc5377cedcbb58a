"""Every figure is a whole number of its unit: cents for a price, a day's ordinal, minutes."""

from datetime import date
from typing import NamedTuple

from playbook_legal.text.dates import MONTHS


class Figure(NamedTuple):
    amount: int
    unit: str

    def __str__(self) -> str:
        return spelt(self.amount, self.unit)


def spelt(amount: int, unit: str) -> str:
    """Any unit that is not named here is a plural noun, such as ``pallets`` or ``days``."""
    match unit:
        case "money":
            return f"${amount:,}"
        case "price":
            return f"${amount // 100:,}.{amount % 100:02}"
        case "percent":
            return f"{amount}%"
        case "date":
            day = date.fromordinal(amount)
            return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
        case "time":
            return f"{amount // 60:02}:{amount % 60:02}"
    return f"{amount:,} {unit.removesuffix('s') if amount == 1 else unit}"


def is_weekday(day: int) -> bool:
    return date.fromordinal(day).weekday() < 5


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
