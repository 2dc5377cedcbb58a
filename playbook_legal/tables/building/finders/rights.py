"""The rights to end an agreement: whose each is, on what ground, and on what notice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playbook_legal.clauses.table_terms import THIS_AGREEMENT
from playbook_legal.tables.building.finders.figures import Figure
from playbook_legal.tables.building.finders.holders import EITHER, agent_in, subject_before
from playbook_legal.tables.building.finders.sentences import Sentence

CUE = (
    r"termina|cancel|withdraw|rescind|resign|\bend\s+(?:this|the|it)|to\s+an\s+end|noti[cf]"
    r"|convenience|\bat[\s-]will"
)
AT_WILL, AT_TERM, ON_EVENT = "without cause", "at the end of a term", "on a stated event"

_IT = (
    rf"(?:{THIS_AGREEMENT}|\bthe term\b(?! of (?:any|a|such)\b)"
    r"|\b(?:this|the|its) (?:engagement|appointment)\b(?! of)|\bthis employment"
    r"|\b(?:its participation |the (?:\w+ ){1,4})in this agreement|\bthe commitments\b"
    r"|\b(?:this|the) (?:plan|employment (?:term|period|relationship))\b(?! of)"
    r"|\b(?:your|his|her|(?:the )?(?:executive|employee|consultant)['’]s) "
    r"(?:employment|engagement))"
)
_ENDS = r"(?:terminate|cancel|end|withdraw from|rescind)"
_MAY = (
    r"\b(?:may|can|(?:(?:shall|will) (?:also |each )?)?(?:have|has|reserves?|retains?) (?:the |a )?"
    r"(?:\w+ ){0,3}?(?:right|option)|(?:shall be|will be|is|are) (?:entitled|free|permitted)"
    r"|wish(?:es|ing))\b"
)
_ACTIVE = re.compile(
    rf"{_MAY}(?! not\b)(?:(?!\b(?:may|shall)\b)[^;:]){{0,200}}?\b(?:{_ENDS}(?: (?:or|and) \w+)?"
    rf"(?:, [^,]{{1,60}},)? (?:(?:\w+ ){{1,4}}(?:and/)?or (?=this))?"
    rf"(?:{_IT}|it\b|agreement\b)|bring {_IT} to an end"
    r"|terminate(?=[,:.]| (?:(?:up)?on|by|with|without|for|at|if|immediately)\b)"
    r"|resign(?= (?:\w+ ){0,4}(?:at any time|for any reason)[^;]*\b(?:employ|cause|reason)))"
)
_PASSIVE = re.compile(
    rf"(?:{_IT}|^it\b)[^;]{{0,200}}?\b(?:(?:may|can)(?:,[^;]{{1,80}},| also)? be (?:\w+ly )?"
    r"(?:\w+ or )?(?:terminated|cancell?ed|ended)|(?:is|shall be) (?:terminable|cancell?able))"
    rf"|(?:{_IT}|thereafter|\bit\b)[^;]{{0,260}}?\b(?:until|unless)"
    r"(?: (?:it|is|otherwise|sooner|earlier|and|until|this|agreement))* "
    r"(?:terminated|cancell?ed)(?= (?:(?:earlier|sooner|at any time) )?(?:by|upon|on|with)\b)"
    r"|\bsubject to (?:\w+ )?(?:termination|cancellation)(?= by\b)"
    r"|\b(?:until|unless) (?:sooner |earlier )?terminated(?= by either party)"
    rf"|(?<!that ){_IT} (?:shall|will) (?:\w+ )?terminate\b(?=[^;]{{0,160}}noti[cf])"
)
_DENIED = re.compile(r"\b(?:neither|no party|nor|not|nothing)\b(?: \w+){0,5} ?\Z")
_SAYS_AT_WILL = re.compile(
    r"convenience|non ?cause|without (?:\w+ )?(?:cause|reason)|\b(?:any|no) (?:or no )?reason"
    r"(?! (?:other than|of|set|stated|specified))|\bat will\b"
)
_GROUNDS = {
    "on force majeure": r"force majeure",
    "on incapacity": r"^(?!.*breach).*\b(?:illness|incapacit)",
    "for breach": r"breach|default|(?:for|with) (?:\w+ )?cause\b|\bfail|violat|\bcured?\b"
    r"|non ?(?:payment|performance|compliance)|misconduct",
    "on insolvency": r"insolven|bankrupt|receiver\b",
    "on a change of control": r"change (?:of|in) (?:control|ownership)|substantially all",
    ON_EVENT: r"\b(?:if|in the event|in (?:the )?case|should|where|when|because|due to|by reason"
    r"|may then|thereupon|occurrence|pursuant to (?:section|article)|good reason"
    r"|disability|death|as a result|once|(?:the|such) (?:time|date) (?:that|as(?! is| spec| may))"
    r"|in (?:which|such|that) (?:case|event))\b"
    r"|^(?:\S+ )?(?:following|upon (?!\w+ (?:\(\d+\) )?(?:days|months)|written|notice))"
    r"|\b(?:the )?following (?:events|circumstances|reasons|grounds|conditions)|\bwithin\b",
}
_AT_TERM = re.compile(
    r"(?:end|expir\w+|conclusion|last day) of (?:the|any|each|such|that|a|its) (?:\w+ ){0,4}"
    r"(?:term|period)\b(?! of notice)|(?:before|prior to|on|as of) (?:\w+ ){0,4}"
    r"(?:anniversary|renewal|expiration|expiry)|not to renew|non ?renewal"
)
_BY_AGREEMENT = re.compile(
    r"mutual|(?:agreement|consent)(?: in writing)? of (?:both|the parties|all|each)"
    r"|\bby (?:the |a )?(?:written |joint )+(?:agreement|consent)"
)
_PROVISO = re.compile(r"[;,(] ?(?:provided|it being|in which|except|and in such)\b|; (?!or\b)")
_BRACKETED_PROVISO = re.compile(r"\(provided(?:[^()]|\([^()]*\))*\)")
_IDLE = re.compile(
    r"\bif any\b|\b(?:if|should)(?= (?:\w+ ){1,3}(?:wish(?:es)?|desires?) to (?:terminate|end))"
    r"|\b(?:after|following|upon|beyond) (?:the )?(?:end|expir\w+) of (?:\w+ ){0,4}term"
    r"|(?:without (?:prejudice|limiting)|so long as no|in addition to|notwithstanding"
    r"|subject to)[^,]{0,300},"
)
# The days in which a buyer may match a rival's bid are a step in negotiation, not notice to quit.
_RIVAL_BID = r"recommendation|(?:superior|acquisition|takeover|competing) (?:proposal|offer)"
_BEFORE_CLOSING = (
    r"(?:effective|acceptance) time|consummate|(?:prior to|before) the (?:offer )?closing"
)
_MAY_END = (
    rf"(?:{_MAY}|option of|entitles?\b)[^;]{{0,100}}(?:terminat|cancel)\w* "
    r"(?:this (?:\w+ ){0,2}|the )"
    r"(?:agreement|contract)"
)
_OTHER_HEADINGS = r"solicit|recommend|proposal|\bshop\b|insurance|conduct of|vesting"
_IS_ENDED = (
    rf"{_IT} (?:\w+ ){{1,3}}terminated|terminat\w+ (?:of )?{_IT}|resignation|date of termination"
)
_ENDED_WITHOUT_CAUSE = (
    rf"(?:terminat\w+ (?:of )?{_IT}|{_IT}[^;]{{0,40}}terminated|resignation of employment)"
    r"[^;]{0,80}(?:without (?:cause|good reason)|for (?:its )?convenience"
    r"|other than for (?:cause|good reason))"
)
_EMPLOYED_AT_WILL = (
    r"(?:\b(?:your|my|his|her)|(?:executive|employee)['’]s) employment\b[^;]{0,60}\b(?:is|be) "
    r"[\"“]?at will\b|\b(?:your|this|the) [\"“]?at will[\"”]? employment"
)
_STEPS_DOWN = (
    r"(?<!members )(?<!member )(?<!director )\b(?:may|right to) (?:\w+ly |at any time )?"
    r"(?:resign|withdraw from the (?:joint venture|partnership))"
)
_ANY_ENDING = r"to end\b|terminat|cancel|surrender|discharge|dismiss|discontinue|resign|withdraw"
_NOT_AN_ENDING = (
    r"renew|exten[ds]|insur|polic|\b(?:upon|after|following) (?:\w+ )?(?:termination|expir)"
)
_CONFERS_NOTHING = r"^neither\b|\bnothing\b|\bconfers?\b|interfere|\baffects?\b"
_AWARD = re.compile(r"(?i)\b(?:plan|award|option|stock\s+units?)\b")
_PLAN_ORGAN = re.compile(r"\b(?:Board|Committee)\b")
_TITLE = 300
_CONDITION = r"\b(?:if|in the event|in (?:the )?case|should)\b"
_BY_MERE_NOTICE = r"terminated by (?:means of )?(?:a )?(?:written )?notice (?:of|from|to)\b"
_HINTS_AT_A_GROUND = re.compile(
    r"terminate\b.*\b(?:unless|to the extent(?! permitted)"
    r"|upon (?:an?|the) (?!(?:\S+ ){0,7}notice|expir|end\b))"
)
_LIMITED = r"\b(?:prior to|before|until|during|after|upon receipt)\b"
_REFERS_BACK = r"\b(?:then|such|thereupon|thereafter|also|otherwise|following|as follows|below)\b"

_ANOTHER_GROUND = r"\bor,? \(?\w{1,3}\) (?:at any time,? )?(?:for )?\Z"
_NAMES_ITS_HOLDER = r"^(?:\S+ )?by\b"
_STANDS_ALONE = r"\S+ (?:by|at any time)\b"
_OVERRIDES_STEM = r"(?:\S+ )?at any time (?:up)?on"
_ANY_TIME = r"at any time,? (?:by|upon|on|with)\b[^:]*$"
_OPENING, _AGENT_WORDS = 70, 12
_NOTICE = r"(?:notices?|notif\w+)"
_THEN_NOTICE = (
    r"(?:(?:prior|advanced?|previous|written|express|of|clear|in|termination|formal|or more),? )"
    rf"{{0,4}}{_NOTICE}(?! (?:\w+ ){{0,2}}to (?:cure|remedy))"
)
_AHEAD = (
    r"in advance|beforehand|ahead|earlier|(?:before|prior to|preceding) (?:\w+ ){0,7}"
    r"(?:terminat|effect|such date|doing so|end\b|expir|anniversary)"
)
_BOUND = r"(?: (?:at least|not? (?:less|fewer) than|a minimum of))?"
_NOT_NOTICE = (
    r"\b(?:within|(?:cur(?:e|ed|ing)|(?:un)?(?:cured|remedied)|remedy|correct\w*|continu\w+)"
    r"(?: \w+){0,9} (?:for|after))(?: \w+){0,2}|\b(?:such|said)|\bearlier (?:of|to)[^;]{0,200}"
)


class Right(NamedTuple):
    words: Sentence
    holder: str
    ground: str
    is_stated: bool
    """Whether the words give the ground, or merely set no condition."""
    notices: list[Figure]


def rights_in(sentence: Sentence) -> Iterator[Right]:
    """One for each item of a list: the stem grants the right, and the item gives its ground."""
    stem = sentence.lead_in if sentence.is_under("terminat|cancel|term\\b") else None
    if sentence.has(r"^(?:\S+ )?nothing\b"):
        return
    if sentence.is_under(_OTHER_HEADINGS) or not (stem or sentence.has(f"{_ENDS}|termina|resign")):
        return
    if stem and not grant_in(stem):
        stem = None
    inner_holder = ""
    for limb in sentence.limbs:
        grant, opens_list = grant_in(limb), limb.words.endswith(":")
        if (
            stem
            and limb.has(_NAMES_ITS_HOLDER)
            and _PROVISO.search(limb.words, 0, grant.start() if grant else 0)
        ):
            grant = None  # A right that a proviso speaks of is not the one that the item gives.
        if not (grant or stem) or (grant and _ends_another_plan(sentence, grant)):
            continue
        right = _right(limb, None if grant else stem)
        # In "may be terminated: ... (c) by Buyer: (i) ...", the inner stem names the holder.
        if not grant and opens_list:
            inner_holder = agent_in(limb.text)
        elif not grant and inner_holder and not agent_in(limb.text[:_OPENING]):
            right = right._replace(holder=inner_holder)
        if opens_list and right.ground == AT_WILL and not right.is_stated:
            right = right._replace(ground=ON_EVENT)
        context = " ".join(words.words for words in (limb, stem) if words)
        if right.ground == AT_WILL and re.search(_BEFORE_CLOSING, context):
            right = right._replace(ground=ON_EVENT)
        if right.ground and not re.search(_RIVAL_BID, context):
            yield right
        if grant and (opens_list or limb is sentence.limbs[0]):
            stem = limb


def may_give_notice(sentence: Sentence) -> bool:
    """Whether it speaks of ending the agreement and of a period, in words that were not read."""
    if _is_beside_the_point(sentence):
        return False
    if sentence.is_under("terminat") and sentence.has(_IS_ENDED) and notices_in(sentence):
        return True
    if sentence.has("cure|remed"):
        return False
    if _sets_only_notice(sentence):
        return True
    near_notice = (
        period.precedes(rf"[^;]{{0,60}}{_NOTICE}") or period.follows(rf"{_NOTICE}[^;]{{0,60}}")
        for period in sentence.periods
        if not period.follows(_NOT_NOTICE)
    )
    is_headed = sentence.is_under("terminat") and sentence.has(rf"{_MAY}[^;]{{0,100}}terminat")
    return (is_headed or sentence.has(_MAY_END)) and any(near_notice)


def may_end_at_will(sentence: Sentence) -> bool:
    """Whether it takes a right to end without cause for granted, or gives one in other words."""
    if _is_beside_the_point(sentence) or sentence.has(_CONFERS_NOTHING):
        return False
    if _sets_only_notice(sentence) or (sentence.has(_STEPS_DOWN) and not sentence.has(_CONDITION)):
        return True
    # An award says what becomes of it when a job ends. The right to end the job lies elsewhere.
    is_award = _AWARD.search(sentence.document.text, 0, _TITLE)
    return not is_award and sentence.has(_ENDED_WITHOUT_CAUSE)


def _sets_only_notice(sentence: Sentence) -> bool:
    """Any word for ending, with a period of notice and no ground, whatever the grammar."""
    is_headed = sentence.is_under(r"terminat|cancel|\bterm\b|duration|resign")
    if not (sentence.has(_STEPS_DOWN) or (is_headed and sentence.has(_ANY_ENDING))):
        return False
    if sentence.has(_NOT_AN_ENDING) or _AT_TERM.search(sentence.words) or sentence.lead_in:
        return False
    is_groundless = sentence.has("any reason|without cause") or not _ground(sentence.words)
    return bool(is_groundless and notices_in(sentence) and not _ground_by_heading(sentence))


def is_employed_at_will(sentence: Sentence) -> bool:
    return sentence.has(_EMPLOYED_AT_WILL) and not sentence.has(_CONFERS_NOTHING)


def _is_of_a_plan(grant: re.Match[str]) -> bool:
    words = grant.string[grant.start() : grant.end() + 30]
    return bool(re.search(r"\b(?:the|this) plan\b", words)) and "agreement" not in words


def _ends_another_plan(sentence: Sentence, grant: re.Match[str]) -> bool:
    """Only in a plan is "the Plan" the document itself."""
    if not _is_of_a_plan(grant):
        return False
    title = sentence.document.text[:_TITLE].lower()
    return "plan" not in title or "agreement" in title


def _is_beside_the_point(sentence: Sentence) -> bool:
    return sentence.is_under(_OTHER_HEADINGS) or sentence.has(f"{_RIVAL_BID}|{_BEFORE_CLOSING}")


def grant_in(words: Sentence) -> re.Match[str] | None:
    found = _ACTIVE.search(words.words) or _PASSIVE.search(words.words)
    return None if found is None or _DENIED.search(words.words[: found.start()][-80:]) else found


def _right(limb: Sentence, stem: Sentence | None) -> Right:
    grant = None if stem else grant_in(limb)
    words = _BRACKETED_PROVISO.sub(lambda aside: " " * len(aside[0]), limb.words)
    opening, closing = 0, len(words)
    if grant:
        opening = max((p.end() for p in _PROVISO.finditer(words, 0, grant.start())), default=0)
    if proviso := _PROVISO.search(words, grant.end() if grant else 0):
        closing = proviso.start()
    main, notices = words[opening:closing], notices_in(limb)
    holder = _holder(limb, grant) or (_holder(stem, grant_in(stem)) if stem else "")
    if _says_at_will(main, is_grant=bool(grant)):
        return Right(limb, holder, AT_WILL, True, notices)
    if grant and _is_headed_at_will(limb) and not re.search(f"{_CONDITION}|breach|default", main):
        return Right(limb, holder, AT_WILL, True, notices)
    if _BY_AGREEMENT.search(main) and not notices:
        return Right(limb, holder, "", True, notices)
    inherited = _ground(stem.words if stem else "")
    # "On any of the following: ... (d) by either party on 60 days' notice" sets no condition.
    if notices and re.match(_STANDS_ALONE if inherited == ON_EVENT else _OVERRIDES_STEM, main):
        inherited = ""
    at_term = AT_TERM if _AT_TERM.search(_IDLE.sub("", main)) else ""
    at_term *= "any time thereafter" not in main
    if ground := _ground(main) or inherited or _ground_by_heading(limb) or at_term:
        return Right(limb, holder, ground, True, notices)
    if _HINTS_AT_A_GROUND.search(_IDLE.sub("", main)) or limb.has(r"^provided that\b"):
        return Right(limb, holder, ON_EVENT, True, notices)
    is_free = _opens_section(limb) and not re.search(f"{_REFERS_BACK}|{_LIMITED}", main)
    is_bare = (is_free and "notice" in main) or re.search(_BY_MERE_NOTICE, main)
    if not (
        notices or (grant and (is_bare or re.search("any time|discretion|notice.{0,30}$", main)))
    ):
        return Right(limb, holder, ON_EVENT, True, notices)
    is_plain = bool(grant) and (limb.is_under("convenience") or bool(re.search(_ANY_TIME, main)))
    is_plain = is_plain or bool(grant and "any time" in main and not re.search(_REFERS_BACK, main))
    return Right(limb, holder, AT_WILL, is_plain, notices)


def _opens_section(words: Sentence) -> bool:
    """If so, no earlier sentence sets a condition for it."""
    return bool(words.ancestry) and words.start <= words.ancestry[0].body_start


def _says_at_will(main: str, *, is_grant: bool) -> bool:
    """Not so "if the licence is lost for any reason"."""
    said = _SAYS_AT_WILL.search(main)
    if said is None:
        return False
    if is_grant and re.search(_ANOTHER_GROUND, main[: said.start()]):
        return True
    if "reason" in said[0] and re.search(r"\bif\b", main.partition("including")[0]):
        return False
    lead = _IDLE.sub("", main[: said.start()])
    return not re.search(_GROUNDS[ON_EVENT], lead) and (is_grant or len(lead) < _OPENING)


def _ground(words: str) -> str:
    words = _IDLE.sub("", words)
    return next((name for name, signs in _GROUNDS.items() if re.search(signs, words)), "")


def _ground_by_heading(limb: Sentence) -> str:
    heading = _heading(limb).partition("other than")[0]
    return "" if _SAYS_AT_WILL.search(heading) else _ground(heading)


def _is_headed_at_will(limb: Sentence) -> bool:
    """A heading that names other grounds too does not say which this one is."""
    heading = _heading(limb)
    return bool(_SAYS_AT_WILL.search(heading)) and not re.search(r"[;,]| (?:and|or) ", heading)


def _heading(limb: Sentence) -> str:
    return next((section.heading for section in limb.ancestry if section.heading), "").lower()


def _holder(words: Sentence, grant: re.Match[str] | None) -> str:
    if words.has(r"on the one hand,? or\b") and not words.has(r"\bif\b"):
        return EITHER
    if grant is None:
        reach = _AGENT_WORDS * (3 if _SAYS_AT_WILL.search(words.words) else 1)
        return agent_in(" ".join(words.text.split()[:reach]))
    if _is_of_a_plan(grant) and (organ := _PLAN_ORGAN.search(words.text, 0, grant.start())):
        return f"the {organ[0]}"
    if grant.re is _ACTIVE:
        return subject_before(words.text[: grant.start()])
    rest = " ".join(words.text[grant.end() :].split()[: 3 * _AGENT_WORDS])
    first, *others = re.split(r" (?:or|and) (?=by (?:the )?[A-Z])", rest)
    # Half of "by ... or by ..." would make a mutual right look one-sided.
    agents = dict.fromkeys(map(agent_in, (first, *others)))
    return EITHER if EITHER in agents else " or ".join(agents) * all(agents)


def notices_in(words: Sentence) -> list[Figure]:
    """The time to cure a breach is no notice."""
    return [
        period
        for period in words.periods
        if not period.follows(_NOT_NOTICE)
        and (
            period.precedes(_THEN_NOTICE)
            or period.follows(
                rf"{_NOTICE}(?: period| in writing| of termination| to (?:\w+ ){{0,2}}\w+)? "
                rf"(?:of|is|shall be){_BOUND}"
            )
            or period.follows(rf"following (?:\w+ )?{_NOTICE}[^:]{{0,30}}:(?:[^;]{{0,80}} and)?")
            or (period.follows(rf"{_NOTICE}[^;]{{0,120}}") and period.precedes(_AHEAD))
            or (
                period.follows(r"(?:effect|effective|terminat\w+|ends?)(?! date to)(?: \w+){0,5}")
                and period.precedes(
                    rf"(?:after|from|following) (?:(?!agreement )\w+ ){{0,8}}{_NOTICE}"
                )
            )
        )
    ]
