"""Importing a checkout of the original Playbook."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from playbook_legal.authoring.lint import lint_matter
from playbook_legal.authoring.original import fitting
from playbook_legal.authoring.original.conversion import Conversion
from playbook_legal.authoring.original.traces import ConvertedTrace, find_traces, import_traces
from playbook_legal.authoring.packaging import staged, write_files
from playbook_legal.episode import Episode, play_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.matter.package import SPEC_FILE

__all__ = ["ConvertedTrace", "Imported", "find_traces", "import_matters", "import_traces"]

_FITTINGS = (
    fitting.drop_refused_actions,
    fitting.mark_offending_words,
    fitting.allow_its_wording,
    fitting.clear_the_paper,
    fitting.complete_the_work,
    fitting.trim_concepts,
)


@dataclass
class Imported:
    name: str
    ceiling: float | None = None
    notes: list[str] = field(default_factory=list)
    """What did not carry over."""
    error: str | None = None
    """Why the matter was not written."""


def import_matters(root: Path, out: Path, keep: bool = False) -> Iterator[Imported]:
    """Convert each matter. One that fails is reported, and does not stop the others.

    With ``keep``, a matter that is already in ``out`` is passed over.
    """
    sources = discover_matter_dirs(root / "matters")
    if not sources:
        raise PlaybookError(f"{root}: not a checkout: it has no matters/<id>/matter.yaml")
    for source in sources:
        if keep and (out / source.name / SPEC_FILE).is_file():
            continue
        try:
            yield _import(source, root / "examples" / source.name / "good.jsonl", out)
        except PlaybookError as error:
            yield Imported(source.name, error=str(error))


def _import(source: Path, reference: Path, out: Path) -> Imported:
    conversion = Conversion(source, reference)
    fitting.widen_budgets(conversion)
    with staged(out / conversion.spec["matter_id"]) as draft:

        def play() -> Episode:
            write_files(draft, conversion.files())
            return play_actions(load_matter(draft), conversion.actions)

        for fit in _FITTINGS:
            fit(conversion, play())
        score = play().episode_result()["normalized_score"]
        conversion.spec["reference_ceiling"] = max(score, fitting.LOWEST_CEILING)
        write_files(draft, conversion.files())
        if errors := lint_matter(draft).errors:
            raise PlaybookError(f"{source}: once converted, {errors[0]}")
    return Imported(source.name, score, conversion.notes)
