"""Progress on standard error: a bar in a terminal, and plain lines anywhere else."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple, TypeVar

from playbook_legal.cli.printing import warn

_Event = TypeVar("_Event")


class Status(NamedTuple):
    done: int
    total: int
    note: str = ""
    """Shown beside the count."""
    alerts: Iterable[str] = ()
    """Printed in a terminal too, above the bar."""
    log: Iterable[str] = ()
    """Printed only where there is no bar."""


@contextmanager
def showing_progress(
    unit: str, status_of: Callable[[_Event], Status]
) -> Iterator[Callable[[_Event], None]]:
    """Give a function that shows each event of a run."""
    with _bar(unit) if sys.stderr.isatty() else nullcontext(_log) as show:

        def watch(event: _Event) -> None:
            status = status_of(event)
            for alert in status.alerts:
                _say(alert)
            show(status)

        yield watch


@contextmanager
def _bar(unit: str) -> Iterator[Callable[[Status], None]]:
    from rich import progress as rich
    from rich.console import Console

    bar = rich.Progress(
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TextColumn(unit + "  {task.description}"),
        rich.TimeRemainingColumn(),
        rich.TextColumn("left"),
        console=Console(stderr=True),
        # One piece of work can take many minutes, and the estimate needs two to have ended.
        speed_estimate_period=86_400,
    )

    def show(status: Status) -> None:
        if not bar.task_ids:
            # What was resumed is given here, so that it does not count towards the speed.
            bar.add_task("", total=status.total, completed=status.done)
        bar.update(bar.task_ids[0], completed=status.done, description=status.note)

    with bar:
        yield show


def _log(status: Status) -> None:
    for line in status.log:
        _say(line)


def _say(line: str) -> None:
    warn(" ".join(line.splitlines()).rstrip())
