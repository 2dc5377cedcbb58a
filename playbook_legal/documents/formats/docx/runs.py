"""The characters that one paragraph shows, each with the XML node that it came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.documents.formats.characters import raised, respace
from playbook_legal.documents.formats.docx.package import Element, W, child, is_on

_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_RUN, _TEXT, _RUN_PROPERTIES, _FIELD = f"{W}r", f"{W}t", f"{W}rPr", f"{W}fldChar"
_CHARACTERS = {
    f"{W}tab": "\t", f"{W}ptab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-",
}  # fmt: skip
_SETTINGS = (f"{W}b", f"{W}vanish", f"{W}vertAlign")
_NOTES = {f"{W}footnoteReference": "footnotes", f"{W}endnoteReference": "endnotes"}
_SYMBOLS = {"A3": "≤", "B3": "≥", "B1": "±", "B4": "×", "B0": "°", "D2": "®", "D3": "©", "D4": "™"}
UNSHOWN = frozenset(
    [f"{_COMPATIBILITY}Fallback", *(W + tag for tag in "del moveFrom pPr sdtPr rt sectPr".split())]
)


class Atom(NamedTuple):
    text: str
    node: Element
    bold: bool = False


@dataclass
class Content:
    atoms: list[Atom] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)
    notes: list[tuple[str, str, int]] = field(default_factory=list)
    """The part and id of each note, and how many atoms come before its mark."""


class RunReader:
    """Fields run across paragraphs, so one reader serves a whole part."""

    def __init__(self) -> None:
        self.hid_text = False
        self._fields: list[bool] = []  # for each open field, whether its result has begun
        self._instructions = 0

    def read(self, parent: Element, content: Content) -> None:
        for element in parent:
            tag = element.tag
            if tag == _RUN:
                self._run(element, content)
            elif tag == _MATH_TEXT:
                content.atoms.append(Atom(respace(element.text or ""), element))
            elif tag == f"{W}txbxContent":
                content.boxes.append(element)
            elif tag not in UNSHOWN:
                self.read(element, content)

    def _run(self, run: Element, content: Content) -> None:
        bold = hidden = superscript = False
        for node in run:
            tag = node.tag
            if tag == _RUN_PROPERTIES:
                settings = {
                    setting.tag
                    for setting in node.iterchildren(*_SETTINGS)
                    if setting.get(f"{W}val") not in ("0", "false", "off", "baseline", "subscript")
                }
                bold, hidden, superscript = (setting in settings for setting in _SETTINGS)
            elif tag == _FIELD:
                self._field(node, content)
            elif self._instructions:
                continue
            elif hidden:
                self.hid_text |= tag == _TEXT and bool((node.text or "").strip())
            elif tag == _TEXT:
                if text := node.text:
                    if superscript and content.atoms:
                        text = raised(text, content.atoms[-1].text)
                    content.atoms.append(Atom(respace(text).replace("\n", " "), node, bold))
            elif tag in _CHARACTERS:
                turns_page = node.get(f"{W}type") in ("page", "column")
                content.atoms.append(Atom(" " if turns_page else _CHARACTERS[tag], node, bold))
            elif tag == f"{W}sym":
                content.atoms.append(Atom(_symbol(node), node, bold))
            elif tag in _NOTES:
                content.notes.append((_NOTES[tag], node.get(f"{W}id", ""), len(content.atoms)))
            else:
                self.read(node, content)

    def _field(self, node: Element, content: Content) -> None:
        kind = node.get(f"{W}fldCharType")
        if kind == "begin":
            if (box := child(child(node, "ffData"), "checkBox")) is not None:
                state = "default" if child(box, "checked") is None else "checked"
                content.atoms.append(Atom("☒" if is_on(box, state) else "☐", node))
            self._fields.append(False)
            self._instructions += 1
        elif self._fields:
            self._instructions -= not self._fields[-1]
            self._fields[-1] = True
            if kind == "end":
                self._fields.pop()

    def end_paragraph(self) -> None:
        """A field that is never closed must not swallow the rest of the contract."""
        if self._instructions:
            self._fields.clear()
            self._instructions = 0


def _symbol(node: Element) -> str:
    code = node.get(f"{W}char", "").upper()
    if node.get(f"{W}font") == "Symbol" and code[-2:] in _SYMBOLS:
        return _SYMBOLS[code[-2:]]
    if len(code) != 4 or code.strip("0123456789ABCDEF"):
        return "\ufffd"
    character = respace(chr(int(code, 16)))
    return character if character.isprintable() else "•"
