"""A run's progress on standard error: a bar in a terminal, a line an episode anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playbook_legal.bench.row import Row
from playbook_legal.bench.run import Progress
from playbook_legal.bench.scorecard import Failed
from playbook_legal.files import printable
from playbook_legal.reports.scorecard import ending

Watch = Callable[[Progress], None]


@contextmanager
def showing_progress() -> Iterator[Watch]:
    if not sys.stderr.isatty():
        yield _print_line
        return
    from rich import progress as rich
    from rich.console import Console

    bar = rich.Progress(
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TextColumn("episodes  {task.fields[spent]}"),
        rich.TimeRemainingColumn(),
        rich.TextColumn("left"),
        console=Console(stderr=True),
        # An episode can take many minutes, and the estimate needs two to have ended.
        speed_estimate_period=86_400,
    )

    def watch(progress: Progress) -> None:
        if not bar.task_ids:
            bar.add_task("", total=progress.total, completed=progress.done, spent="")
        bar.update(bar.task_ids[0], completed=progress.done, spent=_spent(progress))
        if isinstance(progress.latest, Failed):
            bar.console.print(_line(progress.latest), markup=False, highlight=False)

    with bar:
        yield watch


def _print_line(progress: Progress) -> None:
    if progress.latest:
        count = f"[{progress.done}/{progress.total}]"
        print(f"{count} {_line(progress.latest)}  {_spent(progress)}".rstrip(), file=sys.stderr)


def _line(latest: Row | Failed) -> str:
    if isinstance(latest, Failed):
        return printable(f"{latest.matter_id} seed {latest.seed}: error: {latest.message}")
    critical = ", critical failure" if latest.critical_failure else ""
    points = f"raw {latest.raw_score:z.1f}, unread {latest.get('unread_points'):.1f}"
    score = f"{latest.normalized_score:.3f} ({ending(latest)}{critical}), {points}"
    return f"{latest.matter_id} seed {latest.seed}: {score}"


def _spent(progress: Progress) -> str:
    tokens = f"{progress.tokens:,} tokens" if progress.tokens else ""
    return tokens + (f"  ${progress.cost:,.2f}" if progress.cost else "")
