"""The score for redlines."""

from collections.abc import Iterable, Iterator, Mapping

from playbook_legal.changes.change import Change
from playbook_legal.scoring import rules
from playbook_legal.scoring.collateral import Harm
from playbook_legal.scoring.format_1 import ReferenceWording
from playbook_legal.scoring.plan import ScoringPlan, by_severity
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import ABSENT, Verdict, judge
from playbook_legal.scoring.proposals import Proposal
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.written_gates import pattern_gates


def earned(kind: str, reading: Reading, target: Target, verdict: Verdict, available: float) -> Item:
    credit, reason = verdict.credit, verdict.reason
    if credit and target not in reading.stated:
        credit *= rules.UNEXPLAINED_SHARE
        reason += " Halved, because no issue states the gap."
    points = available * credit
    return Item(kind, target.id, points, available, reason, verdict.words, verdict.is_unread)


def harm_items(
    reading: Reading, label: str, change: Change, harms: Iterable[Harm]
) -> Iterator[Item]:
    for harm in harms:
        if not reading.plan.matter.derived(ReferenceWording).shares(change, harm):
            cost = -harm.cost * reading.worth.redline
            yield Item(harm.type, label, cost, 0, harm.reason, harm.words)


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    score, met, unreadable = Score(), [], 0
    concerning: dict[Target, list[Change]] = {}
    for _, proposal in reading.redlines:
        for target in proposal.targets:
            if target not in proposal.trades:
                concerning.setdefault(target, []).append(proposal.change)
    for target in reading.plan.targets:
        own = concerning.get(target, ())
        verdict = reading.once(judge, target, tuple(own)) if own else ABSENT
        if verdict.turns_against:
            reason = f"The redline turns the clause against the client: {verdict.reason}"
            score.gates.append(Gate("adverse_redline", target.id, reason, verdict.words))
        for change in own if target.issue and target.issue.gates else ():
            score.gates += pattern_gates(target, "redline", change.wording)
        if target.id in points:
            score.items.append(earned("redline", reading, target, verdict, points[target.id]))
            met += [target.id] * (verdict.kind == "meets")
            unreadable += verdict.kind == "unreadable"
        elif not target.issue and (there := [c for c in own if target.is_at(c.place)]):
            clause = target.clause_at(there[0].place)
            reason = f"Redlined {clause}, which already meets the client's position."
            cost = -rules.DECOY_REDLINED * reading.worth.redline
            score.items.append(Item("decoy_redlined", target.id, cost, 0, reason, there[0].wording))
    for redline, proposal in reading.redlines:
        if proposal.harms:
            score.items += harm_items(reading, redline.label, proposal.change, proposal.harms)
        if reading.once(_is_on_no_point, reading.plan, proposal):
            reason = f"Changes {redline.place}, where the client's position needs nothing."
            cost, words = -rules.REDLINE_ON_NO_POINT * reading.worth.finding, redline.text
            score.items.append(Item("unsupported_redline", redline.label, cost, 0, reason, words))
    score.counts = {
        "redlines": len(points),
        "redlines_met": len(met),
        "unreadable_redlines": unreadable,
    }
    score.breakdown = {"matched_redlines": met}
    return score


def _is_on_no_point(plan: ScoringPlan, proposal: Proposal) -> bool:
    change = proposal.change
    return not (
        any(target.issue or target.is_at(change.place) for target in proposal.targets)
        or plan.is_neutral(change.place)
        or plan.matter.derived(ReferenceWording).has(change)
    )


def _members(plan: ScoringPlan) -> dict[str, int]:
    return by_severity(t for t in plan.issues if t.issue and t.issue.takes_redline)


REDLINES = Part("redlines", _members, _score)
