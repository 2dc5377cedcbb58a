"""How long after employment the employee may not solicit staff or customers: the longest time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cmp_to_key

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, continues
from playbook_legal.clauses.values import compare_sizes

_SOLICIT = (
    "solicit*|nonsolicit*|poach*|entic*|induc(e|ing)|recruit(ing)?|canvass*|lur(e|ing)|divert*|woo"
    "|(approach*|pitch*|go after|steal|hire|hiring|persuade|encourage|call on|take|chase|contact)"
    " ..6 (customers?|clients?|employees?|staff|colleagues?|co ?workers?|team\\w*|people)"
)
_OTHER_COVENANT = (
    "compete|competing|competitors?|competition|noncompete|confiden*|secrets?|disparag*|severance"
    "|salary|garden leave|disclos*"
)
_TARGETS = {
    "staff": "employees?|staff|colleagues?|co ?workers?|team\\w*|people|personnel|contractors?"
    "|workers?|consultants?",
    "customers": "customers?|clients?|accounts?|prospects?|patients?|suppliers?|business",
}
_LOOKS_BACK = "(last|final|preceding|prior|previous|past)( \\w+)?"
_COVENANT = "nonsolicit*|non solicit*|covenants?|restrictions?|restraints?|obligations?|ban|limit"
_AFTER = "after*|following|thereafter|post|terminat*|separation|leav*|ends?|ended|ceases?|once"
_EXCEPTION = "advert*|general solicit*|postings?|respond*|own initiative|unsolicited|pre ?existing"


def _read(statement: Statement) -> Iterator[Finding]:
    if not continues(statement, _SOLICIT):
        return
    if not statement.has(_SOLICIT) and statement.has(_OTHER_COVENANT):
        return
    if statement.actor and statement.actor <= {"customer", "provider", "seller", "buyer"}:
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    act = statement.find(_SOLICIT)
    barred = act is None or act.negated or statement.negated
    barred = barred or statement.has(f"{_COVENANT}|period|not to|wait|only after|off limits|agree*")
    for hit in periods if barred else ():
        for target in _targets(hit):
            yield Finding(target, hit.value, hit)
    if periods or statement.has(_EXCEPTION):
        return
    lifted = statement.find_main(
        f"(no|not (be )?(subject to|bound by)|without|free (of|from)|released from|waives?) ..5"
        f" ({_COVENANT})|({_COVENANT}) ..8 (not apply(?! to)|void|waived|not be enforced)"
        "|(ends?|ceases?|lapses?|expires?)( \\w+){0,3} (on|upon|when|with|at) ..5 (employment"
        "|termination|last day|leav*)|not (apply|survive|continue|extend) ..2 (after|beyond|once)"
        "|only (during|while)"
    )
    free = act and not act.negated and statement.has("may|can|free|nothing|not")
    if hit := lifted or (act if free and statement.has(f"{_AFTER}|nothing") else None):
        for target in _targets(hit):
            yield Finding(target, "none", hit)


def _targets(hit: Hit) -> list[str]:
    """Whom a period protects; both, where the statement does not tell them apart."""
    statement = hit.statement
    named = [name for name, pattern in _TARGETS.items() if statement.has(pattern)]
    periods = [other for other in statement.find_all("DURATION") if _is_period(other)]
    if len(periods) > 1:
        return list(_TARGETS)[periods.index(hit) % 2 :][:1] if hit in periods else named
    return named or list(_TARGETS)


def _is_period(hit: Hit) -> bool:
    if hit.preceded_by(f"{_LOOKS_BACK}|every|atleast|by|(reduced|less) ..2"):
        return bool(hit.preceded_by("(wait|for) atleast"))
    if hit.followed_by("(period )?(\\w+ )?(before|prior|preceding|notice|salary|pay)|of service"):
        return False
    if (
        hit.part == "relative"
        and hit.preceded_by("(who|whom|whose) ..14")
        and not hit.followed_by(f"..3 ({_AFTER})")
    ):
        return False
    statement = hit.statement
    if len(statement.find_all("DURATION")) == 1 and statement.has(_SOLICIT):
        return not statement.has("severance|salary")
    if statement.verb and hit.first < statement.verb.first and not statement.has(_OTHER_COVENANT):
        return True
    return concerns(hit, _SOLICIT, _OTHER_COVENANT, default=True)


def _longest(found: dict[str, Finding]) -> dict[str, Finding]:
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    timed = [finding for finding in found.values() if finding.value != "none"]
    order = cmp_to_key(lambda a, b: compare_sizes(a, b) or 0)
    longest = max(timed or found.values(), key=lambda finding: order(finding.value))
    return {"period": replace(longest, term="period")}


TOPIC = Topic(
    name="non_solicit",
    roles=("employer", "employee"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "employer")},
    cues=(
        *("solicit", "nonsolicit", "poach", "entic", "induc", "recruit", "canvass", "lur"),
        *("divert", "approach", "go after", "steal", "hir", "persuade", "pitch"),
    ),
    rules=(_read,),
    conclude=_longest,
    withdrawn={"period": "none"},
)
