"""``playbook new`` and ``playbook import``: start matter packages."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.files import printable


def new(
    folder: Annotated[Path, typer.Argument(help="Where to make the package.")],
    contract: Annotated[
        Path | None, typer.Option("--from", help="Your own contract, in any format that we read.")
    ] = None,
    role: Annotated[str, typer.Option(help="The client's role, such as tenant.")] = "customer",
    client: Annotated[str | None, typer.Option(help="What the contract calls the client.")] = None,
    counterparty: Annotated[str | None, typer.Option(help="What it calls the other side.")] = None,
) -> None:
    """Start a matter package that passes lint."""
    from playbook_legal.authoring.starter import new_matter

    new_matter(folder, contract, role.lower(), client, counterparty)
    print(printable(f"Wrote {folder}. Edit rubric.yaml, then run: playbook lint {folder}"))


def import_(
    root: Annotated[Path, typer.Argument(help="A checkout, with matters/ and examples/.")],
    out: Annotated[Path, typer.Option(help="The folder to write the matters in.")],
) -> None:
    """Convert the matters of the original Playbook, and report what does not carry over."""
    from playbook_legal.authoring.original import import_matters

    failed = False
    for imported in import_matters(root, out):
        failed |= imported.error is not None
        verdict = imported.error or f"its reference scores {imported.ceiling}"
        lines = [f"[{'FAIL' if imported.error else 'OK'}] {imported.name}: {verdict}"]
        print(printable("\n  note: ".join([*lines, *imported.notes])))
    raise typer.Exit(int(failed))


def register(app: typer.Typer) -> None:
    app.command()(new)
    app.command("import")(import_)
