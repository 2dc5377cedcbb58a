"""The deterministic grader: every fault of a table, sorted under the criteria."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.matter.table import KEY_FILE, Check, Criterion
from playbook_legal.tables.columns import CONSENT, DEFINITION
from playbook_legal.tables.grading.answer import Answer
from playbook_legal.tables.grading.cells import (
    Context,
    Mark,
    is_board_consent,
    mark_cell,
    omissions,
)
from playbook_legal.tables.grading.entries import SubmittedCell, Written, read_entry
from playbook_legal.tables.grading.layout import Layout, SubmittedRow, lay_out
from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.grading.report import Grade, Offence, Ruling
from playbook_legal.tables.grading.source import Source

_Found = tuple[Check, Offence]

_PASSED: dict[Check, str] = {
    "columns": "The columns are there, labelled and separate, with no others.",
    "rows": "Each document has a row of its own.",
    "citations": "Every value cites the place that supports it.",
    "absences": "Every absent clause, and no other, is marked absent.",
    "conflicts": "Every material difference, and nothing else, is recorded and flagged.",
    "definition_source": "The definition column holds only each agreement's own definition.",
    "board_consent": "Every board consent is recorded.",
    "extraction_errors": "Every cell that could not be read, and no other, has an error marker.",
    "traceability": "Every value traces to the source.",
    "tabular": "The answer is a table.",
}
_CELLS_REMEMBERED = 2048
_OFFENCES_QUOTED = 3
_SENTENCE_WORDS = 8


class Grader:
    """Holds a matter's key. Get it with ``matter.derived(Grader)``."""

    def __init__(self, matter: Matter) -> None:
        self.key = key = matter.answer_key
        self.directory = matter.directory or Path()
        if unknown := [r.document for r in key.expected.rows if r.document not in matter.documents]:
            raise PlaybookError(f"{self.directory / KEY_FILE}: no document has id {unknown[0]!r}")
        self.names = Names(matter.documents, key.expected.rows)
        self.sources = {
            row.document: [Source(matter.documents[row.document], row, c) for c in key.columns]
            for row in key.expected.rows
        }
        definitions = [
            source.cell.answer
            for sources in self.sources.values()
            for source in sources
            if source.column.reader == DEFINITION
        ]
        self.context = Context(self.names, key.standard or "", definitions, len(key.columns))

        # Episodes on one matter hand in mostly the same cells.
        self._marked = lru_cache(maxsize=_CELLS_REMEMBERED)(self._mark)

    def _mark(self, document: str, column: int, written: Written) -> tuple[SubmittedCell, Mark]:
        source = self.sources[document][column]
        entry = read_entry(written, self.names, document, source.clause)
        return entry, mark_cell(entry, source, self.context)

    def grade(self, answer: Answer, criteria: Sequence[Criterion] | None = None) -> Grade:
        layout = lay_out(answer, self.key.columns, self.names)
        rows: dict[str, SubmittedRow] = {}
        for row in layout.rows:
            if row.documents:
                rows.setdefault(row.documents[0], row)
        marks, in_cells = self._mark_cells(rows)
        offences: dict[Check, list[Offence]] = defaultdict(list)
        for check, offence in [*self._shape(layout), *self._narrative(layout, rows), *in_cells]:
            offences[check].append(offence)
        if not layout.rows:
            # Faults cannot be absent from a table that is not there.
            offences = {
                check: [Offence(None, None, "there is no review table")] for check in _PASSED
            }
        rulings = tuple(_ruling(c, offences) for c in criteria or self.key.expected.criteria)
        cells = (source.cell for sources in self.sources.values() for source in sources)
        return Grade(
            rulings,
            cells_right=sum(mark.right for mark in marks),
            cells_total=sum(cell.status != "unsettled" for cell in cells),
            cells_sound=sum(mark.right and not mark.faults for mark in marks),
            cells_false=sum(bool(mark.faults) and not mark.right for mark in marks),
        )

    def _shape(self, layout: Layout) -> Iterator[_Found]:
        for label in layout.missing:
            yield "columns", Offence(None, label, "has no labelled column of its own")
        for header in dict.fromkeys(layout.surplus):
            yield "columns", Offence(None, header[:80], "is not one of the columns asked for")
        counts = Counter(document for row in layout.rows for document in row.documents)
        for row in layout.rows:
            if len(row.documents) > 1:
                yield "rows", Offence(" and ".join(row.documents[:5]), None, "share one row")
            elif not row.documents:
                stray = Offence(row.name[:80] or None, None, "the row is for no known document")
                yield from (("rows", stray), ("traceability", stray))
        for document in self.sources:
            if (count := counts[document]) != 1:
                yield "rows", Offence(document, None, f"has {count or 'no'} row{'s' * (count > 1)}")

    def _narrative(self, layout: Layout, rows: dict[str, SubmittedRow]) -> Iterator[_Found]:
        """Prose may surround the table, but not do the work of a row or column that it lacks."""
        told = {
            document
            for line in layout.prose.split("\n")
            if len(line.split()) >= _SENTENCE_WORDS
            for document in self.names.meant(line)
        }
        for document in self.sources:
            row = rows.get(document)
            filled = sum(bool(cell.text) for cell in row.cells.values()) if row else 0
            if document in told and filled < len(self.key.columns):
                yield "tabular", Offence(document, None, "is dealt with in prose, not in the table")
            elif row and not filled and len(row.name.split()) > 2 * _SENTENCE_WORDS:
                yield "tabular", Offence(document, None, "has a passage of narrative for a row")
        lacking = len(self.sources) - len(rows)
        if lacking * 2 > len(self.sources) and len(layout.prose.split()) > lacking * 2:
            yield "tabular", Offence(None, None, f"prose stands in for {lacking} rows")

    def _mark_cells(self, rows: dict[str, SubmittedRow]) -> tuple[list[Mark], list[_Found]]:
        """The marks of the cells that were filled in, and the faults of all."""
        marks: list[Mark] = []
        found: list[_Found] = []
        excused: list[Offence] = []
        flags_mean_little = False
        for document, sources in self.sources.items():
            for at, source in enumerate(sources):
                label, row = source.column.label, rows.get(document)
                if source.cell.status == "unsettled":
                    continue
                if row is None or label not in row.cells:
                    faults = list(omissions(source, "is not in the table"))
                else:
                    entry, mark = self._marked(document, at, row.cells[label])
                    faults = mark.faults
                    marks += [mark] * (entry.kind != "blank")
                    if mark.leans_on_flag:
                        problem = "is generic, under a flag that ordinary consents carry too"
                        excused.append(Offence(document, label, problem))
                    if source.column.reader == CONSENT and not is_board_consent(source):
                        flags_mean_little |= entry.kind == "value" and entry.flagged
                found += [(check, Offence(document, label, problem)) for check, problem in faults]
        if flags_mean_little:
            found += [("board_consent", offence) for offence in excused]
        return marks, found


def _ruling(criterion: Criterion, offences: dict[Check, list[Offence]]) -> Ruling:
    if criterion.check is None:
        return Ruling(criterion.id, "UNJUDGED", "A free-text criterion needs --judge.")
    found = offences.get(criterion.check)
    if not found:
        return Ruling(criterion.id, "PASS", _PASSED[criterion.check])
    more = len(found) - _OFFENCES_QUOTED
    reason = "; ".join(map(str, found[:_OFFENCES_QUOTED])) + f"; and {more} more" * (more > 0)
    return Ruling(criterion.id, "FAIL", reason, tuple(found))
