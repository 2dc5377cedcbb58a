"""The availability that is promised, and whether credits are the only remedy."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.values import spell

_UP = "uptime|up time|availability|available|operational|in (operation|service)|operative|operable|functioning|accessible|(be|is|stay|stays|keep( \\w+){0,3}) (up|online|running|live)|reachable|service level|sla"
_DOWN = "downtime|unavailab*|outages?|down|offline|inaccessible"
_OTHER_FIGURE = (
    "credits?|fees?|tickets?|durability|discount|refund|deduct*|requests|calls|accuracy|respon*|resol*|interest|bill"
    "|backups?|packet|latency|transactions"
)
_TARGET = (
    "targets?|targeted|goals?|aims?|objectives?|aspir*|strives?|shoots? for|endeavor*|efforts|tr(y|ies)|hopes?|expects?|designed"
    "|intends?|seeks?|nonbinding|indicative|estimate|informational|illustrative|guideline"
)
_PROMISE = "guarant*|commit*|warrant*|promis*|undertak*|assur*|represent*|obligation|binding|sla|service level"
_SOLE = (
    "(sole|exclusive|only|entire|single) (\\w+ ){0,3}(remed(y|ies)|recourse|liability|compensation|relief|thing|redress|entitlement|obligation)"
    "|(remed(y|ies)|recourse|liability) ..8 limited to|in lieu of|full (and final )?(satisfaction|settlement)|all (that )?PARTY ..2 (gets?|receives?|claim|recover|entitled)"
)
_MORE = "damages|(other|further|additional|all|any) (\\w+ ){0,2}(remed(y|ies)|rights?|recourse|relief|claims?)|remedies|terminat*|sue"


def _commitment(statement: Statement) -> Iterator[Finding]:
    if statement.only_of("customer", "provider") and statement.actor and not statement.has("may|receives?"):
        return
    figures = [hit for hit in statement.find_all("PERCENT") if _is_level(hit)]
    if figures and statement.has("was|were|historical*|last (year|quarter|month)|(has|have) (achieved|averaged|been)|past"):
        return
    target = next((hit for hit in statement.find_all(_TARGET) if not hit.negated and hit.part != "aside" and not hit.preceded_by("notonly|except")), None)
    promise = statement.find_main(_PROMISE)
    if figures:
        hit = figures[0]
        if promise and promise.negated and not statement.has("below|less than|above|higher|beyond|more than"):
            yield Finding("commitment", "none", hit, -1)
        elif target and not statement.has(f"(shall|will|must) (meet|achieve)|guarantees|commits|warrants|binding"):
            yield Finding("commitment", "none", hit, 0 if statement.overrides else -1)
        elif not hit.negated or statement.has("below|less than|under|more than|exceed*|lower|beneath|short"):
            for level in figures:
                yield Finding("commitment", _as_uptime(level), level)
    elif statement.has(_UP) or statement.has("uninterrupted") or (statement.about(_UP) and statement.has("figure|percentage|level|number|that|this|it")):
        if statement.has("credits?|maintenance|exclu*|caused|beta|higher|force majeure|thirdparty"):
            return
        back = statement.previous is not None and statement.previous.has("PERCENT") and (statement.overrides or statement.refers_back or statement.opens_with("this|that|it|is"))
        if promise and promise.negated:
            general = statement.has("uninterrupted|error free|at all times|always") and not back
            yield Finding("commitment", "none", promise, 1 if back else -2 if general else 0)
        elif target and (back or statement.has(_UP)):
            yield Finding("commitment", "none", target, 1 if back else -2)
        elif hit := statement.find("as available"):
            yield Finding("commitment", "none", hit, -2)


def _is_level(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(f"(of )?(\\S+ ){{0,3}}({_OTHER_FIGURE})") and not hit.followed_by(f"(\\w+ )?({_UP})|of (\\w+ )?time"):
        return False
    if not (statement.about(f"{_UP}|{_DOWN}") or (statement.has(_PROMISE) and statement.passage.has(_UP))):
        return False
    if hit.part == "if" or hit.preceded_by("for (each|every)") or statement.has("credit") and hit.preceded_by("(below|than|under|above|between|and|to|atleast)") and not statement.has("(shall|will) (\\w+ ){0,4}available"):
        return False
    if hit.number < 80 and not statement.has(_DOWN):
        return False
    return bool(hit.followed_by(f"(\\w+ )?({_UP})")) or hit.nearest({"level": f"{_UP}|{_DOWN}", "other": _OTHER_FIGURE}) != "other"


def _as_uptime(level: Hit) -> str:
    return spell(100 - level.number, "%") if level.number < 20 and level.value != UNCLEAR else level.value


def _threshold(statement: Statement) -> Iterator[Finding]:
    """A level that is named only as the point below which credits are owed."""
    hit = statement.find(f"({_UP}) ..8 (below|less than|under|short of) PERCENT|fails? to ..5 PERCENT")
    if hit and hit.part == "if" and hit.number > 80 and statement.has("credits?") and len([h for s in statement.passage.statements[:12] for h in s.find_all("PERCENT") if h.number > 80]) == 1:
        yield Finding("commitment", hit.value, hit, -3)


def _remedy(statement: Statement) -> Iterator[Finding]:
    if not (statement.about("credits?|rebates?") or statement.passage.has("credits?") and statement.has("they|these|those|this|remed*")):
        return
    rank = 0
    if hit := statement.find(f"{_SOLE}|(are|is|be) (not |non )?exclusive"):
        if statement.has("terminat*") and not statement.about("credits?"):
            return
        sole = not (hit.negated or hit.has("non"))
        yield Finding("sole_remedy", "yes" if sole else "no", hit, rank)
    elif hit := statement.find("(no|not ..3 any) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability) ..10 (except|beyond|besides|but)|nothing (else|more|further)|nothing ..6 (beyond|except|besides)"):
        yield Finding("sole_remedy", "yes", hit)
    elif hit := statement.find("in addition to|without prejudice to|cumulative|on top of|as well as|without limiting|(not|nothing|never|no) ..8 (limits?|prejudices?|affects?|replaces?|excludes?|displaces?|substitute)"):
        if statement.has(_MORE) or hit.has("cumulative"):
            yield Finding("sole_remedy", "no", hit)
    elif (hit := statement.find_main(_MORE)) and statement.has("may|can|retains?|keeps?|remains?|reserves?|preserved|prevent*|bars?|preclude*|waives?|no|free"):
        if not statement.has("DURATION|requests?") or hit.has("damages"):
            yield Finding("sole_remedy", "yes" if hit.negated else "no", hit, 0 if statement.overrides and hit.has("damages|remed*") else -1)


TOPIC = Topic(
    name="uptime",
    roles=("customer", "provider"),
    terms={
        "commitment": TermSpec("percent", ("none", FIGURE), "customer"),
        "sole_remedy": TermSpec("choice", ("no", "yes"), "provider"),
    },
    cues=("uptime", "up time", "availab", "unavailab", "downtime", "outage", "service level", "sla ", "service credit", "operati", "operable", "accessible", "of time", "running", "online", "be up", "PERCENT of"),
    needs=f"uptime|up time|availability|downtime|unavailab*|service (levels?|credits?)|sla|PERCENT|as available|outages?|(service|platform|system|software|app) ..4 available",
    rules=(_commitment, _threshold, _remedy),
    withdrawn={"commitment": "none"},
)
