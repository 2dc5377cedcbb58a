"""How long after employment the employee may not solicit staff or customers: the longest time."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Miscast,
    Rule,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.subjects import continues
from playbook_legal.text.values import size_of

_STAFF = (
    "employees?|staff|colleagues?|co ?workers?|team\\w*|people|personnel|contractors?|workers?"
    "|consultants?|workforce"
)
_CUSTOMERS = "customers?|clients?|accounts?|prospects?|patients?|suppliers?|clientele"
_SOLICIT = (
    "solicit*|unsolicited for|nonsolicit*|poach*|entic*|induc(e|ing)|recruit(ing)?|canvass*"
    "|lur(e|ing)|divert*|woo|(win|draw|tempt|hire) ..2 away|no (hire|raid)|raid"
    "|(approach*|pitch*|go after|steal|hire|hiring|persuade|encourage|call on|take|chase"
    "|contact*|ask|asking|invit*|urg(e|ing)|seeking|taking|persuading|encouraging|tempt*"
    "|hands off|refrain from|stay away|offer (job|employment)|seek|target|attract|interfere with"
    f"|reach out|court|win business) ..7 ({_STAFF}|{_CUSTOMERS})"
)
_OTHER_COVENANT = (
    "compete|competing|competitors?|competition|noncompete|confiden*|secrets?|disparag*"
    "|severance|salary|garden leave|disclos*|probation*"
)
_COVENANT = (
    "nonsolicit*|non solicit*|undertakings?|promise|duty|covenants?|restrictions?|restraints?"
    "|obligations?|ban|bar|limit|prohibition"
)
_AFTER = (
    "after*|following|thereafter|post|terminat*|separation|leav*|ends?|ended|ceases?|once|departure"
)
_EXCEPTION = (
    "advert*|general solicit*|postings?|respond*|own initiative|unsolicited|pre ?existing|family"
    "|brought|references?|(who|whom) .. (left|never|not)|california"
)
_ENDS_WITH_JOB = (
    "(<expire>|stops?)( \\w+){0,3} (on|upon|when|with|at|day) ..5 (employment|termination|last day"
    "|leav*)|not (apply|survive|continue|extend) ..2 (after|beyond|once|termination)"
    "|only (\\w+ )?(during|while)|(during|while) ..4 only"
    "|(freedom|right) to ..12 not (be )?(restricted|limited)"
)
_CUES = """unsolicit solicit nonsolicit poach entic induc recruit canvass lur divert approach steal
hir persuade pitch away client staff employee customer colleague cowork raid"""
_PROTECTED = ("staff", "customers")
_BARS = f"{_COVENANT}|period|not to|wait|hands off|unsolicited|only after|off limits|agree*|no"
_NOT_THE_PERIOD = (
    "(copy|notify|inform) ..12 within #|(during|in) (his|her|their|PARTY 's) first #|# (period )?(\\w+ )?(salary|pay|noncompete)"
    f"|# ..8 now ..3 DURATION|(who|whom|whose) ..14 #(?! ..3 ({_AFTER}))|(reduced|less) (by|any) ..2 #"
)
_SWAPPED = (Miscast("employer", after=f"{AGREES}(solicit|poach|entice|induce|recruit|hire)"),)
_STRAYS = "(acquisition|takeover|superior|alternative|competing) proposals?|proxies|adjourn*"
_CORE = (
    "(not|never|neither|none|nor|refrain|may|free) ..50 (solicit|entice|induce|recruit|poach"
    f"|canvass|divert)\\w* ..30 ({_STAFF}|{_CUSTOMERS}|PARTY|person|employ*)"
    "|non ?solicit* (period|covenant)"
)


def _is_on_soliciting(statement: Statement) -> bool:
    commercial = statement.actor and statement.actor <= {
        "customer",
        "provider",
        "seller",
        "buyer",
        "*",
    }
    return continues(statement, _SOLICIT) and (not commercial or statement.has(_COVENANT))


def _barred(periods: list[Finding]) -> list[Finding]:
    statement = periods[0].hit.statement
    act = statement.find(_SOLICIT)
    return periods if not act or act.negated or statement.negated or statement.has(_BARS) else []


def _by_group(found: list[Finding]) -> Iterator[Finding]:
    """Periods that protect different people do not clash, so each group has its own."""
    statement = found[0].hit.statement
    staff = statement.has(_STAFF) or any(
        "employee" in hit.roles
        for hit in statement.find_all("(any|other|restricted|key|senior) PARTY")
    )
    customers = statement.has(_CUSTOMERS) or "customer" in statement.whole.roles
    groups = _PROTECTED if staff == customers else [_PROTECTED[customers]]
    for at, finding in enumerate(found):
        several = len(found) > 1 and finding.value != "none"
        for group in [_PROTECTED[at % 2]] if several else groups:
            yield replace(finding, term=group)


_PERIOD = FigureTerm(
    "period",
    "duration",
    _SOLICIT,
    _OTHER_COVENANT,
    needs=_is_on_soliciting,
    never=(
        "solicit* ..2 (gifts?|donations?|bids?|proxies|votes?|bribes?|offers|tenders)",
        (_OTHER_COVENANT, _SOLICIT),
    ),
    ignores=_NOT_THE_PERIOD,
    counts="wait ..2 #|(?<=^ )..9 #( (?!DURATION)\\S+){12}",
    assumed=True,
    negated=None,
    combine=_barred,
    finish=_by_group,
    none_when=_COVENANT,
    none_unless=f"{_EXCEPTION}|obligation to",
    otherwise=(
        Rule("period", "none", f"(this|that) ({_COVENANT}) ..2 only(?= $)", rank=1),
        Rule("period", "none", _ENDS_WITH_JOB, never=_EXCEPTION, negated=None),
        Rule(
            "period",
            "none",
            _SOLICIT,
            (
                f"solicit*|{_STAFF}|{_CUSTOMERS}",
                "may|can|free|nothing|not|welcome",
                f"{_AFTER}|nothing",
            ),
            f"{_EXCEPTION}|DURATION|means?|not to|<must> not",
        ),
    ),
)


def _longest(found: dict[str, Finding]) -> dict[str, Finding]:
    timed = [(size.low, f) for f in found.values() if (size := size_of(f.value))]
    if any(f.value != "none" and not size_of(f.value) for f in found.values()):
        return {}
    longest = max(timed, key=lambda pair: pair[0])[1] if timed else next(iter(found.values()))
    return {"period": replace(longest, term="period")}


TOPIC = Topic(
    name="non_solicit",
    roles=("employer", "employee"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "employer")},
    cues=tuple(_CUES.split()),
    needs=_SOLICIT,
    core=_CORE,
    strays=_STRAYS,
    rules=(_PERIOD,),
    conclude=_longest,
    asides=f"{_OTHER_COVENANT}|{_EXCEPTION}",
    withdrawn={"period": "none"},
    miscasts=_SWAPPED,
    denials_count=True,
    silence={"period": "none"},
    about="solicit* | nonsolicit* | poach* | no hire | non dealing",
    says={
        "none": [
            "delet* | remov* | strike | missing | absent | silent | lack*",
            "!solicit* | nonsolicit*",
        ]
    },
)
