"""A matter's points, and how to find the ones at a place."""

from collections import Counter
from collections.abc import Iterable

from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.places import counts_for, overlaps
from playbook_legal.scoring.gaps import GapReader
from playbook_legal.scoring.points import Target


class ScoringPlan:
    def __init__(self, matter: Matter) -> None:
        rubric = matter.rubric
        self.matter = matter
        self.issues = [Target(matter, issue) for issue in rubric.issues]
        self.decoys = [Target(matter, decoy) for decoy in rubric.decoys]
        self.targets = [*self.issues, *self.decoys]
        self.prose = {target: GapReader(target) for target in self.targets}
        self._neutral = [matter.place(a) for neutral in rubric.neutral for a in neutral.anchors]
        self._topics = Counter(target.topic for target in self.targets)

    def at(self, place: Citation) -> list[Target]:
        """The points for which a citation counts, issues first."""
        return [t for t in self.targets if any(counts_for(place, a) for a in t.anchors)]

    def is_neutral(self, place: Citation | None) -> bool:
        return place is not None and any(counts_for(place, anchor) for anchor in self._neutral)

    def shares_topic(self, target: Target) -> bool:
        return bool(target.topic) and self._topics[target.topic] > 1

    def is_stance_on(self, stance: Stance, target: Target) -> bool:
        places = [self.matter.place(section) for section in stance.sections]
        is_there = any(counts_for(p, a) or overlaps(p, a) for p in places for a in target.anchors)
        is_only = bool(target.topic) and not self.shares_topic(target)
        return (stance.topic or "") == target.topic and (is_there or is_only)


def by_severity(targets: Iterable[Target]) -> dict[str, int]:
    return {t.id: t.weight for t in targets if t.issue}
