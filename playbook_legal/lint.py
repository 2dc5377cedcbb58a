"""Checking a matter package before anyone plays it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from playbook_legal.authoring.checks import reference_faults, rubric_faults, rubric_warnings
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import CANARY, Matter, discover_matter_dirs, load_matter
from playbook_legal.matter.canary import carries_canary

__all__ = ["CANARY", "LintReport", "discover_matter_dirs", "lint_matter"]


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
        if matter.spec.track == "table":
            from playbook_legal.tables import check_table_matter

            faults = check_table_matter(matter)
        else:
            faults = list(rubric_faults(matter))
        report.errors += faults
        if not faults:
            report.warnings += rubric_warnings(matter)
            report.errors += reference_faults(matter)
    except PlaybookError as error:
        report.errors.append(str(error))
    return report


def _canary_faults(matter: Matter, folder: Path) -> Iterator[str]:
    # A scan or a damaged file, planted in a table matter, has nowhere to hold it.
    documents = [entry for entry in matter.spec.documents if entry.id not in matter.unreadable]
    settings = sorted(p.name for pattern in ("*.yaml", "*.jsonl") for p in folder.glob(pattern))
    for name in (*settings, *(entry.path for entry in documents)):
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
