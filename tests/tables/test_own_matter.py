"""A table matter from one's own folder and corrected table."""

import csv

import pytest
from openpyxl import Workbook

from playbook_legal.episode import play_actions
from playbook_legal.files import write_atomic
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from playbook_legal.matter.table import Column
from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Grader, Table, TableRow, parse_answer

ACME = "Acme Supply Agreement (signed), 2021"
HEADER = [
    "File", "Counterparty", "Governing Law", "Fee", "Start", "Exclusive?", "Termination notice",
    "Assignment consent", "Cap", "Notes",
]  # fmt: skip
KEY = [
    [ACME, "Acme Widgets, Inc.; Brill LLC (§1)", "New York (§5)", "$1,500,000 (§2)",
     "March 4, 2021 (§1)", "Yes (§2)", "60 days; by Supplier, for convenience (§3)",
     "Counterparty consent; except on a merger (§4)", "The lesser of $50,000 and 12 months (§6)",
     "Checked"],
    ["lease", "Corvid Ltd", "Oregon (§2)", "$900 (§1)", "N/A", "No", "N/A", "Prohibited (§3)",
     "[REVIEW: unread]", ""],
]  # fmt: skip


@pytest.fixture
def docs(room):
    acme = [
        "Acme Widgets, Inc. (“Supplier”) and Brill LLC (“Customer”) begin on March 4, 2021.",
        "Customer pays $1,500,000 for the exclusive right to the goods.",
        "Supplier may terminate this Agreement for convenience on sixty days' notice.",
        "Customer may not assign without Supplier's consent, except on a merger.",
        "New York law governs, without regard to conflict of laws.",
        "Liability is limited to the lesser of $50,000 and the fees of 12 months.",
    ]
    lease = ["Corvid Ltd pays $900 under this lease.", "Oregon law governs.", "None may assign."]
    return room(**{ACME: acme, "lease": lease})


def save(path, grid):
    if path.suffix == ".xlsx":
        book = Workbook()
        for line in (["Project Acme"], [], *grid):
            book.active.append(line)
        book.save(path)
    elif path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(grid)
    else:
        path.write_text(markdown(grid), "utf-8")
    return path


def markdown(grid):
    return "".join(f"| {' | '.join(row)} |\n" for row in [grid[0], ["-"] * len(grid[0]), *grid[1:]])


@pytest.fixture
def new(cli, docs, tmp_path):
    def run(grid=(HEADER, *KEY), name="key.md", *more):
        key = save(tmp_path / name, grid)
        return cli("new", tmp_path / "m", "--table", "--from", docs, "--key", key, *more)

    return run


@pytest.mark.parametrize("name", ["key.csv", "key.xlsx"])
def test_it_lints_grades_and_plays(cli, new, docs, tmp_path, name):
    outcome = new(name=name)
    assert outcome.code == 0
    assert "not graded: lease, Cap" in outcome.err
    assert "none is asked for: lease, Counterparty" in outcome.err
    folder = tmp_path / "m"
    assert lint_matter(folder).errors == []
    assert (folder / "documents/lease.md").read_bytes() == (docs / "lease.md").read_bytes()
    assert "100.0% (15 of 15)" in cli("table", "grade", folder, tmp_path / name).out
    matter = load_matter(folder)
    types = [column.type for column in matter.answer_key.columns]
    assert types[:6] == ["verbatim", "verbatim", "money", "date", "yes/no", "duration"]
    actions = [
        {"type": "read_document", "document_id": "lease"},
        {"type": "submit_final", "summary": markdown([HEADER, *KEY])},
    ]
    assert play_actions(matter, actions).episode_result()["normalized_score"] == 1


# By row and column: sound rewordings, then spoiled cells.
CELLS = {
    (0, 1): (["Brill and Acme Widgets (§1)"], ["Acme Widgets, Inc. (§1)", "Acme; Dace (§1)"]),
    (0, 2): (
        ["NY (§5)", "N.Y. law (§5)", "State of New York, USA (Section 5)",
         f"New York, without regard to conflict of laws ({ACME}.md §5)"],
        ["NJ (§5)", "New York or Delaware (§5)", "Not New York (§5)", "New York (§4)", "New York",
         "N/A", "New York (lease §2)"],
    ),
    (0, 3): (["USD 1.5 million (§2)"], ["$150,000 (§2)", "$50,000 (§2)", ""]),
    (0, 4): (["2021-03-04 (§1)"], ["3 April 2021 (§1)"]),
    (0, 5): (["Yes, for the goods (§2)"], ["No (§2)", "No"]),
    (0, 6): (
        ["Two months (§3)", "Supplier may terminate on 60 days' notice (§3)"],
        ["60 days; by Customer, for convenience (§3)", "60 days; by Supplier, for breach (§3)"],
    ),
    (0, 7): (
        ["Supplier's consent, other than on a merger (§4)"],
        ["Counterparty consent (§4)", "Counterparty consent; except to a lender (§4)",
         "Customer's consent, except on a merger (§4)"],
    ),
    (0, 8): (
        ["Lesser of 12 months and $50,000 (§6)", "$50,000 or 12 months, whichever is less (§6)"],
        ["12 months (§6)", "The greater of $50,000 and 12 months (§6)"],
    ),
    (1, 1): (["Corvid Limited", "Corvid (§1)"], ["Brill LLC", "Corvid Ltd (§9)"]),
    (1, 2): (["OR (§2)"], ["OH (§2)"]),
    (1, 4): (["Not stated"], ["March 4, 2021 (§1)"]),
    (1, 5): (["No", "N/A"], ["Yes (§1)"]),
    (1, 7): (["prohibited (§3)"], ["Counterparty consent (§3)", "No consent required (§3)"]),
    (1, 8): (["N/A", "$5 (§1)"], []),
}  # fmt: skip


def test_other_words_pass_and_a_spoiled_cell_fails(new, tmp_path):
    new()
    grader = Grader(load_matter(tmp_path / "m"))

    def passes(down, across, words):
        rows = [list(row) for row in KEY]
        rows[down][across] = words
        return grader.grade(parse_answer(markdown([HEADER, *rows]))).all_pass

    for place, (sound, spoiled) in CELLS.items():
        assert [words for words in sound if not passes(*place, words)] == []
        assert [words for words in spoiled if passes(*place, words)] == []


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([HEADER, *KEY, ["ghost", *KEY[1][1:]]], "'ghost' names none of the documents"),
        ([HEADER, *KEY, KEY[1]], "'lease' has more than one row"),
        ([["File", "Law"], ["lease", "Oregon (§12)"]], "lease, Law: cites lease §12, which is not"),
        ([["File", "Law", "Law"], ["lease", "Oregon", "Ohio"]], "two columns are headed 'Law'"),
        ([["File", "Law"], ["lease", "[REVIEW]"]], "nothing to grade"),
        ([["File", "Law"], ["other", "Ohio"]], "holds no table"),
    ],
)
def test_a_table_that_cannot_be_a_key(new, tmp_path, grid, cause):
    outcome = new(grid)
    assert outcome.code == 1
    assert "key.md" in outcome.err
    assert cause in outcome.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["key.md", "room"]


def test_columns_give_the_questions_and_choose_among_the_tables(new, tmp_path):
    (tmp_path / "c.yaml").write_text("- {label: Fee, question: 'What is paid?', type: money}")
    outcome = new([HEADER, KEY[1]], "key.md", "--columns", tmp_path / "c.yaml")
    assert f"no row, left out: {ACME}" in outcome.err
    assert "column(s) left out: Counterparty" in outcome.err
    assert [c.question for c in load_matter(tmp_path / "m").answer_key.columns] == ["What is paid?"]


@pytest.mark.parametrize("name", ["t.md", "t.json", "t.xlsx", "t.html"])
def test_a_built_table_keeps_its_qualifiers_as_a_key(cli, docs, tmp_path, name):
    (docs / "lease.md").rename(docs / "old__lease (2).md")
    cell = Cell(
        "present", "Oregon", "old__lease (2) §2", "Oregon law governs.", qualifier="by name"
    )
    table = Table((Column(label="Law", question="?"),), (TableRow("old__lease (2)", (cell,)),))
    write_atomic(tmp_path / name, view_for(tmp_path / name)(table))
    cli("new", tmp_path / "m", "--table", "--from", docs, "--key", tmp_path / name)
    keyed = load_matter(tmp_path / "m").answer_key.expected.rows[0].cells["Law"]
    assert (keyed.value, keyed.section) == ("Oregon; by name", "2")


def test_a_word_of_another_files_name_is_no_citation_of_it(new, tmp_path):
    grid = [["File", "Grant"], [ACME, "Exclusive, §2"], ["lease", "None; by rent, §1"]]
    (tmp_path / "room/Exclusive Licence.md").write_text("1. Grant. All rights.")
    assert new(grid).code == 0
    rows = load_matter(tmp_path / "m").answer_key.expected.rows
    assert [row.cells["Grant"].value for row in rows] == ["Exclusive", "None; by rent"]


def test_the_options_go_together(cli, docs, tmp_path):
    assert "needs --from DOCS and --key" in cli("new", tmp_path / "m", "--table").err
    assert "add --table" in cli("new", tmp_path / "m", "--key", docs / "lease.md").err


def test_a_file_called_a_does_not_swallow_n_a(tmp_path, cli):
    documents, key = tmp_path / "documents", tmp_path / "key.csv"
    documents.mkdir()
    (documents / "A.txt").write_text("1. Supply. Acme shall supply goods to Beta.\n")
    key.write_text("Document,Consent requirement\nA,N/A\n")
    made = cli("new", tmp_path / "deal", "--table", "--from", documents, "--key", key)
    assert made.code == 0 and "not graded" not in made.err
    assert cli("table", "grade", tmp_path / "deal", key).code == 0
