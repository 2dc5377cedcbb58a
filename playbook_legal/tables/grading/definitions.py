"""Whether a cell's account of a definition, quoted or summarised, is true to it."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from importlib.resources import files

from playbook_legal.clauses import find_quantities, same_value
from playbook_legal.tables.control import TRIGGERS, Control, read_control
from playbook_legal.tables.grading.agreement import QUOTED, same_words
from playbook_legal.tables.grading.claims import (
    false_reasons,
    misses_the_difference,
    plain_denials,
    points_named,
    things_claimed,
)
from playbook_legal.tables.grading.entries import SubmittedCell
from playbook_legal.tables.grading.names import words_of
from playbook_legal.tables.grading.source import Source

_AS_STANDARD = re.compile(r"\b(?<!non-)(?:standard|baseline|conforms|conforming)\b", re.IGNORECASE)
_OTHER_SUBJECT = re.compile(
    r"\b(?:terminat|consent|approv|assign|noti[cf]|cure|breach|indemn|earn-?out|governed|withdraw"
    r"|cancel|accelerat)",
    re.IGNORECASE,
)
_PHRASE_BREAK = re.compile(r"[;,.:()\n]|\b(?:or|and|plus)\b", re.IGNORECASE)
_PART_OF_ASSETS = re.compile(
    r"\b(?:any|some|half|part|portion) of (?:\w+ ){0,2}assets|\b(?:any|some) assets?\b(?! sale)",
    re.I,
)
_LAST_ITEM = re.compile(r"[,;] or (?:\(\w+\) )?((?:an? |its |the )?\w+)\W*$")
_NEAR_COPY = 0.85
_RUN = 5
_STEM = 5


@dataclass(frozen=True)
class Account:
    foreign: str | None = None
    """Words that belong to another clause or another agreement."""
    untrue: str | None = None
    complete: bool = True
    shows_difference: bool = True


def account_of(entry: SubmittedCell, source: Source, standard: str, others: list[str]) -> Account:
    """``others`` are the definitions of the other agreements."""
    actual, usual = read_control(source.cell.answer), read_control(standard)
    keyed = same_words(entry.value, source.cell.answer)
    quoted = keyed or source.quotes_clause(entry.value)
    value = entry.value if quoted else plain_denials(entry.value, actual.threshold, source.clause)
    remarks = QUOTED.sub(lambda m: ";" if source.locate(m[1] or m[2]) else m[0], entry.remarks)
    notes = "; ".join(filter(None, (entry.notes, remarks)))
    conflict = words_of(source.cell.conflict or "")
    if keyed and conflict and conflict in (words_of(notes), words_of(notes)[1:]):
        return Account()  # The key's own words, however the rules would read them.
    noted = plain_denials(notes, actual.threshold)
    told, whole = read_control(value), read_control(f"{value}; {noted}")
    by_reference = not quoted and bool(_AS_STANDARD.search(entry.value))
    foreign = None if quoted else _foreign(entry.value, source, standard, others)
    foreign = foreign or borrowed_words(entry.notes, source) or stray_period(entry.notes, source)

    least = min(1 if quoted else 2, len(actual.triggers))
    if by_reference and not entry.flagged and actual.substance != usual.substance:
        untrue: str | None = "calls the definition standard"
    elif not (
        keyed or by_reference or whole.denied or whole.thresholds or len(whole.triggers) >= least
    ):
        untrue = "does not say what the definition is"
    elif actual.substance != usual.substance and _copies(entry.value, standard):
        untrue = "gives the standard definition in place of this one"
    else:
        untrue = None if quoted or foreign else _misstatement(told, actual, usual, entry.flagged)
    if not (untrue or quoted or foreign):
        untrue = _invention(value, source, standard)
    if notes and standard:
        untrue = untrue or _false_note(notes, source, standard, entry.flagged)
    if standard and (stray := set(whole.thresholds) - {*actual.thresholds, *usual.thresholds}):
        untrue = untrue or f"gives a threshold of {abs(min(stray)):f}%"

    implied = usual.triggers - whole.denied if by_reference else frozenset()
    complete = (told.triggers | whole.triggers | implied) >= actual.triggers
    return Account(foreign, untrue, complete, _shows_difference(told, whole, actual, usual))


def borrowed_words(value: str, source: Source, length: int = _RUN) -> str | None:
    """A run of the cell's words that the agreement has only outside the clause asked about."""
    words, own = words_of(value), _stems(source.clause) | _vocabulary()
    for at in range(len(words) - length + 1):
        run = " ".join(words[at : at + length])
        if not _stems(run) - _stems(" ".join(source.party_words)) <= own and source.has_words(run):
            return " ".join(words[at : at + 12])
    return None


def _false_note(notes: str, source: Source, standard: str, flagged: bool) -> str | None:
    actual, usual = read_control(source.cell.answer), read_control(standard)
    if reason := next(false_reasons(notes, actual, usual), None):
        return f"says that the definition {reason}, which is not so"
    for thing in () if actual.has_exception else things_claimed(notes):
        if _is_novel(thing, source, standard, least=1):
            return f"speaks of {thing!r}, which neither definition has"
    is_elsewhere = not points_named(notes) and (
        _OTHER_SUBJECT.search(notes) or source.other_party_in(notes)
    )
    if (
        flagged
        and source.cell.conflict
        and (is_elsewhere or misses_the_difference(notes, actual, usual))
    ):
        return "is flagged for something in which it does not differ"
    return None


def stray_period(value: str, source: Source) -> str | None:
    """A period that is no part of the definition: another column's, or one in a phrase apart."""
    own = [q.value for q in find_quantities(source.clause) if q.kind == "duration"]
    others = [
        q.value for cell in source.row.cells.values() for q in find_quantities(cell.value or "")
    ]
    for period in find_quantities(value):
        if period.kind == "duration" and not any(same_value(period.value, known) for known in own):
            before = _PHRASE_BREAK.split(value[: period.start])[-1]
            phrase = before + _PHRASE_BREAK.split(value[period.end :])[0]
            is_keyed = any(same_value(period.value, other) for other in others)
            if is_keyed or not (own and read_control(phrase).triggers):
                return value[period.start : period.end]
    return None


def _foreign(value: str, source: Source, standard: str, others: list[str]) -> str | None:
    clause = source.clause.casefold()
    for found in _OTHER_SUBJECT.finditer(value):
        if found[0].casefold() not in clause:
            return " ".join(value[max(0, found.start() - 30) : found.end() + 50].split())
    if borrowed := borrowed_words(value, source) or stray_period(value, source):
        return borrowed
    if _is_novel(value, source, standard, least=1) and source.has_words(" ".join(words_of(value))):
        return value
    if not _copies(value, source.cell.answer) and any(_copies(value, other) for other in others):
        return "another agreement's definition"
    for phrase in _PHRASE_BREAK.split(value):
        if _is_novel(phrase, source, standard) and source.has_words(" ".join(words_of(phrase))):
            return phrase.strip()
    return None


def _copies(value: str, text: str) -> bool:
    words = " ".join(words_of(text))
    return bool(words) and words in " ".join(words_of(value))


def _misstatement(told: Control, actual: Control, usual: Control, flagged: bool) -> str | None:
    allowed = set(actual.thresholds)
    if flagged and actual.threshold in told.thresholds:
        allowed |= set(usual.thresholds)  # "30%, against the usual 50%"
    if wrong := [share for share in told.thresholds if share not in allowed]:
        return f"gives a threshold of {'less than ' * (wrong[0] < 0)}{abs(wrong[0]):f}%"
    if added := sorted(told.triggers - actual.triggers):
        return f"adds {TRIGGERS[added[0]]}"
    if dropped := sorted(told.denied & actual.triggers):
        return f"denies {TRIGGERS[dropped[0]]}"
    return "adds an exception" if told.has_exception and not actual.has_exception else None


def _invention(value: str, source: Source, standard: str) -> str | None:
    known = {quantity.value for quantity in find_quantities(f"{source.clause} {standard}")}
    for quantity in find_quantities(value):
        if quantity.value not in known:
            return f"adds {quantity.value}"
    if (part := _PART_OF_ASSETS.search(value)) and not _PART_OF_ASSETS.search(source.clause):
        return f"speaks of {part[0]!r}"
    if _adds_negation(value, source.cell.answer):
        return "negates part of the definition"
    if party := source.other_party_in(value):
        return f"applies it to {party}"
    novel = (p.strip() for p in _PHRASE_BREAK.split(value) if _is_novel(p, source, standard))
    alone = (p for p in _LAST_ITEM.findall(value) if _is_novel(p, source, standard, least=1))
    return next((f"adds {phrase!r}" for phrase in (*novel, *alone)), None)


def _adds_negation(value: str, clause: str) -> bool:
    """Whether a near copy of the clause has a "not" slipped into it."""
    matcher = SequenceMatcher(None, words_of(clause), copy := words_of(value), autojunk=False)
    inner = matcher.get_opcodes()[1:-1] if matcher.ratio() > _NEAR_COPY else []
    return any(
        kind != "equal" and bool({"not", "no", "never"} & set(copy[start:end]))
        for kind, _, _, start, end in inner
    )


def _is_novel(phrase: str, source: Source, standard: str, least: int = 2) -> bool:
    """Whether a phrase is about something that neither this nor any such definition speaks of."""
    known = _stems(" ".join([source.clause, standard, *source.party_words])) | _vocabulary()
    new = _stems(phrase) - known
    if read_control(phrase).triggers:
        return len(new) >= 4
    return len(new) >= least


def _shows_difference(told: Control, whole: Control, actual: Control, usual: Control) -> bool:
    if actual.threshold != usual.threshold and actual.threshold not in whole.thresholds:
        return False
    if not (told.triggers | whole.triggers) >= actual.triggers - usual.triggers:
        return False
    lists_all = told.triggers == actual.triggers
    if not (lists_all or whole.denied >= usual.triggers - actual.triggers):
        return False
    return whole.has_exception or not actual.has_exception


def _stems(text: str) -> frozenset[str]:
    return frozenset(w[:_STEM].rstrip("s") for w in words_of(text) if len(w) > 3 and w.isalpha())


@cache
def _vocabulary() -> frozenset[str]:
    text = (files(__package__) / "definition_words.txt").read_text(encoding="utf-8")
    return _stems(text.partition("\n\n")[2])
