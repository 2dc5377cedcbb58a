"""A page's characters and their places, with the page turned so that its text runs rightwards."""

import ctypes
import re
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

# PDFium puts one of these in place of a hyphen and the line break after it.
HYPHENS = "\ufffe\x02"
FRAGMENT = re.compile(rf"[^\s{HYPHENS}](?:[^\r\n{HYPHENS}]*+[{HYPHENS}]?)")
STRUCK = "\ufde2"
"""Holds the place of a struck character until the page is laid out."""

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


class Annotation(NamedTuple):
    """What a form field or a typed annotation shows."""

    text: str
    box: Box


class Glyphs:
    def __init__(self, page: pdfium.PdfTextPage) -> None:
        self.page, self.text = page.raw, _characters(page)
        self.left_out: list[str] = []
        self._rectangle, self._x, self._y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        self._turns = 0
        if longest := max(FRAGMENT.finditer(self.text), key=lambda f: len(f[0]), default=None):
            first, last = self[longest.start()], self[last_of(longest)]
            across, up = last[0] - first[0], last[1] - first[1]
            if abs(up) > 5 * abs(across):
                self._turns = 1 if up > 0 else 3
            elif across < 0 and longest[0].isascii():
                self._turns = 2

    def __getitem__(self, index: int) -> Box:
        found = self._rectangle
        raw.FPDFText_GetLooseCharBox(self.page, index, found)
        return self.turned((found.left, found.bottom, found.right, found.top))

    def turned(self, box: Box) -> Box:
        for _ in range(self._turns):
            box = box[1], -box[2], box[3], -box[0]
        return box

    def baseline(self, index: int) -> float:
        raw.FPDFText_GetCharOrigin(self.page, index, self._x, self._y)
        return (self._x if self._turns % 2 else self._y).value * (1, -1, -1, 1)[self._turns]

    def leave_out(self, indices: set[int], filler: str = " ") -> bool:
        """Overwrite characters, so that the others keep their indices. True if any were words."""
        if not indices:
            return False
        pairs = [(letter, at in indices) for at, letter in enumerate(self.text)]
        words = "".join(letter if gone else " " for letter, gone in pairs).split()
        self.left_out += words
        self.text = "".join(
            letter if not gone or letter.isspace() else "\n" if letter in HYPHENS else filler
            for letter, gone in pairs
        )
        return bool(words)


def last_of(fragment: re.Match[str]) -> int:
    return fragment.start() + len(fragment[0].rstrip()) - 1


def _characters(page: pdfium.PdfTextPage) -> str:
    count = page.count_chars()
    try:
        text: str = page.get_text_range() if count > 0 else ""
    except (RecursionError, ctypes.ArgumentError):
        text = ""  # The library recurses once for each unprintable character at a page's ends.
    if len(text) != count:
        codes = (raw.FPDFText_GetUnicode(page, index) for index in range(count))
        text = "".join(chr(c) if c < 0xD800 or 0xE000 <= c < 0x110000 else "\ufffd" for c in codes)
    return text
