"""A value is never shown without its qualifier."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook

from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Table, TableRow
from playbook_legal.tables.columns import DEFAULT_COLUMNS


@pytest.mark.parametrize("kind", ["md", "csv", "json", "xlsx", "html"])
def test_every_view_shows_the_qualifier(kind):
    cell = Cell("present", "60 days", "a §1", "on notice", qualifier="by Tavo, without cause")
    shown = view_for(Path(f"t.{kind}"))(Table(DEFAULT_COLUMNS[2:], (TableRow("a", (cell,)),)))
    if kind == "xlsx":
        shown = str(list(load_workbook(io.BytesIO(shown)).worksheets[0].values))
    assert cell.qualifier in shown
