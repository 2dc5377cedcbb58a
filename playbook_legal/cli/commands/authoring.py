"""``playbook new`` and ``playbook import``: start matter packages."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import options, outputs
from playbook_legal.cli.printing import say, warn
from playbook_legal.cli.strict import only_with
from playbook_legal.errors import PlaybookError


def new(
    command: typer.Context,
    folder: Annotated[Path, typer.Argument(help="Where to make the package."), outputs.FOLDER],
    contract: Annotated[
        Path | None,
        typer.Option("--from", help="Your own contract or, with --table, a folder of them."),
    ] = None,
    role: Annotated[
        str | None, typer.Option(help="The client's role, such as tenant [default: customer]")
    ] = None,
    client: Annotated[str | None, typer.Option(help="What the contract calls the client.")] = None,
    counterparty: Annotated[str | None, typer.Option(help="What it calls the other side.")] = None,
    table: Annotated[bool, typer.Option("--table", help="Make a review-table matter.")] = False,
    key: Annotated[
        Path | None, typer.Option(help="A corrected table: XLSX, CSV, Markdown, JSON or HTML.")
    ] = None,
    columns: Annotated[
        Path | None, typer.Option(help="The table's questions and types, as for `table build`.")
    ] = None,
    playbook: options.Playbook = None,
) -> None:
    """Start a matter package that passes lint."""
    only_with(
        command, "for a contract review", not table, "role", "client", "counterparty", "playbook"
    )
    typed = shlex.quote(str(folder))
    if table:
        if contract is None or key is None:
            raise PlaybookError("--table needs --from DOCS and --key TABLE")
        from playbook_legal.authoring.table_starter import new_table_matter

        for warning in new_table_matter(folder, contract, key, columns):
            warn(f"warning: {warning}")
        say(f"Wrote {folder}. Read answer_key.yaml, then run: playbook table grade {typed} TABLE")
        return
    if key or columns:
        raise PlaybookError("--key and --columns describe a review table: add --table")
    from playbook_legal.authoring.starter import new_matter

    for note in new_matter(folder, contract, role and role.lower(), client, counterparty, playbook):
        warn(f"note: {note}")
    say(f"Wrote {folder}. Edit rubric.yaml, then run: playbook lint {typed}")


def import_(
    context: typer.Context,
    root: Annotated[Path, typer.Argument(help="A checkout, with matters/ and examples/.")],
    out: Annotated[Path, typer.Option(help="The folder to write the matters in."), outputs.FOLDER],
    traces: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH...", help="The original's traces, or folders of them."),
    ] = None,
) -> None:
    """Convert the original Playbook's matters and traces, and report what does not carry over."""
    from playbook_legal.authoring.original import find_traces, import_matters, import_traces

    if context.args and not traces:
        raise PlaybookError(f"{context.args[0]}: give one checkout, and any traces after --traces")
    sources = find_traces([*(traces or ()), *map(Path, context.args)])
    failed = False
    for imported in import_matters(root, out, keep=bool(sources)):
        failed |= imported.error is not None
        verdict = imported.error or f"its reference scores {imported.ceiling}"
        _report(f"{imported.name}: {verdict}", imported.error, imported.notes)
    for trace in import_traces(sources, out):
        failed |= trace.error is not None
        scores = f"scored {trace.old_score} there, and {trace.new_score} here"
        _report(trace.error or f"{trace.written}: {scores}", trace.error, trace.notes)
    raise typer.Exit(int(failed))


def _report(line: str, error: str | None, notes: list[str]) -> None:
    say("\n  note: ".join([f"[{'FAIL' if error else 'OK'}] {line}", *notes]))
