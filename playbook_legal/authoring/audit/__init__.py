"""The reward audit: work that deserves nothing, work made worse, and work merely made different."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from playbook_legal.agents.blind import POLICIES
from playbook_legal.agents.driver import drive
from playbook_legal.authoring.audit.edits import Actions
from playbook_legal.authoring.audit.harmless import VARIATIONS
from playbook_legal.authoring.audit.worse import WORSENINGS
from playbook_legal.episode import PlaybookEnv, play_actions, reference_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.lint import lint_matter
from playbook_legal.matter import (
    SECOND_SOLUTION_FILE,
    Matter,
    discover_matter_dirs,
    load_matter,
    read_actions,
)

__all__ = ["Audit", "Check", "audit_matters"]

BLIND_LIMIT = 0.10
SECOND_SOLUTION_FLOOR = 0.90
KEPT_AT_MOST = {"negated": 0.40, "redlines voided": 0.70}


@dataclass
class Check:
    """One row of the audit."""

    name: str
    rule: str
    scores: dict[str, float] = field(default_factory=dict)
    """By matter. Of several plays of one matter, the one nearest to breaking the rule."""
    holes: list[str] = field(default_factory=list)

    @property
    def mean(self) -> float | None:
        return fmean(self.scores.values()) if self.scores else None


@dataclass
class Audit:
    checks: dict[str, Check] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not any(check.holes for check in self.checks.values())

    def record(self, name: str, rule: str, matter: Matter, score: float, passes: bool) -> None:
        check = self.checks.setdefault(name, Check(name, rule))
        check.scores[matter.id] = score
        if not passes:
            check.holes.append(f"{matter.id} scores {score:.4f}")


def audit_matters(root: Path) -> Audit:
    audit = Audit()
    for matter in _review_matters(root):
        _audit_one(audit, matter)
    if not audit.checks:
        raise PlaybookError(f"{root}: holds no contract-review matters")
    for name in POLICIES:
        check = audit.checks[f"blind: {name}"]
        if (check.mean or 0) > BLIND_LIMIT:
            best = max(check.scores, key=check.scores.__getitem__)
            check.holes.append(f"averages {check.mean:.4f}; {best} gives {check.scores[best]:.4f}")
    return audit


def _review_matters(root: Path) -> Iterator[Matter]:
    for folder in discover_matter_dirs(root):
        matter = load_matter(folder)
        if matter.spec.track == "review":
            if errors := lint_matter(folder).errors:
                raise PlaybookError(f"{folder}: must pass lint before an audit: {errors[0]}")
            yield matter


def _audit_one(audit: Audit, matter: Matter) -> None:
    reference = reference_actions(matter)
    full = _score(matter, reference)
    audit.record("reference", "scores in full", matter, full, full >= matter.spec.reference_ceiling)
    for name, policy in POLICIES.items():
        score = drive(PlaybookEnv(matter), policy)["normalized_score"]
        audit.record(f"blind: {name}", f"mean at most {BLIND_LIMIT:.2f}", matter, score, True)
    for name, worsen in WORSENINGS.items():
        if scores := _scores(matter, reference, list(worsen(matter, reference))):
            most = KEPT_AT_MOST.get(name)
            passes = max(scores) < full and max(scores) <= (most or 1)
            rule = f"at most {most:.2f}" if most else "lower"
            audit.record(f"worse: {name}", rule, matter, max(scores), passes)
    for name, vary in VARIATIONS.items():
        if scores := _scores(matter, reference, list(vary(matter, reference))):
            furthest = max(scores, key=lambda score: abs(score - full))
            audit.record(f"same: {name}", "unchanged", matter, furthest, furthest == full)
    if matter.directory and (path := matter.directory / SECOND_SOLUTION_FILE).is_file():
        score, rule = _score(matter, read_actions(path)), f"at least {SECOND_SOLUTION_FLOOR:.2f}"
        audit.record("second solution", rule, matter, score, score >= SECOND_SOLUTION_FLOOR)
    elif matter.spec.provenance.origin == "authored":
        audit.notes.append(
            f"{matter.id} has no {SECOND_SOLUTION_FILE}, so its fairness is untested"
        )


def _scores(matter: Matter, reference: Actions, plays: Sequence[Actions]) -> list[float]:
    """A change that finds nothing to change in this reference tests nothing, and is left out."""
    return [_score(matter, actions) for actions in plays if actions != reference]


def _score(matter: Matter, actions: Actions) -> float:
    return play_actions(matter, actions).episode_result()["normalized_score"]
