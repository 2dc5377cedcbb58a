"""Who may end the contract without cause, and on what notice."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import (
    NO,
    SIDES,
    YES,
    holder,
    other_side,
    sides_among,
    struck_sides,
)

_END = (
    "terminat(e|es|ed|ing|ion)|terminable|cancel*"
    "|(may|can|to|not|or|and|otherwise|also|from) (\\w+ )?(end|ending|exit|leave|quit"
    "|break(?= this)|withdraw(?= from| $| forconvenience| at| on| upon| with)|close"
    "|discontinue|dissolve|rescind"
    "|determine|drop|stop (project|work|serving|providing|using))"
    "|be (ended|closed|dissolved|discontinued|determined)|(bring|brought) ..3 to end"
    "|(break|exit) (right|option|clause)|notice ..8 (ends|terminates|cancels)|get out|part ways"
    "|forconvenience :"
)
_FREELY = (
    "forconvenience|convenience|discretion|whenever|no reason"
    "|(at any (time|point)|any ?time)(?! (prior to|before) (effective time|closing))"
    "|(need not|not|never|neither|no) ..3 (reasons?|why|explain)|need not \\w+ cause"
    "|break (right|option)"
    "|regardless of ..2 (breach|cause|fault)|whether ..5 (breach|default|cause)"
    "|ordinary (notice|termination)|at (its|their) (option|election)|reason or not|unilateral*"
)
_CAUSE = (
    "for cause|breach*|default*|insolven*|bankrupt*|fails?|failure|force majeure"
    "|change (of|in) control|non ?payment|violat*|misconduct|uncured|with cause|good cause"
    "|just cause|breaks?(?! (right|option|clause|this (contract|agreement) at))|wrong"
)
_ONLY_CAUSE = (
    f"(only|solely|except|unless|absent) ..10 ({_CAUSE})|({_CAUSE}) only"
    "|only (as|under|in accordance|pursuant)"
)
_NOT_AT_WILL = f"only ..10 ({_CAUSE})|OTHER (\\w+ )?(agrees|consents|approves)(?! to \\w+)"
_ON_A_GROUND = "for (PARTY|OTHER|other) 's (?!own |sole |convenience|benefit)\\w+"
_NOT_IN_DEFAULT = "(provided|if|while) (it|PARTY) is not (then )?in (default|breach)|no default"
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
    "|PARTY 's right under (preceding|this)|use (it|that)(?= $)|may exercise"
    "|so (restricted|limited|bound)"
)
_NOT_THE_CONTRACT = (
    "compet*|solicit*|employment|employee 's|suspend*|renew*|nonrenewal|meetings?"
    "|appointments? (with|for)|user accounts?|session|class|shipment"
)
_RIGHT = (
    "may|can|does|right|entitled|terminable|cancell?able|letting|allowing"
    "|notice ..8 (ends|terminates|cancels|enough|suffic*)|mutual|nothing|option|free|:"
    "|unless|benefit|wish*|(?<=^ )to (terminate|cancel|end)"
    "|needs?|notice to (terminate|cancel|end)|only PARTY|PARTY only|allows?|permits?|lets?"
    "|(not|never) ..2 (prevent|prevented|barred|precluded|prohibited|restricted)"
)
_ON_NOTICE = (
    "(unless|except|without|until|on (less|fewer|shorter) than) ..12 DURATION ..3 (notice|warning)"
)
_NEEDS_CONSENT = (
    "(requires?|needs?|only with|subject to|effective (only|unless)) ..5 (consent|agreement"
    "|approval|agrees|consents)|(provided|only if) (OTHER|PARTY) (\\w+ )?(agrees|consents|approves)"
    "(?! to (pay|give|reimburse))"
)
_FOR_A_TIME = (
    "(during|in|within|before|until) ..3 (first|initial) (DURATION|term"
    "|year)(?! (or|and) ..1 renewal)|anniversary"
    "|(before|until) (then|that)|such (termination|cancellation)"
)
_ALONE = "only PARTY|PARTY (alone|only)|except PARTY|PARTY 's alone|only (by|to) PARTY"
_GIVER_AFTER = "..4 (case of|if by|for|from|if given by|if|by) PARTY"
_GIVER_BEFORE = "(and|or|,|:|\\() (by |for )?PARTY( on| upon| with| by giving| :)?( atleast)?"
_AFTER_THE_END = "upon|following|after|survive|date of|effect of"
_SOMETHING_ELSE = "(or \\w+ )?(offer|fees?|charges|date|assistance)"
_OBJECT = (
    "(or \\w+ )?((any|all|of|its|their|such|individual|PARTY 's) ){0,4}+"
    "(?!(at|on|upon|for|with|without|by|if|in|and|or|as|after|before|during|under|unless"
    "|except|only"
    "|when|whenever|within|to|from|early|effective|prior|subject|until|it|that|which|is|shall|will"
    "|may|can|takes?|\\w+ly) )\\w+( (?!at |on |and )\\w+){0,3}"
)
_THE_CONTRACT = (
    "agreements?|contracts?|terms?|orders?|statements? of work|sows?|schedules?|subscriptions?"
    "|services?|accounts?|plans?|membership|licen*|engagement|relationship|appointment|access|use"
    "|part|portion|work|projects?|participation|obligations|rights?|arrangement|time|reason"
    "|notice|forconvenience|them|this|performance|retainer|msa|deal|mandate|lease|anytime"
    "|PARTY(?! 's)|DURATION"
)
_ALL_BUT = "(no|neither) PARTY (, )?except PARTY|except (for )?PARTY , ..12 (no|neither) PARTY"
_ITS_EFFECTS = (
    "..8 (not|never) (relieve|affect|release|entitle|limit|prejudice|excuse|give rise|discharge"
    "|constitute|waive|incur|trigger|result)|..6 not be (liable|deemed)"
)
_HOLDS = (
    "(prevents?|restricts?|prohibits?|precludes?|limits?|stops?|bars?|gives?|grants?|entitles?"
    "|permits?|allows?|lets?|binds?|available to|reserved (to|for)|exercisable( only)? by"
    "|belongs( only)? to|benefit of) (only )?PARTY(?! (\\w+ )?(DURATION|notice|atleast))"
    "|PARTY 's (\\w+ )?(right|benefit)"
)
_ASIDES = (
    "fees?|pay|refund*|breach|cause|data|transition|surviv*|orders?|renew*|notice|initial|first"
    "|automatically"
)
_CONTRACT_ON_NOTICE = (
    "(agreement|contract|engagement|subscription|order|relationship"
    "|arrangement) ..12 DURATION ..3 notice"
)
_UNTIL_TERMINATED = (
    "(unless|until) ((\\w+ )?(terminated|cancell?ed|ended) (by mutual ..6 or )?"
    "by PARTY( or PARTY)?"
    "|PARTY( or PARTY)? (terminates|cancels|ends"
    "|(gives|serves|provides) ..6 notice (of|to) terminat*))"
)
_NO_REASON_NEEDED = (
    "(not|neither|no) ..2 (needs?|give|state|show|have|prove) ..1 (reasons?|cause)"
    "|no (reason|cause) ..2 (needed|required)"
)
_NAMES_A_RIGHT = "early termination|termination ..4 (only|right|permitted|allowed)|right (of|to)"
_LOST = "released|is waived|no such|(by|to) (neither|no) PARTY|: (none|no|neither|not)"
_ON_AN_EVENT = (
    "if(?! PARTY (decides|wishes|wants|chooses))|where|when|upon (\\w+ )?(expir*|occurrence)"
    "|end of|following|expiration|should|because|due to|in (case|event|response)"
    "|on (grounds|account)"
    "|as result|within DURATION (after|of|from)|notice of (?!terminat|cancel|its|such|atleast"
    "|DURATION)\\w+"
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
_CORE = (
    "(terminate|terminated|terminable|cancel|cancell?ed|end|ended) ..24 (forconvenience"
    "|at any time|discretion|DURATION ..4 notice|notice ..4 DURATION)"
    "|(forconvenience|at any time|discretion|DURATION ..4 notice) ..14 (terminate|cancel)"
    "|termination forconvenience"
    "|(no|not|neither) ..12 terminate ..8 (early|before|prior to|except|only)"
)
_STRAYS = (
    "(upon|after|following|in event of|on) ..4 termination ..8 forconvenience"
    "|termination ..6 forconvenience ..8 (not (release|relieve|affect))|insurance polic*"
    "|(should|if) this agreement (is|be) terminated"
    "|terminate ..3 (discussions|negotiations|(benefit )?plans? (at|as))"
    "|contracts? (which|that) (is|are) terminable|awards? shall"
)


def _rights(statement: Statement) -> Iterator[Finding]:
    acts = (hit for hit in statement.find_all(_END) if hit.in_main)
    act = next(
        (hit for hit in acts if _ends_the_contract(hit)),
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
    elif statement.has("forconvenience|during ..6 renewal") or not statement.find_main(
        _NOT_THE_CONTRACT
    ):
        yield from _stated(statement, act, resumes=act is resumed)


def _ends_the_contract(act: Hit) -> bool:
    if act.preceded_by(_AFTER_THE_END) or act.followed_by(f"{_SOMETHING_ELSE}|{_ITS_EFFECTS}"):
        return False
    ended = act.followed_by(_OBJECT) if act.has("terminate|cancel|end|discontinue") else None
    return ended is None or bool(ended.has(_THE_CONTRACT) and not ended.has("trial"))


def _implied(statement: Statement) -> Iterator[Finding]:
    """What "until terminated by either party" or "non-cancellable" says of each side's right."""
    earlier = statement.previous
    if earlier and statement.overrides and statement.opens_with(_NOT_AT_WILL) and earlier.has(_END):
        yield from (Finding(side, NO, statement.whole) for side in _holders(earlier))
    elif (
        earlier and earlier.has(_END) and (sole := statement.find("means? (only PARTY|PARTY only)"))
    ):
        yield from (Finding(other_side(side), NO, sole) for side in sides_among(sole.roles))
    elif until := statement.find(_UNTIL_TERMINATED):
        at_term_end = statement.has(f"{_CAUSE}|renew*|end of|prior to|before")
        if statement.has(f"{_FREELY}|DURATION ..3 notice") and not at_term_end:
            yield from _notices(statement, sides_among(until.roles))
    elif (hit := statement.find(_LOCKED)) and not statement.opens_with(
        "..2 (fees?|payments?|charges?)"
    ):
        yield from (Finding(side, NO, hit, -2) for side in sides_among(statement.actor) or SIDES)


def _stated(statement: Statement, act: Hit, *, resumes: bool) -> Iterator[Finding]:
    sides = _holders(statement)
    if only := statement.find(_ALL_BUT):
        for side in SIDES:
            yield Finding(side, YES if side in only.roles else NO, act)
        yield from _notices(statement, sides_among(only.roles - {EACH}))
        return
    headed = statement.about("forconvenience") and not statement.has(_CAUSE)
    free = resumes or headed or statement.has(_FREELY)
    denied = _is_denied(statement, act, free)
    only_for_cause = statement.has(_ONLY_CAUSE) and not statement.has("forconvenience")
    if only_for_cause or (denied and (free or statement.has(_EARLY))):
        mentioned = act.text == "termination" and not (headed or statement.has(_NAMES_A_RIGHT))
        reserved = statement.has("nothing|anything") and statement.has("limit|interfere|restrict")
        if not mentioned and not reserved and not statement.has(_FOR_A_TIME):
            rank = 1 if statement.has("is waived") else 0 if free or statement.overrides else -1
            yield from (Finding(side, NO, act, rank) for side in sides or _everyone(statement))
        return
    granted = (
        not denied
        and (resumes or statement.has(f"{_RIGHT}|{_ON_NOTICE}"))
        and not _for_cause(statement)
    )
    if granted and (free or _on_notice_alone(statement)):
        yield from (Finding(side, YES, act, 0 if free else -1) for side in sides)
        yield from (Finding(side, NO, act, 1) for side in struck_sides(statement))
        if len(sides) == 2 and (spared := statement.find("except (for )?PARTY(?= $| ,)")):
            yield from (Finding(side, NO, spared, 1) for side in sides_among(spared.roles))
        if len(sides) == 1 and statement.has(_ALONE):
            yield Finding(other_side(sides[0]), NO, act, 0 if statement.overrides else -1)
        yield from _notices(statement, sides)
        if statement.previous and statement.has("same (notice|terms|basis)"):
            yield from _notices(statement.previous, sides)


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
        hit = statement.find("(may|can)( not)?(?= $| on| with| upon| , forconvenience)")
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
    if statement.has(_NO_REASON_NEEDED) or act.preceded_by("liab* ..4 for"):
        return False
    if free and statement.has(_ON_NOTICE):
        return False  # "not without 90 days' notice" is a right to give that notice
    lost = statement.withdraws or statement.has(_LOST)
    return act.negated or statement.negated or lost


def _for_cause(statement: Statement) -> bool:
    if statement.has("forconvenience|convenience|whether|regardless"):
        return False
    conditions = statement.find_all("if|in event(?! of)")
    if statement.has(_NOT_IN_DEFAULT):
        return False
    earlier = statement.previous
    joined = earlier and earlier.sentence == statement.sentence and not statement.overrides
    if earlier and joined and earlier.opens_with(f"if ..40 ({_CAUSE})") and not earlier.has(_END):
        return True  # "If it fails to comply, that is a default, and Lender may terminate"
    return statement.has(f"{_CAUSE}|{_ON_A_GROUND}|(in event|upon occurrence) of") or any(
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
    if statement.opens_with("either of PARTY") and not statement.has("PARTY (or|and) PARTY"):
        return list(SIDES)
    if statement.actor:
        return sides_among(statement.actor)
    if agent := statement.find(_AGENT):
        return sides_among(agent.roles)
    return sides_among(
        {EACH}
        if statement.has("mutual*|either|both|each|neither|(?<=^ )PARTY wishing")
        else statement.subject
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
            or hit.preceded_by("within|(?<!notice )for( atmost)?")
            or not statement.has("notice|notif*|tell*|warning|know")
        ):
            continue
        rank = -(not statement.overrides and statement.has("if|in event of|request"))
        yield from (Finding(f"{side}_notice", hit.value, hit, rank) for side in sides or SIDES)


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
        "stop project",
        "stop work",
        "leave ",
        "quit",
        "withdraw",
        "break ",
        "get out",
    ),
    asides=_ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_rights, _later_notice),
    conclude=_conclude,
    withdrawn=dict.fromkeys(SIDES, NO),
    silence={"holder": "neither"},
    about=(
        "convenience | without cause | no cause | terminat* any reason | terminat* at will"
        " | exit right | break clause | break right | walk away right | early terminat*"
        " | terminat* early | terminat* any time"
    ),
    says={
        "both": ["mutual* | either party | both | reciprocal* | each party | either side"],
        "neither": [
            "neither | locked in | lock in | non cancel* | noncancel* | delet* | remov* | strike",
            "!terminat* | exit | convenience | cancel*",
        ],
    },
    party="terminat* | exit | cancel* | walk | end | leave | right | break",
)
