"""``playbook collect``: episodes that were played elsewhere, as a run."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say, warn


def collect(
    files: Annotated[
        list[Path],
        Argument(help="Inspect logs, traces or <matter id>.jsonl actions, or folders of them."),
    ],
    out: Annotated[Path, Option(help="The new run's folder."), outputs.FOLDER],
    name: Annotated[
        str | None, Option(help="Its name on a leaderboard [default: the model or runner]")
    ] = None,
    note: Annotated[str | None, Option(help="Shown wherever its scores are.")] = None,
    matters: Annotated[
        Path | None, Option(exists=True, help="Where the matters are, if not the default ones.")
    ] = None,
    split: Annotated[
        Literal["dev", "held-out", "custom"] | None, Option(help="[default: as for bench]")
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the run in --out.")] = False,
) -> None:
    """Make a run of one agent's Inspect logs or traces, to verify, analyze and rank."""
    from playbook_legal.bench.collect import collect as collect_run
    from playbook_legal.reports.scorecard import one_line, warnings, write_scorecard_markdown

    outputs.check_run_folder(out)
    run = collect_run(
        files, out, root=matters, split=split, name=name, note=note, overwrite=overwrite
    )
    write_scorecard_markdown(run)
    card = run.card
    for warning in warnings(card):
        if warning != note:
            warn(f"warning: {warning}")
    if not card.complete:
        warn("warning: the run is incomplete: not every matter has every seed.")
    say(one_line(card), f"Scorecard: {out / 'scorecard.json'}")
