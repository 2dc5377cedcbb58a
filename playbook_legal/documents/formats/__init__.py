"""One reader a format, and the choice between them."""

from playbook_legal import files
from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.formats.markdown import (
    extract_markdown,
    looks_like_markdown,
    strip_comments,
)

__all__ = ["extract_bytes", "extract_prose"]


def extract_bytes(data: bytes, *, markdown: bool = False, ocr: bool = False) -> Extraction:
    if data.startswith(b"PK\x03\x04"):
        from playbook_legal.documents.formats.docx import read_docx

        return read_docx(data).extraction
    return extract_prose(files.decode(data), markdown=markdown)


def extract_prose(text: str, *, markdown: bool = False) -> Extraction:
    text = strip_comments(text)
    if markdown or looks_like_markdown(text):
        return extract_markdown(text)
    return Extraction(text.strip(), "text")
