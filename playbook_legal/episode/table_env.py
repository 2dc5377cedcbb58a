"""A review-table matter as an episode: read, search, and hand in the table."""

from typing import Any

from playbook_legal.episode.actions import ActionType, SubmitFinal
from playbook_legal.episode.base import Episode, Observation
from playbook_legal.matter.table import Column
from playbook_legal.scoring import Score
from playbook_legal.scoring.score import Item
from playbook_legal.tables import Grade, Grader, parse_answer

ALL_PASS_POINTS = 50.0
CRITERIA_POINTS = 50.0

_CONVENTIONS = {
    "work": (
        "Read and search the documents, then call submit_final once, with the whole table as its"
        " summary: one Markdown pipe table, a row for each document, the document's id in the first"
        " column and then the columns below and no others. Every action costs one step."
    ),
    "cells": (
        "A cell is its value and then its citation, as in '60 days (doc_id §4.2)'. The citation"
        " names the document and the section or page; a whole article is too wide. Quote a"
        " definition or summarise it faithfully, and add nothing from other clauses."
    ),
    "markers": (
        "Write N/A where the document has no such clause, and never leave a cell blank. Write"
        " [EXTRACTION ERROR] in each cell that cannot be answered because the document, or the part"
        " of it that would answer, cannot be read. Add [CONFLICT: how it differs] to a definition"
        " that differs materially from the standard, and to no other."
    ),
    "score": (
        "Half of the score is for passing every criterion. The other half is the share of criteria"
        " passed, multiplied by the share of cells that are right."
    ),
}


class TableEnv(Episode):
    track = "table"
    search_hits = 50

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return ActionType.READ_DOCUMENT, ActionType.SEARCH_MATTER, ActionType.SUBMIT_FINAL

    def action_schemas(self) -> dict[str, dict[str, Any]]:
        schemas = super().action_schemas()
        del schemas[ActionType.SUBMIT_FINAL]["parameters"]["properties"]["points"]
        return schemas

    def protocol(self) -> dict[str, str]:
        key = self.matter.answer_key
        criteria = (
            f"{c.id}{' fails if' if c.is_negative else ''}: {c.match_criteria}"
            for c in key.expected.criteria
            if c.check
        )
        columns = " ".join(map(_described, key.columns))
        return _CONVENTIONS | {"columns": columns, "criteria": " ".join(criteria)}

    def grade(self) -> Grade:
        # No model takes part in a score, so free-text criteria are left to `table grade --judge`.
        checked = [c for c in self.matter.answer_key.expected.criteria if c.check]
        return self.matter.derived(Grader).grade(parse_answer(self._table), checked)

    def score(self) -> Score:
        grade = self.grade()
        table = {
            "all_pass": bool(grade.all_pass),
            "criteria": {ruling.id: ruling.verdict for ruling in grade.criteria},
            "cell_accuracy": round(grade.cell_accuracy, 4),
        }
        counts = {"cells_right": grade.cells_right, "cells_total": grade.cells_total}
        return Score(
            ALL_PASS_POINTS + CRITERIA_POINTS, _items(grade), [], counts, {}, {"table": table}
        )

    def _start(self) -> None:
        self._table = ""

    def _brief(self) -> Observation:
        return super()._brief() | {"learned_facts": dict(self.matter.spec.public_facts)}

    def _contents(self) -> list[dict[str, Any]]:
        """Top-level sections only: every heading of a data room would fill a model's context."""
        contents = []
        for entry in super()._contents():
            sections = self.matter.documents[entry["id"]].sections
            outermost = [section.id for section in sections if section.parent is None]
            contents.append(entry | {"sections": outermost, "headings": {}})
        return contents

    def _on_submit_final(self, action: SubmitFinal) -> dict[str, Any]:
        self._table = action.summary
        return {"message": "The table has been handed in."}


def _described(column: Column) -> str:
    choices = f" One of: {', '.join(column.choices)}." if column.choices else ""
    return f"'{column.label}': {column.question}{choices}"


def _items(grade: Grade) -> list[Item]:
    """A table of N/A avoids many faults, so a pass earns only as far as the cells are right."""
    each = CRITERIA_POINTS / len(grade.criteria)
    cells = f"{grade.cells_right} of {grade.cells_total} cells are right."
    items = [
        Item("criterion", r.id, each * grade.cell_accuracy, each, f"{r.reason} {cells}")
        if r.verdict == "PASS"
        else Item("criterion", r.id, 0.0, each, r.reason)
        for r in grade.criteria
    ]
    failed = ", ".join(ruling.id for ruling in grade.criteria if ruling.verdict != "PASS")
    reason = f"Fails {failed}." if failed else "Passes every criterion."
    return [
        *items,
        Item("all_pass", "all_pass", ALL_PASS_POINTS * (not failed), ALL_PASS_POINTS, reason),
    ]
