"""What is laid over a page: form fields, typed notes, strike-outs, stamps."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from playbook_legal.documents.formats.pdf.drawing import Cover, Drawing
from playbook_legal.documents.formats.pdf.glyphs import Annotation, Box

_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD = 1 << 13
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_COVERS = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_FREETEXT)
_UNREAD = {
    raw.FPDF_ANNOT_STAMP: "a stamp was left out",
    raw.FPDF_ANNOT_WATERMARK: "a stamp was left out",
    raw.FPDF_ANNOT_TEXT: "a comment was left out",
    raw.FPDF_ANNOT_CARET: "an insertion marked in a comment was left out",
    raw.FPDF_ANNOT_FILEATTACHMENT: "an attached file was left out",
    raw.FPDF_ANNOT_REDACT: "text marked for redaction was read",
    **dict.fromkeys(
        (raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_POLYLINE, raw.FPDF_ANNOT_POLYGON),
        "a mark drawn on the page was left out, and any text under it was read",
    ),
}


@contextmanager
def open_form(document: pdfium.PdfDocument) -> Iterator[Any]:
    """The library's own helper passes over fields that the file's catalogue does not list."""
    settings = raw.FPDF_FORMFILLINFO(version=2)
    form = raw.FPDFDOC_InitFormFillEnvironment(document, settings)
    try:
        yield form
    finally:
        raw.FPDFDOC_ExitFormFillEnvironment(form)


def read_annotations(
    page: pdfium.PdfPage, form: Any, drawing: Drawing, notes: list[str]
) -> list[Annotation]:
    """The words that they show. Their marks join ``drawing``, and their warnings ``notes``."""
    entries = []
    for annotation in _shown(page, form):
        kind, found = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, found)
        box, words = _around([found.left, found.right], [found.bottom, found.top]), ""
        if kind == raw.FPDF_ANNOT_WIDGET:
            words = _field(form, annotation, notes)
        elif kind == raw.FPDF_ANNOT_FREETEXT:
            words = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
            if not words.strip():
                notes.append("a text box was left out")
        elif kind == raw.FPDF_ANNOT_STRIKEOUT:
            drawing.strike_outs.append(box)
            for left, bottom, right, top in list(_marked(annotation)) or [box]:
                x, y = (left + right) / 2, bottom + 0.45 * (top - bottom)
                # Whichever way the text runs, one of these runs with it.
                drawing.rules += [(left, y, right, y), (x, bottom, x, top)]
        elif kind in _UNREAD:
            notes.append(_UNREAD[kind])
        if kind in _COVERS:
            drawing.covers.append(Cover(box, None))
        if words := " ".join(words.split()):
            entries.append(Annotation(words, box))
    return entries


def _shown(page: pdfium.PdfPage, form: Any) -> Iterator[Any]:
    loaded = False
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if annotation := raw.FPDFPage_GetAnnot(page, index):
            if not loaded and raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET:
                raw.FORM_OnAfterLoadPage(page, form)
                loaded = True
            if not raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN:
                yield annotation
            raw.FPDFPage_CloseAnnot(annotation)
    if loaded:
        raw.FORM_OnBeforeClosePage(page, form)


def _field(form: Any, widget: Any, notes: list[str]) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in _TICKED:
        state = _string(raw.FPDFAnnot_GetStringValue, widget, b"AS")
        state = state or _string(raw.FPDFAnnot_GetStringValue, widget, b"V")
        is_on = state != "Off" if state else raw.FPDFAnnot_IsChecked(form, widget)
        return "☒" if is_on else "☐"
    if kind == raw.FPDF_FORMFIELD_SIGNATURE and raw.FPDFAnnot_HasKey(widget, b"V"):
        notes.append("a digital signature was left out")
    if kind in (raw.FPDF_FORMFIELD_PUSHBUTTON, raw.FPDF_FORMFIELD_SIGNATURE):
        return ""
    if kind < 0:  # a field with no name
        return _string(raw.FPDFAnnot_GetStringValue, widget, b"V")
    if raw.FPDFAnnot_GetFormFieldFlags(form, widget) & _PASSWORD:
        return ""
    chosen = ", ".join(
        _string(raw.FPDFAnnot_GetOptionLabel, form, widget, option)
        for option in range(raw.FPDFAnnot_GetOptionCount(form, widget))
        if raw.FPDFAnnot_IsOptionSelected(form, widget, option)
    )
    return chosen or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)


def _marked(annotation: Any) -> Iterator[Box]:
    q = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, q)
        yield _around([q.x1, q.x2, q.x3, q.x4], [q.y1, q.y2, q.y3, q.y4])


def _around(xs: list[float], ys: list[float]) -> Box:
    return min(xs), min(ys), max(xs), max(ys)


def _string(read: Callable[..., int], *arguments: Any) -> str:
    size = read(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    read(*arguments, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")
