"""How a matter's hundred points are shared out."""

from collections.abc import Sequence

from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.places import counts_for
from playbook_legal.scoring.points import Target

SHARES = {
    "findings": 30,
    "redlines": 35,
    "settlements": 15,
    "questions": 7,
    "escalations": 7,
    "summary": 8,
    "clearance": 70,
}
"""Parts that a matter lacks are left out, and the rest scaled to 100."""

_WEIGHTS = {"low": 1, "medium": 2, "high": 3, "critical": 4}


class Plan:
    def __init__(self, matter: Matter) -> None:
        rubric = matter.rubric
        self.matter = matter
        self.issues = [Target(matter, issue) for issue in rubric.issues]
        self.decoys = [Target(matter, decoy) for decoy in rubric.decoys]
        self.targets = [*self.issues, *self.decoys]
        self._neutral = [matter.place(a) for neutral in rubric.neutral for a in neutral.anchors]
        parts: dict[str, Sequence[Target] | Sequence[str]] = {
            "findings": self.issues,
            "redlines": [t for t in self.issues if t.issue and t.issue.takes_redline],
            "settlements": [t for t in self.issues if t.issue and t.issue.settle],
            "questions": rubric.questions,
            "escalations": [escalation.id for escalation in rubric.escalations],
            "summary": self.issues,
            "clearance": [] if self.issues else self.decoys,
        }
        total = sum(SHARES[name] for name, members in parts.items() if members) or 1
        points = {name: _share(100 * SHARES[name] / total, parts[name]) for name in parts}
        self.finding_points = points["findings"]
        self.redline_points = points["redlines"]
        self.settlement_points = points["settlements"]
        self.question_points = points["questions"]
        self.escalation_points = points["escalations"]
        self.summary_points = points["summary"]
        self.clearance_points = points["clearance"]
        self.decoy_cost = _mean(self.finding_points or self.clearance_points)
        self.needless_redline_cost = _mean(self.redline_points) or self.decoy_cost

    def is_neutral(self, place: Citation | None) -> bool:
        return place is not None and any(counts_for(place, anchor) for anchor in self._neutral)


def _share(points: float, members: Sequence[Target] | Sequence[str]) -> dict[str, float]:
    weights = {
        member if isinstance(member, str) else member.id: _weight(member) for member in members
    }
    return {id: points * weight / sum(weights.values()) for id, weight in weights.items()}


def _weight(member: Target | str) -> int:
    return _WEIGHTS[member.issue.severity] if isinstance(member, Target) and member.issue else 1


def _mean(points: dict[str, float]) -> float:
    return round(sum(points.values()) / len(points), 6) if points else 0.0
