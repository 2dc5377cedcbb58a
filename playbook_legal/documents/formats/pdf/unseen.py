"""The characters that are in the file but do not count on the page: hidden, or struck out."""

import math
from bisect import bisect_left
from contextlib import closing
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from playbook_legal.documents.formats.pdf.drawing import (
    SMALLEST_TYPE,
    Drawing,
    Text,
    address,
    is_within,
)
from playbook_legal.documents.formats.pdf.glyphs import FRAGMENT, Box, Glyphs, last_of

_MOST_COVERS = 300
_MOST_PIXELS = 4_000_000
_FAINTEST_INK = 12
_WIDEST_DASH_GAP = 3.5


def hidden(page: pdfium.PdfPage, drawing: Drawing, glyphs: Glyphs) -> set[int]:
    """Rendering is slow, so only text that something might hide is put to that test."""
    frame = page.get_bbox()
    suspects = _suspects(drawing, frame)
    tested = {address(text.handle) for text in suspects}
    small = {address(text.handle) for text in drawing.texts if text.small}
    if not tested and not small:
        return set()
    found, ink = set(), _Ink(page, suspects) if suspects else None
    rectangle = raw.FS_RECTF()
    for index, letter in enumerate(glyphs.text):
        if letter.isspace():
            continue
        owner = address(raw.FPDFText_GetTextObject(glyphs.page, index))
        if owner in small or owner in tested:
            raw.FPDFText_GetLooseCharBox(glyphs.page, index, rectangle)
            box = (rectangle.left, rectangle.bottom, rectangle.right, rectangle.top)
            is_tiny = owner in small and max(box[2] - box[0], box[3] - box[1]) < 1.3 * SMALLEST_TYPE
            if is_tiny or (ink and owner in tested and not ink.shows(box)):
                found.add(index)
    return found


def _suspects(drawing: Drawing, frame: Box) -> list[Text]:
    suspects: list[Text] = []
    layer: list[Text] = []
    balance = 0.0
    for order, text in enumerate(drawing.texts):
        near = [c for c in drawing.covers[:_MOST_COVERS] if overlap(c.box, text.box)]
        over = [cover for cover in near if cover.texts is None or order < cover.texts]
        if any(cover.picture for cover in near):
            size = text.box[2] - text.box[0] + text.box[3] - text.box[1]
            if (text.blank or over) and all(cover.picture for cover in over):
                layer.append(text)
                balance += size
                continue
            balance -= size
        crowded = len(drawing.covers) > _MOST_COVERS
        if over or crowded or text.blank or text.optional or not is_within(text.box, frame):
            suspects.append(text)
    # Unseen text is a scan's own wording where it outweighs what is typed on the picture.
    area = sum((c.box[2] - c.box[0]) * (c.box[3] - c.box[1]) for c in drawing.covers if c.picture)
    is_large = area > 0.3 * (frame[2] - frame[0]) * (frame[3] - frame[1])
    is_scan = balance > 0 and (is_large or all(text.blank for text in layer))
    return suspects if is_scan else suspects + layer


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


class _Ink:
    """Where the page looks different once some of its text is taken away."""

    def __init__(self, page: pdfium.PdfPage, texts: list[Text]) -> None:
        self._left, _, _, self._top = page.get_bbox()
        width, height = (max(1.0, side) for side in page.get_size())
        self._scale = min(1.5, math.sqrt(_MOST_PIXELS / width / height), 20_000 / (width + height))
        before = self._render(page)
        for text in texts:
            raw.FPDFPageObj_SetIsActive(text.handle, False)
        self._changed = abs(before - self._render(page)) > _FAINTEST_INK
        for text in texts:
            raw.FPDFPageObj_SetIsActive(text.handle, True)

    def _render(self, page: pdfium.PdfPage) -> Any:
        upright = -page.get_rotation() % 360
        with closing(page.render(self._scale, upright, grayscale=True)) as bitmap:
            return bitmap.to_numpy().astype("int16")

    def shows(self, box: Box) -> bool:
        inset = (box[2] - box[0]) / 5  # clear of the neighbours' ink
        across = (box[0] + inset - self._left, box[2] - inset - self._left)
        left, right, top, bottom = (
            int(min(1e6, max(-1.0, edge * self._scale)))
            for edge in (*across, self._top - box[3], self._top - box[1])
        )
        return bool(self._changed[max(0, top) : bottom + 1, max(0, left) : right + 1].any())


def _joined(rules: list[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    """The dots or dashes of one rule, each given by its height and its ends, as that rule."""
    whole = rules[:1]
    for height, left, right in rules[1:]:
        if height == whole[-1][0] and 0 < left - whole[-1][2] < _WIDEST_DASH_GAP:
            left = whole.pop()[1]
        whole.append((height, left, right))
    return whole


def struck(drawing: Drawing, glyphs: Glyphs) -> tuple[set[int], bool]:
    """The characters with a rule through their middle, and whether other lines cross the text."""
    found: set[int] = set()
    level = (r for r in map(glyphs.turned, drawing.rules) if r[2] - r[0] > 0.8 * (r[3] - r[1]))
    rules = _joined(sorted((round((r[1] + r[3]) / 2, 1), r[0], r[2]) for r in level))
    crossed: dict[tuple[float, float, float], list[tuple[int, Box]]] = {}
    for fragment in FRAGMENT.finditer(glyphs.text) if rules else ():
        first, last = glyphs[fragment.start()], glyphs[last_of(fragment)]
        if abs(first[1] - last[1]) > first[3] - first[1]:
            continue
        low = bisect_left(rules, (min(glyphs.baseline(fragment.start()), last[3]),))
        near = rules[low : bisect_left(rules, (max(first[3], last[3]),))][:_MOST_COVERS]
        for index in range(*fragment.span()) if near else ():
            left, bottom, right, top = box = glyphs[index]
            base = glyphs.baseline(index)
            for rule in near:
                through = 0.12 * (top - bottom) < rule[0] - base < 0.48 * (top - bottom)
                if through and rule[1] < (left + right) / 2 < rule[2]:
                    crossed.setdefault(rule, []).append((index, box))
    doubtful = any(overlap(s, t.box) for s in drawing.slashes[:_MOST_COVERS] for t in drawing.texts)
    for (_, left, right), under in crossed.items():
        start, end = min(box[0] for _, box in under), max(box[2] for _, box in under)
        # A strike-out stops with its words. A table's rule, or a blank's, runs on.
        if max(start - left, right - end) < 4 * (under[0][1][3] - under[0][1][1]):
            found.update(index for index, _ in under)
        elif any(glyphs.text[index].isalnum() for index, _ in under):
            doubtful = True
    ends = [box for under in crossed.values() for _, box in (under[0], under[-1])]
    marked = map(glyphs.turned, drawing.strike_outs[:_MOST_COVERS])
    return found, doubtful or not all(any(overlap(m, box) for box in ends) for m in marked)
