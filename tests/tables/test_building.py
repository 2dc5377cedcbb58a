"""The builder with no model, on wording that the generator does not have."""

import csv
import io
import json
import os
from pathlib import Path

import pytest
import yaml
from openpyxl import load_workbook

from playbook_legal.clauses import read_terms
from playbook_legal.documents import document_from_text
from playbook_legal.files import write_atomic
from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Table, TableRow, build_table, find_documents, read_answer
from playbook_legal.tables.building.model import FoundAnswer, cited_cell
from playbook_legal.tables.building.rules import fill_by_rules
from playbook_legal.tables.columns import BUILT_IN, DEFAULT_COLUMNS

CASES = yaml.safe_load(Path(__file__).with_name("clauses.yaml").read_text("utf-8"))


def cell_for(reader, text):
    document = document_from_text(
        f"# Agreement\n\n## 1. Terms\n\n{text}\n\n## 2. End\n\nNo more.", id="a"
    )
    return fill_by_rules(document, [BUILT_IN[reader]])[0]


@pytest.mark.parametrize(
    ("reader", "text", "value"),
    [(r, *c.values()) for r, cases in CASES["columns"].items() for c in cases],
)
def test_clauses(reader, text, value):
    cell = cell_for(reader, text)
    assert (cell.status, cell.value) == (("present", value) if value else ("absent", ""))
    assert cell.quote in text


@pytest.mark.parametrize(
    ("before", "definition", "after"), [tuple(c.values()) for c in CASES["definitions"]]
)
def test_a_definition_is_taken_whole_and_alone(before, definition, after):
    assert cell_for("change_of_control", before + definition + after).quote == definition


@pytest.mark.parametrize(("text", "law"), [tuple(c.values()) for c in CASES["governing_law_topic"]])
def test_the_governing_law_topic(text, law):
    term = read_terms(text, "governing_law").get("law")
    assert (term and term.value) == law


@pytest.fixture(scope="module")
def built(matter):
    return build_table(find_documents(matter.directory / "documents"))


@pytest.mark.parametrize("name", ["t.md", "t.csv", "t.json", "t.xlsx", "t.html"])
def test_ref_2041_is_passed_from_its_documents_alone(built, sheet, tmp_path, name):
    write_atomic(tmp_path / name, view_for(tmp_path / name)(built))
    grade = sheet.grader.grade(read_answer(tmp_path / name))
    assert [ruling for ruling in grade.criteria if ruling.verdict != "PASS"] == []
    assert grade.cell_accuracy == 1


def test_a_redacted_period_is_said_to_be_redacted():
    text = "Either party may terminate this Agreement on [***] days' prior written notice."
    expected = f"Redacted; by either party, without cause; “{text[:-1]}” (a §1)"
    assert cell_for("termination_notice", text).text == expected


def test_no_definition_is_cited_under_another_term(built):
    cells = [row.cells[0] for row in built.rows if '"' in row.cells[0].citation]
    assert cells
    assert all(cell.citation.split('"')[1] in cell.value for cell in cells)


def test_words_that_prove_nothing_do_not_enter_a_cell():
    document = document_from_text("## 1. Term\n\nNotice is 30 days in every case.", id="a")
    at = document.text.index("30 days")
    assert cited_cell(document, FoundAnswer("30 days", at, at + 7)).status == "review"


def test_own_columns_and_a_given_standard(cli, room, tmp_path):
    merger = "“Change of Control” means a merger or a sale of all the assets of Vendor."
    folder = room(
        a=[
            merger,
            "Customer shall pay each invoice within 45 days of receipt.",
            "Ohio law governs this Agreement.",
        ],
        b=[merger],
    )
    (tmp_path / "c.yaml").write_text(
        "standard: a merger\ncolumns:\n- change_of_control\n- Governing law\n"
        "- {label: Payment, question: When is it due, type: duration, reader: payment.due}\n"
    )
    assert (
        cli(
            "table", "build", folder, "--columns", tmp_path / "c.yaml", "--out", tmp_path / "t.md"
        ).code
        == 0
    )
    assert (tmp_path / "t.md").read_text("utf-8").splitlines()[2] == (
        f'| a | {merger} [CONFLICT: adds a sale of assets] (a §1 "Change of Control") '
        "| Ohio (a §3) | 45 days; from receipt (a §2) |"
    )


def test_every_file_keeps_a_row_of_its_own(cli, room, tmp_path):
    folder = room(deal=["Ohio law governs this Agreement."])
    (folder / "old").mkdir()
    for name, data in {
        "old/deal.md": b"",
        "torn.PDF": b"%PDF-1.4 torn",
        ".hidden": b"x",
        "~$x.docx": b"x",
    }.items():
        (folder / name).write_bytes(data)
    for _ in range(2):  # The table itself is no document, though it is written among them.
        assert "3 rows" in cli("table", "build", folder, "--out", folder / "t.md").out
    rows = read_answer(folder / "t.md").grids[0][1:]
    assert [row[0] for row in rows] == ["deal.md", "old/deal.md", "torn"]
    assert rows[2][1:] == ["[EXTRACTION ERROR: the file is corrupt]"] * 3


@pytest.mark.parametrize(
    ("columns", "out", "cause"),
    [
        ("- {label: Price, question: How much, type: money}", "t.md", "needs --model"),
        ("- {label: Price, question: What does a unit cost}", "t.md", "needs --model"),
        ("- {label: Kind, question: Which, type: choice}", "t.md", "needs `choices`"),
        (
            "- {label: Due, question: When, reader: payment.dew}",
            "t.md",
            "Did you mean 'payment.due'",
        ),
        ("- consent\n- consent", "t.md", "given twice"),
        ("- warranty", "t.md", "not built in"),
        ("- consent", "t.pdf", "should end in one of"),
    ],
)
def test_bad_input(cli, room, tmp_path, columns, out, cause):
    (tmp_path / "c.yaml").write_text(columns)
    outcome = cli(
        "table", "build", room(a=["x"]), "--columns", tmp_path / "c.yaml", "--out", tmp_path / out
    )
    assert outcome.code == 1
    assert cause in outcome.err
    assert not (tmp_path / out).exists()


def test_text_stays_text(tmp_path):
    hostile = ["=1+1", "@SUM(A1)", "-2", "a | b <img src=x> [c](d) \x1b[2J"]
    rows = tuple(TableRow(text, (Cell("present", text, "a §1", text),)) for text in hostile)
    table = Table(DEFAULT_COLUMNS[:1], rows)
    made = {kind: view_for(tmp_path / f"t.{kind}")(table) for kind in ("xlsx", "csv", "md", "json")}
    book = load_workbook(io.BytesIO(made["xlsx"]))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s"}
    assert book.worksheets[0]["A2"].value == "=1+1"
    assert not any(cell[0] in "=@-" for row in csv.reader(io.StringIO(made["csv"])) for cell in row)
    assert "a \\| b \\<img src=x\\> \\[c\\](d)" in made["md"]
    assert "\x1b" not in made["md"] + made["csv"]
    assert json.loads(made["json"])["rows"][0]["document"] == "=1+1"


def test_the_page_sorts_filters_and_shows_the_source(cli, room, page, tmp_path):
    ends = "Fees are fixed. Either party may terminate this Agreement on {} notice{}."
    script = "document.title='hit'"
    markup = f' <img src=x onerror="{script}"></template><script>{script}</script>'
    folder = room(
        a=[ends.format("6 months'", "")], b=["Nothing."], d=[ends.format("120 days'", "")]
    )
    (folder / "c.txt").write_text(
        "1. Term\n\n"
        + ends.format("90 days'", " to <b>Bob</b> & Co")
        + "\n" * 2
        + "Words. " * 30
        + markup
    )
    cli("table", "build", folder, "--out", tmp_path / "t.html")
    page.goto((tmp_path / "t.html").as_uri())

    def names():
        return "".join(page.locator("tbody th:visible").all_inner_texts())

    for order in ("cdab", "adcb"):
        page.get_by_role("button", name="Termination notice period").click()
        assert names() == order
    page.get_by_label("Filter rows").fill("DAYS")
    assert (names(), page.get_by_role("status").inner_text()) == ("dc", "2")
    assert not page.locator("aside").is_visible()
    page.get_by_text("90 days; by either party").click()
    assert (
        page.locator("aside mark").inner_text()
        == ends.format("90 days'", " to <b>Bob</b> & Co")[16:]
    )
    assert markup in page.locator("#passage").inner_text()
    assert page.title() == "Review table"
    page.keyboard.press("Escape")
    assert not page.locator("aside").is_visible()
    page.get_by_label("Show rows").select_option("conflict")
    assert names() == ""


def test_a_table_and_triage_find_the_same_files(cli, room, tmp_path):
    folder = room(deal=["Ohio law governs this Agreement."])
    (tmp_path / "elsewhere").mkdir()
    for path in (tmp_path / "elsewhere/spa.mht", folder / "EX-10.1", folder / "logo.png"):
        path.write_text("1. Law. Ohio law governs.")
    (folder / "~$deal.docx").touch()
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    (folder / "up").symlink_to(folder)
    (folder / "moved.pdf").symlink_to(tmp_path / "gone.pdf")
    (folder / "loop.pdf").symlink_to(folder / "loop.pdf")
    os.mkfifo(folder / "pipe.txt")
    built = cli("table", "build", folder, "--out", tmp_path / "t.csv")
    rows = {row[0]: row[1] for row in read_answer(tmp_path / "t.csv").grids[0][1:]}
    assert list(rows) == ["deal", "EX-10", "spa", "loop", "moved", "pipe"]
    assert "cannot be opened" in rows["moved"]
    assert "1 file(s) of other kinds: logo.png" in built.err
    assert len(cli("triage", "scan", folder, "--jsonl").out.splitlines()) == len(rows)
