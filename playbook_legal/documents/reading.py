"""Tell a file's format from its content, extract its text, and divide that into sections."""

import re
from dataclasses import replace
from pathlib import Path

from playbook_legal import files
from playbook_legal.documents.extraction import Extraction, ExtractionError
from playbook_legal.documents.formats import extract_bytes, extract_prose
from playbook_legal.documents.model import Document
from playbook_legal.documents.outline import find_sections

_ANY_WORD = re.compile(r"[^\W_]")


def read_document(
    path: str | Path, *, id: str | None = None, title: str | None = None, ocr: bool = False
) -> Document:
    """Read a Markdown, text, HTML, EDGAR, DOCX or PDF file, or raise ``ExtractionError``."""
    path = Path(path)
    name = files.well_formed(path.stem) if id is None else id
    document = document_from_extraction(extract_file(path, ocr=ocr), id=name, title=title)
    return replace(document, source=path)


def parse_document(
    data: bytes, *, id: str, title: str | None = None, name: str | None = None, ocr: bool = False
) -> Document:
    """Read a file's bytes. ``name`` stands for the file in messages."""
    return document_from_extraction(extract(data, name=name or id, ocr=ocr), id=id, title=title)


def document_from_text(text: str, *, id: str, title: str | None = None) -> Document:
    """Read Markdown or plain text. Empty text gives an empty document."""
    text = files.well_formed(text).replace("\r\n", "\n").replace("\r", "\n")
    return document_from_extraction(extract_prose(text), id=id, title=title)


def extract_file(path: str | Path, *, ocr: bool = False) -> Extraction:
    """A file's text alone, for callers that need no sections."""
    path = Path(path)
    if path.is_file() and path.stat().st_size > files.MAX_FILE_BYTES:
        limit = f"{files.MAX_FILE_BYTES / 1e6:g} MB"
        raise ExtractionError(f"{path}: larger than the limit of {limit}", "limit")
    return extract(files.read_bytes(path), name=str(path), ocr=ocr)


def extract(data: bytes, *, name: str, ocr: bool = False) -> Extraction:
    """The text of a file's bytes. It is the ``Document.text`` that the same bytes give."""
    try:
        extraction = extract_bytes(
            data, markdown=name.lower().endswith((".md", ".markdown")), ocr=ocr
        )
    except ExtractionError as error:
        raise ExtractionError(f"{name}: {error}", error.kind) from None
    if not _ANY_WORD.search(extraction.text):
        raise ExtractionError(f"{name}: has no text", "empty")
    return extraction


def document_from_extraction(
    extraction: Extraction, *, id: str, title: str | None = None
) -> Document:
    return Document(
        id=id,
        title=title or extraction.title or id,
        text=extraction.text,
        sections=find_sections(extraction),
        format=extraction.format,
        page_starts=extraction.page_starts,
        warnings=extraction.warnings,
        furniture=extraction.furniture,
    )
