"""How long after employment the employee may not compete."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

_COMPETE = (
    "compete|competes|competing|competition|competitors?"
    "|competitive(?! (salary|pay|compensation|benefits|rates?|damage|harm|advantage|allowance"
    "|bid\\w*|pric\\w+|position|disadvantage))|noncompete|rivals?"
    "|(same|similar) (\\w+ )?(business|line|services|products|field|industry|trade)"
    "|restricted business|where PARTY (may |can )?works? after"
    "|(not|never) work for ..5 (business|company) that"
    "|(practic*|work*|business|open*|join*|operat*) ..8 within ..2 (miles?|kilometers|km|radius)"
)
_OTHER_COVENANT = (
    "solicit*|nonsolicit*|poach*|entic*|induc*|recruit*|hire|confiden*|secrets?|disparag*"
    "|severance|salary|garden leave|notice|notify|deal with|canvass*|disclos*|vest*|bonus"
    "|probation*"
)
_AFTER = (
    "after*|following|thereafter|post|terminat*|separation|leav*|ends?|ended|ceases?|cessation"
    "|last day|departure|once|upon|resign*|go|quit*|next"
)
_LOOKS_BACK = "(last|final|preceding|prior|previous|past)( \\w+)?|every"
_COVENANT = (
    "noncompete|(covenant|restriction|restraint|obligation|limit|bar|ban|prohibition|promise"
    "|undertaking)s?|(restricted|restriction|restraint) period"
)
_STAYS_OUT = "(stay|keep)s? (out|away|clear)|avoid|wait|sit out"
_WAITS = (
    "not until|only (after|once|when|from)|(once|after) DURATION"
    "|except (during|for|in|within) ..2 DURATION|may ..12 after DURATION"
)
_LIFTED = (
    f"(no|not|without|free of|free from|released from|waives?|nothing) ..7 ({_COVENANT})"
    f"|({_COVENANT}) ..8 (not apply|void|waived|unenforceable|not be enforced)"
    "|noncompete : (none|no|n / a)"
)
_FREE = (
    "may|can|free|nothing|welcome|(not|never) ..5 (stops?|prevent|restrict|prohibit|bar|object)"
    "|(not|never) (be )?(barred|prevented|restricted|prohibited|precluded|restrained)"
)
_ENDS_WITH_JOB = (
    "only (\\w+ )?(during|while)|(during|while) ..4 only"
    "|(ends?|ceases?|lapses?|expires?|terminates?|falls? away) ..3 (on|upon|when|with"
    "|at) ..5 (employment|termination|last day|leav*)"
    "|not (apply|survive|continue|extend) ..2 (after|beyond|termination|once)"
)
_LASTS = (
    "lasts?|falls?|appl(y|ies)|continues?|runs?|remains?|lapses?|ends?|expires?|ceases?|is|be"
    "|extends?|binds?|survives?|enforce*|instead"
)
_A_SMALL_CASE = (
    "PERCENT|passive*|shares|securities|consent|tournament|contest|award|prize|race|league|outside"
)
_ASIDES = (
    "solicit*|entic*|poach*|clients|customers|staff|confiden*|secrets?|shares|securities|PERCENT"
    "|salary|pay|severance|garden"
)
_EMPLOYERS_PART = f"{_COVENANT}|may PARTY|enforce|restrict*|prevent|stop|waives?|object|releases?"
_WORKS_FOR = (
    "compet(e|ing with)|noncompete|work*|engag*|employed|join*|own|operate|carry on|services"
    "|interested"
)
_MAY_WORK_ANYWHERE = (
    "may (work for|join|take|accept|work) (anyone|anywhere|any \\w+|whoever|whomever|wherever)"
)
_NOT_THE_PERIOD = (
    "(period )?(\\w+ )?(before(?! \\w+ing)|prior|preceding|notice"
    "|of (\\w+ )?(salary|pay|service))|salary|pay|base|severance"
)


def _read(statement: Statement) -> Iterator[Finding]:
    act = statement.find(_COMPETE)
    if act is None:
        yield from _resumed(statement)
        return
    employers = statement.actor and statement.only_of("employer", "employee")
    if employers and not statement.has(_EMPLOYERS_PART):
        return
    if statement.has("solicit*|entic*|induc*|poach*") and not statement.has(_WORKS_FOR):
        return
    barred = _is_barred(statement, act)
    lifted = statement.find(_LIFTED)
    if lifted and statement.has("beyond|than|exceed*|after DURATION"):
        lifted = None  # "no restriction lasts longer than 9 months"
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    if (
        not periods
        and barred
        and (year := statement.find("(in|for|during|within) (first )?year (after|following)"))
    ):
        yield Finding("period", "12 months", year)
    elif (
        periods
        and not lifted
        and (barred or (statement.has(_COVENANT) and not statement.negated))
        and not statement.has("(is|be) not DURATION")
    ):
        yield from (Finding("period", hit.value, hit) for hit in periods)
    elif statement.has(_A_SMALL_CASE) and not statement.has("without ..3 consent"):
        return
    elif lifted and not statement.has("if|california"):
        yield Finding("period", "none", lifted, -1 if periods else 0)
    elif (
        not barred
        and statement.has(_FREE)
        and (statement.about(f"{_AFTER}|nothing") or act.has("compete|competing|competitors?"))
    ):
        yield Finding("period", "none", act, -1 if periods else 0)
    elif hit := statement.find(_ENDS_WITH_JOB):
        yield Finding("period", "none", hit, 0 if statement.overrides else -1)
    elif (
        barred
        and statement.has("(that|such|same|this) (period|time)")
        and (earlier := statement.previous)
    ):
        yield from (
            Finding("period", hit.value, hit, -1) for hit in earlier.find_all("DURATION")[:1]
        )


def _is_barred(statement: Statement, act: Hit) -> bool:
    denied = act.negated if act.in_main else statement.negated
    if statement.has(_STAYS_OUT) or (
        statement.has(_WAITS) and not statement.has("not until|(shall|will|must) not")
    ):
        return not statement.negated
    return denied or statement.has("not until")


def _resumed(statement: Statement) -> Iterator[Finding]:
    """The length or end of "this restriction", where what comes before it bars competition."""
    free = statement.find_main(_MAY_WORK_ANYWHERE)
    if free and not free.negated and statement.has(_AFTER):
        yield Finding("period", "none", free, -1)
    if statement.has(_OTHER_COVENANT) or not (
        statement.overrides or statement.has(f"{_COVENANT}|period|it|this|that")
    ):
        return
    before = [s for s in (statement.previous, *statement.passage.struck[-3:]) if s]
    if not (any(s.has(_COMPETE) for s in before) or statement.about(_COMPETE)):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    if not periods:
        if hit := statement.find(f"{_ENDS_WITH_JOB}|no ..2 ({_COVENANT})"):
            yield Finding("period", "none", hit, statement.overrides)
    elif statement.has(_LASTS) and not statement.has("if|by DURATION"):
        yield Finding("period", periods[-1].value, periods[-1])


def _is_period(hit: Hit) -> bool:
    if hit.preceded_by("wait( atleast| for)?") or hit.followed_by("(post \\w+ )?noncompete"):
        return True
    if hit.preceded_by(_LOOKS_BACK) or hit.followed_by(_NOT_THE_PERIOD):
        return False
    statement = hit.statement
    if hit.followed_by("service|tenure|experience|to (consider|review|revoke|sign)"):
        return False
    if statement.verb and hit.first < statement.verb.first:
        return True
    if len(statement.find_all("DURATION")) == 1 and not statement.has("severance|salary|notice"):
        return True
    if hit.preceded_by("(and|or|nor|,) (for|during|within)( period of)?") and (
        clause := hit.followed_by(f"..14 ({_COMPETE}|{_OTHER_COVENANT})")
    ):
        return not clause.has(_OTHER_COVENANT)
    return hit.nearest({"compete": _COMPETE, "other": _OTHER_COVENANT}) == "compete"


TOPIC = Topic(
    name="non_compete",
    roles=("employer", "employee"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "employer")},
    cues=(
        "compet",
        "work",
        "noncompete",
        "rival",
        "mile",
        "radius",
        "similar",
        "same ",
        "restricted business",
    ),
    needs=_COMPETE,
    asides=_ASIDES,
    rules=(_read,),
    withdrawn={"period": "none"},
)
