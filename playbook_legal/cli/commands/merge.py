"""``playbook merge``: the shards of a run, as one run."""

from pathlib import Path
from typing import Annotated

from typer import Option

from playbook_legal.cli import outputs
from playbook_legal.cli.commands.compare import Runs
from playbook_legal.cli.printing import say, warn
from playbook_legal.errors import PlaybookError, first_few


def merge(
    runs: Runs,
    out: Annotated[Path, Option(help="The whole run's folder."), outputs.FOLDER],
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the run in --out.")] = False,
) -> None:
    """Join shards, or one agent's runs on other matters or seeds, into one run."""
    from playbook_legal.bench import load_runs
    from playbook_legal.bench import merge as merging
    from playbook_legal.reports.scorecard import one_line, warnings, write_scorecard_markdown

    outputs.check_run_folder(out)
    parts = load_runs(runs)
    if out.resolve() not in map(Path.resolve, runs):  # An earlier merge may lie among its shards.
        parts = [run for run in parts if run.folder.resolve() != out.resolve()] or parts
    run = merging.merge(parts, out, overwrite)
    write_scorecard_markdown(run)
    for warning in warnings(run.card):
        warn(f"warning: {warning}")
    say(one_line(run.card), f"Scorecard: {out / 'scorecard.json'}")
    if not run.card.complete:
        missing = merging.missing_shards(parts)
        cause = (
            f"no run is shard {first_few(missing)}" if missing else "its scorecard lists the rest"
        )
        raise PlaybookError(f"the merged run is incomplete: {cause}")
