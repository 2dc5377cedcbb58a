"""The characters that one paragraph shows, each with the XML node that it came from."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from playbook_legal.documents.formats.docx import glyphs
from playbook_legal.documents.formats.docx.equations import is_math, linear
from playbook_legal.documents.formats.docx.fields import COUNTED, UNDRAWN, Field
from playbook_legal.documents.formats.docx.package import (
    OFF,
    Element,
    Package,
    W,
    attribute,
    child,
    integer,
    is_on,
    local_name,
)
from playbook_legal.documents.formats.docx.styles import Look, Settings, Styles

ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
UNSHOWN = frozenset(W + tag for tag in "del moveFrom pPr rPr sdtPr sdtEndPr sectPr".split())
HIDDEN = "text formatted as hidden was left out"
STRUCK = "struck-out text was left out"

_RUN, _TEXT, _RUN_PROPERTIES, _FIELD = f"{W}r", f"{W}t", f"{W}rPr", f"{W}fldChar"
_CHARACTERS = {
    f"{W}tab": "\t", f"{W}ptab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-",
}  # fmt: skip
NOTE_MARKS = {f"{W}footnoteReference": "footnotes", f"{W}endnoteReference": "endnotes"}
_DRAWINGS = (f"{W}drawing", f"{W}pict", f"{W}object", ALTERNATIVES)
_UNREAD = {
    "chart": "a chart", "relIds": "a SmartArt diagram", "OLEObject": "an embedded object",
    "objectEmbed": "an embedded object", "objectLink": "an embedded object",
    "control": "an ActiveX control", "contentPart": "handwriting", "subDoc": "a linked subdocument",
    "rt": "a phonetic guide above a word", "pgNum": "a page number in the text",
    **{
        unit + length: "an automatic date"
        for unit in ("day", "month", "year") for length in ("Short", "Long")
    },
}  # fmt: skip
_SET_BY_WORD = ("dataBinding", "showingPlcHdr", "dropDownList", "checkbox", "date")
_HIDDEN_SHAPE = re.compile(r"visibility\s*:\s*hidden")
_LARGE_PICTURE = 8 * 914_400**2  # eight square inches: more than a logo or a signature takes
_RISE_OF_A_MARK = 4
_PLAIN = Look()


class Atom(NamedTuple):
    text: str
    node: Element
    bold: bool = False
    look: Look = _PLAIN


class Note(NamedTuple):
    kind: str
    id: str
    position: int
    """How many atoms come before its mark."""
    is_counted: bool
    seen: bool


@dataclass
class Content:
    atoms: list[Atom] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    wholes: list[tuple[int, int, Element, Element]] = field(default_factory=list)
    """The range of atoms, and the first and last node, of each field and the like."""
    counted: list[tuple[Field, int, int]] = field(default_factory=list)
    """Number fields, with their ranges of atoms. They wait for the paragraph's own number."""

    def raise_marks(self) -> None:
        """Set superscripts apart, each as a whole, however many runs it is in."""
        if not any(atom.look.superscript or atom.look.rise for atom in self.atoms):
            return
        line = min(atom.look.rise for atom in self.atoms)
        atoms: list[Atom] = []
        for is_raised, group in groupby(
            self.atoms, lambda a: a.look.superscript or a.look.rise - line >= _RISE_OF_A_MARK
        ):
            alike, at = list(group), 0
            if not is_raised:
                atoms += alike
                continue
            before = atoms[-1].text[-1:] if atoms else ""
            text = glyphs.superscript("".join(atom.text for atom in alike), before)
            for atom in alike:
                own, at = text[at : at + len(atom.text)], at + len(atom.text)
                atoms.append(atom._replace(text=own, look=atom.look._replace(superscript=True)))
        self.atoms = atoms


class _Open(NamedTuple):
    field: Field
    content: Content
    start: int


class RunReader:
    """Fields run across paragraphs, so one reader serves a whole part."""

    def __init__(self, package: Package, styles: Styles, warn: Callable[[str], None]) -> None:
        self._package, self._styles, self._warn = package, styles, warn
        self._inherited: tuple[Settings, Settings] = ((), ())
        self._content = Content()
        self._fields: list[_Open] = []
        self._in_code: list[Field] = []
        """The open fields whose results have not begun, or are never drawn."""

    def paragraph(self, element: Element, content: Content, cell: Settings, own: Settings) -> None:
        self._inherited, self._content = (cell, own), content
        self._read(element)
        # A field that is never closed must not swallow the rest of the contract.
        if self._in_code:
            self._warn("a field is damaged or spans paragraphs, and may be misread")
            self._fields.clear()
            self._in_code.clear()

    def _read(self, element: Element) -> None:
        tag, name = element.tag, local_name(element)
        self._package.spend("pieces of content", tag not in UNSHOWN)
        if tag == _RUN or (name == "r" and is_math(element)):
            self._run(element)
        elif tag in UNSHOWN:
            return
        elif tag == f"{W}txbxContent":
            self._content.boxes.append(element)
        elif tag == f"{W}fldSimple":
            look = self._styles.look(child(child(element, "r"), "rPr"), *self._inherited)
            self._begin_field(element, look)
            self._fields[-1].field.code.append(element.get(f"{W}instr", ""))
            self._begin_result()
            self._fields[-1].field.has_result = child(element, "r") is not None
            self._children(element)
            self._end_field(element)
        elif tag == f"{W}sdt":
            self._control(element)
        elif name in _UNREAD:
            self._warn(f"{_UNREAD[name]} was left out")
        elif is_math(element):
            for part in linear(element):
                self._add(part, element) if isinstance(part, str) else self._read(part)
        elif tag == ALTERNATIVES:
            self._children(shown_branch(element))
        elif str(tag).startswith(W):
            self._children(element)
        else:
            self._shape(element, name)

    def _children(self, parent: Element) -> None:
        for element in parent:
            self._read(element)

    def _run(self, run: Element) -> None:
        properties = child(run, "rPr")
        self._run_content(
            run, self._styles.look(properties, *self._inherited), is_on(properties, "b")
        )

    def _run_content(self, run: Element, look: Look, bold: bool) -> None:
        for node in run:
            tag = node.tag
            if tag == _RUN_PROPERTIES:
                continue
            self._package.spend("pieces of content", 1)
            if tag == _FIELD:
                self._field_mark(node, look)
            elif self._in_code:
                if tag in (_TEXT, f"{W}instrText"):
                    self._in_code[-1].code.append(node.text or "")
            elif tag == _TEXT or (local_name(node) == "t" and is_math(node)):
                self._add(glyphs.drawn(node.text or "", look.font), node, bold, look)
            elif tag in _CHARACTERS:
                turns_page = node.get(f"{W}type") in ("page", "column")
                self._add(" " if turns_page else _CHARACTERS[tag], node, bold, look)
            elif tag == f"{W}sym":
                code, font = node.get(f"{W}char", ""), node.get(f"{W}font", look.font).lower()
                number = int(code, 16) if re.fullmatch("[0-9A-Fa-f]{1,6}", code) else None
                self._add(glyphs.symbol(number, font), node, bold, look)
            elif tag in NOTE_MARKS:
                is_counted = node.get(f"{W}customMarkFollows", "0") in OFF
                look = look if is_counted else look._replace(superscript=True)
                if not look.hidden:
                    at, key = len(self._content.atoms), node.get(f"{W}id", "")
                    self._content.notes.append(
                        Note(NOTE_MARKS[tag], key, at, is_counted, not look.struck)
                    )
                if look.hidden or look.struck:
                    self._warn(HIDDEN if look.hidden else STRUCK)
            elif tag == ALTERNATIVES:
                self._run_content(shown_branch(node), look, bold)
            elif look.hidden or (look.struck and tag not in _DRAWINGS):
                if next(node.iter(_TEXT), None) is not None:
                    self._warn(HIDDEN if look.hidden else STRUCK)
            else:
                self._read(node)

    def _add(self, text: str, node: Element, bold: bool = False, look: Look = _PLAIN) -> None:
        if look.hidden or look.struck:
            if text.strip():
                self._warn(HIDDEN if look.hidden else STRUCK)
        elif text and not self._in_code:
            if look.faint and text.strip():
                self._warn("text that is white, blacked out or too small to see was read")
            if glyphs.UNKNOWN in text:
                self._warn("a symbol could not be read")
            self._content.atoms.append(Atom(text, node, bold, look))

    def _field_mark(self, node: Element, look: Look) -> None:
        kind = node.get(f"{W}fldCharType")
        if kind == "begin":
            self._begin_field(node, look)
        elif kind == "separate" and self._fields:
            self._begin_result()
        elif self._fields:
            self._end_field(node)

    def _begin_field(self, node: Element, look: Look) -> None:
        opened = Field(node, look)
        self._fields.append(_Open(opened, self._content, len(self._content.atoms)))
        self._in_code.append(opened)

    def _begin_result(self) -> None:
        current = self._fields[-1].field
        current.has_result = True
        if self._in_code and self._in_code[-1] is current and current.kind not in UNDRAWN:
            self._in_code.pop()

    def _end_field(self, node: Element) -> None:
        if not self._fields:
            return
        ended, content, start = self._fields.pop()
        if self._in_code and self._in_code[-1] is ended:
            self._in_code.pop()
        if self._in_code or content is not self._content:
            return
        is_empty = len(content.atoms) == start
        if ended.kind in COUNTED:
            if is_empty:
                self._add("#", ended.opening, look=ended.look)
            content.counted.append((ended, start, len(content.atoms)))
        elif is_empty and (text := ended.drawn()) is not None:
            self._add(glyphs.drawn(text), ended.opening, look=ended.look)
        elif is_empty and not ended.look.hidden:
            kind = ended.kind if re.fullmatch("[A-Z]{1,20}|=", ended.kind) else "unknown"
            self._warn(f"a field that stores no result was left out ({kind})")
        content.wholes.append((start, len(content.atoms), ended.opening, node))

    def _control(self, control: Element) -> None:
        start = len(self._content.atoms)
        self._children(control)
        if len(self._content.atoms) == start:
            self._add(glyphs.drawn(chosen_in(control)), control)
        if doubt := doubt_about(control):
            self._warn(doubt)
        if any(local_name(setting) in _SET_BY_WORD for setting in control.iterfind(f"{W}sdtPr/*")):
            self._content.wholes.append((start, len(self._content.atoms), control, control))

    def _shape(self, element: Element, name: str) -> None:
        """Markup that is not Word's own: DrawingML and VML."""
        naming = element.find("{*}docPr")
        is_hidden = naming is not None and naming.get("hidden", "0") not in OFF
        if is_hidden or _HIDDEN_SHAPE.search(element.get("style", "")):
            if next(element.iter("{*}t", "{*}textpath"), None) is not None:
                self._warn(HIDDEN)
        elif name == "p" or (name == "textpath" and element.get("string")):
            self._content.boxes.append(element)
        else:
            if (size := element.find("{*}extent")) is not None:
                area = (integer(size.get("cx")) or 0) * (integer(size.get("cy")) or 0)
                if area >= _LARGE_PICTURE and next(element.iter("{*}blip"), None) is not None:
                    self._warn("a large picture was left out, with any words in it")
            self._children(element)


def shown_branch(alternatives: Element) -> Element:
    """Word draws one of them. The first that holds text in a known form is as good as that one."""
    for branch in alternatives:
        if next(branch.iter("{*}t", f"{W}sym", "{*}textpath"), None) is not None:
            return branch
    return alternatives[0] if len(alternatives) else alternatives


def chosen_in(control: Element) -> str:
    """What a check box or a list shows when its content control stores no words."""
    properties = child(control, "sdtPr")
    if properties is None or next(control.iter(_RUN), None) is not None:
        return ""
    if (box := properties.find("{*}checkbox")) is not None:
        return "☐" if (attribute(box.find("{*}checked"), "val") or "0") in OFF else "☒"
    for choices in properties.iterchildren(f"{W}dropDownList", f"{W}comboBox"):
        last = choices.get(f"{W}lastValue", "")
        shown = (item.get(f"{W}displayText") for item in choices if item.get(f"{W}value") == last)
        return next(shown, None) or last
    return ""


def doubt_about(control: Element) -> str | None:
    properties = child(control, "sdtPr")
    if is_on(properties, "showingPlcHdr"):
        return "a form field is not filled in, and its prompt was read"
    is_empty = next(control.iter(_RUN), None) is None and not chosen_in(control)
    if is_empty and any(
        child(properties, name) is not None for name in ("dataBinding", "placeholder")
    ):
        return "a form field that stores no words was left out"
    return None
