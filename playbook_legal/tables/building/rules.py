"""Filling a row with no model."""

from collections.abc import Callable, Sequence

from playbook_legal.documents import Document
from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.finders.consent import CONSENT_NEEDED
from playbook_legal.tables.building.finders.cure import CURE_PERIOD
from playbook_legal.tables.building.finders.definition import CONTROL_DEFINITION
from playbook_legal.tables.building.finders.fees import TERMINATION_FEE
from playbook_legal.tables.building.finders.liability import LIABILITY_CAP
from playbook_legal.tables.building.finders.outside_date import OUTSIDE_DATE
from playbook_legal.tables.building.finders.parties import find_parties
from playbook_legal.tables.building.finders.payment import PAYMENT_DUE
from playbook_legal.tables.building.finders.price import PRICE
from playbook_legal.tables.building.finders.renewal import RENEWAL_NOTICE, RENEWAL_TERM
from playbook_legal.tables.building.finders.termination import (
    CONVENIENCE_HOLDER,
    CONVENIENCE_NOTICE,
    TERMINATION_NOTICE,
)
from playbook_legal.tables.building.finders.terms import GOVERNING_LAW, clause_term
from playbook_legal.tables.building.model import Cell, FoundAnswer, cited_cell, missing_cell
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE

_FINDERS: dict[str, Callable[[Document], FoundAnswer | None]] = {
    DEFINITION: CONTROL_DEFINITION.find,
    CONSENT: CONSENT_NEEDED.find,
    NOTICE: TERMINATION_NOTICE.find,
    "governing_law": GOVERNING_LAW.find,
    "renewal_term": RENEWAL_TERM.find,
    "renewal_notice": RENEWAL_NOTICE.find,
    "parties": find_parties,
    "price": PRICE.find,
    "outside_date": OUTSIDE_DATE.find,
    "termination_fee": TERMINATION_FEE.find,
    # The clause reader is given a clause on its topic. These must first find theirs.
    "cure_period.period": CURE_PERIOD.find,
    "governing_law.law": GOVERNING_LAW.find,
    "liability_cap.amount": LIABILITY_CAP.find,
    "liability_cap.fees": LIABILITY_CAP.find,
    "payment.due": PAYMENT_DUE.find,
    "renewal.notice": RENEWAL_NOTICE.find,
    "renewal.renewal_term": RENEWAL_TERM.find,
    "termination_for_convenience.holder": CONVENIENCE_HOLDER.find,
    "termination_for_convenience.notice": CONVENIENCE_NOTICE.find,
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
    return clause_term(topic, term).find(document) if term else None


def fill_by_rules(document: Document, columns: Sequence[Column]) -> list[Cell]:
    return [_cell(document, column) for column in columns]


def _cell(document: Document, column: Column) -> Cell:
    if found := find_by_rules(document, column):
        return cited_cell(document, found)
    return missing_cell(document)
