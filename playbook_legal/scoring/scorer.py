"""A matter and a work product in, an itemised score out."""

from collections.abc import Mapping
from statistics import fmean

from playbook_legal.changes.change import Changes
from playbook_legal.matter import Matter
from playbook_legal.scoring import rules
from playbook_legal.scoring.clearance import CLEARANCE
from playbook_legal.scoring.consultations import ESCALATIONS, QUESTIONS
from playbook_legal.scoring.disclosures import score_disclosures
from playbook_legal.scoring.evidence import (
    check_summary,
    check_work,
    is_proposed,
    score_evidence,
    was_heard,
)
from playbook_legal.scoring.findings import FINDINGS
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.reading import Memo, Reading, Worth
from playbook_legal.scoring.redlines import REDLINES
from playbook_legal.scoring.score import Score
from playbook_legal.scoring.settlements import SETTLEMENTS
from playbook_legal.scoring.summary import SUMMARY
from playbook_legal.scoring.work import FiledIssue, WorkProduct

PARTS = (FINDINGS, REDLINES, SETTLEMENTS, QUESTIONS, ESCALATIONS, SUMMARY, CLEARANCE)


class Scorer:
    """Scores one episode's work as it grows. It reads each piece once, and adds up afresh."""

    def __init__(self, matter: Matter, changes: Changes | None = None) -> None:
        self._plan = matter.derived(ScoringPlan)
        self._worth = matter.derived(_Shares).worth
        self._changes = changes or Changes(matter)
        self._once = Memo()

    def read(self, work: WorkProduct) -> Reading:
        return Reading(self._plan, self._worth, work, self._changes, self._once)

    def score(self, work: WorkProduct) -> Score:
        reading = self.read(work)
        score = Score(counts={"traps_offered": work.traps_offered})
        for part in PARTS:
            score.include(part.score(reading, self._worth.points[part.name]))
        score.include(_evidence(reading))
        score.include(score_disclosures(reading))
        return score


def score_work(matter: Matter, work: WorkProduct) -> Score:
    return Scorer(matter).score(work)


class _Shares:
    def __init__(self, matter: Matter) -> None:
        members = {part.name: part.members(matter.derived(ScoringPlan)) for part in PARTS}
        total = sum(rules.SHARES[name] for name in members if members[name]) or 1
        points = {
            name: _divide(100 * rules.SHARES[name] / total, members[name]) for name in members
        }
        finding = _mean(points[FINDINGS.name] or points[CLEARANCE.name])
        self.worth = Worth(points, finding, _mean(points[REDLINES.name]) or finding)


def _divide(points: float, weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {id: points * weight / total for id, weight in weights.items()}


def _mean(points: Mapping[str, float]) -> float:
    return round(fmean(points.values()), 6) if points else 0.0


def _evidence(reading: Reading) -> Score:
    """A mended citation or slip stops costing. A fabricated quote stays, whatever replaces it."""
    work, matter, once = reading.work, reading.plan.matter, reading.once
    current = [claim.evidence for claim in reading.claims]
    current += [once(check_work, matter, redline) for redline in work.redlines.values()]
    current += [once(check_work, matter, escalation) for escalation in work.escalations]
    current += [once(check_summary, matter, work.summary)] if work.summary else []
    every = [*(once(check_work, matter, piece) for piece in work.replaced), *current]
    unfound = {quote: evidence.label for evidence in every for quote in evidence.unfound}
    if labelled := {quote: evidence.label for evidence in every for quote in evidence.labelled}:
        pieces = (*work.redlines.values(), *work.replaced)
        own = tuple(piece.text for piece in pieces if not isinstance(piece, FiledIssue))
        unfound |= {q: at for q, at in labelled.items() if not once(is_proposed, q, own)}
    heard = (matter.spec.assignment, *matter.spec.public_facts.values(), *work.heard)
    fabricated = {q: at for q, at in unfound.items() if not once(was_heard, q, heard)}
    return score_evidence(current, fabricated, reading.worth.finding)
