"""The salary paid on a dismissal without cause, as a length of time."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Hit,
    Miscast,
    Rule,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.guards import AGREES, PAYS
from playbook_legal.clauses.shares import find_shares
from playbook_legal.clauses.subjects import concerns, mentions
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
    "|suspen*|garden leave|term is not (extended|renewed)|at expiration of ..1 term"
)
_OTHER_BENEFIT = (
    "cobra|health|medical|insurance|premiums?|benefits|cover(age)?|outplacement|vest*|options?"
    "|equity|bonus|release|compet(e|ition)|noncompete|solicit*|vacation|holiday|garden leave|delay*"
    "|review*"
)
_ONLY_WHAT_IS_EARNED = (
    "(only|nothing (beyond|but|except|more than)) ..5 (accrued|earned|(salary|wages|pay) (through"
    "|to|atmost))|(accrued|earned) ..12 (only|nothing)|(not|no) ..7 except ..4 (accrued|earned)"
    "|(salary|pay) (stops|ends|ceases)|nothing is (paid|payable|owed) after"
    "|no further (salary|pay|compensation)"
)
_NOTHING = "(receives?|gets?|owed|be paid|pays?|owes?)( PARTY)? nothing(?= $)"
_CONDITIONAL = (
    "unless|until|if ..8 (sign*|breach*|revok*|fails?)|release|(other|further|additional"
    "|more) (severance|benefits)|before|except (as|under)|duplicat*|reduc*|offset|mitigat*"
    "|exceed*|DURATION(?! (\\w+ )?notice)"
)
_UNFIXED = (
    "(per|each|every) (\\w+ ){0,2}year (of (\\w+ )?(service|employment)|worked)"
    "|may (, )?(\\S+ ){0,3}discretion (, )?(offer|pay|grant|provide)|may (offer|choose to pay)"
)
_NOT_A_LENGTH = (
    "(within|first|after|probation of|bonus (equal to|of)) #|# ..8 in lieu of notice"
    f"|# (of )?..1 ({_OTHER_BENEFIT})|# (\\w+ ){{0,2}}notice|(prior to|before) # anniversary"
    "|(MULTIPLE|PERCENT|MONEY|DURATION) ..20 over( period of)? #"
)
_OF_SALARY = f"# (worth )?((?!and |, |after|following|if )\\S+ ){{0,6}}({_SALARY}|pay|severance)"
_SPANS = (
    "(for|over|during|is|be|of|to|at|:|until|through|exceed|than|gets?)( period of| atmost| atleast"
    "| only)?"
)
_PAYS = f"{_SALARY}|{_SEVERANCE}|(keep|continue)s? (to )?pay*|(be|get|stay) paid"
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
_STRAYS = (
    "reduction ..12 PERCENT|(terminable|can be terminated) ..20 without ..5 severance"
    "|employment for cause or|severance service|continuing employees?|effective time"
)


def _is_on_dismissal(statement: Statement) -> bool:
    """Unlike a payment on a resignation, a death, a change of control or the like."""
    for each in (statement, *statement.antecedents()):
        if each.has(_NO_CAUSE):
            served = each.has(
                "whether|(after|following|completed|passed) ..3 probation*|DURATION ..40 DURATION"
            )
            return served or not mentions(each, "change of control|probation*")
        if mentions(each, _OTHER_EXIT):
            return False
    return statement.passage.has(_DISMISSAL)


def _lengths(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """Each duration, and the months in "1.5 times salary" and "half of annual salary"."""
    for hit in statement.find_all("DURATION"):
        if hit.stands_in(_OF_SALARY) or hit.preceded_by(_SPANS):
            yield hit, hit.value
    factors: list[tuple[Hit, Decimal | None]] = [
        (hit, None if hit.value == UNCLEAR else hit.number)
        for hit in statement.find_all("MULTIPLE")
    ]
    if not statement.has("for( period of)? DURATION"):
        factors += [(hit, percent and percent / 100) for hit, percent in find_shares(statement)]
    for hit, factor in factors:
        base = hit.followed_by("(\\( [^)]{1,40} \\) )?..6 (salary|base pay)")
        if base and not base.has("bonus|DURATION") and statement.about(_DISMISSAL):
            months = factor and factor * (1 if base.has("monthly") else 12)
            yield hit, UNCLEAR if months is None else spell(round(months, 1), "months")


def _fixed(lengths: list[Finding]) -> Iterator[Finding]:
    """Pay that grows with service, or that is a favour, has no one length."""
    statement = lengths[0].hit.statement
    for length in lengths:
        if len(lengths) == 1 or concerns(length.hit, _NO_CAUSE, _OTHER_EXIT, default=True):
            yield replace(length, value=UNCLEAR) if statement.has(_UNFIXED) else length


_PAY = FigureTerm(
    "pay",
    "duration",
    _PAYS,
    _OTHER_BENEFIT,
    needs=_is_on_dismissal,
    never=("terminable|borrow|loan|repay*|advanced|clawback|reimburse PARTY",),
    figures=_lengths,
    ignores=_NOT_A_LENGTH,
    counts=_OF_SALARY,
    combine=_fixed,
    none_when=_SEVERANCE,
    none_unless=_CONDITIONAL,
    otherwise=(
        Rule("pay", "none", _NOTHING, never=_CONDITIONAL, negated=None),
        Rule("pay", "none", _ONLY_WHAT_IS_EARNED, never=_CONDITIONAL, negated=None, rank=-1),
    ),
)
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
    rules=(_PAY,),
    asides=f"{_OTHER_BENEFIT}|{_OTHER_EXIT}|notice|installments?|lump|within|delay*",
    withdrawn={"pay": "none"},
    miscasts=_SWAPPED,
    silence={"pay": "none"},
    about=(
        "severance | separation pay* | salary continuation | termination pay* | continued salary"
        " | pay in lieu"
    ),
    says={
        "none": ["nothing | missing | absent | silent | lack* | only accrued", "!severance | pay*"]
    },
)
