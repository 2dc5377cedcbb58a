"""``playbook redline``: an episode's work as Word files."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import options, outputs
from playbook_legal.cli.printing import say, say_note


def redline(
    matter: options.Matter,
    file: options.Played,
    out: Annotated[Path, typer.Option(help="The folder to write into."), outputs.FOLDER] = Path(
        "artifacts/redline"
    ),
    author: options.Author = "Playbook",
) -> None:
    """Write each changed document with Track Changes, and a cover memo."""
    from playbook_legal.matter.lookup import open_matter
    from playbook_legal.reports.redline import write_word_files

    for path in write_word_files(open_matter(matter), file, out, author, say_note):
        say(path)
