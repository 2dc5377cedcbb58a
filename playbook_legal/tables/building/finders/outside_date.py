"""The date after which a party may walk away from a deal that has not closed."""

import re

from playbook_legal.documents import Document
from playbook_legal.documents.caching import per_document
from playbook_legal.tables.building.finders.nets import Net
from playbook_legal.tables.building.finders.sentences import Sentence, sentences_with
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.text.dates import full_dates_in

_NAME = r"(?:outside|end|termination|drop dead|long ?stop|walk away)(?: closing| termination)? date"
_ONLY_IN_DEALS = r"(?:outside|drop dead|long ?stop)(?: closing)? date"
_NOT_CLOSED = (
    r"\b(?:closing|effective time|acceptance time|mergers?|offer|transactions?|completion)\b"
    r"[^;]{0,120}?\b(?:not|fail\w* to)(?: \w+){0,3} (?:occur\w*|consummated|completed"
    r"|take[n]? place"
    r"|closed|effective)\b[^;]{0,60}?\b(?:by|before|prior to|within)\b"
)
_DEFINED = rf"[\"“](?:initial )?{_NAME}[\"”] (?:shall )?(?:means?|be)\b"
_RELATIVE = re.compile(
    r"(?i)(?:(?:\S+ ){1,4}?(?:anniversary|(?:days?|months?|years?) (?=after|from|following)))"
    r"[^,;(]{0,16}(?:date|signing|execution)[^,;(]{0,30}?(?:agreement|hereof)"
)
_FILLER = re.compile(r"(?i)^.*\b(?:is|on|by|to|before|within) (?=.)|^\W+")
_MOVES = rf"\bextend\w* (?:\w+ ){{0,3}}?({_NAME})|({_NAME})(?=[^;]{{0,120}}\bextended)"
_REACH, _BESIDE = 170, 45


def _dates(sentence: Sentence) -> Candidates:
    for limb in sentence.limbs:
        ends_it = sentence.is_under("terminat") or sentence.has("terminat")
        if (found := limb.find(_NOT_CLOSED)) and ends_it:
            score = 2 + 2 * limb.has(rf"[\"“](?:initial )?{_NAME}")
            score -= 2 * (not sentence.is_under("terminat") and limb.has(r"\bexten"))
        elif found := limb.find(_DEFINED):
            is_a_deal = limb.has(_ONLY_IN_DEALS) or re.search(
                r"(?i)merger", sentence.document.text[:1500]
            )
            if not is_a_deal:
                continue
            score = 3
        else:
            is_of_closing = ends_it and limb.has("effective time|closing|consummat")
            if named := limb.find(rf"[\"“] ?{_NAME if is_of_closing else _ONLY_IN_DEALS}"):
                dates = full_dates_in(limb.text[: named.start()][-_BESIDE:])
                yield (
                    len(dates),
                    limb.finding(dates[-1].value, _may_move(limb)) if dates else limb.unread(),
                )
            continue
        words = limb.text[found.end() : found.end() + _REACH]
        words = re.split(r";|provided", words)[0]
        dates, relative = full_dates_in(words), _RELATIVE.search(words)
        qualifier = _may_move(limb)
        if relative and not (dates and dates[0].start < relative.start()):
            yield score, limb.finding(_FILLER.sub("", relative[0]), qualifier)
        elif dates:
            yield score, limb.finding(dates[0].value, qualifier)
        elif limb.has(_NAME) or limb.has("closing"):
            yield 0, limb.unread()


def _may_move(limb: Sentence) -> str:
    """The extension may stand far from the definition of the date."""
    called, extended = limb.find(rf"[\"“] ?(?:initial )?({_NAME})"), _extended(limb.document)
    is_moved = limb.has(r"\bextend") or (called[1] in extended if called else bool(extended))
    return "may be extended" * is_moved


@per_document
def _extended(document: Document) -> set[str]:
    """The names of the dates that the agreement lets be extended. A tender offer has its own."""
    return {
        found[1] or found[2]
        for sentence in sentences_with(document, r"\bextend")
        if sentence.is_under("terminat") or not sentence.has("offer")
        for found in re.finditer(_MOVES, sentence.words)
    }


_UNLESS_CLOSED = Net(
    (r"\b(?:effective time|closing|merger)\b[^;]{0,40}(?:occurred|consummated)", r"\b20\d\d\b"),
    under="terminat",
)
OUTSIDE_DATE = Subject(
    r"\bdate[\"”]|occur|consummated|completed|taken?\s+place|closed", _dates, nets=(_UNLESS_CLOSED,)
)
