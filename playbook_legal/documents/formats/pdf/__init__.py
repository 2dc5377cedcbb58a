"""PDF to text, through PDFium."""

import math
import threading
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from playbook_legal.documents.extraction import MAX_PAGES, Extraction, ExtractionError
from playbook_legal.documents.formats.characters import clean
from playbook_legal.documents.formats.pages import join_pages
from playbook_legal.documents.formats.pdf.lines import read_lines
from playbook_legal.documents.formats.pdf.ocr import DOTS_PER_INCH, recognise
from playbook_legal.documents.formats.pdf.paragraphs import flow

__all__ = ["extract_pdf"]

_PDFIUM = threading.Lock()  # the library is not thread-safe
_STAMP_LENGTH = 200  # a scanned page may still carry a typed footer or a Bates number
_MOST_PIXELS = 40_000_000


def extract_pdf(data: bytes, *, ocr: bool = False) -> Extraction:
    with _PDFIUM, closing(_open(data)) as document:
        if len(document) > MAX_PAGES:
            raise ExtractionError(f"has more than the limit of {MAX_PAGES} pages", "limit")
        pages = [_read_page(document, index, ocr) for index in range(len(document))]
    scans = [number for number, (_, scanned) in enumerate(pages, start=1) if scanned]
    typed = sum(len(text) for text, scanned in pages if not scanned)
    if scans and not ocr and typed < _STAMP_LENGTH * len(scans):
        raise ExtractionError("is a scan with no text; read it with --ocr", "image_only")
    warnings = []
    if scans:
        listed = ", ".join(map(str, scans[:20])) + (", …" if len(scans) > 20 else "")
        outcome = "read by OCR, which makes mistakes" if ocr else "left out; use --ocr"
        warnings.append(f"scanned pages ({listed}) were {outcome}")
    if b"%%EOF" not in data[-4096:]:
        warnings.append("the file has no end marker, so it may be truncated")
    text = "\n\f\n".join(text for text, _ in pages)
    return join_pages(text, "pdf", typeset=True, warnings=warnings)


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise ExtractionError(
                "is encrypted; save a copy without the password", "encrypted"
            ) from None
        raise ExtractionError("is a truncated or damaged PDF file") from None


def _read_page(document: pdfium.PdfDocument, index: int, ocr: bool) -> tuple[str, bool]:
    """A page's text, and whether the page is a scan."""
    try:
        with closing(document[index]) as page:
            with closing(page.get_textpage()) as characters:
                lines = read_lines(characters)
            text = clean(flow(lines).replace("\f", " "))
            unmapped = _is_unmapped("".join(line.text for line in lines))
            if not unmapped and (len(text) > _STAMP_LENGTH or not _is_picture(page, text)):
                return text, False
            return clean(recognise(_picture(page), index + 1)) if ocr else "", True
    except pdfium.PdfiumError:
        raise ExtractionError(f"is a truncated or damaged PDF file (page {index + 1})") from None


def _is_unmapped(text: str) -> bool:
    """A font with no table of its characters gives codes that mean nothing."""
    sample = text[:1000].replace("\xa0", " ")
    return not sample.isprintable() and sum(not c.isprintable() for c in sample) > 0.3 * len(sample)


def _is_picture(page: pdfium.PdfPage, text: str) -> bool:
    covered = 0.0
    for image in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
        if not text.strip():
            return True
        left, bottom, right, top = (getattr(image, "get_bounds", None) or image.get_pos)()
        covered += (right - left) * (top - bottom)
    drawn_letters = not text.strip() and raw.FPDFPage_CountObjects(page) > 100
    return bool(drawn_letters or covered > 0.5 * page.get_width() * page.get_height())


def _picture(page: pdfium.PdfPage) -> bytes:
    """The page as a greyscale PGM image."""
    area = max(1.0, page.get_width() * page.get_height())
    scale = min(DOTS_PER_INCH / 72, math.sqrt(_MOST_PIXELS / area))
    with closing(page.render(scale=scale, grayscale=True)) as bitmap:
        pixels = bytes(bitmap.buffer)
        rows = (pixels[at : at + bitmap.width] for at in range(0, len(pixels), bitmap.stride))
        return b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + b"".join(rows)
