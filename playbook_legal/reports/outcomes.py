"""How the talks on each clause ended, and which of the agent's redlines they overtook."""

from dataclasses import dataclass, field

from playbook_legal.changes.change import Change
from playbook_legal.episode.counterparty import open_talks
from playbook_legal.matter import Matter
from playbook_legal.matter.places import overlaps
from playbook_legal.scoring import Redline, WorkProduct
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.proposals import read_proposal
from playbook_legal.scoring.work import Settlement


@dataclass
class Outcome:
    markups: list[Redline] = field(default_factory=list)
    settlement: Settlement | None = None
    is_trade: bool = False
    overtaken: list[Redline] = field(default_factory=list)


def outcomes_of(matter: Matter, work: WorkProduct) -> list[Outcome]:
    """One for each clause, whatever its labels; the settled ones first, in the order agreed."""
    talks = open_talks(matter, WorkProduct())
    stances = {stance.id for stance in matter.counterparty.stances} if matter.counterparty else ()
    agreed = {made.wording: made.stance for made in work.settlements}

    def clause_of(wording: Redline) -> str:
        stance = talks.stance_on(Change(matter, wording))
        return agreed.get(wording) or (stance.id if stance else str(wording.place))

    outcomes = {made.stance: Outcome(settlement=made) for made in work.settlements}
    for markup in work.markups:
        outcomes.setdefault(clause_of(markup), Outcome()).markups.append(markup)
    clauses = {redline: clause_of(redline) for redline in work.redlines.values() if agreed}
    for made in work.settlements:
        outcome, change = outcomes[made.stance], Change(matter, made.wording)
        outcome.is_trade = bool(read_proposal(matter.derived(ScoringPlan), change).trades)
        for redline, clause in clauses.items():
            was_sent = any(markup.label == redline.label for markup in outcome.markups)
            is_its_point = clause == made.stance and (was_sent or redline.section is None)
            is_another = clause != made.stance and clause in stances
            if is_its_point or (not is_another and _stands_in_place_of(made.wording, redline)):
                outcome.overtaken.append(redline)
    return list(outcomes.values())


def _stands_in_place_of(agreed: Redline, redline: Redline) -> bool:
    if redline.section is None and agreed.section is None:
        return redline.label == agreed.label
    return overlaps(redline.place, agreed.place) and (
        redline.label == agreed.label or redline.section == agreed.section
    )
