"""The answer key of a review-table matter: its columns, its criteria and every right cell."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from playbook_legal.schema import FormatVersion, StrictModel, load_yaml

__all__ = [
    "KEY_FILE",
    "REFERENCE_FILE",
    "AnswerKey",
    "Check",
    "Column",
    "ColumnType",
    "Criterion",
    "Expected",
    "KeyCell",
    "KeyRow",
    "load_answer_key",
    "refuse_repeats",
]

KEY_FILE = "answer_key.yaml"
REFERENCE_FILE = "reference.md"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
ColumnType = Literal["verbatim", "yes/no", "duration", "money", "date", "choice"]
Check = Literal[
    "columns", "rows", "citations", "absences", "conflicts", "definition_source",
    "board_consent", "extraction_errors", "traceability", "tabular",
]  # fmt: skip


def refuse_repeats(what: str, names: Iterable[str]) -> None:
    repeated = [name for name, count in Counter(names).items() if count > 1]
    if repeated:
        raise ValueError(f"the {what} {repeated[0]!r} is given twice")


class Column(StrictModel):
    """One question, asked of every document."""

    label: Text
    question: Text
    type: ColumnType = "verbatim"
    choices: tuple[Text, ...] = ()
    reader: Text | None = None
    """What fills it with no model: a built-in column's name, or a clause ``topic.term``."""

    @field_validator("type", mode="before")
    @classmethod
    def _any_spelling(cls, name: object) -> object:
        spelt = str(name).strip().lower()
        return "yes/no" if spelt in ("yes_no", "yes-no", "yesno", "boolean") else spelt

    @model_validator(mode="after")
    def _choices_fit_the_type(self) -> Self:
        if (self.type == "choice") != bool(self.choices):
            raise ValueError("a column of type choice needs `choices`, and no other type has them")
        return self


class Criterion(StrictModel):
    id: Text
    match_criteria: Text
    """What must hold or, in a negative criterion, the fault that must be absent."""
    is_negative: bool = False
    check: Check | None = None
    """The deterministic test of it. A criterion with none needs a judge."""


class KeyCell(StrictModel):
    status: Literal["present", "absent", "unreadable", "unsettled"] = "present"
    """An unsettled cell is not graded."""
    value: Text | None = None
    """The right answer; a verbatim column has its quote instead."""
    section: Text | None = None
    """Or a page, as ``p. 5``. With none, a table need not cite the value."""
    other_sections: tuple[Text, ...] | None = None
    """Further places that a table may cite for it."""
    quote: Text | None = None
    """The words of the document that settle the cell. With none, the whole section does."""
    conflict: Text | None = None
    """How it differs materially from the standard."""

    @model_validator(mode="after")
    def _present_means_answered(self) -> Self:
        if self.status == "present" and not self.answer:
            raise ValueError("a present clause needs its `value` or its `quote`")
        if (self.quote or self.other_sections) and not self.section:
            raise ValueError("a `quote` or `other_sections` needs its `section`")
        return self

    @property
    def answer(self) -> str:
        return self.value or self.quote or ""


class KeyRow(StrictModel):
    document: Text
    name: Text | None = None
    """What else a table may call it: its file's name, where that could not be its id."""
    parties: dict[Text, Text] = Field(default_factory=dict)
    """Each party's name, under the word that the agreement uses for it."""
    cells: dict[Text, KeyCell]
    """By column label."""


class Expected(StrictModel):
    criteria: tuple[Criterion, ...] = Field(min_length=1)
    rows: tuple[KeyRow, ...] = Field(min_length=1)


class AnswerKey(StrictModel):
    format_version: FormatVersion = 1
    canary: str | None = None
    standard: Text | None = None
    """The deal's standard change-of-control definition."""
    columns: tuple[Column, ...] = Field(min_length=1)
    expected: Expected

    @model_validator(mode="after")
    def _is_a_full_grid(self) -> Self:
        labels = [column.label for column in self.columns]
        refuse_repeats("column", labels)
        refuse_repeats("criterion", (criterion.id for criterion in self.expected.criteria))
        refuse_repeats("row", (row.document for row in self.expected.rows))
        for row in self.expected.rows:
            if sorted(row.cells) != sorted(labels):
                raise ValueError(f"the row {row.document!r} needs one cell for each of {labels}")
        if all(c.status == "unsettled" for row in self.expected.rows for c in row.cells.values()):
            raise ValueError("every cell is unsettled, so there is nothing to grade")
        return self


def load_answer_key(matter: Path) -> AnswerKey:
    return load_yaml(matter / KEY_FILE, AnswerKey)
