"""HTML to the text that a browser shows."""

import re
from collections.abc import Mapping

from playbook_legal.documents.extraction import Extraction, ExtractionError
from playbook_legal.documents.formats.html.drawing import Drawing
from playbook_legal.documents.formats.html.paragraphs import LINE_BREAK, Paragraphs
from playbook_legal.documents.formats.html.sheets import Sheets
from playbook_legal.documents.formats.html.tree import parse
from playbook_legal.documents.formats.pages import join_pages

_FILING_HEADER = re.compile(r"<type>[^<]*(?:<(?:sequence|filename|description)>[^<]*)*<text>", re.I)


def extract_html(source: str, linked: Mapping[str, str] | None = None) -> Extraction:
    """``linked`` holds the style sheets that came with the page, by file name."""
    if header := _FILING_HEADER.search(source, 0, 5000):
        source = source[: header.start()] + source[header.end() :]
    root = parse(source.replace(LINE_BREAK, ""))
    try:
        sheets = Sheets(root, linked or {})
        drawing = Drawing(root, sheets, paragraphs := Paragraphs())
    except RecursionError:
        raise ExtractionError("has styles that are nested too deeply", "limit") from None
    line_numbers = drawing.margin.line_numbers()
    # Filings put the words of each pictured page beneath it, in small white type.
    is_pictured = drawing.images > 0 and drawing.faint > drawing.legible
    if line_numbers or is_pictured:
        paragraphs = Paragraphs()
        drawing = Drawing(
            root, sheets, paragraphs, line_numbers=line_numbers, with_faint=is_pictured
        )
    text, hints = paragraphs.finish()
    # Pictures of pages may still come with a typed "Exhibit 10.1" and page numbers.
    if len(text) < 100 * drawing.images and len(text.split()) < 8 * drawing.images - 4:
        raise ExtractionError("has no text, only images of its pages", "image_only")
    warnings = drawing.warnings
    if is_pictured:
        warnings.append(
            "the hidden text beneath its page images was read, and may differ from them"
        )
    if line_numbers:
        warnings.append("line numbers in the margin were left out")
    return join_pages(text, "html", hints=hints, warnings=warnings)
