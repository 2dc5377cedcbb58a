"""Whose law governs: not the forum, a party's home, or a law that must merely be obeyed."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.text.quantities import UNCLEAR

_PLACE = "|".join(sorted(PLAIN_NAMES, key=lambda name: (-len(name), name)))
_GOVERNS = (
    "govern|governs|governed|construed?|interpret(ed)?|enforced|controlled|controls?|determined"
    "|decides?|decided|determines|resolved|(governing|substantive|proper|applicable) law"
    "|appl(y|ies)|application of|(<contract>|terms|it) ..10 subject (\\w+ly )?to|choose|chosen"
    "|regulated|go by|prevails?|excludes? (every|all)|covers?|according to|substitutes?"
    "|law of this <contract>"
)
_KIND_OF_PLACE = (
    "( (grand|federal|federative|great|sovereign))?"
    "( (state|commonwealth|province|republic|kingdom|duchy|territory|emirate|country)( of)?)?"
)
_LAW_OF = (
    "laws?( , [^,]{1,60} ,| \\( [^()]{1,120} \\)| and ..2 (decisions|regulations|rules)"
    f"|( \\w+){{0,3}}? (force|effect|applicable|prevailing))? (of|in){_KIND_OF_PLACE}"
)
_THAT_OF = (
    f"(laws? ..6 (is|be|except)|but|laws? ..14 by) (that|those) of{_KIND_OF_PLACE}|law ..4 (is|be"
    "|(changed|amended) (from ..3 )?to)"
)
_NAMED_LAW = "((state|substantive|internal|domestic|federal|material|'s) ){0,2}laws?"
_THAT_LAW = "laws? (thereof|of (that|such|said) (state|commonwealth|province|country|jurisdiction))"
_NOT_A_CHOICE = (
    "(organized|incorporated|existing|formed|registered|chartered|established|standing|licensed"
    "|qualified|practi[cz]e|admitted|comply|complies|compliance|violat*|permitted|required"
    "|holiday|rather than|instead of|conflicts? of|not|nor|regardless of|replac*) ..4"
)
_DESPITE_DENIAL = "but( instead)?( by| under)? ..5|except ..7"
_CONTRACT = "agreement|contract|amendment|addendum|lease|terms|license|note|hereof|hereunder"
_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom", "China")
_SIDE_MATTER = (
    "arbitration (clause|agreement|provision)|debt|financing|fiduciary|mortgages?|liens?|patents?"
)
_OR_ANOTHER = "(law )?(, )?or (any|such|whichever|whatever) ..5 PARTY"
_BECOMES = "read as|means?|(replaced|changed) (by|with|to)|substitutes?"
_ONE_PART = "sections?|schedule|exhibit|arbitration|matters?|questions?|issues?|to extent|claims?"
_NOT_NOW = (
    "(prefers?|wants?|proposes?|suggests?|favors?|would like) ..4"
    "|(although|whereas|though)( [^ ,]+){0,14}"
)
_LABEL = "(governing|applicable|choice of) law"


def _law(statement: Statement) -> Iterator[Finding]:
    verb = statement.find(_GOVERNS)
    labelled = statement.opens_with("(gov )?law :") or (
        (len(statement.words) < 12 or statement.has("wording ..3 :")) and statement.about(_LABEL)
    )
    if not labelled and (verb is None or not statement.about("laws?")):
        return
    places = [place for place in statement.find_all(_PLACE) if not place.preceded_by(_NOT_NOW)]
    if not places and statement.previous and statement.has(_THAT_LAW):
        places = statement.previous.find_all(_PLACE)
    if statement.has("only until|(was|were) to (govern|apply)|formerly|ceases? to"):
        places = [place for place in places if place.preceded_by("(now|henceforth|instead) ..8")]
    chosen = [place for place in places if _is_chosen(place)]
    if not chosen and (statement.has(_THAT_LAW) or (labelled and not statement.has("courts?"))):
        chosen = [place for place in places if not (place.negated or place.preceded_by("from"))][:1]
    if (
        verb
        and verb.negated
        and not statement.opens_with("no laws? (except|but)")
        and not statement.has("(,|and) not ..8 , govern*")
    ):
        chosen = [place for place in chosen if place.preceded_by(_DESPITE_DENIAL)]
    if not chosen:
        return
    place = chosen[0]
    if PLAIN_NAMES[place.text] in _FEDERATIONS:  # "of the United States and the State of Texas"
        near = (other for other in places if 0 < other.first - place.first <= 20)
        place = next((other for other in near if PLAIN_NAMES[other.text] in REGIONS), place)
    aside = statement.has(_SIDE_MATTER) and not statement.opens_with(f"this ..2 ({_CONTRACT})")
    whole = statement.has(f"{_CONTRACT}|law (shall )?governs?(?= $)")
    rank = statement.has("govern*") + whole - 2 * aside
    if statement.overrides and not aside and not statement.has(_ONE_PART):
        rank = 2
    value = UNCLEAR if place.followed_by(_OR_ANOTHER) else PLAIN_NAMES[place.text]
    yield Finding("law", value, place, rank)


def _new_place(statement: Statement) -> Iterator[Finding]:
    """The law in "that reference is to be read as Delaware"."""
    other = f"courts?|venue|seat|forum|{_SIDE_MATTER}|{_ONE_PART}"
    if statement.overrides and statement.after("laws?") and not statement.has(other):
        for place in statement.find_all(_PLACE):
            if place.preceded_by(f"({_BECOMES})( {_LAW_OF})?") and not place.negated:
                yield Finding("law", PLAIN_NAMES[place.text], place, 2)


def _is_chosen(place: Hit) -> bool:
    if place.preceded_by(_THAT_OF):
        return True
    law = place.preceded_by(_LAW_OF) or (place.followed_by(_NAMED_LAW) and place)
    if not law:
        return False
    despite = law.preceded_by("(but|with|except) ..2") and place.statement.has("no|not|replac*")
    return bool(despite) or not law.preceded_by(_NOT_A_CHOICE)


TOPIC = Topic(
    name="governing_law",
    roles=("customer", "provider"),
    terms={"law": TermSpec("text", ())},
    cues=("law",),
    rules=(_law, _new_place),
    asides=f"courts?|venue|forum|{_SIDE_MATTER}",
    about="governing law | governed by | choice of law | law govern* | laws of | applicable law",
)
