"""Word files to text, as Word shows them with every tracked change accepted."""

from playbook_legal.documents.formats.docx.body import DocxText, Paragraph, Piece, Whole, read_docx
from playbook_legal.documents.formats.docx.package import Package, W

__all__ = ["DocxText", "Package", "Paragraph", "Piece", "W", "Whole", "read_docx"]
