"""The cap on a party's liability: a period's fees, a sum, or a measure in its own words."""

import re

from playbook_legal.tables.building.finders.nets import Net
from playbook_legal.tables.building.finders.own_words import quoted
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject

_LIABILITY = (
    r"\b(?:liability|liabilities|liable|damages|recovery|responsible for)\b"
    r"(?! (?:company|insurance|cover))"
)
_LIMIT = re.compile(
    r"(?<!but not )(?<!not )(?<!not be )\b(?:limited(?: ?\([^()]{0,300}\))?"
    r"(?:,? (?:in|solely|only|exclusively)\b[\w ,]{0,40}?)? to|capped at)\b"
    r"|\b(?P<above>exceeds?|exceeding|in excess of|(?:greater|more) than)\b"
    r"|(?<=liability )(?:shall be|is)(?= (?:\w+ )?\$)"
)
_DENIES = r"\b(?:not|no|neither|nor|never|maximum)\b"
_AMOUNT = (
    r"\b(?:amounts?|fees?|compensation|consideration|royalt\w+|dollars|paid|payable|price|charges?"
    r"|sums?|value|payments?|revenues?|costs?)\b"
)
_WHOLE = r"\b(?:aggregate|total|maximum|cumulative|entire)\b"
_HEADING = r"limit\w* (?:of|on) (?:\w+ )?(?:liab|damages|remed)|liability|\bcap\b"
_ELSEWHERE = (
    r"insurance|premium|\btax|contribut|guarant(?:or|ee)\b|indebtedness|excise|underwrit|usur"
    r"|interest rate|lender|merger sub|\bliens?\b"
)
_NO_CAP = (
    r"liquidated damages[^;]{0,40}exceed|premium|officers['’]? (?:liability )?insurance|\btail\b"
)
_CLOSING_CONDITIONS = r"conditions? (?:to|precedent|of (?:the )?(?:merger|offer|closing))"
_MUTUAL = r"\b(?:either|each|neither|any|a|no|the) part(?:y|ies)"
_CONFINED = r"indemn|\b(?:under|pursuant to) (?:this )?(?:section|article|clause|paragraph)"
_SAID_TWICE = re.compile(r",? and (?:\w+ ){1,5}exceed,?")
_BEFORE_THE_SUBJECT = re.compile(
    r"[,;:] |\b(?:event|circumstances|case) (?:shall|will) |\bthat |^\S{1,5}[.)] "
)
_AT_MOST = (
    r"\b(?:not|no|neither)\b[^;]*\bexceed"
    r"|(?<!not )limited to (?:the |an? )?(?:\w+ )?(?:amount|sum|fees|\$)"
)
_CHOICE = re.compile(r"\b(?:the )?(lesser|greater|lower|higher) of\b")
_MEASURE_END = re.compile(
    r";(?! (?:or|and) \()|,? (?:provided|except|regardless|whether|even if|and (?:in "
    r"|under )?no)\b|\.$"
)
_MULTIPLE = r"\btimes\b|%|percent|twice|\b\d ?x\b|average|half"
_EXCEPTS = r"\bexcept\b|excluding|other than|not (?:apply|limit)"
_DEFINED_TERM = re.compile(r"the(?: [A-Z][a-z]+){0,3} (?:Cap|Limit)(?: Amount)?")
_CAPS_UNNAMED = r"maximum (?:\w+ ){1,2}(?:recoverable|payable)|obligations?\b[^;]*\bnot exceed"
_ANOTHER_MEASURE = re.compile(rf"\b(?:or|and),? (?:\(\w+\) |(?:\w+ ){{0,3}}{_WHOLE}).*{_AMOUNT}")
_MORE_ON_THE_CAP = (
    rf"{_LIABILITY}.*(?:{_AT_MOST})|\b(?:not|no|neither)\b.*{_LIABILITY}.*\bexceed"
    r"|\b(?:limit\w*|cap)\b[^;]{0,80}\bnot apply"
)
_LONGEST_MEASURE, _LONGEST_SCOPE = 400, 200


def _caps(sentence: Sentence) -> Candidates:
    subject, is_headed = sentence.find(_LIABILITY), sentence.is_under(_HEADING)
    is_elsewhere = sentence.has(_ELSEWHERE) and not sentence.has("maximum aggregate liability")
    if (
        sentence.has(_NO_CAP)
        or sentence.is_under(_CLOSING_CONDITIONS)
        or (is_elsewhere and not is_headed)
    ):
        return
    if not subject:
        if sentence.sums and sentence.is_under("liab|indemn") and sentence.has(_CAPS_UNNAMED):
            yield 0, sentence.unread()
        return
    score = 2 * is_headed + 2 * sentence.has(rf"{_WHOLE}[^;]{{0,40}}{_LIABILITY}")
    for limit in _LIMIT.finditer(sentence.words, subject.end()):
        lead = sentence.words[: limit.start()]
        if limit["above"] and not re.search(_DENIES, lead):
            continue
        if not (
            score or re.search(rf"{_LIABILITY}[^;]{{0,200}}(?:shall|will|is)\b[^;,]{{0,30}}$", lead)
        ):
            continue
        end = _MEASURE_END.search(sentence.words, limit.end())
        again = _SAID_TWICE.match(sentence.words, limit.end())
        measure = sentence.part((again or limit).end(), end.start() if end else len(sentence.text))
        opening = measure.part(0, 120)
        if opening.sums or opening.has(_AMOUNT):
            nearby = (sentence, *sentence.neighbours(1))
            qualifier = "with exceptions" * any(words.has(_EXCEPTS) for words in nearby)
            value, basis, doubt = _measured(measure)
            qualifier = "; ".join(
                filter(
                    None,
                    (
                        basis,
                        _scope(sentence, subject, limit),
                        _second(sentence.part(limit.end(), len(sentence.text)), value),
                        qualifier,
                    ),
                )
            )
            yield score + 1, sentence.finding(value, qualifier, doubt)
            return
    if score > 2 or (score and sentence.has(r"\b(?:not|no|neither)\b[^;]*\bexceed")):
        yield 0, sentence.unread()


def _scope(sentence: Sentence, subject: re.Match[str], limit: re.Match[str]) -> str:
    """Whose liability is capped and for what, unless it is each party's for anything."""
    openings = _BEFORE_THE_SUBJECT.finditer(sentence.words, 0, subject.start())
    scope = sentence.part(max((found.end() for found in openings), default=0), limit.start())
    if scope.has(_MUTUAL) and not scope.has(_CONFINED):
        return ""
    words = re.sub(
        r"(?i)(?:[ ,]+(?:shall|will|is|be|not|in no event|in the aggregate))+[ ,]*$", "", scope.text
    )
    return f"on {quoted(words, _LONGEST_SCOPE)}"


def _second(measure: Sentence, value: str) -> str:
    """Another measure that follows the one whose figure is the value."""
    figure = next((f for f in measure.periods + measure.sums if f.shown == value), None)
    other = _ANOTHER_MEASURE.search(measure.words, figure.end) if figure else None
    return quoted(measure.text[other.start() :]) if other else ""


def _measured(measure: Sentence) -> tuple[str, str, str]:
    """The value, what it is a measure of, and any doubt."""
    figures = sorted(
        {f.start: f for f in measure.periods + measure.sums}.values(), key=lambda f: f.start
    )
    if doubt := next((figure.doubt for figure in figures if figure.doubt), ""):
        return "", "", doubt
    shown = list(dict.fromkeys(figure.shown for figure in figures))
    basis, choice = "of fees or payments" * bool(measure.periods), _CHOICE.search(measure.words)
    if not measure.has(_MULTIPLE):
        if choice and len(shown) == 2:
            return f"The {choice[1]} of {shown[0]} and {shown[1]}", basis, ""
        is_alone = not choice and not measure.has(r"\bplus\b|\bor the\b|whichever")
        if is_alone and len(shown) == 1 and (measure.periods or figures[0].start < 40):
            return shown[0], basis, ""
    if _DEFINED_TERM.fullmatch(measure.text.strip()):
        return "", "", "the amount is defined elsewhere"
    if len(measure.text) > _LONGEST_MEASURE or measure.has(r"^\W*a[.)]"):
        return "", "", "the cap is a formula"
    return measure.text.strip(":, "), "", ""


LIABILITY_CAP = Subject(
    r"liab|damages|exceed|maximum|responsible\s+for\s+more",
    _caps,
    r"\bcap on liab|liability cap|maximum liab",
    rivals=lambda words: words.sums,
    nets=(Net((r"\bliab(?:le|ility)\b", _AT_MOST), _ELSEWHERE),),
    name=r"limitations? (?:of|on) liability",
    is_scattered=True,
    further=_MORE_ON_THE_CAP,
)
