"""Who may end the contract without cause, and on what notice."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import NO, SIDES, YES, holder, other_side, sides_among

_END = (
    "terminat(e|es|ed|ing|ion)|terminable|cancel*"
    "|(may|can|to|not|or|and|otherwise|also|from) (\\w+ )?(end|ending|exit|leave|quit"
    "|withdraw(?= from| $| forconvenience| at| on| upon| with)|close|discontinue|dissolve|rescind"
    "|determine|drop|stop (serving|providing|using))"
    "|be (ended|closed|dissolved|discontinued|determined)|(bring|brought) ..3 to end"
    "|(break|exit) (right|option|clause)|notice ..8 (ends|terminates|cancels)|get out|part ways"
    "|forconvenience :"
)
_FREELY = (
    "forconvenience|convenience|discretion|at any (time|point)|whenever|any ?time|no reason"
    "|(need not|not|never|neither|no) ..3 (reasons?|why|explain)|break (right|option)"
    "|regardless of ..2 (breach|cause|fault)|whether ..5 (breach|default|cause)"
    "|ordinary (notice|termination)|at (its|their) (option|election)|reason or not|unilateral*"
)
_CAUSE = (
    "for cause|breach*|default*|insolven*|bankrupt*|fails?|failure|force majeure"
    "|change (of|in) control|non ?payment|violat*|misconduct|uncured|with cause|good cause"
    "|just cause|breaks?(?! (right|option|clause))|wrong"
)
_ONLY_CAUSE = (
    f"(only|solely|except|unless|absent) ..10 ({_CAUSE})|({_CAUSE}) only"
    "|only (as|under|in accordance|pursuant)"
)
_LOCKED = (
    "non (cancell?able|terminable)|noncancell?able"
    "|(no|not) ..3 early (termination|exit|cancellation)"
    "|(bound|committed|locked in) (for|until) ..2 (full|entire|whole|end)"
)
_EARLY = "early|before ..5 (end|ends|expir*)|prior to ..3 (end|expir*)|during ..3 term|mid term"
_SAME = (
    "(do|doing) (so|same|likewise)|so to do"
    "|(that|such|this|same|equivalent|corresponding|reciprocal|similar|like|comparable"
    "|matching) (\\w+ )?(rights?|option|freedom|ability)|likewise|(invoke|exercise) it"
    "|may exercise|so (restricted|limited|bound)"
)
_NOT_THE_CONTRACT = (
    "compet*|solicit*|employment|employee 's|suspend*|renew*|nonrenewal|meetings?"
    "|appointments? (with|for)|user accounts?|session|class|shipment"
)
_RIGHT = (
    "may|can|does|right|entitled|terminable|cancell?able|letting|allowing"
    "|notice ..8 (ends|terminates|cancels|enough|suffic*)|mutual|nothing|option|free|:|unless"
    "|needs?|notice to (terminate|cancel|end)|only PARTY|PARTY only|allows?|permits?|lets?"
    "|(not|never) ..2 (prevented|barred|precluded|prohibited|restricted)"
)
_ON_NOTICE = (
    "(unless|except|without|until|on (less|fewer|shorter) than) ..12 DURATION ..3 (notice|warning)"
)
_NEEDS_CONSENT = (
    "(requires?|needs?|only with|subject to|effective (only|unless)) ..5 (consent|agreement"
    "|approval|agrees|consents)"
)
_FOR_A_TIME = (
    "(during|in|within|before|until) ..3 (first|initial) (DURATION|term|year)|anniversary"
    "|(before|until) (then|that)|such (termination|cancellation)"
)
_ALONE = "only PARTY|PARTY (alone|only)|except PARTY|PARTY 's alone|only (by|to) PARTY"
_GIVER_AFTER = "..4 (case of|if by|for|from|if given by|if|by) PARTY"
_GIVER_BEFORE = "(and|or|,|:|\\() (by |for )?PARTY( on| upon| with| by giving| :)?( atleast)?"
_AFTER_THE_END = "upon|following|after|survive|date of|effect of"
_SOMETHING_ELSE = "(or \\w+ )?(offer|fees?|charges|date|assistance)"
_HOLDS = (
    "(prevents?|restricts?|prohibits?|precludes?|limits?|stops?|bars?|gives?|grants?|entitles?"
    "|permits?|allows?|lets?|binds?|available to|reserved (to|for)|exercisable( only)? by"
    "|belongs( only)? to) (only )?PARTY(?! (\\w+ )?(DURATION|notice|atleast))"
    "|PARTY 's (\\w+ )?right"
)
_ASIDES = (
    "fees?|pay|refund*|breach|cause|data|transition|surviv*|orders?|renew*|notice|initial|first"
)
_CONTRACT_ON_NOTICE = (
    "(agreement|contract|engagement|subscription|order|relationship"
    "|arrangement) ..12 DURATION ..3 notice"
)
_UNTIL_TERMINATED = "(unless|until) (\\w+ )?(terminated|cancell?ed) by PARTY( or PARTY)?"
_NO_REASON_NEEDED = (
    "(not|neither|no) ..2 (needs?|give|state|show) ..1 (reasons?|cause)"
    "|no (reason|cause) ..2 (needed|required)"
)
_LOST = "released|no such|(by|to) (neither|no) PARTY|: (none|no|neither|not)"
_ON_AN_EVENT = (
    "if(?! PARTY (decides|wishes|wants|chooses))|where|when|upon (\\w+ )?(expir*|occurrence)"
    "|end of|following|expiration"
)
_AGENT = (
    "(by|notice from|(open|available) to|letting|allowing) (only |no "
    "|neither )?PARTY( (or|and|nor) (by |from )?PARTY)?|: (only )?PARTY( (or|and) PARTY)?"
)
_AHEAD = (
    "..4 (notice|notification|warning|ahead|in advance|beforehand|before|prior|later|earlier)"
    "|(after|from|following) ..5 (notice|notif*|tell*|says?|writing|letter)"
)
_NOT_A_NOTICE_PERIOD = (
    f"{_CAUSE}|{_NOT_THE_CONTRACT}|(may|can) (\\w+ )?(terminate|cancel|end|do|close)|prices?"
    "|increase*|adjust*|fees"
)


def _rights(statement: Statement) -> Iterator[Finding]:
    acts = (hit for hit in statement.find_all(_END) if hit.in_main)
    act = next(
        (
            hit
            for hit in acts
            if not hit.preceded_by(_AFTER_THE_END) and not hit.followed_by(_SOMETHING_ELSE)
        ),
        None,
    )
    resumed = _resumption(statement)
    if resumed and (act is None or act.preceded_by("such|that")):
        act = resumed
    if act is None and statement.has(_CONTRACT_ON_NOTICE):
        act = statement.find_main("forconvenience")  # whatever the verb
    if act is None:
        yield from _implied(statement)
    elif statement.has(_NEEDS_CONSENT):
        if statement.overrides or statement.has("forconvenience"):
            yield from (Finding(side, NO, act) for side in sides_among(statement.actor) or SIDES)
    elif statement.has("forconvenience") or not statement.find_main(_NOT_THE_CONTRACT):
        yield from _stated(statement, act, resumes=act is resumed)


def _implied(statement: Statement) -> Iterator[Finding]:
    """What "until terminated by either party" or "non-cancellable" says of each side's right."""
    if until := statement.find(_UNTIL_TERMINATED):
        at_term_end = statement.has(f"{_CAUSE}|renew*|end of|prior to|before")
        if statement.has(f"{_FREELY}|DURATION ..3 notice") and not at_term_end:
            yield from _notices(statement, sides_among(until.roles))
    elif (hit := statement.find(_LOCKED)) and not statement.opens_with(
        "..2 (fees?|payments?|charges?)"
    ):
        yield from (Finding(side, NO, hit, -2) for side in sides_among(statement.actor) or SIDES)


def _stated(statement: Statement, act: Hit, *, resumes: bool) -> Iterator[Finding]:
    sides = _holders(statement)
    headed = statement.about("forconvenience") and not statement.has(_CAUSE)
    free = resumes or headed or statement.has(_FREELY)
    denied = _is_denied(statement, act, free)
    only_for_cause = statement.has(_ONLY_CAUSE) and not statement.has("forconvenience")
    if only_for_cause or (denied and (free or statement.has(_EARLY))):
        if not statement.has(_FOR_A_TIME):
            rank = 0 if free or statement.overrides else -1
            yield from (Finding(side, NO, act, rank) for side in sides or _everyone(statement))
        return
    granted = (
        not denied
        and (resumes or statement.has(f"{_RIGHT}|{_ON_NOTICE}"))
        and not _for_cause(statement)
    )
    if granted and (free or _on_notice_alone(statement)):
        yield from (Finding(side, YES, act, 0 if free else -1) for side in sides)
        if len(sides) == 1 and statement.has(_ALONE):
            yield Finding(other_side(sides[0]), NO, act, 0 if statement.overrides else -1)
        yield from _notices(statement, sides)


def _everyone(statement: Statement) -> tuple[str, ...]:
    """Both sides where a denial names nobody, and none where it may name a stranger."""
    return (
        ()
        if statement.has("(may|shall|can|will)( not)?( \\w+ly)? (terminate|cancel|end)")
        and not statement.has("neither|no|nobody")
        else SIDES
    )


def _resumption(statement: Statement) -> Hit | None:
    """The "do so" or "that right" which takes up a right to terminate named just before."""
    hit = statement.find(_SAME)
    if hit is None and len(statement.words) < 12:
        hit = statement.find("(may|can)( not)?(?= $| on| with| upon)")
    earlier = statement.previous
    if (
        hit
        and earlier
        and any(
            s.has(_END) and (s.negated or not _for_cause(s))
            for s in (earlier, *earlier.antecedents())
        )
    ):
        return hit
    named = statement.has("forconvenience") or " forconvenience " in statement.context
    return hit if named and hit and hit.has("invoke|exercise|do so") else None


def _is_denied(statement: Statement, act: Hit, free: bool) -> bool:
    if act.has("so (restricted|limited|bound)"):
        return not act.negated
    if statement.has(_NO_REASON_NEEDED):
        return False
    if free and statement.has(_ON_NOTICE):
        return False  # "not without 90 days' notice" is a right to give that notice
    lost = statement.withdraws or statement.has(_LOST)
    return act.negated or statement.negated or lost


def _for_cause(statement: Statement) -> bool:
    if statement.has("forconvenience|convenience|whether|regardless"):
        return False
    conditions = statement.find_all("if|in event")
    return statement.has(_CAUSE) or any(
        not hit.followed_by("..8 (notice|wishes|chooses|wants?|likes?|decides)")
        for hit in conditions
    )


def _on_notice_alone(statement: Statement) -> bool:
    return statement.has("DURATION") and statement.has("notice") and not statement.has(_ON_AN_EVENT)


def _holders(statement: Statement) -> list[str]:
    if statement.has("(mutual*|written) (\\w+ )?(agreement|consent)") and not statement.has(
        "DURATION|forconvenience"
    ):
        return []
    if statement.has("(is|be|becomes?) (made |now )?(mutual|reciprocal)"):
        return list(SIDES)
    named = statement.find(_HOLDS)
    if named and (
        not statement.actor or named.has("prevents?|restricts?|grants?|right|allows?|permits?")
    ):
        return sides_among(named.roles)
    if statement.actor:
        return sides_among(statement.actor)
    if agent := statement.find(_AGENT):
        return sides_among(agent.roles)
    return sides_among(
        {EACH} if statement.has("mutual*|either|both|each|neither") else statement.subject
    )


def _notices(statement: Statement, sides: list[str]) -> Iterator[Finding]:
    periods = statement.find_all("DURATION")
    for hit in periods:
        several = len(periods) > 1
        if several and hit.nearest({"cause": _CAUSE, "free": "forconvenience"}) == "cause":
            continue
        bare = (
            "PARTY (on|upon|with)|and|or"
            if several
            else "on|upon|with|(observing|giving) ..3|,|\\("
        )
        if not (
            _is_notice(hit) or (hit.preceded_by(bare) and (not several or statement.has("notice")))
        ):
            continue
        named = several and (hit.followed_by(_GIVER_AFTER) or hit.preceded_by(_GIVER_BEFORE))
        givers = sides_among(named.roles if named else hit.actor if hit.part == "aside" else ())
        for side in givers or sides:
            yield Finding(side, YES, hit, -1)
            yield Finding(f"{side}_notice", hit.value, hit)


def _is_notice(hit: Hit) -> bool:
    if hit.followed_by("(of )?(\\w+ )?(fees|charges)") or (
        hit.preceded_by("first|initial|after") and not hit.followed_by("(\\w+ )?(written )?notice")
    ):
        return False
    ahead = _AHEAD
    return bool(hit.followed_by(ahead) or hit.preceded_by("notice ..6"))


def _later_notice(statement: Statement) -> Iterator[Finding]:
    """A notice period in a statement of its own, after the right that it belongs to."""
    earlier = statement.previous
    if earlier is None or statement.has(_NOT_A_NOTICE_PERIOD):
        return
    nearby = (earlier, *earlier.antecedents())
    if not (any(s.has(f"{_FREELY}|{_SAME}") for s in nearby) or statement.about("forconvenience")):
        return
    for hit in statement.find_all("DURATION"):
        sides = (
            []
            if statement.has("either way|(each|either) case|both cases")
            else sides_among(hit.actor or statement.subject)
        )
        if hit.preceded_by("(gives?|needs?)( only| just)?") and earlier.has(
            "DURATION ..2 notice to"
        ):
            yield from (Finding(side, YES, hit, -1) for side in sides)
        elif (
            not _is_notice(hit)
            or hit.preceded_by("within")
            or not statement.has("notice|notif*|tell*|warning|know")
        ):
            continue
        yield from (Finding(f"{side}_notice", hit.value, hit) for side in sides or SIDES)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    right = holder(found)
    if right is None or (right.value == "neither" and not all(side in found for side in SIDES)):
        return {}
    notice = found.get(f"{'customer' if right.value == 'both' else right.value}_notice")
    return {"holder": right} | ({"notice": notice} if notice else {})


TOPIC = Topic(
    name="termination_for_convenience",
    roles=SIDES,
    terms={
        "holder": TermSpec(
            "choice", ("provider", "neither", "both", "customer"), "customer", ("neither", "both")
        ),
        "notice": TermSpec("duration", favours="provider"),
    },
    cues=(
        "termina",
        "ends ",
        "ended",
        "cancel",
        "noncancel",
        "forconvenience",
        "end ",
        "exit",
        "leave ",
        "quit",
        "withdraw",
        "break ",
        "get out",
    ),
    asides=_ASIDES,
    rules=(_rights, _later_notice),
    conclude=_conclude,
    withdrawn=dict.fromkeys(SIDES, NO),
)
