"""The formats that are text: telling them apart, and refusing what is none of them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from playbook_legal.documents.extraction import Extraction, ExtractionError, encrypted, over_limit
from playbook_legal.documents.formats.characters import clean
from playbook_legal.documents.formats.decoding import decode_text
from playbook_legal.documents.formats.edgar import extract_edgar, looks_like_edgar
from playbook_legal.documents.formats.markdown import (
    extract_markdown,
    looks_like_markdown,
    strip_comments,
)
from playbook_legal.documents.formats.mhtml import SavedPage, looks_like_mime, unpack
from playbook_legal.documents.formats.plain import extract_plain

MAX_TEXT_BYTES = 20_000_000
MAX_LINES = 500_000

_OPENING = re.compile(
    r"<(?:(?P<page>!doctype html|html|head|body)|\?xml|p|div|table|h[1-6]|font|center|meta|title"
    r"|br|hr|span|section|article|pre|[ou]l|style|b|a|img)[\s>/]",
    re.IGNORECASE,
)
_BLOCK_ENDS = re.compile(r"</(?:p|div|td|li|h[1-6])>|<(?:br|p)[ />]", re.IGNORECASE)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"GIF87a", b"GIF89a")


def extract_text(data: bytes, *, markdown: bool = False) -> Extraction:
    _refuse_other_formats(data)
    page = unpack(data) if looks_like_mime(data) else SavedPage(data)
    if len(page.data) > MAX_TEXT_BYTES:
        limit = f"{MAX_TEXT_BYTES / 1e6:g} MB"
        raise ExtractionError(f"larger than the limit of {limit} for text and HTML", "limit")
    text, warnings = decode_text(page.data)
    if sum(map(text.count, "\n\x0b\u2028\u2029")) > MAX_LINES:
        raise over_limit(f"{MAX_LINES:,} lines")
    warnings += page.warnings
    if looks_like_edgar(text):
        extraction = extract_edgar(text, _extract_filed)
    elif page.is_html or _looks_like_html(text, markdown=markdown):
        extraction = _extract_html(text, page.sheets)
    else:
        extraction = extract_prose(text, markdown=markdown)
    return replace(extraction, warnings=(*warnings, *extraction.warnings))


def extract_prose(text: str, *, markdown: bool = False) -> Extraction:
    text = strip_comments(clean(text))
    if markdown or looks_like_markdown(text):
        return extract_markdown(text)
    return extract_plain(text)


def _extract_filed(text: str) -> Extraction:
    return _extract_html(text, {}) if _looks_like_html(text) else extract_plain(clean(text))


def _extract_html(text: str, sheets: Mapping[str, str]) -> Extraction:
    from playbook_legal.documents.formats.html import extract_html

    return extract_html(text, sheets)


def _looks_like_html(text: str, *, markdown: bool = False) -> bool:
    """Markdown may hold tags too, but it does not open as a page does."""
    sample = strip_comments(text[:50_000]).lstrip()
    opening = _OPENING.match(sample)
    if opening and opening["page"]:
        return True
    blocks = len(_BLOCK_ENDS.findall(sample))
    if markdown or looks_like_markdown(sample):
        return opening is not None and blocks > 2 + sample.count("\n\n")
    # EDGAR's plain text has <TABLE> tags of its own, with no cells in them.
    return blocks > 2 + sample.count("\n\n") or bool(opening and (blocks or "<S>" not in sample))


def _refuse_other_formats(data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted()
        raise ExtractionError("is a legacy .doc file; save it as .docx", "unsupported")
    if data.startswith(b"{\\rtf"):
        raise ExtractionError("is an RTF file; save it as .docx", "unsupported")
    if data.startswith(_ARCHIVES):
        raise ExtractionError("is a compressed archive; unpack it first", "unsupported")
    if data.startswith(_IMAGES):
        raise ExtractionError(
            "is an image with no text; print it to PDF and use --ocr", "image_only"
        )
