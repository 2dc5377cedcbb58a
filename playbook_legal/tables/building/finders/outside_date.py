"""The date after which a party may walk away from a deal that has not closed."""

import re

from playbook_legal.tables.building.finders.sentences import Sentence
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
_MOVES = rf"\bextend\w* (?:\w+ ){{0,3}}{_NAME}|{_NAME}[^;]{{0,120}}\bextended"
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
            if named := limb.find(rf"[\"“]{_ONLY_IN_DEALS}"):
                dates = full_dates_in(limb.text[: named.start()][-_BESIDE:])
                yield len(dates), limb.finding(dates[-1].value) if dates else limb.unread()
            continue
        words = limb.text[found.end() : found.end() + _REACH]
        words = re.split(r";|provided", words)[0]
        dates, relative = full_dates_in(words), _RELATIVE.search(words)
        may_move = "extend" in limb.words[found.end() :] or any(
            words.has(_MOVES) for words in (sentence, *sentence.neighbours(3))
        )
        qualifier = "may be extended" * may_move
        if relative and not (dates and dates[0].start < relative.start()):
            yield score, limb.finding(_FILLER.sub("", relative[0]), qualifier)
        elif dates:
            yield score, limb.finding(dates[0].value, qualifier)
        elif limb.has(_NAME) or limb.has("closing"):
            yield 0, limb.unread()


OUTSIDE_DATE = Subject(r"\bdate[\"”]|occur|consummated|completed|taken?\s+place|closed", _dates)
