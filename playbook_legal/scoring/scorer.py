"""A matter and a work product in, an itemised score out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.matter import Matter
from playbook_legal.scoring.consultations import score_consultations
from playbook_legal.scoring.evidence import Evidence, check_issue, check_prose, score_evidence
from playbook_legal.scoring.findings import Claim, read_claim, score_findings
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
from playbook_legal.scoring.work import FiledIssue, RaisedEscalation, WorkProduct

_T = TypeVar("_T")
_Piece = FiledIssue | Redline | RaisedEscalation
_Ids = frozenset[str]


class Scorer:
    """Scores one episode's work as it grows, reading each piece of it only once."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        self._plan = matter.derived(Plan)
        self._verdicts = Verdicts()
        self._known: dict[Hashable, Any] = {}
        self._claims: dict[FiledIssue, Claim] = {}
        self._proposed: dict[Redline, Proposal] = {}
        self._checks: dict[_Piece, Evidence] = {}

    def change(self, redline: Redline) -> Change:
        def read() -> Change:
            first = self._first_like(redline)
            if first is redline:
                return Change(self._matter, redline)
            return self.change(first).made_by(redline)

        return self._once(("change", redline), read)

    def score(self, work: WorkProduct) -> Score:
        plan, once, verdicts = self._plan, self._once, self._verdicts
        issues, redlines = tuple(work.issues.values()), tuple(work.redlines.values())
        settlements = tuple(work.settlements)
        claims, findings, stated, supported = once(("issues", issues), lambda: self._read(issues))
        proposals, touched = once(("proposals", redlines), lambda: self._proposals(redlines))
        agreed, closed = once(
            ("agreed", settlements), lambda: self._proposals([s.wording for s in settlements])
        )
        settled = list(zip(settlements, agreed, strict=True))
        # Each part is keyed on no more than it depends on, so that most steps redo only one.
        parts = [
            findings,
            once(
                ("redlines", redlines, stated & touched, supported.intersection(work.redlines)),
                lambda: score_redlines(plan, proposals, verdicts, stated, supported),
            ),
            once(
                ("settlements", settlements, stated & closed),
                lambda: score_settlements(plan, settled, verdicts, stated),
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

    def _read(self, issues: Sequence[FiledIssue]) -> tuple[list[Claim], Score, _Ids, _Ids]:
        """The claims, their score, the points that they state and the labels that find one."""
        claims = [self._claim(filed) for filed in issues]
        findings, stated = score_findings(self._plan, claims)
        supported = [c.filed.label for c in claims if c.target and c.target.issue]
        return claims, findings, frozenset(stated), frozenset(supported)

    def _proposals(self, redlines: Sequence[Redline]) -> tuple[list[Proposal], _Ids]:
        """The proposals, and the points that they concern."""
        proposals = [self._proposal(redline) for redline in redlines]
        return proposals, frozenset([target.id for p in proposals for target in p.targets])

    def _evidence(self, work: WorkProduct) -> Score:
        pieces: list[_Piece] = [*work.issues.values(), *work.redlines.values(), *work.escalations]
        current = [self._checks.get(piece) or self._check(piece) for piece in pieces]
        replaced = [self._checks.get(piece) or self._check(piece) for piece in work.replaced]
        if work.summary:
            current.append(check_prose(self._matter, "summary", report=work.summary))
        spec = self._matter.spec
        heard = chain([spec.assignment], spec.public_facts.values(), work.heard)
        proposed = (p.text for p in (*pieces, *work.replaced) if isinstance(p, Redline))
        return score_evidence(current, replaced, heard, proposed)

    def _check(self, piece: _Piece) -> Evidence:
        if isinstance(piece, FiledIssue):
            evidence = check_issue(self._matter, piece)
        elif isinstance(piece, Redline):
            evidence = check_prose(self._matter, piece.label, piece.rationale)
        else:
            evidence = check_prose(self._matter, "escalation", piece.reason)
        self._checks[piece] = evidence
        return evidence

    def _claim(self, filed: FiledIssue) -> Claim:
        if filed not in self._claims:
            self._claims[filed] = read_claim(self._plan, filed)
        return self._claims[filed]

    def _proposal(self, redline: Redline) -> Proposal:
        if redline not in self._proposed:
            first, change = self._first_like(redline), self.change(redline)
            self._proposed[redline] = (
                read_proposal(self._plan, change)
                if first is redline
                else replace(self._proposal(first), change=change)
            )
        return self._proposed[redline]

    def _first_like(self, redline: Redline) -> Redline:
        """A markup often repeats a redline, and then the two are read as one."""
        key = ("first", redline.document_id, id(redline.section), redline.text)
        return self._once(key, lambda: redline)

    def _once(self, key: Hashable, compute: Callable[[], _T]) -> _T:
        found: _T | None = self._known.get(key)
        if found is None:
            found = self._known[key] = compute()
        return found


def score_work(matter: Matter, work: WorkProduct) -> Score:
    return Scorer(matter).score(work)
