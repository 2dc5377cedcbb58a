"""``playbook terms``: what a clause does."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError
from playbook_legal.files import to_json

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
    explain: Annotated[
        bool,
        typer.Option(
            "--explain", help="Show the statements, and each rule and guard that bore on them."
        ),
    ] = False,
) -> None:
    """Read the terms of a clause, or of each clause in a file."""
    from playbook_legal.clauses import explanation
    from playbook_legal.clauses.batch import (
        ClauseRequest,
        describe,
        parse_parties,
        read_clauses,
        topic_named,
    )

    parties = parse_parties(party or [])
    if in_file := _names_file(source):
        clauses = read_clauses(Path(source), topic, parties)
    elif source.strip():
        clauses = [ClauseRequest(None, source, topic_named(topic), parties)]
    else:
        raise PlaybookError("the clause is empty; give its text, or a .jsonl file")
    for clause in clauses:
        if explain:
            account = explanation.explain(clause.text, clause.topic, clause.parties)
            lines = [*[f"clause {clause.id}:"] * in_file, *account.split("\n")]
        else:
            read = describe(clause, spans=spans)
            lines = [to_json({"id": clause.id, "terms": read} if in_file else read)]
        say(*lines)


def _names_file(source: str) -> bool:
    if source.lower().endswith((".jsonl", ".json", ".ndjson")) or len(source.split()) == 1:
        return True
    return len(source.encode(errors="replace")) < _LONGEST_PATH and Path(source).is_file()
