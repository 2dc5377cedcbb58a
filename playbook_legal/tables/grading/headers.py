"""What a header names: a column of the key, or one that only supports the others."""

import re
from collections.abc import Sequence
from functools import lru_cache

from playbook_legal.matter.table import Column
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE
from playbook_legal.tables.grading.names import words_of

ALSO_CALLED = {
    DEFINITION: re.compile(
        r"\b(?:defin(?:ition|ed)s?|def|meaning)\b|^(?:change (?:of|in) control|co?i?c)"
        r"(?: (?:clause|provision|triggers?|events?))?$"
    ),
    CONSENT: re.compile(r"\b(?:consents?|approvals?)\b"),
    NOTICE: re.compile(
        r"^(?!.*\b(?:renewal|cure|fee|date)\b).*\b(?:terminat\w+.*\b(?:notice|period)"
        r"|notice.*\b(?:terminat|period))|^(?:termination|notice)(?: days)?$"
    ),
}
CITES = frozenset(
    "citation citations cite cites source sources reference references ref refs section sections "
    "clause clauses page pages location locations pinpoint pinpoints".split()
)
FLAGS = frozenset(
    "flag flags flagged conflict conflicts deviation deviations deviates differs differences "
    "discrepancy discrepancies".split()
)
NOTES = FLAGS | frozenset(
    "note notes comment comments commentary remark remarks observations issues".split()
)
NUMBERS = frozenset(["", "no", "nr", "num", "number", "row", "index", "item", "id", "unnamed 0"])
NAMING = frozenset(
    "document documents doc agreement contract file filename name title id path source deal "
    "row".split()
)
_FILLERS = frozenset("of the a an for to".split())
_AROUND_SUPPORT = _FILLERS | frozenset(
    "and or s from vs standard reviewer review key other additional supporting relevant document "
    "attorney general".split()
)
_LABEL_WORDS = 12


def header_words(header: str) -> list[str]:
    return words_of(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header[:300]))


@lru_cache(maxsize=512)
def content_of(header: str) -> frozenset[str]:
    words = frozenset(header_words(header))
    return words - _FILLERS or words


def is_support(header: str) -> bool:
    """Whether a header promises citations or notes, and names no subject."""
    words = {word for word in header_words(header) if not word.isdigit()} - _AROUND_SUPPORT
    return bool(words) and words <= CITES | NOTES


def exact_labels(header: str, columns: Sequence[Column]) -> list[str]:
    content = content_of(header[:300])
    same = [column.label for column in columns if content and content_of(column.label) == content]
    return [label for label in same if header_words(label) == header_words(header)] or same


def labels_of(header: str, columns: Sequence[Column]) -> list[str]:
    """The columns that a header names. "Renewal term (months)" does not also name "Term"."""
    words = header_words(header)
    if (exact := exact_labels(header, columns)) or not words or len(words) > _LABEL_WORDS:
        return exact
    held = {c.label: own for c in columns if (own := content_of(c.label)) <= set(words)}
    return [
        column.label
        for column in columns
        if (column.label in held and not any(held[column.label] < own for own in held.values()))
        or ((alias := ALSO_CALLED.get(column.reader or "")) and alias.search(" ".join(words)))
    ]
