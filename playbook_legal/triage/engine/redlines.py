"""Fitting a rule's authored wording to the sentence that it mends."""

import re
from collections.abc import Sequence
from dataclasses import replace

from playbook_legal.triage.engine.findings import Rewording, RuleFinding
from playbook_legal.triage.engine.pack import RedlineRecipe

_FULL_STOP = re.compile(r"""(?<!\.)\.["”’')\]*]*\Z""")
_ABBREVIATED = re.compile(r"(?:\b(?:inc|ltd|corp|co|etc|seq)|\.[a-z])\.\Z", re.IGNORECASE)
_ATTRIBUTIVE = re.compile(
    r"(?<=[^sS])\s+(?:renewal|term|period|notice|extension|warranty|limited)", re.IGNORECASE
)
_PLURAL_UNIT = re.compile(r"(?:hour|day|month|year)s\Z", re.IGNORECASE)


def fit(
    recipe: RedlineRecipe, text: str, sentence: tuple[int, int], target: tuple[int, int] | None
) -> Rewording | None:
    """Replace the target if there is one, or else add to the sentence; None if neither fits."""
    start, end = sentence
    if recipe.replace and target and (whole := _with_brackets(text, *target)):
        return _agreeing(_in_case_of(text, *whole, recipe.replace), text, *whole)
    wording = text[start:end]
    if not _FULL_STOP.search(wording):
        return None
    if recipe.sentence:
        return Rewording(end, end, " " + _shout_like(wording, recipe.sentence))
    if not recipe.proviso or not wording.endswith("."):
        return None
    proviso = ", " + _shout_like(wording, recipe.proviso)
    if _ABBREVIATED.search(wording[-8:]):
        return Rewording(end, end, proviso + ".")
    return Rewording(end - 1, end - 1, proviso)


def without_clashes(findings: Sequence[RuleFinding]) -> list[RuleFinding]:
    """Where two redlines would change the same words, the later finding loses its own."""
    kept: list[RuleFinding] = []
    taken: list[Rewording] = []
    for finding in findings:
        if kept and kept[-1].start != finding.start:
            taken = []
        if new := finding.redline:
            if any(new.start < old.end and old.start < new.end for old in taken):
                finding = replace(finding, redline=None)
            else:
                taken.append(new)
        kept.append(finding)
    return kept


def _agreeing(wording: str, text: str, start: int, end: int) -> Rewording:
    """A period agrees with what follows: "a thirty (30) day notice", "twelve (12) months' fees"."""
    if _PLURAL_UNIT.search(wording):
        if _ATTRIBUTIVE.match(text, end):
            return Rewording(start, end, wording[:-1])
        if text[end : end + 2].lower() in ("'s", "’s"):
            return Rewording(start, end + 2, wording + text[end])
    return Rewording(start, end, wording)


def _with_brackets(text: str, start: int, end: int) -> tuple[int, int] | None:
    """The span with a bracket that it opens closed; None if striking it would orphan one."""
    if text.endswith("/", 0, start):  # the tail of a fraction that was not read as one
        return None
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    if unclosed == 1 and text.startswith(")", end):
        return start, end + 1
    if unclosed == -1 and text.endswith("(", 0, start):
        return start - 1, end
    return None if unclosed else (start, end)


def _in_case_of(text: str, start: int, end: int, wording: str) -> str:
    struck = text[start:end]
    # Digits have no case, so the words after them decide.
    if struck.isupper() or (struck == struck.upper() and text[end : end + 10].isupper()):
        return wording.upper()
    return wording[0].upper() + wording[1:] if struck[0].isupper() else wording


def _shout_like(sentence: str, wording: str) -> str:
    return wording.upper() if sentence[-60:].isupper() else wording
