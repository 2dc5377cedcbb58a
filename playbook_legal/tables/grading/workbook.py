"""An XLSX workbook's sheets as the person who saved it sees them.

openpyxl's streaming reader drops merges, hidden rows and escapes, and its full reader makes an
object of every cell in a merged range, so the parts are read here.
"""

import io
import posixpath
import re
import zipfile
from bisect import bisect_left, bisect_right
from datetime import datetime
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from playbook_legal.documents.formats.characters import SUPERSCRIPTS
from playbook_legal.errors import PlaybookError
from playbook_legal.files import well_formed
from playbook_legal.tables.grading.markup import MAX_CELLS, Grid, literal, too_many_cells
from playbook_legal.tables.grading.number_formats import shown_number, shown_text

MAX_UNPACKED_BYTES = 20_000_000

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
# The reader's locale decides these two, so they are given in the form that none misreads.
_FORMATS = {**BUILTIN_FORMATS, 14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm"}
_WHITE = "FFFFFF"
_LAST_COLUMN = 16_384

Place = tuple[int, int]


class _Style(NamedTuple):
    format: str = "General"
    struck: bool = False
    blends: bool = False
    """The type is the colour of the cell."""


def read_sheets(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Workbook(archive).grids()
    except PlaybookError:
        raise
    except Exception as error:  # A damaged archive or part may raise anything.
        raise PlaybookError(f"not a readable XLSX workbook: {error}") from None


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._unpacked, self._cells = archive, 0, 0
        name = dict(self._links("").values())["officeDocument"]
        self._book, self._targets = self._part(name), self._links(name)
        if not self._book.tag.endswith("workbook"):
            raise ValueError("it is another kind of Office file")
        parts = dict(self._targets.values())
        strings = self._part(parts["sharedStrings"]) if "sharedStrings" in parts else Element("sst")
        self._strings = strings.findall("{*}si")
        self._styles = _styles(self._part(parts["styles"])) if "styles" in parts else []
        from_1904 = _is_on(self._book.find("{*}workbookPr[@date1904]"), "date1904")
        self._epoch: datetime = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        self._shown: dict[tuple[str, str, _Style], str] = {}

    def grids(self) -> list[Grid]:
        sheets = []
        for sheet in self._book.iterfind("{*}sheets/{*}sheet"):
            if sheet.get("state", "visible") == "visible":
                link = next(value for name, value in sheet.items() if name.endswith("}id"))
                sheets.append((sheet.get("name"), *self._grid(self._part(self._targets[link][1]))))
        # A sum on a cover sheet is no reason to refuse the table.
        name, _, uncomputed = max(sheets, key=lambda sheet: len(sheet[1]), default=("", [], ""))
        if uncomputed:
            raise PlaybookError(
                f"sheet {name!r}, cell {uncomputed}: a formula has no saved value; "
                "open the workbook in a spreadsheet and save it"
            )
        return [grid for _, grid, _ in sheets]

    def _part(self, name: str) -> Element:
        self._unpacked += self._archive.getinfo(name).file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise PlaybookError(f"unpacks to over the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB")
        return fromstring(self._archive.read(name))

    def _links(self, source: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that one links to, by id."""
        folder, name = posixpath.split(source)
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self._part(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def _grid(self, sheet: Element) -> tuple[Grid, str]:
        """The visible cells, and the first of them that holds a formula with no value."""
        hidden_rows, hidden_columns = set(), _hidden_columns(sheet)
        # Either may give a cell a fill that its own style does not show.
        repainted = any(p.tag.endswith(("conditionalFormatting", "tableParts")) for p in sheet)
        texts: dict[Place, str] = {}
        uncomputed, down = "", 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            down, across = int(row.get("r", down + 1)), 0
            if _is_on(row, "hidden", "0") or float(row.get("ht", 1)) == 0:
                hidden_rows.add(down)
            for cell in row:
                across = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else across + 1
                if len(cell) and (text := self._text(cell, repainted)) != "":
                    texts[down, across] = text or ""
                    if text is None and down not in hidden_rows and not hidden_columns[across]:
                        uncomputed = uncomputed or f"{get_column_letter(across)}{down}"
            if len(texts) > MAX_CELLS:
                raise too_many_cells()
        rows = sorted({down for down, _ in texts} - hidden_rows)
        columns = sorted({across for _, across in texts if not hidden_columns[across]})
        self._cells += len(rows) * len(columns)
        if self._cells > MAX_CELLS:
            raise too_many_cells()
        _spread_merged(sheet, texts, rows, columns)
        grid = [[texts.get((down, across), "") for across in columns] for down in rows]
        return [line for line in grid if any(line)], uncomputed

    def _text(self, cell: Element, repainted: bool) -> str | None:
        kind, value, at = cell.get("t", "n"), cell.findtext("{*}v", ""), int(cell.get("s", 0))
        style = self._styles[at] if at < len(self._styles) else _Style()
        if style.blends and not repainted:
            return ""
        if (inline := cell.find("{*}is")) is not None:
            return literal(shown_text(_rich_text(inline, style.struck), style.format))
        if not value:
            return None if kind != "str" and cell.find("{*}f") is not None else ""
        if (kind, value, style) not in self._shown:
            self._shown[kind, value, style] = literal(self._value(kind, value, style))
        return self._shown[kind, value, style]

    def _value(self, kind: str, value: str, style: _Style) -> str:
        if kind == "s":
            return shown_text(_rich_text(self._strings[int(value)], style.struck), style.format)
        if style.struck:
            return ""
        if kind == "b":
            return "FALSE" if value == "0" else "TRUE"
        if kind in ("str", "e"):
            return shown_text(_unescaped(value), style.format)
        if kind == "d":
            since = datetime.fromisoformat(value).replace(tzinfo=None) - self._epoch
            value = str(since.total_seconds() / 86400)
        return shown_number(float(value), style.format, self._epoch)


def _is_on(element: Element | None, name: str = "val", unstated: str = "1") -> bool:
    return element is not None and element.get(name, unstated) in ("1", "true")


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return well_formed(text).replace("\r", "\n")


def _rich_text(string: Element, struck: bool) -> str:
    """A run with a font of its own does not take the cell's."""
    parts = ["" if struck else string.findtext("{*}t", "")]
    for run in string.iterfind("{*}r"):
        font, text = run.find("{*}rPr"), run.findtext("{*}t", "")
        if not (struck if font is None else _is_on(font.find("{*}strike"))):
            is_raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
            parts.append(text.translate(SUPERSCRIPTS) if is_raised else text)
    return _unescaped("".join(parts))


def _styles(part: Element) -> list[_Style]:
    formats = _FORMATS | {
        int(each.get("numFmtId", 0)): each.get("formatCode", "")
        for each in part.iterfind("{*}numFmts/{*}numFmt")
    }
    fonts = dict(enumerate(part.iterfind("{*}fonts/{*}font")))
    fills = dict(enumerate(part.iterfind("{*}fills/{*}fill")))
    styles = []
    for style in part.iterfind("{*}cellXfs/{*}xf"):
        font = fonts.get(int(style.get("fontId", 0)), Element("font"))
        fill = fills.get(int(style.get("fillId", 0)), Element("fill"))
        paint = fill.find("{*}patternFill[@patternType='solid']/{*}fgColor")
        is_bare = paint is None and fill.find("{*}gradientFill") is None
        ink = _colour(font.find("{*}color"))
        blends = bool(ink) and ink == (_WHITE if is_bare else _colour(paint))
        code = formats.get(int(style.get("numFmtId", 0)), "General")
        styles.append(_Style(code, _is_on(font.find("{*}strike")), blends))
    return styles


def _colour(colour: Element | None) -> str:
    if colour is None or float(colour.get("tint", 0)):
        return ""
    is_white = colour.get("theme") == "0" or colour.get("indexed") in ("1", "9")
    return _WHITE if is_white else colour.get("rgb", "")[-6:].upper()


def _hidden_columns(sheet: Element) -> bytearray:
    hidden = bytearray(_LAST_COLUMN + 1)
    for span in sheet.iterfind("{*}cols/{*}col"):
        if _is_on(span, "hidden", "0") or float(span.get("width", 1)) == 0:
            first, last = int(span.get("min", 1)), min(int(span.get("max", 1)), _LAST_COLUMN)
            hidden[first : last + 1] = b"\1" * (last + 1 - max(first, 0))
    return hidden


def _spread_merged(
    sheet: Element, texts: dict[Place, str], rows: list[int], columns: list[int]
) -> None:
    """A merged cell speaks for each row and column that it spans."""
    covered = 0
    for merged in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = (edge or 0 for edge in range_boundaries(merged.get("ref", "")))
        text = texts.get((top, left), "")
        spanned = columns[bisect_left(columns, left) : bisect_right(columns, right)]
        for down in rows[bisect_left(rows, top) : bisect_right(rows, bottom)] if spanned else ():
            texts.update({(down, across): text for across in spanned})
            if (covered := covered + len(spanned)) > MAX_CELLS:
                raise ValueError("its merged cells overlap")
