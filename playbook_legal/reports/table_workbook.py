"""A built review table as a workbook that reads well on screen and on paper."""

import io
import math
import re

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.utils.indexed_list import IndexedList
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from playbook_legal.files import printable
from playbook_legal.tables.building.model import Cell, Table
from playbook_legal.tables.columns import ROW_LABEL

_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_CELL_LIMIT = 32_767
_AMBER, _RED, _GREY = "FFE9A3", "F9D6D3", "E7E6E6"

_TYPEFACE, _POINTS = "Arial", (10, 8)
_PAGE_WIDTH, _SMALLEST_SCALE = 130, 85
"""In characters across a landscape page, and in percent: type prints at 8.5 points or more."""
_NARROWEST, _WIDEST_NAME, _WIDEST = 15, 28, 70
_TALLEST = 409
"""In points. Excel allows a row no more."""


def as_workbook(table: Table) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    # Column widths are measured in the default font, which openpyxl has no public way to set.
    book._fonts = IndexedList([Font(_TYPEFACE, _POINTS[0])])  # type: ignore[attr-defined]
    book._named_styles["Normal"].font = Font(_TYPEFACE, _POINTS[0])  # type: ignore[attr-defined]
    labels = [column.label for column in table.columns]
    grid = [
        [row.document, *(_text(cell, row.document) for cell in row.cells)] for row in table.rows
    ]
    sheet = _add_sheet(book, "Review table", [[ROW_LABEL, *labels], *grid])
    sources = [[ROW_LABEL, "Column", "Citation", "Quote"]]
    for down, row in enumerate(table.rows, start=2):
        for across, (label, cell) in enumerate(zip(labels, row.cells, strict=True), start=2):
            target = sheet.cell(down, across)
            if cell.conflict or cell.status in ("review", "error"):
                colour = _RED if cell.status == "error" else _AMBER
                target.fill = PatternFill("solid", fgColor=colour)
            if cell.quote:
                quote = " ".join(cell.quote.split())
                sources.append([row.document, label, _place(cell, row.document), quote])
    _add_sheet(book, "Sources", sources)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _place(cell: Cell, document: str) -> str:
    """The row names the document, and a file's name may be longer than the answer."""
    return cell.citation.removeprefix(f"{document} ")


def _text(cell: Cell, document: str) -> str:
    cited = cell.citation and f"({_place(cell, document)})"
    return " ".join(filter(None, (cell.qualified_value, cell.marker, cited)))


def _add_sheet(book: Workbook, title: str, grid: list[list[str]]) -> Worksheet:
    sheet: Worksheet = book.create_sheet(title)
    widths, line = _widths(grid), Side("thin", color="BFBFBF")
    border, wrapped = Border(line, line, line, line), Alignment(wrap_text=True, vertical="top")
    fonts = {points: Font(_TYPEFACE, points) for points in _POINTS}
    for down, texts in enumerate(grid, start=1):
        heights = []
        for across, (text, width) in enumerate(zip(texts, widths, strict=True), start=1):
            safe = re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
            target = sheet.cell(down, across, _ESCAPE.sub("_x005F_", safe)[:_CELL_LIMIT])
            target.data_type, target.alignment, target.border = "s", wrapped, border
            target.quotePrefix = text.lstrip().startswith(tuple("=+@-"))
            points = next((p for p in _POINTS if _height(text, width, p) <= _TALLEST), _POINTS[-1])
            target.font = fonts[points]
            heights.append(_height(text, width - 3 * (down == 1), points))
        # Not every program fits a row to its text, and none does so in a preview.
        sheet.row_dimensions[down].height = min(max(heights), _TALLEST)
    for across, width in enumerate(widths, start=1):
        sheet.cell(1, across).font = Font(_TYPEFACE, _POINTS[0], bold=True)
        sheet.cell(1, across).fill = PatternFill("solid", fgColor=_GREY)
        sheet.column_dimensions[get_column_letter(across)].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    _set_up_pages(sheet, sum(widths))
    return sheet


def _height(text: str, width: int, points: int) -> float:
    """Of wrapped text, in points. A column's width is counted in digits, and capitals are wider."""
    room, lines, used = (width - 1) * _POINTS[0] / points, 1, 0.0
    for word in text[:_CELL_LIMIT].replace("-", "- ").split():
        length = sum(
            1.3 if c.isupper() else 0.92 if c.islower() else 1 + (c > "\u2e80") for c in word
        )
        if used and used + length > room:
            lines, used = lines + 1, 0
        more, used = divmod(used + length, room)
        lines, used = lines + int(more), used + 0.5
    return lines * points * 1.28 + 4


def _widths(grid: list[list[str]]) -> list[int]:
    """Wordy columns are wider. All give way together if that brings them onto one page."""
    widths = []
    for header, *texts in zip(*grid, strict=True):
        longest = max(map(len, texts), default=0)
        wanted = min(longest + 2, round(2.8 * math.sqrt(longest)) + 6)
        widths.append(min(max(wanted, min(len(header) + 3, 22), _NARROWEST), _WIDEST))
    widths[0] = min(widths[0], _WIDEST_NAME)
    room = _PAGE_WIDTH * 100 // _SMALLEST_SCALE
    spare = [width - _NARROWEST for width in widths]
    if 0 < (excess := sum(widths) - room) <= sum(spare) * 0.6:
        return [w - math.ceil(excess * s / sum(spare)) for w, s in zip(widths, spare, strict=True)]
    return widths


def _set_up_pages(sheet: Worksheet, width: int) -> None:
    """A table too wide for one page runs on to the next, with its names and header repeated."""
    fits = width * _SMALLEST_SCALE <= _PAGE_WIDTH * 100
    sheet.page_setup.orientation = "landscape"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=fits)
    if fits:
        sheet.page_setup.fitToHeight = 0
    else:
        sheet.page_setup.scale, sheet.page_setup.pageOrder = _SMALLEST_SCALE, "overThenDown"
    sheet.print_title_rows, sheet.print_title_cols = "1:1", "A:A"
    sheet.page_margins = PageMargins(0.4, 0.4, 0.5, 0.6, footer=0.3)
    if (footer := sheet.oddFooter) is not None:
        footer.center.text = "&A, page &P of &N"
