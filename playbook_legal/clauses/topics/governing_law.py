"""Whose law governs: not the forum, a party's home, or a law that must merely be obeyed."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_PLACE = "|".join(sorted(PLAIN_NAMES, key=lambda name: (-len(name), name)))
_GOVERNS = (
    "govern|governs|governed|construed?|interpreted|enforced|controlled|controls?|determined"
    "|decided|resolved|(governing|applicable|proper|choice of) laws? (is|:|will|shall|of|for)"
    "|appl(y|ies)|application of|(agreement|contract|terms|it) ..3 subject to|choose|chosen"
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
_AND_OF = f"(and|,)( of)?{_KIND_OF_PLACE}"
_NAMED_LAW = "((state|substantive|internal|domestic|federal|material|'s) ){0,2}laws?"
_THAT_LAW = "laws? (thereof|of (that|such|said) (state|commonwealth|province|country|jurisdiction))"
_NOT_A_CHOICE = (
    "(organized|incorporated|existing|formed|registered|chartered|established|standing|licensed"
    "|qualified|comply|complies|compliance|violat*|permitted|required|holiday|other than"
    "|rather than"
    "|instead of|conflicts? of|not|nor|excluding|regardless of|replac*) ..4"
)
_CONTRACT = "agreement|contract|amendment|addendum|lease|terms|license|note|hereof|hereunder"
_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom", "China")
_SIDE_MATTER = (
    "arbitration (clause|agreement|provision)|debt|financing|fiduciary|mortgages?|liens?|patents?"
)


def _law(statement: Statement) -> Iterator[Finding]:
    verb = statement.find(_GOVERNS)
    labelled = statement.about("(governing|applicable|choice of) law") and len(statement.words) < 12
    if not labelled and (verb is None or not statement.about("laws?")):
        return
    places = statement.find_all(_PLACE)
    chosen = [place for place in places if _is_chosen(place)]
    if not chosen and (statement.has(_THAT_LAW) or (labelled and not statement.has("courts?"))):
        chosen = [place for place in places if not place.negated][:1]
    if verb is not None and verb.negated:
        chosen = [place for place in chosen if place.preceded_by("but( instead)?( by| under)? ..5")]
    if chosen:
        # "The laws of the United States and the State of Texas" is Texas law.
        near = [place for place in places if 0 <= place.first - chosen[0].first <= 16]
        joined = [p for p in near if p in chosen or p.preceded_by(_AND_OF)]
        place = next((p for p in chosen + joined if PLAIN_NAMES[p.text] in REGIONS), chosen[0])
        if PLAIN_NAMES[chosen[0].text] not in _FEDERATIONS:
            place = chosen[0]
        rank = statement.has("govern*") + statement.has(_CONTRACT) - 2 * _is_side_matter(place)
        yield Finding("law", PLAIN_NAMES[place.text], place, rank)


def _is_chosen(place: Hit) -> bool:
    law = place.preceded_by(_LAW_OF) or (place.followed_by(_NAMED_LAW) and place)
    if not law:
        return False
    return (
        bool(law.preceded_by("(but|with) ..2")) and place.statement.has("not|replac*")
    ) or not law.preceded_by(_NOT_A_CHOICE)


def _is_side_matter(place: Hit) -> bool:
    return place.statement.has(_SIDE_MATTER) and not place.statement.opens_with(
        f"this ..2 ({_CONTRACT})"
    )


TOPIC = Topic(
    name="governing_law",
    roles=("customer", "provider"),
    terms={"law": TermSpec("text", ())},
    cues=("law",),
    rules=(_law,),
)
