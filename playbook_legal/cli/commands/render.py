"""``playbook render``: a trace, a run or several runs as pages."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError


def render(
    paths: Annotated[
        list[Path],
        typer.Argument(
            help="Traces, runs or folders of runs; then OUT.html, unless --out is given."
        ),
    ],
    out: Annotated[Path | None, typer.Option(help="The page to write."), outputs.HTML] = None,
    matters: Annotated[
        list[Path] | None,
        typer.Option(exists=True, help="A further folder in which to look for the matters."),
    ] = None,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Show held-out episodes too. Do not publish the page.")
    ] = False,
) -> None:
    """Draw a trace, a run or several runs as an offline page; a large run, as several."""
    from playbook_legal.reports.viewer import pages_folder, write_pages

    if out is None:
        *paths, out = paths
    # The last of several traces must never be taken for the page and written over.
    if not paths or out.suffix.lower() not in (".html", ".htm"):
        raise PlaybookError(f"{out}: give what to draw, then the page to write, ending in .html")
    outputs.HTML.check(out)
    further = write_pages(paths, out, matters or [], reveal)
    say(out)
    if further:
        say(f"It leads to {further:,} more in {pages_folder(out)}. Keep the two together.")
