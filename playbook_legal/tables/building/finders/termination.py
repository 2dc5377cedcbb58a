"""The notice to end an agreement, and who may end it without cause."""

import re
from collections.abc import Iterator

from playbook_legal.tables.building.finders.holders import EITHER
from playbook_legal.tables.building.finders.rights import (
    AT_TERM,
    AT_WILL,
    CUE,
    Right,
    is_employed_at_will,
    may_end_at_will,
    may_give_notice,
    notices_in,
    rights_in,
)
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.text.parties import KIND, ROLE_OF_LABEL

IMMEDIATE = "No notice period"

_AT_WILL_SCORE = 10
_SCORES = {AT_WILL: _AT_WILL_SCORE, "for breach": 5, AT_TERM: 3}
_HEADING = r"terminat.*(?:convenience|without cause)"
_WAIT = (
    r"\b(?:(?:after|following|during) (?:the (?:end|expir\w+) of )?|at the end of )(?:the|any|a) "
    r"(?:\w+ ){0,2}"
    r"(?:initial|minimum|first|second|third|primary|renewal|extended) (?:\S+ ){0,2}?"
    r"(?:term|period|anniversary|years?|months)\b"
)
_ITS_NOTICE = r"\b(?:such|the|any|this) (?:\w+ )?(?:notice|termination)\b"


def _notices(sentence: Sentence) -> Candidates:
    """Of several rights, the one that needs no cause."""
    if may_give_notice(sentence):
        yield 0, sentence.unread()
    for right in rights_in(sentence):
        score = _SCORES.get(right.ground, 2) + sentence.is_under("terminat")
        parts = (right.holder and f"by {right.holder}", right.ground, _from_when(right))
        qualifier = ", ".join(filter(None, parts))
        answer = next(_periods(right, qualifier), None)
        if answer:
            yield score, answer
        elif right.ground == AT_WILL and right.is_stated:
            is_at_once = right.words.has("immediate|any time") and not right.words.periods
            is_at_once = is_at_once and not any(map(notices_in, right.words.neighbours(2)))
            unread = right.words.unread()
            yield score - 3, right.words.finding(IMMEDIATE, qualifier) if is_at_once else unread
        elif right.ground == AT_WILL:
            yield 1, right.words.unread()


def _from_when(right: Right) -> str:
    wait = right.words.find(_WAIT) if right.ground == AT_WILL else None
    return wait[0] if wait else ""


def _periods(right: Right, qualifier: str) -> Iterator[FoundAnswer]:
    if len({period.value for period in right.notices}) > 1:
        yield right.words.finding("", doubt="the clause gives several periods")
    elif right.notices:
        yield right.words.giving(right.notices[0], qualifier)
    elif right.ground == AT_WILL:
        for later in right.words.neighbours(1):
            if later.has(_ITS_NOTICE) and not any(rights_in(later)):
                both = Sentence(later.document, right.words.start, later.end)
                yield from (both.finding(p.value, qualifier, p.doubt) for p in notices_in(later))


def _with_the_others(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    """Each side may have a period of its own."""
    best = ranked[0][1]
    others = {
        answer.qualifier: f"{answer.value} {answer.qualifier}"
        for score, answer in ranked
        if score >= _AT_WILL_SCORE - 3 * (answer.value == best.value == IMMEDIATE)
        if answer.value and answer.qualifier != best.qualifier
        if answer.qualifier != AT_WILL
        and (answer.value != best.value or EITHER not in best.qualifier)
    }
    return best._replace(qualifier="; ".join([best.qualifier, *others.values()][:3]))


def _holders(sentence: Sentence) -> Candidates:
    rights = list(rights_in(sentence))
    if not rights and is_employed_at_will(sentence):
        yield 1, sentence.finding(EITHER)
    elif not rights and may_end_at_will(sentence):
        yield 0, sentence.unread()
    for right in rights:
        if right.ground == AT_WILL:
            score = 2 * right.is_stated + 2 * bool(right.notices) + sentence.is_under("terminat")
            is_plain = right.holder and (right.is_stated or right.notices)
            yield score, right.words.finding(right.holder) if is_plain else right.words.unread()


def _as_a_side(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    read = [answer for _, answer in ranked if answer.value]
    if not read:
        return ranked[0][1]
    names = {answer.value.lower().removeprefix("the "): answer.value for answer in read}
    for answer in read:
        if answer.value == EITHER or re.search(" (?:or|and) ", answer.value):
            return answer._replace(value="both", qualifier=answer.value * (answer.value != EITHER))
    if len(names) == 1 and (other := next((a for s, a in ranked if a.doubt and s >= 2), None)):
        return other  # The other side may have the right too.
    if len(names) > 1:
        return read[0]._replace(value="both", qualifier=" and ".join(names.values()))
    side = KIND.get(ROLE_OF_LABEL.get(next(iter(names)), ""))
    return read[0]._replace(
        value=side or read[0].value, qualifier=read[0].value * (side not in (None, *names))
    )


def _notices_at_will(sentence: Sentence) -> Candidates:
    return (found for found in _notices(sentence) if found[0] >= _AT_WILL_SCORE - 3)


TERMINATION_NOTICE = Subject(CUE, _notices, _HEADING, _with_the_others)
CONVENIENCE_NOTICE = Subject(CUE, _notices_at_will, _HEADING, _with_the_others)
CONVENIENCE_HOLDER = Subject(CUE, _holders, _HEADING, _as_a_side)
