"""The real passage that a failed quote was probably meant to be."""

from collections.abc import Mapping

from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.folding import Folded, folded, tokens

_MAX_WORDS = 400
_HITS_PER_PHRASE = 50
_LEAST_SHARE = 0.25


def nearest_passage(quote: str, documents: Mapping[str, Document]) -> tuple[str, int, int] | None:
    """The document id and span that share most pairs of words with ``quote``, if any is close."""
    words = tokens(quote)[:_MAX_WORDS]
    best, best_count = None, max(1.0, _LEAST_SHARE * (len(words) - 1)) - 0.5
    for document in documents.values():
        count, start, end = _densest(folded(document), words)
        if count > best_count:
            best, best_count = (document.id, start, end), count
    return best


def _densest(source: Folded, words: list[str]) -> tuple[int, int, int]:
    """Slide a window over the hits; the best holds the most different pairs of the quote."""
    hits = sorted(_hits(source, words))
    width = len(words) + len(words) // 2 + 2
    held: dict[int, int] = {}
    best, left = (0, 0, 0, 0), 0
    for right, (index, pair) in enumerate(hits):
        held[pair] = held.get(pair, 0) + 1
        while index - hits[left][0] > width or held[hits[left][1]] > 1:
            held[hits[left][1]] -= 1
            if not held[hits[left][1]]:
                del held[hits[left][1]]
            left += 1
        best = max(best, (len(held), hits[left][0] - index, -left, right))
    count, _, left, right = best
    if not count:
        return 0, 0, 0
    (first, first_pair), (last, last_pair) = hits[-left], hits[right]
    # Take in the words that stand where the quote's unmatched opening and close would.
    first = max(0, first - min(first_pair, 3))
    last = min(len(source.ends) - 1, last + 1 + min(len(words) - 2 - last_pair, 3))
    return count, source.starts[first], source.ends[last]


def _hits(source: Folded, words: list[str]) -> list[tuple[int, int]]:
    """(token index in the source, pair number in the quote) for each pair that is not common."""
    hits = []
    for pair in range(len(words) - 1):
        phrase, position = words[pair] + words[pair + 1], -1
        found: list[tuple[int, int]] = []
        while len(found) <= _HITS_PER_PHRASE:
            if (position := source.text.find(phrase, position + 1)) < 0:
                hits += found
                break
            if source.offsets[index := source.index_at(position)] == position:
                found.append((index, pair))
    return hits
