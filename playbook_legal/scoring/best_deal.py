"""The most that could be had from a counterparty with only so much to give."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.matter import Matter
from playbook_legal.matter.counterparty import Concession, Stance
from playbook_legal.matter.rubric import PREFERRED
from playbook_legal.scoring import rules
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import judge
from playbook_legal.text.figures import compare_figures, magnitude


class Move(NamedTuple):
    """One way to settle one clause: a concession, or a trade with a cost and value below 0."""

    stance: Stance
    step: int
    """Its place in the stance's ``gives`` or ``takes``."""
    cost: int
    value: float
    target: Target

    @property
    def is_trade(self) -> bool:
        return self.cost < 0


class BestDeal:
    def __init__(self, matter: Matter) -> None:
        other, self.plan = matter.counterparty, matter.derived(ScoringPlan)
        stances = other.stances if other and other.bargains else []
        self.choices = {stance.id: list(_moves(self.plan, stance)) for stance in stances}
        self.moves = _most_valuable(self.choices.values(), other.room if other else 0)
        """Trades come first, so that the moves can be made in this order."""
        self.value = sum(move.value for move in self.moves)

    def value_of(self, stance: str, step: int | None, target: Target) -> float:
        """The most that one concession can be worth to a point."""
        wanted = (step, target, False)
        own = (m.value for m in self.choices[stance] if (m.step, m.target, m.is_trade) == wanted)
        return next(own, 0.0)


def credit_for(target: Target, terms: Mapping[str, str]) -> float:
    """From half at the fallback to 1 at the preferred position; nothing short of the fallback."""
    held = {**target.point.paper, **terms}
    if any(t not in held for t in target.offending) or not target.is_met_by(held):
        return 0
    share = fmean(_share_of_the_way(target, term, held[term]) for term in target.offending)
    return rules.SETTLED_AT_FALLBACK + (1 - rules.SETTLED_AT_FALLBACK) * share


def credit_for_cure(credit: float) -> float:
    """The same, for a redline's credit that rests on no figure."""
    return 1 if credit == 1 else rules.SETTLED_AT_FALLBACK


def _share_of_the_way(target: Target, term: str, value: str) -> float:
    position = target.point.position[term]
    if target.standing(term, value) == PREFERRED:
        return 1
    if (target.order(term, value, position.least) or 0) <= 0:
        return 0
    ends = (position.least, position.preferred)
    least, most, held = (magnitude(figure) for figure in (*ends, value))
    if least is None or most is None or held is None or compare_figures(*ends) is None:
        return 0.5
    return float((held - least) / (most - least))


def _moves(plan: ScoringPlan, stance: Stance) -> Iterable[Move]:
    for target in (target for target in plan.targets if plan.is_stance_on(stance, target)):
        for step, given in enumerate(stance.gives if target.issue else ()):
            if credit := _credit(plan.matter, target, stance, given):
                yield Move(stance, step, given.cost, credit * target.weight, target)
        for step, want in enumerate(stance.takes if target.is_tradable else ()):
            if target.is_met_by(want.terms):
                yield Move(stance, step, -want.worth, -rules.TRADE, target)


def _credit(matter: Matter, target: Target, stance: Stance, given: Concession) -> float:
    if given.terms:
        return credit_for(target, given.terms)
    place = matter.place(stance.sections[0])
    wording = Redline("", place.document_id, place.section, given.text)
    verdict = judge(target, [Change(matter, wording)])
    return credit_for_cure(verdict.credit) if verdict.kind == "meets" else 0


def _most_valuable(choices: Iterable[Sequence[Move]], room: int) -> list[Move]:
    """At most one move from each choice: a knapsack, solved for each total cost."""
    best: dict[int, tuple[float, list[Move]]] = {0: (0, [])}
    for moves in choices:
        for cost, (value, made) in list(best.items()):
            for move in moves:
                total = round(value + move.value, 9)
                if cost + move.cost not in best or total > best[cost + move.cost][0]:
                    best[cost + move.cost] = (total, [*made, move])
    within = [(value, -cost, made) for cost, (value, made) in best.items() if cost <= room]
    return sorted(max(within, key=lambda deal: deal[:2])[2], key=lambda move: not move.is_trade)
