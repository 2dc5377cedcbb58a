"""Changing a figure in the contract's own style, in every place that it stands."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from playbook_legal.text.numerals import CARDINALS, ORDINALS, in_words
from playbook_legal.text.quantities import Quantity, find_quantities
from playbook_legal.text.values import same_value, size_of, spell
from playbook_legal.triage.engine.findings import Rewording
from playbook_legal.triage.engine.passages import words_of
from playbook_legal.triage.engine.redlines.fitting import Span, replacing
from playbook_legal.triage.engine.redlines.recipes import Withheld

_VALUE = re.compile(r"(?:(?P<currency>[A-Z]{3}) )?(?P<number>[\d.]+) ?(?P<unit>.*)")
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}
_UNIT = re.compile(r"(?P<joint>-|\s)(?P<calendar>calendar\s)?(?:hour|day|week|month|year)(?P<s>s?)")
_NOT_A_COUNT = re.compile(rf"\d(?:st|nd|rd|th)\b|\b(?:{'|'.join(ORDINALS)}|anniversary)\b")
_NOUN = re.compile(r"\s+(?:renewal|term|period|notice|extension|warranty|limited)", re.IGNORECASE)
_POINTS_BACK = re.compile(
    r"\b(?:such|said|that|this|the|those|aforesaid|foregoing|applicable|each|any)\s+\Z",
    re.IGNORECASE,
)
_RENEWED = re.compile(
    r"\b(?:successive|additional|further|subsequent|renewal|extension)\s+(?:\w+\s+){0,2}\Z",
    re.IGNORECASE,
)
_NAMES_A_PERIOD = re.compile(
    r"['’]?s?\s+(?:[\w-]+\s+)?(?:terms?|periods?|notice|renewals?|extensions?)\b", re.IGNORECASE
)
_INITIAL = re.compile(r"\b(?:initial|original|first)\s+(?:\w+\s+){0,6}\Z", re.IGNORECASE)
_WINDOW = re.compile(r"\b(?:within|(?:more|earlier)\s+than)\s+\Z", re.IGNORECASE)
_RENEWS = re.compile(r"renew|extend|successive|thereafter", re.IGNORECASE)
_COMMON = {"shall", "agreem", "party", "partie", "under", "other", "which", "after", "within"}
_AROUND = 80  # characters
_SAME_SUBJECT = 3  # words in common


def as_value(wording: str) -> str | None:
    """The value of wording that is one figure and no more."""
    found = find_quantities(wording)
    is_whole = len(found) == 1 and not wording[: found[0].start] + wording[found[0].end :].strip(
        ")"
    )
    return found[0].value if is_whole and size_of(found[0].value) else None


def figure_for(text: str, words: Span, value: str) -> Span | None:
    """Where in these words the figure stands that a term's value was read from.

    The clause reader gives interest by the year, where the contract may give it by the month.
    """
    start, end = words[0], words[1] + text.startswith(")", words[1])
    found = find_quantities(text[start:end])
    same = [each for each in found if same_value(each.value, value)]
    monthly = [each for each in found if _same_rate(value, each.value, value)]
    return next(((start + each.start, start + each.end) for each in same or monthly), None)


def swapped(
    text: str,
    target: Span,
    change: tuple[str | None, str],
    sentence: Span,
    clause: Span,
    *,
    term: str | None,
) -> list[Rewording]:
    """The target changed from the term's value to a new one, and then each other mention of it."""
    figures = [
        Quantity(each.kind, each.value, clause[0] + each.start, clause[0] + each.end)
        for each in find_quantities(text[slice(*clause)])
    ]
    old = next((f for f in figures if f.start < target[1] and target[0] < f.end), None)
    if old is None:
        raise Withheld("the figure could not be read")
    if term == "notice" and _WINDOW.search(text, max(0, old.start - 30), old.start):
        raise Withheld("the period may be a window for notice, which a change would narrow")
    was, value, renews = *change, term == "renewal_term"
    value = _same_rate(was or old.value, old.value, value) or value
    others = [each for each in figures if each is not old]
    return [_swap(text, old, value), *_echoes(text, old, others, value, sentence, renews)]


def check_not_restated(text: str, edits: Sequence[Rewording], figures: Sequence[Quantity]) -> None:
    """Refuse a change that leaves the old figure elsewhere among the same words."""
    first = edits[0]
    for old in find_quantities(text[first.start : first.end + 2])[:1]:
        about = _subject_words(text, first.start, first.end)
        for other in figures:
            is_changed = any(x.start < other.end and other.start < x.end for x in edits)
            if is_changed or not same_value(other.value, old.value):
                continue
            if _INITIAL.search(text, max(0, other.start - 60), other.start):
                continue
            shared = about & _subject_words(text, other.start, other.end)
            if abs(other.start - first.start) > 2 * _AROUND and len(shared) >= _SAME_SUBJECT:
                raise Withheld("the same figure stands elsewhere, perhaps for the same thing")


def _subject_words(text: str, start: int, end: int) -> set[str]:
    around = f"{text[max(0, start - _AROUND) : start]} {text[end : end + _AROUND]}"
    return {word[:6] for word in words_of(around).split() if len(word) > 4} - _COMMON


def written(value: str, like: str = "one (1)", *, attributive: bool = False) -> str:
    """``12 months`` in the style of ``three-year`` is ``one-year``."""
    parts, like = _VALUE.fullmatch(value), like.lower()
    if parts is None:
        return value
    number, unit = Decimal(parts["number"]), parts["unit"]
    if currency := parts["currency"]:
        return f"{_SIGNS.get(currency, currency + ' ')}{number:,}"
    if unit == "months" and number and number % 12 == 0 and ("year" in like or number > 24):
        number, unit = number // 12, "years"
    can_spell = number == int(number) and number < 1000
    spells = can_spell and not CARDINALS.keys().isdisjoint(re.findall("[a-z]+", like))
    words = in_words(int(number)) if spells else ""
    has_digits = any(map(str.isdigit, like))
    if unit == "%":
        return f"{words} percent{f' ({number}%)' * has_digits}" if spells else f"{number}%"
    count = f"{words}{f' ({number})' * has_digits}" if spells else str(number)
    old = _UNIT.search(like)
    unit = unit[:-1] if attributive or number == 1 else unit
    calendar = "calendar " if old and old["calendar"] and unit.rstrip("s") in like else ""
    return f"{count}{'-' if attributive and old and old['joint'] == '-' else ' '}{calendar}{unit}"


def _swap(text: str, old: Quantity, value: str) -> Rewording:
    struck = text[old.start : old.end].lower()
    if old.kind == "duration" and _NOT_A_COUNT.search(struck):
        raise Withheld("the period is written as a date")
    if struck.startswith("net") and value.endswith(" days"):
        days = value if "day" in struck else value.removesuffix(" days")
        return replacing(text, (old.start, old.end), f"net {days}")
    unit, is_one = _UNIT.search(struck), struck.startswith(("one ", "one-", "1 ", "1-", "a "))
    owns = text[old.end : old.end + 2].lower() in ("'s", "’s")
    attributive = bool(
        unit
        and not (unit["s"] or owns)
        and (not is_one or unit["joint"] == "-" or _NOUN.match(text, old.end))
    )
    wording, end = written(value, struck, attributive=attributive), old.end
    if owns and wording.endswith("s"):
        wording, end = wording + text[end], end + 2
    elif text[end : end + 2] in ("' ", "’ ") and not wording.endswith("s"):
        wording, end = f"{wording}{text[end]}s", end + 1
    return replacing(text, (old.start, end), wording)


def _echoes(
    text: str, old: Quantity, others: list[Quantity], value: str, sentence: Span, renews: bool
) -> Iterator[Rewording]:
    for other in others:
        is_beside = sentence[0] <= other.start < sentence[1]
        if is_beside and (rate := _same_rate(old.value, other.value, value)):
            yield _swap(text, other, rate)
        if not same_value(other.value, old.value):
            continue
        before = text[max(0, other.start - 60) : other.start]
        named = _NAMES_A_PERIOD.match(text, other.end)
        if renews:
            if _RENEWED.search(before) or (named and _RENEWS.search(named[0])):
                yield _swap(text, other, value)
                continue
            is_first_term = other.start < old.start and not _RENEWS.search(before)
            if is_first_term or _INITIAL.search(before):
                continue
        points_back = (
            _POINTS_BACK.search(before) and named and other.start > min(old.start, sentence[0])
        )
        if points_back or (
            old.kind != "duration" and _next_words(text, other) == _next_words(text, old)
        ):
            yield _swap(text, other, value)
        elif is_beside or old.kind != "duration":
            raise Withheld("the same figure stands twice in the clause, perhaps for two things")


def _next_words(text: str, figure: Quantity) -> list[str]:
    return words_of(text[figure.end : figure.end + 40]).split()[:2]


def _same_rate(old: str, other: str, new: str) -> str | None:
    """A monthly rate is often restated for the year, and the reverse."""
    if not all(value.endswith("%") for value in (old, other, new)):
        return None
    was, restated, now = (Decimal(value[:-1]) for value in (old, other, new))
    if was and restated and 12 in (was / restated, restated / was):
        return spell(round(now * restated / was, 3), "%")
    return None
