"""PDF to text, through PDFium."""

import math
import re
import threading
import zlib
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from playbook_legal.documents.extraction import (
    MAX_PAGES,
    Extraction,
    ExtractionError,
    encrypted,
    over_limit,
)
from playbook_legal.documents.formats.characters import clean
from playbook_legal.documents.formats.pages import join_pages
from playbook_legal.documents.formats.pdf import unseen
from playbook_legal.documents.formats.pdf.annotations import open_form, read_annotations
from playbook_legal.documents.formats.pdf.drawing import Drawing
from playbook_legal.documents.formats.pdf.glyphs import STRUCK, Glyphs
from playbook_legal.documents.formats.pdf.lines import read_lines
from playbook_legal.documents.formats.pdf.margins import Margins
from playbook_legal.documents.formats.pdf.ocr import DOTS_PER_INCH, recognise
from playbook_legal.documents.formats.pdf.paragraphs import flow

__all__ = ["extract_pdf"]

_PDFIUM = threading.Lock()  # the library is not thread-safe
_STAMP_LENGTH = 200  # a scanned page may still carry a typed footer or a Bates number
_MOST_PIXELS = 40_000_000
_MOST_CHARACTERS = 20_000_000
_MOST_ON_A_PAGE = 500_000
_LONGEST_DRAWING = 6_000_000
_STREAM = re.compile(rb">>\s{0,9}stream\r?\n")
_NO_DRAWING = re.compile(
    rb"/(?:Length1|Image|EmbeddedFile|ObjStm|XRef|Metadata|OpenType|\w*Type[01]C)\b"
)
# PDFium does not tell a group's layer, but a stream's dictionary is never packed or encrypted.
_LAYER = re.compile(rb"/OC(?:\s*<<|\s+\d+\s+\d+\s+R)")
_STRUCK_LINE = re.compile(f"^[{STRUCK} ]++$\n?", re.MULTILINE)
_SPARE_SPACE = re.compile(r"(?<![^ \n]) ++| ++(?=[\n,.;:)]|\Z)|(?<=\n\n)\n++")


class _File(NamedTuple):
    document: pdfium.PdfDocument
    form: Any
    margins: Margins
    layered: bool


class _PageText(NamedTuple):
    text: str
    scanned: bool
    notes: list[str]
    left_out: str = ""


def extract_pdf(data: bytes, *, ocr: bool = False) -> Extraction:
    _refuse_huge_drawings(data)
    pages, length, warnings = [], 0, []
    with _PDFIUM, closing(_open(data)) as document, open_form(document) as form:
        if len(document) > MAX_PAGES:
            raise over_limit(f"{MAX_PAGES} pages")
        file = _File(document, form, Margins(), bool(_LAYER.search(data)))
        for index in range(len(document)):
            pages.append(page := _read_page(file, index, ocr))
            if (length := length + len(page.text) + len(page.left_out)) > _MOST_CHARACTERS:
                raise over_limit(f"{_MOST_CHARACTERS:,} characters")
        if document.get_formtype() == raw.FORMTYPE_XFA_FULL:
            warnings.append("an XFA form was left out; print it to PDF")
        if document.count_attachments():
            warnings.append("attached files were left out")
    scans = [number for number, page in enumerate(pages, start=1) if page.scanned]
    typed = sum(len(page.text) for page in pages if not page.scanned)
    if scans and not ocr and typed < _STAMP_LENGTH * len(scans):
        raise ExtractionError("is a scan with no text; read it with --ocr", "image_only")
    if scans:
        outcome = "read by OCR, which makes mistakes" if ocr else "left out; use --ocr"
        warnings.append(f"scanned pages ({_listed(scans)}) were {outcome}")
    for note in dict.fromkeys(note for page in pages for note in page.notes):
        numbers = [number for number, page in enumerate(pages, start=1) if note in page.notes]
        warnings.append(f"{note} (page{'s' * (len(numbers) > 1)} {_listed(numbers)})")
    if b"%%EOF" not in data[-4096:]:
        warnings.append("the file has no end marker, so it may be truncated")
    text = "\n\f\n".join(page.text for page in pages)
    left_out = " ".join(page.left_out for page in pages if page.left_out)
    return replace(join_pages(text, "pdf", typeset=True, warnings=warnings), left_out=left_out)


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:20])) + (", …" if len(numbers) > 20 else "")


def _refuse_huge_drawings(data: bytes) -> None:
    """PDFium builds a whole page before its size can be asked, at up to 100 times its bytes."""
    end = 0
    while found := _STREAM.search(data, end):
        keys = data[max(end, found.start() - 2000) : found.start()].rpartition(b" obj")[2]
        end = data.find(b"endstream", found.end()) % (len(data) + 1)
        if not _NO_DRAWING.search(keys):
            content = data[found.end() : end]
            with suppress(zlib.error):
                content = zlib.decompressobj().decompress(content, _LONGEST_DRAWING + 1)
            if len(content) > _LONGEST_DRAWING:
                limit = f"{_LONGEST_DRAWING / 1e6:g} MB"
                raise ExtractionError(f"has a page that unpacks to over {limit}", "limit")


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise encrypted() from None
        raise ExtractionError("is a truncated or damaged PDF file") from None


def _read_page(file: _File, index: int, ocr: bool) -> _PageText:
    try:
        with closing(file.document[index]) as page, closing(page.get_textpage()) as characters:
            if max(characters.count_chars(), raw.FPDFPage_CountObjects(page)) > _MOST_ON_A_PAGE:
                limit = f"{_MOST_ON_A_PAGE:,} characters or shapes"
                raise ExtractionError(f"page {index + 1} is over the limit of {limit}", "limit")
            glyphs = Glyphs(characters)
            if not _is_unmapped("".join(glyphs.text[:2000].splitlines())):
                typed = _typed(page, glyphs, file)
                if len(typed.text) > _STAMP_LENGTH or not _is_picture(page, typed.text):
                    return typed
            return _PageText(clean(recognise(_picture(page), index + 1)) if ocr else "", True, [])
    except pdfium.PdfiumError:
        raise ExtractionError(f"is a truncated or damaged PDF file (page {index + 1})") from None


def _typed(page: pdfium.PdfPage, glyphs: Glyphs, file: _File) -> _PageText:
    notes: list[str] = []
    drawing = Drawing(page, layered=file.layered)
    entries = read_annotations(page, file.form, drawing, notes)
    if glyphs.leave_out(unseen.hidden(page, drawing, glyphs)):
        notes.append("hidden text was left out")
    if glyphs.leave_out(file.margins.line_numbers(glyphs)):
        notes.append("line numbers in the margin were left out")
    struck, doubtful = unseen.struck(drawing, glyphs)
    if glyphs.leave_out(struck, STRUCK):
        notes.append("struck-out text was left out")
    if doubtful:
        notes.append("text that a line crosses was read, and may be struck out")
    text = flow(read_lines(glyphs, entries)).replace("\f", " ")
    if glyphs.left_out:
        text = _SPARE_SPACE.sub("", _STRUCK_LINE.sub("", text).replace(STRUCK, ""))
    return _PageText(clean(text), False, list(dict.fromkeys(notes)), " ".join(glyphs.left_out))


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
