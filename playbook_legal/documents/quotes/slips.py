"""Slips of spelling: a quote that is not exact, but changes nothing that a clause turns on."""

from collections.abc import Mapping
from difflib import SequenceMatcher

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
_MARGIN = 40
_ARTICLES = frozenset({"a", "an", "the"})
_ENDINGS = frozenset(["", *"s es d ed e ing ly al ion ions ation ment ments y ies ied".split()])
_WEIGHTY = MODALS | frozenset("should would could might unless except only and or if".split())


def respell_quote(quote: str, documents: Mapping[str, Document]) -> str | None:
    """The quote with its slips mended, if that makes it real. None if it differs by more."""
    typed = list(TOKEN.finditer(quote))
    near = nearest_passage(quote, documents) if len(typed) <= _MOST_WORDS else None
    if near is None:
        return None
    document = documents[near[0]]
    source = TOKEN.findall(document.text, max(0, near[1] - _MARGIN), near[2] + _MARGIN)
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
        elif j - i == m - k:
            mends += [
                (*typed[at].span(), source[at + k - i])
                for at in range(i, j)
                if _is_slip(given[at], real[at + k - i], parties_of(document))
            ]
    if not 0 < len(mends) <= 1 + len(given) // _WORDS_PER_SLIP:
        return None
    for start, end, word in reversed(mends):
        quote = f"{quote[:start]}{word} {quote[end:]}"
    return quote if verify_quote(quote, documents).verdict in ("verified", "miscited") else None


def _is_slip(given: str, real: str, parties: Parties) -> bool:
    if any(is_number(word) or NEGATION.fullmatch(word) for word in (given, real)):
        return False
    if {given, real} <= _WEIGHTY or alteration_distorts(real, given, parties):
        return False
    if {given, real} <= UNITS or len(parties.among([given, real])) == 2:
        return given.rstrip("s") == real.rstrip("s")
    shorter = min(len(given), len(real))
    root = next((at for at in range(shorter) if given[at] != real[at]), shorter)
    if root >= 4 and {given[root:], real[root:]} <= _ENDINGS:
        return True
    return shorter >= 3 and _is_one_stroke(given[root:], real[root:])


def _is_one_stroke(a: str, b: str) -> bool:
    """Whether two words that differ at once do so by one letter, or two that changed places."""
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
