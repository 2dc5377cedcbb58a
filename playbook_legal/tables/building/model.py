"""A built table. A cell carries its own piece of the source, so no document is kept in memory."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from playbook_legal.documents import Document, Section
from playbook_legal.documents.citations import Citation
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.matter.table import Column
from playbook_legal.tables.building.parts import how_cut_short, is_an_amendment
from playbook_legal.text.counting import item_readings

REDACTED = "it is redacted"
"""The one doubt that no reader of this file could settle, so a cell gives it as its value."""

_CONTEXT, _LABEL_LENGTH = 700, 7
_ADRIFT = "the file's section numbers are parted from their clauses"
_ONLY_AMENDS = "not in this amendment; see the agreement that it amends"
_STACKED = re.compile(r"\n\n(?:(?:\d+\.[\d.]*|\(?[a-z]\))\s+){2,}\Z")
_NUMBER_REACH = 1500
_CLAUSE_NUMBER = re.compile(
    r"(?:[a-z)][.:;]\s+(?:or\s+|and\s+)?|\n\s*)(?:Section\s)?"
    r"(\d{1,2}(?:\. ?\d{1,2}){1,3}\.?|\d{1,2}\.)\s+(?=[A-Z])"
)
_ITEM_LABEL = re.compile(r"([A-Za-z])\) ")
_RUN_IN_ITEM = re.compile(r"[.;:,]\s+(?:(?:and|or)\s+)?\( ?(\w{1,4}) ?\)")


class FoundAnswer(NamedTuple):
    """An answer, and the stretch of the document's text that gives it."""

    value: str
    start: int
    end: int
    qualifier: str = ""
    doubt: str = ""
    """Why these words, which are on the subject, give no answer that can be trusted."""


# Warnings about text that is no part of the contract, or that was read.
_NOTHING_UNREAD = re.compile("struck|hidden|hides|line numbers|list numbers|Windows-1252")


@dataclass(frozen=True)
class Cell:
    status: Literal["present", "absent", "error", "review"]
    value: str = ""
    citation: str = ""
    quote: str = ""
    before: str = ""
    after: str = ""
    note: str = ""
    """Why a document could not be read, why the cell needs review, or where else to look."""
    conflict: str = ""
    qualifier: str = ""
    """What the value would mislead without: its carve-out, whose right it is, on what ground."""

    @property
    def qualified_value(self) -> str:
        return "; ".join(filter(None, (self.value, self.qualifier)))

    @property
    def marker(self) -> str:
        if self.status == "present":
            return f"[CONFLICT: {self.conflict}]" if self.conflict else ""
        markers = {"error": f"[EXTRACTION ERROR: {self.note}]", "review": f"[REVIEW: {self.note}]"}
        return markers.get(self.status, f"N/A ({self.note})" if self.note else "N/A")

    @property
    def text(self) -> str:
        """The value, its marker and its citation, as a pipe table has them."""
        parts = (self.qualified_value, self.marker, self.citation and f"({self.citation})")
        return " ".join(filter(None, parts))


@dataclass(frozen=True)
class TableRow:
    document: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[TableRow, ...]
    unanswered: int = 0
    """Rows that the model's server failed on. Building again asks for those alone."""

    def count(self, status: str) -> int:
        return sum(cell.status == status for row in self.rows for cell in row.cells)


def cited_cell(document: Document, finding: FoundAnswer) -> Cell:
    """The only way to a cell with a value: the quote must verify under the citation it is given."""
    if finding.doubt == REDACTED:
        finding = finding._replace(value="Redacted", doubt="")
    text, start, end = document.text, finding.start, finding.end
    section = document.section_at(start)
    while section and (
        section.end < end
        or _is_another_term(document, section, start)
        or _is_a_later_item(document, section, start)
    ):
        section = document.parent_of(section)
    citation = Citation(document.id, section, section.id if section else None)
    quote = text[start:end]
    if section is None and (first := document.section_at(start)):
        # The words run on past their section; what lies inside it is what can be cited.
        return cited_cell(document, finding._replace(end=first.end))
    if section is None or not (
        finding.doubt
        or verify_quote(quote, {document.id: document}, citation).verdict == "verified"
    ):
        return Cell("review", note=finding.doubt or "the supporting words could not be verified")
    low = text.find(" ", start - _CONTEXT, start) + 1 if start > _CONTEXT else 0
    low = max(low, start - _CONTEXT)
    high = (
        max(end, text.rfind(" ", end, end + _CONTEXT)) if end + _CONTEXT < len(text) else len(text)
    )
    before = "…" * (low > 0) + text[low:start]
    after = text[end:high] + "…" * (high < len(text))
    if doubt := finding.doubt or (_ADRIFT if _is_misnumbered(document, section) else ""):
        return Cell("review", "", str(citation), quote, before, after, note=doubt)
    value, qualifier = _shown(finding.value), _shown(finding.qualifier)
    if number := _unlisted_number(document, start):
        qualifier = "; ".join(filter(None, (qualifier, f"numbered {number} in the text")))
    return Cell("present", value, str(citation), quote, before, after, qualifier=qualifier)


def _shown(words: str) -> str:
    return re.sub(r"(?<!\S)1 ((?:business )?day|hour|month)s\b", r"1 \1", " ".join(words.split()))


def _is_another_term(document: Document, section: Section, start: int) -> bool:
    """A paragraph that merely follows a definition is cited by the section that holds both."""
    return section.kind == "definition" and "\n\n" in document.text[section.start : start]


def _is_a_later_item(document: Document, section: Section, start: int) -> bool:
    """An item that runs on in the paragraph of the one before is cited by the list's section."""
    own = re.search(r"\((\w{1,4})\)$", section.id)
    if not (own and section.parent):
        return False
    opening = _ITEM_LABEL.match(document.text, start)
    if opening and start > section.body_start and opening[1].isupper() != own[1].isupper():
        return True
    following = {(style, count + 1) for style, count in item_readings(own[1])}
    labels = _RUN_IN_ITEM.findall(document.text, section.start, start + _LABEL_LENGTH)
    readings = [set(item_readings(label)) for label in labels]
    # A list of its own inside the item begins again at one.
    inner = {style for read in readings for style, count in read if count == 1}
    return any(style not in inner for read in readings for style, _ in read & following)


def _unlisted_number(document: Document, start: int) -> str:
    """A clause number that stands between the start of the known section and the words."""
    section = document.section_at(start)
    low = max(section.body_start if section else 0, start - _NUMBER_REACH)
    numbers = _CLAUSE_NUMBER.findall(document.text, low, start + _LABEL_LENGTH + 20)
    return re.sub(r"\s|\.$", "", numbers[-1].strip()) if numbers else ""


def _is_misnumbered(document: Document, section: Section) -> bool:
    """The last of a stack of bare numbers is given the words of them all."""
    if section.kind not in ("section", "subsection"):
        return False
    stack = _STACKED.search(document.text[max(0, section.start - 60) : section.start])
    before = document.section_at(section.start - len(stack[0].lstrip())) if stack else None
    return before is not None and not before.contains(section)


def missing_cell(document: Document) -> Cell:
    """A clause is only known to be absent if the whole document was read."""
    gaps = [warning for warning in document.warnings if not _NOTHING_UNREAD.search(warning)]
    if gaps:
        return Cell("error", note=gaps[0])
    if how := how_cut_short(document):
        return Cell("review", note=how)
    return Cell("absent", note=_ONLY_AMENDS * is_an_amendment(document))
