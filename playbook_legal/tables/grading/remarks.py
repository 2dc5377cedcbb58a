"""Sharing out a row's Citations or Notes among the cells that they speak of."""

import re
from collections.abc import Iterator, Sequence

from playbook_legal.matter.table import Column
from playbook_legal.tables.columns import CONSENT, DEFINITION, NOTICE
from playbook_legal.tables.control import read_control
from playbook_legal.tables.grading.claims import points_named
from playbook_legal.tables.grading.entries import raises_conflict
from playbook_legal.tables.grading.headers import content_of, labels_of
from playbook_legal.tables.grading.names import words_of

WHOLE_ROW = ""
"""In place of a label, for what is said of no one column."""

_STATEMENT_BREAK = re.compile(
    r"(“[^“”]{0,2000}”|\"[^\"]{0,2000}\"|\([^()]{0,300}\))"
    r"|[;\n|•·]| / |(?<=[\w)%]{2}\.)(?<![Ss]ec\.)(?<!vs\.) (?=[A-Z⚠])|(?<=[\d)])\. (?=[A-Z])"
    r"|, (?=[A-Za-z][A-Za-z -]{1,40}(?::| ?§| [–—-] ))|(?<=\)), |,? (?:and|but) (?=§)"
)
_LEAD = re.compile(
    r"\W*([^\W\d_][^:=§(–—\d]{0,60}?)\s*(?:[:=§(–—]| - |(?:section|cl)\b\.? ?\d)", re.I
)
_TRAIL = re.compile(r"(?:\(|[–—] ?| - | for )([^\W\d_][^()§\d]{2,60})\)?\W*$")
_SUBJECTS = {
    DEFINITION: re.compile(r"\bdefin|\bthreshold|\btrigger|\blimb", re.I),
    CONSENT: re.compile(r"\bconsent|\bapprov|\bassign", re.I),
    NOTICE: re.compile(r"\bterminat|\bnotice period|\bcure\b|\b(?:day|month)s?\W{1,2}notice", re.I),
}
_COMPARING = frozenset("standard baseline conflict coc control materially".split())
_NOTHING = re.compile(r"\W*(?:n/?a|none|nil|no|false)?\W*", re.IGNORECASE)
_BARE_SECTION = re.compile(r"(^|[:;,\n] ?)(?=\d+(?:\.\d+)*(?:\(\w{1,4}\))*\s*(?:$|[;,\n(]))")


def says_nothing(remark: str) -> bool:
    return bool(_NOTHING.fullmatch(remark)) and not raises_conflict(remark)


def with_section_signs(citations: str) -> str:
    """In a column of citations, a bare number is a section."""
    return _BARE_SECTION.sub(r"\1§", citations)


def share_out(remark: str, columns: Sequence[Column]) -> Iterator[tuple[str, str]]:
    """Each statement under its column's label. One that names none goes on from the last."""
    last: list[str] = []
    marked = _STATEMENT_BREAK.sub(lambda found: found[1] or "\0", remark)
    for statement in filter(None, map(str.strip, marked.split("\0"))):
        last = _labelled(statement, columns) or _by_subject(statement, columns, last) or last
        for label in last or [WHOLE_ROW]:
            yield label, statement


def _labelled(statement: str, columns: Sequence[Column]) -> list[str]:
    """As in "Consent: §9.3", "§9.3 (consent)" or, for "Governing law", "Law: §12"."""
    for found in (_LEAD.match(statement), _TRAIL.search(statement[-100:])):
        if found and (words := content_of(found[1])):
            if named := labels_of(found[1], columns):
                return named
            stems = {column.label: tuple(words_of(column.label)) for column in columns}
            shortened = [
                label
                for label, own in stems.items()
                if all(len(word) > 2 and any(o.startswith(word) for o in own) for word in words)
            ]
            if len(shortened) == 1:
                return shortened
    return []


def _by_subject(statement: str, columns: Sequence[Column], last: list[str]) -> list[str]:
    words = set(words_of(statement))
    named = [
        (found.start() if found else 0, column.label)
        for column in columns
        if (
            found := _SUBJECTS[column.reader].search(statement)
            if column.reader in _SUBJECTS
            else None
        )
        or content_of(column.label) <= words
    ]
    if named:
        return [min(named)[1]]
    control = read_control(statement)
    is_flag = raises_conflict(statement) and (
        points_named(statement) or (not last and (len(words) < 3 or words & _COMPARING))
    )
    if is_flag or control.thresholds or control.denied:
        return [column.label for column in columns if column.reader == DEFINITION]
    return []
