"""Whether a license is exclusive, sole or non-exclusive."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import NO, YES
from playbook_legal.clauses.subjects import mentions
from playbook_legal.text.quantities import UNCLEAR

_LABEL = "non ?exclusive(ly)?|sole and exclusive|(?<!co )exclusive(ly)?|exclusivity|sole"
_NOT_THE_GRANT = (
    "(and \\w+ )?(remed(y|ies)|jurisdiction|venue|property|owner*|discretion|of(?! PARTY| all)"
    "|responsib*|expense|cost|risk|purpose|option|control|agent|agency|operator|supplier"
    "|provider|judgment|liability|forum|right to (enforce|prosecute|sue)|governed|in courts"
    "|(\\w+ )?(event|offer|preview|content|negotiat*|access)|by|for (internal|PARTY 's))"
    "|in name only"
)
_QUALIFIES_OTHER_THING = (
    "license ..4 agreement|or non ?exclusive"
    "|(?<=sole )(?!..3 (licens*|and exclusive|basis))(?!and |to |in |for |as )[a-z]+"
    "|(obligations?|benefit|warranties|modifications|\\w+ period)"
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
_ONLY_LICENSEE = (
    "(exactly|only) two (persons|parties|people)"
    "|(not)?only (PARTY|licensee|one(?! copy))(?! 's| itself)"
    "|no second licensee|(PARTY alone|no ?(one|body) except PARTY) ..6 (<may>|gets?)"
    "|exclusion of (all )?others"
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
_NOT_A_NEW_LICENSE = "sublicens*|transfer*|assign*|exclusive|infring*|means|licensee of"
_FREE_TO = "may|can|free|right to|nothing|not (\\w+ ){1,3}from|will (also |continue to )?licens*"
_LICENSOR_BARRED = (
    "keep\\w* none|(even|including) (as to |as against |against |to )?PARTY|exclusion of PARTY"
    "|neither PARTY nor"
)
_BOTH_MAY_USE = f"both ..4 <may> ({_USE})|two (persons|parties|people) <may>|and PARTY itself"
_LICENSOR_EXCEPTED = (
    "(except|besides|subject (only )?to|alongside) (as to |for "
    f"|as against )?PARTY( 's ..4 ({_USE}|rights?)|(?! 's))"
)
_OWN_USE = (
    "(may|can|retain\\w*|reserv\\w+|keeps?|continue|not|nor|neither|never|from|no right|refrain"
    "|cease|stop|renounces|waives|gives up)( (?!licens|grant|let |allow|permit"
    f"|authoriz)\\S+){{0,7}}? ({_USE})"
)
_NAMES_THE_USER = "(<prevent>|since|because|as) PARTY"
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
    f"|sole) ..20 ((sub)?licenses?|rights? (under|to ..3 ({_USE}|market*|promote|exhibit|operate"
    "|reproduce|access|resell|display|copy|install)))"
    "|(licenses?|rights granted) ..14 (is|are|be|remains?) ..2 (exclusive|nonexclusive|sole)"
    "|licenses? ..12 (exclusive|nonexclusive) basis|(exclusively|nonexclusively) licenses"
)
_IS_CHANGED = (
    "..7 (is|be) (converted|changed|reduced|upgraded) (in)?to"
    "|..5 (treated|deemed|construed|read) ..4 (as|be) (non ?exclusive|sole)"
)
_NOT_GRANTED = (
    "belongs?|owned|vests?|formerly|previously|originally|from|once"
    "|(retains?|reserves?)( ..16 including)? ..2"
)
_GRANT = "licens*|grant*|rights?|exclusivity|it is|may use"
_GRANTS_BACK = "(PARTY|<modal>|not) (grants?|sublicenses?|licenses?)"
_EVERY_USE = "exclusive|any purpose|(?<!non )commercial (or|and)"


def _read(statement: Statement) -> Iterator[Finding]:
    named = statement.whole.roles & {"licensor", "licensee"}
    if not named and not statement.passage.has("licens*|grant*|exclusive rights?|non ?exclusive"):
        return
    if is_only(statement.actor, "licensee") and statement.has(_GRANTS_BACK):
        return
    later = statement.has("if|unless|fails?|after|DURATION|upon (termination|expir*)")
    if later and statement.has("convert*|becomes?|revert*|be thereafter"):
        return
    for hit in statement.find_all(_LABEL):
        if value := _label(hit):
            side = hit.followed_by(f"..12 ({_SIDE_RIGHT}|know how|trademarks?|documentation)")
            yield Finding("label", value, hit, -bool(side))
            break
    if not mentions(statement, _SIDE_RIGHT) or statement.has(_EVERY_USE):
        yield from _others(statement)
        yield from _own_use(statement)


def _others(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may license anyone else."""
    if only := statement.find(_ONLY_LICENSEE):
        denied = only.preceded_by("not ..3") or only.has("notonly")
        yield Finding("others", YES if denied else NO, only)
    elif many := statement.find(_ONE_OF_MANY):
        yield Finding("others", NO if many.negated else YES, many)
    elif (hit := statement.find_main(_LICENSES_OTHERS)) and not hit.has(_NOT_A_NEW_LICENSE):
        if is_only(statement.actor, "licensee") and not statement.has("PARTY may licens*|so can"):
            return
        if hit.negated or hit.preceded_by("(without|except|no) ..3"):
            yield Finding("others", NO, hit)
        elif statement.has(_FREE_TO):
            yield Finding("others", YES, hit)


def _own_use(statement: Statement) -> Iterator[Finding]:
    """Whether the licensor may still use what it licenses."""
    if barred := statement.find(_LICENSOR_BARRED):
        if "licensor" in (barred.roles or barred.actor):
            yield Finding("own", NO, barred)
    elif kept := statement.find(f"{_BOTH_MAY_USE}|{_LICENSOR_EXCEPTED}|not excluded"):
        if not is_only(kept.roles, "licensee"):
            yield Finding("own", YES, kept)
    elif own := statement.find(_OWN_USE):
        named = own.preceded_by(_NAMES_THE_USER)
        if "licensor" in (named.roles if named else own.actor):
            denied = own.negated and not (named and named.has("since|because|as"))
            yield Finding("own", NO if denied or own.has("cease|stop|gives up") else YES, own)


def _label(hit: Hit) -> str:
    if hit.preceded_by(_NOT_GRANTED) or hit.part in ("if", "unless", "except"):
        return ""
    if hit.followed_by(f"{_IS_CHANGED}|{_NOT_THE_GRANT}|{_QUALIFIES_OTHER_THING}"):
        return ""
    named = hit.followed_by(f"..14 ({_LICENSE})") or hit.preceded_by(
        f"({_LICENSE}|it) ..14|into|this is"
    )
    inserted = hit.preceded_by("wording ..6 :")  # by an amendment, in place of another label
    if not inserted and not (named and hit.statement.about(_GRANT)):
        return ""
    if hit.text == "sole" or hit.text.startswith("non"):
        return "" if hit.negated else "sole" if hit.text == "sole" else "non_exclusive"
    if hit.negated and hit.followed_by("(as to|as against|against|of) PARTY"):
        return "sole"
    return "non_exclusive" if hit.negated else "exclusive"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """What the licensor may still do decides; the label fills in what is not said."""
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    label, others, own = found.get("label"), found.get("others"), found.get("own")
    shared = label and label.value == "non_exclusive"
    if others and others.value == YES:
        clashes = label and not shared and not others.hit.statement.overrides
        return {} if clashes else {"grant": replace(others, value="non_exclusive")}
    # A bar on other licenses counts against "non-exclusive" only if it binds someone by name.
    if label and shared and not (others and others.hit.statement.whole.roles):
        return {"grant": label}
    if own and (basis := others or label):
        return {"grant": replace(basis, value="sole" if own.value == YES else "exclusive")}
    return {"grant": label} if label and not shared else {}


TOPIC = Topic(
    name="exclusivity",
    roles=("licensor", "licensee"),
    terms={"grant": TermSpec("choice", ("non_exclusive", "sole", "exclusive"), "licensee")},
    cues=(
        "licens",
        "exclusiv",
        "nonexclusiv",
        "sole ",
        "patent",
        "rights",
        "only ",
        "alone",
        "else",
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
