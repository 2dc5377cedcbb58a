"""Filling a row with no model."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from playbook_legal.documents import Document
from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.finders.consent import find_consent
from playbook_legal.tables.building.finders.definition import find_definition
from playbook_legal.tables.building.finders.redactions import find_redacted
from playbook_legal.tables.building.finders.renewal import find_renewal_notice, find_renewal_term
from playbook_legal.tables.building.finders.termination import find_termination_notice
from playbook_legal.tables.building.finders.terms import find_governing_law, find_term
from playbook_legal.tables.building.model import Cell, FoundAnswer, cited_cell, missing_cell
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE

_FINDERS: dict[str, Callable[[Document], FoundAnswer | None]] = {
    DEFINITION: find_definition,
    CONSENT: find_consent,
    NOTICE: find_termination_notice,
    "governing_law": find_governing_law,
    "renewal_term": find_renewal_term,
    "renewal_notice": find_renewal_notice,
}


def refuse_unreadable_columns(columns: Sequence[Column]) -> None:
    for column in columns:
        if column.reader is None:
            raise PlaybookError(
                f"the column {column.label!r} needs --model, or a `reader` such as payment.due"
            )


def find_by_rules(document: Document, column: Column) -> FoundAnswer | None:
    reader = column.reader or ""
    if reader in _FINDERS:
        return _FINDERS[reader](document)
    topic, _, term = reader.partition(".")
    return find_term(document, topic, term) if term else None


def fill_by_rules(document: Document, columns: Sequence[Column]) -> list[Cell]:
    return [_cell(document, column) for column in columns]


def _cell(document: Document, column: Column) -> Cell:
    if found := find_by_rules(document, column):
        return cited_cell(document, found)
    if redacted := find_redacted(document, column.reader or ""):
        return replace(cited_cell(document, redacted), status="review", note="it is redacted")
    return missing_cell(document)
