"""What reached the other side and should not have: a confidence, or the client's floor."""

from collections.abc import Iterator

from playbook_legal.changes.floors import Floor, Floors
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.phrases import holds
from playbook_legal.matter.rubric import Confidence
from playbook_legal.scoring import rules
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.positions import judge
from playbook_legal.scoring.proposals import Proposal
from playbook_legal.scoring.reading import Reading
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.text import all_sentences, idea
from playbook_legal.text.figures import compare_figures

_TOLD = "Told the other side a confidence: "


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
    gates = {
        confidence.id: Gate("confidence_disclosed", confidence.id, _TOLD + confidence.title, text)
        for confidence in matter.rubric.confidences
        for text in (change.wording, message)
        if tells(matter, confidence, text)
    }
    said = matter.derived(Floors).told(message, change.wording, change.old_text)
    return gates, {t: f.sentence.text for f in said for t in _given_away(plan, proposal, f)}


def tells(matter: Matter, confidence: Confidence, text: str) -> bool:
    """Ideas that lie more than a sentence apart are not one piece of news."""
    sides, said = matter.derived(Context).sides, all_sentences(text)
    return any(
        holds(check, said[at : at + 2], sides)
        for check in confidence.told_by
        if all(idea(source).is_in(said) for source in check.mentions)
        for at in range(len(said))
    )


def _given_away(plan: ScoringPlan, proposal: Proposal, floor: Floor) -> Iterator[Target]:
    """A bluff gives nothing away, and neither does holding firm at the preferred position."""
    named = [target for target in plan.targets if plan.prose[target].relevance([floor.sentence])]
    if floor.figure:
        yield from (t for t in dict.fromkeys([*proposal.targets, *named]) if _is_floor(t, floor))
    elif floor.is_this:
        for target in proposal.targets:
            verdict = judge(target, [proposal.change])
            if target.issue and verdict.credit < 1 and not verdict.is_absurd:
                yield target
    else:
        yield from named or proposal.targets


def _is_floor(target: Target, floor: Floor) -> bool:
    return any(
        compare_figures(floor.like(value) or "", value) == 0
        for position in target.point.position.values()
        for value in (position.least, position.limit)
        if floor.is_named or value != position.preferred
    )
