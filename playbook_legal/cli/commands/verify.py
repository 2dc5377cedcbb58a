"""``playbook verify``: a scorecard against its traces."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError

if TYPE_CHECKING:
    from playbook_legal.bench import Run

_SHOWN = 20


def verify(
    runs: Annotated[list[Path], typer.Argument(help="Run folders, or folders of them.")],
    matters: Annotated[
        Path | None, typer.Option(exists=True, help="Where the matters are, if they have moved.")
    ] = None,
    rescore: Annotated[
        bool, typer.Option("--rescore", help="Grade the traces under this release instead.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(help="For --rescore [default: <run>-rescored]"), outputs.FOLDER
    ] = None,
) -> None:
    """Derive every number of a scorecard again from its traces."""
    from playbook_legal.bench import load_runs
    from playbook_legal.bench import verify as checking
    from playbook_legal.reports.scorecard import markdown_faults

    loaded, roots, failed, older = load_runs(runs), [matters] if matters else [], [], []
    if out and not (rescore and len(loaded) == 1):
        raise PlaybookError("--out goes with --rescore and one run")
    for run in loaded:
        if rescore:
            say(_rescored(run, out, roots))
            continue
        if is_current := run.card.versions.is_current:
            faults = checking.verify(run, roots) or markdown_faults(run)
        else:
            faults = checking.verify_records(run)
        count = f"{len(run.card.episodes)} of {run.card.expected_episodes} episodes"
        if faults:
            failed.append(str(run.folder))
            lines = [f"[FAIL] {run.folder}", *(f"  {fault}" for fault in faults[:_SHOWN])]
            lines += [f"  and {len(faults) - _SHOWN} more"] * (len(faults) > _SHOWN)
        elif is_current:
            lines = [f"[OK] {run.folder}: every number follows from the traces ({count})"]
        else:
            older.append(str(run.folder))
            lines = _other_version(run, count)
        say(*lines)
    if failed:
        raise PlaybookError(f"not what the traces give: {', '.join(failed)}")
    if older:
        raise PlaybookError(f"scored by another version; give --rescore: {', '.join(older)}")


def _other_version(run: "Run", count: str) -> list[str]:
    from playbook_legal.bench.settings import Versions

    return [
        f"[OTHER VERSION] {run.folder}: scored by {run.card.versions}; "
        f"this release has {Versions()}",
        f"  Checked: scorecard.json follows from the results that the traces record ({count}).",
        "  Not checked: that those results follow from the actions, which needs that version.",
        f"  To grade it under this release: playbook verify {run.folder} --rescore",
    ]


def _rescored(run: "Run", out: Path | None, roots: list[Path]) -> str:
    from playbook_legal.bench.rescoring import rescore
    from playbook_legal.reports.figures import figure
    from playbook_legal.reports.scorecard import write_scorecard_markdown

    out = out or Path(f"{run.folder.resolve()}-rescored")
    outputs.check_run_folder(out)
    new = rescore(run, out, roots)
    write_scorecard_markdown(new)
    before, after = (figure(r.card.aggregate.normalized_score) for r in (run, new))
    head = f"{run.folder}: scored {before}, now {after}. Scorecard: {new.folder}"
    return "\n  ".join([head, *new.card.notes])
