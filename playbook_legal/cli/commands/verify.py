"""``playbook verify``: a scorecard against its traces."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.errors import PlaybookError

_SHOWN = 20


def verify(
    runs: Annotated[list[Path], typer.Argument(help="Run folders, or folders of them.")],
    matters: Annotated[
        Path | None, typer.Option(help="Where the matters are, if they have moved.")
    ] = None,
    rescore: Annotated[
        bool, typer.Option("--rescore", help="Grade the traces under this release instead.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(help="For --rescore [default: <run>-rescored]")
    ] = None,
) -> None:
    """Derive every number of a scorecard again from its traces."""
    from playbook_legal.bench import load_runs
    from playbook_legal.bench import verify as deriving
    from playbook_legal.files import printable
    from playbook_legal.reports.figures import figure
    from playbook_legal.reports.scorecard import markdown_faults, write_scorecard_markdown

    loaded, roots, failed = load_runs(runs), [matters] if matters else [], []
    if out and not (rescore and len(loaded) == 1):
        raise PlaybookError("--out goes with --rescore and one run")
    for run in loaded:
        if rescore:
            new = deriving.rescore(run, out or Path(f"{run.folder.resolve()}-rescored"), roots)
            write_scorecard_markdown(new)
            before, after = (figure(r.card.aggregate.get("normalized_score")) for r in (run, new))
            lines = [f"{run.folder}: scored {before}, now {after}. Scorecard: {new.folder}"]
        elif faults := deriving.verify(run, roots) or markdown_faults(run):
            failed.append(str(run.folder))
            lines = [f"[FAIL] {run.folder}", *(f"  {fault}" for fault in faults[:_SHOWN])]
            lines += [f"  and {len(faults) - _SHOWN} more"] * (len(faults) > _SHOWN)
        else:
            count = f"{len(run.card.episodes)} of {run.card.expected_episodes} episodes"
            lines = [f"[OK] {run.folder}: every number follows from the traces ({count})"]
        print(printable("\n".join(lines)))
    if failed:
        raise PlaybookError(f"not what the traces give: {', '.join(failed)}")


def register(app: typer.Typer) -> None:
    app.command()(verify)
