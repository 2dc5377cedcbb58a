"""Finding the review table in an answer: which column asks what, and which row is whose."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from playbook_legal.matter.table import Column
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE
from playbook_legal.tables.grading.answer import Answer
from playbook_legal.tables.grading.entries import MAX_CELL_LENGTH
from playbook_legal.tables.grading.markup import Grid
from playbook_legal.tables.grading.names import Names, words_of
from playbook_legal.tables.grading.references import take_references

_ALSO_CALLED = {
    DEFINITION: re.compile(
        r"\b(?:defin(?:ition|ed)s?|def|meaning)\b|^(?:change (?:of|in) control|co?i?c)"
        r"(?: (?:clause|provision|triggers?|events?))?$"
    ),
    CONSENT: re.compile(r"\b(?:consents?|approvals?)\b"),
    NOTICE: re.compile(
        r"^(?!.*\b(?:renewal|cure|fee|date)\b).*\b(?:terminat\w+.*\b(?:notice|period)"
        r"|notice.*\b(?:terminat|period))|^(?:termination|notice)(?: days)?$"
    ),
}
_CITES = frozenset(
    "citation citations cite source sources reference ref section clause page location".split()
)
_NUMBERS = frozenset(["", "no", "nr", "num", "number", "row", "index", "item", "id", "unnamed 0"])
_NAMING = frozenset(
    "document documents doc agreement contract file filename name title id path source deal "
    "row".split()
)
_FILLERS = frozenset("of the a an for to".split())
_NOT_A_DOCUMENT = re.compile(r"\b(?:totals?|standard|baseline|legend|notes?|key)\b", re.IGNORECASE)
_HEADER_WITHIN, _LABEL_WORDS, _SPARE_COLUMNS = 30, 12, 30


@dataclass(frozen=True)
class SubmittedRow:
    name: str
    documents: list[str]
    """One, unless the row merges several or matches none."""
    cells: dict[str, str]
    """By the key's label."""


@dataclass
class Layout:
    rows: list[SubmittedRow] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Labels of the key that head no column of their own."""
    surplus: list[str] = field(default_factory=list)
    """Headers of other data columns."""
    prose: str = ""


def lay_out(answer: Answer, columns: Sequence[Column], names: Names) -> Layout:
    """A table may be split under headings, or turned on its side; other tables are left aside."""
    headed = [_headed(grid, columns) for grid in answer.grids if grid]
    best = max((score for score, _ in headed), default=0)
    layout = Layout(prose=answer.prose)
    for score, grid in headed:
        if score == best and len(grid) > 1 and not names.id_pattern.search(" ".join(grid[0])):
            _Sheet(grid, columns, names).add_to(layout)
    return layout


def _headed(grid: Grid, columns: Sequence[Column]) -> tuple[int, Grid]:
    """The grid from its header down, and how many of the columns that header names."""
    options = [grid[at:] for at in range(min(len(grid), _HEADER_WITHIN))]
    if len(grid) <= len(columns) + _HEADER_WITHIN:
        options.append([list(line) for line in zip_longest(*grid, fillvalue="")])
    scores = [
        len({label for cell in option[0] for label in _labels(cell, columns)[:1]}) if option else 0
        for option in options
    ]
    return max(scores), options[scores.index(max(scores))]


def _header_words(header: str) -> list[str]:
    return words_of(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header[:200]))


def _labels(header: str, columns: Sequence[Column]) -> list[str]:
    """The columns that a header names."""
    words = _header_words(header)
    if not words or len(words) > _LABEL_WORDS:
        return []
    content = set(words) - _FILLERS
    wanted = {c.label: set(words_of(c.label)) - _FILLERS for c in columns}
    return [label for label in wanted if wanted[label] == content] or [
        column.label
        for column in columns
        if wanted[column.label] <= content
        or ((alias := _ALSO_CALLED.get(column.reader or "")) and alias.search(" ".join(words)))
    ]


class _Sheet:
    """One grid, with a part found for each of its columns."""

    def __init__(self, grid: Grid, columns: Sequence[Column], names: Names) -> None:
        self.columns, self.names = columns, names
        width = min(max(map(len, grid)), 2 * len(columns) + _SPARE_COLUMNS)
        self.header = grid[0] + [""] * (width - len(grid[0]))
        self.body = [row for row in grid[1:] if row != grid[0] and any(row)]
        self.data: dict[str, list[int]] = {}
        self.naming: list[int] = []
        self.surplus: list[int] = []
        for at in range(width):
            self._assign(at)
        self.missing = [column.label for column in columns if column.label not in self.data]
        if len(self.surplus) == len(self.missing):
            # A wrong label is one fault: the cells under it are still judged as they stand.
            self.data |= {label: [at] for label, at in zip(self.missing, self.surplus, strict=True)}

    def _column(self, at: int) -> list[str]:
        return [row[at][:MAX_CELL_LENGTH] for row in self.body if at < len(row) and row[at]]

    def _assign(self, at: int) -> None:
        header, cells = self.header[at], self._column(at)
        words, labels = _header_words(header), _labels(header, self.columns)
        if not cells and not header:
            return
        if _CITES.intersection(words) and (owner := self._cited_column(at, labels, cells)):
            self.data.setdefault(owner, []).append(at)
        elif len(labels) == 1 and not self._has_value_column(labels[0]):
            self.data.setdefault(labels[0], []).insert(0, at)
        elif " ".join(words) in _NUMBERS and all(cell.rstrip(".").isdigit() for cell in cells):
            return
        elif (not self.naming or _NAMING.issuperset(words)) and self._are_names(cells):
            self.naming.append(at)
        else:
            self.surplus.append(at)

    def _has_value_column(self, label: str) -> bool:
        return any(
            _CITES.isdisjoint(_header_words(self.header[at])) for at in self.data.get(label, ())
        )

    def _cited_column(self, at: int, labels: list[str], cells: list[str]) -> str | None:
        """The column whose citations these are, where a spreadsheet keeps them beside it."""
        taken = [take_references(cell, self.names, None) for cell in cells]
        if sum(bool(cited) and len(rest) < 4 for rest, cited in taken) * 2 <= len(cells):
            return None
        before = [label for label, places in self.data.items() if at - 1 == places[0]]
        return next(iter(labels + before), None)

    def _are_names(self, cells: list[str]) -> bool:
        named = sum(
            bool(self.names.meant(cell)) and len(cell) < 250 and "§" not in cell for cell in cells
        )
        return named * 2 > len(cells)

    def add_to(self, layout: Layout) -> None:
        rows = [row for line in self.body if (row := self._row(line))]
        if not self.data or not any(row.documents for row in rows):
            return
        layout.rows += rows
        layout.missing += [label for label in self.missing if label not in layout.missing]
        layout.surplus += [self.header[at] or f"column {at + 1}" for at in self.surplus]

    def _row(self, line: list[str]) -> SubmittedRow | None:
        def text(places: list[int]) -> str:
            return " ".join(line[at] for at in places if at < len(line) and line[at])

        name = text(self.naming)[:500]
        cells = {label: self._with_unit(text(at[:1]), at[0]) for label, at in self.data.items()}
        for label, places in self.data.items():
            if cited := text(places[1:]).strip("–—- "):
                cells[label] += f" ({cited})"
        documents = self.names.meant(name)
        if len(documents) != 1 and not self.names.id_pattern.search(name):
            cited_most = self._most_cited(list(cells.values()))
            if cited_most and (cited_most in documents or not name):
                documents = [cited_most]
        is_remark = len(set(filter(None, line))) == 1 or _NOT_A_DOCUMENT.search(name)
        return None if is_remark and not documents else SubmittedRow(name, documents, cells)

    def _most_cited(self, cells: list[str]) -> str | None:
        cited = Counter(
            reference.document
            for cell in cells
            for reference in take_references(cell[:MAX_CELL_LENGTH], self.names, None)[1]
            if reference.document
        )
        return cited.most_common(1)[0][0] if cited else None

    def _with_unit(self, cell: str, at: int) -> str:
        """Under "Notice (days)", 60 is 60 days."""
        unit = re.search(
            r"(?i)\b(?:business )?days\b|\bmonths\b", self.header[at].replace("_", " ")
        )
        return re.sub(r"^(\d+)(?=\s*(?:$|[(\[,;]))", rf"\1 {unit[0]}", cell) if unit else cell
