"""A lawyer's corrected table, read as the grader reads any table, and taken as the truth."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from playbook_legal.authoring.table_starter.columns import columns_in, typed
from playbook_legal.documents import Document, read_document
from playbook_legal.documents.citations import find_section
from playbook_legal.documents.folders import refuse_pipe
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column, KeyCell, KeyRow
from playbook_legal.tables import ColumnSet, read_answer
from playbook_legal.tables.columns import DEFINITION
from playbook_legal.tables.control import read_control
from playbook_legal.tables.grading.agreement import QUOTED, figures_in
from playbook_legal.tables.grading.entries import SubmittedCell, Written, read_entry
from playbook_legal.tables.grading.layout import SubmittedRow, lay_out
from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.grading.references import Reference

_UNSETTLED = re.compile(r"\[\s*REVIEW\b|^\W*(?:tbd|tbc|todo|unclear|unknown|review)\W*$", re.I)
_FLAG_WORD = re.compile(r"^(?:\W*\b(?:conflict|flag)\b\W*)+", re.IGNORECASE)
_SHOWN = 5


def listed(things: Sequence[str]) -> str:
    more = len(things) - _SHOWN
    return "; ".join(things[:_SHOWN]) + f"; and {more:,} more" * (more > 0)


class Corrected:
    """The columns, rows and standard of a key. ``files`` gives each id its name and path."""

    def __init__(
        self, table: Path, files: Mapping[str, tuple[str, Path]], asked: ColumnSet | None
    ) -> None:
        self._table = table
        self._doubts: dict[str, list[str]] = defaultdict(list)
        answer = read_answer(table)
        self._documents = {id: _read(id, *file) for id, file in files.items()}
        blank = {
            id: KeyRow(document=id, name=name if name != id else None, cells={})
            for id, (name, _) in files.items()
        }
        self._names = Names(self._documents, list(blank.values()))
        columns = list(asked.columns) if asked else columns_in(table, answer, self._names)
        layout = lay_out(answer, columns, self._names)
        if not layout.rows:
            raise PlaybookError(f"{table}: holds no table whose rows name the documents")
        if layout.missing:
            raise PlaybookError(f"{table}: has no column {layout.missing[0]!r}")
        self._doubts["column(s) left out"] = layout.surplus
        found = self._by_document(layout.rows)
        self.rows = [
            row.model_copy(
                update={"cells": {c.label: self._cell(id, c, found[id]) for c in columns}}
            )
            for id, row in blank.items()
            if id in found
        ]
        self.columns = columns if asked else [typed(column, self.rows) for column in columns]
        self.standard = (asked and asked.standard) or self._unflagged_definition()

    @property
    def warnings(self) -> list[str]:
        doubts = self._doubts.items()
        return [f"{len(places):,} {what}: {listed(places)}" for what, places in doubts if places]

    def _by_document(self, rows: list[SubmittedRow]) -> dict[str, SubmittedRow]:
        found: dict[str, SubmittedRow] = {}
        for row in rows:
            if len(row.documents) != 1:
                cause = "more than one" if row.documents else "none"
                raise PlaybookError(
                    f"{self._table}: the row {row.name[:100]!r} names {cause} of the documents;"
                    " name each row by its file"
                )
            if found.setdefault(row.documents[0], row) is not row:
                raise PlaybookError(f"{self._table}: {row.name[:100]!r} has more than one row")
        self._doubts["document(s) with no row, left out"] = [
            document.title for id, document in self._documents.items() if id not in found
        ]
        return found

    def _cell(self, id: str, column: Column, row: SubmittedRow) -> KeyCell:
        document, written = self._documents[id], row.cells[column.label]
        place = f"{document.title}, {column.label}"
        entry = self._entry(written, document)
        if not document.text:
            if entry.kind != "error":
                self._doubts["cell(s) of unreadable files, keyed as errors"].append(place)
            return KeyCell(status="unreadable")
        if (entry.kind == "error" or entry.may_be_error) and document.warnings:
            return KeyCell(status="unreadable")
        if _UNSETTLED.search(written.text) or entry.kind in ("blank", "error") or not entry.value:
            self._doubts["cell(s) blank or still to review, and not graded"].append(place)
            return KeyCell(status="unsettled")
        if entry.kind == "absent" and not _asks_for_nothing(entry, column):
            return KeyCell(status="absent")
        return self._answered(entry, column, document, place)

    def _entry(self, written: Written, document: Document) -> SubmittedCell:
        """A word such as "error" or "conflict" is no marker where the cited clause has it."""
        entry = read_entry(written, self._names, document.id)
        own = (cited for cited in entry.references if cited.document == document.id)
        spans = filter(None, (cited.span(document) for cited in own))
        clause = " ".join(" ".join(document.text[start:end] for start, end in spans).split())
        return read_entry(written, self._names, document.id, clause)

    def _answered(
        self, entry: SubmittedCell, column: Column, document: Document, place: str
    ) -> KeyCell:
        value, quote = " ".join(entry.value.split()), None
        cited = dict(self._place(reference, document, place) for reference in entry.references)
        for words in (value, *(found[1] or found[2] for found in QUOTED.finditer(value))):
            for label, (start, end) in cited.items():
                part = Document(document.id, "", document.text[start:end], ())
                check = verify_quote(words, {part.id: part})
                if quote is None and check.verdict == "verified":
                    quote = part.text[check.start : check.end]
                    cited = {label: (start, end)} | cited
                    if words != value:
                        beside = re.sub(rf"[“\"]{re.escape(words)}[”\"]", "", value)
                        value = " ".join(beside.split()).strip(" :;,–—-") or value
        text = " ".join(document.text[start:end] for start, end in cited.values())
        if not cited:
            self._doubts["value(s) with no citation, so none is asked for"].append(place)
        elif not figures_in(value.partition(";")[0]) <= figures_in(text):
            self._doubts["figure(s) not in the place cited, kept as given"].append(place)
        conflict = None
        if column.reader == DEFINITION and entry.flagged:
            conflict = _FLAG_WORD.sub("", entry.notes or entry.remarks) or "it is not the standard"
        section, *others = cited or [None]
        return KeyCell(
            value=value,
            section=section,
            other_sections=tuple(filter(None, others)) or None,
            quote=quote,
            conflict=conflict,
        )

    def _place(
        self, reference: Reference, document: Document, place: str
    ) -> tuple[str, tuple[int, int]]:
        """A citation as a key spells it, and the text that it covers."""
        span = reference.span(document) if reference.document == document.id else None
        if span is None:
            cause = f"cites {reference}, which is not a place in that document"
            raise PlaybookError(f"{self._table}: {place}: {cause}")
        if pages := reference.pages:
            return f"p. {pages[0]}" + f"-{pages[-1]}" * (len(pages) > 1), span
        section = find_section(document, reference.label)
        return section.id if section else reference.label, span

    def _unflagged_definition(self) -> str | None:
        """Where some definitions are flagged, the commonest of the others is the standard."""
        labels = [column.label for column in self.columns if column.reader == DEFINITION]
        cells = [row.cells[label] for row in self.rows for label in labels]
        if not any(cell.conflict for cell in cells):
            return None
        read = {cell.answer: read_control(cell.answer) for cell in cells if not cell.conflict}
        counts = Counter(control.substance for control in read.values() if control.triggers)
        if not counts:
            self._doubts["column(s) with flags and no `standard`; give one in --columns"] = labels
            return None
        return max(read, key=lambda words: counts[read[words].substance])


def _asks_for_nothing(entry: SubmittedCell, column: Column) -> bool:
    """A cited "None" records a clause that says so. A figure needs more words for that."""
    is_own = entry.may_be_value and not entry.shares_references
    return is_own and (";" in entry.value or column.type not in ("duration", "money", "date"))


def _read(id: str, name: str, path: Path) -> Document:
    try:
        refuse_pipe(path)
        return read_document(path, id=id, title=name)
    except PlaybookError:
        return Document(id, name, "", ())
