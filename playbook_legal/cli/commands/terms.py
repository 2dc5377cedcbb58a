"""``playbook terms``: what a clause does."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from playbook_legal.errors import PlaybookError

_LONGEST_PATH = 255


def terms(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE.jsonl|CLAUSE",
            help="A file of {id, topic, parties, text} lines, or the text of one clause.",
        ),
    ],
    topic: Annotated[
        str | None, typer.Option(help="The topic to read. Without it, a clause is read for all.")
    ] = None,
    party: Annotated[
        list[str] | None, typer.Option(metavar="ROLE=NAME", help="A party's name; repeatable.")
    ] = None,
    spans: Annotated[
        bool, typer.Option("--spans", help="Print each term with the words it was read from.")
    ] = False,
) -> None:
    """Read the terms of a clause, or of each clause in a file."""
    from playbook_legal.clauses.batch import describe, parse_parties, read_file
    from playbook_legal.files import printable, to_json

    parties = parse_parties(party or [])
    if _names_file(source):
        lines: Iterator[dict[str, Any]] = read_file(Path(source), topic, parties, spans=spans)
    elif source.strip():
        lines = iter([describe(source, topic, parties, spans=spans)])
    else:
        raise PlaybookError("the clause is empty; give its text, or a .jsonl file")
    for line in list(lines):
        print(printable(to_json(line)))


def _names_file(source: str) -> bool:
    if source.lower().endswith((".jsonl", ".json", ".ndjson")) or len(source.split()) == 1:
        return True
    return len(source.encode(errors="replace")) < _LONGEST_PATH and Path(source).is_file()


def register(app: typer.Typer) -> None:
    app.command()(terms)
