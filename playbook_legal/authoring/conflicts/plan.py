"""The truth of a matter: every constraint on the business, and what the draft says of some."""

from dataclasses import dataclass
from typing import NamedTuple

from playbook_legal.authoring.conflicts.business import Business
from playbook_legal.authoring.conflicts.constraints import Constraint, Setting
from playbook_legal.authoring.conflicts.mechanisms import mechanism_named
from playbook_legal.authoring.conflicts.pools import Pool, Variant
from playbook_legal.authoring.conflicts.solver import Rule, limit_of, prove
from playbook_legal.authoring.conflicts.units import is_weekday, spelt

_SPREADS = {"date": 9, "time": 40}
"""How far a draft may be from the limit, in units where a percentage means nothing."""
_SPREAD_PERCENT = 18


@dataclass(frozen=True, eq=False)
class Case:
    """One variant, as it stands for one site or product."""

    mechanism: str
    setting: Setting
    scope: str
    constraint: Constraint

    @property
    def variant(self) -> Variant:
        return self.setting.variant

    @property
    def subject(self) -> tuple[str, str]:
        return self.variant.id, self.scope

    @property
    def words(self) -> dict[str, str]:
        words = {name: str(word) for name, word in self.constraint.words.items()}
        return {self.variant.scope: self.scope, **words}

    def spell(self, figure: int) -> str:
        names = self.constraint.names
        return names[figure] if names else spelt(figure, self.variant.unit)


class Point(NamedTuple):
    """A case on which the draft has a clause."""

    case: Case
    paper: int
    limit: int

    @property
    def id(self) -> str:
        return self.case.variant.id

    @property
    def is_issue(self) -> bool:
        return not self.case.constraint.works(self.paper)


class Plan(NamedTuple):
    points: list[Point]
    neighbours: list[Case]
    """The same constraints on sites and products of which the draft does not speak."""


def plan_matter(
    pool: Pool, business: Business, issues: int, look_alikes: int, neighbour_percent: int
) -> Plan:
    draws, plan = business.style.draws, Plan([], [])
    for number, (mechanism, variant) in enumerate(draws.shuffled(pool.variants)):
        scope, *others = draws.shuffled(business.scopes(variant.scope))
        if number < issues + look_alikes:
            case = _case(mechanism, variant, business, scope)
            plan.points.append(_point(case, is_issue=number < issues))
        others = [other for other in others if draws.chance(neighbour_percent)]
        plan.neighbours.extend(_case(mechanism, variant, business, other) for other in others)
    cases = [*(point.case for point in plan.points), *plan.neighbours]
    prove(
        [Rule(case.subject, case.constraint.works) for case in cases],
        {point.case.subject: point.paper for point in plan.points},
        {point.case.subject: point.limit for point in plan.points[:issues]},
    )
    return plan


def _case(name: str, variant: Variant, business: Business, scope: str) -> Case:
    mechanism = mechanism_named(name)
    is_ceiling = (mechanism.bound or variant.bound) == "ceiling"
    setting = Setting(business, variant, business.style.draws, is_ceiling)
    return Case(name, setting, scope, mechanism.derive(setting))


def _point(case: Case, is_issue: bool) -> Point:
    """A round figure near the limit: where it can be, one that a hasty reader would misjudge."""
    constraint, variant = case.constraint, case.variant
    limit = limit_of(constraint.works, case.setting.is_ceiling)
    if constraint.names:
        return Point(case, int(not is_issue), limit)
    away = 1 if is_issue == case.setting.is_ceiling else -1
    least = constraint.least_fault if is_issue else 0
    spread = _SPREADS.get(variant.unit) or max(limit * _SPREAD_PERCENT // 100, 2 * variant.step)
    first = limit + away * least
    first += away * (-away * first % variant.step)
    figures = [
        figure
        for figure in range(first, first + away * spread, away * variant.step)
        if figure > 0 and (variant.unit != "date" or is_weekday(figure))
    ]
    hasty = limit if constraint.hasty is None else constraint.hasty
    misjudged = [f for f in figures if away * (hasty - f) >= (0 if is_issue else 1)]
    return Point(case, case.setting.draws.pick(misjudged or figures), limit)
