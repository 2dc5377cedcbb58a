"""Finding the place that an action names, and reading it a page at a time."""

import re
from typing import Any

from playbook_legal.documents import Document, Section
from playbook_legal.documents.citations import (
    CitationError,
    find_document,
    find_section,
    names_missing_clause,
    resolve_citation,
)
from playbook_legal.episode.actions import ActionError
from playbook_legal.matter import Matter

_PAGE = re.compile(r"(.*?)\s*\+(\d{1,5})", re.DOTALL)
_WHOLE = frozenset({"", "all", "full", "whole", "entire", "null", "none", "*"})
_MOST_LISTED = 80


def listed_sections(document: Document) -> list[Section]:
    """The sections that a contents page would show."""
    return [s for s in document.sections if s.kind not in ("subsection", "definition")]


def outline_of(document: Document) -> dict[str, Any]:
    """As the briefing gives it."""
    listed = listed_sections(document)
    headings = {section.id: section.heading for section in listed if section.heading}
    return {"sections": [section.id for section in listed], "headings": headings}


def locate_document(matter: Matter, name: str) -> Document:
    if (document := find_document(name, matter.documents)) is None:
        advice = f"The document ids are: {', '.join(matter.documents)}."
        if len(matter.documents) > _MOST_LISTED:
            advice = "The first message lists the document ids."
        raise ActionError(f"There is no document {name!r}. {advice}")
    return document


def locate_section(document: Document, label: str, advice: str = "") -> Section:
    if section := document.by_id.get(label) or find_section(document, label):
        return section
    try:
        if section := resolve_citation(label, {document.id: document}).section:
            return section
    except CitationError:
        pass
    ids = [section.id for section in listed_sections(document)]
    near = [id for id in ids if id.partition(".")[0] == label.lstrip("§ ").partition(".")[0]]
    shown = ids if len(ids) <= _MOST_LISTED else (near or ids)[:_MOST_LISTED]
    message = f"{document.id} has no section {label!r}.{advice}"
    raise ActionError(message, available_sections=shown)


def locate_clause(matter: Matter, name: str, label: str) -> tuple[Document, Section | None]:
    """The section of the paper that new wording is for; None for a clause to be added."""
    document = locate_document(matter, name)
    if document.id not in matter.paper:
        paper = ", ".join(matter.paper)
        raise ActionError(
            f"{document.id} is not to be changed. The paper under review is: {paper}."
        )
    if label not in document.by_id and names_missing_clause(label):
        return document, None
    return document, locate_section(document, label, ' To add a clause, use section "new".')


def read_page(document: Document, label: str, length: int) -> tuple[dict[str, Any], int, int]:
    """The result of a read, and the span that it shows."""
    page = 1
    if label not in document.by_id and (paged := _PAGE.fullmatch(label)):
        label, page = paged[1], int(paged[2])
    is_whole = label not in document.by_id and label.lower() in _WHOLE
    section = None if is_whole else locate_section(document, label)
    start, end = (section.start, section.end) if section else (0, len(document.text))
    breaks = _page_breaks(document.text, start, end, length)
    pages = len(breaks) - 1
    if not 1 <= page <= pages:
        raise ActionError(f"There is no page {page}: this read has {pages}.")
    start, end = breaks[page - 1], breaks[page]
    result: dict[str, Any] = {
        "document_id": document.id,
        "section": section.id if section else None,
        "content": document.text[start:end].strip(),
    }
    if pages > 1:
        result |= {"page": page, "pages": pages}
    if page < pages:
        result["next_section"] = f"{section.id if section else ''}+{page + 1}"
    if document.warnings and page == 1:
        result["warnings"] = list(document.warnings)
    return result, start, end


def _page_breaks(text: str, start: int, end: int, length: int) -> list[int]:
    breaks = [start]
    while end - breaks[-1] > length:
        low, high = breaks[-1] + length // 2, breaks[-1] + length
        places = (text.rfind(gap, low, high) for gap in ("\n\n", "\n", ". ", " "))
        breaks.append(next((place + 1 for place in places if place > 0), high))
    return [*breaks, end]
