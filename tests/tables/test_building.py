"""The builder with no model, on wording that the generator does not have."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook

from playbook_legal.clauses import read_terms
from playbook_legal.documents import document_from_text
from playbook_legal.files import write_atomic
from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Row, Table, build_table, find_documents, read_answer
from playbook_legal.tables.building.model import Finding, cited_cell
from playbook_legal.tables.building.rules import fill_by_rules
from playbook_legal.tables.columns import BUILT_IN, DEFAULT_COLUMNS

CLAUSES = {
    "consent": [
        ("This Agreement shall not be assigned by any party (whether by operation of law or otherwise) without the prior written consent of the other parties.", "Counterparty consent"),
        ("Neither party may assign this Agreement except with the other's written approval.", "Counterparty consent"),
        ("The Supplier must obtain the Customer's consent before any change of control.", "Counterparty consent"),
        ("Licensee may not assign this Agreement without Licensor's consent. Such consent may be given only by Licensor's Board of Directors.", "Board consent"),
        ("A Change in Control requires the approval of the Company's board, failing which it is void.", "Board consent"),
        ("Any change of control shall be subject to approval by the stockholders of Seller.", "Shareholder consent"),
        ("Vendor may assign this Agreement to an acquirer upon written notice to Client.", "Notice only"),
        ("Either party may freely assign this Agreement without the consent of the other.", "No consent required"),
        ("This Agreement is personal and may not be assigned.", "Prohibited"),
        ("The Board has approved this Agreement. It binds each party's successors and assigns.", None),
        ("Customer may terminate this Agreement by notice upon a change of control of Vendor.", None),
        ("Employee hereby assigns all inventions to the Company and shall give notice of each.", None),
    ],
    "termination_notice": [
        ("Client may cancel this Agreement at any time upon forty-five (45) days' advance written notice.", "45 days"),
        ("This Agreement is terminable by either party on notice of not less than three months.", "3 months"),
        ("Either party may terminate for convenience by notifying the other at least 2 weeks in advance.", "14 days"),
        ("Either party may terminate this Agreement on 10 days' notice if a breach is not cured within 30 days. Either party may terminate this Agreement without cause on 90 days' notice.", "90 days"),
        ("Either party may terminate this Agreement if the other fails to cure a breach within thirty (30) days of written notice.", None),
        ("Buyer may terminate this Agreement if a default continues for 20 days after notice.", None),
        ("Customer may terminate any Order on 30 days' notice.", None),
        ("The Depositary may terminate the Deposit Agreement on 30 days' notice.", None),
    ],
    "governing_law": [
        ("This Agreement is governed by English law, and the courts of Paris have jurisdiction.", "England and Wales"),
        ("The laws of the State of New York (without regard to conflicts rules) govern this Agreement.", "New York"),
        ("This Agreement shall be governed by the laws ofthe State ofTexas.", "Texas"),
        ("This Agreement shall be governed by the laws of Ruritania.", "Ruritania"),
        ("Seller is a corporation organized under the laws of Delaware.", None),
    ],
    "renewal_term": [
        ("This Agreement renews automatically for successive two-year terms unless either party gives 60 days' notice.", "24 months"),
        ("Tenant may extend the term of this Lease for one additional period of five (5) years.", "60 months"),
        ("After the Initial Term this Agreement shall continue from month to month.", "1 month"),
        ("The term of this Agreement is three years. It shall automatically renew for terms of the same duration.", "36 months"),
        ("This Agreement lasts one year and shall continue thereafter until terminated.", "Indefinite"),
        ("This Agreement expires after two years and shall not renew automatically.", None),
        ("The cure period under this Agreement may be extended for an additional 30 days.", None),
    ],
    "renewal_notice": [
        ("This Agreement renews for successive one-year terms unless a party objects in writing by notice at least ninety (90) days before the end of the term.", "90 days"),
        ("The Term renews automatically for additional 12-month periods. Notice of non-renewal must be given 6 months prior to expiration.", "6 months"),
        ("Each insurance policy shall require 30 days' notice of cancellation or non-renewal.", None),
    ],
}  # fmt: skip


def cell_for(reader, text):
    document = document_from_text(
        f"# Agreement\n\n## 1. Terms\n\n{text}\n\n## 2. End\n\nNo more.", id="a"
    )
    return fill_by_rules(document, [BUILT_IN[reader]])[0]


@pytest.mark.parametrize(
    ("reader", "text", "value"), [(r, *c) for r in CLAUSES for c in CLAUSES[r]]
)
def test_clauses(reader, text, value):
    cell = cell_for(reader, text)
    assert (cell.status, cell.value) == (("present", value) if value else ("absent", ""))
    assert cell.quote in text


@pytest.mark.parametrize(
    ("before", "definition", "after"),
    [
        ('"Cause" means fraud. ', '"Change in Control" shall mean a merger of the Company.', ' "Code" means the tax code.'),
        ("For these purposes, ", "Change of Control means a sale of 40% of the voting stock.", " Fees are due monthly."),
        ("", "“Sale of the Company” means:\n\n(a) a merger; or\n\n(b) a sale of all its assets.", "\n\nSigned by the parties."),
        ("", "If Vendor merges or sells all its assets (a “Change of Control”), it shall say so.", ""),
        ("", "“Change of Control” has the meaning given in the Credit Agreement.", ""),
        ("", "“Change of\nControl” means a merger. Notwithstanding that, no Change of Control arises from a financing.", ""),
        ("“Acquisition Proposal” means an offer for a merger or for 20% of the voting stock.", "", ""),
        ("The Merger is a “change of control” under each benefit plan.", "", ""),
    ],
)  # fmt: skip
def test_a_definition_is_taken_whole_and_alone(before, definition, after):
    assert cell_for("change_of_control", before + definition + after).quote == definition


@pytest.mark.parametrize(
    ("text", "law"),
    [
        ("This Agreement shall be construed under the laws of the Commonwealth of Virginia.", "Virginia"),
        ("This Agreement is governed by West Virginia law.", "West Virginia"),
        ("Governing law: Delaware.", "Delaware"),
        ("The laws of the People's Republic of China apply to this Agreement.", "China"),
        ("This Agreement is governed by the laws of the United States and the State of Texas.", "Texas"),
        ("This Agreement is governed by the laws of Ontario and the federal laws of Canada.", "Ontario"),
        ("This Agreement shall not be governed by the laws of Texas but by the laws of Ohio.", "Ohio"),
        ("Texas law does not apply; California law governs.", "California"),
        ("Disputes go to the courts of London, and Swiss law governs this Agreement.", "Switzerland"),
        ("The courts of New York have exclusive jurisdiction.", None),
        ("Provider shall comply with the laws of France that apply to it.", None),
        ("This Agreement is governed by Ohio law. This Agreement is governed by Utah law.", None),
    ],
)  # fmt: skip
def test_the_governing_law_topic(text, law):
    term = read_terms(text, "governing_law").get("law")
    assert (term and term.value) == law


@pytest.fixture(scope="module")
def built(matter):
    return build_table(find_documents(matter.directory / "documents"))


@pytest.mark.parametrize("name", ["t.md", "t.csv", "t.json", "t.xlsx"])
def test_ref_2041_is_passed_from_its_documents_alone(built, sheet, tmp_path, name):
    write_atomic(tmp_path / name, view_for(tmp_path / name)(built))
    grade = sheet.grader.grade(read_answer(tmp_path / name))
    assert [ruling for ruling in grade.criteria if ruling.verdict != "PASS"] == []
    assert grade.cell_accuracy == 1


def test_words_that_prove_nothing_do_not_enter_a_cell():
    document = document_from_text("## 1. Term\n\nNotice is 30 days in every case.", id="a")
    at = document.text.index("30 days")
    assert cited_cell(document, Finding("30 days", at, at + 7)).status == "review"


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
        "- {label: Payment, question: When is an invoice due, type: duration, reader: payment.due}\n"
    )
    assert (
        cli(
            "table", "build", folder, "--columns", tmp_path / "c.yaml", "--out", tmp_path / "t.md"
        ).code
        == 0
    )
    assert (tmp_path / "t.md").read_text("utf-8").splitlines()[2] == (
        f'| a | {merger} [CONFLICT: adds a sale of assets] (a §1 "Change of Control") '
        "| Ohio (a §3) | 45 days (a §2) |"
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
    rows = tuple(Row(text, (Cell("present", text, "a §1", text),)) for text in hostile)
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
    markup = " <img src=x onerror=\"document.title='hit'\"></template><script>document.title='hit'</script>"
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
    page.get_by_text("90 days", exact=True).click()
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
