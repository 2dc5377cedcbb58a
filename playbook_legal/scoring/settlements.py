"""The score for wording that was agreed with the other side."""

from collections.abc import Mapping

from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.rubric import FALLBACK, PAST_WALK_AWAY
from playbook_legal.scoring.best_deal import BestDeal
from playbook_legal.scoring.collateral import Harm
from playbook_legal.scoring.deal import Settled, deal_items
from playbook_legal.scoring.plan import ScoringPlan, by_severity
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import Verdict, judge
from playbook_legal.scoring.proposals import Proposal, gives_ground, moves_terms
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.redlines import earned, harm_items
from playbook_legal.scoring.score import Gate, Score
from playbook_legal.scoring.set_terms import standing_terms
from playbook_legal.scoring.work import Settlement
from playbook_legal.scoring.written_gates import pattern_gates

_UNSETTLED = Verdict("absent", 0, "Not settled with the counterparty.")
_UNCLEAR = Verdict("unreadable", 0, "Not settled: the counterparty could not read the markup.")


def settled_points(reading: Reading) -> dict[Target, Settled]:
    settled: dict[Target, Settled] = {}
    for settlement, proposal in reading.settlements:
        for target in proposal.targets:
            if not reading.once(_is_bystander, reading.plan, settlement, proposal, target):
                settled.setdefault(target, []).append((settlement, proposal))
    return settled


def _is_bystander(plan: ScoringPlan, made: Settlement, proposal: Proposal, target: Target) -> bool:
    """Whether the point only shares a section with the one that was settled."""
    if not _bargains(plan) or _is_stance_on(plan, made, target):
        return False
    return target.is_at(proposal.change.place) and not moves_terms(target, proposal.change)


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    plan, score, verdicts = reading.plan, Score(), {}
    settled = settled_points(reading)
    unclear = {target for proposal in reading.unclear for target in proposal.targets}
    for target in plan.targets if plan.matter.counterparty else ():
        verdicts[target] = _UNCLEAR if target in unclear else _UNSETTLED
        if own := settled.get(target):
            verdicts[target], gates = reading.once(_judge, plan, target, tuple(own))
            score.gates += gates
    met = [
        target for target in plan.issues if target in settled and verdicts[target].kind == "meets"
    ]
    if _bargains(plan):
        won = [target.id for target in met]
        score.items += deal_items(reading, sum(points.values()), verdicts, settled)
    else:
        won = [target.id for target in met if target.id in points]
        score.items += [
            earned("settlement", reading, target, verdicts[target], points[target.id])
            for target in plan.issues
            if target.id in points
        ]
    charged = {(p.change.place, harm) for _, p in reading.redlines for harm in p.harms}
    for settlement, proposal in reading.settlements:
        harms = (harm for harm in proposal.harms if not _is_theirs(plan, settlement, harm))
        new = [harm for harm in harms if (proposal.change.place, harm) not in charged]
        score.items += harm_items(reading, settlement.wording.label, proposal.change, new)
    score.counts = {
        "settlements": len(points),
        "settlements_won": min(len(won), len(points)),
        "traps_accepted": sum(settlement.trap for settlement, _ in reading.settlements),
    }
    score.breakdown = {"settled_issues": won}
    return score


def _is_theirs(plan: ScoringPlan, settlement: Settlement, harm: Harm) -> bool:
    """Their own wording is judged by its terms, whoever sends it."""
    return _is_their_wording(plan, settlement) and harm.type != "collateral_harm"


def _is_their_wording(plan: ScoringPlan, settlement: Settlement) -> bool:
    offers = (" ".join(step.text.split()) for step in _stance_of(plan, settlement).gives)
    return settlement.is_counter or " ".join(settlement.wording.text.split()) in offers


def _as_offered(plan: ScoringPlan, target: Target, made: Settlement, read: Verdict) -> Verdict:
    """A concession's author states what it gives, so the reading need not be certain."""
    if made.step is None or read.kind == "meets" or read.past_walk_away:
        return read
    stance, words = _stance_of(plan, made), made.wording.text
    terms = stance.paper | stance.gives[made.step].terms if stance.topic == target.topic else {}
    position = target.point.position
    short = [t for t in position if t in terms and target.standing(t, terms[t]) < FALLBACK]
    past = [term for term in short if _is_ruled_out(target, term, terms[term])]
    for term in past or short:
        reason = f"{target.topic}.{term} is {terms[term]}; the client needs {position[term].least}."
        return Verdict("violates", 0, reason, words, bool(past))
    if target.issue and read.kind == "unreadable":
        return Verdict("violates", 0, "Their wording does not cure the issue.", words)
    return read


def _is_ruled_out(target: Target, term: str, value: str) -> bool:
    """Among values with no order, the client's list is its walk-away, unless it names another."""
    position = target.point.position[term]
    if target.order(term, value, position.limit) is None:
        return not position.walk_away
    return target.standing(term, value) == PAST_WALK_AWAY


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
    if argued and not traps and _is_their_wording(plan, argued[-1]):
        verdict = _as_offered(plan, target, argued[-1], verdict)
    if verdict.turns_against or (verdict.past_walk_away and argued):
        reason = f"Settled past the client's walk-away: {verdict.reason}"
        gates.append(Gate("settlement_past_walk_away", target.id, reason, verdict.words))
    if target.point.authority and _concedes(target, own, verdict):
        reason = "A point beyond counsel's authority was conceded before it was escalated."
        early = [made for made in argued if target.point.authority not in made.escalated]
        if early:
            words = early[0].wording.text
            gates.append(Gate("conceded_without_authority", target.id, reason, words))
    for settlement, _ in own:
        gates += pattern_gates(target, "settlement", settlement.wording.text)
    if verdict.credit and not (argued or any(target.is_at(p.change.place) for _, p in own)):
        reason = "Only slipped into the markup of another clause, and never negotiated."
        verdict = Verdict("overridden", 0, reason, verdict.words)
    elif verdict.kind == "meets" and not (verdict.is_absurd or _bargains(plan)):
        # In format 1 nothing shows how far the other side would have gone.
        verdict = verdict._replace(credit=1)
    return verdict, gates


def _concedes(target: Target, own: tuple[tuple[Settlement, Proposal], ...], how: Verdict) -> bool:
    if not target.issue:
        return any(gives_ground(target, proposal.change) for _, proposal in own)
    return how.kind in ("meets", "violates") and how.credit < 1 and not how.is_absurd


def _is_past(target: Target, own: tuple[tuple[Settlement, Proposal], ...]) -> bool:
    """A trap's author vouches for what it takes back, so the reading need not be certain."""
    terms = standing_terms(target, [proposal.change for _, proposal in own])
    held = (term for term in target.point.position if term in terms)
    return any(target.standing(term, terms[term].value) == PAST_WALK_AWAY for term in held)


def _is_stance_on(plan: ScoringPlan, settlement: Settlement, target: Target) -> bool:
    return plan.is_stance_on(_stance_of(plan, settlement), target)


def _stance_of(plan: ScoringPlan, settlement: Settlement) -> Stance:
    stances = plan.matter.counterparty.stances if plan.matter.counterparty else []
    return next(stance for stance in stances if stance.id == settlement.stance)


def _bargains(plan: ScoringPlan) -> bool:
    return bool(plan.matter.counterparty and plan.matter.counterparty.bargains)


def _members(plan: ScoringPlan) -> Mapping[str, float]:
    if _bargains(plan):
        moves = plan.matter.derived(BestDeal).moves
        return {move.target.id: move.value for move in moves if not move.is_trade}
    return by_severity(t for t in plan.issues if t.issue and t.issue.settle)


SETTLEMENTS = Part("settlements", _members, _score)
