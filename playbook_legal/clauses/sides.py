"""Terms that say which side has a right or duty, found as one fact for each side."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding

SIDES = ("customer", "provider")
YES, NO = "yes", "no"
_ONE_HALF = "PARTY 's (indemnity|right|obligation) (is|shall be)"


def sides_among(roles: Iterable[str]) -> list[str]:
    named = set(roles)
    return [side for side in SIDES if side in named or EACH in named]


def for_sides(roles: Iterable[str], value: str, hit: Hit, rank: int = 0) -> list[Finding]:
    """The same yes or no for each side among the roles."""
    return [Finding(side, value, hit, rank) for side in sides_among(roles)]


def other_side(side: str) -> str:
    return SIDES[side == SIDES[0]]


def struck_sides(statement: Statement) -> list[str]:
    """The sides whose half of a mutual term the next sentence strikes out."""
    struck = statement.passage.struck
    at = bisect_left(struck, statement.sentence + 1, key=lambda later: later.sentence)
    later = struck[at] if EACH in statement.actor and at < len(struck) else None
    half = later and later.sentence == statement.sentence + 1 and later.find(_ONE_HALF)
    return sides_among(half.roles) if half else []


def holder(found: Mapping[str, Finding]) -> Finding | None:
    """``customer``, ``provider``, ``both`` or ``neither``, from each side's yes or no."""
    facts = {side: found[side] for side in SIDES if side in found}
    if not facts or any(fact.value not in (YES, NO) for fact in facts.values()):
        return None
    holders = [side for side, fact in facts.items() if fact.value == YES]
    if not holders:
        return replace(next(iter(facts.values())), value="neither")
    return replace(facts[holders[0]], value="both" if holders[1:] else holders[0])
