"""How long after employment the employee may not compete."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Hit,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.figure_terms import ALONE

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
_COVENANT = (
    "noncompete|(covenant|restriction|restraint|obligation|limit|bar|ban|prohibition|promise"
    "|undertaking)s?|(restricted|restriction|restraint) period"
)
_WAITS = (
    "(stay|keep)s? (out|away|clear)|avoid|wait|sit out|hold off|only (after|once|when|from)"
    "|may ..12 ((once|after) DURATION|except (during|for|in|within) ..2 DURATION)"
    "|(once|after) DURATION ..12 (may|can|free)"
)
_BINDS = (
    "not until|(is|be|constitutes?) (material )?(breach|violation) ..5 (for|if) PARTY"
    "|which PARTY <modal> not"
)
_LIFTED = (
    "(no|not|without|free (of|from)|releases? PARTY from|released from|waives?|nothing)"
    "( (?!(bond|sign*|affect*|breach*|violat*|excuse*|challenge|contest|dispute|defense|during"
    f"|throughout) )\\S+){{0,7}}? ({_COVENANT})"
    f"|({_COVENANT}) ..8 (not apply|void|waived|unenforceable|not be enforced)|noncompete : (none|no)"
)
_NOT_BARRED = "<not> (be )?(barred|prevented|restricted|prohibited|precluded|restrained)"
_FREE = (
    "<may>(?! (be(?! employed| engaged)|have|ask|request|obtain|seek|apply for|notify|inform|tell) )"
    "|free|nothing|welcome|<not> ..5 (<prevent>|object)"
)
_ENDS_WITH_JOB = (
    "only (\\w+ )?(during|while)|(during|while) ..4 only"
    "|(ends?|ceases?|lapses?|expires?|terminates?|falls? away) ..3 (on|upon|when|with"
    "|at) ..5 (employment|termination|last day|leav*)"
    "|(not (apply|survive|continue|extend)|no effect) ..2 (after|beyond|termination|once)"
    "|employment ends , so does"
)
_A_SMALL_CASE = (
    "PERCENT|passive*|shares|securities|consent|tournament|contest|award|prize|race|league|outside"
    "|division|unit|subsidiary|(that|which|if|provided) ..4 not ..2 compet*|unrelated|stock"
)
_ASIDES = (
    "solicit*|entic*|poach*|clients|customers|staff|confiden*|secrets?|shares|securities|PERCENT"
    "|salary|pay|severance|garden"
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
_LASTS = "<be>|<expire>|lasts?|falls?|appl(y|ies)|continues?|runs?|remains?|extends?|binds?|survives?|enforce*|instead|once"
_EMPLOYERS_PART = f"{_COVENANT}|(may|which) PARTY|enforce|<prevent>|waives?|object|releases?"
_THAT_PERIOD = "(that|such|same|this) (period|time)"
_LEADS = "(and|or|nor|not|,|:) (for|during|within)( period of)? #"
_NOT_THE_PERIOD = (
    "(promptly|notif*) ..14 #|(served|worked|employed) for #|(last|final) #|# ..1 (before|preceding|prior to)(?! \\w+ing)|# (employment )?term(?! of ..1 (restriction|covenant|noncompete))"
    "|# (period )?(\\w+ )?(probation*|of (\\w+ )?(salary|pay))|(is|be) not #"
    "|# (salary|pay|base|severance|to (consider|review|revoke|sign))|(tolled|extended by) ..12 #"
    f"|{_LEADS}( (?!({_COMPETE}) )\\S+){{0,6}} (solicit|canvass|entice|offer|poach|hire)(?! ..12 or ({_COMPETE}))"
)
_THE_PERIOD = (
    "(wait ..2|restricted period of) #|# ..2 noncompete|# ..4 during which"
    f"|(?<=^ )(for|during|until|within|in) ..9 #(?! ..24 DURATION)|{ALONE}"
    f"|{_LEADS}(?! ..14 ({_OTHER_COVENANT})) ..24 ({_COMPETE})"
)
_CORE = (
    "(not|never|neither|nor|refrain|prohibited|may|free) ..70 (compete|competes|competing"
    "|competit(ion|ive|ors?)|(similar|same) (to )?business|restricted business)"
    "|noncompete (period|covenant|restriction)|restricted period|noncompete ..20 DURATION"
)


def _act(statement: Statement) -> Hit | None:
    """The competing, or a bar on work that only its heading calls competition."""
    work = statement.find_main(_WORKS_FOR)
    headed = work and work.negated and statement.about("noncompete")
    return statement.find(_COMPETE) or (work if headed else None)


def _is_on_covenant(statement: Statement) -> bool:
    """Whether it speaks of competing, or of "this restriction" after a statement that does."""
    if _act(statement):
        employers = statement.actor and statement.only_of("employer", "employee")
        return not employers or statement.has(_EMPLOYERS_PART)
    before = [s for s in (statement.previous, *statement.passage.struck[-3:]) if s]
    named = statement.find("(restricted|restriction|restraint) period")
    used = named and statement.passage.has(f"({_COMPETE}) ..12 (during|for) {named.text}")
    resumes = statement.overrides or statement.has(
        f"{_COVENANT}|period|it|this|that|anyone|anywhere"
    )
    follows_it = used or any(s.has(_COMPETE) for s in before) or statement.about(_COMPETE)
    return bool(resumes and follows_it) and not statement.has(_OTHER_COVENANT)


def _is_barred(statement: Statement, act: Hit) -> bool:
    if statement.has("<be> (restricted|prohibited|barred|precluded|restrained) from"):
        return not statement.has("(no|nothing|neither|not) ..8 (\\w+ed) from")
    if statement.has(_WAITS) and not statement.has("not until|<must> not"):
        return not statement.negated
    in_main = act.in_main and not act.preceded_by("(is|are) not")  # "that is not a competitor"
    return (act.negated if in_main else statement.negated) or statement.has(_BINDS)


def _lifted(statement: Statement) -> Hit | None:
    """Unlike "no restriction lasts longer than 9 months"."""
    return None if statement.has("beyond|than|exceed*|after DURATION") else statement.find(_LIFTED)


def _binding(periods: list[Finding]) -> Iterable[Finding]:
    statement = periods[0].hit.statement
    if (act := _act(statement)) is None:
        return periods[-1:] if statement.has(_LASTS) and not statement.has("if") else []
    binds = _is_barred(statement, act) or (statement.has(_COVENANT) and not statement.negated)
    if binds and not _lifted(statement):
        return periods
    return (replace(finding, rank=-1) for finding in _without_length(statement))


def _without_length(statement: Statement) -> Iterator[Finding]:
    """The statement frees the employee, or borrows an earlier period."""
    act, lifted = _act(statement), _lifted(statement)
    barred = act is not None and _is_barred(statement, act)
    small = statement.has(_A_SMALL_CASE) and not statement.has("without ..3 consent")
    employee = "employee" in statement.whole.roles or statement.passage.has(_EMPLOYMENT)
    if (
        small
        or not employee
        or (statement.has("not apply to(?! PARTY)") and is_narrowed(statement))
    ):
        return
    free = statement.has(_NOT_BARRED) or (not barred and statement.has(_FREE))
    if barred and (
        year := statement.find("(in|for|during|within) (first )?year (after|following)")
    ):
        yield Finding("period", "12 months", year)
    elif barred and statement.has(_THAT_PERIOD) and statement.previous:
        for hit in statement.previous.find_all("DURATION")[:1]:
            yield Finding("period", hit.value, hit, -2)
    elif barred and statement.has("(during|for|throughout|within) (\\w+ ){1,2}(period|term)"):
        return
    elif lifted and not statement.has("if|california"):
        yield Finding("period", "none", lifted)
    elif act and free and (statement.about(f"{_AFTER}|nothing") or act.has("compet(e|ing|itors?)")):
        yield Finding("period", "none", act)
    elif hit := statement.find(
        f"{_ENDS_WITH_JOB}|appl(y|ies) only(?= $)|may (work|join) ..1 any(one|where)"
    ):
        yield Finding("period", "none", hit, -1 if act else 0)


_PERIOD = FigureTerm(
    "period",
    "duration",
    _COMPETE,
    _OTHER_COVENANT,
    needs=_is_on_covenant,
    never=(_ELSEWHERE, (_OTHER_ACT, _WORKS_FOR)),
    ignores=_NOT_THE_PERIOD,
    counts=_THE_PERIOD,
    assumed=True,
    negated=None,
    combine=_binding,
    otherwise=(_without_length,),
)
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
        "business",
    ),
    needs=_COMPETE,
    core=_CORE,
    rules=(_PERIOD,),
    asides=f"{_ASIDES}|breaches|tolled",
    withdrawn={"period": "none"},
    silence={"period": "none"},
    about="compet* | noncompet* | restraint | restrictive covenant",
    says={
        "none": [
            "delet* | remov* | strike | struck | missing | absent | silent | lack*",
            "!compet* | noncompet* | restraint | restrict*",
        ]
    },
)
