import pytest

from playbook_legal.files import bundled
from playbook_legal.matter import load_matter
from playbook_legal.tables import Grader, parse_answer

FOLDER = bundled("matters") / "tables" / "ref_2041"


class Sheet:
    """The reference table as rows of text, to be reworded or spoiled and then graded."""

    def __init__(self, grader):
        self.grader = grader
        self.header, *self.rows = parse_answer((FOLDER / "reference.md").read_text("utf-8")).grids[
            0
        ]

    def cells(self, column, **wanted):
        """Each row whose key cell in this column (from 1) has these attributes, with its source."""
        wanted.setdefault("status", "present")
        found = []
        for row in self.rows:
            source = self.grader.sources[row[0]][column - 1]
            held = {name: getattr(source.cell, name) for name in wanted}
            if all(w(held[n]) if callable(w) else held[n] == w for n, w in wanted.items()):
                found.append((row, source))
        assert found, wanted
        return found

    def first(self, column, **wanted):
        return self.cells(column, **wanted)[0]

    @staticmethod
    def cite(source):
        return f"({source.document.id} §{source.cell.section})"

    @property
    def grid(self):
        return [self.header, *self.rows]

    def markdown(self):
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        return "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def grade(self, text=None):
        return self.grader.grade(parse_answer(self.markdown() if text is None else text))

    def failures(self, text=None):
        return {r.id: r.reason for r in self.grade(text).criteria if r.verdict != "PASS"}


@pytest.fixture(scope="session")
def matter():
    return load_matter(FOLDER)


@pytest.fixture
def sheet(matter):
    return Sheet(matter.derived(Grader))


@pytest.fixture
def room(tmp_path):
    """Write agreements into a folder, each given as its numbered sections' texts."""

    def write(**agreements):
        folder = tmp_path / "room"
        folder.mkdir(exist_ok=True)
        for name, clauses in agreements.items():
            sections = (f"## {n}. Clause\n\n{text}\n" for n, text in enumerate(clauses, start=1))
            (folder / f"{name}.md").write_text("# Agreement\n\n" + "\n".join(sections), "utf-8")
        return folder

    return write
