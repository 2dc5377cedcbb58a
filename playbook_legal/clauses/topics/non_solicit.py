"""How long after employment the employee may not solicit staff or customers: the longest time."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, TermSpec, Topic
from playbook_legal.clauses.covenants import NOT_THE_PERIOD, THE_PERIOD, Covenant
from playbook_legal.clauses.shares import highest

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
_EXCEPTION = (
    "advert*|general solicit*|postings?|respond*|own initiative|unsolicited|pre ?existing|family"
    "|brought|references?|(who|whom) .. (left|never|not)|california"
)
_CUES = """unsolicit solicit nonsolicit poach entic induc recruit canvass lur divert approach steal
hir persuade pitch away client staff employee customer colleague cowork raid"""
_PROTECTED = ("staff", "customers")
_OF_THE_PAST = (
    "(during|in) (his|her|their|PARTY 's) first #|# ..8 now ..3 DURATION|# ..1 noncompete"
    "|# (have passed )?(after|following) ..2 such (employee|employment)"
    "|(who|whom|whose) ..14 #(?! ..3 (after*|following|from|thereafter|post))"
)
_STRAYS = "(acquisition|takeover|superior|alternative|competing) proposals?|proxies|adjourn*"
_CORE = (
    "(not|never|neither|none|nor|refrain|may|free) ..50 (solicit|entice|induce|recruit|poach"
    f"|canvass|divert)\\w* ..30 ({_STAFF}|{_CUSTOMERS}|PARTY|person|employ*)"
    "|non ?solicit* (period|covenant)"
)


def _by_group(found: list[Finding]) -> Iterator[Finding]:
    """Periods that protect different people do not clash, so each group has its own."""
    statement = found[0].hit.statement
    staff = statement.has(_STAFF) or statement.has("(hire|employ|recruit) ..2 PARTY")
    customers = statement.has(_CUSTOMERS) or "customer" in statement.whole.roles
    groups = _PROTECTED if staff == customers else [_PROTECTED[customers]]
    for at, finding in enumerate(found):
        several = len(found) > 1
        for group in [_PROTECTED[at % 2]] if several else groups:
            yield replace(finding, term=group)


def _longest(found: dict[str, Finding]) -> dict[str, Finding]:
    """The longest period that protects anyone."""
    timed = [finding for finding in found.values() if finding.value != "none"]
    return {"period": highest(timed or list(found.values()), partial=False)}


_COVENANT = Covenant(_SOLICIT, _OTHER_COVENANT, f"{_EXCEPTION}|means?")
_PERIOD = FigureTerm(
    "period",
    "duration",
    _SOLICIT,
    _OTHER_COVENANT,
    needs=_COVENANT.is_spoken_of,
    never=("solicit* ..2 (gifts?|donations?|bids?|proxies|votes?|bribes?|offers|tenders)",),
    ignores=f"{NOT_THE_PERIOD}|{_OF_THE_PAST}",
    counts=THE_PERIOD,
    assumed=True,
    negated=None,
    combine=_COVENANT.binding,
    otherwise=(_COVENANT.without_length,),
    finish=_by_group,
)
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
    silence={"period": "none"},
    about="solicit* | nonsolicit* | poach* | no hire | non dealing",
    says={
        "none": [
            "delet* | remov* | strike | missing | absent | silent | lack*",
            "!solicit* | nonsolicit*",
        ]
    },
)
