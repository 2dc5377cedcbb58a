"""``playbook analyze``: where runs lose their points."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from playbook_legal.cli import outputs
from playbook_legal.cli.commands.compare import Runs
from playbook_legal.cli.printing import say
from playbook_legal.files import write_atomic

Grouping = Literal["trap", "part", "topic", "mechanism", "facts", "area", "difficulty", "length"]


def analyze(
    runs: Runs,
    by: Annotated[
        Grouping | None, Option(help="[default: trap where the scorecards have it, else part]")
    ] = None,
    out: Annotated[
        Path | None,
        Option(help="Also write a .md, .csv or .tex table, or a .svg, .png or .pdf figure."),
        outputs.OutputFile(),
    ] = None,
    matters: Annotated[
        Path | None,
        Option(exists=True, help="Where a held-out or older run's matters are, if they moved."),
    ] = None,
) -> None:
    """Score each group of points or matters, and name the weakest."""
    from playbook_legal.bench import load_runs
    from playbook_legal.bench.analysis import analyze as analyze_runs
    from playbook_legal.reports.analysis import analysis_text, view_for

    view = view_for(out) if out else None
    loaded = load_runs(runs)
    if out:
        outputs.spare_runs(out, (run.folder for run in loaded))
    analysis = analyze_runs(loaded, by, [matters] if matters else [])
    say(analysis_text(analysis))
    if out and view:
        write_atomic(out, view(analysis))
        say("", f"Wrote {out}")
