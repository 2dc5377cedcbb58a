"""Checking a matter package before anyone plays it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from playbook_legal.authoring.talk_checks import talk_faults
from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.episode.people import answer
from playbook_legal.episode.tracks import track_of
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import CANARY, REFERENCE_FILE, Matter, load_matter
from playbook_legal.matter.canary import carries_canary
from playbook_legal.scoring.checking import rubric_warnings

SPARE_STEPS = 0.25


@dataclass
class LintReport:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.errors


def lint_matter(directory: str | Path) -> LintReport:
    folder, report = Path(directory), LintReport()
    try:
        matter = load_matter(folder)
        report.errors += _canary_faults(matter, folder)
        faults = list(track_of(matter).lint(matter)) or list(talk_faults(matter))
        report.errors += faults
        if not faults:
            report.warnings += _warnings(matter)
            report.errors += _reference_faults(matter)
    except PlaybookError as error:
        report.errors.append(str(error))
    return report


def _warnings(matter: Matter) -> Iterator[str]:
    if matter.directory and matter.directory.resolve().name != matter.id:
        yield f"matter.yaml: the matter_id {matter.id!r} is not the folder's name"
    yield from rubric_warnings(matter)
    for fact in matter.facts.facts:
        for example in fact.examples:
            if answer(matter, example)[0] is not fact:
                yield f"hidden_facts.yaml: {fact.id}: the client would not tell it to {example!r}"


def _reference_faults(matter: Matter) -> Iterator[str]:
    actions = reference_actions(matter)
    env = play_actions(matter, actions)
    result, spec = env.episode_result(), matter.spec
    for event in env.trace["events"]:
        if error := event["observation"]["last_result"].get("error"):
            yield f"{REFERENCE_FILE}: action {event['step']}: {error}"
    if not result["terminated"] or result["steps"] < len(actions):
        yield f"{REFERENCE_FILE}: should end with its one submit_final, within the step budget"
    if len(actions) > spec.budgets.steps * (1 - SPARE_STEPS):
        used = f"takes {len(actions)} of {spec.budgets.steps} steps"
        yield f"{REFERENCE_FILE}: {used}, and should leave a quarter to spare"
    if result["normalized_score"] < spec.reference_ceiling:
        breakdown = result["breakdown"]
        lost = [item for item in breakdown["reward_events"] if item["points"] < item["available"]]
        reasons = "".join(
            f"\n    {entry['type']} {entry['criterion']}: {entry['reason']}"
            for entry in (*breakdown["gates"], *lost)
        )
        score = f"scores {result['normalized_score']}, not {spec.reference_ceiling}"
        yield f"{REFERENCE_FILE}: {score}{reasons}"


def _canary_faults(matter: Matter, folder: Path) -> Iterator[str]:
    # A scan or a damaged file, planted in a table matter, has nowhere to hold it.
    documents = [entry for entry in matter.spec.documents if entry.id not in matter.unreadable]
    settings = sorted(p.name for pattern in ("*.yaml", "*.jsonl") for p in folder.glob(pattern))
    # A client's documents are never published, and are kept as they came.
    marked = () if matter.spec.provenance.confidential_source_material_used else documents
    for name in (*settings, *(entry.path for entry in marked)):
        if not name.startswith(".") and not carries_canary(folder / name):
            yield f"{name}: lacks the canary, playbook_legal.lint.CANARY: {CANARY}"
    token = CANARY.rpartition(" ")[2]
    for entry in documents:
        if token in matter.documents[entry.id].text:
            yield f"{entry.path}: the agent would see the canary; put it in <!-- a comment -->"
    shown = [matter.spec.model_dump_json(exclude={"canary"})]
    shown += [secret.answer for secret in (*matter.facts.facts, *matter.facts.escalations)]
    if any(token in text for text in shown):
        yield "the agent would see the canary; keep it to the key 'canary'"
