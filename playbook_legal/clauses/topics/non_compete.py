"""How long after employment the employee may not compete."""

from collections.abc import Iterator

from playbook_legal.clauses.claim_scope import is_former, is_narrowed
from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

_SPORT = "run|races?|marathons?|tournaments?|contests?|games|championships?|quiz|olympics"
_COMPETE = (
    f"compet(e|es|ing)(?! (in|at) ..3 ({_SPORT})(?! (business|industry|market|sector)))"
    "|competition|competitors?"
    "|competitive(?! (salary|pay|compensation|benefits|rates?|damage|harm|advantage|allowance|bonus"
    "|bid\\w*|pric\\w+|position|disadvantage))|noncompete|rivals?"
    "|(same|similar) (\\w+ )?(business|line|services|products|field|industry|trade)"
    "|business (similar|identical) to|engage in business ..3 (territory|area)"
    "|restricted business|where PARTY (may |can )?works? after"
    "|(not|never) work for ..5 (business|company) that"
    "|within ..3 (miles?|kilometers|km|radius)"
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
_LOOKS_BACK = (
    "(last|final|preceding|prior|previous|past)( \\w+)?|every|(served|worked|employed) for"
)
_COVENANT = (
    "noncompete|(covenant|restriction|restraint|obligation|limit|bar|ban|prohibition|promise"
    "|undertaking)s?|(restricted|restriction|restraint) period"
)
_STAYS_OUT = "(stay|keep)s? (out|away|clear)|avoid|wait|sit out|hold off"
_WAITS = (
    "not until|only (after|once|when|from)|(once|after) DURATION"
    "|except (during|for|in|within) ..2 DURATION|may ..12 after DURATION"
)
_LIFTS = "no|not|without|free of|free from|releases? PARTY from|released from|waives?|nothing"
_ABOUT_A_COVENANT = "bond|sign*|affect*|breach*|violat*|excuse*|challenge|contest|dispute|defense"
_LIFTED = (
    f"({_LIFTS})( (?!({_ABOUT_A_COVENANT}|during|throughout) )\\S+){{0,7}}? ({_COVENANT})"
    f"|({_COVENANT}) ..8 (not apply|void|waived|unenforceable|not be enforced)"
    "|noncompete : (none|no|n / a)"
)
_NOT_BARRED = (
    "(not|never) (be )?(barred|prevented|restricted|prohibited|precluded|restrained) ..4 from"
)
_FREE = (
    "(may|can)(?! (be(?! employed| engaged)|have|ask|request|obtain|seek|apply for"
    "|notify|inform|tell) )"
    "|free|nothing|welcome"
    "|(not|never) ..5 (stops?|prevent|restrict|prohibit|bar|object)"
    "|(not|never) (be )?(barred|prevented|restricted|prohibited|precluded|restrained)"
)
_ENDS_WITH_JOB = (
    "only (\\w+ )?(during|while)|(during|while) ..4 only"
    "|(ends?|ceases?|lapses?|expires?|terminates?|falls? away) ..3 (on|upon|when|with"
    "|at) ..5 (employment|termination|last day|leav*)"
    "|(not (apply|survive|continue|extend)|no effect) ..2 (after|beyond|termination|once)"
    "|employment ends , so does"
)
_LASTS = (
    "lasts?|falls?|appl(y|ies)|continues?|runs?|remains?|lapses?|ends?|expires?|ceases?|is|be"
    "|extends?|binds?|survives?|enforce*|instead"
)
_A_SMALL_CASE = (
    "PERCENT|passive*|shares|securities|consent|tournament|contest|award|prize|race|league|outside"
    "|division|unit|subsidiary|(that|which|if|provided) ..4 not ..2 compet*|unrelated|stock"
)
_ASIDES = (
    "solicit*|entic*|poach*|clients|customers|staff|confiden*|secrets?|shares|securities|PERCENT"
    "|salary|pay|severance|garden"
)
_EMPLOYERS_PART = (
    f"{_COVENANT}|(may|which) PARTY|enforce|restrict*|prevent|stop|waives?|object|releases?"
)
_OTHER_ACT = (
    "solicit*|entic*|induc*|poach*|hire|disparag*|(use|disclose|share) ..4 (confidential|secrets?)"
)
_WORKS_FOR = (
    "(?<!to )compet(e|ing with)|(not|agrees?) to compete|noncompete|work*|engag*|employed|join*"
    "|own|operate|carry on|(provide|render|perform|supply) ..3 services|interested"
)
_ELSEWHERE = (
    "(former|prior|previous) employer|PARTY may (elect to |choose to )?(waive|release|shorten)"
)
_EMPLOYMENT = "employ*|job|noncompete|leav*|work*|he|she|her|his|him|compete|resign*"
_THAT_PERIOD = "(that|such|same|this) (period|time)"
_THE_YEAR_AFTER = "(in|for|during|within) (first )?year (after|following)"
_PART_OF_PERIOD = "(last|final|first|second) (DURATION|half|year) of"
_IS_BARRED = "(is|are|be) (restricted|prohibited|barred|precluded|restrained) from"
_TOLLING = "tolled|extended (by|for) (length|duration|time|period|any)"
_WRONG_TO = "(is|be|constitutes?) (material )?(breach|violation) ..5 (for|if) PARTY"
_SETTLED_ELSEWHERE = "(during|for|throughout|within) (\\w+ ){1,2}(period|term)"
_MAY_WORK_ANYWHERE = (
    "may (work for|join|take|accept|work) (anyone|anywhere|any \\w+|whoever|whomever|wherever)"
)
_NOT_THE_PERIOD = (
    "(employment )?term(?! of (this )?(restriction|covenant|noncompete))"
    "|(period )?((?!after|from|following)\\w+ )?(before(?! \\w+ing)|prior|preceding|notice"
    "|probation*|shall be read"
    "|of (\\w+ )?(salary|pay|service))|salary|pay|base|severance"
)
_CORE = (
    "(not|never|neither|nor|refrain|prohibited|may|free) ..70 (compete|competes|competing"
    "|competit(ion|ive|ors?)|(similar|same) (to )?business|restricted business)"
    "|noncompete (period|covenant|restriction)|restricted period|noncompete ..20 DURATION"
)


def _read(statement: Statement) -> Iterator[Finding]:
    act = statement.find(_COMPETE) or _act_under_heading(statement)
    if act is None:
        yield from _resumed(statement)
    elif not _is_another_matter(statement):
        barred = _is_barred(statement, act)
        yield from _lengths(statement, barred) or _without_length(statement, act, barred)


def _periods(statement: Statement) -> list[Hit]:
    return [hit for hit in statement.find_all("DURATION") if _is_period(hit)]


def _lifted(statement: Statement) -> Hit | None:
    """Unlike "no restriction lasts longer than 9 months"."""
    return None if statement.has("beyond|than|exceed*|after DURATION") else statement.find(_LIFTED)


def _lengths(statement: Statement, barred: bool) -> list[Finding]:
    periods = _periods(statement)
    if not periods and barred and (year := statement.find(_THE_YEAR_AFTER)):
        return [Finding("period", "12 months", year)]
    binds = barred or (statement.has(_COVENANT) and not statement.negated)
    if not binds or _lifted(statement) or statement.has("(is|be) not DURATION"):
        return []
    return [Finding("period", hit.value, hit) for hit in periods]


def _without_length(statement: Statement, act: Hit, barred: bool) -> Iterator[Finding]:
    """A statement on competition that frees the employee, or borrows an earlier period."""
    employee = "employee" in statement.whole.roles or statement.passage.has(_EMPLOYMENT)
    if not employee or _leaves_covenant_standing(statement, barred):
        return
    rank = -1 if _periods(statement) else 0
    after = statement.about(f"{_AFTER}|nothing") or act.has("compete|competing|competitors?")
    if (lifted := _lifted(statement)) and not statement.has("if|california"):
        yield Finding("period", "none", lifted, rank)
    elif after and (statement.has(_NOT_BARRED) or (not barred and statement.has(_FREE))):
        yield Finding("period", "none", act, rank)
    elif hit := statement.find(_ENDS_WITH_JOB):
        yield Finding("period", "none", hit, 0 if statement.overrides else -1)
    elif barred and statement.has(_THAT_PERIOD) and statement.previous:
        for hit in statement.previous.find_all("DURATION")[:1]:
            yield Finding("period", hit.value, hit, -1)


def _leaves_covenant_standing(statement: Statement, barred: bool) -> bool:
    if statement.has(_A_SMALL_CASE) and not statement.has("without ..3 consent"):
        return True
    if statement.has("not apply to(?! PARTY)") and is_narrowed(statement):
        return True
    return barred and statement.has(_SETTLED_ELSEWHERE) and not statement.has(_THAT_PERIOD)


def _act_under_heading(statement: Statement) -> Hit | None:
    """A bar on work that only its heading calls competition."""
    act = statement.find_main(_WORKS_FOR)
    return act if act and act.negated and statement.about("noncompete") else None


def _is_another_matter(statement: Statement) -> bool:
    """The employer's own promise, another covenant that names competition, or an old job."""
    employers = statement.actor and statement.only_of("employer", "employee")
    if employers and not statement.has(_EMPLOYERS_PART):
        return True
    if statement.has(_OTHER_ACT) and not statement.has(_WORKS_FOR):
        return True
    return statement.has(_ELSEWHERE)


def _is_barred(statement: Statement, act: Hit) -> bool:
    denied = act.negated if act.in_main else statement.negated
    if act.preceded_by("(is|are) not"):
        denied = statement.negated  # "a business that is not a competitor"
    if statement.has(_STAYS_OUT) or (
        statement.has(_WAITS)
        and statement.has(f"may|can|{_WORKS_FOR}")
        and not statement.has("not until|(shall|will|must) not")
    ):
        return not statement.negated
    if statement.has(_IS_BARRED) and not statement.has("no|nothing|neither|not"):
        return True
    return denied or statement.has(f"not until|{_WRONG_TO}|which PARTY (shall|will|may) not")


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
    named = statement.find("(restricted|restriction|restraint) period")
    used = named and statement.passage.has(f"({_COMPETE}) ..12 (during|for) {named.text}")
    if not (used or any(s.has(_COMPETE) for s in before) or statement.about(_COMPETE)):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    released_later = statement.withdraws and statement.has("(once|after) DURATION")
    if not periods:
        if hit := statement.find(f"{_ENDS_WITH_JOB}|no ..2 ({_COVENANT})") or _while_employed(
            statement
        ):
            yield Finding("period", "none", hit, statement.overrides)
    elif released_later or (statement.has(_LASTS) and not statement.has("if|by DURATION")):
        yield Finding("period", periods[-1].value, periods[-1])


def _while_employed(statement: Statement) -> Hit | None:
    """The "applies only" of "applies only while she is employed", which splits in two."""
    rest = statement.following
    return statement.find("only(?= $)") if rest and rest.has("employed|employee") else None


def _is_period(hit: Hit) -> bool:
    if hit.preceded_by("wait( atleast| for)?|restricted period of") or hit.followed_by(
        "(post \\w+ )?noncompete"
    ):
        return True
    if is_former(hit) or hit.preceded_by(_LOOKS_BACK) or hit.followed_by(_NOT_THE_PERIOD):
        return False
    statement = hit.statement
    if hit.followed_by("service|tenure|experience|to (consider|review|revoke|sign)"):
        return False
    if hit.followed_by("..4 during which") or (statement.verb and hit.first < statement.verb.first):
        return True
    if len(statement.find_all("DURATION")) == 1 and not statement.has("severance|salary|notice"):
        return True
    if hit.preceded_by("(and|or|nor|,) (for|during|within)( period of)?") and (
        clause := hit.followed_by(f"..14 ({_COMPETE}|{_OTHER_COVENANT})")
    ):
        return not clause.has(_OTHER_COVENANT)
    return hit.nearest({"compete": _COMPETE, "other": _OTHER_COVENANT}) == "compete"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """No period stands if it is only time added for a breach, or if a part of it is struck."""
    if period := found.get("period"):
        statement = period.hit.statement
        cut = any(struck.has(_PART_OF_PERIOD) for struck in statement.passage.struck)
        if cut or statement.has(_TOLLING):
            return {}
    return found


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
        "engage in business",
    ),
    needs=_COMPETE,
    asides=_ASIDES,
    core=_CORE,
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"period": "none"},
    denials_count=True,
    silence={"period": "none"},
    about="compet* | noncompet* | restraint | restrictive covenant",
    says={
        "none": [
            "delet* | remov* | strike | struck | missing | absent | silent | lack*",
            "!compet* | noncompet* | restraint | restrict*",
        ]
    },
)
