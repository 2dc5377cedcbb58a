"""A built review table as Markdown, CSV, JSON, XLSX or one HTML page, and a grade as text."""

import re
from collections.abc import Callable
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.files import csv_lines, printable, to_json
from playbook_legal.reports.templating import fill, markdown_text
from playbook_legal.tables.building.model import Cell, Table
from playbook_legal.tables.columns import ROW_LABEL
from playbook_legal.tables.grading.report import Grade

View = Callable[[Table], str | bytes]

_OFFENCES_SHOWN = 10


def view_for(path: Path) -> View:
    """The view that a file's extension asks for."""
    if path.suffix.lower() not in _VIEWS:
        raise PlaybookError(f"{path}: the name should end in one of {', '.join(_VIEWS)}")
    return _VIEWS[path.suffix.lower()]


def _grid(table: Table) -> list[list[str]]:
    rows = [[row.document, *(cell.text for cell in row.cells)] for row in table.rows]
    return [[ROW_LABEL, *(column.label for column in table.columns)], *rows]


def _kind(cell: Cell) -> str:
    return "conflict" if cell.conflict else cell.status


def _as_markdown(table: Table) -> str:
    def text(cell: str) -> str:
        # Our own markers are no links, and read better without their backslashes.
        own = r"\\\[((?:CONFLICT|EXTRACTION ERROR|REVIEW): [^\\]*)\\\](?![(\[:])"
        return re.sub(own, r"[\1]", markdown_text(cell))

    header, *rows = ([text(cell) for cell in row] for row in _grid(table))
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def _as_csv(table: Table) -> str:
    return "".join(csv_lines(_grid(table)))


def _as_json(table: Table) -> str:
    def record(cell: Cell) -> dict[str, str]:
        names = ("status", "value", "qualifier", "conflict", "note", "citation", "quote")
        return {name: getattr(cell, name) for name in names if getattr(cell, name)}

    labels = [column.label for column in table.columns]
    rows = [
        {"document": row.document, "cells": dict(zip(labels, map(record, row.cells), strict=True))}
        for row in table.rows
    ]
    columns = [column.model_dump(exclude_none=True) for column in table.columns]
    return to_json({"format_version": 1, "columns": columns, "rows": rows}, indent=2) + "\n"


def _as_xlsx(table: Table) -> bytes:
    from playbook_legal.reports.table_workbook import as_workbook

    return as_workbook(table)


def _as_html(table: Table) -> str:
    from playbook_legal.text.values import size_of

    def order(cell: Cell) -> str:
        """What a cell sorts by: 6 months comes after 90 days."""
        size = size_of(cell.value) or size_of(f"{cell.value}s")
        return f"{size.scale} {size.low:.0f}" if size else cell.value

    return printable(fill("table.html", table=table, row_label=ROW_LABEL, kind=_kind, order=order))


_VIEWS: dict[str, View] = {
    ".md": _as_markdown,
    ".csv": _as_csv,
    ".json": _as_json,
    ".xlsx": _as_xlsx,
    ".html": _as_html,
}


def grade_as_text(grade: Grade) -> str:
    lines = []
    for ruling in grade.criteria:
        listed = ruling.cells if len(ruling.cells) > 1 and not grade.judge else ()
        reason = f"{len(listed)} faults" if listed else " ".join(ruling.reason.split())
        lines.append(f"{ruling.id}  {ruling.verdict:<8}  {reason}")
        lines += [f"    {' '.join(str(cell).split())}" for cell in listed[:_OFFENCES_SHOWN]]
        if len(listed) > _OFFENCES_SHOWN:
            lines.append(f"    and {len(listed) - _OFFENCES_SHOWN} more; --json lists them all")
    outcome = {True: "yes", False: "no", None: "undecided"}[grade.all_pass]
    cells = f"{grade.cells_right} of {grade.cells_total}"
    lines += ["", f"All pass: {outcome}", f"Cell accuracy: {grade.cell_accuracy:.1%} ({cells})"]
    if grade.judge:
        agreement = grade.agreement
        apart = ", ".join(agreement["disagreements"])
        lines.append(
            f"Agreement of {grade.judge} with the deterministic grader: "
            f"{agreement['agreed']} of {agreement['compared']}{apart and f' (not on {apart})'}"
        )
    return printable("\n".join(lines))
