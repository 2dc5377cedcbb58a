"""The built-in columns, and a user's own."""

from pathlib import Path
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from playbook_legal.clauses import topics
from playbook_legal.errors import suggestion
from playbook_legal.matter.table import Column, Text, refuse_repeats
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml

DEFINITION, CONSENT, NOTICE = "change_of_control", "consent", "termination_notice"
BOARD, SHAREHOLDERS, COUNTERPARTY = "Board consent", "Shareholder consent", "Counterparty consent"
NOTICE_ONLY, NO_CONSENT = "Notice only", "No consent required"
ROW_LABEL = "Document"
MAX_COLUMNS = 50

BUILT_IN = {
    str(column.reader): column
    for column in (
        Column(
            label="Change-of-control definition",
            question="How does the agreement define a change of control, under whatever name?",
            reader=DEFINITION,
        ),
        Column(
            label="Consent requirement",
            question="Whose consent is needed for a change of control of the acquiring party, "
            "or for its assignment of the agreement?",
            type="choice",
            choices=(BOARD, SHAREHOLDERS, COUNTERPARTY, NOTICE_ONLY, NO_CONSENT),
            reader=CONSENT,
        ),
        Column(
            label="Termination notice period",
            question="How much notice must a party give to terminate the agreement? "
            "Time to cure a breach is not notice.",
            type="duration",
            reader=NOTICE,
        ),
        Column(
            label="Governing law",
            question="Which jurisdiction's law governs the agreement?",
            reader="governing_law",
        ),
        Column(
            label="Renewal term",
            question="For how long does the agreement renew or extend after its initial term?",
            type="duration",
            reader="renewal_term",
        ),
        Column(
            label="Renewal notice",
            question="How much notice must a party give to stop the agreement from renewing?",
            type="duration",
            reader="renewal_notice",
        ),
        Column(label="Parties", question="Who are the parties?", reader="parties"),
        Column(
            label="Price",
            question="What does the buyer pay for the company, shares or assets that it acquires? "
            "Charges for goods or services are not this price.",
            reader="price",
        ),
        Column(
            label="Outside date",
            question="After what date may a party terminate because the deal has not closed?",
            reader="outside_date",
        ),
        Column(
            label="Termination fee",
            question="What fee must a party pay if the agreement is terminated?",
            type="money",
            reader="termination_fee",
        ),
    )
}
DEFAULT_COLUMNS = tuple(BUILT_IN[name] for name in (DEFINITION, CONSENT, NOTICE))


class ColumnSet(StrictModel):
    """A ``--columns`` file."""

    format_version: FormatVersion = 1
    standard: Text | None = None
    """The change-of-control definition to compare with. By default, the folder's commonest."""
    columns: tuple[Column, ...] = Field(
        default=DEFAULT_COLUMNS, min_length=1, max_length=MAX_COLUMNS
    )

    @model_validator(mode="before")
    @classmethod
    def _a_bare_list(cls, data: Any) -> Any:
        return {"columns": data} if isinstance(data, list) else data

    @field_validator("columns", mode="before")
    @classmethod
    def _with_built_ins(cls, entries: Any) -> Any:
        return [_expanded(entry) for entry in entries] if isinstance(entries, list) else entries

    @model_validator(mode="after")
    def _can_be_filled(self) -> Self:
        refuse_repeats("column", (c.casefold() for c in (ROW_LABEL, *self.labels)))
        terms = [f"{name}.{term}" for name, topic in topics().items() for term in topic.terms]
        known = [*BUILT_IN, *terms]
        for column in self.columns:
            if column.reader and column.reader not in known:
                hint = suggestion(column.reader, known)
                raise ValueError(f"{column.label}: there is no reader {column.reader!r}.{hint}")
        return self

    @property
    def labels(self) -> list[str]:
        return [column.label for column in self.columns]


def load_columns(path: Path) -> ColumnSet:
    """Read a YAML or JSON file of columns."""
    return load_yaml(path, ColumnSet)


def letters(text: str) -> str:
    """What two spellings of one label have in common."""
    return "".join(filter(str.isalnum, text.casefold()))


def _expanded(entry: Any) -> Any:
    """A built-in column may be given by its name or label alone."""
    if isinstance(entry, str):
        if column := _built_in(entry):
            return column
        raise ValueError(f"{entry!r} is not built in. The built-in columns: {', '.join(BUILT_IN)}")
    if not isinstance(entry, dict):
        return entry
    column = _built_in(str(entry.get("reader") or entry.get("label")))
    if column is None or "choices" in entry:
        return entry
    if column.reader == "price" and "question" in entry and "reader" not in entry:
        return entry  # A user's own "Price" is as likely to be that of goods.
    same_type = str(entry.get("type", column.type)).lower() == column.type
    return column.model_dump() | entry if same_type else entry


def _built_in(name: str) -> Column | None:
    spelt = letters(name)
    return next((c for n, c in BUILT_IN.items() if spelt in (letters(n), letters(c.label))), None)
