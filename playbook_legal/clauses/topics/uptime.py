"""The availability that is promised, and whether credits are the only remedy."""

from collections.abc import Iterator

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Hit, Statement, TermSpec, Topic
from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import size_of, spell

_UP = (
    "uptime|up time|availability|(?<!discount is )available(?! on| to buy| for purchase)"
    "|operational|in (operation|service)|operative|operable|functioning|accessible|usable"
    "|(be|is|are|stay|stays|remain|keep ..3) (up|online|running|live|working)|reachable"
    "|capable of|of (each|every|any) (calendar )?(month|quarter|year)|service levels?|sla"
    "|of (\\w+ )?time"
)
_DOWN = "downtime|unavailab*|outages?|(?<!steps )down|offline|inaccessible|out of service"
_OTHER_FIGURE = (
    "credits?|fees?|tickets?|durability|discount|refund|deduct*|requests|calls|accura(cy|te)"
    "|respon(d|se|ses)|resol*|interest|bill|backups?|packets?|latency|transactions|pages?|seconds"
    "|products|deliveries|utilization|capacity|staff|renewable|energy|parts|stock|orders"
)
_TARGET = (
    "targets?|targeted|goals?|aims?|objectives?|aspir*|strives?|shoots? for|endeavor*|efforts"
    "|tr(y|ies)|works? towards?"
    "|hopes?|expects?|designed|intends?|seeks?|nonbinding|indicative|estimate"
    "|informational|illustrative|guideline|ambition|do (its|PARTY 's) best|information only"
)
_PROMISE = (
    "guarant*|commit*|warrant*|promis*|undertak*|assur*|represent*|obligation|binding|bound"
    "|(?<!this )sla"
    "|service level"
)
_FIRM = (
    "(shall|will|must) (meet|achieve)|guarantees|commits|warrants|(?<!not )binding|now ..2 commit*"
)
_FLOOR = "below|less than|under|more than|exceed*|lower|beneath|short|breach|unless"
_SOLE = (
    "(sole|exclusive|only|entire|single|one(?! \\w+ (among|of)))"
    " (\\w+ ){0,3}(remed(y|ies)|recourse|liability"
    "|compensation|relief|thing|redress|entitlement|obligation|consequence)"
    "|(remed(y|ies)|recourse|liability|recovery) ..8 (limited|confined|restricted) to|in lieu of"
    "|full (and final )?(satisfaction|settlement|compensation)"
    "|all (that )?PARTY ..2 (gets?|receives?|claim|recover|entitled|owes?)"
    "|(are|is|be) (not |non )?exclusive|exhausts?|discharges?"
    "|only ..3 credits?|credits? (only|alone)"
)
_GIVES_UP = "waives?|gives? up|forgoes|relinquishes"
_NOTHING_ELSE = (
    "(no|not ..3 any) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability) ..10 (except"
    "|beyond|besides|but)|not ..2 anything (else|more|except|beyond|but)"
    f"|({_GIVES_UP}) (all|every|any) (other )?"
    "(\\w+ )?(remed(y|ies)|recourse|claims?) ..6 (except|besides|but) ..3 credits?"
    "|nothing (else|more|further)|nothing ..6 (beyond|except|besides)"
    "|no (other|further|additional) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability)"
    "|(except|beyond|besides) ..4 credits? ..4 no (\\w+ )?(remed(y|ies)|recourse|liability)"
)
_CUMULATIVE = (
    "in addition to|without prejudice to|cumulative|on top of|as well as|without limiting"
    "|alongside|(not|nothing|never|no) ..8 (limits?|prejudices?|affects?|replaces?|excludes?"
    "|displaces?|deprives?|substitute|waives?|waiver|relieves?|give up)"
)
_MORE = (
    "damages|(other|further|additional|all|any) (\\w+ ){0,2}(remed(y|ies)|rights?|recourse|relief"
    "|claims?)|remedies|terminat*|sue|losses"
)
_LOWEST_LEVEL = 80  # a smaller percentage is a credit, or the downtime that is allowed
_MOST_DOWNTIME = 10
_TRACK_RECORD = (
    "was|were|historical*|last (year|quarter|month)|(has|have) (achieved|averaged|been)|past"
)
_NOT_A_DISCLAIMER = (
    "credits?|maintenance|exclu*|caused|beta|higher|force majeure|thirdparty|damages|remed*"
)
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
_OTHER_FAULT = "warranty|infring*|defects?|re perform*|reperform*|non conform*|support"
_PROMISED_NOW = "now ..2 commit*|(commits|guarantees|promises|warrants) ..2 PERCENT"
_NOT_A_LEVEL = (
    "(error rate ..3|averaged|(multiplied|divided) by|times|x|for (each|every)( \\w+)?|minus ..5) #"
    f"|({_OTHER_SYSTEM})( (?!production|PERCENT|,)\\S+){{0,5}} #|# to PERCENT"
    f"|(?<!from )PERCENT to #|#(?! ((?!and |or )\\w+ )?({_UP})) (of )?((?!, "
    f"|and )\\S+ ){{0,3}}({_OTHER_FIGURE})|(?<=^ )(below|under|less than|between"
    "|above) (PERCENT ..12 )?#"
)
_A_LEVEL = (
    "(promise PARTY is|guaranteed|committed|promised|warranted|(commitment|guarantee) of) #"
    "|(in breach if|not (be )?in (breach|default)|deemed|satisfied) ..12 #"
)
_CORE = (
    "uptime|up time|downtime|service (levels?|credits?)|sla"
    "|PERCENT ..8 (availab*|of (\\w+ )?time)"
    "|availab* ..12 PERCENT (\\w+ )?(of time|per|each|in|during|measured|excluding|except)"
    "|availability ..12 PERCENT"
)


def _levels(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """Each percentage of time up; an allowance of 1% of downtime is a level of 99%."""
    about = statement.about(f"{_UP}|{_DOWN}") or (
        statement.has(_PROMISE) and statement.passage.has(_UP)
    )
    service = statement.has("service|platform|system|site|network|app|software")
    table = statement.has("credits?") or statement.verb is None
    for hit in statement.find_all("PERCENT"):
        tier = hit.preceded_by("below|than|under|above|between|and|to|atleast|PERCENT (,|:)")
        if (
            table
            and tier
            and not hit.is_alone
            and not statement.has("<must> ..4 (available|accessible)")
        ):
            continue
        if hit.number >= _LOWEST_LEVEL:
            if about or (service and 98 < hit.number < 100):
                yield hit, hit.value
        elif _is_downtime(hit):
            yield hit, hit.value if hit.value == UNCLEAR else spell(100 - hit.number, "%")


def _is_downtime(hit: Hit) -> bool:
    small = hit.number <= _MOST_DOWNTIME and hit.in_main and not hit.preceded_by("credits? ..12")
    return small and hit.nearest({"down": _DOWN, "other": f"{_UP}|{_OTHER_FIGURE}"}) == "down"


def _promised(levels: list[Finding]) -> list[Finding]:
    """A level that is only a target, or is not guaranteed, is no commitment."""
    statement = levels[0].hit.statement
    firm = [f for f in levels if f.hit.nearest({"firm": _PROMISE, "hope": _TARGET}) == "firm"]
    if firm and len(levels) > 1:
        return firm
    promise = statement.find_main(_PROMISE)
    denied = promise and promise.negated and not statement.has(f"{_FLOOR}|above|higher|beyond")
    if denied or (_target(statement) and not statement.has(_FIRM)):
        return [
            Finding(
                "commitment",
                "none",
                statement.find(f"{_TARGET}|{_PROMISE}") or statement.whole,
                0 if statement.overrides else -1,
            )
        ]
    return levels if not levels[0].hit.negated or statement.has(_FLOOR) else []


def _target(statement: Statement) -> Hit | None:
    hopes = (hit for hit in statement.find_all(_TARGET) if not hit.negated and hit.part != "aside")
    return next((hit for hit in hopes if not hit.preceded_by("notonly|except|, not")), None)


def _disclaimed(statement: Statement) -> Iterator[Finding]:
    """A disclaimer outranks the level that it answers, and gives way to any other."""
    earlier = statement.previous
    answers = bool(earlier and earlier.has("PERCENT") and any(statement.antecedents()))
    if answers and (excused := statement.find(_MISS_EXCUSED)) and not statement.has("credits?|if"):
        yield Finding("commitment", "none", excused, 1)
    if not (statement.has(f"{_UP}|uninterrupted") or (answers and statement.about(_UP))):
        return
    narrowed = statement.has("not apply") and is_narrowed(statement)
    if narrowed or statement.has(f"{_NOT_A_DISCLAIMER}|{_OTHER_SYSTEM}"):
        return
    promise = statement.find_main(_PROMISE)
    if promise and (promise.negated or promise.preceded_by("not ..2")):
        some = statement.has(f"uninterrupted|error free|at all times|always|{_FOR_SOME}")
        yield Finding("commitment", "none", promise, -2 if some else int(answers), inferred=some)
    elif hit := statement.find("need not (achieve|maintain|meet|provide|do so)") or _target(
        statement
    ):
        yield Finding("commitment", "none", hit, 1 if answers else -2)
    elif hit := statement.find("(as is|provided|offered|supplied|on) ..3 as available"):
        yield Finding("commitment", "none", hit, -2)


def _threshold(statement: Statement) -> Iterator[Finding]:
    """A level that is named only as the point below which credits are owed."""
    hit = statement.find(_FALLS_BELOW)
    if (
        hit
        and hit.number > _LOWEST_LEVEL
        and statement.has("credits?")
        and not statement.has("terminat*")
    ):
        sizes = filter(None, map(size_of, statement.passage.figures("PERCENT")))
        if sum(size.low >= 90 for size in sizes) == 1:
            yield Finding("commitment", hit.value, hit, -3)


def _is_on_remedies(statement: Statement) -> bool:
    credits = "credits?|rebates?|abatements?"
    if statement.has(_OTHER_FAULT) and not statement.about(f"{credits}|{_UP}|{_DOWN}"):
        return False
    if statement.about("forconvenience|calculat*|monitoring") and not statement.has(
        "remed*|damages"
    ):
        return False
    resumes = statement.passage.has(credits) and statement.has("they|<that>|remed*|damages")
    named = statement.has(f"({_SOLE}) ..24 (uptime|service levels?|availability)")
    return resumes or named or statement.about(credits)


def _remedy(statement: Statement) -> Iterator[Finding]:
    if not _is_on_remedies(statement):
        return
    nothing, sole = statement.find(_NOTHING_ELSE), statement.find(_SOLE)
    if (
        sole
        and sole.has("only ..3 credits?|credits? only")
        and statement.has("if|request*|appl*|future|once")
    ):
        sole = None
    more = statement.find(_CUMULATIVE)
    if statement.withdraws and statement.previous and statement.previous.has(_SOLE):
        yield Finding("sole_remedy", "no", statement.whole)
    elif nothing and not (
        nothing.has(_GIVES_UP) and nothing.preceded_by("(<not>|no|nothing|neither) ..8")
    ):
        yield Finding("sole_remedy", "yes", nothing)
    elif sole:
        denied = sole.negated or sole.has("non") or sole.preceded_by("not")
        yield Finding("sole_remedy", "no" if denied else "yes", sole)
    elif more and not more.preceded_by("not") and statement.has(f"{_MORE}|cumulative"):
        refused = more.has("in addition to|on top of|as well as|alongside") and statement.negated
        yield Finding("sole_remedy", "yes" if refused else "no", more)
    elif (hit := statement.find_main(_MORE)) and statement.has(_KEEPS_OR_LOSES):
        broad = hit.has("damages|remed*|sue|losses")
        if broad or not statement.has("DURATION|requests?|(after|on|upon|before) termination"):
            rank = 0 if statement.overrides and broad else -1
            yield Finding("sole_remedy", "yes" if hit.negated else "no", hit, rank)


_COMMITMENT = FigureTerm(
    "commitment",
    "percent",
    f"{_UP}|{_DOWN}",
    _OTHER_FIGURE,
    needs=bool,
    never=(
        (f"{_TRACK_RECORD}|(most|many|other|some) (vendors|providers|suppliers)", _PROMISED_NOW),
    ),
    not_by="customer",
    figures=_levels,
    ignores=_NOT_A_LEVEL,
    counts=f"{_A_LEVEL}|(?<!if )# (\\w+ )?({_UP})",
    assumed=True,
    outside_conditions=True,
    combine=_promised,
    otherwise=(_disclaimed,),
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
        "be up",
        "availab",
        "unavailab",
        "downtime",
        "outage",
        "service level",
        "sla ",
        "service credit",
        "opera",
        "accessible",
        "running",
        "online",
        "offline",
        "reachable",
        "PERCENT",
    ),
    needs=(
        "uptime|up time|availability|downtime|unavailab*|service (levels?|credits?)|sla|PERCENT"
        "|as available|outages?|(service|platform|system|software|app|portal|website) ..4 available"
    ),
    core=_CORE,
    rules=(_COMMITMENT, _threshold, _remedy),
    asides="credits?|maintenance|terminat*|force majeure|report*|exclu*",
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
