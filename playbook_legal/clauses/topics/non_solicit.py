"""How long after employment the employee may not solicit staff or customers: the longest time."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, follows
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
_LOOKS_BACK = "(last|final|preceding|prior|previous|past)( \\w+)?"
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
_LIFTED = (
    "(no|not (be )?(subject to|bound by|under)|without|free (of|from)|released from|waives?"
    f"|not (impose|contain|include|enforce)) ..5 ({_COVENANT})"
    f"|({_COVENANT}) ..8 (not apply(?! to)|void|waived|not be enforced|: none)"
    "|(ends?|ceases?|lapses?|expires?|stops?|falls? away)( \\w+){0,3} (on|upon|when|with|at"
    "|day) ..5 (employment|termination|last day|leav*)"
    "|not (apply|survive|continue|extend) ..2 (after|beyond|once|termination)"
    "|only (\\w+ )?(during|while)|(during|while) ..4 only"
)
_APPLIES_ONLY = f"(this|that) ({_COVENANT}) ..2 only(?= $)"
_CUES = """unsolicit solicit nonsolicit poach entic induc recruit canvass lur divert approach steal
hir persuade pitch away client staff employee customer colleague cowork raid"""
_PROTECTED = ("staff", "customers")
_SOLICITS_OTHER_THING = (
    "solicit* ..2 (gifts?|donations?|bids?|proxies|votes?|bribes?|offers|tenders)"
)
_BARS = f"{_COVENANT}|period|not to|wait|hands off|unsolicited|only after|off limits|agree*|no"
_NOT_FORWARD = (
    f"(?<!shall )(?<!will ){_LOOKS_BACK}|every|by|further|additional"
    "|(reduced|less) (by|any) ..2|than"
)
_OTHER_PERIOD = (
    "(period )?(\\w+ )?(before|prior|preceding|notice|salary|pay|noncompete)"
    "|of (service|employment)|..8 now ..3 DURATION"
)
_SWAPPED = (Miscast("employer", after=f"{AGREES}(solicit|poach|entice|induce|recruit)"),)
_STRAYS = "(acquisition|takeover|superior|alternative|competing) proposals?|proxies|adjourn*"
_CORE = (
    "(not|never|neither|none|nor|refrain|may|free) ..50 (solicit|entice|induce|recruit|poach"
    f"|canvass|divert)\\w* ..30 ({_STAFF}|{_CUSTOMERS}|PARTY|person|employ*)"
    "|non ?solicit* (period|covenant)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    later = statement.following  # "while" opens a statement of its own
    narrows = later and later.has("(remains?|is) employed") and statement.has(_APPLIES_ONLY)
    if narrows and follows(statement, _SOLICIT, 1):
        yield from (Finding(group, "none", statement.whole, 1) for group in _PROTECTED)
        return
    if not continues(statement, _SOLICIT):
        return
    if not statement.has(_SOLICIT) and statement.has(_OTHER_COVENANT):
        return
    if (
        statement.actor
        and statement.actor <= {"customer", "provider", "seller", "buyer", "*"}
        and not statement.has(_COVENANT)
    ):
        return
    if statement.has(_SOLICITS_OTHER_THING):
        return
    if statement.actor == {"employer"} and statement.has(
        f"PARTY (shall|will|may|must) not ..1 ({_SOLICIT})"
    ):
        return
    act = statement.find(_SOLICIT)
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    barred = act is None or act.negated or statement.negated or statement.has(_BARS)
    for at, hit in enumerate(periods if barred else ()):
        # Two periods in one statement protect different people, and so do not clash.
        for group in _protected(statement) if len(periods) == 1 else [_PROTECTED[at % 2]]:
            yield Finding(group, hit.value, hit)
    if periods or statement.has(_EXCEPTION):
        return
    free = (
        act is not None
        and act.in_main
        and not act.negated
        and statement.has(f"solicit*|{_STAFF}|{_CUSTOMERS}")
        and not statement.has("DURATION|not to|(shall|will|must) not")
        and statement.has("may|can|free|nothing|not|welcome")
    )
    free = free or statement.has("(freedom|right) to ..12 not (be )?(restricted|limited)")
    hit_none = statement.find_main(_LIFTED) or (
        act if free and (statement.about(_AFTER) or statement.has("nothing")) else None
    )
    if hit_none:
        for group in _protected(statement):
            yield Finding(group, "none", hit_none)


def _protected(statement: Statement) -> list[str]:
    """Whom the statement protects; both, where it does not tell them apart."""
    staff = statement.has(_STAFF) or any(
        "employee" in hit.roles
        for hit in statement.find_all("(any|other|restricted|key|senior) PARTY")
    )
    customers = statement.has(_CUSTOMERS) or "customer" in statement.whole.roles
    return list(_PROTECTED) if staff == customers else [_PROTECTED[customers]]


def _is_period(hit: Hit) -> bool:
    if hit.preceded_by("(shall|must|will) wait( for)?( atleast)?") and hit.followed_by(
        f"before ({_SOLICIT})"
    ):
        return True
    if hit.preceded_by(_NOT_FORWARD):
        return bool(hit.preceded_by("(longer|more|later|sooner|earlier|less) than"))
    if hit.preceded_by("(during|in) (his|her|their|PARTY 's) first"):
        return False
    if hit.followed_by(_OTHER_PERIOD):
        return False
    if hit.preceded_by("(who|whom|whose) ..14") and not hit.followed_by(f"..3 ({_AFTER})"):
        return False
    statement = hit.statement
    if len(statement.find_all("DURATION")) == 1 and statement.has(_SOLICIT):
        return not statement.has("severance|salary")
    if (
        statement.verb
        and hit.first < statement.verb.first
        and not hit.preceded_by(f"({_OTHER_COVENANT}) ..4")
    ):
        return statement.has(_SOLICIT) or not statement.has(_OTHER_COVENANT)
    return concerns(hit, _SOLICIT, _OTHER_COVENANT, default=True)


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
    strays=_STRAYS,
    core=_CORE,
    rules=(_read,),
    asides=f"{_OTHER_COVENANT}|{_EXCEPTION}",
    miscasts=_SWAPPED,
    conclude=_longest,
    withdrawn={"period": "none"},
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
