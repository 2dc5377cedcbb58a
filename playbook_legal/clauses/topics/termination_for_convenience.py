"""Who may end the contract without cause, and on what notice."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.relevance import is_short
from playbook_legal.clauses.sides import (
    NO,
    SIDES,
    YES,
    for_sides,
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
    "(for|with|good|just) cause|<breach>|insolven*|bankrupt*|fails?|failure|force majeure"
    "|change of control|non ?payment|misconduct|uncured|wrong"
    "|breaks?(?! (right|option|clause|this <contract> at))"
)
_ONLY_CAUSE = (
    f"(only|solely|except|unless|absent) ..10 ({_CAUSE})|({_CAUSE}) only"
    "|only (as|under|in accordance|pursuant)"
)
_NOT_AT_WILL = f"only ..10 ({_CAUSE})|OTHER (\\w+ )?(agrees|consents|approves)(?! to \\w+)"
_ON_A_GROUND = (
    "for (PARTY|OTHER|other) 's (?!own |sole |convenience|benefit)\\w+"
    "|for (?!any |no |business |commercial |other |whatever )\\w+ reasons"
)
_NOT_IN_DEFAULT = "(provided|if|while) (it|PARTY) is not (then )?in (default|breach)|no default"
_LOCKED = (
    "non ?(cancell?able|terminable)"
    "|(no|not) ..3 early (termination|exit|cancellation)"
    "|(bound|committed|locked in) (for|until) ..2 (full|entire|whole|end)"
)
_EARLY = "early|before ..5 (end|ends|expir*)|prior to ..3 (end|expir*)|during ..3 term|mid term"
_SAME = (
    "(do|doing) (so|same|likewise)|so to do|likewise|(invoke|exercise) it|use (it|that)(?= $)"
    "|(<that>|same|equivalent|corresponding|reciprocal|similar|like|comparable|matching)"
    " (\\w+ )?(rights?|option|freedom|ability)|PARTY 's right under (preceding|this)|may exercise"
    "|<may>( not)?(?= $| (on|with|upon) ..2 DURATION| , forconvenience)"
)
_NOT_THE_CONTRACT = (
    "compet*|solicit*|employment|employee 's|suspend*|renew*|nonrenewal|meetings?"
    "|appointments? (with|for)|user accounts?|session|class|shipment"
)
_RIGHT = (
    "<may>|does|right|entitled|terminable|cancell?able|letting|allowing|mutual|nothing|option"
    "|free|:|notice ..8 (ends|terminates|cancels|enough|suffic*)|notice to (terminate|cancel|end)"
    "|unless|benefit|wish*|needs?|only PARTY|PARTY only|allows?|permits?|lets?"
    "|<not> ..2 (prevent|prevented|barred|precluded|prohibited|restricted)"
)
_ON_NOTICE = (
    "(unless|except|without|until|on (less|fewer|shorter) than) ..12 DURATION ..3 (notice|warning)"
)
_NEEDS_CONSENT = (
    "(requires?|needs?|only with|subject to|effective (only|unless)) ..5 (<consent>|agree*)"
    "|(provided|only if) (OTHER|PARTY) (\\w+ )?(agrees|<consent>)(?! to (pay|give|reimburse))"
)
_FOR_A_TIME = (
    "(during|in|within|before|until) ..3 (first|initial) (DURATION|term"
    "|year)(?! (or|and) ..1 renewal)|anniversary"
    "|(before|until) (then|that)|such (termination|cancellation)|section \\S+ with respect to"
)
_ALONE = "only PARTY|PARTY (alone|only)|except PARTY|PARTY 's alone|only (by|to) PARTY"
_GIVER_AFTER = "..4 (case of|if by|for|from|if given by|if|by) PARTY"
_GIVER_BEFORE = "(and|or|,|:|\\() (by |for )?PARTY( on| upon| with| by giving| :)?( atleast)?"
_AFTER_THE_END = (
    "upon|following|after|post|survive|(date|effect|year) of|due to ..6|(resulting|arising) from"
    "|should this <contract> be"
)
_OBJECT = (
    "(or \\w+ )?(?>((any|all|of|its|their|such|individual|PARTY 's) ){0,4})"
    "(?!(at|on|upon|for|with|without|by|<if>|in|and|or|as|after|before|during|under|unless|except"
    "|only|whenever|within|to|from|early|effective|prior|subject|until|it|that|which|is|<modal>"
    "|takes?|\\w+ly) )\\w+( (?!at |on |and )\\w+){0,3}"
)
_THE_CONTRACT = (
    "<contract>|terms?|statements? of work|schedules?|services?|accounts?|plans?|membership|licen*"
    "|relationship|appointment|access|use|part|portion|work|projects?|participation|obligations"
    "|rights?|arrangement|time|reason|notice|forconvenience|them|this|performance|retainer|deal"
    "|mandate|anytime|PARTY(?! 's)|DURATION"
)
_ALL_BUT = "(no|neither) PARTY (, )?except PARTY|except (for )?PARTY , ..12 (no|neither) PARTY"
_ITS_EFFECTS = (
    "(or \\w+ )?(offer|fees?|charges|date|assistance)|..6 not be (liable|deemed)"
    "|..8 <not> (relieve|affect|release|entitle|limit|prejudice|excuse|give rise|discharge)"
)
_HOLDS = (
    "(<prevent>|limits?|gives?|grants?|entitles?|permits?|allows?|lets?|binds?|available to"
    "|reserved (to|for)|exercisable( only)? by|belongs( only)? to|benefit of) (only )?PARTY"
    "(?! (\\w+ )?(DURATION|notice|atleast))|PARTY 's (\\w+ )?(right|benefit)"
)
_ASIDES = (
    "fees?|pay|refund*|breach|cause|data|transition|surviv*|orders?|renew*|notice|initial|first"
    "|automatically|confidential*"
)
_UNTIL_TERMINATED = (
    "(unless|until) ((\\w+ )?(terminated|cancell?ed|ended) (by mutual ..6 or )?by PARTY( or PARTY)?"
    "|PARTY( or PARTY)? (terminates|cancels|ends|(gives|serves|provides) ..6 notice (of"
    "|to) terminat*))"
)
_NO_REASON_NEEDED = (
    "(not|neither|no) ..2 (needs?|give|state|show|have|prove) ..1 (reasons?|cause)"
    "|no (reason|cause) ..2 (needed|required)|liab* ..4 for terminating"
)
_NAMES_A_RIGHT = "early termination|termination ..4 (only|right|permitted|allowed)|right (of|to)"
_LOST = "released|is waived|no such|(by|to) (neither|no) PARTY|: (none|no|neither|not)"
_ON_AN_EVENT = (
    "<if>(?! PARTY (<choose>|wants))|upon (\\w+ )?(expir*|occurrence)|end of|following|expiration"
    "|should|because|due to|in (case|event|response)|on (grounds|account)|as result"
    "|within DURATION (after|of|from)"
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
    f"{_CAUSE}|{_NOT_THE_CONTRACT}|<may> (\\w+ )?(terminate|cancel|end|do|close)|prices?"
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
    "(upon|after|following|in event of|on) ..4 termination ..8 forconvenience|insurance polic*"
    "|terminate ..3 (discussions|negotiations|(benefit )?plans? (at|as))"
    "|contracts? (which|that) (is|are) terminable|right to terminate ..9 not be available"
    "|(confer*|interfere) ..30 (employment|terminate such relationship)|to comply"
)
_AT_TERM_END = f"{_CAUSE}|renew*|end of|prior to|before"
_RESERVES = "(nothing|anything) ..30 (limit|interfere|restrict)"
_SOMEONE_MAY = "<modal>( not)?( \\w+ly)? (terminate|cancel|end)"
_ENDS_THIS = "(terminate|cancel) this|this <contract> ..6 (terminated|terminable|cancell?ed)"
_BY_AGREEMENT = "(mutual*|written) (\\w+ )?(agreement|consent)"


def _rights(statement: Statement) -> Iterator[Finding]:
    resumed = _resumption(statement)
    act = next(filter(_ends_the_contract, statement.find_all(_END)), resumed)
    if act is None and statement.has("<contract> ..12 DURATION ..3 notice"):
        act = statement.find_main("forconvenience")  # whatever the verb
    if act is None or act.preceded_by("non"):
        yield from _implied(statement)
    elif statement.has(_NEEDS_CONSENT):
        if statement.overrides or statement.has("forconvenience"):
            yield from for_sides(statement.actor or SIDES, NO, act)
    elif statement.has("forconvenience|during ..6 renewal") or not statement.find_main(
        _NOT_THE_CONTRACT
    ):
        yield from _stated(statement, resumed or act, resumes=bool(resumed))


def _ends_the_contract(act: Hit) -> bool:
    if not act.in_main or act.preceded_by(_AFTER_THE_END) or act.followed_by(_ITS_EFFECTS):
        return False
    ended = act.followed_by(_OBJECT) if act.has("terminate|cancel|end|discontinue") else None
    return ended is None or ended.has(_THE_CONTRACT)


def _implied(statement: Statement) -> Iterator[Finding]:
    """What "until terminated by either party" or "non-cancellable" says of each side's right."""
    earlier = statement.previous
    if earlier and statement.overrides and statement.opens_with(_NOT_AT_WILL) and earlier.has(_END):
        yield from for_sides(_holders(earlier), NO, statement.whole)
    elif until := statement.find(_UNTIL_TERMINATED):
        if statement.has(f"{_FREELY}|DURATION ..3 notice") and not statement.has(_AT_TERM_END):
            yield from _notices(statement, sides_among(until.roles))
    elif (hit := statement.find(_LOCKED)) and not statement.opens_with("..2 (<fees>|payments?)"):
        yield from for_sides(statement.actor or SIDES, NO, hit, -2)


def _stated(statement: Statement, act: Hit, *, resumes: bool) -> Iterator[Finding]:
    sides = _holders(statement)
    headed = statement.about("forconvenience") and not statement.has(_CAUSE)
    free = resumes or headed or statement.has(_FREELY)
    # "Not without 90 days' notice" is a right to give that notice.
    affirmed = statement.has(_NO_REASON_NEEDED) or (free and statement.has(_ON_NOTICE))
    lost = statement.withdraws or statement.has(_LOST)
    denied = (act.negated or statement.negated or lost) and not affirmed
    if only := statement.find(_ALL_BUT):
        yield from (Finding(side, YES if side in only.roles else NO, act) for side in SIDES)
        yield from _notices(statement, sides_among(only.roles - {EACH}))
    elif _is_only_for_cause(act) or (denied and (free or statement.has(_EARLY))):
        mentioned = act.text == "termination" and not (headed or statement.has(_NAMES_A_RIGHT))
        if not mentioned and not statement.has(f"{_FOR_A_TIME}|{_RESERVES}"):
            rank = 1 if statement.has("is waived") else 0 if free or statement.overrides else -1
            everyone = (
                ()
                if statement.has(_SOMEONE_MAY) and not statement.has("neither|no|nobody")
                else SIDES
            )
            if is_short(statement) or statement.has(_ENDS_THIS):
                yield from for_sides(sides or everyone, NO, act, rank)
    elif not denied and (resumes or statement.has(f"{_RIGHT}|{_ON_NOTICE}")):
        on_notice = (
            statement.has("notice")
            and statement.has("DURATION")
            and not statement.has(_ON_AN_EVENT)
        )
        if (free or on_notice) and not _for_cause(statement):
            spared = statement.find("except (for )?PARTY(?= $| ,)") if sides[1:] else None
            yield from for_sides(sides, YES, act, 0 if free else -1)
            yield from for_sides(spared.roles if spared else struck_sides(statement), NO, act, 1)
            if len(sides) == 1 and statement.overrides and statement.has(_ALONE):
                yield Finding(other_side(sides[0]), NO, act)
            same = statement.has("same (notice|terms|basis)") and statement.previous
            yield from _notices(same or statement, sides)


def _is_only_for_cause(act: Hit) -> bool:
    """An exception that comes before a right qualifies something else, such as liability."""
    return any(
        hit.first > act.first or act.negated or not hit.has("except|unless")
        for hit in act.statement.find_all(_ONLY_CAUSE)
    )


def _resumption(statement: Statement) -> Hit | None:
    """The "do so" or "that right" which takes up a right to terminate named just before."""
    hit, earlier = statement.find(_SAME), statement.previous
    nearby = (earlier, *earlier.antecedents()) if earlier else ()
    named = statement.has("forconvenience") or " forconvenience " in statement.context
    return (
        hit
        if hit and (named or any(s.has(_END) and (s.negated or not _for_cause(s)) for s in nearby))
        else None
    )


def _for_cause(statement: Statement) -> bool:
    free = any(hit.part != "if" for hit in statement.find_all("forconvenience|convenience"))
    if free or statement.has(f"whether|regardless|{_NOT_IN_DEFAULT}"):
        return False
    condition = "if(?! ..8 (notice|<choose>(?! that)|wants?|likes?) )|(in event|upon occurrence) of"
    return statement.has(f"{_CAUSE}|{_ON_A_GROUND}|{condition}")


def _holders(statement: Statement) -> list[str]:
    if statement.has(_BY_AGREEMENT) and not statement.has("DURATION|forconvenience"):
        return []
    if statement.has("(is|be|becomes?) (made |now )?(mutual|reciprocal)"):
        return list(SIDES)
    named = statement.find(_HOLDS)
    if named and (not statement.actor or named.has("<prevent>|grants?|right|allows?|permits?")):
        return sides_among(named.roles)
    agent = statement.find(_AGENT)
    mutual = statement.has("mutual*|either|both|each|neither|(?<=^ )PARTY wishing")
    return sides_among(
        statement.actor or (agent and agent.roles) or (SIDES if mutual else statement.subject)
    )


def _notices(statement: Statement, sides: list[str]) -> Iterator[Finding]:
    periods = statement.find_all("DURATION")
    several = len(periods) > 1
    bare = "PARTY (on|upon|with)|and|or" if several else "on|upon|with|(observing|giving) ..3|,|\\("
    for hit in periods:
        cause = several and hit.nearest({"cause": _CAUSE, "free": "forconvenience"}) == "cause"
        if not cause and (_is_notice(hit) or hit.preceded_by(bare)):
            named = several and (hit.followed_by(_GIVER_AFTER) or hit.preceded_by(_GIVER_BEFORE))
            givers = named.roles if named else hit.actor if hit.part == "aside" else ()
            for side in sides_among(givers) or sides:
                yield Finding(side, YES, hit, -1)
                yield Finding(f"{side}_notice", hit.value, hit)


def _is_notice(hit: Hit) -> bool:
    a_wait = hit.preceded_by("first|initial|after") and not hit.followed_by(
        "(prior |advance )?(written )?notice"
    )
    if a_wait or hit.followed_by("(of )?(\\w+ )?(fees|charges)"):
        return False
    return bool(hit.followed_by(_AHEAD) or hit.preceded_by("notice ..6"))


def _later_notice(statement: Statement) -> Iterator[Finding]:
    """A notice period in a statement of its own, after the right that it belongs to."""
    earlier = statement.previous
    if earlier is None or not statement.has("DURATION") or statement.has(_NOT_A_NOTICE_PERIOD):
        return
    nearby = (earlier, *earlier.antecedents())
    if not (any(s.has(f"{_FREELY}|{_SAME}") for s in nearby) or statement.about("forconvenience")):
        return
    for hit in statement.find_all("DURATION"):
        both = statement.has("either way|(each|either) case|both cases")
        sides = [] if both else sides_among(hit.actor or statement.subject)
        if hit.preceded_by("(gives?|needs?)( only| just)?") and earlier.has(
            "DURATION ..2 notice to"
        ):
            yield from for_sides(sides, YES, hit, -1)
        elif not _is_notice(hit) or hit.preceded_by("within|(?<!notice )for( atmost)?"):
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
        "cancel",
        "noncancel",
        "forconvenience",
        "end ",
        "ends ",
        "ended",
        "exit",
        "stop ",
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
