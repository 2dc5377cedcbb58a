"""The columns of a corrected table, from its header and what stands under it."""

import re
from itertools import zip_longest
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column, ColumnType, KeyRow
from playbook_legal.tables import Answer
from playbook_legal.tables.columns import BUILT_IN, MAX_COLUMNS
from playbook_legal.tables.grading.headers import (
    CITES,
    NAMING,
    NOTES,
    NUMBERS,
    content_of,
    header_words,
    is_support,
    labels_of,
)
from playbook_legal.tables.grading.markup import Grid
from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.values import typed_values

_TYPES: tuple[ColumnType, ...] = ("yes/no", "date", "money", "duration")
_ABOUT_A_SUBJECT = frozenset(
    "change of in control coc cic definition defined def meaning consent consents approval "
    "approvals required requirement needed termination terminate notice period days months "
    "assignment for to on the".split()
)
_MOST_WORDS = 6
"""With more than this in its first statement, a value is wording that happens to hold a figure."""


def columns_in(table: Path, answer: Answer, names: Names) -> list[Column]:
    grids = [g for grid in answer.grids for g in (grid, _on_its_side(grid))]
    headers = (_header(grid, names) for grid in grids)
    _, header = max(headers, key=lambda found: found[0], default=(0, []))
    columns: list[Column] = []
    for label in (" ".join(cell.split()) for cell in header):
        words = header_words(label)
        if " ".join(words) in NUMBERS or NAMING.issuperset(words) or is_support(label):
            continue
        if words[-1] in CITES | NOTES and any(
            content_of(label) - {words[-1]} <= content_of(other)
            for other in header
            if other != label
        ):
            continue
        if any(header_words(column.label) == words for column in columns):
            raise PlaybookError(f"{table}: two columns are headed {label!r}")
        columns.append(_column(label, columns))
    if not columns:
        raise PlaybookError(f"{table}: holds no table with a header and rows named by their files")
    if len(columns) > MAX_COLUMNS:
        raise PlaybookError(f"{table}: more than the limit of {MAX_COLUMNS} columns")
    return columns


def typed(column: Column, rows: list[KeyRow]) -> Column:
    """A column of one's own has the type that most of its values have."""
    if column.reader:
        return column
    values = [value.partition(";")[0] for r in rows if (value := r.cells[column.label].value)]
    for kind in _TYPES:
        tried = column.model_copy(update={"type": kind})
        fitting = [
            value for value in values if typed_values(tried, value) and _is_bare(kind, value)
        ]
        if len(fitting) * 2 > len(values):
            return tried
    return column


def _is_bare(kind: ColumnType, value: str) -> bool:
    if kind == "yes/no":
        return bool(re.match(r"\W*\w+\s*(?:$|[^\w\s])", value))
    return len(value.split()) <= _MOST_WORDS


def _on_its_side(grid: Grid) -> Grid:
    is_short = len(grid) <= MAX_COLUMNS + 1
    return [list(line) for line in zip_longest(*grid, fillvalue="")] if is_short else []


def _header(grid: Grid, names: Names) -> tuple[int, list[str]]:
    """How many documents the grid's rows name, and the other cells of the line above the first."""
    best: tuple[int, list[str]] = (0, [])
    for at in range(min(max(map(len, grid), default=0), MAX_COLUMNS)):
        cells = (row[at] if at < len(row) and "§" not in row[at] else "" for row in grid)
        meant = [
            [] if NAMING.issuperset(header_words(cell)) else names.meant(cell[:300])
            for cell in cells
        ]
        # A title above the table may name a party.
        first = next((n for n, ids in enumerate(meant) if ids and n and _is_full(grid[n - 1])), 0)
        count = len({ids[0] for ids in meant[first:] if ids})
        if first and count > best[0]:
            best = count, grid[first - 1][:at] + grid[first - 1][at + 1 :]
    return best


def _is_full(row: list[str]) -> bool:
    return len(row) == 2 or len(set(filter(None, row))) > 1


def _column(label: str, earlier: list[Column]) -> Column:
    """A built-in column under its usual names keeps its question and its way of grading."""
    free = [c for c in BUILT_IN.values() if all(c.reader != other.reader for other in earlier)]
    named = labels_of(label, free)
    for column in free:
        if (
            named == [column.label]
            and content_of(label) <= content_of(column.label) | _ABOUT_A_SUBJECT
        ):
            return column.model_copy(update={"label": label})
    question = label if label.endswith("?") else f"What does the agreement provide for: {label}?"
    return Column(label=label, question=question)
