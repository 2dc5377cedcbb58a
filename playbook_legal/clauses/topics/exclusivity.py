"""Whether a license is exclusive, sole or non-exclusive."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import is_asserted, mentions

_LABEL = "non ?exclusive(ly)?|sole and exclusive|(?<!co )exclusive(ly)?|exclusivity|sole"
_NOT_THE_GRANT = (
    "(and \\w+ )?(remed(y|ies)|jurisdiction|venue|property|owner*|discretion|of|responsib*|expense"
    "|cost|risk|purpose|option|control|judgment|liability|forum|right to (enforce|prosecute|sue))"
)
_LICENSE = "licens(e|es|ed|ing)|rights?|grant*|basis|PARTY"
_OTHERS = (
    "thirdparty|others|(any|no) ?(one|body) else|any ?one|nobody|(any|no) other|other (licens*"
    "|persons?|compan*|people|part*)|another|(further|additional|similar) licenses|competitors?"
)
_USE = "use|uses|using|practic*|exploit*|make|sell|exercis*|commercializ*|manufactur*|work"
_SIDE_RIGHT = (
    "research|academic|teaching|educational|non ?commercial|outside|other (fields?|territor*)"
    "|trademarks?|feedback|improvements?|grant back|government"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.actor == {"licensee"} and statement.has("grants?|sublicens*"):
        return
    conditional = statement.has("if|unless|should|fails?|after|DURATION") and statement.has(
        "convert*|becomes?|revert*"
    )
    if conditional:
        return
    for hit in statement.find_all(_LABEL):
        if value := _label(hit):
            side = hit.followed_by(f"..12 ({_SIDE_RIGHT}|know how)") is not None
            yield Finding("label", value, hit, -side)
            break
    if mentions(statement, _SIDE_RIGHT) or statement.actor == {"licensee"}:
        return
    others = statement.find(
        f"(licens*|grant*|give|let|allow|authorize|permit|appoint|offer) ..14 ({_OTHERS})"
        f"|(no ?one else|nobody else|no other \\w+|no thirdparty|others) ..6 (licens*|{_USE})"
    )
    if others and is_asserted(others):
        closed = others.negated or others.has("no|nobody")
        if closed or statement.has("may|can|free|right|nothing|not"):
            yield Finding("others", "no" if closed else "yes", others)
    own = statement.find(
        f"(may|can|retains?|reserves?|keeps?|continue|not|nor|neither|never) ..7 ({_USE})"
    )
    if own and "licensor" in own.actor and not own.has(f"{_OTHERS}|licens*|grant*"):
        yield Finding("own", "no" if own.negated else "yes", own)
    elif barred := statement.find(
        "(even|including) (as to |as against |against )?PARTY|exclusion of PARTY"
    ):
        yield Finding("own", "no", barred)


def _label(hit: Hit) -> str:
    if hit.followed_by(_NOT_THE_GRANT) or hit.part in ("if", "unless", "except"):
        return ""
    named = hit.followed_by(f"..14 ({_LICENSE})") or hit.preceded_by(f"({_LICENSE}|it) ..14")
    if not named or not hit.statement.about("licens*|grant*|rights?|exclusivity"):
        return ""
    if hit.has("sole") and not hit.has("exclusive"):
        return "sole" if not hit.negated and not hit.preceded_by("its|PARTY 's|at|in") else ""
    if hit.text.startswith("non"):
        return "" if hit.negated else "non_exclusive"
    return "non_exclusive" if hit.negated else "exclusive"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """What the licensor may still do decides; the label fills in what is not said."""
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    label, others, own = found.get("label"), found.get("others"), found.get("own")
    if label and label.hit.statement.overrides:
        others, own = (f if f and f.hit.span > label.hit.span else None for f in (others, own))
    if others and others.value == "yes":
        clashes = label and label.value != "non_exclusive" and not others.hit.statement.overrides
        return {} if clashes else {"grant": replace(others, value="non_exclusive")}
    if label and label.value == "non_exclusive":
        if not others:
            return {"grant": label}
        if not others.hit.statement.overrides:
            return {}
    if own and (basis := others or label):
        return {"grant": replace(basis, value="sole" if own.value == "yes" else "exclusive")}
    return {"grant": label} if label and label.value != "non_exclusive" else {}


TOPIC = Topic(
    name="exclusivity",
    roles=("licensor", "licensee"),
    terms={"grant": TermSpec("choice", ("non_exclusive", "sole", "exclusive"), "licensee")},
    cues=("licens", "exclusiv", "nonexclusiv"),
    needs="licens*|grants?|granted|patents?|technology",
    rules=(_read,),
    conclude=_conclude,
)
