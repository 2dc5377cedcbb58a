"""A submitted answer, however it was saved, as grids of text and the prose beside them."""

import csv
import io
import json
import re
import warnings
import zipfile
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.files import decode, parse_json, read_bytes, well_formed
from playbook_legal.tables.grading.markup import Grid, pipe_tables, plain
from playbook_legal.tables.grading.records import grids_of

__all__ = ["Answer", "parse_answer", "read_answer"]

MAX_ANSWER_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 200_000

_FENCE = re.compile(
    r"^[ \t]*```[ \t]*(\w*)[ \t]*\n(.*?)(?:^[ \t]*```|\Z)", re.MULTILINE | re.DOTALL
)
_DELIMITERS = ",;\t"


@dataclass(frozen=True)
class Answer:
    grids: list[Grid]
    prose: str = ""


def read_answer(path: Path) -> Answer:
    """Read Markdown, CSV, XLSX or JSON. The content decides which, not the file's name."""
    data = read_bytes(path, MAX_ANSWER_BYTES)
    if data.startswith(b"PK\x03\x04"):
        return _bounded(Answer(_sheets(data, path)), path)
    text = decode(data)
    if not text.strip():
        raise PlaybookError(f"{path}: the file is empty")
    if "\0" in text or data.startswith(b"%PDF") or path.suffix.lower() == ".xlsx":
        raise PlaybookError(f"{path}: not a Markdown, CSV, XLSX or JSON table")
    if path.suffix.lower() == ".json" and "```" not in text and _json(text) is None:
        parse_json(text, path)
    return _bounded(parse_answer(text), path)


def parse_answer(text: str) -> Answer:
    """Find the tables in a text. One that holds none is all prose."""
    text = well_formed(text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if (data := _json(text)) is not None:
        grids = grids_of(data)
        return Answer(grids, "" if grids else text)
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text)  # What a reader cannot see is no answer.
    grids, prose = pipe_tables(text)
    if grids:
        return Answer(grids, prose)
    for fence in _FENCE.finditer(text):
        data = _json(fence[2])
        if grids := (_delimited(fence[2]) if data is None else grids_of(data)):
            return Answer(grids, text[: fence.start()] + text[fence.end() :])
    grids = _delimited(text)
    return Answer(grids, "" if grids else text)


def _json(text: str) -> object:
    """JSON, or JSON Lines; None if it is neither."""
    for spelling in (text, "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"):
        try:
            return json.loads(spelling) if text.lstrip()[:1] in ("[", "{") else None
        except (ValueError, RecursionError):
            continue
    return None


def _delimited(text: str) -> list[Grid]:
    text = re.sub(r"\A\"?sep=.\"?\n", "", text)
    best: tuple[float, Grid] = (0, [])
    for delimiter in _DELIMITERS:
        try:
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            rows = [row for row in reader if any(map(str.strip, row))]
        except csv.Error:
            continue
        widths = [len(row) for row in rows]
        # Prose has commas too, but not the same number of them on every line.
        agreeing = max((widths.count(width) for width in set(widths) if width > 1), default=0)
        if agreeing > max(1, best[0], len(rows) / 2):
            best = agreeing, rows
    return [[[plain(cell) for cell in row] for row in best[1]]] if best[1] else []


def _sheets(data: bytes, path: Path) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise PlaybookError(f"{path}: unpacks to over {MAX_UNPACKED_BYTES / 1e6:g} MB")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids, cells = [], 0
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Writers misstate them.
                grid = []
                for row in sheet.iter_rows(values_only=True):
                    if any(value is not None for value in row):
                        grid.append(["" if value is None else plain(str(value)) for value in row])
                        cells += len(row)
                        _refuse_cells(cells, path)
                grids.append(grid)
            return grids
    except PlaybookError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part raises.
        raise PlaybookError(f"{path}: not a readable XLSX workbook: {error}") from None


def _bounded(answer: Answer, path: Path) -> Answer:
    _refuse_cells(sum(len(row) for grid in answer.grids for row in grid), path)
    return answer


def _refuse_cells(count: int, path: Path) -> None:
    if count > MAX_CELLS:
        raise PlaybookError(f"{path}: more than the limit of {MAX_CELLS:,} cells")
