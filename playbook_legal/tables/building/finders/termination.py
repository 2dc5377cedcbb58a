"""The notice that ends an agreement, as distinct from the time to cure a breach."""

import re
from collections.abc import Iterator

from playbook_legal.clauses import Quantity, read_terms
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import (
    PERIOD,
    THIS_AGREEMENT,
    Sentence,
    sentences_with,
)
from playbook_legal.tables.building.model import FoundAnswer

_CUE = re.compile(r"(?i)\b(?:termina|cancel|withdraw|rescind|end\s+(?:this|the|it)|to\s+an\s+end)")
_ENDS = r"(?:terminate|cancel|end|withdraw from|rescind)"
_ENDS_AGREEMENT = re.compile(
    rf"\b{_ENDS}(?: (?:or|and) \w+)? (?:{THIS_AGREEMENT}|it\b)|termination of {THIS_AGREEMENT}"
    rf"|{THIS_AGREEMENT}[^.;]{{0,80}}?\b(?:terminated|terminable|cancell?ed|ended|terminates?)\b"
    r"|\b(?:may|right to|entitled to) terminate(?:,| (?:up)?on| by| with| for| at| if)"
    rf"|bring {THIS_AGREEMENT} to an end"
)
_NOTICE = r"(?:notice|notif\w+)"
_STYLE = r"(?:(?:prior|advance|advanced|previous|written|express|of|clear|in) ){0,4}"
_AT_LEAST = r"(?:at least|not? (?:less|fewer|later) than|a minimum of)"
_NOTICE_PERIODS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<period>{PERIOD}),? {_STYLE}(?:termination )?{_NOTICE}",
        rf"{_NOTICE}(?: period)? (?:of|is|shall be|will be) (?:{_AT_LEAST} )?(?P<period>{PERIOD})",
        rf"{_NOTICE}[^.;§]{{0,100}}?(?P<period>{PERIOD}) (?:in advance|beforehand|ahead|earlier"
        r"|(?:before|prior to)[^.;,]{0,40}?(?:terminat|effect|such date|doing so))",
        rf"(?:effect|effective|terminates?|ends?)(?: on| upon)?(?: the date)?(?: that is)? "
        rf"(?P<period>{PERIOD}) (?:after|from|following)[^.;§]{{0,50}}?{_NOTICE}",
    )
]
_TIME_TO_CURE = re.compile(
    r"(?:\b(?:cur(?:e|ed|ing)|uncured|remed(?:y|ied)|unremedied|correct(?:ed)?|continues?)\b"
    r"[^.;,§]{0,60}\b(?:within|for|after|following)|\bwithin)(?: \w+){0,2} $"
)
_NOTICE_OF_SOMETHING_ELSE = re.compile(
    r" (?:of|to) (?:(?:the|such|its|any|a) )?(?:breach|default|cure|remedy|non ?renewal)"
)
_AT_RENEWAL = re.compile(r"\brenew|(?:end|expir\w+) of (?:the|any|each|such) (?:\w+ ){0,3}term\b")
_AT_WILL = re.compile(r"convenience|without cause|(?:any|no) reason|at any time|discretion")
_FOR_CAUSE = re.compile(r"\b(?:breach|default|if|in the event|following|where|insolven|bankrupt)")
_OTHER_CONTRACTS = re.compile(r"representations|warranties")
# The days in which a buyer may match a rival's bid are a step in negotiation, not notice to quit.
_RIVAL_BID = re.compile(
    r"recommendation|(?:superior|acquisition|takeover|competing) (?:proposal|offer)"
)
_ABOUT_BIDS = re.compile(r"solicit|recommend|proposal|\bshop\b")
_NEAR = 400


def find_termination_notice(document: Document) -> FoundAnswer | None:
    """Of several rights, the one that needs no cause."""
    ranked = []
    for sentence in sentences_with(document, _CUE):
        if not re.search(r"(?i)noti[cf]", sentence.raw) or not sentence.periods:
            continue
        text = sentence.masked
        if _OTHER_CONTRACTS.search(sentence.headings):
            continue
        endings = [found.start() for found in _ENDS_AGREEMENT.finditer(text)]
        stem = endings and text.find(":", endings[0], endings[0] + _NEAR) > 0
        for offset, period in _notice_periods(sentence):
            if not (stem or any(abs(offset - at) < _NEAR for at in endings)):
                continue
            limb = text[text.rfind(";", 0, offset) + 1 :].partition(";")[0]
            if _RIVAL_BID.search(limb) or _ABOUT_BIDS.search(sentence.headings):
                continue
            score = bool(_AT_WILL.search(limb)) - bool(_FOR_CAUSE.search(limb))
            score += ("terminat" in sentence.headings) - 3 * bool(_AT_RENEWAL.search(limb))
            rank = (not sentence.is_attached, score, -sentence.start - period.start)
            if score >= -1:
                ranked.append((rank, sentence.finding(period.value, period)))
    return max(ranked)[1] if ranked else None


def _notice_periods(sentence: Sentence) -> Iterator[tuple[int, Quantity]]:
    """The clause reader knows notice for convenience. Notice for a cause is read here."""
    text = sentence.masked
    if term := read_terms(sentence.text, "termination_for_convenience").get("notice"):
        for place, period in zip(re.finditer(PERIOD, text), sentence.periods, strict=True):
            if period.value == term.value:
                yield place.start(), period
    for pattern in _NOTICE_PERIODS:
        for found in pattern.finditer(text):
            at = found.start("period")
            if not (
                _TIME_TO_CURE.search(text, max(0, at - 100), at)
                or _NOTICE_OF_SOMETHING_ELSE.match(text, found.end())
            ):
                yield at, sentence.period_at(at)
