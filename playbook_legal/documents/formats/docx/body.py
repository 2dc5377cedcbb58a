"""A Word file's text, and the way back from each offset to the XML."""

from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

from playbook_legal.documents.extraction import Extraction, Hint
from playbook_legal.documents.formats.docx.numbering import Numbering, Style, Styles
from playbook_legal.documents.formats.docx.package import Element, Package, W, child, is_on, value
from playbook_legal.documents.formats.docx.runs import UNSHOWN, Content, RunReader
from playbook_legal.documents.formats.layout import Layout, is_heading

_TITLE_WITHIN = 200


class Piece(NamedTuple):
    """``text[start:end]`` is ``node``: a ``w:t`` character for character, or a tab or the like."""

    start: int
    end: int
    node: Element


class Paragraph(NamedTuple):
    """``text[start:body_start]`` is the automatic number and a space, which no run holds."""

    start: int
    body_start: int
    end: int
    element: Element
    """The ``w:p`` whose mark ends the paragraph. Those whose marks are deleted run into it."""
    part: str


@dataclass(frozen=True)
class DocxText:
    extraction: Extraction
    package: Package
    pieces: tuple[Piece, ...]
    paragraphs: tuple[Paragraph, ...]


def read_docx(data: bytes) -> DocxText:
    return _Reader(Package(data)).read()


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._part = package.main
        self._styles = Styles(package.related_root("styles"))
        self._numbering = Numbering(package.related_root("numbering"), self._styles)
        self._runs = RunReader()
        self._layout = Layout()
        self._content = Content()
        self._unended: Element | None = None
        self._note_label = ""
        self._notes: dict[str, dict[str, int]] = {"footnotes": {}, "endnotes": {}}
        self._pieces: list[Piece] = []
        self._paragraphs: list[Paragraph] = []
        self._hints: list[Hint] = []
        self._note_marks: list[tuple[int, str]] = []
        self._warnings: dict[str, None] = {}
        self._title: str | None = None

    def read(self) -> DocxText:
        self._story(self._package.root(self._part))
        for kind in self._notes:
            self._read_notes(kind)
        if self._runs.hid_text:
            self._warnings["text formatted as hidden was left out"] = None
        extraction = Extraction(
            self._layout.text,
            "docx",
            self._title,
            tuple(self._hints),
            furniture=tuple(self._note_marks),
            warnings=tuple(self._warnings),
        )
        return DocxText(extraction, self._package, tuple(self._pieces), tuple(self._paragraphs))

    def _story(self, parent: Element) -> None:
        """Read a body, cell, text box or note. No paragraph runs on past its end."""
        self._blocks(parent)
        self._end_story()

    def _end_story(self) -> None:
        if self._unended is not None and (self._content.atoms or self._content.boxes):
            self._end_paragraph(self._unended)

    def _blocks(self, parent: Element) -> None:
        for element in parent:
            tag = element.tag
            if tag == f"{W}p":
                self._paragraph(element)
            elif tag == f"{W}tr":
                if child(child(element, "trPr"), "del") is None:
                    self._end_story()
                    self._layout.break_row()
                    self._blocks(element)
                    self._layout.break_row()
            elif tag == f"{W}tc":
                if child(child(element, "tcPr"), "cellDel") is None:
                    self._layout.next_cell(keep_empty=True)
                    self._story(element)
            elif tag == f"{W}altChunk":
                self._warnings["an embedded file was left out; save the document in Word"] = None
            elif tag not in UNSHOWN and not str(tag).endswith("Pr"):
                self._blocks(element)

    def _paragraph(self, element: Element) -> None:
        self._runs.read(element, self._content)
        self._runs.end_paragraph()
        mark = child(child(element, "pPr"), "rPr")
        removed = mark is not None and (
            child(mark, "del") is not None
            or child(mark, "moveFrom") is not None
            or (is_on(mark, "vanish") and not self._content.atoms)
        )
        if removed:
            self._unended = element
        else:
            self._end_paragraph(element)

    def _end_paragraph(self, element: Element) -> None:
        content, self._content, self._unended = self._content, Content(), None
        properties = child(element, "pPr")
        style = self._styles.get(value(properties, "pStyle"))
        words = "".join(atom.text for atom in content.atoms)
        # An empty paragraph takes a number, unless it is only there to hold a section break.
        counts = words or child(properties, "sectPr") is None
        label, depth = (self._numbering.advance(properties, style) if counts else None) or ("", 0)
        if self._note_label and words.strip():
            label, depth, self._note_label = self._note_label, 0, ""
        if words.strip() or label not in ("", "•"):
            lead = f"{label} " if label else ""
            start = self._layout.add(lead + words, apart=label not in ("", "•"))
            body_start = start + len(lead)
            paragraph = Paragraph(start, body_start, len(self._layout), element, self._part)
            self._paragraphs.append(paragraph)
            if label:
                self._hints.append(Hint("number", start, body_start - 1, depth))
            self._describe(paragraph, words, style, content)
        self._place(content, len(self._layout) - len(words) if words.strip() else None)
        for box in content.boxes:
            self._story(box)

    def _place(self, content: Content, start: int | None) -> None:
        offsets = [len(self._layout)] * (len(content.atoms) + 1)
        if start is not None:
            offsets = list(accumulate((len(atom.text) for atom in content.atoms), initial=start))
            nodes = (atom.node for atom in content.atoms)
            self._pieces.extend(map(Piece, offsets, offsets[1:], nodes))
        for kind, note_id, position in content.notes:
            number = self._notes[kind].setdefault(note_id, len(self._notes[kind]) + 1)
            self._note_marks.append((offsets[position], str(number)))

    def _describe(self, paragraph: Paragraph, words: str, style: Style, content: Content) -> None:
        start, end = paragraph.start, paragraph.end
        if start == paragraph.body_start:
            start += len(words) - len(words.lstrip())
        if style.name.startswith("toc "):
            self._hints.append(Hint("contents", start, end))
        elif style.name == "title" and start < _TITLE_WITHIN:
            self._title = self._title or " ".join(words.split())
        # Firms set whole clauses in heading styles, for the sake of their numbers.
        elif style.heading_level and is_heading(words.strip()):
            self._hints.append(Hint("heading", start, end, style.heading_level))
        elif bold := sum(len(atom.text) for atom in takewhile(lambda a: a.bold, content.atoms)):
            self._hints.append(Hint("bold", start, paragraph.body_start + bold))

    def _read_notes(self, kind: str) -> None:
        name = self._package.related(kind, self._package.main)
        if name is None:
            return
        self._part = name
        stored = {note.get(f"{W}id"): note for note in self._package.root(name)}
        cited = [(n, stored[key]) for key, n in self._notes[kind].items() if key in stored]
        if cited:
            start = self._layout.add(kind.title(), apart=True)
            self._hints.append(Hint("notes", start, len(self._layout)))
        for number, note in cited:
            self._note_label = f"{number}."
            self._story(note)
