"""A folder to a table: a row for each file, then the definitions compared across the rows."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from playbook_legal.documents import Document, ExtractionError, read_document
from playbook_legal.documents.folders import refuse_pipe
from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.model import Cell, Table, TableRow
from playbook_legal.tables.building.rules import fill_by_rules, refuse_unreadable_columns
from playbook_legal.tables.columns import DEFINITION, ColumnSet
from playbook_legal.tables.control import Control, differences, read_control

Filler = Callable[[Document, Sequence[Column]], list[Cell]]

_WHY_UNREADABLE = {
    "empty": "the file has no text",
    "image_only": "a scan with no text",
    "encrypted": "the file is encrypted",
    "corrupt": "the file is corrupt",
    "unsupported": "not a supported format",
    "limit": "the file is too large",
}


class Unanswered(Exception):
    """A filler could not fill this row now, and might another time."""


def build_table(
    documents: Mapping[str, Path],
    columns: ColumnSet | None = None,
    *,
    filler: Filler | None = None,
    concurrency: int = 1,
    ocr: bool = False,
) -> Table:
    """Fill a row for each document, by rules unless a ``filler`` is given."""
    asked = columns or ColumnSet()
    if filler is None:
        refuse_unreadable_columns(asked.columns)
    fill = filler or fill_by_rules
    unanswered: list[str] = []

    def row(name: str) -> TableRow:
        try:
            refuse_pipe(documents[name])
            document = read_document(documents[name], id=name, ocr=ocr)
        except PlaybookError as error:
            kind = error.kind if isinstance(error, ExtractionError) else ""
            cell = Cell("error", note=_WHY_UNREADABLE.get(kind, "the file cannot be opened"))
            return TableRow(name, (cell,) * len(asked.columns))
        try:
            return TableRow(name, tuple(fill(document, asked.columns)))
        except Unanswered as why:
            unanswered.append(name)
            return TableRow(name, (Cell("review", note=str(why)),) * len(asked.columns))

    pool = ThreadPoolExecutor(concurrency)
    try:
        rows = list(pool.map(row, documents))
    finally:
        pool.shutdown(cancel_futures=True)
    for at, column in enumerate(asked.columns):
        if column.reader == DEFINITION:
            rows = _with_conflicts(rows, at, asked.standard)
    return Table(asked.columns, tuple(rows), len(unanswered))


def _with_conflicts(rows: list[TableRow], at: int, standard: str | None) -> list[TableRow]:
    read = {row.document: read_control(row.cells[at].value) for row in rows}
    # A definition that only points to another document has nothing to compare.
    stated = {name: control for name, control in read.items() if control.triggers}
    baseline = read_control(standard) if standard else _commonest(list(stated.values()))

    def flagged(row: TableRow) -> TableRow:
        if row.document not in stated:
            return row
        found = differences(stated[row.document], baseline) if baseline else []
        conflict = "; ".join(found) if baseline else "the definitions differ, and none prevails"
        cell = replace(row.cells[at], conflict=conflict)
        return replace(row, cells=(*row.cells[:at], cell, *row.cells[at + 1 :]))

    return [flagged(row) for row in rows]


def _commonest(definitions: list[Control]) -> Control | None:
    ranked = Counter(definition.substance for definition in definitions).most_common(2)
    if not ranked or (len(ranked) == 2 and ranked[0][1] == ranked[1][1]):
        return None
    return next(definition for definition in definitions if definition.substance == ranked[0][0])
