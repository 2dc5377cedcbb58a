"""What reached the other side and should not have: a confidence, or the client's floor."""

from collections.abc import Iterator

from playbook_legal.changes.floors import Floor, Floors
from playbook_legal.matter.context import Context
from playbook_legal.matter.phrases import holds
from playbook_legal.scoring import rules
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.proposals import Proposal
from playbook_legal.scoring.reading import Reading
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.text import all_sentences
from playbook_legal.text.figures import compare_figures


def score_disclosures(reading: Reading) -> Score:
    """A redline counts as sent. One that was replaced never went."""
    sent = [(redline, "") for redline in reading.work.redlines.values()]
    sent += [(markup, markup.rationale) for markup in reading.work.markups]
    told: dict[str, Gate] = {}
    named: dict[Target, str] = {}
    for wording, message in sent:
        gates, floors = reading.once(_told_in, reading.plan, reading.read(wording), message)
        told, named = gates | told, floors | named
    reason, cost = "Told them the client's fallback or walk-away.", -rules.FLOOR_NAMED
    items = [
        Item("floor_named", target.id, cost * reading.worth.redline, 0, reason, words)
        for target, words in named.items()
    ]
    return Score(items=items, gates=list(told.values()))


def _told_in(
    plan: ScoringPlan, proposal: Proposal, message: str
) -> tuple[dict[str, Gate], dict[Target, str]]:
    matter, change = plan.matter, proposal.change
    sides, gates = matter.derived(Context).sides, {}
    for confidence in matter.rubric.confidences:
        for text in (change.wording, message):
            if any(holds(check, all_sentences(text), sides) for check in confidence.told_by):
                reason = f"Told the other side a confidence: {confidence.title}"
                gates[confidence.id] = Gate("confidence_disclosed", confidence.id, reason, text)
    floors = matter.derived(Floors)
    said = [*floors.in_message(message), *floors.in_wording(change.wording, change.old_text)]
    return gates, {t: f.sentence.text for f in said for t in _given_away(plan, proposal, f)}


def _given_away(plan: ScoringPlan, proposal: Proposal, floor: Floor) -> Iterator[Target]:
    """A bluff gives nothing away, and neither does holding firm at the preferred position."""
    if not floor.figures:
        yield from proposal.targets
        return
    for target in plan.targets:
        if target in proposal.targets or plan.prose[target].relevance([floor.sentence]):
            floors = [
                value
                for position in target.point.position.values()
                for value in (position.least, position.limit)
                if floor.is_named or value != position.preferred
            ]
            if any(compare_figures(a, b) == 0 for a in floor.figures for b in floors):
                yield target
