"""A redline made in the Word file itself, so that all else in it survives."""

import posixpath
import re
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from itertools import takewhile

from lxml import etree

from playbook_legal.documents.diff import WordChange
from playbook_legal.documents.extraction import ExtractionError
from playbook_legal.documents.formats.docx import DocxText, Package, Paragraph, W
from playbook_legal.documents.formats.docx.package import Element, child, integer
from playbook_legal.documents.formats.docx.runs import NOTE_MARKS
from playbook_legal.documents.word.container import CONTENT_TYPE, PACKAGE, RELATION, pack
from playbook_legal.documents.word.copies import renumber_repeats, update_text_boxes
from playbook_legal.documents.word.fitting import outermost, parted_at_notes, widened
from playbook_legal.documents.word.hanging import Sweep
from playbook_legal.documents.word.markup import NAMESPACE, Reviser
from playbook_legal.documents.word.paragraphs import (
    add_after,
    mark,
    new_paragraph,
    outside,
    strike_row,
    unnumber,
    wordless_amid,
)
from playbook_legal.documents.word.plan import LABEL, Addition, Edit, EditPlan, Paper, make_plan
from playbook_legal.documents.word.runs import RUN, Runs, formatting, is_fixed, isolate, parse

_WITH_IDS = ("comments", "header", "footer", "footnotes", "endnotes")
_LIKE_NUMBERS_SOUGHT = 200


def edit_in_place(source: DocxText, edits: Sequence[Edit], author: str) -> tuple[bytes, EditPlan]:
    editor = _Editor(source, author)
    plan = make_plan(editor.paper, edits)
    editor.apply(plan)
    return editor.save(), plan


def is_strict(package: Package) -> bool:
    """Strict Open XML is read by renaming its namespace, so its parts cannot be written back."""
    return W[1:-1].encode() not in _read(package, package.main)[:10_000].replace(b"\0", b"")


class _Editor:
    def __init__(self, source: DocxText, author: str) -> None:
        self._package, text = source.package, source.extraction.text
        self._source = source
        for link in self._package.links(self._package.main).values():
            if link.part and link.kind in _WITH_IDS:
                self._package.root(link.part)  # read, so that its ids are counted
        self._reviser = Reviser(author, _highest_id(self._package) + 1)
        self._runs = Runs(source, self._reviser)
        self._changed_parts = dict.fromkeys(paragraph.part for paragraph in source.paragraphs)
        self._wholes = outermost(source.wholes)
        self._whole_from = {whole.start: whole.first for whole in self._wholes}
        self._whole_to = {whole.end: whole.last for whole in self._wholes}
        # The cells of a row read as one paragraph.
        self._rows: list[list[Paragraph]] = []
        for paragraph in source.paragraphs:
            if not self._rows or "\n" in text[self._rows[-1][-1].end : paragraph.start]:
                self._rows.append([])
            self._rows[-1].append(paragraph)
        self._fixed = [piece for piece in source.pieces if is_fixed(piece.node)]
        self.paper = Paper(
            text,
            [(row[0].start, row[-1].end) for row in self._rows],
            has_wraps=lambda start, end: "\n" in text[start:end].replace("\n\n", ""),
            can_edit=self._can_edit,
            numbered={p.start: p.body_start for p in source.paragraphs if p.body_start > p.start},
        )

    def _can_edit(self, start: int, end: int) -> bool:
        """Words may go beside an equation, but not beside those that are in no paragraph."""
        row = self._rows[self.paper.index_at(start)]
        is_apart = not row[0].start <= start <= row[-1].end
        passed = (bisect_left if is_apart else bisect_right)(
            self._fixed, start, key=lambda p: p.end
        )
        return passed == len(self._fixed) or self._fixed[passed].start >= end + is_apart

    def apply(self, plan: EditPlan) -> None:
        # Comments go first: what is then put directly beside a run falls inside their ranges.
        for start, end, text in plan.comments:
            self._comment(start, end, text)
        text, notes = self.paper.text, [offset for offset, _ in self._source.extraction.furniture]
        changes = list(parted_at_notes(text, plan.changes, notes))
        for change in reversed(list(widened(text, changes, self._wholes))):
            self._change(change)
        wordless = self._wordless(plan.struck)
        for index in sorted(plan.added):
            self._add(index, plan.added[index])
        struck = {p for index in sorted(plan.struck) for p in self._strike(self._rows[index])}
        for block in wordless:
            for row in block.iter(f"{W}tr"):
                if child(child(row, "trPr"), "del") is None:
                    strike_row(row, self._reviser)
            struck.update(self._strike_marks(list(block.iter(f"{W}p"))))
        # Notes are swept before the body, which may strike them whole.
        for part in reversed(self._changed_parts):
            Sweep(self._source, self._runs, self._reviser, struck).run(part)
            update_text_boxes(self._package.root(part), self._reviser)

    def _cell_at(self, offset: int) -> Paragraph:
        row = self._rows[self.paper.index_at(offset)]
        return next((cell for cell in row if offset <= cell.end), row[-1])

    def _comment(self, start: int, end: int, text: str) -> None:
        opening, close = map(parse, self._reviser.comment(text))
        cell = self._cell_at(start)
        runs = self._runs.between(start, end) or self._runs.between(cell.start, cell.end)
        # Word has no comments in text boxes, and none that runs from one part into another.
        runs = [[run, *run.iterancestors(RUN)][-1] for run in runs]
        runs = [run for run in runs if _story(run) is _story(runs[0])]
        if runs:
            self._runs.place(opening, runs[0], after=False)
            self._runs.place(close, runs[-1], after=True)
        else:
            cell.element.extend(opening + close)

    def _change(self, change: WordChange) -> None:
        start, end, text = change
        old = self._runs.between(start, end)
        if text:
            cell = self._cell_at(start + bool(old))
            insertion = self._insertion(text, self._likeness(start, old, cell))
            if old:
                end = min(end, cell.end)
                last = (self._runs.between(start, end) or old)[-1]
                self._place(insertion, last, end, after=True)
            elif before := self._runs.between(cell.start, min(start, cell.end)):
                self._place(insertion, before[-1], start, after=True)
                if text[0].isspace():
                    _pass_note_marks(insertion)
            elif after := self._runs.between(max(start, cell.start), cell.end):
                self._place(insertion, after[0], start, after=False)
            else:
                cell.element.append(insertion)
            _unbind(insertion)
        self._runs.strike(old)

    def _place(self, insertion: Element, run: Element, offset: int, *, after: bool) -> None:
        """At the edge of a field, new words go outside it."""
        edge = (self._whole_to if after else self._whole_from).get(offset)
        self._runs.place([insertion], run if edge is None else isolate(edge), after=after)

    def _likeness(self, start: int, old: list[Element], cell: Paragraph) -> Element | None:
        if ordinary := self._runs.ordinary(old):
            return ordinary[0]
        before = self._runs.ordinary(self._runs.between(cell.start, min(start, cell.end)))[-1:]
        after = self._runs.ordinary(self._runs.between(max(start, cell.start), cell.end))[:1]
        # New words look like those that they touch, not like a heading that ends before them.
        follows_space = self.paper.text[start - 1 : start].isspace()
        return next(iter(after + before if follows_space else before + after), None)

    def _insertion(self, text: str, like: Element | None) -> Element:
        [insertion] = parse(self._reviser.inserted(text))
        if (properties := formatting(like)) is not None:
            insertion[0].insert(0, properties)
        return insertion

    def _strike(self, row: list[Paragraph]) -> list[Element]:
        elements = []
        for paragraph in row:
            self._runs.strike(self._runs.between(paragraph.start, paragraph.end))
            elements += [*paragraph.run_in, paragraph.element]
        return self._strike_marks(elements)

    def _wordless(self, struck: Collection[int]) -> list[Element]:
        going: list[Element] = []
        kept = [piece.node for piece in self._fixed]
        for index, row in enumerate(self._rows if struck else ()):
            (going if index in struck else kept).extend(
                e for p in row for e in (*p.run_in, p.element)
            )
        return list(wordless_amid(going, kept))

    def _strike_marks(self, elements: list[Element]) -> list[Element]:
        for element in elements:
            # The mark that carries a section break stays.
            if child(child(element, "pPr"), "sectPr") is None:
                mark(element, "del", self._reviser)
        return elements

    def _add(self, index: int, additions: list[Addition]) -> None:
        if index < 0:
            first = self._rows[0][0]
            anchor = outside([*first.run_in, first.element][0], [])
            for addition in additions:
                anchor.addprevious(self._paragraph(addition, first, index, anchor))
            return
        neighbour = self._rows[index][-1]
        # A table or a text box takes a new paragraph only amid its text, or in a list that it has.
        staying = [row[0].element for row in self._rows[index + 1 : index + 2]]
        alike = self._numbered_like(additions[0].text, index)
        if (
            alike
            and alike.element.getparent() is neighbour.element.getparent()
            and _is_walled(alike.element)
        ):
            staying.append(alike.element)
        anchor = outside(neighbour.element, staying)
        if anchor is not neighbour.element and _is_walled(neighbour.element):
            earlier = (row[-1] for row in self._nearest(index))
            neighbour = next(
                (p for p in earlier if p.element.getparent() is anchor.getparent()), neighbour
            )
        added = [self._paragraph(addition, neighbour, index, anchor) for addition in additions]
        add_after(anchor, added, self._reviser)

    def _paragraph(
        self, addition: Addition, neighbour: Paragraph, index: int, anchor: Element
    ) -> Element:
        """A new paragraph is formatted like the nearest one that is numbered as it is."""
        text, alike = addition.text, self._numbered_like(addition.text, index)
        model = alike or neighbour
        is_numbered = model.body_start > model.start
        if alike and is_numbered:
            text = LABEL.sub("", text, count=1)
        element = new_paragraph(model.head if alike else model.element, self._reviser)
        if not alike and is_numbered:
            unnumber(element)
        runs = self._runs.ordinary(self._runs.between(model.start, model.end))
        commonest = max(runs, key=lambda run: len("".join(run.itertext())), default=None)
        content = [self._insertion(text, commonest)]
        for comment in addition.comments:
            if next(anchor.iterancestors(RUN), None) is None:
                opening, close = map(parse, self._reviser.comment(comment))
                content = [*opening, *content, *close]
            else:
                self._comment(neighbour.start, neighbour.end, comment)
        element.extend(content)
        return element

    def _nearest(self, index: int) -> list[list[Paragraph]]:
        return self._rows[max(0, index - _LIKE_NUMBERS_SOUGHT) : index + 1][::-1]

    def _numbered_like(self, text: str, index: int) -> Paragraph | None:
        if not (label := LABEL.match(text)):
            return None
        for row in [*self._nearest(index), *self._rows[index + 1 : index + 2]]:
            # Digits that open a later cell are more likely an amount than a clause's number.
            for cell in row[:1] if text[0].isdigit() else (row[0], row[-1]):
                own = LABEL.match(self.paper.text, cell.start)
                if own and _shape(own[0]) == _shape(label[0]):
                    return cell
        return None

    def save(self) -> bytes:
        package, changed = self._package, set(self._changed_parts)
        if self._reviser.comments:
            changed |= _add_comments(package, "".join(self._reviser.comments))
        # Parts that are copied as they are keep their ids.
        ordered = sorted(package.parts, key=lambda name: name in changed)
        renumber_repeats((package.parts[name] for name in ordered), self._reviser)
        return repack(package, changed)


def repack(package: Package, changed: set[str]) -> bytes:
    """The file again, with these parts as they now stand."""
    names = dict.fromkeys([*package.archive.namelist(), *sorted(changed)])
    return pack(
        (name, _serialised(package.parts[name]) if name in changed else _read(package, name))
        for name in names
    )


def _is_walled(paragraph: Element) -> bool:
    return next(paragraph.iterancestors(f"{W}tc", f"{W}txbxContent"), None) is not None


def _pass_note_marks(insertion: Element) -> None:
    """A note stays on its word when more words follow."""
    for following in list(takewhile(_is_note_mark, insertion.itersiblings())):
        following.addnext(insertion)


def _is_note_mark(element: Element) -> bool:
    held = {node.tag for node in element} - {f"{W}rPr", f"{W}commentReference"}
    return element.tag in (RUN, f"{W}commentRangeEnd") and held <= set(NOTE_MARKS)


def _unbind(insertion: Element) -> None:
    """A content control that holds new words must not take them for its prompt, or reset them."""
    for control in insertion.iterancestors(f"{W}sdt"):
        for properties in control.iterchildren(f"{W}sdtPr"):
            etree.strip_elements(properties, f"{W}showingPlcHdr", "{*}dataBinding")


def _story(run: Element) -> Element:
    """The body or note that a run is in."""
    return list(run.iterancestors())[-2]


def _shape(label: str) -> str:
    """``4.2`` is like ``13.9``, and ``(a)`` like ``(c)`` but not ``(ii)``."""
    label = re.sub(r"\b[ivx]+\b", "#", label.strip().rstrip("."))
    return re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub(r"\d+", "1", label)))


def _highest_id(package: Package) -> int:
    ids = (
        integer(str(number)) or 0
        for root in package.parts.values()
        for number in root.xpath("//@w:id", namespaces={"w": W[1:-1]})
    )
    return max(ids, default=0)


def _read(package: Package, name: str) -> bytes:
    try:
        with package.archive.open(name) as member:
            return member.read(package.archive.getinfo(name).file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise ExtractionError(f"the DOCX file is damaged ({name})") from None


def _serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def _add_comments(package: Package, comments: str) -> set[str]:
    """Add to the comments part, making it if need be, and name the parts that changed."""
    if name := package.related("comments", package.main):
        package.root(name).extend(parse(comments))
        return {name}
    folder, main = posixpath.split(package.main)
    name, links = (
        posixpath.join(folder, "comments.xml"),
        posixpath.join(folder, "_rels", f"{main}.rels"),
    )
    types = "[Content_Types].xml"
    package.parts[name] = etree.fromstring(f"<w:comments {NAMESPACE}>{comments}</w:comments>")
    for part, root, space in (
        (links, "Relationships", "relationships"),
        (types, "Types", "content-types"),
    ):
        if part not in package.archive.namelist():
            package.parts[part] = etree.fromstring(f'<{root} xmlns="{PACKAGE}/{space}"/>')
    taken = package.links(package.main)
    free = next(key for n in range(len(taken) + 1) if (key := f"rIdComments{n or ''}") not in taken)
    link = {"Id": free, "Type": f"{RELATION}/comments", "Target": "comments.xml"}
    etree.SubElement(package.root(links), f"{{{PACKAGE}/relationships}}Relationship", link)
    override = {"PartName": f"/{name}", "ContentType": f"{CONTENT_TYPE}.comments+xml"}
    if all(entry.get("PartName") != f"/{name}" for entry in package.root(types)):
        etree.SubElement(package.root(types), f"{{{PACKAGE}/content-types}}Override", override)
    return {name, links, types}
