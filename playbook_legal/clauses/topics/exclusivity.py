"""Whether a license is exclusive, sole or non-exclusive."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import mentions

_LABEL = "non ?exclusive(ly)?|sole and exclusive|(?<!co )exclusive(ly)?|exclusivity|sole"
_NOT_THE_GRANT = "(and \\w+ )?(remed(y|ies)|jurisdiction|venue|property|owner*|discretion|of(?! PARTY| all)|responsib*|expense|cost|risk|purpose|option|control|judgment|liability|forum|right to (enforce|prosecute|sue)|governed|in courts|by|for (internal|PARTY 's))"
_LICENSE = "licens(e|es|ed|ing)|rights?|grant*|basis|PARTY"
_OTHERS = "thirdparty|others|(any|no) ?(one|body) else|any ?one|any ?body|nobody|(any|no) other|other (licens*|persons?|compan*|people|part*|PARTY|customers|businesses)|another|(further|additional|similar) licenses|competitors?|whom ?ever"
_USE = "use|uses|using|practi[cz]\\w*|exploit*|make|sell|selling|exercis*|commercializ*|manufactur*|work|publish*|distribut*"
_SIDE_RIGHT = "research|academic|teaching|educational|non ?commercial|outside|other (fields?|territor*|countries)|feedback|improvements?|grant back|government"
_ALONE = "(only PARTY|PARTY alone|no ?(one|body) (except|but) PARTY)"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.actor == {"licensee"} and statement.has("grants?|sublicens*|licenses"):
        return
    if statement.has("if|unless|should|fails?|after|DURATION") and statement.has("convert*|becomes?|revert*"):
        return
    for hit in statement.find_all(_LABEL):
        if value := _label(hit):
            side = hit.followed_by(f"..12 ({_SIDE_RIGHT}|know how|trademarks?|documentation)")
            yield Finding("label", value, hit, -bool(side))
            break
    if mentions(statement, _SIDE_RIGHT) and not statement.has("exclusive"):
        return
    yield from _others(statement)
    yield from _own_use(statement)


def _others(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may license anyone else."""
    only = statement.find(f"only (PARTY|licensee|one)(?! 's| itself)|{_ALONE} ..6 (may|can|gets?)|exclusion of (all )?others")
    if only and only.roles != {"licensor"} and not only.preceded_by("to|subject"):
        yield Finding("others", "yes" if only.preceded_by("not ..3") else "no", only)
        return
    if statement.actor == {"licensee"} and not statement.has("PARTY may licens*"):
        return
    hit = statement.find(f"(licens*|grant*|give|let|allow|authoriz*|permit|appoint|offer|sell) ..14 ({_OTHERS})|({_OTHERS}) ..6 (licens*|{_USE})")
    if hit is None or not hit.in_main or hit.has("sublicens*|transfer*|assign*|exclusive|infring*"):
        return
    if hit.negated or hit.has("no|nobody"):
        yield Finding("others", "no", hit)
    elif statement.has("may|can|free|right|nothing|not|will"):
        yield Finding("others", "yes", hit)


def _own_use(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may still use what it licenses."""
    if barred := statement.find("(even|including) (as to |as against |against |to )?PARTY|exclusion of PARTY|neither PARTY nor"):
        if "licensor" in barred.roles:
            yield Finding("own", "no", barred)
        return
    kept = statement.find(f"(except|besides|subject (only )?to|alongside) (as to |for |as against )?PARTY( 's ..4 ({_USE}))?")
    if kept and kept.roles == {"licensor"}:
        yield Finding("own", "yes", kept)
        return
    own = statement.find(f"(may|can|retain\\w*|reserv\\w+|keeps?|continue|not|nor|neither|never|from|no right|refrain|cease|stop)( (?!licens|grant|let |allow|permit|authoriz)\\S+){{0,7}}? ({_USE})")
    if own is None or own.has(_OTHERS):
        return
    named = own.preceded_by("(stops?|prevents?|bars?|restricts?|precludes?) PARTY")
    if "licensor" in (named.roles if named else own.actor):
        denied = own.negated != bool(named and named.has("stops?"))
        yield Finding("own", "no" if denied or own.has("cease|stop") else "yes", own)


def _label(hit: Hit) -> str:
    if hit.followed_by(_NOT_THE_GRANT) or hit.part in ("if", "unless", "except"):
        return ""
    named = hit.followed_by(f"..14 ({_LICENSE})") or hit.preceded_by(f"({_LICENSE}|it) ..14")
    if not (named or hit.preceded_by("this is")) or not hit.statement.about("licens*|grant*|rights?|exclusivity|it is"):
        return ""
    if hit.has("sole") and not hit.has("exclusive"):
        return "sole" if not hit.negated and not hit.preceded_by("its|at|in") else ""
    if hit.text.startswith("non"):
        return "" if hit.negated else "non_exclusive"
    if hit.negated and hit.followed_by("(as to|as against|against|of) PARTY"):
        return "sole"
    return "non_exclusive" if hit.negated else "exclusive"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """What the licensor may still do decides; the label fills in what is not said."""
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    label, others, own = found.get("label"), found.get("others"), found.get("own")
    if label and label.hit.statement.overrides:
        start = label.hit.statement.whole.span
        others, own = (f if f and f.hit.span[0] >= start[0] else None for f in (others, own))
    if others and others.value == "yes":
        clashes = label and label.value != "non_exclusive" and not others.hit.statement.overrides
        return {} if clashes else {"grant": replace(others, value="non_exclusive")}
    if label and label.value == "non_exclusive":
        if not others:
            return {"grant": label}
        if not others.hit.statement.overrides and not label.hit.negated:
            return {}
    if own and (basis := others or label):
        return {"grant": replace(basis, value="sole" if own.value == "yes" else "exclusive")}
    if label is None and others and others.hit.has(_ALONE):
        return {"grant": replace(others, value="exclusive")}
    return {"grant": label} if label and label.value != "non_exclusive" else {}


TOPIC = Topic(
    name="exclusivity",
    roles=("licensor", "licensee"),
    terms={"grant": TermSpec("choice", ("non_exclusive", "sole", "exclusive"), "licensee")},
    cues=("licens", "exclusiv", "nonexclusiv", "patent", "only PARTY", "else"),
    needs="licens*|grants?|granted|patents?|technology|exclusive rights?|else",
    rules=(_read,),
    conclude=_conclude,
)
