"""``playbook redline``: an episode's work as Word files."""

from pathlib import Path
from typing import Annotated

import typer


def redline(
    matter: Annotated[Path, typer.Argument(help="A matter folder.")],
    file: Annotated[Path, typer.Argument(help="A trace, or a JSONL file of actions.")],
    out: Annotated[Path, typer.Option(help="The folder to write into.")] = Path(
        "artifacts/redline"
    ),
    author: Annotated[str, typer.Option(help="The name on changes and comments.")] = "Playbook",
) -> None:
    """Write each changed document with Track Changes, and a cover memo."""
    from playbook_legal.bench.matters import open_matter
    from playbook_legal.files import printable
    from playbook_legal.reports.redline import write_word_files

    for path in write_word_files(open_matter(matter), file, out, author):
        print(printable(str(path)))


def register(app: typer.Typer) -> None:
    app.command()(redline)
