"""The reference passes however it is laid out and saved."""

import csv
import io
import json
from random import Random

import pytest
from openpyxl import Workbook

from playbook_legal.tables import read_answer


def delimited(grid, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(grid)
    return out.getvalue()


def workbook(grid):
    book, out = Workbook(), io.BytesIO()
    book.active.append(["Cover sheet", "Privileged"])
    sheet = book.create_sheet("Review")
    for line in (["Matter REF-2041"], [], *grid):
        sheet.append([None, *line])
    book.save(out)
    return out.getvalue()


def records(grid):
    return [dict(zip(grid[0], row, strict=True)) for row in grid[1:]]


def structured(cell):
    value, _, citation = cell.rpartition(" (")
    return (
        {"value": value, "citation": citation[:-1]} if value else {"value": cell, "citation": None}
    )


SAVED = {
    "a.csv": lambda g: delimited(g).encode(),
    "bom.csv": lambda g: delimited(g).encode("utf-8-sig"),
    "windows.CSV": lambda g: ("sep=;\r\n" + delimited(g, ";") + ";;;\r\n").encode("cp1252"),
    "unicode.txt": lambda g: delimited(g, "\t").encode("utf-16"),
    "titled.csv": lambda g: delimited([["Review table"], [], *g]).encode(),
    "a.xlsx": workbook,
    "misnamed.csv": workbook,
    "records.json": lambda g: json.dumps(records(g)).encode(),
    "lines.jsonl": lambda g: "\n".join(map(json.dumps, records(g))).encode(),
    "wrapped.json": lambda g: json.dumps({"matter": "x", "table": {"rows": records(g)}}).encode(),
    "split.json": lambda g: json.dumps({"columns": g[0], "data": g[1:]}).encode("utf-8-sig"),
    "lists.json": lambda g: json.dumps(g).encode(),
    "by_column.json": lambda g: json.dumps({c[0]: c[1:] for c in zip(*g, strict=True)}).encode(),
    "by_document.json": lambda g: json.dumps({r.pop("Document"): r for r in records(g)}).encode(),
    "objects.json": lambda g: json.dumps(
        [
            {"id": r.pop("Document"), "cells": {k: structured(v) for k, v in r.items()}}
            for r in records(g)
        ]
    ).encode(),
    "labelled.json": lambda g: json.dumps(
        [
            {
                "id": r.pop("Document"),
                "cells": [{"column": k, **structured(v)} for k, v in r.items()],
            }
            for r in records(g)
        ]
    ).encode(),
    "fenced.md": lambda g: f"Here it is:\n```csv\n{delimited(g)}```\nDone.".encode(),
    "on_its_side.csv": lambda g: delimited(zip(*g, strict=True)).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_any_format_in_any_order(sheet, tmp_path, name):
    random = Random(name)
    random.shuffle(sheet.rows)
    order = [0, *random.sample([1, 2, 3], 3)] if "side" in name else random.sample(range(4), 4)
    (tmp_path / name).write_bytes(SAVED[name]([[line[at] for at in order] for line in sheet.grid]))
    grade = sheet.grader.grade(read_answer(tmp_path / name))
    assert [r for r in grade.criteria if r.verdict != "PASS"] == []
    assert grade.cell_accuracy == 1


def test_markdown_as_people_write_it(sheet):
    table = sheet.markdown()
    lines = table.splitlines()
    legend = "| Marker | Meaning |\n|---|---|\n| N/A | absent |\n"
    remark = f"Note that {sheet.rows[1][0]} has a much lower threshold than the others do."
    cells = "".join(f"<tr>{''.join(f'<td>{c}</td>' for c in row)}</tr>" for row in sheet.grid)
    for text in (
        f"# Review\n\nAs asked.\n\n{table}\n{remark}\n\n{legend}",
        f"```markdown\n{table}```",
        "\r\n".join(line.strip("| ") for line in lines),
        "\n".join([*lines[:20], "", "## Second half", "", *lines[:2], *lines[20:]]),
        "\n\n".join(lines),
        table.replace("_", "\\_").replace("[", "\\["),
        table.upper().replace("§", "SECTION "),
        f"<table>{cells}</table>",
    ):
        assert sheet.failures(text) == {}, text[:200]


@pytest.mark.parametrize(
    "header",
    [
        ["Agreement", "CoC Definition", "Consent", "Termination Notice"],
        ["", "**Definition of Change in Control**", "Consent required?", "Notice period"],
        [
            "doc_id",
            "change_of_control_definition",
            "consent_requirement",
            "termination_notice_period",
        ],
        ["file", "changeOfControl", "requiredApprovals", "noticeToTerminate"],
    ],
)
def test_other_labels(sheet, header):
    sheet.header = header
    assert sheet.failures() == {}


@pytest.mark.parametrize(
    "name",
    [
        lambda d, parties: d.title,
        lambda d, parties: f"**{d.id}.pdf**",
        lambda d, parties: f"{d.title} ({d.id})",
        lambda d, parties: " / ".join(parties.values()),
    ],
)
def test_other_row_names_and_a_column_of_numbers(sheet, name):
    sheet.header.insert(0, "#")
    for number, row in enumerate(sheet.rows, start=1):
        source = sheet.grader.sources[row[0]][0]
        row[:1] = [str(number), name(source.document, source.row.parties)]
    assert sheet.failures() == {}


def test_citations_in_columns_beside_their_values(sheet):
    sheet.header = [
        "Document",
        *(h for label in sheet.header[1:] for h in (label, f"{label} source")),
    ]
    for row in sheet.rows:
        row[1:] = [part or "" for cell in row[1:] for part in structured(cell).values()]
    assert sheet.failures() == {}


def test_the_command_prints_the_grade(cli, matter, sheet, tmp_path):
    row, _ = sheet.first(3, status="absent")
    row[3] = ""
    (tmp_path / "t.md").write_text(sheet.markdown(), "utf-8")
    graded = json.loads(cli("table", "grade", matter.directory, tmp_path / "t.md", "--json").out)
    assert graded["all_pass"] is False
    assert [c["id"] for c in graded["criteria"] if c["verdict"] == "FAIL"] == ["C-004"]
    assert graded["criteria"][3]["cells"][0]["document"] == row[0]
    assert graded["cells"] == {"right": 143, "total": 144}
    assert (
        "All pass: yes"
        in cli("table", "grade", matter.directory, matter.directory / "reference.md").out
    )


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("t.json", b'[{"a": 1,]', "line 1, column"),
        ("t.xlsx", b"PK\x03\x04 torn", "not a readable XLSX"),
        ("t.xlsx", b"plain words", "not a Markdown"),
        ("t.md", b" \n", "is empty"),
        ("t.csv", b"a,b\n" * 100_001, "limit of 200,000 cells"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_no_table(cli, matter, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    outcome = cli("table", "grade", matter.directory, tmp_path / name)
    assert outcome.code == 1
    assert name in outcome.err
    assert cause in outcome.err
