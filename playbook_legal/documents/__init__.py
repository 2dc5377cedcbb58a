"""Files to text and numbered sections. A format's library is imported when it is first needed."""

from playbook_legal.documents.extraction import Extraction, ExtractionError
from playbook_legal.documents.model import Document, Section, SectionKind
from playbook_legal.documents.reading import (
    document_from_extraction,
    document_from_text,
    extract,
    extract_file,
    parse_document,
    read_document,
)

__all__ = [
    "Document",
    "Extraction",
    "ExtractionError",
    "Section",
    "SectionKind",
    "document_from_extraction",
    "document_from_text",
    "extract",
    "extract_file",
    "parse_document",
    "read_document",
]
