"""Whether a consent or notice that a statement names is owed, or is dispensed with."""

from playbook_legal.clauses.grammar import Hit, Statement

__all__ = ["IS_GIVEN", "UNTOLD", "bars", "is_owed"]

IS_GIVEN = (
    "(?<=^ )PARTY (\\w+ly |now )?(consents|(pre )?(approves|authorizes)"
    "|(gives|grants) ..4 (<consent>|authorization))"
    "|(consent|approval) ..3 (is|be|been) (\\w+ ){0,2}(given|granted)"
)
UNTOLD = "unreported|unannounced|conceal*|hide|keep ..2 (secret|from PARTY)"
_IS_WRONG = (
    "void|voidable|ineffective|invalid|breach|default|null"
    "|(ensure|procure|agrees?|covenants?|undertakes?) that no"
)
_WITHOUT = "(without|absent)( (?!(provided|but|if|on|upon|by|with|subject) )[^ ]+){0,14}"
_NOT_NEEDED = (
    "(, )?(which ..2 |is )(\\w+ly )?(gives|given|grants|granted|waived)"
    "( ..1 (in advance|now)|(?= $))"
    "|(is|are) (optional|voluntary|automatic|unnecessary)"
)
_EITHER_WAY = "(whether|regardless of|with or without|even with) ..4|(with|and) no ..3|zero ..1"
_DISPENSES = "(omit|neglect|forget) to|(omit|skip|forgo|dispense with) ..2|(deny|deprive) ..10"
_WAITS = "(except|before) (with|on|upon|after) ..6|before PARTY( has)?|nothing less than"


def bars(statement: Statement) -> bool:
    """Whether it forbids its act: "shall not assign" and "any assignment is void" both do."""
    wrong = any(hit.part != "aside" for hit in statement.find_all(_IS_WRONG))
    return statement.negated != wrong


def is_owed(hit: Hit) -> bool:
    """It is in "not … without consent" and "consent is required", and not in "may … without"."""
    statement = hit.statement
    if hit.followed_by(_NOT_NEEDED) or hit.preceded_by(_EITHER_WAY):
        return False
    if hit.preceded_by(_WITHOUT) or hit.has(UNTOLD):
        return bars(statement)
    if hit.preceded_by(_DISPENSES):
        return hit.negated
    if hit.part in ("unless", "if") or hit.preceded_by(f"{_WAITS}|only ..3"):
        return True
    if hit.preceded_by("(no|neither|nor|except) ..4|, not") or hit.followed_by("(is |are )?not"):
        return False
    return not hit.negated or bool(hit.followed_by("..6 (later|less|fewer) than DURATION"))
