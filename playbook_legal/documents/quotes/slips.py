"""Slips of spelling: a quote that is not exact, but changes nothing that a clause turns on."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import islice

from playbook_legal.documents.citations import Citation
from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.distortion import alteration_distorts
from playbook_legal.documents.quotes.folding import TOKEN, fold_token
from playbook_legal.documents.quotes.nearest import nearest_passage
from playbook_legal.documents.quotes.verify import verify_quote
from playbook_legal.documents.quotes.vocabulary import (
    MODALS,
    NEGATION,
    UNITS,
    Parties,
    is_number,
    parties_of,
)

_MOST_WORDS = 400
_WORDS_PER_SLIP = 12
_MARGIN, _LONGEST_SECTION = 40, 3000
_UNMISTAKABLE = 7
"""Letters in a word that no single stroke turns into another, as one turns "not" into "now"."""
_ARTICLES = frozenset({"a", "an", "the"})
_ENDINGS = frozenset(["", *"s es d ed e ing ly al ion ions ation ment ments y ies ied".split()])
_WEIGHTY = MODALS | frozenset("should would could might unless except only and or if".split())


def respell_quote(
    quote: str, documents: Mapping[str, Document], citation: Citation | None = None
) -> str | None:
    """The quote with its slips mended, if that makes it real. None if it differs by more."""
    if len(TOKEN.findall(quote)) > _MOST_WORDS:
        return None
    mended = (_mended(quote, *passage) for passage in _passages(quote, documents, citation))
    real = ("verified", "miscited")
    return next((q for q in mended if q and verify_quote(q, documents).verdict in real), None)


def _passages(
    quote: str, documents: Mapping[str, Document], citation: Citation | None
) -> Iterator[tuple[Document, int, int]]:
    """What the quote may have been taken from: the section cited, or the like in any document."""
    section = citation.section if citation else None
    if citation and section and section.end - section.start <= _LONGEST_SECTION:
        yield documents[citation.document_id], section.start, section.end
    for id, document in documents.items():
        if near := nearest_passage(quote, {id: document}):
            yield document, max(0, near[1] - _MARGIN), near[2] + _MARGIN


def _mended(quote: str, document: Document, first: int, last: int) -> str | None:
    typed, source = list(TOKEN.finditer(quote)), TOKEN.findall(document.text, first, last)
    given, real = [fold_token(word[0]) for word in typed], list(map(fold_token, source))
    mends: list[tuple[int, int, str]] = []
    for tag, i, j, k, m in SequenceMatcher(None, given, real, autojunk=False).get_opcodes():
        # At either end, the source runs on past the quote.
        k, m = (max(k, m - j) if i == 0 else k), (min(m, k + j - i) if j == len(given) else m)
        if tag == "equal" or (i, k) == (j, m):
            continue
        if (i == 0 or j == len(given)) and _ARTICLES.issuperset(given[i:j]):
            k = m
        if _ARTICLES.issuperset([*given[i:j], *real[k:m]]):
            start = typed[i].start()
            mends.append((start, typed[j - 1].end() if j > i else start, " ".join(source[k:m])))
        elif j - i <= m - k:
            # A word that the source repeats may have been matched too early, or too late.
            for at in range(i, j):
                meant = (at + k - i, at + m - j)
                slips = (n for n in meant if _is_slip(given[at], real[n], parties_of(document)))
                mends += [(*typed[at].span(), source[n]) for n in islice(slips, 1)]
    if not 0 < len(mends) <= 1 + len(given) // _WORDS_PER_SLIP:
        return None
    for start, end, word in reversed(mends):
        quote = f"{quote[:start]}{word} {quote[end:]}"
    return quote


def _is_slip(given: str, real: str, parties: Parties) -> bool:
    weighty = [is_number(word) or bool(NEGATION.fullmatch(word)) for word in (given, real)]
    if any(weighty):
        is_typo = not weighty[0] and real.isalpha() and len(real) >= _UNMISTAKABLE
        return is_typo and _is_one_stroke(given, real)
    if {given, real} <= _WEIGHTY or alteration_distorts(real, given, parties):
        return False
    if {given, real} <= UNITS or len(parties.among([given, real])) == 2:
        return given.rstrip("s") == real.rstrip("s")
    root = _shared(given, real)
    if root >= 4 and {given[root:], real[root:]} <= _ENDINGS:
        return True
    return min(len(given), len(real)) >= 3 and _is_one_stroke(given, real)


def _shared(a: str, b: str) -> int:
    shorter = min(len(a), len(b))
    return next((at for at in range(shorter) if a[at] != b[at]), shorter)


def _is_one_stroke(a: str, b: str) -> bool:
    """Whether two words differ by one letter, or by two that changed places."""
    a, b = a[_shared(a, b) :], b[_shared(a, b) :]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
