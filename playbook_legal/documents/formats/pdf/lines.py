"""The lines of a page, put together from fragments that a PDF may draw in any order, or twice."""

import ctypes
import re
from dataclasses import dataclass, replace
from operator import attrgetter

import pypdfium2 as pdfium
import pypdfium2.raw as raw

# PDFium puts one of these in place of a hyphen and the line break after it.
_FRAGMENT = re.compile(r"[^\s\ufffe\x02](?:[^\r\n\ufffe\x02]*+[\ufffe\x02]?)")
_DOUBLED = re.compile(r"([^\W_])\1{1,3} ?([^\W_])\2|(?<!\S)(\S[^\n]{2,40}?) ?\3")
_LONGEST_LABEL = 12

_Box = tuple[float, float, float, float]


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

    @property
    def height(self) -> float:
        return max(self.top - self.bottom, 1.0)


class _Boxes:
    """Where each character is, with the page turned so that its text runs from left to right."""

    def __init__(self, page: pdfium.PdfTextPage, longest: re.Match[str]) -> None:
        self._page, self._rectangle, self._turns = page.raw, raw.FS_RECTF(), 0
        first, last = self[longest.start()], self[longest.start() + len(longest[0].rstrip()) - 1]
        across, up = last[0] - first[0], last[1] - first[1]
        if abs(up) > 5 * abs(across):
            self._turns = 1 if up > 0 else 3
        elif across < 0 and longest[0].isascii():
            self._turns = 2

    def __getitem__(self, index: int) -> _Box:
        found = self._rectangle
        raw.FPDFText_GetLooseCharBox(self._page, index, found)
        left, bottom, right, top = found.left, found.bottom, found.right, found.top
        for _ in range(self._turns):
            left, bottom, right, top = bottom, -right, top, -left
        return left, bottom, right, top


def read_lines(page: pdfium.PdfTextPage) -> list[Line]:
    """The page's lines, in the order of drawing."""
    count = page.count_chars()
    try:
        text = page.get_text_range() if count > 0 else ""
    except (RecursionError, ctypes.ArgumentError):
        text = ""  # The library recurses once for each unprintable character at a page's ends.
    if len(text) != count:
        codes = (raw.FPDFText_GetUnicode(page, index) for index in range(count))
        text = "".join(chr(c) if c < 0xD800 or 0xE000 <= c < 0x110000 else "\ufffd" for c in codes)
    fragments = list(_FRAGMENT.finditer(text))
    if not fragments:
        return []
    boxes = _Boxes(page, max(fragments, key=lambda fragment: len(fragment[0])))
    pieces = []
    for fragment in fragments:
        words = fragment[0].replace("\ufffe", "-").replace("\x02", "-").rstrip()
        first, last = boxes[fragment.start()], boxes[fragment.start() + len(words) - 1]
        level = abs(first[1] - last[1]) <= first[3] - first[1]
        right = max(first[2], last[2])
        pieces.append(Line(words, first[0], first[1], right, first[3], fragment.start(), level))
    lines = [_merge(group, boxes) for row in _rows(pieces) for group in _groups(row)]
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
            or (len(last.text) <= _LONGEST_LABEL and len(groups[-1]) == 1)
            or 0 <= piece.order - last.order - len(last.text) <= 4
        ):
            groups[-1].append(piece)
            reach = max(reach, piece.right)
        else:
            groups.append([piece])
            reach = piece.right
    return groups


def _merge(group: list[Line], boxes: _Boxes) -> Line:
    main = max(group, key=lambda piece: len(piece.text))
    if len(group) == 1 and not (main.level and _DOUBLED.search(main.text)):
        return main
    right = max(piece.right for piece in group)
    return replace(main, text=_by_position(group, boxes), left=group[0].left, right=right)


def _by_position(group: list[Line], boxes: _Boxes) -> str:
    """Set the characters down from left to right, once each however often they were printed."""
    glyphs: list[tuple[float, float, str, bool]] = []
    for piece in group:
        for at, letter in enumerate(piece.text):
            if letter.isspace():
                continue
            left, _, right, _ = boxes[piece.order + at]
            same_box = at > 0 and glyphs[-1][:2] == (left, right)
            if same_box and (letter == "f" or letter != glyphs[-1][2]):  # a ligature
                glyphs[-1] = (left, right, glyphs[-1][2] + letter, glyphs[-1][3])
            else:
                glyphs.append((left, right, letter, piece.text[at - 1 : at].isspace()))
    glyphs.sort(key=lambda glyph: glyph[0])
    space = 0.15 * max(piece.height for piece in group)
    kept: list[str] = []
    last_left, last_right, last = 0.0, 0.0, ""
    for left, right, letters, spaced in glyphs:
        if letters == last and left - last_left < 0.4 * (right - left):
            continue
        if last and left - last_right > (space / 3 if spaced else space):
            kept.append(" ")
        kept.append(letters)
        last_left, last_right, last = left, right, letters
    return "".join(kept)
