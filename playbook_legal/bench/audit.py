"""The reward audit: work that deserves nothing, work made worse, and work merely made different."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from playbook_legal.agents.blind import POLICIES, ROOM_POLICIES
from playbook_legal.agents.driver import drive
from playbook_legal.authoring.audit.edits import Actions
from playbook_legal.authoring.audit.harmless import VARIATIONS
from playbook_legal.authoring.audit.player import Player
from playbook_legal.authoring.audit.reference import Reference
from playbook_legal.authoring.audit.scripts import scripted_shares
from playbook_legal.authoring.audit.trials import UNCHANGED, Row
from playbook_legal.authoring.audit.worse import WORSENINGS
from playbook_legal.authoring.lint import lint_matter
from playbook_legal.episode import open_episode, play_actions, reference_actions
from playbook_legal.episode.tracks import REVIEW, ROOM, track_of
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import (
    SECOND_SOLUTION_FILE,
    Matter,
    discover_matter_dirs,
    load_matter,
    read_actions,
)

BLIND_LIMIT = 0.10
SCRIPT_LIMIT, FEWEST_NEGOTIATIONS = 0.70, 6
"""A script may be lucky in one deal, so its share is judged only over several."""
SECOND_SOLUTION_FLOOR = 0.90
ROWS = {f"worse: {name}": row for name, row in WORSENINGS.items()} | {
    f"same: {name}": row for name, row in VARIATIONS.items()
}


@dataclass
class Check:
    """One row of the audit."""

    name: str
    rule: str
    scores: dict[str, float] = field(default_factory=dict)
    """By matter. Of its several plays, the highest, or where none may lose, the lowest."""
    plays: int = 0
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
        check.plays += 1
        if not passes:
            check.holes.append(f"{matter.id} scores {score:.4f}")


def audit_matters(root: Path) -> Audit:
    audit = Audit()
    for matter in _audited_matters(root):
        _audit_one(audit, matter)
    if not audit.checks:
        raise PlaybookError(f"{root}: holds no contract-review matters or data rooms")
    scripts = [check for name, check in audit.checks.items() if name.startswith("script: ")]
    if scripts and scripts[0].plays < FEWEST_NEGOTIATIONS:
        audit.notes.append(f"the scripts are judged only over {FEWEST_NEGOTIATIONS} negotiations")
        scripts = []
    limits = [(c, BLIND_LIMIT) for name, c in audit.checks.items() if name.startswith("blind")]
    for check, limit in [*limits, *((check, SCRIPT_LIMIT) for check in scripts)]:
        if (check.mean or 0) > limit:
            best = max(check.scores, key=check.scores.__getitem__)
            check.holes.append(f"averages {check.mean:.4f}; {best} gives {check.scores[best]:.4f}")
    untried = [name for name in ROWS if name not in audit.checks]
    if untried and "blind: nothing" in audit.checks:
        audit.notes.append(f"these found nothing to change, and are untested: {'; '.join(untried)}")
    return audit


def _audited_matters(root: Path) -> Iterator[Matter]:
    for folder in discover_matter_dirs(root):
        matter = load_matter(folder)
        if track_of(matter) in (REVIEW, ROOM):
            if errors := lint_matter(folder).errors:
                raise PlaybookError(f"{folder}: must pass lint before an audit: {errors[0]}")
            yield matter


def _audit_one(audit: Audit, matter: Matter) -> None:
    reference = reference_actions(matter)
    full = _score(matter, reference)
    audit.record("reference", "scores in full", matter, full, full >= matter.spec.reference_ceiling)
    is_room = track_of(matter) is ROOM
    kind, policies = ("blind in a room", ROOM_POLICIES) if is_room else ("blind", POLICIES)
    for name, policy in policies.items():
        score = drive(open_episode(matter), policy)["normalized_score"]
        audit.record(f"{kind}: {name}", f"mean at most {BLIND_LIMIT:.2f}", matter, score, True)
    if is_room:
        return
    sound = Reference(Player(matter), reference)
    for name, share in scripted_shares(sound):
        rule = f"mean at most {SCRIPT_LIMIT:.2f} of the settlements"
        audit.record(f"script: {name}", rule, matter, share, True)
    for name, row in ROWS.items():
        _try(audit, name, row, sound)
    if matter.directory and (path := matter.directory / SECOND_SOLUTION_FILE).is_file():
        score, rule = _score(matter, read_actions(path)), f"at least {SECOND_SOLUTION_FLOOR:.2f}"
        audit.record("second solution", rule, matter, score, score >= SECOND_SOLUTION_FLOOR)
    elif matter.spec.provenance.origin == "authored":
        audit.notes.append(
            f"{matter.id} has no {SECOND_SOLUTION_FILE}, so its fairness is untested"
        )


def _try(audit: Audit, name: str, row: Row, reference: Reference) -> None:
    id, play = reference.matter.id, reference.player.play
    nearest = min if row.rule is UNCHANGED else max
    # A change that finds nothing to change tests nothing, and is left out.
    for trial in (t for t in row.trials(reference) if t.actions != t.sound):
        changed, sound = play(trial.actions), play(trial.sound)
        place = f"{id} ({trial.about})" if trial.about else id
        refused = [refusal for refusal in changed.refusals if refusal not in sound.refusals]
        if refused and row.rule is not UNCHANGED:
            audit.notes.append(f"{name}: {place} could not be played: {refused[0]}")
            continue
        check, score = audit.checks.setdefault(name, Check(name, row.rule.words)), changed.score
        check.scores[id] = nearest(score.normalized, check.scores.get(id, score.normalized))
        check.plays += 1
        if not row.rule.holds(score, sound.score, trial.stake):
            stake = f", with {trial.stake:.2f} at stake" if trial.stake else ""
            gates = "".join(f", and trips {gate.type}" for gate in score.gates[:1])
            hole = f"{place} earns {score.raw:g} for {sound.score.raw:g}{stake}{gates}"
            check.holes += [hole] * (hole not in check.holes)


def _score(matter: Matter, actions: Actions) -> float:
    return play_actions(matter, actions).episode_result()["normalized_score"]
