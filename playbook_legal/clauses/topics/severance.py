"""The salary paid on a dismissal without cause, as a length of time."""

from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, PAYS, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.shares import find_shares
from playbook_legal.clauses.subjects import concerns, insertion, is_denied, mentions
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_SEVERANCE = (
    "severance|(separation|termination|redundancy|exit) (pay|payments?|benefits?|package)"
    "|salary continuation"
)
_SALARY = (
    "salary|(base|basic|regular|full|PARTY 's|of|his|her) pay|wages|compensation|remuneration"
    "|paychecks?|payroll"
)
_NO_CAUSE = (
    "forconvenience|(except|not) (for )?(cause|misconduct|gross)|let ..1 go|la(y|id) ..1 off"
    "|layoff|redundan*|involuntar*|qualifying termination|(?<!without )good reason"
    "|not PARTY 's fault"
)
_DISMISSAL = (
    f"{_SEVERANCE}|{_NO_CAUSE}|dismiss*|fires?|fired|discharg*|PARTY (terminates"
    "|ends?) ..3 (employment|job|PARTY)"
)
_OTHER_EXIT = (
    "(?<!except )(?<!not )(for|with) (cause|misconduct|gross misconduct)|resign*|quits?|death"
    "|dies|disabilit*|change of control|probation*|retire*|sick*|illness|maternity|parental"
    "|suspen*|garden leave"
)
_OTHER_BENEFIT = (
    "cobra|health|medical|insurance|premiums?|benefits|cover(age)?|outplacement|vest*|options?"
    "|equity|bonus|release|compete|noncompete|solicit*|vacation|holiday|garden leave|delay*"
    "|review*"
)
_NOTHING = (
    f"(no|not|never|nor|without|waives?|neither|nothing) ..9 ({_SEVERANCE})"
    f"|({_SEVERANCE}) ..5 ((not|never) (be )?(paid|payable|due|owed|provided|offered)"
    "|is (nil|zero|waived))"
    "|severance( pay)? : none|severance ..3 to (zero|nil)|(only|nothing (beyond|but|except"
    "|more than)) ..5 (accrued|earned|(salary|wages|pay) (through|to|atmost))"
    "|(accrued|earned) ..12 (only|nothing)|(not|no) ..7 except ..4 (accrued|earned)"
    "|(salary|pay) (stops|ends|ceases)|nothing is (paid|payable|owed) after|(receives?|gets?"
    "|owed|be paid|pays?|owes?)( PARTY)? nothing(?= $)|no further (salary|pay|compensation)"
)
_CONDITIONAL = (
    "unless|until|if ..8 (sign*|breach*|revok*|fails?)|release|(other|further|additional"
    "|more) (severance|benefits)|before|except (as|under)|duplicat*|reduc*|offset|mitigat*"
    "|exceed*|DURATION(?! (\\w+ )?notice)"
)
_BY_SERVICE = "(per|each|every) (\\w+ ){0,2}year (of (\\w+ )?(service|employment)|worked)"
_A_FAVOUR = (
    "may (, )?(\\S+ ){0,3}discretion (, )?(offer|pay|grant|provide)|may (offer|choose to pay)"
)
_OF_SALARY = (
    f"(worth )?(of )?(?:(?!and |, |after|following|if )\\S+ ){{0,5}}({_SALARY}|pay|severance)"
)
_PAYS = f"{_SALARY}|{_SEVERANCE}|(keep|continue)s? (to )?pay*|(be|get|stay) paid"
_PAY_ON_DISMISSAL = (
    "salary (payable|paid|due) (on|upon|after) (termination|dismissal) forconvenience"
)
_SPANS = (
    "(for|over|during|is|be|of|to|at|:|until|through|exceed|than|gets?)( period of| further"
    "| atmost| atleast| only)?"
)
_SWAPPED = (
    Miscast("employee", before="(paid|payable) by", after=f"{PAYS} (PARTY|to PARTY|severance)"),
    Miscast(
        "employer",
        before="(pay|pays|payable to|paid to)",
        after=f"{AGREES}(receives?|be paid)|is (dismissed|terminated)",
    ),
)
_CORE = (
    "severance|salary continuation|(forconvenience|except for cause|good reason) ..90 (pay"
    "|receive|entitled|continue) ..40 (salary|base pay)"
    "|(continue to pay|continuation of|continued) ..6 salary|DURATION (of )?..4 salary"
)
_STRAYS = "reduction ..12 PERCENT|terminable ..20 without ..5 severance|severance service"


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.passage.has(_DISMISSAL):
        return
    if statement.has("borrow|loan|repay*|advanced|clawback|reimburse PARTY"):
        return
    payer = statement.find("PARTY (shall|will|must) (continue to )?pay")
    if payer and payer.roles == {"employee"}:
        return
    if (payee := statement.find("PARTY (shall|will) (receive|be paid)")) and payee.roles == {
        "employer"
    }:
        return
    figures = [(hit, hit.value) for hit in statement.find_all("DURATION") if _is_length(hit)]
    figures += _multiples(statement)
    unfixed = statement.has(_BY_SERVICE) or statement.has(_A_FAVOUR)
    for hit, value in figures:
        if not is_denied(hit) and not _is_other_exit(hit):
            yield Finding("pay", UNCLEAR if unfixed else value, hit)
    if delay := statement.find("(delay*|defer*|postpon*) ..4 DURATION"):
        yield Finding("delay", delay.value, delay)  # explains the figure, so that the pay stands
    nothing = None if figures else statement.find_main(_NOTHING)
    if nothing and not statement.has(_CONDITIONAL) and not _is_other_exit(nothing):
        named = nothing.has(_SEVERANCE)
        if not named or (nothing.negated != nothing.has("without|nil|zero") or nothing.has("none")):
            yield Finding(
                "pay",
                "none",
                nothing,
                -(not named and not statement.overrides and not nothing.has("nothing(?= $)")),
            )


def _is_other_exit(hit: Hit) -> bool:
    """Whether the payment is for a resignation, a death, a change of control or the like."""
    statement = hit.statement
    if statement.has(_NO_CAUSE):
        if statement.has("whether") or not mentions(statement, _OTHER_EXIT):
            return False
        if len(statement.find_all(hit.text)) > 1 and hit.figure:
            return not concerns(hit, _NO_CAUSE, _OTHER_EXIT)
        served = statement.has("(after|following|completed|passed) ..3 probation*")
        return not served and bool(mentions(statement, "change of control|probation*"))
    for each in (statement, *statement.antecedents()):
        if each.has(_NO_CAUSE):
            return bool(mentions(each, "change of control"))
        if mentions(each, _OTHER_EXIT):
            return True
    return False


def _multiples(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """The months in "1.5 times salary" and "half of annual salary"."""
    factors: list[tuple[Hit, Decimal | None]] = [
        (hit, None if hit.value == UNCLEAR else hit.number)
        for hit in statement.find_all("MULTIPLE")
    ]
    if not statement.has("for( period of)? DURATION"):
        factors += [(hit, percent and percent / 100) for hit, percent in find_shares(statement)]
    for hit, factor in factors:
        base = hit.followed_by("(\\( [^)]{1,40} \\) )?..6 (salary|base pay)")
        if (
            base
            and not base.has("bonus|DURATION")
            and not hit.preceded_by("bonus ..4")
            and statement.about(_DISMISSAL)
        ):
            months = factor and factor * (1 if base.has("monthly") else 12)
            yield hit, UNCLEAR if months is None else spell(round(months, 1), "months")


def _is_length(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by("(\\w+ ){0,2}notice") or hit.preceded_by(
        "within|first|last|every|after|probation of|bonus (equal to|of)"
        "|(delayed|deferred|postponed) ..1"
    ):
        return False
    if hit.followed_by(_OF_SALARY) and not hit.followed_by(f"(of )?..1 ({_OTHER_BENEFIT})"):
        return not hit.followed_by("..5 in lieu of notice")
    if hit.followed_by(f"(of )?..2 ({_OTHER_BENEFIT})|of (\\w+ )?(service|employment)"):
        return False
    if hit.preceded_by("over( period of)?") and statement.has(
        "MULTIPLE|PERCENT|MONEY|DURATION ..14 over"
    ):
        return False
    pays = _PAYS
    spans = hit.preceded_by(_SPANS)
    return bool(spans) and concerns(hit, pays, _OTHER_BENEFIT)


TOPIC = Topic(
    name="severance",
    roles=("employer", "employee"),
    terms={"pay": TermSpec("duration", ("none", FIGURE), "employee")},
    cues=("severance", "salary", "pay", "wages", "compensation", "remuneration", "paid"),
    needs=(
        "severance|salary|wages|employment|job|dismiss*|separation|base pay|let ..1 go"
        "|la(y|id) ..1 off|fired?"
    ),
    core=_CORE,
    strays=_STRAYS,
    rules=(
        _read,
        insertion("pay", "DURATION", f"{_SEVERANCE}|{_PAY_ON_DISMISSAL}", _OTHER_BENEFIT),
    ),
    asides=f"{_OTHER_BENEFIT}|{_OTHER_EXIT}|notice|installments?|lump|within",
    miscasts=_SWAPPED,
    withdrawn={"pay": "none"},
    silence={"pay": "none"},
    about=(
        "severance | separation pay* | salary continuation | termination pay* | continued salary"
        " | pay in lieu"
    ),
    says={
        "none": ["nothing | missing | absent | silent | lack* | only accrued", "!severance | pay*"]
    },
)
