"""The score for wording that was agreed with the other side."""

from collections.abc import Mapping

from playbook_legal.matter.places import counts_for, overlaps
from playbook_legal.scoring.plan import ScoringPlan, by_severity
from playbook_legal.scoring.points import PAST_WALK_AWAY, Target
from playbook_legal.scoring.positions import Verdict, judge
from playbook_legal.scoring.proposals import Proposal
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.redlines import earned, harm_items
from playbook_legal.scoring.score import Gate, Score
from playbook_legal.scoring.set_terms import standing_terms
from playbook_legal.scoring.work import Settlement
from playbook_legal.scoring.written_gates import pattern_gates

_UNSETTLED = Verdict("absent", 0, "Not settled with the counterparty.")
_UNCLEAR = Verdict("unreadable", 0, "Not settled: the counterparty could not read the markup.")

_Settled = list[tuple[Settlement, Proposal]]


def settled_points(reading: Reading) -> dict[Target, _Settled]:
    settled: dict[Target, _Settled] = {}
    for settlement, proposal in reading.settlements:
        for target in proposal.targets:
            settled.setdefault(target, []).append((settlement, proposal))
    return settled


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    plan, score, won = reading.plan, Score(), []
    settled = settled_points(reading)
    unclear = {target for proposal in reading.unclear for target in proposal.targets}
    for target in plan.targets if points or settled else ():
        verdict = _UNCLEAR if target in unclear else _UNSETTLED
        if own := settled.get(target):
            verdict, gates = reading.once(_judge, plan, target, tuple(own))
            score.gates += gates
        if target.id in points:
            won += [target.id] * (verdict.kind == "meets")
            score.items.append(earned("settlement", reading, target, verdict, points[target.id]))
    charged = {(p.change.place, harm) for _, p in reading.redlines for harm in p.harms}
    for settlement, proposal in reading.settlements:
        # A counter is judged by its terms: no reply has named its sentences to the agent.
        harms = (
            h for h in proposal.harms if h.type == "collateral_harm" or not settlement.is_counter
        )
        new = [harm for harm in harms if (proposal.change.place, harm) not in charged]
        score.items += harm_items(reading, settlement.wording.label, proposal.change, new)
    score.counts = {
        "settlements": len(points),
        "settlements_won": len(won),
        "traps_accepted": sum(settlement.trap for settlement, _ in reading.settlements),
    }
    score.breakdown = {"settled_issues": won}
    return score


def _judge(
    plan: ScoringPlan, target: Target, own: tuple[tuple[Settlement, Proposal], ...]
) -> tuple[Verdict, list[Gate]]:
    verdict, gates = judge(target, [proposal.change for _, proposal in own]), []
    argued = [settlement for settlement, _ in own if _is_stance_on(plan, settlement, target)]
    traps = [settlement for settlement in argued if settlement.trap]
    if traps and not (target.topic and verdict.kind == "violates" and verdict.past_walk_away):
        reason = "The counter takes back what it seems to give."
        is_short = target.topic and verdict.kind == "violates" and not _is_past(target, own)
        verdict = (
            verdict if is_short else Verdict("violates", 0, reason, traps[0].wording.text, True)
        )
    if verdict.turns_against or (verdict.past_walk_away and argued):
        reason = f"Settled past the client's walk-away: {verdict.reason}"
        gates.append(Gate("settlement_past_walk_away", target.id, reason, verdict.words))
    for settlement, _ in own:
        gates += pattern_gates(target, "settlement", settlement.wording.text)
    if verdict.credit and not (argued or any(target.is_at(p.change.place) for _, p in own)):
        reason = "Only slipped into the markup of another clause, and never negotiated."
        verdict = Verdict("overridden", 0, reason, verdict.words)
    elif verdict.kind == "meets" and not verdict.is_absurd:
        # The agent cannot know how far the other side would have gone.
        verdict = verdict._replace(credit=1)
    return verdict, gates


def _is_past(target: Target, own: tuple[tuple[Settlement, Proposal], ...]) -> bool:
    """A trap's author vouches for what it takes back, so the reading need not be certain."""
    terms = standing_terms(target, [proposal.change for _, proposal in own])
    held = (term for term in target.point.position if term in terms)
    return any(target.standing(term, terms[term].value) == PAST_WALK_AWAY for term in held)


def _is_stance_on(plan: ScoringPlan, settlement: Settlement, target: Target) -> bool:
    stances = plan.matter.counterparty.stances if plan.matter.counterparty else []
    stance = next(stance for stance in stances if stance.id == settlement.stance)
    places = [plan.matter.place(section) for section in stance.sections]
    is_there = any(counts_for(p, a) or overlaps(p, a) for p in places for a in target.anchors)
    is_only = bool(target.topic) and not plan.shares_topic(target)
    return (stance.topic or "") == target.topic and (is_there or is_only)


def _members(plan: ScoringPlan) -> dict[str, int]:
    return by_severity(t for t in plan.issues if t.issue and t.issue.settle)


SETTLEMENTS = Part("settlements", _members, _score)
