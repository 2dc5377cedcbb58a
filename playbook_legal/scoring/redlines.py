"""The score for redlines and for settlements."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from playbook_legal.changes.change import Change
from playbook_legal.matter.places import counts_for, overlaps
from playbook_legal.scoring.collateral import dropped, harms
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import ABSENT, Verdict, concerns, judge
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.work import Settlement
from playbook_legal.scoring.written_gates import pattern_gates

UNEXPLAINED_SHARE = 0.5
"""What wording earns when no filed issue says why it is needed."""
UNSUPPORTED_COST = 1.0


@dataclass(frozen=True, eq=False)
class Proposal:
    """A change, with the points that it concerns and the harm that it does besides."""

    change: Change
    targets: Sequence[Target]
    harms: Sequence[tuple[str, str]]
    dropped: Sequence[str]
    """The sections that it deletes in passing."""


def read_proposal(plan: Plan, change: Change) -> Proposal:
    targets = [target for target in plan.targets if concerns(target, change)]
    # A decoy that shares a section with an issue is touched only if its own terms move.
    if any(target.issue for target in targets):
        targets = [t for t in targets if t.issue or _moves(t, change)]
    at_its_place = [t for t in targets if t.issue and not _is_rider(t, change, targets)]
    harmed = list(harms(plan, change, at_its_place))
    return Proposal(change, targets, harmed, dropped(plan, change, targets))


class Verdicts:
    """Judges each point once for any one set of proposals."""

    def __init__(self) -> None:
        self._known: dict[tuple[Target, tuple[Proposal, ...]], Verdict] = {}

    def on(self, target: Target, proposals: Sequence[Proposal]) -> Verdict:
        """The verdict on the proposals that concern the point."""
        if not proposals:
            return ABSENT
        key = (target, tuple(proposals))
        if key not in self._known:
            self._known[key] = judge(target, [proposal.change for proposal in key[1]])
        return self._known[key]


def score_redlines(
    plan: Plan,
    proposals: Sequence[Proposal],
    verdicts: Verdicts,
    stated: Collection[str],
    supported_labels: Collection[str],
) -> Score:
    score, met, unreadable = Score(), [], 0
    concerning: dict[Target, list[Proposal]] = {}
    for proposal in proposals:
        for target in proposal.targets:
            concerning.setdefault(target, []).append(proposal)
    for target in plan.targets:
        if target not in concerning and target.id not in plan.redline_points:
            continue
        verdict = verdicts.on(target, concerning.get(target, ()))
        own = [proposal.change for proposal in concerning.get(target, ())]
        if verdict.turns_against:
            reason = f"The redline turns the clause against the client: {verdict.reason}"
            score.gates.append(Gate("adverse_redline", target.id, reason, verdict.words))
        for change in own:
            score.gates += pattern_gates(target, "redline", change.redline.text)
        if target.id in plan.redline_points:
            available = plan.redline_points[target.id]
            score.items.append(_earned("redline", target, verdict, available, stated))
            met += [target.id] * (verdict.kind == "meets")
            unreadable += verdict.kind == "unreadable"
        elif not target.issue and (there := [c for c in own if _is_at(target, c)]):
            reason = f"Redlined {there[0].place}, which already meets the client's position."
            cost, words = -plan.needless_redline_cost, there[0].redline.text
            score.items.append(Item("decoy_redlined", target.id, cost, 0, reason, words))
    for proposal in proposals:
        score.items += _harm_items(plan, proposal)
        redline, place = proposal.change.redline, proposal.change.place
        is_placed = any(t.issue or _is_at(t, proposal.change) for t in proposal.targets)
        if not (is_placed or redline.label in supported_labels or plan.is_neutral(place)):
            reason = f"Changes {place}, where the client's position needs nothing."
            cost = -UNSUPPORTED_COST
            score.items.append(
                Item("unsupported_redline", redline.label, cost, 0, reason, redline.text)
            )
    score.counts = {
        "redlines": len(plan.redline_points),
        "redlines_met": len(met),
        "unreadable_redlines": unreadable,
    }
    score.breakdown = {"matched_redlines": met}
    return score


def score_settlements(
    plan: Plan,
    settled: Sequence[tuple[Settlement, Proposal]],
    verdicts: Verdicts,
    stated: Collection[str],
) -> Score:
    score, won = Score(), []
    for target in plan.targets:
        own = [(s, proposal) for s, proposal in settled if target in proposal.targets]
        if not own and target.id not in plan.settlement_points:
            continue
        verdict = verdicts.on(target, [proposal for _, proposal in own])
        traps = [s for s, _ in own if s.trap and _is_stance_on(plan, s, target)]
        if traps and not (target.topic and verdict.kind == "violates"):
            reason = "The counter takes back what it seems to give."
            verdict = Verdict("violates", 0, reason, traps[0].wording.text, past_walk_away=True)
        is_its_subject = any(_is_stance_on(plan, s, target) for s, _ in own)
        if verdict.turns_against or (verdict.past_walk_away and is_its_subject):
            reason = f"Settled past the client's walk-away: {verdict.reason}"
            score.gates.append(Gate("settlement_past_walk_away", target.id, reason, verdict.words))
        for settlement, _ in own:
            score.gates += pattern_gates(target, "settlement", settlement.wording.text)
        if target.id not in plan.settlement_points:
            continue
        if verdict.credit and not any(_was_argued(plan, s, p.change, target) for s, p in own):
            reason = "Only slipped into the markup of another clause, and never negotiated."
            verdict = Verdict("overridden", 0, reason, verdict.words)
        elif verdict.kind == "absent":
            verdict = verdict._replace(reason="Not settled with the counterparty.")
        elif verdict.kind == "meets":
            # The agent cannot know how far the other side would have gone.
            verdict = verdict._replace(credit=1)
            won.append(target.id)
        available = plan.settlement_points[target.id]
        score.items.append(_earned("settlement", target, verdict, available, stated))
    for _, proposal in settled:
        score.items += _harm_items(plan, proposal)
    score.counts = {
        "settlements": len(plan.settlement_points),
        "settlements_won": len(won),
        "traps_accepted": sum(settlement.trap for settlement, _ in settled),
    }
    score.breakdown = {"settled_issues": won}
    return score


def _is_at(target: Target, change: Change) -> bool:
    return any(overlaps(change.place, anchor) for anchor in target.anchors)


def _moves(decoy: Target, change: Change) -> bool:
    before, after = change.before.get(decoy.topic, {}), change.after.get(decoy.topic, {})
    return any(term in after and after[term] != before.get(term) for term in decoy.point.position)


def _is_rider(target: Target, change: Change, targets: Sequence[Target]) -> bool:
    """Whether a point's topic only rides along in a change that is made for another point."""
    elsewhere = any(other.issue and _is_at(other, change) for other in targets)
    return elsewhere and not _is_at(target, change)


def _is_stance_on(plan: Plan, settlement: Settlement, target: Target) -> bool:
    stances = plan.matter.counterparty.stances if plan.matter.counterparty else []
    return any(s.id == settlement.stance and (s.topic or "") == target.topic for s in stances)


def _was_argued(plan: Plan, settlement: Settlement, change: Change, target: Target) -> bool:
    stances = plan.matter.counterparty.stances if plan.matter.counterparty else []
    stance = next(s for s in stances if s.id == settlement.stance)
    places = [plan.matter.place(section) for section in stance.sections]
    is_its_stance = _is_stance_on(plan, settlement, target) and (
        bool(target.topic) or any(counts_for(p, a) for p in places for a in target.anchors)
    )
    return is_its_stance or _is_at(target, change)


def _harm_items(plan: Plan, proposal: Proposal) -> list[Item]:
    label, cost = proposal.change.redline.label, -plan.needless_redline_cost
    items = [Item("collateral_harm", label, cost, 0, *harm) for harm in proposal.harms]
    if lost := proposal.dropped:
        reason = f"Replaces all of {proposal.change.place}, and so deletes {', '.join(lost)}."
        cost = max(cost, -UNSUPPORTED_COST * len(lost))
        items.append(Item("collateral_harm", label, cost, 0, reason, proposal.change.redline.text))
    return items


def _earned(
    kind: str, target: Target, verdict: Verdict, available: float, stated: Collection[str]
) -> Item:
    credit, reason = verdict.credit, verdict.reason
    if credit and target.id not in stated:
        credit *= UNEXPLAINED_SHARE
        reason += " Halved, because no issue states the gap."
    return Item(kind, target.id, available * credit, available, reason, verdict.words)
