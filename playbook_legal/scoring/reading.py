"""An episode's work as the scorer reads it, and what each part of the score is made of."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple

from playbook_legal.changes.change import Changes
from playbook_legal.changes.redline import Redline
from playbook_legal.scoring.claims import Claim, Grade, grade, read_claim
from playbook_legal.scoring.evidence import check_work
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.proposals import Proposal, read_proposal
from playbook_legal.scoring.score import Score
from playbook_legal.scoring.work import FiledIssue, WorkProduct

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Memo(dict[Hashable, Any]):
    """Calls each function once for any arguments. These never change, so nothing goes stale."""

    def __call__(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        key = (function, *arguments)
        try:
            result: _Result = self[key]
        except KeyError:
            result = self[key] = function(*arguments)
        return result


@dataclass(frozen=True)
class Worth:
    """What each member of each part can earn, and the units that costs are counted in."""

    points: Mapping[str, Mapping[str, float]]
    finding: float
    redline: float


class Reading:
    def __init__(
        self, plan: ScoringPlan, worth: Worth, work: WorkProduct, changes: Changes, once: Memo
    ) -> None:
        self.plan, self.worth, self.work, self.once = plan, worth, work, once
        self._changes = changes
        self.claims = [once(_claim, plan, filed) for filed in work.issues.values()]
        self.raised: dict[Target | None, list[Claim]] = {}
        for claim in self.claims:
            if not claim.waves_through:
                self.raised.setdefault(claim.target, []).append(claim)
        self.grades: dict[Target, Grade] = {
            target: once(grade, plan, target, tuple(claims))
            for target, claims in self.raised.items()
            if target and target.issue
        }
        self.stated = {target for target, found in self.grades.items() if found.stated}
        """The points whose gap a filed issue shows."""
        self.redlines = [(redline, self.read(redline)) for redline in work.redlines.values()]
        self.settlements = [(made, self.read(made.wording)) for made in work.settlements]
        self.unclear = [self.read(markup) for markup in work.unclear]

    def read(self, redline: Redline) -> Proposal:
        return self.once(read_proposal, self.plan, self.once(self._changes.of, redline))


@dataclass(frozen=True)
class Part:
    """One line of the table in SPEC §8."""

    name: str
    members: Callable[[ScoringPlan], Mapping[str, float]]
    """The weight of each thing in a matter that can earn."""
    score: Callable[[Reading, Mapping[str, float]], Score]
    """Takes the points that each member can earn."""


def _claim(plan: ScoringPlan, filed: FiledIssue) -> Claim:
    return read_claim(plan, filed, check_work(plan.matter, filed))
