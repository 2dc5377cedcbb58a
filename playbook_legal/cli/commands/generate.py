"""``playbook generate``: write a private split of matters."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError

SECRET_VARIABLE = "PLAYBOOK_SECRET"
MOST_MATTERS = 100_000


def generate(
    out: Annotated[
        Path, typer.Option(help="A new or empty folder for the matters."), outputs.FOLDER
    ],
    count: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_MATTERS, help="How many: 20 by default, or 1 with --table."),
    ] = None,
    secret: Annotated[
        str | None, typer.Option(envvar=SECRET_VARIABLE, help="Fixes every byte. It is not stored.")
    ] = None,
    difficulty: Annotated[str | None, typer.Option(help="easy, medium (default) or hard.")] = None,
    length: Annotated[str | None, typer.Option(help="short, medium (default) or long.")] = None,
    library: Annotated[Path | None, typer.Option(help="A folder of private wording.")] = None,
    table: Annotated[bool, typer.Option("--table", help="Write review-table matters.")] = False,
) -> None:
    """Write matters, references included, from a secret."""
    from playbook_legal.authoring.generator import Generator, write_split

    if secret is None:
        raise PlaybookError(f"a secret is needed: pass --secret, or set {SECRET_VARIABLE}")
    if table and (difficulty or length or library):
        raise PlaybookError("--difficulty, --length and --library do not apply with --table")
    count = count or (1 if table else 20)
    if table:
        from playbook_legal.authoring.table_generator import write_table_split

        write_table_split(secret, count, out)
    else:
        difficulty, length = ((dial or "medium").lower() for dial in (difficulty, length))
        generator = Generator(secret, difficulty=difficulty, length=length, library=library)
        write_split(generator, count, out)
    say(f"Wrote {count} matter{'s' * (count > 1)} to {out}")
