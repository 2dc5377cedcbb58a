"""A submitted answer, however it was saved, as grids of text and the prose beside them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.files import decode, parse_json, read_bytes, well_formed
from playbook_legal.tables.grading.delimited import delimited_table, even_lines, states_delimiter
from playbook_legal.tables.grading.markup import (
    MAX_CELLS,
    Grid,
    is_rule,
    pipe_tables,
    too_many_cells,
    without_block_comments,
)
from playbook_legal.tables.grading.page import page_tables
from playbook_legal.tables.grading.records import grids_of

MAX_ANSWER_BYTES = 10_000_000

_FENCE = re.compile(
    r"^[ \t]*```[ \t]*(\w*)[ \t]*\n(.*?)(?:^[ \t]*```|\Z)", re.MULTILINE | re.DOTALL
)
_PAGE = re.compile(r"\s*+(?:<[?!][^<>]*+>\s*+)*<(?:!doctype html|html|head|body|meta)\b", re.I)


@dataclass(frozen=True)
class Answer:
    grids: list[Grid]
    prose: str = ""


def read_answer(path: Path) -> Answer:
    """Read Markdown, CSV, XLSX, JSON or HTML. The content decides which, not the file's name."""
    data = read_bytes(path, MAX_ANSWER_BYTES)
    suffix = path.suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        from playbook_legal.tables.grading.workbook import read_sheets

        try:
            return Answer(read_sheets(data))
        except PlaybookError as error:
            raise PlaybookError(f"{path}: {error}") from None
    text = decode(data)
    if not text.strip():
        raise PlaybookError(f"{path}: the file is empty")
    if "\0" in text or data.startswith(b"%PDF") or suffix == ".xlsx":
        raise PlaybookError(f"{path}: not a Markdown, CSV, XLSX, JSON or HTML table")
    if suffix == ".json" and "```" not in text and _json(text) is None:
        parse_json(text, path)
    if suffix in (".html", ".htm") and text.lstrip().startswith("<") and not _PAGE.match(text):
        text = f"<html>{text}"
    answer = parse_answer(text, markdown=suffix not in (".csv", ".tsv"))
    if sum(len(row) for grid in answer.grids for row in grid) > MAX_CELLS:
        raise PlaybookError(f"{path}: {too_many_cells()}")
    return answer


def parse_answer(text: str, *, markdown: bool = True) -> Answer:
    """Find the tables in a text. One that holds none is all prose.

    Without ``markdown``, a comment mark at the head of a line is text like any other.
    """
    text = well_formed(text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if (data := _json(text)) is not None:
        grids = grids_of(data)
        return Answer(grids, "" if grids else text)
    if _PAGE.match(text):
        return Answer(*page_tables(text))
    if states_delimiter(text):
        return Answer([delimited_table(text)])
    if markdown:
        text = without_block_comments(text)
    # One format's marks may stand in a cell of another, so the reading with most lines is right.
    readings = [Answer(*pipe_tables(text))]
    for fence in _FENCE.finditer(text):
        data = _json(fence[2])
        grids = [delimited_table(fence[2])] if data is None else grids_of(data)
        if any(grids):
            readings.append(Answer(grids, text[: fence.start()] + text[fence.end() :]))
            break
    # A long list of sources under a pipe table has commas too.
    delimited = delimited_table(text)
    if not any(len(row) == 1 and is_rule(row[0]) for row in delimited):
        readings.append(Answer([delimited]))
    best = max(readings, key=lambda answer: sum(map(even_lines, answer.grids)))
    return best if any(best.grids) else readings[0]


def _json(text: str) -> object:
    """JSON, or JSON Lines; None if it is neither."""
    for spelling in (text, "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"):
        try:
            return json.loads(spelling) if text.lstrip()[:1] in ("[", "{") else None
        except (ValueError, RecursionError):
            continue
    return None
