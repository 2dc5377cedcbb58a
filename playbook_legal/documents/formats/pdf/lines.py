"""The lines of a page, put together from fragments that a PDF may draw in any order, or twice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import median

import pypdfium2.raw as raw

from playbook_legal.documents.formats.characters import as_mark
from playbook_legal.documents.formats.pdf.glyphs import FRAGMENT, STRUCK, Annotation, Glyphs

_DOUBLED = re.compile(r"([^\W_])\1{1,3} ?([^\W_])\2|(?<!\S)(\S[^\n]{2,40}?) ?\3")
_WORD_END = re.compile(r"[^\W_](?!\w)")
_SPACED_OUT = re.compile(r"(?<!\S)(?:\S\S? )?(?:[^\W\d] ){3}(?>(?:\S\S?(?: |$))+)")
_LONGEST_LABEL = 12
_EDGE = "\ufde3"
_BLANK_FILLED = re.compile(f"(?<![_ ])[_ ]*+{_EDGE}[_ {_EDGE}]*+")
_ENTRY_HEIGHT = 12


@dataclass(slots=True)
class Line:
    text: str
    left: float
    bottom: float
    right: float
    top: float
    order: int
    """The index of its first character, in the order of drawing."""
    level: bool = True
    """False for a watermark or margin note that runs at an angle."""
    entered: bool = False
    """True for a field's or an annotation's words, which have no characters on the page."""

    @property
    def height(self) -> float:
        return max(self.top - self.bottom, 1.0)


@dataclass(slots=True)
class _Letter:
    text: str
    left: float
    right: float
    height: float
    base: float | None
    spaced: bool
    raised: bool = False
    tracked: bool = False
    """The gap before it is the spacing of a word's letters."""


def read_lines(glyphs: Glyphs, entries: list[Annotation]) -> list[Line]:
    """The page's lines, in the order of drawing."""
    pieces = []
    for fragment in FRAGMENT.finditer(glyphs.text):
        words = fragment[0].replace("\ufffe", "-").replace("\x02", "-").rstrip()
        first, last = glyphs[fragment.start()], glyphs[fragment.start() + len(words) - 1]
        level = abs(first[1] - last[1]) <= first[3] - first[1]
        right = max(first[2], last[2])
        # A line may open with a note's mark, which is no measure of its height.
        _, bottom, _, top = last if level and first[1] > last[1] + 1 else first
        pieces.append(Line(words, first[0], bottom, right, top, fragment.start(), level))
    for entry in entries:
        left, bottom, right, top = glyphs.turned(entry.box)
        bottom = max((top + bottom - _ENTRY_HEIGHT) / 2, top - 1.5 * _ENTRY_HEIGHT)
        top = bottom + _ENTRY_HEIGHT
        pieces.append(Line(entry.text, left, bottom, right, top, len(glyphs.text), entered=True))
    lines = [_merge(group, glyphs) for row in _rows(pieces) for group in _groups(row)]
    return sorted(lines, key=attrgetter("order"))


def _rows(pieces: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for piece in sorted((p for p in pieces if p.level), key=lambda p: -(p.top + p.bottom)):
        other = rows[-1][-1] if rows else None
        if other and _share_a_row(piece, other):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return rows + [[piece] for piece in pieces if not piece.level]


def _share_a_row(one: Line, other: Line) -> bool:
    shared = min(one.top, other.top) - max(one.bottom, other.bottom)
    low, high = sorted((one.height, other.height))
    return shared > 0.55 * low and high < 2.5 * low


def _groups(row: list[Line]) -> list[list[Line]]:
    """The pieces of a row that make one line. Columns and table cells stay apart."""
    groups: list[list[Line]] = []
    reach = 0.0
    for piece in sorted(row, key=attrgetter("left")):
        last = groups[-1][-1] if groups else None
        if last and (
            piece.left - reach < 0.6 * piece.height
            or piece.entered
            or last.entered
            or (len(last.text) <= _LONGEST_LABEL and len(groups[-1]) == 1)
            or 0 <= piece.order - last.order - len(last.text) <= 4
        ):
            groups[-1].append(piece)
            reach = max(reach, piece.right)
        else:
            groups.append([piece])
            reach = piece.right
    return groups


def _merge(group: list[Line], glyphs: Glyphs) -> Line:
    main = max(group, key=lambda piece: (not piece.entered, len(piece.text)))
    if len(group) == 1 and (main.entered or not main.level or _is_plain(main, glyphs)):
        return main
    right = max(piece.right for piece in group)
    return replace(main, text=_by_position(group, glyphs), left=group[0].left, right=right)


def _is_plain(piece: Line, glyphs: Glyphs) -> bool:
    """Whether it is printed once, and on one baseline."""
    if _DOUBLED.search(piece.text) or _SPACED_OUT.search(piece.text):
        return False
    if raw.FPDFText_CountRects(glyphs.page, piece.order, len(piece.text)) < 2:
        return True
    base = glyphs.baseline(piece.order)
    ends = _WORD_END.finditer(piece.text)
    return all(abs(glyphs.baseline(piece.order + end.start()) - base) < 1 for end in ends)


def _by_position(group: list[Line], glyphs: Glyphs) -> str:
    """Set the characters down from left to right, once each however often they were printed."""
    letters = sorted((c for piece in group for c in _letters(piece, glyphs)), key=lambda c: c.left)
    space = 0.15 * max(piece.height for piece in group)
    kept = letters[:1]
    for letter in letters[1:]:
        last = kept[-1]
        if letter.text != last.text or letter.left - last.left >= 0.4 * (
            letter.right - letter.left
        ):
            gap = 0 if letter.tracked else letter.left - last.right
            letter.spaced = gap > (space / 3 if letter.spaced else space)
            kept.append(letter)
    _find_marks(kept)
    runs = [
        (raised, "".join(" " * letter.spaced + letter.text for letter in run))
        for raised, run in groupby(kept, attrgetter("raised"))
    ]
    around = ["", *(words for _, words in runs), ""]
    text = "".join(
        as_mark(words, around[at], around[at + 2]) if raised else words
        for at, (raised, words) in enumerate(runs)
    )
    return (_BLANK_FILLED.sub(" ", text) if _EDGE in text else text).strip() or STRUCK


def _letters(piece: Line, glyphs: Glyphs) -> list[_Letter]:
    if piece.entered:
        middle = piece.left + min((piece.right - piece.left) / 2, piece.height)
        return [_Letter(f"{_EDGE}{piece.text}{_EDGE}", middle, middle, 0, None, False)]
    letters: list[_Letter] = []
    tracked = set(_tracked(piece, glyphs))
    for at, text in enumerate(piece.text):
        if text.isspace():
            continue
        left, bottom, right, top = glyphs[piece.order + at]
        same_box = at > 0 and (letters[-1].left, letters[-1].right) == (left, right)
        if same_box and (text == "f" or text != letters[-1].text):  # a ligature
            letters[-1].text += text
        else:
            base, spaced = glyphs.baseline(piece.order + at), piece.text[at - 1 : at].isspace()
            letters.append(
                _Letter(text, left, right, top - bottom, base, spaced, tracked=at in tracked)
            )
    return letters


def _tracked(piece: Line, glyphs: Glyphs) -> Iterator[int]:
    """PDFium puts a space after each letter of spaced-out type. Its words part at wider gaps."""
    for stretch in _SPACED_OUT.finditer(piece.text):
        places = [piece.order + at for at in range(*stretch.span()) if piece.text[at] != " "]
        gaps = {b: glyphs[b][0] - glyphs[a][2] for a, b in pairwise(places)}
        widest = min(median(gaps.values()) + 0.12 * piece.height, 0.6 * piece.height)
        for at, gap in gaps.items():
            is_typed = glyphs.text[at - 1] == " " and not raw.FPDFText_IsGenerated(
                glyphs.page, at - 1
            )
            if gap < widest and not is_typed:
                yield at - piece.order


def _find_marks(letters: list[_Letter]) -> None:
    """A mark stands above the letter before it. So may a figure typed into a blank."""
    line = next((letter for letter in letters[:6] if letter.text.isalpha()), letters[0])
    in_mark = True  # a note opens with its mark
    for letter in letters:
        if letter.base is None or line.base is None or line.text in "_$€£":
            line = letter
            continue
        rise = (letter.base - line.base) / max(line.height, 1.0)
        joined = not letter.spaced and letter.left >= line.left
        if joined or in_mark:
            in_mark = rise > 0.12 if letter.height < 0.9 * line.height else joined and rise > 0.22
        else:
            is_close = letter.left - line.right < 0.6 * line.height
            in_mark = is_close and letter.height < 0.75 * line.height and rise > 0.22
        letter.raised = in_mark
        if not in_mark and (letter.spaced or letter.height > 0.8 * line.height):
            line = letter
