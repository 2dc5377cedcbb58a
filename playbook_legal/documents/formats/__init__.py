"""One reader a format, and the choice between them."""

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.formats.textual import extract_prose, extract_text

__all__ = ["extract_bytes", "extract_prose"]


def extract_bytes(data: bytes, *, markdown: bool = False, ocr: bool = False) -> Extraction:
    """``markdown`` settles the one doubt that content can leave: Markdown or plain text."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from playbook_legal.documents.formats.docx import read_docx

        return read_docx(data).extraction
    if _is_pdf(data):
        from playbook_legal.documents.formats.pdf import extract_pdf

        return extract_pdf(data, ocr=ocr)
    return extract_text(data, markdown=markdown)


def _is_pdf(data: bytes) -> bool:
    """A PDF may follow a few bytes of junk, but a text may also mention one."""
    at = data.find(b"%PDF-", 0, 1024)
    return at == 0 or (at > 0 and b" obj" in data[at : at + 2048])
