"""``playbook compare`` and ``playbook leaderboard``: runs side by side."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.files import to_json, write_atomic

Runs = Annotated[list[Path], typer.Argument(help="Run folders, or folders of them.")]


def compare(
    runs: Runs,
    out: Annotated[Path, typer.Option(help="The page with the plots."), outputs.HTML] = Path(
        "artifacts/comparison.html"
    ),
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
) -> None:
    """Say whether each run differs from the first, by paired differences."""
    from dataclasses import asdict

    from playbook_legal.bench import load_runs
    from playbook_legal.bench.compare import compare as compare_runs
    from playbook_legal.reports.comparison import comparison_html, comparison_text

    comparison = compare_runs(load_runs(runs))
    write_atomic(out, comparison_html(comparison))
    if as_json:
        print(to_json({"format_version": 1, **asdict(comparison)}, indent=2))
    else:
        say(comparison_text(comparison), "", f"Plot: {out}")


def leaderboard(
    runs: Runs,
    out: Annotated[
        Path | None, typer.Option(help="Write this file; do not print."), outputs.MARKDOWN
    ] = None,
) -> None:
    """Rank runs in a Markdown table."""
    from playbook_legal.bench import load_runs
    from playbook_legal.reports.leaderboard import leaderboard_markdown

    loaded = load_runs(runs)
    if out:
        outputs.spare_runs(out, (run.folder for run in loaded))
        write_atomic(out, leaderboard_markdown(loaded, out.parent))
    else:
        print(leaderboard_markdown(loaded), end="")
