"""A triage run's progress on standard error: a bar in a terminal, a few lines anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as rich
from rich.console import Console

from playbook_legal.files import printable
from playbook_legal.reports.triage import preflight_line
from playbook_legal.triage.runs import Progress

_LINES = 20


@contextmanager
def showing_progress() -> Iterator[Callable[[Progress], None]]:
    columns = rich.BarColumn(), rich.MofNCompleteColumn(), rich.TimeRemainingColumn()
    console = Console(stderr=True)
    bar = rich.Progress(*columns, console=console, disable=not sys.stderr.isatty())

    def watch(progress: Progress) -> None:
        total, done, row = progress.preflight.files, progress.done, progress.latest
        if row is None:
            _say(preflight_line(progress.preflight, done))
            bar.add_task("", total=total, completed=done)
            return
        bar.update(bar.task_ids[0], completed=done)
        for defect in row.defects:
            if defect.ci_blocking or defect.condition:
                message = defect.message.removeprefix(f"{row.file}: ")
                _say(f"{row.file}: {defect.grade} at {defect.stage}: {message}")
        if bar.disable and done * _LINES // total > (done - 1) * _LINES // total:
            _say(f"[{done}/{total}]")

    if bar.disable:
        yield watch
    else:
        with bar:
            yield watch


def _say(line: str) -> None:
    print(printable(" ".join(line.splitlines())), file=sys.stderr, flush=True)
