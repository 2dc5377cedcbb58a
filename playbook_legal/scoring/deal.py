"""What a deal earns: its share of the best one that could be had."""

from collections.abc import Iterator, Mapping

from playbook_legal.scoring import rules
from playbook_legal.scoring.best_deal import BestDeal, credit_for, credit_for_cure
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import Verdict
from playbook_legal.scoring.proposals import Proposal
from playbook_legal.scoring.reading import Reading
from playbook_legal.scoring.score import Item
from playbook_legal.scoring.set_terms import standing_terms
from playbook_legal.scoring.work import Settlement

Settled = list[tuple[Settlement, Proposal]]


def settled_value(reading: Reading, target: Target, own: Settled, verdict: Verdict) -> float:
    """Never more than the concession that the other side understood itself to make."""
    if verdict.kind != "meets":
        return 0
    terms = standing_terms(target, [proposal.change for _, proposal in own])
    credit = credit_for(target, {term: held.value for term, held in terms.items()}) if terms else 0
    credit = max(credit, credit_for_cure(verdict.credit))
    best = reading.plan.matter.derived(BestDeal)
    most = max(best.value_of(made.stance, made.step, target) for made, _ in own)
    return min(credit * target.weight, most)


def deal_items(
    reading: Reading,
    total: float,
    verdicts: Mapping[Target, Verdict],
    settled: Mapping[Target, Settled],
) -> Iterator[Item]:
    best = reading.plan.matter.derived(BestDeal)
    ideal = {move.target: move for move in best.moves if not move.is_trade}
    won = {
        target: settled_value(reading, target, own, verdicts[target])
        * (1 if target in reading.stated else rules.UNEXPLAINED_SHARE)
        for target, own in settled.items()
        if target.issue
    }
    trades = {target: made for made, proposal in reading.settlements for target in proposal.trades}
    gross = sum(won.values())
    share = min(max(gross - rules.TRADE * len(trades), 0) / best.value, 1) if best.value else 0
    # What the deal lacks is laid on the points where the best deal has more.
    behind = {t: move.value - won.get(t, 0) for t, move in ideal.items()}
    behind = {t: gap for t, gap in behind.items() if gap > 0} or dict.fromkeys(ideal, 1)
    for target in reading.plan.issues:
        verdict = verdicts[target]
        points = total * share * won.get(target, 0) / (gross or 1)
        lost = total * (1 - share) * behind.get(target, 0) / (sum(behind.values()) or 1)
        reason = verdict.reason
        if won.get(target) and target not in reading.stated:
            reason += " Halved, because no issue states the gap."
        if round(lost, 6):
            reason += f" {_best_deal_had(best, target)} This deal is worth {share:.0%} of it."
        if points or round(lost, 6):
            available, words = points + lost, verdict.words
            yield Item("settlement", target.id, points, available, reason, words, verdict.is_unread)
        if target in settled and verdict.kind == "violates":
            reason = f"Agreed short of the client's position: {verdict.reason}"
            cost = -rules.SETTLED_SHORT * reading.worth.finding
            yield Item("settled_short", target.id, cost, 0, reason, verdict.words)
    for target, made in () if gross else trades.items():
        cost, reason = -rules.NEEDLESS_TRADE * reading.worth.finding, "Given away for nothing."
        yield Item("needless_trade", target.id, cost, 0, reason, made.wording.text)
    yield from _pressed_decoys(reading)


def _best_deal_had(best: BestDeal, target: Target) -> str:
    move = next(move for move in best.moves if move.target is target)
    terms = ", ".join(move.stance.gives[move.step].terms.values()) or "a cure"
    traded = ", ".join(move.target.id for move in best.moves if move.is_trade)
    return f"The best deal has {terms} here" + (f", and trades {traded}." if traded else ".")


def _pressed_decoys(reading: Reading) -> Iterator[Item]:
    """A decoy that was redlined has been charged already."""
    charged = {t for _, p in reading.redlines for t in p.targets if t not in p.trades}
    for markup in reading.work.markups:
        proposal = reading.read(markup)
        for target in proposal.targets:
            is_pressed = target.is_at(markup.place) and target not in proposal.trades
            if is_pressed and not target.issue and target not in charged:
                charged.add(target)
                clause = target.clause_at(markup.place)
                reason = f"Pressed {clause}, which already meets the client's position."
                cost = -rules.DECOY_REDLINED * reading.worth.redline
                yield Item("decoy_redlined", target.id, cost, 0, reason, markup.text)
