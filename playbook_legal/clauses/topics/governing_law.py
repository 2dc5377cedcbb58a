"""Whose law governs: not the forum, a party's home, or a law that must merely be obeyed."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.text.quantities import UNCLEAR

_PLACE = "|".join(sorted(PLAIN_NAMES, key=lambda name: (-len(name), name)))
_GOVERNS = (
    "govern|governs|governed|construed?|interpret(ed)?|enforced|controlled|controls?|determined"
    "|decides?|decided|determines|resolved|(governing|applicable|proper|choice of) laws? (is|:"
    "|will|shall|of|for)"
    "|(governing|substantive|proper|applicable) law|appl(y|ies)|application of|(agreement"
    "|contract|terms|it) ..10 subject (\\w+ly )?to|choose|chosen|regulated|go by|prevails?"
    "|excludes? (every|all)|covers?"
    "|according to|substitutes?|law of this (contract|agreement)"
)
_KIND_OF_PLACE = (
    "( the)?( (grand|federal|federative|great|sovereign))?"
    "( (state|commonwealth|province|republic|kingdom|duchy|territory|emirate"
    "|country)( of)?)?( the)?"
)
_LAW_OF = (
    "laws?( , [^,]{1,60} ,| \\( [^()]{1,120} \\)| and ..2 (decisions|regulations|rules)"
    f"|( \\w+){{0,3}}? (force|effect|applicable|prevailing))? (of|in){_KIND_OF_PLACE}"
)
_THAT_OF = (
    f"(laws? ..6 (is|be|except)|but|laws? ..14 by) (that|those) of{_KIND_OF_PLACE}|law ..4 (is|be"
    "|(changed|amended) (from ..3 )?to)"
)
_AND_OF = f"(and|,)( of)?{_KIND_OF_PLACE}"
_NAMED_LAW = "((state|substantive|internal|domestic|federal|material|'s) ){0,2}laws?"
_THAT_LAW = "laws? (thereof|of (that|such|said) (state|commonwealth|province|country|jurisdiction))"
_NOT_A_CHOICE = (
    "(organized|incorporated|existing|formed|registered|chartered|established|standing|licensed"
    "|qualified|practi[cz]e|admitted|comply|complies|compliance|violat*|permitted|required"
    "|holiday|other than"
    "|rather than"
    "|instead of|conflicts? of|not|nor|excluding|regardless of|replac*) ..4"
)
_DESPITE_DENIAL = "but( instead)?( by| under)? ..5|except ..7"
_CONTRACT = "agreement|contract|amendment|addendum|lease|terms|license|note|hereof|hereunder"
_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom", "China")
_SIDE_MATTER = (
    "arbitration (clause|agreement|provision)|debt|financing|fiduciary|mortgages?|liens?|patents?"
)
_OR_ANOTHER = "(law )?(, )?or (any|such|whichever|whatever) ..5 PARTY"
_WISHED_FOR = "(prefers?|wants?|proposes?|suggests?|favors?|would like) ..4"
_BECOMES = "read as|means?|(replaced|changed) (by|with|to)|substitutes?"
_NO_OTHER_LAW = f"no laws? (except|but) (that|those|laws?) of{_KIND_OF_PLACE}"
_THEN_GOVERNS = "(shall |will )?(be )?(appl(y|ies|ied)|govern*)"
_INSERTS_PLACE = f"\\( governing law \\) ..2 wording ..3 :{_KIND_OF_PLACE} \\w+( \\w+)?(?= $)"
_ONE_PART = "sections?|schedule|exhibit|arbitration|matters?|questions?|issues?|to extent|claims?"


def _law(statement: Statement) -> Iterator[Finding]:
    verb = statement.find(_GOVERNS)
    labelled = statement.opens_with("(gov )?law :") or (
        statement.about("(governing|applicable|choice of) law")
        and (len(statement.words) < 12 or statement.has(_INSERTS_PLACE))
    )
    if statement.opens_with(_NO_OTHER_LAW) and not statement.has(_SIDE_MATTER):
        for place in statement.find_all(_PLACE)[:1]:
            if place.preceded_by(_NO_OTHER_LAW) and place.followed_by(_THEN_GOVERNS):
                yield Finding("law", PLAIN_NAMES[place.text], place, 1)
                return
    if not labelled and (verb is None or not statement.about("laws?")):
        return
    places = statement.find_all(_PLACE)
    if not places and statement.previous and statement.has(_THAT_LAW):
        places = statement.previous.find_all(_PLACE)
    if statement.has("only until|(was|were) to (govern|apply)|formerly|ceases? to"):
        places = [place for place in places if place.preceded_by("(now|henceforth|instead) ..8")]
    places = [place for place in places if not place.preceded_by(_WISHED_FOR)]
    chosen = [
        place
        for place in places
        if _is_chosen(place) and not place.preceded_by("(although|whereas|though)( [^ ,]+){0,14}")
    ]
    if not chosen and (statement.has(_THAT_LAW) or (labelled and not statement.has("courts?"))):
        chosen = [place for place in places if not place.negated and not place.preceded_by("from")][
            :1
        ]
    if verb is not None and verb.negated and not statement.has("(,|and) not ..8 , govern*"):
        chosen = [place for place in chosen if place.preceded_by(_DESPITE_DENIAL)]
    if chosen:
        # "The laws of the United States and the State of Texas" is Texas law.
        near = [place for place in places if 0 <= place.first - chosen[0].first <= 20]
        joined = [p for p in near if p in chosen or p.preceded_by(f"{_AND_OF}|{_LAW_OF}")]
        place = next((p for p in chosen + joined if PLAIN_NAMES[p.text] in REGIONS), chosen[0])
        if PLAIN_NAMES[chosen[0].text] not in _FEDERATIONS:
            place = chosen[0]
        rank = statement.has("govern*") + _is_whole(statement) - 2 * _is_side_matter(place)
        if statement.overrides and not _is_side_matter(place) and not statement.has(_ONE_PART):
            rank = 2
        value = UNCLEAR if place.followed_by(_OR_ANOTHER) else PLAIN_NAMES[place.text]
        yield Finding("law", value, place, rank)


def _new_place(statement: Statement) -> Iterator[Finding]:
    """The law in "that reference is to be read as Delaware"."""
    earlier = statement.previous
    if (
        statement.overrides
        and earlier
        and earlier.has("laws?")
        and not statement.has(f"courts?|venue|seat|forum|{_SIDE_MATTER}|{_ONE_PART}")
    ):
        for place in statement.find_all(_PLACE):
            if place.preceded_by(f"({_BECOMES})( {_LAW_OF})?") and not place.negated:
                yield Finding("law", PLAIN_NAMES[place.text], place, 2)


def _is_whole(statement: Statement) -> bool:
    """Whether the law is chosen for the contract, by name or by a bare "Texas law governs"."""
    return statement.has(f"{_CONTRACT}|law (shall )?governs?(?= $)")


def _is_chosen(place: Hit) -> bool:
    if place.preceded_by(_THAT_OF):
        return True
    law = place.preceded_by(_LAW_OF) or (place.followed_by(_NAMED_LAW) and place)
    if not law:
        return False
    return (
        (bool(law.preceded_by("(but|with) ..2")) and place.statement.has("not|replac*"))
        or bool(law.preceded_by("except ..1") and place.statement.negated)
        or not law.preceded_by(_NOT_A_CHOICE)
    )


def _is_side_matter(place: Hit) -> bool:
    return place.statement.has(_SIDE_MATTER) and not place.statement.opens_with(
        f"this ..2 ({_CONTRACT})"
    )


TOPIC = Topic(
    name="governing_law",
    roles=("customer", "provider"),
    terms={"law": TermSpec("text", ())},
    cues=("law",),
    rules=(_law, _new_place),
    asides=f"courts?|venue|forum|{_SIDE_MATTER}",
    about="governing law | governed by | choice of law | law govern* | laws of | applicable law",
)
