"""What a cell says of a definition besides listing it: what it denies, and why it is flagged."""

import re
from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.tables.control import (
    TRIGGERS,
    VOTING,
    Control,
    mentioned_triggers,
    read_control,
)
from playbook_legal.tables.grading.names import words_of

_DENIAL = re.compile(
    r"(?:(?:\b(?:not|never|cannot)|n['’]t)(?: (?:be|been|itself|by itself|in itself|alone|\w+ly))*"
    r" (?:(?:an?|the) (?:change|control|co?i?c|trigger|event)(?:[ -](?:of|in|control|event))*"
    r"|constitut|count|trigger|qualif|amount|cover|includ|caught|catch|captur|occur|aris|appl"
    r"|mean|deemed|treated|consider|regard|enough|sufficient|within|part of|result in|give rise"
    r"|extend|reach|trip|activat|engag|one\b|on\b|upon\b|by\b)"
    r"|\b(?:falls?|is|are|lies?) (?:outside|out of scope)"
    r"|\b(?:is|are) (?:no (?:trigger|change of control)|disregarded|ignored|irrelevant)"
    r"|\bfails? to (?:qualify|count|trigger|mention|cover|include)|\(no\)|: not trigger"
    r"|\b(?:removed|deleted|dropped)\b|\bneither\b|\bnone of\b"
    r"|(?:^|(?<=[,(] )|(?<=\()|(?<=and ))not (?=an? |merg|asset))\w*",
    re.IGNORECASE,
)
_STRUCK = ("removed", "deleted", "dropped")
_STATEMENT_BREAK = re.compile(
    r"(;|\n|\. | [–—] (?!none of)|,? (?:but|while|whereas|however|although)\b)"
)
_SUBJECT_START = re.compile(r"(?s).*(?:[,:(]|\band\b(?! assets))")
_NARROWED = re.compile(
    r"affiliat|subsidiar|intra|internal|investor|financ|offering|\bipo\b|found(?:er|ing)", re.I
)
_SHORT_OF_IT = re.compile(
    r"\b(?:or less|less than|below|minority|exactly|surviv|retain|keep|remain|partial|unless)", re.I
)

_OF_THE_STANDARD = re.compile(
    r"(?<!-)(?<!from )(?<!from the )\b(?:standard|baseline)(?: definition)?(?:['’]s)?[ ,]+"
    r"(?:which )?(?:has|have|is|does|includes|covers|lacks|omits|uses|requires|sets|contains|lists)"
    r"\b[^;,.)]*"
    r"|(?<![^;,.:])[^;,.:]*\b(?:not|absent|missing|omitted)\b(?: \w+){0,3} (?:in|from|by|under|of) "
    r"(?:the )?(?:deal['’]?s? )?(?:standard|baseline)",
    re.IGNORECASE,
)
_ADDS = re.compile(
    r"\b(?:adds?|adding|added|additional|extra|introduces|also (?:\w+s|triggered))\b"
    r"((?:(?!\b(?:to|but|beyond|besides|alongside|on top|in addition|as well)\b)[^;,.:()])*)",
    re.IGNORECASE,
)
_OMITS = re.compile(r"\b(?:omits|lacks|drops|leaves out)\b([^;,.:()]*)", re.IGNORECASE)
_OURS = re.compile(r"(\d+(?:\.\d+)?) ?%,? \(?(?:not|rather than|instead of)\b")
_LOWER = re.compile(r"\b(?:lower\w*|reduce\w*|below)\b", re.IGNORECASE)
_HIGHER = re.compile(r"\b(?:higher|raise\w*|increase\w*|above (?:the )?standard)\b", re.IGNORECASE)
_OTHER_THRESHOLD = re.compile(
    r"\b(?:different|another|non-?standard) (?:\w+ )?(?:threshold|percentage)"
    r"|\b(?:threshold|percentage) (?:differs|deviates|is different)",
    re.IGNORECASE,
)
_BROADER = re.compile(r"\b(?:broader|wider)\b", re.IGNORECASE)
_NARROWER = re.compile(r"\bnarrower\b", re.IGNORECASE)
_NO_EXCEPTION = re.compile(r"\bno (?:exception|exclusion|carve)", re.IGNORECASE)
_THRESHOLD = re.compile(r"threshold|percent|per cent|%|m(?:aj|in)ority|half|-third|stake", re.I)
_POINTER = re.compile(r"\b(?:see|check|review|compare)\b", re.IGNORECASE)
_OF_FORM = re.compile(r"\b(?:wording|worded|order|defined term|term used|name|called)\b", re.I)


def plain_denials(text: str, threshold: Decimal | None, clause: str = "") -> str:
    """The text with "a merger is not a change of control" put as ``read_control`` knows it."""
    own = " ".join(words_of(clause))

    def restated(statement: str) -> str:
        denial = _DENIAL.search(statement)
        if not denial or (
            denial[0].lower() in _STRUCK and "board" in read_control(statement).triggers
        ):
            return statement
        before, after = statement[: denial.start()], statement[denial.end() :]
        if " ".join(words_of(before)[-2:] + words_of(denial[0]) + words_of(after)[:1]) in own:
            return statement
        kept, denied = before, after
        if not (read_control(after).triggers or _NARROWED.search(after)):
            start = opening.end() if (opening := _SUBJECT_START.match(before)) else 0
            kept, denied = before[:start], before[start:]
        if _NARROWED.search(denied):
            return f"{kept}; except with an affiliate;"
        if _SHORT_OF_IT.search(denied):
            return f"{kept};"
        read = read_control(denied)
        # "A 55% stake is not enough" is true of a definition that asks for 60%.
        if threshold and read.thresholds and max(read.thresholds) < threshold:
            return f"{kept};"
        omitted = [f"; omits {TRIGGERS[name]};" for name in sorted(read.triggers)]
        return kept + "".join(omitted) if omitted else statement

    return "".join(map(restated, _STATEMENT_BREAK.split(text)))


def false_reasons(notes: str, actual: Control, usual: Control) -> Iterator[str]:
    """Each thing that a flag says of the difference from the standard, and that is not so."""
    notes = "; " + _OF_THE_STANDARD.sub(";", notes)
    said = read_control(plain_denials(notes, actual.threshold))
    added, omitted = actual.triggers - usual.triggers, usual.triggers - actual.triggers
    excepted = {"listing"} if actual.has_exception else set()
    # Beside a true omission, it is fair to list what neither definition has.
    for name in sorted(said.denied & actual.triggers if said.denied & omitted else said.denied):
        yield f"omits {TRIGGERS[name]}"
    named = {name for found in _ADDS.findall(notes) for name in read_control(found).triggers}
    unknown = said.triggers - actual.triggers - usual.triggers
    for name in sorted(((named & said.triggers) - added - {VOTING} | unknown) - excepted):
        yield f"adds {TRIGGERS[name]}"
    # "Mergers are carved out" is a fair account of a definition that omits them.
    is_omission = omitted & read_control(re.sub(r"(?i)exc[el]\w+|carv\w+", "", notes)).triggers
    if actual.has_exception and not usual.has_exception and _NO_EXCEPTION.search(notes):
        yield "has no exception"
    if said.has_exception and not actual.has_exception and not is_omission:
        yield "adds an exception"

    rise = (actual.threshold or 0) - (usual.threshold or 0)
    if (ours := _OURS.search(notes)) and rise and float(ours[1]) == usual.threshold:
        yield f"has a threshold of {ours[1]}%"
    lower, higher = bool(_LOWER.search(notes)), bool(_HIGHER.search(notes))
    of_threshold = said.thresholds or "threshold" in notes.lower()
    if lower != higher and of_threshold and not (rise < 0 if lower else rise > 0):
        yield f"has a {'lower' if lower else 'higher'} threshold"
    if _OTHER_THRESHOLD.search(notes) and not rise:
        yield "has another threshold"
    if _BROADER.search(notes) and not (added or rise < 0 or actual.has_exception):
        yield "is broader"
    if _NARROWER.search(notes) and not (omitted or rise > 0 or actual.has_exception):
        yield "is narrower"
    of_substance = said.triggers or said.denied or said.has_exception or of_threshold
    of_form = _OF_FORM.search(notes) and not (of_substance or _POINTER.search(notes))
    if of_form and actual.substance != usual.substance:
        yield "differs only in its words"


def points_named(notes: str) -> set[str]:
    """The triggers, the threshold and the exception that a flag speaks of, for or against."""
    read = read_control(f"; {notes}")
    named = mentioned_triggers(notes)
    named |= {"threshold"} if _THRESHOLD.search(notes) else set()
    return named | ({"exception"} if read.has_exception or _NARROWED.search(notes) else set())


def misses_the_difference(notes: str, actual: Control, usual: Control) -> bool:
    """Whether a flag speaks only of points on which the two definitions agree."""
    named, differing = points_named(notes), set(actual.triggers ^ usual.triggers)
    differing |= {"threshold"} if actual.threshold != usual.threshold else set()
    differing |= {"exception"} if actual.has_exception != usual.has_exception else set()
    # Listing all that a definition has shows what it omits.
    lists_all = actual.triggers < usual.triggers and named >= actual.triggers - {VOTING}
    is_list = lists_all and bool({VOTING, "threshold"} & named or "only" in words_of(notes))
    return bool(named and differing) and named.isdisjoint(differing) and not is_list


def things_claimed(notes: str) -> list[str]:
    """What a flag says is added or omitted, where that is no known trigger or exception."""
    claimed = [found for pattern in (_ADDS, _OMITS) for found in pattern.findall(notes)]
    readings = ((words.strip(), read_control(f"; {words}")) for words in claimed)
    return [words for words, read in readings if not (read.triggers or read.has_exception)]
