"""``playbook render``: a trace, a run or several runs as one page."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError
from playbook_legal.files import write_atomic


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
    """Draw a trace, a run or several runs as one self-contained page."""
    from playbook_legal.reports.viewer import page_of_files

    if out is None:
        *paths, out = paths
    # The last of several traces must never be taken for the page and written over.
    if not paths or out.suffix.lower() not in (".html", ".htm"):
        raise PlaybookError(f"{out}: give what to draw, then the page to write, ending in .html")
    outputs.HTML.check(out)
    write_atomic(out, page_of_files(paths, matters or [], reveal))
    say(out)
