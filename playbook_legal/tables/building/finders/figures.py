"""The periods and sums of a passage, with those that are blacked out, left blank or garbled."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple

from playbook_legal.clauses import find_quantities
from playbook_legal.tables.building.model import REDACTED

ILLEGIBLE = "the figure is blank or cannot be read"
REDACTION = (
    r"\[[\s*●•·#+†.…]{1,20}\]|\[[^\[\]]{0,20}(?i:redact|omitted|confidential)[^\[\]]{0,60}\]"
    r"|\*(?: ?\*){2,20}|\bX{3,9}\b"
)

_UNIT = r"[ -]?(?:(?:business|calendar|working|consecutive) )?(?:hour|day|week|month|year)s?\b"
_BLANK = r"_{2,40}|\[[^\[\]]{0,30}\]"
_UNREAD = {
    "duration": re.compile(
        rf"\(?(?P<redacted>{REDACTION})\)?(?: \((?:{REDACTION})\))?(?i:{_UNIT})?"
        rf"|(?:{_BLANK}|\(\w{{1,3}}\)|\*)(?i:{_UNIT})"
    ),
    "money": re.compile(rf"[$€£]? ?(?P<redacted>{REDACTION})|[$€£] ?(?:{_BLANK}|\*)"),
}
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}
_REACH = 260


class Figure(NamedTuple):
    value: str
    start: int
    end: int
    before: str
    after: str
    doubt: str = ""

    @property
    def shown(self) -> str:
        """``USD 50000`` as a lawyer writes it."""
        currency, _, number = self.value.partition(" ")
        if not currency.isalpha():
            return self.value
        amount = Decimal(number)
        digits = f"{amount:,.2f}" if _has_cents(amount) else f"{amount:,f}"
        return _SIGNS.get(currency, f"{currency} ") + digits

    def follows(self, pattern: str) -> bool:
        return re.search(rf"(?:{pattern})[ (]*\Z", self.before) is not None

    def precedes(self, pattern: str) -> bool:
        return re.match(rf"(?:['’]s?)?[ ,)]*(?:{pattern})", self.after) is not None


def _has_cents(amount: Decimal) -> bool:
    return amount == round(amount, 2) and (amount < 100 or amount != int(amount))


def figures_in(text: str, words: str, kind: Literal["duration", "money"]) -> list[Figure]:
    """``words`` is the text as patterns see it, place for place."""
    read = [(q.start, q.end, q.value, "") for q in find_quantities(text) if q.kind == kind]
    taken = {at for start, end, *_ in read for at in range(start, end)}
    unread = [
        (*found.span(), "", REDACTED if found["redacted"] else ILLEGIBLE)
        for found in _UNREAD[kind].finditer(text)
        if taken.isdisjoint(range(*found.span()))
    ]
    return [
        Figure(value, at, end, words[max(0, at - _REACH) : at], words[end : end + _REACH], doubt)
        for at, end, value, doubt in sorted(read + unread)
    ]
