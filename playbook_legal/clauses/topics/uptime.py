"""The availability that is promised, and whether credits are the only remedy."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.polarity import asserted
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.reach import is_narrowed
from playbook_legal.clauses.values import spell

_UP = (
    "uptime|up time|availability|(?<!discount is )available(?! on| to buy| for purchase)"
    "|operational|in (operation|service)|operative|operable|functioning|accessible|usable"
    "|(be|is|are|stay|stays|remain|keep ..3) (up|online|running|live|working)|reachable"
    "|capable of|of (each|every|any) (calendar )?(month|quarter|year)|service levels?|sla"
    "|of (\\w+ )?time"
)
_DOWN = "downtime|unavailab*|outages?|down|offline|inaccessible|out of service"
_OTHER_FIGURE = (
    "credits?|fees?|tickets?|durability|discount|refund|deduct*|requests|calls|accura(cy|te)"
    "|respon(d|se|ses)|resol*|interest|bill|backups?|packets?|latency|transactions|pages|products"
    "|deliveries|utilization|capacity|staff|renewable|energy"
)
_TARGET = (
    "targets?|targeted|goals?|aims?|objectives?|aspir*|strives?|shoots? for|endeavor*|efforts"
    "|tr(y|ies)|hopes?|expects?|designed|intends?|seeks?|nonbinding|indicative|estimate"
    "|informational|illustrative|guideline|ambition|do (its|PARTY 's) best|information only"
)
_PROMISE = (
    "guarant*|commit*|warrant*|promis*|undertak*|assur*|represent*|obligation|binding|bound|sla"
    "|service level"
)
_FIRM = (
    "(shall|will|must) (meet|achieve)|guarantees|commits|warrants|(?<!not )binding|now ..2 commit*"
)
_FLOOR = "below|less than|under|more than|exceed*|lower|beneath|short|breach|unless"
_SOLE = (
    "(sole|exclusive|only|entire|single|one) (\\w+ ){0,3}(remed(y|ies)|recourse|liability"
    "|compensation|relief|thing|redress|entitlement|obligation|consequence)"
    "|(remed(y|ies)|recourse|liability|recovery) ..8 (limited|confined|restricted) to|in lieu of"
    "|full (and final )?(satisfaction|settlement|compensation)"
    "|all (that )?PARTY ..2 (gets?|receives?|claim|recover|entitled|owes?)"
    "|(are|is|be) (not |non )?exclusive|exhausts?|only ..3 credits?|credits? (only|alone)"
)
_NOTHING_ELSE = (
    "(no|not ..3 any) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability) ..10 (except"
    "|beyond|besides|but)|not ..2 anything (else|more|except|beyond|but)"
    "|nothing (else|more|further)|nothing ..6 (beyond|except|besides)"
    "|no (other|further|additional) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability)"
    "|(except|beyond|besides) ..4 credits? ..4 no (\\w+ )?(remed(y|ies)|recourse|liability)"
)
_CUMULATIVE = (
    "in addition to|without prejudice to|cumulative|on top of|as well as|without limiting"
    "|alongside|(not|nothing|never|no) ..8 (limits?|prejudices?|affects?|replaces?|excludes?"
    "|displaces?|substitute|waives?|waiver|relieves?|give up)"
)
_MORE = (
    "damages|(other|further|additional|all|any) (\\w+ ){0,2}(remed(y|ies)|rights?|recourse|relief"
    "|claims?)|remedies|terminat*|sue|losses"
)
_LOWEST_LEVEL = 80  # a smaller percentage is a credit, or the downtime that is allowed
_MOST_DOWNTIME = 10
_ASIDES = "credits?|maintenance|terminat*|force majeure|report*|exclu*"
_TRACK_RECORD = (
    "was|were|historical*|last (year|quarter|month)|(has|have) (achieved|averaged|been)|past"
)
_NOT_A_DISCLAIMER = (
    "credits?|maintenance|exclu*|caused|beta|higher|force majeure|thirdparty|damages|remed*"
)
_PROMISED_BEFORE = (
    "(promise|guarantee) PARTY is|guaranteed|committed|promised|warranted|(commitment|guarantee) of"
)
_COMPLIES = "not (be )?in (breach|default)|deemed|satisfied|no (breach|liability)"
_FALLS_BELOW = (
    f"({_UP}) ..8 (below|less than|under|short of) ..2 PERCENT|(fails? to|misses?) ..5 PERCENT"
)
_KEEPS_OR_LOSES = (
    "may|can|retains?|keeps?|remains?|reserves?|preserved|prevent*|bars?|preclude*|waives?|no"
    "|free|stop*"
)
_MISS_EXCUSED = "(fail*|miss*|shortfall)(?! ..6 (due|caused|result*)) ..7 not ..2 (breach|default)"
_OTHER_SYSTEM = (
    "sandbox|test|staging|development|non production|beta|preview|trials?|internet|help ?desk"
    "|free (accounts?|plans?|tier|users?)|backups?|may (purchase|buy|upgrade to)"
)
_FOR_SOME = "(for|during|outside) (?!PARTY|any|all|service|uptime|availability)\\w+"
_NO_TERM = "(most|many|other|some) (vendors|providers|suppliers|competitors)|for example"
_OTHER_FAULT = "warranty|infring*|defects?|re perform*|reperform*|non conform*|support"
_ARITHMETIC = "(multiplied|divided) by|times|x|for (each|every)( \\w+)?"


def _commitment(statement: Statement) -> Iterator[Finding]:
    if (
        statement.actor
        and statement.only_of("customer", "provider")
        and not statement.has("may|receives?|gets?|can")
    ):
        return
    target = next((hit for hit in statement.find_all(_TARGET) if _is_hope(hit)), None)
    promise = statement.find_main(_PROMISE)
    levels = [hit for hit in statement.find_all("PERCENT") if _is_level(hit)]
    if not levels:
        yield from _disclaimer(statement, promise, target)
    elif statement.has(f"{_TRACK_RECORD}|{_NO_TERM}") and not statement.has("now ..2 commit*"):
        return
    elif promised := [
        hit
        for hit in levels
        if len(levels) > 1 and hit.nearest({"firm": _PROMISE, "hope": _TARGET}) == "firm"
    ]:
        yield from (Finding("commitment", _as_uptime(hit), hit) for hit in promised)
    elif (promise and promise.negated and not statement.has(f"{_FLOOR}|above|higher|beyond")) or (
        target and not statement.has(_FIRM)
    ):
        yield Finding("commitment", "none", levels[0], 0 if statement.overrides else -1)
    elif not levels[0].negated or statement.has(_FLOOR):
        yield from (Finding("commitment", _as_uptime(hit), hit) for hit in levels)


def _is_hope(hit: Hit) -> bool:
    return not hit.negated and hit.part != "aside" and not hit.preceded_by("notonly|except|, not")


def _disclaimer(statement: Statement, promise: Hit | None, target: Hit | None) -> Iterator[Finding]:
    earlier = statement.previous
    answers = bool(
        earlier
        and earlier.has("PERCENT")
        and (statement.overrides or statement.refers_back or earlier.sentence == statement.sentence)
    )
    if answers and (excused := statement.find(_MISS_EXCUSED)) and not statement.has("credits?|if"):
        yield Finding("commitment", "none", excused, 1)
    if not (statement.has(f"{_UP}|uninterrupted") or (answers and statement.about(_UP))):
        return
    if statement.has(f"{_NOT_A_DISCLAIMER}|{_OTHER_SYSTEM}") or (
        statement.has("not apply") and is_narrowed(statement)
    ):
        return
    if promise and (promise.negated or promise.preceded_by("not ..2")):
        boilerplate = statement.has("uninterrupted|error free|at all times|always")
        partial = boilerplate or statement.has(_FOR_SOME)
        yield Finding("commitment", "none", promise, -2 if partial else int(answers))
    elif target:
        yield Finding("commitment", "none", target, 1 if answers else -2)
    elif hit := statement.find("as available"):
        yield Finding("commitment", "none", hit, -2)


def _is_level(hit: Hit) -> bool:
    statement = hit.statement
    if hit.preceded_by(f"{_ARITHMETIC}|({_OTHER_SYSTEM})( (?!production|PERCENT|,)\\S+){{0,5}}"):
        return False
    labelled = hit.followed_by(f"((?!and |or )\\w+ )?({_UP})")
    if hit.preceded_by("PERCENT to|minus ..5") or hit.followed_by("to PERCENT ,"):
        return statement.has("from PERCENT to") and not hit.followed_by("to PERCENT")
    if not labelled and hit.followed_by(f"(of )?((?!, |and )\\S+ ){{0,3}}({_OTHER_FIGURE})"):
        return False
    if not (
        statement.about(f"{_UP}|{_DOWN}")
        or (statement.has(_PROMISE) and statement.passage.has(_UP))
        or (
            hit.number > 98
            and hit.number < 100
            and statement.has("service|platform|system|site|network|app|software")
        )
    ):
        return False
    if hit.number < _LOWEST_LEVEL:
        return (
            hit.in_main
            and hit.number <= _MOST_DOWNTIME
            and not hit.preceded_by("credits? ..12")
            and hit.nearest({"down": _DOWN, "other": f"{_UP}|{_OTHER_FIGURE}"}) == "down"
        )
    if hit.preceded_by(_PROMISED_BEFORE):
        return True
    if hit.part in ("if", "unless"):  # "not in breach so long as uptime is 98%" lowers the promise
        in_breach = statement.has("in breach if") and not statement.negated
        return in_breach or (statement.overrides and statement.has(_COMPLIES))
    tier = (statement.has("credits?") or statement.verb is None) and hit.preceded_by(
        "below|than|under|above|between|and|to|atleast|PERCENT (,|:)"
    )
    if tier and not statement.has("(shall|will) ..4 available") and not hit.is_alone:
        return False
    return (
        bool(labelled)
        or hit.nearest({"level": f"{_UP}|{_DOWN}", "other": _OTHER_FIGURE}) != "other"
    )


def _as_uptime(level: Hit) -> str:
    allowed_downtime = level.number < _LOWEST_LEVEL and level.value != UNCLEAR
    return spell(100 - level.number, "%") if allowed_downtime else level.value


def _threshold(statement: Statement) -> Iterator[Finding]:
    """A level that is named only as the point below which credits are owed."""
    hit = statement.find(_FALLS_BELOW)
    if (
        hit
        and hit.number > _LOWEST_LEVEL
        and statement.has("credits?")
        and not statement.has("terminat*")
    ):
        high = [
            value
            for value in statement.passage.figures("PERCENT")
            if value.startswith(("9", "100")) and len(value) > 2
        ]
        if len(high) == 1:
            yield Finding("commitment", hit.value, hit, -3)


def _remedy(statement: Statement) -> Iterator[Finding]:
    credits = "credits?|rebates?|abatements?"
    if not (
        statement.about(credits)
        or (
            statement.passage.has(credits)
            and statement.has("they|these|those|this|that|remed*|damages")
        )
    ):
        return
    if statement.has(_OTHER_FAULT) and not statement.about(f"{credits}|{_UP}|{_DOWN}"):
        return
    if statement.about("forconvenience|calculat*|monitoring") and not statement.has(
        "remed*|damages"
    ):
        return
    if hit := statement.find(_NOTHING_ELSE):
        yield Finding("sole_remedy", "yes", hit)
    elif (hit := statement.find(_SOLE)) and not (
        hit.has("only") and hit.has("credits?") and statement.has("if|request*|appl*|future|once")
    ):
        denied = hit.negated or hit.has("non") or hit.preceded_by("not")
        yield Finding("sole_remedy", "no" if denied else "yes", hit)
    elif (
        (hit := statement.find(_CUMULATIVE))
        and not hit.preceded_by("not")
        and (statement.has(_MORE) or hit.has("cumulative"))
    ):
        refused = hit.has("in addition to|on top of|as well as|alongside") and statement.negated
        yield Finding("sole_remedy", "yes" if refused else "no", hit)
    elif (hit := statement.find_main(_MORE)) and statement.has(_KEEPS_OR_LOSES):
        broad = hit.has("damages|remed*|sue|losses")
        if broad or not statement.has("DURATION|requests?|(after|on|upon|before) termination"):
            yield Finding(
                "sole_remedy",
                "yes" if hit.negated else "no",
                hit,
                0 if statement.overrides and broad else -1,
            )


TOPIC = Topic(
    name="uptime",
    roles=("customer", "provider"),
    terms={
        "commitment": TermSpec("percent", ("none", FIGURE), "customer"),
        "sole_remedy": TermSpec("choice", ("no", "yes"), "provider"),
    },
    cues=(
        "uptime",
        "up time",
        "availab",
        "unavailab",
        "downtime",
        "outage",
        "service level",
        "sla ",
        "service credit",
        "operati",
        "operable",
        "accessible",
        "running",
        "online",
        "offline",
        "reachable",
        "be up",
        "PERCENT",
    ),
    needs=(
        "uptime|up time|availability|downtime|unavailab*|service (levels?|credits?)|sla|PERCENT"
        "|as available|outages?|(service|platform|system|software|app) ..4 available"
    ),
    asides=_ASIDES,
    rules=(asserted(_commitment), _threshold, _remedy),
    withdrawn={"commitment": "none"},
)
