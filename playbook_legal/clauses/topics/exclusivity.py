"""Whether a license is exclusive, sole or non-exclusive."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import mentions
from playbook_legal.text.quantities import UNCLEAR

_LABEL = "non ?exclusive(ly)?|sole and exclusive|(?<!co )exclusive(ly)?|exclusivity|sole"
_NOT_THE_GRANT = (
    "in name only"
    "|(and \\w+ )?(remed(y|ies)|jurisdiction|venue|property|owner*|discretion|of(?! PARTY| all)"
    "|responsib*|expense|cost|risk|purpose|option|control|agent|agency|operator|supplier"
    "|provider|judgment|liability|forum|right to (enforce|prosecute|sue)|governed|in courts"
    "|(\\w+ )?(event|offer|preview|content|negotiat*|access)|by|for (internal|PARTY 's))"
)
_QUALIFIES_OTHER_THING = (
    "licen[sc]e ..4 agreement|(?<=sole )(?!..3 (licens*|and exclusive|basis))(?!and |to |in |for "
    "|as )[a-z]+|(?<=exclusive )or non ?exclusive"
    "|(?!(..14 (licens*|rights?|basis|grant)|and|or|but|to|in|for|under|as|with\\w*|during|through*"
    "|until|even|except|so|only) )(\\w+ )?(obligations?|benefit|warranties|modifications|\\w+ment"
    "|\\w+ period)"
)
_LICENSE = "licens(e|es|ed|ing)|rights?|grant*|basis|PARTY"
_OTHERS = (
    "thirdparty|others|(any|no) ?(one|body) else|any ?one|any ?body|nobody|(any|no) other|second"
    "|other (licens*|persons?|compan*|people|part*|PARTY|customers|businesses)|another"
    "|(further|additional|similar) (licensee?s|PARTY)|competitors?|whom ?ever"
)
_USE = (
    "use|uses|using|practi[cz]\\w*|exploit*|make|sell|selling|exercis*|commercializ*|manufactur*"
    "|work|publish*|distribut*"
)
_SIDE_RIGHT = (
    "research|academic|teaching|educational|non ?commercial|outside|other (fields?|territor*"
    "|countries)|feedback|improvements?|grant back|government"
)
_ALONE = "(only PARTY|PARTY alone|no ?(one|body) (except|but) PARTY)"
_ONLY_LICENSEE = (
    "(exactly|only) two (persons|parties|people)|(not)?only (PARTY|licensee|one)(?! 's| itself)"
    f"|no second licensee|{_ALONE} ..6 (may|can|gets?)|exclusion of (all )?others"
)
_ONE_OF_MANY = (
    "one of(?! its ) ..5 (several|many|PARTY|licensees)(?! 's)"
    "|shared with ..2 other (PARTY|licensees)"
)
_LICENSES_OTHERS = (
    "(licens(e|ing|es(?! granted)|ed(?= (it|to|them)))|grant*|give|let"
    f"|allow|authoriz*|permit|appoint|offer|sell) ..14 ({_OTHERS})"
    f"|({_OTHERS}) ..6 (licens*|{_USE})"
)
_NOT_A_NEW_LICENSE = (
    "sublicens*|transfer*|assign*|exclusive|infring*|means|licensed (copy|technology under)"
    "|licensee of"
)
_FREE_TO = "may|can|free|right to|nothing|not (\\w+ ){1,3}from|will (also |continue to )?licens*"
_LICENSOR_BARRED = (
    "keep\\w* none|(even|including) (as to |as against |against |to )?PARTY|exclusion of PARTY"
    "|neither PARTY nor"
)
_BOTH_MAY_USE = (
    f"both ..4 (may|can) ({_USE})|two (persons|parties|people) (may|can)|and PARTY itself"
)
_LICENSOR_EXCEPTED = (
    "(except|besides|subject (only )?to|alongside) (as to |for "
    f"|as against )?PARTY( 's ..4 ({_USE}))?"
)
_OWN_USE = (
    "(may|can|retain\\w*|reserv\\w+|keeps?|continue|not|nor|neither|never|from|no right|refrain"
    "|cease|stop|renounces|waives|gives up)( (?!licens|grant|let |allow|permit"
    f"|authoriz)\\S+){{0,7}}? ({_USE})"
)
_NAMES_THE_USER = "(stops?|prevents?|bars?|restricts?|precludes?|since|because|as) PARTY"
_SWAPPED = (
    Miscast("licensee", before="licen[sc]e from|granted by"),
    Miscast(
        "licensor",
        before="grants?( to)?|granted to",
        after=f"{AGREES}(has|have|receives?|holds?) ..3 licen[sc]e",
    ),
)
_STRAYS = "(?<=^ )(each|any|every) contract|shall negotiate ..20 license|awards? (may|granted)"
_CORE = (
    "(grants?|granted|accepts|has|have|receives?|holds?) ..40 (exclusive|nonexclusive"
    f"|sole) ..20 (licenses?|rights? (under|to ..3 ({_USE}|market*|promote|exhibit|operate"
    "|reproduce|access|resell|display|copy|install)))"
    "|(licenses?|rights granted) ..14 (is|are|be|remains?) ..2 (exclusive|nonexclusive|sole)"
    "|licenses? ..12 (exclusive|nonexclusive) basis|(exclusively|nonexclusively) licenses"
)


def _read(statement: Statement) -> Iterator[Finding]:
    named = statement.whole.roles & {"licensor", "licensee"}
    if not named and not statement.passage.has(
        "licens*|grants?|granted|exclusive rights?|non ?exclusive"
    ):
        return
    if statement.actor == {"licensee"} and statement.has(
        "(PARTY|may|shall|will|not) (grants?|sublicenses?|licenses?)"
    ):
        return
    if statement.has("if|unless|should|fails?|after|DURATION") and statement.has(
        "convert*|becomes?|revert*"
    ):
        return
    for hit in statement.find_all(_LABEL):
        if hit.preceded_by("do so ..8"):
            break
        if value := _label(hit):
            side = hit.followed_by(f"..12 ({_SIDE_RIGHT}|know how|trademarks?|documentation)")
            yield Finding("label", value, hit, -bool(side))
            break
    if mentions(statement, _SIDE_RIGHT) and not statement.has(
        "exclusive|any purpose|(?<!non )commercial (or|and)"
    ):
        return
    yield from _others(statement)
    yield from _own_use(statement)


def _others(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may license anyone else."""
    only = statement.find(_ONLY_LICENSEE)
    if only and only.roles != {"licensor"} and not only.preceded_by("to|subject"):
        yield Finding(
            "others", "yes" if only.preceded_by("not ..3") or only.has("notonly") else "no", only
        )
        return
    if many := statement.find(_ONE_OF_MANY):
        if not many.negated:
            yield Finding("others", "yes", many)
        return
    if statement.actor == {"licensee"} and not statement.has("PARTY may licens*|so can"):
        return
    hit = statement.find(_LICENSES_OTHERS)
    if hit is None or not hit.in_main or hit.has(_NOT_A_NEW_LICENSE):
        return
    if hit.negated or hit.has("no|nobody") or hit.preceded_by("(without|except|no) ..3"):
        yield Finding("others", "no", hit)
    elif statement.has(_FREE_TO):
        yield Finding("others", "yes", hit)


def _own_use(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may still use what it licenses."""
    if barred := statement.find(_LICENSOR_BARRED):
        if "licensor" in (barred.roles or barred.actor):
            yield Finding("own", "no", barred)
        return
    if both := statement.find(_BOTH_MAY_USE):
        yield Finding("own", "yes", both)
    kept = statement.find(_LICENSOR_EXCEPTED)
    if kept and kept.roles == {"licensor"}:
        yield Finding("own", "yes", kept)
        return
    own = statement.find(_OWN_USE)
    if own is None or (kept and kept.first < own.end) or both or own.has(_OTHERS):
        return
    named = own.preceded_by(_NAMES_THE_USER)
    if own.has("not excluded"):
        yield Finding("own", "yes", own)
    elif "licensor" in (named.roles if named else own.actor):
        denied = (
            own.has("not|no|nor|neither|never|cease|stop")
            if named and named.has("since|because|as")
            else own.negated
        )
        yield Finding("own", "no" if denied or own.has("cease|stop|gives up") else "yes", own)


def _label(hit: Hit) -> str:
    if hit.preceded_by(
        "belongs?|owned|vests?|formerly|previously|originally|from|once"
    ) or hit.followed_by("..7 (is|be) (converted|changed|reduced|upgraded) (in)?to"):
        return ""
    if hit.followed_by("..5 (treated|deemed|construed|read) ..4 (as|be) (non ?exclusive|sole)"):
        return ""
    if hit.followed_by(_NOT_THE_GRANT) or hit.part in ("if", "unless", "except"):
        return ""
    if hit.followed_by(_QUALIFIES_OTHER_THING) or hit.preceded_by("(retains?|reserves?) ..2"):
        return ""
    named = hit.followed_by(f"..14 ({_LICENSE})") or hit.preceded_by(f"({_LICENSE}|it) ..14")
    if hit.preceded_by("wording ..6 :"):  # what an amendment puts in place of another label
        return {"sole": "sole", "non": "non_exclusive"}.get(
            hit.text if hit.text == "sole" else hit.text[:3], "exclusive"
        )
    if not (named or hit.preceded_by("this is|into")) or not hit.statement.about(
        "licens*|grant*|rights?|exclusivity|it is|may use"
    ):
        return ""
    if hit.has("sole") and not hit.has("exclusive"):
        return "sole" if not hit.negated and not hit.preceded_by("its|at|in") else ""
    if hit.text.startswith("non"):
        return "" if hit.negated else "non_exclusive"
    if hit.negated and hit.preceded_by("not (fully|wholly|entirely|completely)"):
        return ""
    if hit.negated and hit.followed_by("(as to|as against|against|of) PARTY"):
        return "sole"
    return "non_exclusive" if hit.negated else "exclusive"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """What the licensor may still do decides; the label fills in what is not said."""
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    label, others, own = found.get("label"), found.get("others"), found.get("own")
    if label and others and not others.hit.statement.whole.roles and label.value == "non_exclusive":
        others = others if others.hit.statement.overrides else None  # it binds nobody by name
    if label and label.hit.statement.overrides:
        start, _ = label.hit.statement.whole.span
        others, own = (f if f and f.hit.span[0] >= start else None for f in (others, own))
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
    uses = others and others.hit.statement.has(f"(may|can|right to) ..3 ({_USE})")
    if label is None and others and uses and others.hit.has(_ALONE):
        return {"grant": replace(others, value="exclusive")}
    return {"grant": label} if label and label.value != "non_exclusive" else {}


TOPIC = Topic(
    name="exclusivity",
    roles=("licensor", "licensee"),
    terms={"grant": TermSpec("choice", ("non_exclusive", "sole", "exclusive"), "licensee")},
    cues=(
        "licens",
        "one of",
        "exclusiv",
        "nonexclusiv",
        "patent",
        "only PARTY",
        "else",
        "PARTY alone",
        "sole ",
        "other",
    ),
    strays=_STRAYS,
    core=_CORE,
    rules=(_read,),
    asides=_SIDE_RIGHT,
    miscasts=_SWAPPED,
    conclude=_conclude,
    about=(
        "exclusivity | exclusive licen* | nonexclusive | non exclusive | sole licen*"
        " | exclusive right | exclusive grant | licen* exclusive | grant exclusive"
    ),
    says={
        "non_exclusive": [
            "non exclusive | nonexclusive | license others | license competitor",
            "!exclusiv*",
        ],
        "sole": ["sole | co exclusive | own use"],
        "exclusive": ["exclusiv*"],
    },
)
