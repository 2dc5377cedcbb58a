"""Locating a quote, with its ellipses and brackets, in one document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes import distortion
from playbook_legal.documents.quotes.folding import TOKEN, Folded, fold, folded, tokens
from playbook_legal.documents.quotes.vocabulary import NUMBER_WORDS, numbers, parties_of

Span = tuple[int, int]

LONG_PIECE = 25
"""Folded characters that make a piece a passage in its own right, wherever it stands."""

NEAR = 2000
"""How far an ellipsis reaches from or to a shorter piece."""

_REPLACED = 200  # how much a bracket may stand for
_PLACES = 200  # places tried for a quote's first piece; fewer where it has very many
_CONTINUATIONS = 4  # places tried for each later piece
_WALK_STEPS = 200_000

_ELLIPSIS = r"(?:\. ?){2,}\.|…|⋯|(?<!\*)\* \* \*(?!\*)"
_BREAK = re.compile(
    rf"(?P<ellipsis>[\[(] ?(?:{_ELLIPSIS}) ?[\])]|<omitted>|{_ELLIPSIS})"
    r"|(?P<bracket>(?:(?<![^\W_])[^\W_]{1,30})?\[[^\[\]]{0,200}\][^\W_]{0,30})"
)
_REMARK = re.compile(
    r"[\[(](?:sic|(?:emphasis|internal|citations?|footnotes?) [a-z ]{1,30})\.?[\])]", re.IGNORECASE
)
_REDACTION = re.compile(r"\[[. ]{0,4}\*{1,9}[. ]{0,4}\]")
_LIST_LABEL = re.compile(r"[a-z]|[ivx]{1,5}|\d{1,2}", re.IGNORECASE)


@dataclass
class QuotePiece:
    """Words that must be in the document, and what the quoter put before them."""

    words: list[str]
    elided: bool = False
    inserted: str | None = None
    bracket_first: bool = False
    """Where there are both marks, whether the bracket precedes the ellipsis."""

    def __post_init__(self) -> None:
        self.text = "".join(self.words)


def readings(quote: str) -> Iterator[list[QuotePiece]]:
    """The quote as it stands, then with its ellipses and brackets read as the quoter's marks.

    Each reading ends with an empty piece, which carries the marks after the last words.
    """
    yield [QuotePiece(tokens(quote)), QuotePiece([])]
    quote = _REMARK.sub(" ", quote)
    marks = list(_BREAK.finditer(quote := _REDACTION.sub(" ", quote)))
    # Brackets may be the document's own, as redactions are.
    ellipses = [mark for mark in marks if mark["ellipsis"]]
    yield _split(quote, ellipses)
    if len(marks) > len(ellipses):
        yield _split(quote, marks)


def _split(quote: str, marks: list[re.Match[str]]) -> list[QuotePiece]:
    pieces, position, pending = [], 0, QuotePiece([])
    for mark in [*marks, None]:
        if words := tokens(quote[position : mark.start() if mark else None]):
            pieces.append(replace(pending, words=words))
            pending = QuotePiece([])
        if mark:
            position = mark.end()
            if mark["ellipsis"]:
                pending.elided, pending.bracket_first = True, pending.inserted is not None
            else:
                pending.inserted = f"{pending.inserted or ''} {re.sub(r'[][]', '', mark[0])}"
    return [*pieces, pending]


def verbatim(text: str, quote: str, within: Span) -> Span | None:
    """The quote character for character, which needs no folding."""
    start = text.find(quote, *within)
    end = start + len(quote)
    if start < 0 or distortion.starts_badly(text, start) or distortion.ends_badly(text, end):
        return None
    return start, end


def locate(document: Document, pieces: list[QuotePiece], within: Span) -> Span | None:
    """The first passage that the pieces quote faithfully and that overlaps ``within``."""
    *pieces, closing = pieces
    if not pieces:
        return None
    source = folded(document)
    reach = 2 * sum(len(piece.text) for piece in pieces) + NEAR * (len(pieces) > 1)
    firsts = occurrences(source, pieces[0], (max(0, within[0] - reach), within[1] + reach))
    dead_ends: set[Span] = set()
    for start, end in islice(firsts, max(2, min(_PLACES, 10 * _PLACES // len(pieces)))):
        if start >= within[1] or _edge_distorts(document, pieces[0], start, backward=True):
            continue
        for last in _follow(document, pieces, (start, end), dead_ends):
            if last > within[0] and not _edge_distorts(document, closing, last, backward=False):
                return start, last
    return None


def _follow(
    document: Document, pieces: list[QuotePiece], first: Span, seen: set[Span]
) -> list[int]:
    """Where the quote can end, given the place of its first piece."""
    source, frontier = folded(document), [first]
    for number in range(1, len(pieces)):
        piece, reached = pieces[number], []
        for span in frontier:
            if (number, span[1]) in seen:
                continue
            seen.add((number, span[1]))
            limit = span[1] + _reach(pieces[number - 1], piece, len(document.text))
            later = occurrences(source, piece, (span[1], limit + 2 * len(piece.text) + 50))
            reached += [
                following
                for following in islice(later, _CONTINUATIONS)
                if following[0] <= limit and not _gap_distorts(document, span, following, piece)
            ]
        frontier = sorted(set(reached))[:_CONTINUATIONS]
    return [end for _, end in frontier]


def _reach(previous: QuotePiece, piece: QuotePiece, anywhere: int) -> int:
    if not piece.elided:
        return _REPLACED
    return anywhere if min(len(previous.text), len(piece.text)) >= LONG_PIECE else NEAR


def _gap_distorts(document: Document, left: Span, right: Span, piece: QuotePiece) -> bool:
    text, parties = document.text, parties_of(document)
    gap = text[left[1] : right[0]]
    if len(gap) > 2 * NEAR:
        gap = f"{gap[:NEAR]}. {gap[-NEAR:]}"
    if piece.inserted is not None and not piece.elided:
        # Where the words before it come again, a bracket stands for less than this gap.
        is_loose = fold(text[slice(*left)]) in fold(gap)
        return is_loose or distortion.alteration_distorts(gap, piece.inserted, parties)
    if piece.inserted is None:
        before, after = text[slice(*left)], text[slice(*right)]
        return distortion.omission_distorts(before, gap, after, parties)
    # With both marks, the bracket stands for one end of the gap and the ellipsis for the rest.
    words = gap.split()
    size = len(piece.inserted.split())
    if piece.bracket_first:
        beside, rest = words, words[size:]
    else:
        beside, rest = words[::-1], words[: len(words) - size]
    return distortion.edge_distorts(beside, piece.inserted, parties) or (
        distortion.omission_distorts(
            text[slice(*left)], " ".join(rest), text[slice(*right)], parties
        )
    )


def _edge_distorts(document: Document, piece: QuotePiece, offset: int, *, backward: bool) -> bool:
    if not piece.inserted or not fold(piece.inserted):
        return False
    if backward:
        beside = document.text[max(0, offset - _REPLACED) : offset].split()[::-1]
    else:
        beside = document.text[offset : offset + _REPLACED].split()
    return distortion.edge_distorts(beside, piece.inserted, parties_of(document))


def occurrences(source: Folded, piece: QuotePiece, within: Span) -> Iterator[Span]:
    """Each place of the piece's words that cuts no word or number into another."""
    low, high = source.position_of(within[0]), source.position_of(within[1])
    for search in (_unbroken, _interrupted):
        for found in search(source, piece, low, high):
            start, end = source.span(*found)
            text = source.source
            if not distortion.starts_badly(text, start) and not distortion.ends_badly(text, end):
                yield start, end


def _unbroken(source: Folded, piece: QuotePiece, low: int, high: int) -> Iterator[Span]:
    while (low := source.text.find(piece.text, low, high)) >= 0:
        yield low, low + len(piece.text)
        low += max(1, len(piece.text) // 2)


def _interrupted(source: Folded, piece: QuotePiece, low: int, high: int) -> Iterator[Span]:
    """Places where the source also has list labels, page numbers or a number said twice."""
    steps = 0
    while steps < _WALK_STEPS and (low := source.text.find(piece.words[0], low, high)) >= 0:
        index, matched, skipped = source.index_at(low), 0, False
        while source.offsets[index] >= low and index < len(source.starts):
            steps += 1
            word = source.word(index)
            if piece.text.startswith(word, matched) and not _is_stray(
                source, index, piece, matched
            ):
                matched += len(word)
            elif matched and _is_furniture(source, index):
                skipped = True
            else:
                break
            index += 1
            if matched == len(piece.text):
                if skipped:
                    yield low, source.offsets[index]
                break
        low += 1


def _is_stray(source: Folded, index: int, piece: QuotePiece, matched: int) -> bool:
    """The label "(a)" only looks like the start of the quote's "any"."""
    word = source.word(index)
    if len(word) > 3 or index + 1 == len(source.starts) or matched + len(word) == len(piece.text):
        return False
    goes_on = piece.text.startswith(source.word(index + 1), matched + len(word))
    return not goes_on and piece.text.startswith(source.word(index + 1), matched)


def _is_furniture(source: Folded, index: int) -> bool:
    text, start, end = source.source, source.starts[index], source.ends[index]
    token = text[start:end]
    if text[start - 1] != "(" and not token[0].isdigit() and token.lower() not in NUMBER_WORDS:
        return False
    before, after = text[max(0, start - 60) : start], text[end : end + 60]
    if token.lower() in NUMBER_WORDS:
        echo = re.match(r"[a-z\s-]*\(\$?[\d,.]+%?\)", after, re.IGNORECASE)
        return echo is not None and len(numbers(token + echo[0])) == 1
    if before.endswith("(") and after.startswith(")"):
        previous = TOKEN.findall(before)[-1:]
        if token[0].isdigit() and previous and previous[0].lower() in NUMBER_WORDS:
            return True
        is_quantity = token.isdigit() and not re.search(r"(?:[:;,.\n]|and|or)\s*\($", before)
        return _LIST_LABEL.fullmatch(token) is not None and not is_quantity
    opens_line = re.search(r"\n[ \t#*-]*\Z", before) is not None
    return (
        opens_line and token[0].isdigit() and bool(re.match(r"[ \t-]*\n|\.?\**\s+\**[A-Z]", after))
    )
