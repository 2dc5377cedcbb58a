"""The cells that a review table or a data room got wrong, each with the key's passage."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from playbook_legal.matter.table import KeyCell
from playbook_legal.reports.viewer.sources import Link, Sources
from playbook_legal.scoring.score import excerpt
from playbook_legal.tables import Grader, parse_answer
from playbook_legal.tables.grading.cells import mark_cell
from playbook_legal.tables.grading.entries import read_entry
from playbook_legal.tables.grading.layout import lay_out

_MARKERS = {"absent": "N/A", "unreadable": "[EXTRACTION ERROR]"}


class Cell(NamedTuple):
    name: str
    fault: str
    clause: Link | None
    needed: str = ""


def table_criteria(sources: Sources) -> dict[str, str]:
    criteria = sources.matter.answer_key.expected.criteria if sources.matter else ()
    return {c.id: "none of this: " * c.is_negative + c.match_criteria for c in criteria}


def table_cells(sources: Sources, table: str) -> dict[str, list[Cell]]:
    """By criterion. A trace names only the first few, so the table is graded again."""
    if sources.matter is None:
        return {}
    grader = sources.matter.derived(Grader)
    key = {row.document: row.cells for row in grader.key.expected.rows}
    return {
        ruling.id: [
            _cell(sources, each.document, each.column or "", each.problem, key[each.document])
            for each in ruling.cells
            if each.document and each.document in key
        ]
        for ruling in grader.grade(parse_answer(table)).criteria
    }


def cells_not_right(sources: Sources, table: str) -> list[Cell]:
    """Each lessens every criterion that was passed, whether or not a failed one names it."""
    if sources.matter is None:
        return []
    grader, cells = sources.matter.derived(Grader), []
    rows = lay_out(parse_answer(table), grader.key.columns, grader.names).rows
    sent = {row.documents[0]: row.cells for row in reversed(rows) if row.documents}
    for document, own in grader.sources.items():
        for source in (each for each in own if each.cell.status != "unsettled"):
            column, fault = source.column.label, "is not in the table"
            if (written := sent.get(document, {}).get(column)) is not None:
                entry = read_entry(written, grader.names, document, source.clause)
                if mark_cell(entry, source, grader.context).right:
                    continue
                fault = f"has “{excerpt(written.text)}”" if written.text else "is blank"
            cells.append(_cell(sources, document, column, fault, source.row.cells))
    return cells


def _cell(
    sources: Sources, document: str, column: str, fault: str, row: Mapping[str, KeyCell]
) -> Cell:
    name, right = f"{document}, {column}".strip(", "), row.get(column)
    clause = sources.link(f"{document} §{right.section}") if right and right.section else None
    needed = _MARKERS.get(right.status, excerpt(right.answer)) if right else ""
    link = clause if clause and clause.place else sources.link(document)
    return Cell(name, f"{fault}.", link, needed)


def room_cells(sources: Sources, room: Mapping[str, Any]) -> list[Cell]:
    cells = []
    for entry in room["entries"]:
        name, cited = f"{entry['document']}, {entry['column']}", entry["citation"]
        if entry["verdict"] == "missed":
            cells.append(Cell(name, "Missed.", sources.link(cited), "an entry that cites this."))
        elif entry["verdict"] == "wrong":
            links = (
                sources.named_in(entry["reason"]),
                *map(sources.link, (cited, entry["document"])),
            )
            clause = next((link for link in links if link and link.place), None)
            cells.append(Cell(name, f"Cites {cited}. {entry['reason']}", clause))
    return cells
