"""Which points a change is about. A point is known by its place, and only failing that by topic."""

from collections.abc import Sequence
from dataclasses import dataclass

from playbook_legal.changes.change import Change
from playbook_legal.matter.places import is_new
from playbook_legal.scoring.collateral import Harm, harms
from playbook_legal.scoring.cures import cures
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.set_terms import standing_terms
from playbook_legal.text import content_stems, words_of


@dataclass(frozen=True, eq=False)
class Proposal:
    """A change, with the points that it concerns and the harm that it does besides."""

    change: Change
    targets: Sequence[Target]
    harms: Sequence[Harm]
    trades: Sequence[Target]
    """The points that it gives in trade, within what the guidance allows."""


def read_proposal(plan: ScoringPlan, change: Change) -> Proposal:
    here = [target for target in plan.targets if target.is_at(change.place)]
    claimed = {target.topic for target in here}
    # A decoy that shares a section with an issue is touched only if its own terms move.
    if any(target.issue for target in here):
        here = [target for target in here if target.issue or moves_terms(target, change)]
    away = [
        target
        for topic in change.after
        if topic not in claimed and change.alters(topic)
        for target in _by_topic(plan, change, topic)
    ]
    taken = {*here, *away}
    away += [t for t in plan.issues if t not in taken and _is_for(plan, t, change)]
    if any(target.issue for target in (*here, *away)):
        away = [target for target in away if target.issue or moves_terms(target, change)]
    # A point that only rides along in a change made for another does not excuse what it worsens.
    judged = [t for t in here if t.issue] or [t for t in away if t.issue]
    trades = [target for target in here if _is_traded(target, change)]
    return Proposal(change, [*here, *away], list(harms(plan, change, [*judged, *trades])), trades)


def gives_ground(target: Target, change: Change) -> bool:
    """Whether any term that the client has a position on is made worse than the paper has it."""
    return min(_shifts(target, _held(target, change)), default=0) < 0


def _is_traded(target: Target, change: Change) -> bool:
    held = _held(target, change) if target.is_tradable else {}
    shifts = _shifts(target, held)
    return min(shifts, default=0) < 0 and max(shifts) <= 0 and target.is_met_by(held)


def _held(target: Target, change: Change) -> dict[str, str]:
    terms = standing_terms(target, [change])
    return {term: terms[term].value for term in target.point.position if term in terms}


def _shifts(target: Target, held: dict[str, str]) -> list[int]:
    paper = target.point.paper
    return [target.order(t, value, paper[t]) or 0 for t, value in held.items() if t in paper]


def _by_topic(plan: ScoringPlan, change: Change, topic: str) -> list[Target]:
    """The points that a term concerns when it is set away from all of their places."""
    on_topic = [target for target in plan.targets if target.topic == topic]
    if len(on_topic) < 2:
        return on_topic
    if named := [t for t in on_topic if any(map(change.overridden.names, t.anchors))]:
        return named
    said = set(content_stems(words_of(change.wording)))
    likeness = {target: len(said & target.marks) for target in on_topic}
    closest = [t for t in on_topic if likeness[t] == max(likeness.values())]
    return closest if len(closest) == 1 else [t for t in closest if t.is_missing_clause][:1]


def _is_for(plan: ScoringPlan, target: Target, change: Change) -> bool:
    """Whether wording that sets no term is still meant for the point."""
    if target.issue and any(cures(target, fix, change) for fix in target.issue.fixes):
        return True
    if not (target.is_missing_clause and is_new(change.place)) or change.after:
        return False
    return bool(plan.prose[target].relevance(change.sentences))


def moves_terms(target: Target, change: Change) -> bool:
    before, after = change.before.get(target.topic, {}), change.after.get(target.topic, {})
    return any(
        (term in after and after[term] != before.get(term)) or target.swapped(term, change)
        for term in target.point.position
    )
