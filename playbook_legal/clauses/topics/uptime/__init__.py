"""The availability that is promised, and whether credits are the only remedy."""

from collections.abc import Iterator

from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.topics.uptime import wording as w
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_CORE = (
    "uptime|up time|downtime|service (levels?|credits?)|sla"
    "|PERCENT ..8 (availab*|of (\\w+ )?time)"
    "|availab* ..12 PERCENT ..1 (of time|per|each|in|during|measured|excluding|except)"
    "|availability ..12 PERCENT"
)


def _commitment(statement: Statement) -> Iterator[Finding]:
    if (
        statement.actor
        and statement.only_of("customer", "provider")
        and not statement.has("may|receives?|gets?|can")
    ):
        return
    target = next((hit for hit in statement.find_all(w.TARGET) if _is_hope(hit)), None)
    promise = statement.find_main(w.PROMISE)
    levels = [hit for hit in statement.find_all("PERCENT") if _is_level(hit)]
    if not levels:
        yield from _disclaimer(statement, promise, target)
    elif statement.has(f"{w.TRACK_RECORD}|{w.NO_TERM}") and not statement.has(w.PROMISED_NOW):
        return
    elif promised := [
        hit
        for hit in levels
        if len(levels) > 1 and hit.nearest({"firm": w.PROMISE, "hope": w.TARGET}) == "firm"
    ]:
        yield from (Finding("commitment", _as_uptime(hit), hit) for hit in promised)
    elif (promise and promise.negated and not statement.has(f"{w.FLOOR}|above|higher|beyond")) or (
        target and not statement.has(w.FIRM)
    ):
        yield Finding("commitment", "none", levels[0], 0 if statement.overrides else -1)
    elif not levels[0].negated or statement.has(w.FLOOR):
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
    if answers and (excused := statement.find(w.MISS_EXCUSED)) and not statement.has("credits?|if"):
        yield Finding("commitment", "none", excused, 1)
    if not (statement.has(f"{w.UP}|uninterrupted") or (answers and statement.about(w.UP))):
        return
    if statement.has(f"{w.NOT_A_DISCLAIMER}|{w.OTHER_SYSTEM}") or (
        statement.has("not apply") and is_narrowed(statement)
    ):
        return
    if promise and (promise.negated or promise.preceded_by("not ..2")):
        boilerplate = statement.has("uninterrupted|error free|at all times|always")
        partial = boilerplate or statement.has(w.FOR_SOME)
        yield Finding(
            "commitment", "none", promise, -2 if partial else int(answers), inferred=partial
        )
    elif free := statement.find("need not (achieve|maintain|meet|provide|do so)"):
        yield Finding("commitment", "none", free, 1 if answers else -2)
    elif target:
        yield Finding("commitment", "none", target, 1 if answers else -2)
    elif hit := statement.find("(as is|provided|offered|supplied|on) ..3 as available"):
        yield Finding("commitment", "none", hit, -2)


def _is_level(hit: Hit) -> bool:
    statement = hit.statement
    if hit.preceded_by(f"{w.ARITHMETIC}|({w.OTHER_SYSTEM})( (?!production|PERCENT|,)\\S+){{0,5}}"):
        return False
    labelled = hit.followed_by(f"((?!and |or )\\w+ )?({w.UP})")
    if statement.opens_with(w.TIER):
        return False
    if hit.preceded_by("PERCENT to|minus ..5") or hit.followed_by("to PERCENT ,"):
        return statement.has("from PERCENT to") and not hit.followed_by("to PERCENT")
    if not labelled and hit.followed_by(f"(of )?((?!, |and )\\S+ ){{0,3}}({w.OTHER_FIGURE})"):
        return False
    if not (
        statement.about(f"{w.UP}|{w.DOWN}")
        or (statement.has(w.PROMISE) and statement.passage.has(w.UP))
        or (
            hit.number > 98
            and hit.number < 100
            and statement.has("service|platform|system|site|network|app|software")
        )
    ):
        return False
    if hit.number < w.LOWEST_LEVEL:
        return (
            hit.in_main
            and hit.number <= w.MOST_DOWNTIME
            and not hit.preceded_by("credits? ..12")
            and hit.nearest({"down": w.DOWN, "other": f"{w.UP}|{w.OTHER_FIGURE}"}) == "down"
        )
    if hit.preceded_by(w.PROMISED_BEFORE):
        return True
    if hit.part in ("if", "unless"):  # "not in breach so long as uptime is 98%" lowers the promise
        in_breach = statement.has("in breach if") and not statement.negated
        return in_breach or (statement.overrides and statement.has(w.COMPLIES))
    tier = (statement.has("credits?") or statement.verb is None) and hit.preceded_by(
        "below|than|under|above|between|and|to|atleast|PERCENT (,|:)"
    )
    if tier and not statement.has("(shall|will) ..4 (available|accessible)") and not hit.is_alone:
        return False
    return (
        bool(labelled)
        or hit.nearest({"level": f"{w.UP}|{w.DOWN}", "other": w.OTHER_FIGURE}) != "other"
    )


def _as_uptime(level: Hit) -> str:
    allowed_downtime = level.number < w.LOWEST_LEVEL and level.value != UNCLEAR
    return spell(100 - level.number, "%") if allowed_downtime else level.value


def _threshold(statement: Statement) -> Iterator[Finding]:
    """A level that is named only as the point below which credits are owed."""
    hit = statement.find(w.FALLS_BELOW)
    if (
        hit
        and hit.number > w.LOWEST_LEVEL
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
        or statement.has(f"({w.SOLE}) ..24 (uptime|service levels?|availability)")
        or (
            statement.passage.has(credits)
            and statement.has("they|these|those|this|that|remed*|damages")
        )
    ):
        return
    if statement.withdraws and statement.previous and statement.previous.has(w.SOLE):
        yield Finding("sole_remedy", "no", statement.whole)
        return
    if statement.has(w.OTHER_FAULT) and not statement.about(f"{credits}|{w.UP}|{w.DOWN}"):
        return
    if statement.about("forconvenience|calculat*|monitoring") and not statement.has(
        "remed*|damages"
    ):
        return
    hit = statement.find(w.NOTHING_ELSE)
    if hit and not (hit.has(w.GIVES_UP) and hit.preceded_by("(not|never|no|nothing|neither) ..8")):
        yield Finding("sole_remedy", "yes", hit)
    elif (hit := statement.find(w.SOLE)) and not (
        hit.has("only") and hit.has("credits?") and statement.has("if|request*|appl*|future|once")
    ):
        denied = hit.negated or hit.has("non") or hit.preceded_by("not")
        yield Finding("sole_remedy", "no" if denied else "yes", hit)
    elif (
        (hit := statement.find(w.CUMULATIVE))
        and not hit.preceded_by("not")
        and (statement.has(w.MORE) or hit.has("cumulative"))
    ):
        refused = hit.has("in addition to|on top of|as well as|alongside") and statement.negated
        yield Finding("sole_remedy", "yes" if refused else "no", hit)
    elif (hit := statement.find_main(w.MORE)) and statement.has(w.KEEPS_OR_LOSES):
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
        "|as available|outages?|(service|platform|system|software|app|portal|website) ..4 available"
    ),
    asides=w.ASIDES,
    core=_CORE,
    rules=(_commitment, _threshold, _remedy),
    withdrawn={"commitment": "none"},
    silence={"commitment": "none"},
    unsaid={"sole_remedy": ("no", "sole* | exclusive* | only | full | entire | remed*")},
    about="uptime | availability | sla | service level | service credit | downtime | outage",
    says={
        "none": [
            "target | aim | goal | efforts | endeavo* | aspiration* | non binding | disclaim*"
            " | objective",
            "!commit* | guarant* | binding | promise* | sla",
        ],
        "yes": ["sole | exclusive | only remedy | only recourse | limited to credit"],
        "no": [
            "other remedies | in addition | non exclusive | terminat* | cumulative | damages",
            "!sole | exclusive | only",
        ],
    },
)
