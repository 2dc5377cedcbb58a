"""The notice to end an agreement, and who may end it without cause."""

import re
from collections.abc import Iterator

from playbook_legal.clauses.table_terms import THIS_AGREEMENT
from playbook_legal.tables.building.finders.figures import Figure
from playbook_legal.tables.building.finders.holders import EITHER
from playbook_legal.tables.building.finders.nets import PERIOD, Net
from playbook_legal.tables.building.finders.own_words import (
    accounted_for,
    clause_from,
    qualified,
    quoted,
)
from playbook_legal.tables.building.finders.rights import (
    AT_TERM,
    AT_WILL,
    CUE,
    ON_EVENT,
    Right,
    grant_in,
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
_MAY_END = r"\b(?:may|right to)\b[^;]{0,60}(?:terminat|cancel)"
_FREELY = r"for (?:its )?convenience|for any (?:or no )?reason|without cause|at any time"
_OF_THE_WHOLE = (
    rf"(?:terminate|cancel) (?:{THIS_AGREEMENT}|\S+ employment)"
    rf"|(?:{THIS_AGREEMENT}|employment) (?:(?!been)\w+ ){{0,4}}(?:terminated|cancell?ed)"
)
_CONDITION = r"\b(?:if|in the event|in (?:the )?case|should|upon the occurrence|where|when)\b"
_ANY_BREACH = (
    r"material(?:ly)? (?:\w+ )?(?:breach|default)|for cause|is in (?:breach|default)"
    r"|(?:breach|default|fail)\w* (?:\w+ ){0,4}(?:any|material)(?: \w+){0,3} (?:oblig"
    r"|term|provi|covenant|dut)"
)
_LIMIT = re.compile(
    r"\b(?:(?:from and |on or )?after|following|beginning|commencing|prior to|before|until"
    r"|during)\b(?! (?:\w+ ){0,2}(?:noti[cf]|terminated|giving)| the effective date\b"
    r"| (?:the end of )?the term\b(?! of the))(?:[^,;()]|, \d{4}|\([^()]*\))+?"
    r"(?=,(?! \d{4})|[;)]|\.?$| (?:upon|by|with|for any|or unless|on(?=.{1,40}notice))\b)"
)
_A_RIGHT = r"\b(?:may|can|right|entitle\w*|option)\b[^;]{0,120}(?:terminat|cancel|resign|withdraw)"
_AT_A_PRICE = (
    r"\b(?:(?:along |together )?with|(?:up)?on|by|subject to|and) (?:\w+ ){0,2}"
    r"(?:pay(?:ing|ment)|termination (?:fee|charge))\b"
)
_MORE_ON_ENDING = (
    rf"{_MAY_END}.*(?:{PERIOD}[^;]{{0,40}}notice|{_FREELY})|termination (?:fee|charge)|in lieu of"
)
_SHORT = 400
_END_OF_A_TERM = r"(?:end|expir\w+) of .*\bterm\b|anniversary"
_NOTICE_TO = r"noti[cf]\w*(?: \w+){0,5} \Z"
_ITS_NOTICE = r"\b(?:such|the|any|this) (?:\w+ )?(?:notice|termination)\b"


def _notices(sentence: Sentence) -> Candidates:
    """Of several rights, the one that needs no cause."""
    if may_give_notice(sentence):
        # A right in other words, with one period of notice, is given in those words.
        notices = notices_in(sentence)
        is_plain = len(notices) == 1 and sentence.has(_A_RIGHT) and len(sentence.text) < _SHORT
        yield (
            int(is_plain),
            sentence.giving(notices[0], quoted(sentence.text, _SHORT))
            if is_plain
            else sentence.unread(),
        )
    for right in rights_in(sentence):
        score = _SCORES.get(right.ground, 2) + sentence.is_under("terminat")
        parts = (right.holder and f"by {right.holder}", right.ground)
        qualifier = "; ".join(filter(None, (", ".join(filter(None, parts)), *_limits(right))))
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


def _limits(right: Right) -> list[str]:
    """When the right may be used, in its own words, unless that is always or on any breach."""
    words = right.words
    if right.ground != AT_WILL:
        is_narrow = right.ground == ON_EVENT or (
            right.ground == "for breach" and not words.has(_ANY_BREACH)
        )
        condition = words.find(_CONDITION) if is_narrow else None
        if condition or right.ground != ON_EVENT:
            return [clause_from(words, condition.start())] if condition else []
    grant = grant_in(words)
    # What comes before a proviso or "unless" is about the term, not about the right.
    joints = re.finditer(
        r"\b(?:provided|unless|until|but)\b|;", words.words[: grant.end() if grant else 0]
    )
    opening = max((joint.end() for joint in joints), default=0)
    limits = (
        limit
        for limit in _LIMIT.finditer(words.words, opening)
        if "notice" not in limit[0]
        and (re.search(_END_OF_A_TERM, limit[0]) or not _times_the_notice(words, limit.start()))
    )
    shown = [quoted(words.text[slice(*limit.span())]) for limit in limits][:2]
    price = words.find(_AT_A_PRICE) if right.ground == AT_WILL else None
    return [*shown, clause_from(words, price.start())] if price else shown


def _times_the_notice(words: Sentence, at: int) -> bool:
    is_after_a_period = any(0 <= at - period.end <= 3 for period in words.periods)
    return is_after_a_period or bool(re.search(_NOTICE_TO, words.words[:at][-60:]))


def _rivals(words: Sentence) -> list[Figure]:
    return [period for period in words.periods if period.precedes(r"(?:\w+ ){0,3}notice")]


def _periods(right: Right, qualifier: str) -> Iterator[FoundAnswer]:
    if len({period.value for period in right.notices}) > 1:
        periods = " or ".join(dict.fromkeys(period.value for period in right.notices))
        is_shown = len(right.words.text) <= _SHORT and all(p.value for p in right.notices)
        doubt = "" if is_shown else "the clause gives several periods"
        yield right.words.finding(periods * is_shown, quoted(right.words.text, _SHORT), doubt)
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
            answer = right.words.finding(right.holder, "; ".join(_limits(right)))
            answer = accounted_for(sentence.document, answer, lambda _: [])
            yield score, answer if is_plain else right.words.unread()


def _holder_with_limits(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    side = _as_a_side(ranked)
    limits = next(answer.qualifier for _, answer in ranked if answer.start == side.start)
    return side if side.doubt or not limits else qualified(side, [limits])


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


_ENDING = r"\b(?:terminat(?:e|ed)|cancel(?:l?ed)?)\b"
_OF_NOTICE = rf"{PERIOD}\W+(?:(?!after|of|follow|from)\w+ ){{0,3}}notice"
_NO_NOTICE_TO_END = r"\bcured?\b|remed|insur|proposal|recommend|effective time|\bfee\b"
_ON_NOTICE = (
    Net((_ENDING, _OF_NOTICE, _OF_THE_WHOLE), f"{_NO_NOTICE_TO_END}|renew"),
    Net((_ENDING, _OF_NOTICE, "either party"), f"{_NO_NOTICE_TO_END}|renew|exten", under="term"),
)
_FOR_NO_CAUSE = Net(
    (_ENDING, _FREELY, _MAY_END, _OF_THE_WHOLE),
    r"\bif\b|in the event|breach|default|mutual|by (?:\w+ )?agreement|effective time"
    r"|closing|nothing|\bnot\b|following",
)
TERMINATION_NOTICE = Subject(
    CUE,
    _notices,
    _HEADING,
    _with_the_others,
    _rivals,
    _ON_NOTICE,
    is_scattered=True,
    further=_MORE_ON_ENDING,
)
CONVENIENCE_NOTICE = Subject(CUE, _notices_at_will, _HEADING, _with_the_others, _rivals)
CONVENIENCE_HOLDER = Subject(CUE, _holders, _HEADING, _holder_with_limits, nets=(_FOR_NO_CAUSE,))
