"""What a page draws, in order: its text, and the rules, fills and pictures that may mar it."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from playbook_legal.documents.formats.pdf.glyphs import Box

SMALLEST_TYPE = 2.4
_THICKEST_RULE = 4.5
_LONGEST_PATH = 2000
_PALE = 235
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


class Text(NamedTuple):
    handle: Any
    box: Box
    blank: bool
    """It is unpainted, clear or white."""
    optional: bool
    """A layer or a clip may keep it from view."""
    small: bool


class Cover(NamedTuple):
    box: Box
    texts: int | None
    """How many of the page's texts it could hide: those drawn before it, or all."""
    picture: bool = False


class Drawing:
    def __init__(self, page: pdfium.PdfPage, *, layered: bool) -> None:
        """In a ``layered`` file, any group of objects may be switched off."""
        self._layered = layered
        self.texts: list[Text] = []
        self.covers: list[Cover] = []
        self.rules: list[Box] = []
        self.slashes: list[Box] = []
        self.strike_outs: list[Box] = []
        """Where annotations say that text is struck."""
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._colour = [ctypes.c_uint() for _ in range(4)]
        self._clips: dict[int, Box] = {}
        handle = page.raw
        for index in range(raw.FPDFPage_CountObjects(handle)):
            self._add(raw.FPDFPage_GetObject(handle, index), None, False)

    def _add(self, item: Any, outer: pdfium.PdfMatrix | None, optional: bool) -> None:
        kind = raw.FPDFPageObj_GetType(item)
        left, bottom, right, top = self._floats
        raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        box = (left.value, bottom.value, right.value, top.value)
        if kind in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM) and not optional:
            optional = _is_in_a_layer(item) or self._is_clipped(item, box)
        box = outer.on_rect(*box) if outer else box
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            blank = raw.FPDFTextObj_GetTextRenderMode(item) in _UNPAINTED or self._ink(item) > _PALE
            small = _is_thin(box) and self._size(item, outer) < SMALLEST_TYPE
            self.texts.append(Text(item, box, blank, optional, small))
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            matrix = _matrix(item, outer)
            optional = optional or self._layered or self._ink(item) > _PALE
            for index in range(raw.FPDFFormObj_CountObjects(item)):
                self._add(raw.FPDFFormObj_GetObject(item, index), matrix, optional)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            self._add_path(item, box, outer)
        elif _is_thin(box):
            self.rules.append(box)
        else:
            self.covers.append(Cover(box, len(self.texts), kind == raw.FPDF_PAGEOBJ_IMAGE))

    def _add_path(self, item: Any, whole: Box, outer: pdfium.PdfMatrix | None) -> None:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(item, filled, stroked)
        ink = self._ink(item, stroke=not filled)
        single = _is_thin(whole) and raw.FPDFPath_CountSegments(item) in (2, 5)
        raw.FPDFPageObj_GetStrokeWidth(item, width := self._floats[0])
        if not (filled or single) and width.value > _THICKEST_RULE:  # perhaps a marker pen
            self.covers.append(Cover(whole, None))
        for box, points in [(whole, 0)] if single else self._figures(item, whole, outer):
            if _is_thin(box):
                if ink <= _PALE and points <= 6:
                    self.rules.append(box)
            elif filled:
                self.covers.append(Cover(box, None if ink < 160 else len(self.texts)))
            elif points == 2 and ink <= _PALE:
                self.slashes.append(box)

    def _figures(
        self, item: Any, whole: Box, outer: pdfium.PdfMatrix | None
    ) -> Iterator[tuple[Box, int]]:
        """One path may draw all the rules of a page. Each figure, with its count of points."""
        count = raw.FPDFPath_CountSegments(item)
        if count > _LONGEST_PATH:
            yield whole, count
            return
        figures: list[list[Any]] = []
        for index in range(count):
            segment = raw.FPDFPath_GetPathSegment(item, index)
            if not figures or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                figures.append([])
            figures[-1].append(segment)
        matrix = _matrix(item, outer)
        yield from ((matrix.on_rect(*self._around(figure)), len(figure)) for figure in figures)

    def _around(self, segments: list[Any]) -> Box:
        x, y = self._floats[:2]
        points = [(x.value, y.value) for s in segments if raw.FPDFPathSegment_GetPoint(s, x, y)]
        xs, ys = zip(*points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def _size(self, item: Any, outer: pdfium.PdfMatrix | None) -> float:
        raw.FPDFTextObj_GetFontSize(item, size := self._floats[0])
        matrix = _matrix(item, outer)
        return abs(size.value) * math.hypot(matrix.c, matrix.d)

    def _ink(self, item: Any, *, stroke: bool = False) -> float:
        """How light it comes out on white paper, from 0 to 255."""
        red, green, blue, alpha = self._colour
        read = raw.FPDFPageObj_GetStrokeColor if stroke else raw.FPDFPageObj_GetFillColor
        if not read(item, red, green, blue, alpha):
            return 0
        return 255 - (255 - (red.value + green.value + blue.value) / 3) * alpha.value / 255

    def _is_clipped(self, item: Any, box: Box) -> bool:
        clip = raw.FPDFPageObj_GetClipPath(item)
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            if not (first := raw.FPDFClipPath_GetPathSegment(clip, path, 0)):
                return True
            if (key := address(first)) not in self._clips:
                count = range(raw.FPDFClipPath_CountPathSegments(clip, path))
                points = [raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in count]
                self._clips[key] = self._around(points)
            if not is_within(box, self._clips[key]):
                return True
        return False


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def is_within(box: Box, frame: Box) -> bool:
    """Give or take the tail of a letter."""
    return min(box[0] - frame[0], box[1] - frame[1], frame[2] - box[2], frame[3] - box[3]) > -2


def _is_thin(box: Box) -> bool:
    return min(box[2] - box[0], box[3] - box[1]) <= _THICKEST_RULE


def _is_in_a_layer(item: Any) -> bool:
    for index in range(raw.FPDFPageObj_CountMarks(item)):
        name, length = (ctypes.c_ushort * 3)(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(item, index), name, 6, length)
        if bytes(name) == b"O\0C\0\0\0":
            return True
    return False


def _matrix(item: Any, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    found = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, found)
    matrix = pdfium.PdfMatrix.from_raw(found)
    return matrix.multiply(outer) if outer else matrix
