"""Covenants that bar an act for a time after employment: how long, or that there is no bar."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding
from playbook_legal.clauses.relevance import is_short

_AFTER = (
    "after*|following|thereafter|post|terminat*|separation|leav*|ends?|ended|ceases?|cessation"
    "|last day|departure|once|upon|resign*|go|quit*|next"
)
_COVENANT = (
    "noncompete|non ?solicit*|(covenant|restriction|restraint|obligation(?! to (hire|make))|limit"
    "|bar|ban|prohibition|promise|undertaking)s?|duty|(restricted|restriction|restraint) period"
)
_WAITS = (
    "(stay|keep)s? (out|away|clear)|avoid|wait|sit out|hold off|hands off|off limits|unsolicited"
    "|only (after|once|when|from)|may ..12 ((once|after) DURATION|except (during|for|in"
    "|within) ..2 DURATION)|(once|after) DURATION ..12 (may|can|free)"
)
_BINDS = (
    "not until|(is|be|constitutes?) (material )?(breach|violation) ..5 (for|if) PARTY"
    "|which PARTY <modal> not|not to"
)
_LIFTED = (
    "(no|not|without|free (of|from)|releases? PARTY from|released from|waives?|nothing)( (?!(poach"
    "|hire|raid|<expire>|bond|sign*|affect*|breach*|violat*|excuse*|challenge|contest|dispute"
    f"|defense|during|throughout) )\\S+){{0,7}}? ({_COVENANT})|({_COVENANT}) ..8 (not apply|void"
    "|waived|unenforceable|not be enforced|: none)"
)
_NOT_BARRED = "<not> (be )?(barred|prevented|restricted|prohibited|precluded|restrained)"
_FREE = (
    "<may>(?! (be(?! employed| engaged)|have|ask|request|obtain|seek|apply for|notify|inform"
    "|tell) )|free|nothing|welcome|<not> ..5 (<prevent>|object)"
)
_ENDS_WITH_JOB = (
    "only (\\w+ )?(during|while)|(during|while) ..4 only|employment ends , so does"
    "|(<expire>|stops?) ..3 (on|upon|when|with|at|day) ..5 (employment|termination|last day|leav*)"
    "|(not (apply|survive|continue|extend)|no effect) ..2 (after|beyond|termination|once)"
    "|(freedom|right) to ..12 not (be )?(restricted|limited)|may (work|join) ..1 any(one|where)"
)
_LASTS = (
    "<be>|<expire>|lasts?|falls?|appl(y|ies)|continues?|runs?|remains?|extends?|binds?|survives?"
    "|enforce*|instead|once"
)
_EMPLOYERS_PART = f"{_COVENANT}|(may|which) PARTY|enforce|<prevent>|waives?|object|releases?"
_EMPLOYMENT = "employ*|job|noncompete|solicit*|leav*|work*|he|she|her|his|him|compete|resign*"
_OTHER_ROLES = {"employer", "customer", "provider", "buyer", "seller", EACH}
NOT_THE_PERIOD = (
    "(promptly|notif*|copy) ..14 #|(served|worked|employed) for #|(last|final|(is|be) not) #"
    "|(tolled|extended by) ..12 #|noncompete period and ..1 #"
    "|# ..1 (before|preceding|prior to)(?! \\w+ing)|# (employment )?term(?! of ..1 (restriction"
    "|covenant|noncompete))|# (period )?(\\w+ )?(probation*|of (\\w+ )?(salary"
    "|pay))|# (salary|pay|base|severance|to (consider|review|revoke|sign))|be paid at ..2 #"
)
THE_PERIOD = (
    "(wait ..2|restricted period of) #|# ..4 during which"
    "|(?<=^ )(for|during|until|within|in) ..9 #(?! ..24 DURATION)"
    "|(?<=^ )((?!DURATION)\\S+ )*#( (?!DURATION)\\S+)*(?= $)"  # the only one of its statement
)


@dataclass(frozen=True)
class Covenant:
    """The parts of a ``FigureTerm`` for the ``period`` in which the employee may not do ``act``.

    ``others`` are the other covenants. ``small_cases`` are permissions that leave this one whole.
    """

    act: str
    others: str
    small_cases: str

    def is_spoken_of(self, statement: Statement) -> bool:
        """Whether it names the act, or "this restriction" after a statement that does."""
        if acts := statement.find_all(self.act):
            if not is_short(statement) and all(act.part == "aside" for act in acts):
                return False
            anothers = statement.actor and statement.actor <= _OTHER_ROLES
            return not anothers or statement.has(_EMPLOYERS_PART)
        passage = statement.passage
        named = statement.find("(restricted|restriction|restraint) period")
        used = named and passage.has(f"({self.act}) ..12 (during|for) {named.text}")
        struck = any(each.has(self.act) for each in passage.struck[-3:])
        linked = used or statement.after(self.act) or statement.about(self.act)
        resumes = statement.overrides or statement.has(
            f"{_COVENANT}|period|it|<that>|any(one|where)"
        )
        return bool(struck or (linked and resumes)) and not statement.has(self.others)

    def binding(self, periods: list[Finding]) -> Iterable[Finding]:
        """The periods for which the act is barred."""
        statement = periods[0].hit.statement
        if (act := statement.find(self.act)) is None:
            barred = statement.negated or not statement.verb or statement.has(_LASTS)
            return periods[-1:] if barred and not statement.has("if") else []
        binds = _is_barred(act) or (statement.has(_COVENANT) and not statement.negated)
        if binds and not _lifted(statement):
            return periods
        return (replace(finding, rank=-1) for finding in self.without_length(statement))

    def without_length(self, statement: Statement) -> Iterator[Finding]:
        """The statement frees the employee, or bars the act for "the year after"."""
        act, lifted = statement.find(self.act), _lifted(statement)
        small = statement.has(self.small_cases) and not statement.has("without ..3 consent")
        narrowed = statement.has("not apply to") and is_narrowed(statement)
        employee = "employee" in statement.whole.roles or statement.passage.has(_EMPLOYMENT)
        if small or narrowed or not employee:
            return
        barred = act is not None and _is_barred(act)
        free = statement.has(_NOT_BARRED) or (not barred and statement.has(_FREE))
        after = statement.about(f"{_AFTER}|nothing|compet(e|ing|itors?)")
        if barred and (year := statement.find("(in|for|during|within) ..1 year (after|following)")):
            yield Finding("period", "12 months", year)
        elif not is_short(statement):
            return  # in a long statement, a "no" and a "duty" meet by chance
        elif lifted and not statement.has("if|california"):
            yield Finding("period", "none", lifted)
        elif act and act.part != "aside" and free and after:
            yield Finding("period", "none", act)
        elif hit := statement.find("(this|that) \\w+ appl(y|ies) only(?= $)"):
            yield Finding("period", "none", hit, 1)  # "while she is employed" is the next statement
        elif hit := statement.find(f"{_ENDS_WITH_JOB}|appl(y|ies) only(?= $)"):
            yield Finding("period", "none", hit, -1 if act else 0)


def _is_barred(act: Hit) -> bool:
    statement = act.statement
    if statement.has("<be> (restricted|prohibited|barred|precluded|restrained) from"):
        return not statement.has("(no|nothing|neither|not) ..8 \\w+ed from")
    if statement.has(_WAITS) and not statement.has("not until|<must> not"):
        return not statement.negated
    in_main = act.in_main and not act.preceded_by("(is|are) not")  # "that is not a competitor"
    return (act.negated if in_main else statement.negated) or statement.has(_BINDS)


def _lifted(statement: Statement) -> Hit | None:
    """Unlike "no restriction lasts longer than 9 months"."""
    return None if statement.has("beyond|than|exceed*|after DURATION") else statement.find(_LIFTED)
