"""The verdict on one quote."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from playbook_legal.documents.citations import Citation
from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.folding import fold
from playbook_legal.documents.quotes.matching import QuotePiece, Span, locate, readings, verbatim
from playbook_legal.documents.quotes.printed import as_printed
from playbook_legal.documents.quotes.rearranged import find_rearranged

Verdict = Literal["verified", "miscited", "fabricated", "too_short"]

MIN_QUOTE_LENGTH = 15
"""Fewer characters than this prove nothing, for or against."""

_WRAPPING = " \t\n\"'“”‘’«»„`*_.…"
_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|mark|br|p) ?/?>|\\[nt]", re.IGNORECASE)
_BRACKETS = re.compile(r"\[[^\[\]]{1,60}\]")
_MAX_BRACKETS = 50
_REFERENCE = r"(?:§|section|clause|sec\.|article) ?\d[\d.]{0,9}(?:\(\w{1,4}\)){0,3}"
_OWN_CITATION = re.compile(
    rf"\A(?:[\w-]{{1,30}},? )?{_REFERENCE}(?: (?:states|says|provides|reads)(?: that)?:?|:| ?[–—])"
    rf"|\A{_REFERENCE} "
    rf"|(?:[(\[]|[–—] ?)(?:[\w-]{{1,30}},? )?{_REFERENCE}[)\]]?\.?\Z",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class QuoteCheck:
    """A verdict, and the passage quoted where there is one."""

    verdict: Verdict
    document_id: str | None = None
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True, slots=True)
class _SearchArea:
    document: Document
    within: Span
    verdict: Verdict


def verify_quote(
    quote: str, documents: Mapping[str, Document], citation: Citation | None = None
) -> QuoteCheck:
    """Check a quote against the documents, and against its citation if it has one.

    Typography, honest ellipses and bracketed alterations make no difference. A real passage that
    is somewhere other than cited is ``miscited``.
    """
    bare = quote.strip(_WRAPPING)
    if len(bare) < MIN_QUOTE_LENGTH or len(fold(bare[:200])) < MIN_QUOTE_LENGTH // 2:
        return QuoteCheck("too_short")
    places = _places(documents, citation)
    for place in places:
        if place.verdict == "verified" and (span := _exact(place, quote.strip(), bare)):
            return QuoteCheck("verified", place.document.id, *span)
    candidates = _distinct_readings(quote, documents)
    for place in places:
        for pieces in candidates:
            if span := locate(place.document, pieces, place.within):
                if sum(len(piece.text) for piece in pieces) < MIN_QUOTE_LENGTH // 2:
                    return QuoteCheck("too_short")
                return QuoteCheck(place.verdict, place.document.id, *span)
    if not any(piece.words for piece in candidates[-1]):
        return QuoteCheck("too_short")
    if check := _with_furniture(candidates, places):
        return check
    for pieces in candidates:
        if first := find_rearranged(pieces, documents):
            return QuoteCheck("miscited", first.document.id, first.start, first.end)
    return QuoteCheck("fabricated")


def _with_furniture(
    candidates: list[list[QuotePiece]], places: list[_SearchArea]
) -> QuoteCheck | None:
    for place in places:
        if not place.document.furniture:
            continue
        printed = as_printed(place.document)
        for pieces in candidates:
            if span := locate(printed.document, pieces, (0, len(printed.document.text))):
                start, end = map(printed.clean_offset, span)
                if start <= place.within[1] and end >= place.within[0]:
                    return QuoteCheck(place.verdict, place.document.id, start, end)
    return None


def _exact(place: _SearchArea, *spellings: str) -> Span | None:
    for spelling in spellings:
        if span := verbatim(place.document.text, spelling, place.within):
            return span
    return None


def _places(documents: Mapping[str, Document], citation: Citation | None) -> list[_SearchArea]:
    """Where to look, the cited place first."""
    if citation is None:
        return [_SearchArea(d, (0, len(d.text)), "verified") for d in documents.values()]
    places = [_SearchArea(d, (0, len(d.text)), "miscited") for d in documents.values()]
    if cited := documents.get(citation.document_id):
        places.sort(key=lambda place: place.document is not cited)
        section = citation.section
        within = (section.start, section.end) if section else (0, len(cited.text))
        places.insert(0, _SearchArea(cited, within, "verified"))
    return places


def _spellings(quote: str, documents: Mapping[str, Document]) -> Iterator[str]:
    yield quote
    plain = _OWN_CITATION.sub(" ", html.unescape(_MARKUP.sub(" ", quote)).strip())
    if plain != quote:
        yield plain
    # Some brackets may be the document's own blanks, and others the quoter's.
    marks = dict.fromkeys(_BRACKETS.findall(plain)[:_MAX_BRACKETS])
    if own := [mark for mark in marks if any(mark in d.text for d in documents.values())]:
        yield _BRACKETS.sub(lambda m: f" {m[0][1:-1]} " if m[0] in own else m[0], plain)


def _distinct_readings(quote: str, documents: Mapping[str, Document]) -> list[list[QuotePiece]]:
    distinct: list[list[QuotePiece]] = []
    for spelling in _spellings(quote, documents):
        for pieces in readings(spelling):
            if pieces not in distinct:
                distinct.append(pieces)
    return distinct
