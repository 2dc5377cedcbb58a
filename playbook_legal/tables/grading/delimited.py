"""CSV and its kin.

The ``csv`` module lets a quote that is never closed swallow the cells after it, and gives up on a
whole table at one long cell. Here a quote encloses a cell only if it also ends it.
"""

import re
from collections import Counter

from playbook_legal.tables.grading.markup import MAX_CELLS, Grid, literal

_DELIMITERS = ",;\t"
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NOTE = re.compile(r"\[\d{1,5}\]")


def states_delimiter(text: str) -> bool:
    return _STATED.match(text) is not None


def delimited_table(text: str) -> Grid:
    """Empty unless most rows have the same number of cells: prose has commas too."""
    delimiters = _DELIMITERS
    if stated := _STATED.match(text):
        text, delimiters = text[stated.end() :], stated[1]
    best: tuple[tuple[int, int], Grid] = ((0, 0), [])
    for delimiter in delimiters:
        rows = _rows(text, delimiter) if delimiter in text else []
        # Spreadsheets pad some rows with empty cells, and not others.
        used = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
        rows = [row[: max(used, 2)] for row in rows]
        body = [row for row in rows if not _NOTE.match(row[0])] or rows
        widths = Counter(len(row) for row in body if len(row) > 1)
        count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
        fit = even_lines(rows), width
        if fit > best[0] and (stated or count > max(1, len(body) / 2)):
            best = fit, rows
    return [[literal(cell) for cell in row] for row in best[1]]


def even_lines(grid: Grid) -> int:
    """The lines in rows of one width. A table typed inside a cell has fewer than the whole."""
    lines: Counter[int] = Counter()
    for row in grid:
        lines[len(row)] += (len(row) > 1) * (1 + sum(cell.count("\n") for cell in row))
    return max(lines.values(), default=0)


def _rows(text: str, delimiter: str) -> Grid:
    """Stops once there are more cells than a table may have."""
    mark, pad = re.escape(delimiter), "" if delimiter == " " else " *+"
    cells = re.compile(rf'(?:{pad}"((?>(?:[^"]++|"")*))"{pad}|([^{mark}\n]*+))({mark}|\n|\Z)')
    rows: Grid = []
    row: list[str] = []
    count = 0
    for quoted, bare, end in map(re.Match.groups, cells.finditer(text)):
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if end != delimiter:
            if any(map(str.strip, row)):
                rows.append(row)
                count += len(row)
            row = []
            if count > MAX_CELLS:
                break
    return rows
