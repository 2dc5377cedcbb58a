"""A saved table reads as its author sees it, and no cell affects another."""

import csv
from datetime import datetime

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

from playbook_legal.errors import PlaybookError
from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Table, TableRow, parse_answer, read_answer
from playbook_legal.tables.columns import DEFAULT_COLUMNS

DAY = datetime(2026, 3, 5, 14, 7)
FORMATTED = [
    (60, '0 "days"', "60 days"),
    (60.0, "General\\ \\d\\a\\y\\s", "60 days"),
    (1, '[=1]0 "month";0 "months"', "1 month"),
    (0, '0;-0;"N/A"', "N/A"),
    (0.505, "0.0%", "50.5%"),
    (0.1 + 0.2, "General", "0.3"),
    (2.5, "0", "3"),
    (-1250.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "($1,250.50)"),
    (-5, "[$€-407]0", "-€5"),
    (2_500_000, '0.0,,"m"', "2.5m"),
    (4.1, "0.00", "4.10"),
    (42, "000-00", "000-42"),
    (12345, "0.00E+00", "1.23E+04"),
    (60, ";;;", ""),
    ("60", '@ "days"', "60 days"),
    (True, "General", "TRUE"),
    (DAY, "d mmmm yyyy", "5 March 2026"),
    (DAY, "ddd, mm/dd/yy h:mm AM/PM", "Thu, 03/05/26 2:07 PM"),
    (2, '[h] "hours"', "48 hours"),
]
STRAYS = [
    '"open',
    'shut"',
    "a | b",
    "| x |\n|---|\n| y |",
    "<!--",
    "-->",
    "<table>",
    "```",
    "[",
    "\\",
]


@pytest.fixture
def saved(tmp_path):
    def save(book):
        book.save(tmp_path / "t.xlsx")
        return read_answer(tmp_path / "t.xlsx").grids

    return save


def book_of(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_values_read_as_their_formats_show_them(saved):
    book = book_of(["x", value] for value, _, _ in FORMATTED)
    for down, (_, code, _) in enumerate(FORMATTED, start=1):
        book.active.cell(down, 2).number_format = code
    shown = [text for *_, text in FORMATTED]
    assert [row[1] for row in saved(book)[0]] == shown


def test_what_is_hidden_or_struck_is_not_read(saved):
    struck, raised = InlineFont(strike=True), InlineFont(vertAlign="superscript")
    book = book_of(
        [
            ["a", "draft", CellRichText([TextBlock(struck, "30"), "60 days"]), "struck"],
            ["old", "old", "old", "old"],
            ["b", "draft", CellRichText(["§4.2", TextBlock(raised, "1")]), "white"],
            ["c", "draft", "one_x000D_\ntwo _x005F_x000D_", "reversed"],
        ]
    )
    sheet = book.active
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["D1"].font = Font(strike=True)
    sheet["D3"].font = sheet["D4"].font = Font(color="FFFFFF")
    sheet["D4"].fill = PatternFill("solid", fgColor="000080")
    book.copy_worksheet(sheet).sheet_state = "hidden"
    rows = [["a", "60 days", ""], ["b", "§4.2¹", ""], ["c", "one\ntwo _x000D_", "reversed"]]
    assert saved(book) == [rows]


def test_a_merged_cell_speaks_for_all_that_it_spans(saved):
    book = book_of([["a", "N/A", "x"], ["b", None, "y"], ["c", "unreadable"], ["d", "1", "2"]])
    for span in ("B1:B2", "B3:C3", "A4:A5"):
        book.active.merge_cells(span)
    rows = [["a", "N/A", "x"], ["b", "N/A", "y"], ["c", "unreadable", "unreadable"]]
    assert saved(book) == [[*rows, ["d", "1", "2"]]]


def test_a_merged_title_and_remark_leave_the_grade_alone(sheet, saved, tmp_path):
    book = book_of([["Change of control review"], *sheet.grid, ["Prepared in March"]])
    for down in (1, book.active.max_row):
        book.active.merge_cells(f"A{down}:D{down}")
    saved(book)
    assert sheet.grader.grade(read_answer(tmp_path / "t.xlsx")).all_pass


def test_a_formula_that_was_never_worked_out_is_named(saved):
    with pytest.raises(PlaybookError, match=r"t\.xlsx: sheet 'Sheet', cell B1: a formula has no"):
        saved(book_of([["a", "=30*2"]]))


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("across", [0, 1])
def test_marks_in_a_csv_cell_stay_there(tmp_path, delimiter, across):
    rows = [[stray, "b", "c"] if across == 0 else ["a", stray, "c"] for stray in STRAYS]
    rows += [["a", "x" * 140_000, "[***] <a b> &copy"]]
    with (tmp_path / "t.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    assert read_answer(tmp_path / "t.csv").grids == [rows]


def test_a_quote_that_encloses_no_cell_is_text():
    text = 'a\t"open\tc\nd\t"Term" means\tf\ng\t"h\ti"\tj\n'
    rows = [["a", '"open', "c"], ["d", '"Term" means', "f"], ["g", "h i", "j"]]
    assert parse_answer(text).grids == [rows]


def test_a_stated_delimiter_holds():
    assert parse_answer('sep=|\na,b|"c|d"\ne,f|g\n').grids == [[["a,b", "c|d"], ["e,f", "g"]]]


def test_marks_in_a_markdown_cell_stay_there():
    cells = ["<!--", "-->", "<table>", "<tr>", "~~", "<del>", "</del>", "~~30~~ 60<!-- 90 -->"]
    text = "| a | b |\n|---|---|\n" + "".join(f"| {cell} | x |\n" for cell in cells)
    assert parse_answer(text).grids[0][1:] == [[cell, "x"] for cell in [*cells[:-1], "60"]]


@pytest.mark.parametrize("kind", ["md", "csv", "xlsx"])
def test_a_built_table_reads_back_as_it_was_written(tmp_path, kind):
    texts = [*(" ".join(stray.split()) for stray in STRAYS), "a_x000D_b", "a;=1", "=1", "&amp;"]
    table = Table(DEFAULT_COLUMNS[:1], tuple(TableRow(text, (Cell("absent"),)) for text in texts))
    made = view_for(path := tmp_path / f"t.{kind}")(table)
    path.write_bytes(made.encode() if isinstance(made, str) else made)
    assert read_answer(path).grids[0][1:] == [[text, "N/A"] for text in texts]


def test_struck_words_do_not_make_an_absent_clause_unreadable(cli, room, tmp_path):
    folder = room(deal=["Fees are ~~not~~ due monthly."])
    cli("table", "build", folder, "--out", tmp_path / "t.csv")
    assert read_answer(tmp_path / "t.csv").grids[0][1] == ["deal", "N/A", "N/A", "N/A"]


@pytest.mark.parametrize("line", ["a;b;c", "a\tb\tc", "| a | b |"])
def test_a_longer_table_inside_a_cell_stays_there(line):
    inner = "\n".join([line] * 9)
    [grid] = parse_answer(f'Document,Term\nlease,"x\n{inner}\ny"\nloan,5\n').grids
    assert [row[0] for row in grid] == ["Document", "lease", "loan"]


def test_rows_may_be_padded_unevenly():
    assert parse_answer("a,b\nc,d,\ne,f,,\n").grids == [[["a", "b"], ["c", "d"], ["e", "f"]]]
