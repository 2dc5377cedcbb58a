"""The values of each column type that a text holds, in one spelling."""

import re

from playbook_legal.clauses import find_quantities
from playbook_legal.matter.table import Column
from playbook_legal.text.dates import full_dates_in

_YES_OR_NO = re.compile(r"\W*(?:(yes|true|y)|no|false|n)\b", re.IGNORECASE)


def typed_values(column: Column, text: str) -> list[str]:
    """``30 days``, ``USD 5000``, ``2024-03-01``, ``Yes``, or one of the column's choices."""
    if column.type in ("duration", "money"):
        return [q.value for q in find_quantities(text) if q.kind == column.type]
    if column.type == "date":
        return [date.value for date in full_dates_in(" ".join(text.split()))]
    if column.type == "yes/no":
        said = _YES_OR_NO.match(text)
        return [] if said is None else ["Yes" if said[1] else "No"]
    if column.type == "choice":
        return _choices(column, text)
    return [text] if text.strip() else []


def _choices(column: Column, text: str) -> list[str]:
    """The longest first, so that "non-exclusive" is not also "exclusive"."""
    found = []
    for choice in sorted(column.choices, key=len, reverse=True):
        text, count = re.subn(rf"(?i)(?<!\w){re.escape(choice)}(?!\w)", " ", text)
        found += [choice] * bool(count)
    return found
