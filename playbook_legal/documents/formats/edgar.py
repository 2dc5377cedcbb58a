"""EDGAR's SGML envelope: one wrapped exhibit, or a whole submission."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from playbook_legal.documents.extraction import Extraction, ExtractionError, Hint

_ENVELOPE = re.compile(
    r"\s*(?:-----BEGIN PRIVACY-ENHANCED|<(?:SEC-DOCUMENT|SEC-HEADER|IMS-DOCUMENT|SUBMISSION)>"
    r"|(?:<DOCUMENT>\s*)?<TYPE>)",
    re.IGNORECASE,
)
_HEADER = re.compile(
    r"<TYPE>([^<\n]{0,40})\s*+(?:<(?:SEQUENCE|FILENAME|DESCRIPTION)>[^<]*+){0,9}<TEXT>", re.I
)
_END = re.compile(r"</TEXT>\s*(?:</DOCUMENT>|\Z)", re.IGNORECASE)
_DATA_TYPES = ("GRAPHIC", "ZIP", "EXCEL", "XML", "JSON", "EX-101", "EX-100", "EX-104")
_ENCODED = re.compile(r"\s*(?:<PDF>|begin \d{3} )", re.IGNORECASE)
_XBRL = re.compile(r"\s*<XBRL>", re.IGNORECASE)


def looks_like_edgar(text: str) -> bool:
    return _ENVELOPE.match(text) is not None


def extract_edgar(source: str, read: Callable[[str], Extraction]) -> Extraction:
    """``read`` takes the text or HTML of one document."""
    documents: list[tuple[str, Extraction]] = []
    warnings = []
    failure = ExtractionError("is an EDGAR filing with no text document in it", "empty")
    for kind, body, closed in _documents(source):
        if kind.startswith(_DATA_TYPES):
            continue
        if not closed:
            warnings.append(f"{kind} has no closing tag, so the file may be truncated")
        if _ENCODED.match(body):
            warnings.append(f"{kind} is an encoded attachment and was left out")
            continue
        try:
            extraction = read(body[wrapper.end() :] if (wrapper := _XBRL.match(body)) else body)
        except ExtractionError as error:
            failure = error
            warnings.append(f"{kind} {error}")
            continue
        warnings += [f"{kind}: {warning}" for warning in extraction.warnings]
        if extraction.text:
            documents.append((kind, extraction))
    if not documents:
        raise failure
    whole = documents[0][1] if len(documents) == 1 else _joined(documents)
    return replace(whole, format="edgar", warnings=tuple(warnings))


def _documents(source: str) -> Iterator[tuple[str, str, bool]]:
    headers = list(_HEADER.finditer(source))
    limits = [*(header.start() for header in headers[1:]), len(source)]
    for header, limit in zip(headers, limits, strict=False):
        end = _END.search(source, header.end(), limit)
        body = source[header.end() : end.start() if end else limit]
        yield header[1].strip().upper() or "Document", body, end is not None


def _joined(documents: list[tuple[str, Extraction]]) -> Extraction:
    """Each document goes under its type, by which its sections are cited."""
    parts: list[str] = []
    hints: list[Hint] = []
    page_starts: list[int] = []
    furniture: list[tuple[int, str]] = []
    start = 0
    for kind, document in documents:
        shift = start + len(kind) + 2
        hints.append(Hint("exhibit", start, start + len(kind)))
        hints += [hint.shifted(shift) for hint in document.hints]
        page_starts += [start, *(page + shift for page in document.page_starts[1:])]
        furniture += [(offset + shift, words) for offset, words in document.furniture]
        parts += [kind, document.text]
        start = shift + len(document.text) + 2
    text = "\n\n".join(parts)
    return Extraction(text, "edgar", None, tuple(hints), tuple(page_starts), tuple(furniture))
