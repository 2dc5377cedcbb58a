"""Filling a row with no model."""

from collections.abc import Callable, Sequence

from playbook_legal.documents import Document
from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.finders.consent import find_consent
from playbook_legal.tables.building.finders.definition import find_definition
from playbook_legal.tables.building.finders.renewal import find_renewal_notice, find_renewal_term
from playbook_legal.tables.building.finders.termination import find_termination_notice
from playbook_legal.tables.building.finders.terms import find_governing_law, find_term
from playbook_legal.tables.building.model import Cell, Finding, cited_cell, missing_cell
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE

_FINDERS: dict[str, Callable[[Document], Finding | None]] = {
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


def find_by_rules(document: Document, column: Column) -> Finding | None:
    reader = column.reader or ""
    if reader in _FINDERS:
        return _FINDERS[reader](document)
    topic, _, term = reader.partition(".")
    return find_term(document, topic, term) if term else None


def fill_by_rules(document: Document, columns: Sequence[Column]) -> list[Cell]:
    findings = (find_by_rules(document, column) for column in columns)
    return [cited_cell(document, found) if found else missing_cell(document) for found in findings]
