"""A proviso that changes or gives up a figure without naming what it is a figure of."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, Reader
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import mentions
from playbook_legal.clauses.values import size_of

__all__ = ["with_provisos"]

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_UNITS = {"week": (7, "days"), "month": (1, "months"), "year": (12, "months")}
_FIGURES = {
    "duration": f"DURATION|({_ORDINALS.replace(' ', '|')}) ({'|'.join(_UNITS)})",
    "money": "MONEY",
    "percent": "PERCENT",
}
_SETS = (
    "(stops?|ends?|ceases?|lapses?|expires?|falls? away)( \\w+){0,3} (after|at|on)"
    "|(abated|limited|capped|reduced|cut|shortened|lowered|extended|increased|raised|halved"
    "|doubled|falls?|drops?|rises?) (at|to)|only|accept|instead|(shall|will) be"
    "|(it|period|figure|rate) is"
)
_ONE_CASE = (
    "if|where|when|unless|until|in (case|event|respect) of|with respect to|to extent"
    "|for (?!all|every|each|any|good|DURATION|period|PARTY|entire|whole|life|duration)\\w+"
    "|additional|further|by (DURATION|MONEY|PERCENT)"
)
_GIVES_UP = (
    "(waiv*|forgiv*|forgo*|foregoe?s?|renounc*|relinquish*|remits|surrenders|cancels"
    "|(gives?|given) up|writes? off|releases? (PARTY|her|him) from) ..2 (it|them|that|this|such"
    "|those|all|every)|(nothing|none) ..4 (payable|paid|due|owed|owing|charged|collected"
    "|required)"
)
_CASTS_DOUBT = (
    "waiv*|forgiv*|rebat*|refunded|void|illusory|nonbinding|unenforceable|no (force|effect)"
    "|disappl*|opposite|reverse|not (be )?(binding|enforce*|collect*|charge[sd]?|owed?|payable)"
)


def with_provisos(read: Reader, side_matters: str, given_up: str = UNCLEAR) -> Reader:
    """Extend a reader to "provided that payments stop after four months" and its like.

    A proviso of which the reader makes nothing replaces the figure before it, gives it up (which
    leaves the value ``given_up``) or makes it unclear. One about ``side_matters``, or about one
    case only, leaves it standing.
    """

    def reader(statement: Statement) -> Iterator[Finding]:
        found = list(read(statement))
        yield from found
        earlier = statement.previous
        if found or earlier is None or not statement.overrides or statement.withdraws:
            return
        if not statement.has(_ONE_CASE) and not mentions(statement, side_matters):
            for old in read(earlier):
                if change := _change(statement, old, given_up):
                    yield Finding(old.term, *change, old.rank)

    return reader


def _change(statement: Statement, old: Finding, given_up: str) -> tuple[str, Hit] | None:
    size = size_of(old.value)
    if size is None or not size.low:
        return None
    if figures := statement.find_all(_FIGURES[size.kind]):
        new = figures[0]
        clear = len(figures) == 1 and new.preceded_by(_SETS) and not statement.negated
        if clear and old.value == old.hit.value:
            return new.value or _ordinal(new), new
        same = new.value == old.hit.value
        return None if same or statement.refers_back else (UNCLEAR, new)
    waiver = statement.find_main(_GIVES_UP)
    if waiver and not waiver.preceded_by("not|never|(no|nothing) ..6"):
        return given_up, waiver
    doubt = statement.find_main(_CASTS_DOUBT)
    return (UNCLEAR, doubt) if doubt else None


def _ordinal(hit: Hit) -> str:
    """The time up to the end of "the fourth month"."""
    ordinal, unit = hit.text.split()
    size, spelling = _UNITS[unit]
    return f"{(_ORDINALS.split().index(ordinal) + 1) * size} {spelling}"
