"""A clause whose period was blacked out before filing is there, though it has no value."""

import re

from playbook_legal.clauses.table_terms import THIS_AGREEMENT
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import sentences_with
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.columns import NOTICE

_MARK = r"(?:\[(?:[\s*●•]{1,20}|redacted)\]|\*{3,10})"
_LEAD = rf"{_MARK}(?: \w+)?['’]?(?: prior| advance| written)*"
_CLAUSES = {
    NOTICE: re.compile(rf"terminate {THIS_AGREEMENT}[^.;]{{0,200}}{_LEAD} notice"),
    "renewal_term": re.compile(
        rf"renew\w*[^.;]{{0,60}}(?:successive|additional|consecutive)[^.;]{{0,30}}{_MARK}"
    ),
    "renewal_notice": re.compile(rf"renew[^.;]{{0,300}}{_LEAD} (?:notice|prior to|before)"),
}


def find_redacted(document: Document, reader: str) -> FoundAnswer | None:
    if reader not in _CLAUSES:
        return None
    found = (s for s in sentences_with(document, _MARK) if _CLAUSES[reader].search(s.text.lower()))
    return next((sentence.finding("") for sentence in found), None)
