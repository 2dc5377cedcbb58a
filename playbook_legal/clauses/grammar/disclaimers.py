"""Wording that binds nobody: a section that disclaims itself, a mere hope, or rival claims."""

from playbook_legal.clauses.grammar.statements import Hit, Statement

STRUCK = (
    "deleted|struck|stricken|removed|withdrawn|rescinded|revoked|superseded|replaced|rejected"
    "|dropped|omitted|repealed|retracted|abandoned|disapplied|overridden|eliminated|excised"
    "|discarded|displaced|abolished|scrapped|crossed out|taken out|set aside"
)
BE = "(is|are|be|been|was|were|stands?)( \\w+ly| now| also| both| each| all| to be)?"
NO_EFFECT = (
    f"{BE} ({STRUCK}|void|null|waived|cancell?ed|ineffective|inoperative|unenforceable|invalid"
    "|disregarded|ignored|nonbinding|inapplicable|illusory|released|nullified|negated|lifted"
    "|untrue|false|(of no|without)( \\w+)? (force|effect)"
    "|not (adopted|accepted|agreed|binding|enforceable|enforced|effective|applicable|operative"
    "|in force|true|carried (forward|over)|part of))"
    "|(has|have) not been (adopted|accepted|agreed|carried (forward|over))"
    "|<not> (apply|applies|bind|binds|operate|govern|stand|form part|be (binding|enforce*))"
    "|<not> (have|take) (any )?(\\w+ )?(effect|force)"
    "|(has|have) no (\\w+ ){0,3}(effect|force|application)|ceases? to (apply|have effect)"
    "|forms? no part|(creates?|imposes?) no (\\w+ )?obligations?|falls? away|(is|are) gone"
)
_PART = (
    "(section|clause|paragraph|provision|sentence|wording|text|language|term|obligation"
    "|commitment)s?"
)
_SELF = (
    f"((this|these) {_PART}( [\\d.]+)?|(foregoing|above|preceding|following)( {_PART})?"
    "|(?<=of )this|everything above|what follows)"
)
_ANYONE = "( (on|upon|against|by|for|between) \\w+|( (on|upon))?( either)? (PARTY|anyone))?"
_OPERATES = (
    "(appl(y|ies)|binds?|(is|be) (\\w+ly )?(binding|enforceable)|(takes?|has|have)"
    f" ..2 (effect|force)|(creates?|imposes?) ..2 (obligation|duty|right)s?){_ANYONE}"
)
_IS_IDLE = (
    "(is|are|shall be|will be) (\\w+ly )?(optional|voluntary|aspirational|not \\w+ly binding"
    "|(provided |included )?(for )?(illustrat*|informat*|discussion|guidance)( purposes)? only)"
    f"{_ANYONE}|(shall |will )?(expires?|lapses?|ends?|ceases? to apply)"
    " (immediately|(on|upon|at) (signature|signing|execution|effective date))"
    f"|(does|do|shall|will) not {_OPERATES}|may be (ignored|disregarded)"
    "|(shall |will )?(appl(y|ies)|takes? effect|is effective) only (if|when|once) \\w+"
    " ((later|so|separately|subsequently) \\w+|chooses?|wishes)( \\w+){0,3}"
)
_LEAD = "((however|but|provided|notwithstanding [^,]{0,60})( ,)? )?"
_EVER = (
    "( at all| whatsoever| forconvenience| at any time| in any way| in (its entirety|full))?(?= $)"
)
_DISCLAIMS = (
    f"{_LEAD}(((all|performance) of |compliance with )?{_SELF} ({_IS_IDLE})"
    f"|(nothing in|none of|no part of) {_SELF} (shall |will )?{_OPERATES}"
    f"|(\\w+ (may (disregard|ignore)|need not (comply with|follow)|is not bound by)"
    f"|neither PARTY is bound by) {_SELF}"
    f"|(original|previous|prior|existing|former) {_PART} of {_SELF}"
    f" ..2 (governs?|appl(y|ies)|prevails?|controls?)){_EVER}"
)
_ANNULS = (
    f"{_LEAD}(all of )?{_SELF} ((shall|will|does|do|can|may) )?({NO_EFFECT})"
    f"( out| (this )?(agreement|contract)| (and|or) (void|effect|{NO_EFFECT}))*{_ANYONE}{_EVER}"
)
_SPEAKS_OF_ITSELF = "this|these|foregoing|above|preceding|following|follows"
_ALTERNATIVE = "alternatively|(in|as) alternative|fallback|(option|alternative) (b|2)"
_EFFORT = (
    "(tr(y|ies)|aims?|hopes?|strives?|aspires?|attempts?|seeks?|intends?|expects?|plans?) to ..12"
)
_ITS_OWN_SHARE = "its?|their|own|OTHER|(?<!^ )PARTY"
_FIRM_AGAIN = "(and|but) ..4 (shall|will|must|event|case|within) ..12"


def disclaims(statement: Statement) -> bool:
    """Whether a statement says that its own section binds nobody, with no exception."""
    return statement.has(_SPEAKS_OF_ITSELF) and statement.opens_with(_DISCLAIMS)


def voids_wording(statement: Statement) -> bool:
    """Whether it leaves the whole text with no force, or with a choice between two figures."""
    earlier = statement.previous
    if earlier and is_alternative(statement):
        figures = {(t.text, t.value) for t in earlier.tokens if t.number is not None}
        kinds = {kind for kind, _ in figures}
        return any(t.text in kinds and (t.text, t.value) not in figures for t in statement.tokens)
    if not statement.has(_SPEAKS_OF_ITSELF):
        return False
    # With nothing before it, "This Section is deleted" makes way for the wording that follows.
    makes_way = earlier is None and statement.opens_with(f"this ..4 ({STRUCK})")
    return disclaims(statement) or (statement.opens_with(_ANNULS) and not makes_way)


def is_alternative(statement: Statement) -> bool:
    """Whether it is offered in place of what comes before it."""
    earlier = statement.previous
    opens_sentence = earlier is not None and earlier.sentence != statement.sentence
    return statement.opens_with(f"{_ALTERNATIVE}|or" if opens_sentence else _ALTERNATIVE)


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
