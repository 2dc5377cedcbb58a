"""Wording that binds nobody: a section that disclaims itself, a mere hope, or rival claims."""

from playbook_legal.clauses.grammar.patterns import compiled
from playbook_legal.clauses.grammar.statements import Hit, Statement

_PART = "(section|clause|paragraph|provision|wording|text|language|term|obligation|commitment)s?"
_SELF = f"((this|these) {_PART}( [\\d.]+)?|(foregoing|above)( {_PART})?|(?<=of )this)"
_ANYONE = "( (on|upon|against|by|for|between))?( (either )?(PARTY|anyone))?"
_OPERATES = (
    f"(appl(y|ies)|binds?|(is|be) (\\w+ly )?(binding|enforceable)|(takes?|has|have) (any )?effect"
    f"|(creates?|imposes?) (any )?(\\w+ )?(obligation|duty|right)s?){_ANYONE}"
)
_IS_IDLE = (
    "(is|are|shall be|will be) (\\w+ly )?(optional|voluntary|aspirational"
    "|(provided |included )?(for )?(illustrat*|informat*|discussion|guidance)( purposes)? only)"
    f"{_ANYONE}|(shall |will )?(expires?|lapses?|ends?|ceases? to apply)"
    " (immediately|(on|upon|at) (signature|signing|execution|effective date))"
)
_DISCLAIMS = (
    "((however|but|provided|notwithstanding [^,]{0,60})( ,)? )?"
    f"(((all|performance) of |compliance with )?{_SELF} ({_IS_IDLE})"
    f"|(nothing in|none of|no part of) {_SELF} (shall |will )?{_OPERATES})"
    "( at all| whatsoever| in any way)?(?= $)"
)
_EFFORT = (
    "(tr(y|ies)|aims?|hopes?|strives?|aspires?|attempts?|seeks?|intends?|expects?|plans?) to ..12"
)
_ITS_OWN_SHARE = "its?|their|own|OTHER|(?<!^ )PARTY"
_FIRM_AGAIN = "(and|but) ..4 (shall|will|must|event|case|within) ..12"


def disclaims(statement: Statement) -> bool:
    """Whether a statement says that its own section binds nobody, with no exception."""
    return statement.has("this|these|foregoing|above") and bool(
        compiled(_DISCLAIMS).match(statement.text)
    )


def is_hoped_for(figure: Hit) -> bool:
    """Whether a party only tries or aims to meet this figure."""
    effort = figure.preceded_by(_EFFORT)
    return bool(effort and effort.part == figure.part and not effort.has(_FIRM_AGAIN))


def without_rival_claims(statements: list[Statement]) -> list[Statement]:
    """Drop "A alone shall…" and "B alone shall…" where the words are the same: neither stands."""
    claims: dict[str, set[frozenset[str]]] = {}
    for statement in statements:
        if statement.opens_with("PARTY alone") and not statement.has(_ITS_OWN_SHARE):
            claims.setdefault(statement.text, set()).add(statement.actor)
    return [s for s in statements if len(claims.get(s.text, ())) < 2]
