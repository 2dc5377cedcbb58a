"""Whether a value, in any ordinary words, is the key's."""

import re
from collections.abc import Sequence

from playbook_legal.clauses import Quantity, find_quantities, same_value
from playbook_legal.matter.table import Column
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.columns import CONSENT
from playbook_legal.tables.grading.names import words_of
from playbook_legal.tables.grading.places import is_place, places_in
from playbook_legal.tables.grading.source import Source
from playbook_legal.tables.periods import stated_periods
from playbook_legal.tables.values import typed_values
from playbook_legal.text.dates import Date, full_dates_in
from playbook_legal.text.words import uninflected

QUOTED = re.compile(r"“((?:[^“”]|“[^“”]{1,60}”){15,})”|(?<![^\s(\[:])\"(\S[^\"]{14,})\"(?!\w)")

_FILLERS = frozenset("the a an of is are inc llc ltd limited corp corporation co plc lp".split())
_NAME_ENDS = re.compile(r"(?i)\b(?:inc|llc|ltd|corp)\b|\)$")
_FIGURE_WORDS = 4
_ITEM_BREAK = re.compile(r"[;,/&\n]|\band\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]{0,300}\)")
_CARVE_OUT = re.compile(
    r"\b(?:except\w*|carve\w*|other than|save|unless|exclud\w+|exempt\w*|but|free(?:ly)?"
    r"|not (?:needed|required)|no(?:ne| consent| approval))\b",
    re.IGNORECASE,
)
_EXCEPTED = re.compile(r"\b(?:except|other than|save|carve)[^;]*", re.IGNORECASE)
_DEALS = (
    re.compile(r"merg|consolidat|successor|m&a", re.IGNORECASE),
    re.compile(r"\bsale|\bsell(?!er)|assets|acqui[rs]|successor|m&a", re.IGNORECASE),
)
"""The carve-outs that reverse the answer in an acquisition."""
_LESSER = re.compile(
    r"\b(?:lesser|lower|smaller|earlier|shorter) of|whichever is (?:le|lo|ea)", re.I
)
_GREATER = re.compile(
    r"\b(?:greater|higher|larger|later|longer) of|whichever is (?:gr|hi|la)", re.I
)


def same_words(one: str, other: str) -> bool:
    def spelt(text: str) -> list[str]:
        return re.findall(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[$€£¥%<>≤≥]", text.casefold())

    return spelt(one) == spelt(other) != []


def agrees(value: str, source: Source) -> bool:
    answer = source.cell.answer
    if same_words(value, answer) or source.quotes_clause(value, share=0.9):
        return True
    if not are_in_text(value, source) or _changes_qualifier(value, source):
        return False
    # Supporting words are checked as a quote; the answer is what stands beside them.
    beside = QUOTED.sub(lambda m: " " if source.locate(m[1] or m[2]) else m[0], value)
    column, head = source.column, answer.partition(";")[0]
    # What follows a semicolon in the key qualifies the answer, and a table may leave it out.
    allowed = _reading(column, answer)
    needed = _reading(column, head) or allowed
    for words in dict.fromkeys((beside, value)):
        if needed:
            if given := _reading(column, words):
                return _covers(given, needed) and _covers(needed + allowed, given)
        elif is_place(answer):
            if places := places_in(words):
                return places == places_in(answer)
        elif _same_wording(words, source):
            return True
    return False


def figures_in(text: str) -> set[str]:
    return {found.value for find in (full_dates_in, find_quantities) for found in find(text)}


def _same_wording(words: str, source: Source) -> bool:
    answer = source.cell.answer
    if _same_items(words, answer) or (not source.cell.value and source.quotes_clause(words)):
        return True
    head, *rest = answer.split(";")
    # Qualifiers go on in lower case, as the names in a list do not.
    is_qualified = all(part.strip()[:1].islower() and not _NAME_ENDS.search(part) for part in rest)
    if rest and is_qualified and _same_items(words, head):
        return True
    # A key that is little more than a figure: "$4.20; per share, in cash".
    given = figures_in(words)
    if not (len(head.split()) <= _FIGURE_WORDS and set() < figures_in(head) <= given):
        return False
    known, said = ({word for item in _items(text) for word in item} for text in (answer, words))
    return given <= figures_in(answer) and said <= known


def are_in_text(value: str, source: Source) -> bool:
    """Whether every figure in a value is one that the agreement, or the key, has."""
    figures = {quantity.value for quantity in find_quantities(value)}
    keyed = {quantity.value for quantity in find_quantities(source.cell.answer)}
    return all(
        any(same_value(figure, known) for known in keyed | source.figures)
        for figure in figures - keyed
    )


def _reading(column: Column, text: str) -> list[str]:
    """The values of the column's type that a text gives. Free text has none."""
    if column.reader == CONSENT:
        head = text.partition(";")[0]
        # One of the column's own choices stands, whatever carve-out follows it.
        is_choice = head in column.choices and _CARVE_OUT.search(text, len(head))
        reading = head if is_choice and not approvers(text[len(head) :]) else read_consent(text)
        return [reading] if reading else []
    if (_LESSER.search(text) or _GREATER.search(text)) and len(figures_in(text)) > 1:
        return sorted(figures_in(text))
    if column.type == "verbatim":
        return []
    return stated_periods(text) if column.type == "duration" else typed_values(column, text)


def _covers(these: list[str], those: list[str]) -> bool:
    """Ten business days last about as long as fourteen days, but a lawyer counts them apart."""
    return all(
        any(same_value(a, b) and ("business" in a) == ("business" in b) for a in these)
        for b in those
    )


def _changes_qualifier(value: str, source: Source) -> bool:
    """A carve-out from a consent, or "the lesser of", is part of the answer."""
    keyed = source.cell.value or ""
    if any(choice.search(keyed) and not choice.search(value) for choice in (_LESSER, _GREATER)):
        return True
    if source.column.reader != CONSENT:
        return False
    excepted = " ".join(_EXCEPTED.findall(value))
    for deal in _DEALS:
        if deal.search(excepted) and not deal.search(f"{keyed} {source.clause}"):
            return True
        if deal.search(" ".join(_EXCEPTED.findall(keyed))) and not deal.search(value):
            return True
    return bool(_CARVE_OUT.search(keyed, len("No consent"))) and not _CARVE_OUT.search(value)


def _same_items(given: str, wanted: str) -> bool:
    """The same list in any order. Words in brackets count only where both sides have some."""
    if _items(given) == _items(wanted) != []:
        return True
    if _BRACKETED.search(given) and _BRACKETED.search(wanted):
        return False
    return _items(_BRACKETED.sub(" ", given)) == _items(_BRACKETED.sub(" ", wanted)) != []


def _respelt(text: str, figures: Sequence[Date | Quantity]) -> str:
    """Each figure as one word, which is the same for every spelling of it."""
    for found in sorted(figures, key=lambda figure: -figure.start):
        word = re.sub(r"\W", "x", found.value)
        text = f"{text[: found.start]} 0{word} {text[found.end :]}"
    return text


def _items(text: str) -> list[list[str]]:
    text = _respelt(text, full_dates_in(text))
    text = _respelt(text, find_quantities(text))
    text = re.sub(r"(?<=\d),(?=\d{3})|(?<=\b[A-Za-z])\.", "", text)
    items = (
        [uninflected(word) for word in words_of(item) if word not in _FILLERS]
        for item in _ITEM_BREAK.split(text)
    )
    return sorted(filter(None, items))
