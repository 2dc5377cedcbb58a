"""``playbook generate``: write a private split of matters."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError

SECRET_VARIABLE = "PLAYBOOK_SECRET"
MOST_MATTERS = 100_000
CUAD_HOME = "https://www.atticusprojectai.org/cuad"


def generate(
    out: Annotated[
        Path, typer.Option(help="A new or empty folder for the matters."), outputs.FOLDER
    ],
    count: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_MATTERS, help="How many: 20, or 1 with --table or --room."),
    ] = None,
    secret: Annotated[
        str | None, typer.Option(envvar=SECRET_VARIABLE, help="Fixes every byte. It is not stored.")
    ] = None,
    difficulty: Annotated[
        list[str] | None,
        typer.Option(
            help="starter, easy, medium (default), hard, conflicts or file-room."
            " Several take turns: a,b."
        ),
    ] = None,
    length: Annotated[str | None, typer.Option(help="short, medium (default) or long.")] = None,
    library: Annotated[Path | None, typer.Option(help="A folder of private wording.")] = None,
    documents: Annotated[
        int | None, typer.Option(help="The size of a file room, or the contracts in a data room.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(help="The step budget of a file room or a data room.")
    ] = None,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Draw from the test pool, and mark the matters.")
    ] = False,
    table: Annotated[bool, typer.Option("--table", help="Write review-table matters.")] = False,
    room: Annotated[
        bool, typer.Option("--room", help="Write data rooms of real contracts, from --corpus.")
    ] = False,
    corpus: Annotated[
        Path | None, typer.Option(help="CUAD's folder, which holds master_clauses.csv.")
    ] = None,
) -> None:
    """Write matters, references included, from a secret."""
    from playbook_legal.authoring.generator import Generator, write_split
    from playbook_legal.authoring.generator.plan import DIFFICULTIES

    if secret is None:
        raise PlaybookError(f"a secret is needed: pass --secret, or set {SECRET_VARIABLE}")
    if table and (difficulty or length or library or (documents, steps) != (None, None)):
        dials = "--difficulty, --length, --library, --documents and --steps"
        raise PlaybookError(f"{dials} do not apply with --table")
    if room and (table or difficulty or length or library):
        raise PlaybookError(
            "--table, --difficulty, --length and --library do not apply with --room"
        )
    if room != (corpus is not None):
        raise PlaybookError(f"--room and --corpus DIR go together; DIR is CUAD, from {CUAD_HOME}")
    count, each = count or (1 if table or room else 20), ""
    if corpus is not None:
        from playbook_legal.authoring.rooms import write_rooms

        size = write_rooms(secret, count, out, corpus, documents, steps, held_out)
        each = f" of {size} contracts"
    elif table:
        from playbook_legal.authoring.table_generator import write_table_split

        write_table_split(secret, count, out, held_out)
    else:
        generator = Generator(
            secret,
            difficulty=difficulty or "medium",
            length=length or "medium",
            library=library,
            held_out=held_out,
            documents=documents,
            steps=steps,
        )
        if (length or library) and DIFFICULTIES.keys().isdisjoint(generator.difficulties):
            raise PlaybookError(f"--length and --library apply only to: {', '.join(DIFFICULTIES)}")
        write_split(generator, count, out)
    say(f"Wrote {count} matter{'s' * (count > 1)}{each} to {out}")
