"""The many shapes that a table takes in JSON, each as a grid of text."""

import re
from collections.abc import Iterator
from typing import Any

from playbook_legal.tables.grading.markup import Grid, pipe_tables, plain

_VALUE = ("value", "answer", "text", "content", "summary", "result")
_CITATION = ("citation", "citations", "cite", "source", "sources", "reference", "ref", "location")
_DOCUMENT = ("document", "documentid", "doc", "docid", "file")
_FLAG = ("conflict", "flag", "flags", "flagged", "marker", "error", "review", "note", "notes")
_LABEL = ("label", "column", "name", "header", "title", "field", "key", "id")
_CELL_KEYS = {*_VALUE, *_CITATION, *_DOCUMENT, *_FLAG, "section", "page", "quote", "status"}
_NORMAL = ("present", "found", "ok", "value", "extracted", "verified")
_MAX_DEPTH = 5
_MAX_CELLS = 100_000


def grids_of(data: object, depth: int = 0) -> list[Grid]:
    """Every grid that the data can be read as. The layout picks the one with the right labels."""
    if depth > _MAX_DEPTH:
        return []
    if isinstance(data, str):
        return pipe_tables(data)[0]
    if isinstance(data, list) and data:
        if all(isinstance(row, list) for row in data):
            return [[[_text(cell) for cell in row] for row in data]]
        if records := [_flat(row) for row in data if isinstance(row, dict)]:
            return [_grid(records)]
    if not isinstance(data, dict):
        return []
    if headed := _with_header(data):
        return [headed]
    grids = [grid for value in data.values() for grid in grids_of(value, depth + 1)]
    keyed = [{"": name} | _flat(row) for name, row in data.items() if isinstance(row, dict)]
    if keyed and not grids:
        grids.append(_grid(keyed))
    lists = {name: value for name, value in data.items() if isinstance(value, list)}
    if len(lists) > 1 and not grids:
        grids.append([[name, *map(_text, cells)] for name, cells in lists.items()])
    return grids


def _with_header(data: dict[str, Any]) -> Grid | None:
    """``{"columns": [...], "rows": [[...], ...]}`` and its kin."""
    fields = _fields(data)
    header = _first(fields, ("columns", "header", "headers"))
    rows = _first(fields, ("rows", "data", "body", "values"))
    if not (isinstance(header, list) and isinstance(rows, list) and rows):
        return None
    labels = [_text(_first(_fields(c), _LABEL) if isinstance(c, dict) else c) for c in header]
    lines = [[_text(cell) for cell in _positional(row)] for row in rows]
    if not all(lines):
        return None
    return [[""] * (len(lines[0]) - len(labels)) + labels, *lines]


def _positional(row: object) -> list[Any]:
    if isinstance(row, dict) and isinstance(cells := row.get("cells"), list):
        if any(isinstance(cell, dict) and _first(_fields(cell), _LABEL) for cell in cells):
            return []
        return [value for name, value in row.items() if name != "cells"] + cells
    return row if isinstance(row, list) else []


def _grid(records: list[dict[str, str]]) -> Grid:
    names = dict.fromkeys(name for record in records for name in record)
    # Records that share no keys would otherwise make a grid the square of their number.
    header = list(names)[: max(8, _MAX_CELLS // len(records))]
    return [header, *([record.get(name, "") for name in header] for record in records)]


def _flat(row: dict[str, Any]) -> dict[str, str]:
    return {plain(name): _text(cell) for name, cell in _cells(row)}


def _cells(row: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """A row's cells, which may be gathered under a key such as ``cells``."""
    for name, value in row.items():
        if isinstance(value, dict) and value and _CELL_KEYS.isdisjoint(_fields(value)):
            yield from value.items()
        elif isinstance(value, list) and value and all(map(_own_label, value)):
            yield from ((_own_label(cell), cell) for cell in value)
        else:
            yield name, value


def _own_label(cell: object) -> str:
    return _text(_first(_fields(cell), _LABEL)) if isinstance(cell, dict) else ""


def _text(cell: object, depth: int = 0) -> str:
    if cell is None or depth > _MAX_DEPTH:
        return ""
    if isinstance(cell, bool):
        return "Yes" if cell else "No"
    if isinstance(cell, list):
        return "; ".join(_text(part, depth + 1) for part in cell)
    return _structured(_fields(cell), depth + 1) if isinstance(cell, dict) else plain(str(cell))


def _structured(fields: dict[str, Any], depth: int) -> str:
    """A cell given as an object, written out as it would be in a pipe table."""

    def text(*names: str) -> str:
        return _text(_first(fields, names), depth)

    value, quote, status = text(*_VALUE), text("quote"), text("status").replace("_", " ")
    value = "; ".join(filter(None, (value, text("qualifier"))))
    parts = [value, f"“{quote}”" if quote and quote not in value else ""]
    if status and status.lower() not in _NORMAL:
        parts.append(f"[{status}]")
    for name in _FLAG:
        if said := fields.get(name):
            words = "" if said is True else _text(said, depth).strip("[]")
            parts.append(f"[{words}]" if words and name != "conflict" else f"[{name}: {words}]")
    section, page = text("section", "clause"), text("page")
    place = [text(*_DOCUMENT), text(*_CITATION), section and f"§{section.lstrip('§ ')}"]
    if cited := " ".join(filter(None, [*place, page and f"p. {page}"])):
        parts.append(f"({cited})" if any(parts) else cited)
    return " ".join(filter(None, parts))


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    return {re.sub(r"[\W_]", "", name).lower(): value for name, value in record.items()}


def _first(fields: dict[str, Any], names: tuple[str, ...]) -> Any:
    return next((fields[name] for name in names if fields.get(name) not in (None, "")), None)
