"""A Word file's text, and the way back from each offset to the XML."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

from playbook_legal.documents.extraction import Extraction, ExtractionError, Hint
from playbook_legal.documents.formats.docx import glyphs, runs
from playbook_legal.documents.formats.docx.equations import is_math
from playbook_legal.documents.formats.docx.fields import Counters
from playbook_legal.documents.formats.docx.numbering import Numbering
from playbook_legal.documents.formats.docx.package import (
    Element,
    Package,
    W,
    attribute,
    child,
    value,
)
from playbook_legal.documents.formats.docx.runs import Atom, Content, RunReader
from playbook_legal.documents.formats.docx.styles import SHADED, Settings, Style, Styles, shading
from playbook_legal.documents.formats.layout import Layout, is_heading
from playbook_legal.documents.formats.pages.furniture import AMOUNT
from playbook_legal.documents.formats.textual import extract_text

_TITLE_WITHIN = 200
_DEEPEST_EMBEDDING = 2


class Piece(NamedTuple):
    """``text[start:end]`` is drawn for ``node``: a ``w:t``, a tab, a field or the like."""

    start: int
    end: int
    node: Element


class Paragraph(NamedTuple):
    """``text[start:body_start]`` is the automatic number and a space, which no run holds."""

    start: int
    body_start: int
    end: int
    element: Element
    """The ``w:p`` whose mark ends the paragraph."""
    part: str
    run_in: tuple[Element, ...]
    """Each ``w:p`` whose words run into it, as its own mark is deleted or hidden."""
    head: Element
    """The ``w:p`` that gives it its style and number."""


class Whole(NamedTuple):
    """A field or content control whose words Word sets, and would set again after an edit."""

    start: int
    end: int
    first: Element
    last: Element


class _Head(NamedTuple):
    element: Element
    style: Style
    label: str
    depth: int
    atoms: int


@dataclass(frozen=True)
class DocxText:
    extraction: Extraction
    package: Package
    pieces: tuple[Piece, ...]
    paragraphs: tuple[Paragraph, ...]
    wholes: tuple[Whole, ...]
    special: frozenset[Element]
    """The nodes whose formatting does not suit words: superscripts and symbols."""


def read_docx(data: bytes) -> DocxText:
    return _Reader(Package(data)).read()


class _Reader:
    def __init__(self, package: Package, embedding: int = 0) -> None:
        self._package, self._embedding = package, embedding
        self._part = package.main
        self._styles = Styles(package.related_root("styles"))
        self._numbering = Numbering(package.related_root("numbering"), self._styles)
        self._counters = Counters(self._numbering)
        self._warnings: dict[str, None] = {}
        self._runs = RunReader(package, self._styles, self._warn)
        self._layout = Layout()
        self._content = Content()
        self._run_in: list[Element] = []
        self._head: _Head | None = None
        self._opening_number: tuple[Atom, int] | None = None
        self._cells: dict[Element, Settings] = {}
        self._note_label = ""
        self._notes: dict[str, dict[str, str]] = {"footnotes": {}, "endnotes": {}}
        self._note_counts = dict.fromkeys(self._notes, 0)
        self._pieces: list[Piece] = []
        self._paragraphs: list[Paragraph] = []
        self._wholes: list[Whole] = []
        self._special: set[Element] = set()
        self._hints: list[Hint] = []
        self._note_marks: list[tuple[int, str]] = []
        self._title: str | None = None

    def read(self) -> DocxText:
        self._story(self._package.root(self._part), ())
        for kind in self._notes:
            self._read_notes(kind)
        self._check_margins()
        extraction = Extraction(
            self._layout.text,
            "docx",
            self._title,
            tuple(self._hints),
            furniture=tuple(self._note_marks),
            warnings=tuple(self._warnings),
        )
        return DocxText(
            extraction,
            self._package,
            tuple(self._pieces),
            tuple(self._paragraphs),
            tuple(self._wholes),
            frozenset(self._special),
        )

    def _warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def _story(self, parent: Element, cell: Settings) -> None:
        """Read a body, cell, text box or note. No paragraph runs on past its end."""
        self._blocks(parent, cell)
        self._end_story()

    def _end_story(self) -> None:
        if self._run_in:
            last = self._run_in.pop()
            self._end_paragraph(last, self._head or self._count(last))

    def _blocks(self, parent: Element, cell: Settings) -> None:
        for element in parent:
            tag = element.tag
            if tag == f"{W}p":
                self._paragraph(element, cell)
            elif tag == f"{W}tbl":
                self._package.spend(
                    "pieces of content", sum(1 for _ in element.iter(f"{W}tr", f"{W}tc"))
                )
                self._cells.update(self._styles.cells(element))
                self._blocks(element, SHADED if SHADED[0] in cell else ())
            elif tag == f"{W}tr":
                if child(child(element, "trPr"), "del") is None:
                    self._end_story()
                    self._layout.break_row()
                    self._blocks(element, cell)
                    self._layout.break_row()
            elif tag == f"{W}tc":
                self._cell(element, cell)
            elif tag == f"{W}altChunk":
                self._embedded(element)
            elif tag == runs.ALTERNATIVES:
                self._blocks(runs.shown_branch(element), cell)
            elif tag == f"{W}r" or is_math(element):
                self._end_story()
                self._runs.paragraph(element, self._content, cell, ())
                content, self._content = self._content, Content()
                self._add_fixed("".join(atom.text for atom in content.atoms), element)
            elif tag not in runs.UNSHOWN and not str(tag).endswith("Pr"):
                if tag == f"{W}sdt":
                    self._add_fixed(glyphs.drawn(runs.chosen_in(element)), element)
                    if doubt := runs.doubt_about(element):
                        self._warn(doubt)
                self._blocks(element, cell)

    def _cell(self, element: Element, table: Settings) -> None:
        properties = child(element, "tcPr")
        if child(properties, "cellDel") is not None:
            return
        self._layout.next_cell(keep_empty=True)
        if _is_covered(element) and any((t.text or "").strip() for t in element.iter(f"{W}t")):
            self._warn("text under a merged table cell was left out")
            return
        self._story(element, table + self._cells.pop(element, ()) + shading(properties))

    def _paragraph(self, element: Element, cell: Settings) -> None:
        properties, content = child(element, "pPr"), self._content
        inherited = self._style(element).settings + shading(properties)
        before = len(content.atoms), len(content.boxes)
        self._runs.paragraph(element, content, cell, inherited)
        mark = child(properties, "rPr")
        look = self._styles.look(mark, cell, inherited)
        is_drop_cap = attribute(child(properties, "framePr"), "dropCap") in ("drop", "margin")
        if not (
            is_drop_cap or child(mark, "del") is not None or child(mark, "moveFrom") is not None
        ):
            # A paragraph whose mark is hidden still counts in its list.
            head = self._count(element)
            if look.struck and head.label and not content.atoms:
                self._warn(runs.STRUCK)
                head = head._replace(label="")
            if not look.hidden:
                self._end_paragraph(element, self._head or head)
                return
            if content.atoms:
                self._head = self._head or head
        if before != (len(content.atoms), len(content.boxes)):
            self._run_in.append(element)

    def _style(self, paragraph: Element) -> Style:
        return self._styles.applied("paragraph", value(child(paragraph, "pPr"), "pStyle"))

    def _count(self, element: Element) -> _Head:
        """Number a paragraph, and then the fields in it."""
        properties, style, atoms = child(element, "pPr"), self._style(element), self._content.atoms
        # An empty paragraph takes a number, unless it is only there to hold a section break.
        counts = atoms or child(properties, "sectPr") is None
        label, depth = (self._numbering.advance(properties, style) if counts else None) or ("", 0)
        self._counters.begin_paragraph(style)
        for field, start, end in self._content.counted:
            is_stored = start == end or atoms[start].node is not field.opening
            stored = "".join(atom.text for atom in atoms[start : min(end, start + 9)])
            number, level = self._counters.count(field, style, stored if is_stored else "")
            if not is_stored:
                atoms[start] = atoms[start]._replace(text=number)
                if start == 0 and level is not None:
                    self._opening_number = atoms[0], level
        self._content.counted.clear()
        return _Head(element, style, label, depth, len(atoms))

    def _end_paragraph(self, element: Element, head: _Head) -> None:
        content, run_in, number = self._content, tuple(self._run_in), self._opening_number
        self._content, self._run_in, self._head, self._opening_number = Content(), [], None, None
        content.raise_marks()
        words, label, depth = "".join(atom.text for atom in content.atoms), head.label, head.depth
        if self._note_label and words.strip():
            label, depth, self._note_label = self._note_label, 0, ""
        if words.strip() or label not in ("", "•"):
            lead = f"{label} " if label else ""
            start = self._add(lead + words, apart=label not in ("", "•"))
            body_start, end = start + len(lead), len(self._layout)
            paragraph = Paragraph(start, body_start, end, element, self._part, run_in, head.element)
            self._paragraphs.append(paragraph)
            if label:
                self._hints.append(Hint("number", start, body_start - 1, depth))
            elif number:
                self._hints.append(Hint("number", start, start + len(number[0].text), number[1]))
            self._describe(paragraph, words, head, content)
        self._place(content, len(self._layout) - len(words) if words.strip() else None)
        for box in content.boxes:
            if box.tag == f"{W}txbxContent":
                self._story(box, SHADED)
            else:
                typed = "".join(text.text or "" for text in box.iter("{*}t"))
                self._add_fixed(glyphs.drawn(box.get("string", typed)), box)

    def _add(self, text: str, *, apart: bool = False) -> int:
        before = len(self._layout)
        start = self._layout.add(text, apart=apart)
        self._package.spend("paragraphs", 1 + text.count("\n"))
        self._package.spend("characters", len(self._layout) - before)
        return start

    def _add_fixed(self, text: str, node: Element) -> int:
        """Add words that are in no paragraph of this file, such as WordArt."""
        if not text.strip():
            return len(self._layout)
        start = self._add(text)
        self._pieces.append(Piece(start, len(self._layout), node))
        return start

    def _embedded(self, chunk: Element) -> None:
        """Word merges an embedded Word, HTML or text file into the page when it opens this one."""
        self._end_story()
        link = self._package.links(self._part).get(attribute(chunk, "id") or "")
        try:
            data = self._package.read(link.part) if link and link.part else b""
            if data.startswith(b"PK") and self._embedding < _DEEPEST_EMBEDDING:
                inner = _Reader(Package(data, self._package), self._embedding + 1).read().extraction
            elif not data or data.startswith(b"PK") or b"%PDF-" in data[:1024]:
                raise ExtractionError("cannot be merged", "unsupported")
            else:
                self._package.spend("characters", len(data))
                inner = extract_text(data)
        except ExtractionError as error:
            if error.kind == "limit":
                raise
            self._warn("an embedded file was left out; save the document in Word")
            return
        start = self._add_fixed(inner.text, chunk)
        self._hints += [hint.shifted(start) for hint in inner.hints]
        self._warnings |= dict.fromkeys(inner.warnings)

    def _place(self, content: Content, start: int | None) -> None:
        offsets = [len(self._layout)] * (len(content.atoms) + 1)
        if start is not None:
            offsets = list(accumulate((len(atom.text) for atom in content.atoms), initial=start))
            for (text, node, _, look), at in zip(content.atoms, offsets, strict=False):
                if text:
                    self._pieces.append(Piece(at, at + len(text), node))
                if look.superscript or look.font in glyphs.SYMBOL_FONTS or node.tag == f"{W}sym":
                    self._special.add(node)
        for low, high, first, last in content.wholes:
            if offsets[low] < offsets[high]:
                self._wholes.append(Whole(offsets[low], offsets[high], first, last))
        for note in content.notes:
            known = self._notes[note.kind]
            self._note_counts[note.kind] += note.is_counted and note.id not in known
            if note.seen:
                number = str(self._note_counts[note.kind]) if note.is_counted else ""
                if mark := known.setdefault(note.id, number):
                    self._note_marks.append((offsets[note.position], mark))

    def _describe(self, paragraph: Paragraph, words: str, head: _Head, content: Content) -> None:
        start, end, style = paragraph.start, paragraph.end, head.style
        if start == paragraph.body_start:
            start += len(words) - len(words.lstrip())
        if style.name.startswith("toc "):
            self._hints.append(Hint("contents", start, end))
        elif style.name == "title" and start < _TITLE_WITHIN:
            self._title = self._title or " ".join(words.split())
        elif style.heading_level and head.element is not paragraph.element:
            heading = sum(len(atom.text) for atom in content.atoms[: head.atoms])
            self._hints.append(Hint("bold", start, paragraph.body_start + heading))
        # Firms set whole clauses in heading styles, for the sake of their numbers.
        elif style.heading_level and is_heading(words.strip()):
            self._hints.append(Hint("heading", start, end, style.heading_level))
        elif bold := sum(len(atom.text) for atom in takewhile(lambda a: a.bold, content.atoms)):
            self._hints.append(Hint("bold", start, paragraph.body_start + bold))

    def _check_margins(self) -> None:
        """Headers and footers are left out as furniture, which an amount is not."""
        for link in self._package.links(self._package.main).values():
            if link.part and link.kind in ("header", "footer"):
                with suppress(ExtractionError):  # A damaged one does not spoil the body.
                    texts = self._package.root(link.part).iter(f"{W}t")
                    if AMOUNT.search("".join(text.text or "" for text in texts)):
                        self._warn(f"a {link.kind} that holds an amount was left out")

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
            self._note_label = number and f"{number}."
            self._story(note, ())


def _is_covered(cell: Element) -> bool:
    """A cell that is merged into the one above it is not drawn, whatever it holds."""
    merge = child(child(cell, "tcPr"), "vMerge")
    if merge is None or merge.get(f"{W}val") == "restart":
        return False
    row = next(cell.iterancestors(f"{W}tr"), cell)
    return next(row.itersiblings(f"{W}tr", f"{W}sdt", preceding=True), None) is not None
