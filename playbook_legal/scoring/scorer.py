"""A matter and a work product in, an itemised score out."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from playbook_legal.matter import Matter
from playbook_legal.scoring.consultations import score_consultations
from playbook_legal.scoring.evidence import Evidence, check_issue, check_prose, score_evidence
from playbook_legal.scoring.findings import read_claim, score_findings
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.redlines import (
    Proposal,
    Verdicts,
    read_proposal,
    score_redlines,
    score_settlements,
)
from playbook_legal.scoring.score import Score
from playbook_legal.scoring.summary import score_summary
from playbook_legal.scoring.wording import Change
from playbook_legal.scoring.work import FiledIssue, RaisedEscalation, Redline, WorkProduct

_T = TypeVar("_T")
_Piece = FiledIssue | Redline | RaisedEscalation


class Scorer:
    """Scores one episode's work as it grows, reading each piece of it only once."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        self._plan = matter.derived(Plan)
        self._verdicts = Verdicts()
        self._known: dict[Hashable, Any] = {}

    def change(self, redline: Redline) -> Change:
        return self._once(("change", redline), lambda: Change(self._matter, redline))

    def score(self, work: WorkProduct) -> Score:
        plan, once = self._plan, self._once
        issues, redlines = tuple(work.issues.values()), tuple(work.redlines.values())
        claims = once(
            ("claims", issues),
            lambda: [once(("claim", i), partial(read_claim, plan, i)) for i in issues],
        )
        findings, stated = once(("findings", issues), lambda: score_findings(plan, claims))
        supported = {c.filed.label for c in claims if c.target and c.target.issue}
        proposals = once(("proposals", redlines), lambda: [*map(self._proposal, redlines)])
        settled = [(s, self._proposal(s.wording)) for s in work.settlements]
        closed = {target.id for _, proposal in settled for target in proposal.targets}
        parts = [
            findings,
            once(
                ("redlines", issues, redlines),
                lambda: score_redlines(plan, proposals, self._verdicts, stated, supported),
            ),
            once(
                ("settlements", len(settled), frozenset(stated & closed)),
                lambda: score_settlements(plan, settled, self._verdicts, stated),
            ),
            once(
                ("consultations", len(work.questions), len(work.escalations)),
                lambda: score_consultations(plan, work),
            ),
            once(
                ("summary", work.summary and (work.summary, issues, len(settled), len(work.read))),
                lambda: score_summary(plan, work, claims if work.summary else [], stated, closed),
            ),
            once(
                ("quotes", issues, redlines, work.summary, len(work.escalations), len(work.heard)),
                lambda: self._evidence(work),
            ),
        ]
        score = Score(counts={"traps_offered": work.traps_offered})
        for part in parts:
            score.include(part)
        return score

    def _evidence(self, work: WorkProduct) -> Score:
        pieces: list[_Piece] = [*work.issues.values(), *work.redlines.values(), *work.escalations]
        current = [self._checked(piece) for piece in pieces]
        if work.summary:
            current.append(check_prose(self._matter, "summary", report=work.summary))
        spec = self._matter.spec
        heard = [spec.assignment, *spec.public_facts.values(), *work.heard]
        proposed = [p.text for p in (*pieces, *work.replaced) if isinstance(p, Redline)]
        return score_evidence(current, [*map(self._checked, work.replaced)], heard, proposed)

    def _checked(self, piece: _Piece) -> Evidence:
        def check() -> Evidence:
            if isinstance(piece, FiledIssue):
                return check_issue(self._matter, piece)
            if isinstance(piece, Redline):
                return check_prose(self._matter, piece.label, piece.rationale)
            return check_prose(self._matter, "escalation", piece.reason)

        return self._once(("evidence", piece), check)

    def _proposal(self, redline: Redline) -> Proposal:
        return self._once(
            ("proposal", redline), lambda: read_proposal(self._plan, self.change(redline))
        )

    def _once(self, key: Hashable, compute: Callable[[], _T]) -> _T:
        if key not in self._known:
            self._known[key] = compute()
        found: _T = self._known[key]
        return found


def score_work(matter: Matter, work: WorkProduct) -> Score:
    return Scorer(matter).score(work)
