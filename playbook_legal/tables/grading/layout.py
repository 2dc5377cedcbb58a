"""Finding the review table in an answer: which column asks what, and which row is whose."""

import re
from collections import ChainMap, Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from playbook_legal.clauses import find_quantities
from playbook_legal.matter.table import Column
from playbook_legal.tables.columns import DEFINITION
from playbook_legal.tables.grading.answer import Answer
from playbook_legal.tables.grading.entries import MAX_CELL_LENGTH, Written, reports_error
from playbook_legal.tables.grading.footnotes import follow_marks, notes_in_rows, take_notes
from playbook_legal.tables.grading.headers import (
    CITES,
    FLAGS,
    NAMING,
    NOTES,
    NUMBERS,
    exact_labels,
    header_words,
    is_support,
    labels_of,
)
from playbook_legal.tables.grading.markup import Grid, plain
from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.grading.places import is_place
from playbook_legal.tables.grading.references import take_references
from playbook_legal.tables.grading.remarks import (
    WHOLE_ROW,
    says_nothing,
    share_out,
    with_section_signs,
)

_NOT_A_DOCUMENT = re.compile(r"\b(?:totals?|standard|baseline|legend|notes?|key)\b", re.IGNORECASE)
_NO = re.compile(
    r"\W*(?:no|none|false)\b(?! (?:merger|asset|sale|vot))|.*\b(?:standard|ok)\W*$", re.I
)
_HEADER_WITHIN, _SPARE_COLUMNS = 30, 30


@dataclass(frozen=True)
class SubmittedRow:
    name: str
    documents: list[str]
    """One, unless the row merges several or matches none."""
    cells: dict[str, Written]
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
    prose, notes = take_notes(answer.prose)
    notes = {number: plain(note) for number, note in notes.items()}
    sheets = []
    for score, grid in headed:
        mentions = names.id_pattern.finditer(" | ".join(grid[0]))
        if score == best and len(grid) > 1 and all(map(names.may_be_prose, mentions)):
            sheets.append(_Sheet(grid, columns, names))
    for grid, (score, _) in zip(filter(None, answer.grids), headed, strict=True):
        notes = notes_in_rows(row for row in grid if score < best or _is_note(row)) | notes
    layout = Layout(prose=prose)
    for sheet in sheets:
        sheet.add_to(layout, notes)
    return layout


def _is_note(row: list[str]) -> bool:
    """Whether a row under the table is an entry of its list of sources."""
    filled = list(dict.fromkeys(filter(None, row)))
    is_entry = len(filled) == 1 or (0 < len(filled) <= 3 and filled[0].startswith("["))
    return is_entry and bool(notes_in_rows([row])) and not filled[0][:5].isdigit()


def _headed(grid: Grid, columns: Sequence[Column]) -> tuple[int, Grid]:
    """The grid from its header down, and how many of the columns that header names."""
    options = [grid[at:] for at in range(min(len(grid), _HEADER_WITHIN))]
    if len(grid) <= len(columns) + _HEADER_WITHIN:
        options.append([list(line) for line in zip_longest(*grid, fillvalue="")])
    scores = [
        len({label for cell in option[0] for label in labels_of(cell, columns)[:1]})
        if option
        else 0
        for option in options
    ]
    return max(scores), options[scores.index(max(scores))]


def _unnumbered(header: str) -> list[str]:
    return [word for word in header_words(header) if not word.isdigit()]


def _is_only_a_value(cell: str) -> bool:
    figures = find_quantities(cell[:100])
    return is_place(cell[:100]) or any(q.end - q.start == len(cell) for q in figures)


class _Sheet:
    """One grid, with a part found for each of its columns."""

    def __init__(self, grid: Grid, columns: Sequence[Column], names: Names) -> None:
        self.columns, self.names = columns, names
        width = min(max(map(len, grid)), 2 * len(columns) + _SPARE_COLUMNS)
        self.header = grid[0] + [""] * (width - len(grid[0]))
        self.body = [row for row in grid[1:] if row != grid[0] and any(row) and not _is_note(row)]
        self.data: dict[str, int] = {}
        self.support: dict[int, str | None] = {}
        """Columns of citations or notes, each with the one column that it serves, if any."""
        self.naming: list[int] = []
        self.surplus: list[int] = []
        for at in range(width):
            self._assign(at)
        self.missing = [column.label for column in columns if column.label not in self.data]
        if len(self.surplus) == len(self.missing):
            # A wrong label is one fault: the cells under it are still judged as they stand.
            self.data |= zip(self.missing, self.surplus, strict=True)

    def _column(self, at: int) -> list[str]:
        return [row[at][:MAX_CELL_LENGTH] for row in self.body if at < len(row) and row[at]]

    def _assign(self, at: int) -> None:
        header, cells = self.header[at], self._column(at)
        words, labels = header_words(header), labels_of(header, self.columns)
        if not cells and not header:
            return
        if not exact_labels(header, self.columns) and self._supports(at, labels, cells):
            self.support[at] = self._served(at, labels)
        elif len(labels) == 1 and labels[0] not in self.data:
            self.data[labels[0]] = at
        elif " ".join(words) in NUMBERS and all(cell.rstrip(".").isdigit() for cell in cells):
            return
        elif (not self.naming or NAMING.issuperset(words)) and self._are_names(cells):
            self.naming.append(at)
        else:
            self.surplus.append(at)

    def _supports(self, at: int, labels: list[str], cells: list[str]) -> bool:
        """Whether a column holds citations or notes, and not values under such a header."""
        header = self.header[at]
        words, said = header_words(header), [cell for cell in cells if not says_nothing(cell)]
        if NOTES.intersection(words) and (is_support(header) or self.data.keys() & labels):
            return sum(map(_is_only_a_value, said)) * 2 <= len(self.body)
        if not CITES.intersection(words) or not (labels or is_support(header)):
            return False
        taken = [take_references(with_section_signs(cell), self.names, None) for cell in said]
        is_apart = is_support(header) or self.data.keys() & labels
        citing = [bool(cited) and (is_apart or len(rest) < 4) for rest, cited in taken]
        return sum(map(bool, citing)) * 2 > len(said) or not said

    def _served(self, at: int, labels: list[str]) -> str | None:
        """A spreadsheet may keep each column's citations beside it, under the same header."""
        if labels:
            return labels[0]
        if sum(_unnumbered(header) == _unnumbered(self.header[at]) for header in self.header) == 1:
            return None
        return max(self.data, key=self.data.__getitem__, default=None)

    def _are_names(self, cells: list[str]) -> bool:
        named = sum(
            bool(self.names.meant(cell)) and len(cell) < 250 and "§" not in cell for cell in cells
        )
        return named * 2 > len(cells)

    def add_to(self, layout: Layout, notes: dict[str, str]) -> None:
        rows = [row for line in self.body if (row := self._row(line, notes))]
        if not self.data or not any(row.documents for row in rows):
            return
        layout.rows += rows
        layout.missing += [label for label in self.missing if label not in layout.missing]
        layout.surplus += [self.header[at] or f"column {at + 1}" for at in self.surplus]

    def _row(self, line: list[str], notes: dict[str, str]) -> SubmittedRow | None:
        def text(at: int) -> str:
            return line[at][: MAX_CELL_LENGTH + 1] if at < len(line) else ""

        remarks: dict[str, list[str]] = defaultdict(list)
        own = take_notes("\n".join(text(at) for at in self.support if "[" in text(at)))[1]
        known = ChainMap(own, notes)
        values = {}
        for label, at in self.data.items():
            value, remarks[label] = follow_marks(text(at), known)
            values[label] = self._with_unit(value, at)
        for at, served in self.support.items():
            if not says_nothing(text(at)) and not (own and text(at).startswith("[")):
                for label, remark in self._remarks(text(at), at, served, notes):
                    remarks[label].append(remark)
        general = "; ".join(remarks[WHOLE_ROW])
        cells = {
            label: Written(value, "; ".join(remarks[label]), general)
            for label, value in values.items()
        }
        name = " ".join(filter(None, map(text, self.naming)))[:500]
        documents = self.names.meant(name)
        if len(documents) != 1 and not self.names.id_pattern.search(name):
            cited_most = self._most_cited([" ".join(cell) for cell in cells.values()])
            if cited_most and (cited_most in documents or not name):
                documents = [cited_most]
        is_remark = len(set(filter(None, line))) == 1 or _NOT_A_DOCUMENT.search(name)
        return None if is_remark and not documents else SubmittedRow(name, documents, cells)

    def _remarks(
        self, text: str, at: int, served: str | None, notes: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        words = set(header_words(self.header[at]))
        if CITES & words:
            text = with_section_signs(text)
        shared = [(served, text)] if served else list(share_out(text, self.columns))
        if FLAGS & words and not words & (CITES | NOTES - FLAGS) and not _NO.match(text):
            # Under "Conflict?", a bare "Yes" or "30% threshold" is itself the flag.
            defining = next((c.label for c in self.columns if c.reader == DEFINITION), WHOLE_ROW)
            if not reports_error(text):
                shared = [(label or defining, f"flag: {remark}") for label, remark in shared]
        followed = ((label, follow_marks(remark, notes)) for label, remark in shared)
        return [(label, "; ".join([rest, *cited])) for label, (rest, cited) in followed]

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
