"""Terms that say which side has a right or duty, found as one fact for each side."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH
from playbook_legal.clauses.model import Finding

SIDES = ("customer", "provider")
YES, NO = "yes", "no"


def sides_among(roles: Iterable[str]) -> list[str]:
    named = set(roles)
    return [side for side in SIDES if side in named or EACH in named]


def other_side(side: str) -> str:
    return SIDES[side == SIDES[0]]


def holder(found: Mapping[str, Finding]) -> Finding | None:
    """``customer``, ``provider``, ``both`` or ``neither``, from each side's yes or no."""
    facts = {side: found[side] for side in SIDES if side in found}
    if not facts or any(fact.value not in (YES, NO) for fact in facts.values()):
        return None
    holders = [side for side, fact in facts.items() if fact.value == YES]
    if not holders:
        return replace(next(iter(facts.values())), value="neither")
    return replace(facts[holders[0]], value="both" if holders[1:] else holders[0])
