"""A proviso that changes or gives up a figure without naming what it is a figure of."""

from collections.abc import Iterator
from decimal import Decimal
from functools import wraps

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, Reader
from playbook_legal.clauses.subjects import mentions
from playbook_legal.text.numerals import ORDINALS
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import size_of, spell

_ORDINALS = "|".join(list(ORDINALS)[1:13])
_UNITS = {"week": (7, "days"), "month": (1, "months"), "year": (12, "months")}
_FIGURES = {
    "duration": f"DURATION|({_ORDINALS}) ({'|'.join(_UNITS)})",
    "money": "MONEY",
    "percent": "PERCENT",
}
_FACTORS = {"doubled": "2", "tripled|trebled": "3", "halved|half": "0.5"}
_SETS = (
    "(stops?|ends?|ceases?|lapses?|expires?|terminates?|falls? away)(( \\w+){0,3} (after|at|on))?"
    "|(shorten|reduce|cut|extend|increase|lower|raise) ..2 to"
    "|(abated|limited|capped|reduced|cut|shortened|lowered|extended|increased|raised|halved"
    "|doubled|falls?|drops?|rises?) (at|to)|only|accept|instead|(shall|will) be"
    "|(it|period|figure|rate) is"
)
_ONE_CASE = (
    "if|where|when|unless|until|before then|to (cure|remedy)|in (case|event|respect) of"
    "|with respect to|to extent|for (?!all|every|each|any|good|DURATION|period|PARTY|entire|whole"
    "|life|duration)\\w+|delayed|deferred|additional|further|by (DURATION|MONEY|PERCENT)"
)
_GIVES_UP = (
    "(waiv*|forgiv*|forgo*|foregoe?s?|renounc*|relinquish*|remits|surrenders|cancels"
    "|(gives?|given) up|writes? off|releases? (PARTY|her|him) from) ..2 (it|them|that|this|such"
    "|those|all|every)|(nothing|none) ..4 (payable|paid|due|owed|owing|charged|collected"
    "|required)|no (entitlement|right|claim) to (it|them|that|such)"
)
_CASTS_DOUBT = (
    "waiv*|forgiv*|rebat*|refunded|void|illusory|nonbinding|unenforceable|no (force|effect)"
    "|disappl*|opposite|reverse|not (be )?(binding|enforce*|collect*|charge[sd]?|owed?|payable)"
    "|not (apply to|extend to|cover) any( of)? \\w+( \\w+ (hereunder|under this \\w+))?(?= $"
    "| , all)"
)
# The ways of emptying a term without restating it.
_LEAVES_NOTHING = (
    "(no|not (have|exercise|seek|pursue)( any)?) (remedy|remedies|recourse)|(excused|exempt"
    "|relieved) from|(credit|pay|give|hand)s? ..4 back|(rebate|refund|return)s? ..3 in full"
    "|never be (asked|required|called)|(may|can) (elect|choose|decide|decline) (not )?to ..1 pay"
    "|(may|can) (disregard|ignore)|need not (wait|pay|honor|observe|comply)"
)
_MAY_CHANGE = (
    "(may|can) (\\w+ly )?(change|vary|alter|amend|modify|revise|adjust|reset|extend|lengthen"
    "|shorten|raise|increase|reduce|lower|cancel|withdraw|revoke|suspend|override|postpone)"
)
_REDEFINES = (
    "(every|all|each|any|always) ..8 (deemed|treated as|counts? as|regarded as)"
    "|(deemed|treated|counts?) (as|to be) (zero|nil|obtaining|giving)|alone (decides|determines)"
    "|sole judge|as (though|if)|in name only|(only|just) (half|third|quarter)|half of (it|that)"
    "|doubled|halved|tripled|would have accrued"
)
_DENIES_EFFECT = (
    "never ..2 (exercise|give|grant|invoke|enforce|use|claim|pay|collect|rely)"
    "|not (start|begin|run|commence)|not (prevent|stop|bar|avoid) terminat*"
)
_UNDOES = f"{_LEAVES_NOTHING}|{_MAY_CHANGE}|{_REDEFINES}|{_DENIES_EFFECT}"
_CONDITION = (
    "(?<!as )if|where|when|unless|in (case|event|respect) of|to extent|by (\\w+ )?agreement"
    "|except|caused|resulting|arising"
)


def read_proviso(
    statement: Statement, earlier: list[Finding], asides: str, given_up: str
) -> Iterator[Finding]:
    """A proviso replaces the figure before it, gives it up, or makes it unclear.

    One about ``asides``, or about one case only, leaves it standing.
    """
    if not earlier or statement.withdraws:
        return
    aside = bool(asides and mentions(statement, asides))
    undoing = _undoing(statement, aside)
    changes = statement.overrides and not statement.has(_ONE_CASE) and not aside
    for old in earlier:
        if changes and (change := _change(statement, old, given_up)):
            yield Finding(old.term, *change, old.rank)
        elif undoing:
            emptied = undoing.has(_LEAVES_NOTHING) and statement.overrides and size_of(old.value)
            yield Finding(old.term, given_up if emptied else UNCLEAR, undoing, old.rank)


def with_provisos(read: Reader, side_matters: str, given_up: str = UNCLEAR) -> Reader:
    """A reader that follows provisos by itself. The rules of a topic do so without asking."""

    @wraps(read)
    def reader(statement: Statement) -> list[Finding]:
        if (found := list(read(statement))) or statement.previous is None:
            return found
        return list(read_proviso(statement, list(read(statement.previous)), side_matters, given_up))

    return reader


def _undoing(statement: Statement, aside: bool) -> Hit | None:
    """The words by which a statement empties the one before it in every case."""
    if not (statement.overrides or statement.shares_sentence or statement.refers_back):
        return None
    hit = statement.find(_UNDOES)
    if hit is None or statement.has(_CONDITION) or hit.preceded_by("not ..2"):
        return None
    if hit.negated and hit.has(_MAY_CHANGE):
        return None  # "No order form may override this"
    aside = aside and not statement.has("every|all|any time")
    return None if aside and not hit.has(_LEAVES_NOTHING) else hit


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
        explained = statement.refers_back and not statement.has(_CASTS_DOUBT)
        return None if same or explained else (UNCLEAR, new)
    if (part := statement.find_main("only half|half of it|doubled")) and not statement.negated:
        return scaled(old.value, part), part
    waiver = statement.find_main(_GIVES_UP)
    if waiver and not waiver.preceded_by("not|never|(no|nothing) ..6"):
        return given_up, waiver
    doubt = None if statement.has(_LEAVES_NOTHING) else statement.find_main(_CASTS_DOUBT)
    return (UNCLEAR, doubt) if doubt else None


def scaled(value: str, change: Hit) -> str:
    """A figure that "is doubled"; one that is changed by no stated amount is left unclear."""
    factor = next((Decimal(n) for words, n in _FACTORS.items() if change.has(words)), None)
    if factor is None:
        return UNCLEAR
    if value.endswith("%"):
        return spell(Decimal(value[:-1]) * factor, "%")
    first, _, last = value.partition(" ")
    number, unit = (last, first) if first.isupper() else (first, last)
    return spell(Decimal(number) * factor, unit)


def _ordinal(hit: Hit) -> str:
    """The time up to the end of "the fourth month"."""
    ordinal, unit = hit.text.split()
    size, spelling = _UNITS[unit]
    return f"{ORDINALS[ordinal] * size} {spelling}"
