"""A redline made in the Word file itself, so that all else in it survives."""

import posixpath
import re
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from copy import deepcopy

from lxml import etree

from playbook_legal.documents.diff import Change
from playbook_legal.documents.extraction import ExtractionError
from playbook_legal.documents.formats.docx import DocxText, Package, Paragraph, W
from playbook_legal.documents.formats.docx.package import Element, child, integer
from playbook_legal.documents.word.container import CONTENT_TYPE, PACKAGE, RELATION, pack
from playbook_legal.documents.word.markup import NAMESPACE, Reviser
from playbook_legal.documents.word.paragraphs import mark, new_paragraph, properties_of, unnumber
from playbook_legal.documents.word.plan import LABEL, Addition, Edit, Paper, Plan, make_plan
from playbook_legal.documents.word.runs import RUN, Runs, formatting, parent, parse

_KEPT_IN_A_STRUCK_PARAGRAPH = (f"{W}commentReference", f"{W}fldChar", f"{W}instrText", f"{W}p")
_LIKE_NUMBERS_SOUGHT = 200


def edit_in_place(source: DocxText, edits: Sequence[Edit], author: str) -> tuple[bytes, Plan]:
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
        self._package.related_root("comments")  # read, so that its ids are counted
        self._reviser = Reviser(author, _highest_id(self._package) + 1)
        self._runs = Runs(source.pieces, self._reviser)
        self._changed_parts = {paragraph.part for paragraph in source.paragraphs}
        # The cells of a row read as one paragraph.
        self._rows: list[list[Paragraph]] = []
        for paragraph in source.paragraphs:
            if not self._rows or "\n" in text[self._rows[-1][-1].end : paragraph.start]:
                self._rows.append([])
            self._rows[-1].append(paragraph)
        # An equation or a check box cannot be struck word by word.
        fixed = [
            piece.start
            for piece in source.pieces
            if piece.node.tag == f"{W}fldChar" or parent(piece.node).tag != RUN
        ]
        self.paper = Paper(
            text,
            [(row[0].start, row[-1].end) for row in self._rows],
            has_wraps=lambda start, end: "\n" in text[start:end].replace("\n\n", ""),
            can_edit=lambda start, end: bisect_left(fixed, start) == bisect_left(fixed, end),
            numbered={p.start: p.body_start for p in source.paragraphs if p.body_start > p.start},
        )

    def apply(self, plan: Plan) -> None:
        # Comments go first: what is then put directly beside a run falls inside their ranges.
        for start, end, text in plan.comments:
            self._comment(start, end, text)
        for change in reversed(plan.changes):
            self._change(change)
        for index in sorted(plan.added):
            self._add(index, plan.added[index])
        for index in sorted(plan.struck):
            self._strike(self._rows[index])
        for index in sorted({*plan.struck, *(self.paper.index_at(c.start) for c in plan.changes)}):
            for paragraph in self._rows[index]:
                self._runs.strike_emptied_fields(paragraph.element)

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

    def _change(self, change: Change) -> None:
        start, end, text = change
        old = self._runs.between(start, end)
        self._runs.strike(old)
        if not text:
            return
        if old:
            cell = self._cell_at(start + 1)
            last = (self._runs.between(start, min(end, cell.end)) or old)[-1]
            self._runs.place([self._insertion(text, old[0])], last, after=True)
            return
        cell = self._cell_at(start)
        before = self._runs.between(cell.start, min(start, cell.end))[-1:]
        after = self._runs.between(max(start, cell.start), cell.end)[:1]
        # New words look like those that they touch, not like a heading that ends before them.
        likeness = (
            (after + before) if self.paper.text[start - 1 : start].isspace() else before + after
        )
        insertion = self._insertion(text, likeness[0] if likeness else None)
        if before or after:
            self._runs.place([insertion], (before + after)[0], after=bool(before))
        else:
            cell.element.append(insertion)

    def _insertion(self, text: str, like: Element | None) -> Element:
        [insertion] = parse(self._reviser.inserted(text))
        if (properties := formatting(like)) is not None:
            insertion[0].insert(0, properties)
        return insertion

    def _strike(self, row: list[Paragraph]) -> None:
        for paragraph in row:
            self._runs.strike(self._runs.between(paragraph.start, paragraph.end))
            element = paragraph.element
            self._runs.strike(
                [
                    run
                    for run in element.iterchildren(RUN)
                    if next(run.iter(*_KEPT_IN_A_STRUCK_PARAGRAPH), None) is None
                ]
            )
            # The mark that carries a section break stays.
            if child(child(element, "pPr"), "sectPr") is None:
                mark(element, "del", self._reviser)

    def _add(self, index: int, additions: list[Addition]) -> None:
        neighbour = self._rows[index][-1] if index >= 0 else self._rows[0][0]
        added = [self._paragraph(addition, neighbour, index) for addition in additions]
        anchor = neighbour.element
        if index < 0:
            # Paragraphs whose marks were deleted run into the one that holds the words' end.
            for run in self._runs.between(neighbour.start, neighbour.end)[:1]:
                anchor = next(run.iterancestors(f"{W}p"))
            for element in added:
                anchor.addprevious(element)
            return
        if next(anchor.itersiblings(f"{W}p", f"{W}tbl", f"{W}sdt"), None) is None:
            # The last mark of a cell or body can never go, so it passes to the last new paragraph.
            added[-1].replace(properties_of(added[-1]), deepcopy(properties_of(anchor)))
            etree.strip_elements(properties_of(anchor), f"{W}sectPr", f"{W}pPrChange", f"{W}ins")
            mark(anchor, "ins", self._reviser)
        for element in reversed(added):
            anchor.addnext(element)

    def _paragraph(self, addition: Addition, neighbour: Paragraph, index: int) -> Element:
        """A new paragraph is formatted like the nearest one that is numbered as it is."""
        text, model = addition.text, neighbour
        label = LABEL.match(text)
        alike = self._numbered_like(label[0], index) if label else None
        if label and alike:
            model = alike
            text = text[label.end() :] if model.body_start > model.start else text
        element = new_paragraph(model.element, self._reviser)
        if not alike and model.body_start > model.start:
            unnumber(element)
        runs = self._runs.between(model.start, model.end)
        commonest = max(runs, key=lambda run: len("".join(run.itertext())), default=None)
        content = [self._insertion(text, commonest)]
        for opening, close in map(self._reviser.comment, addition.comments):
            content = [*parse(opening), *content, *parse(close)]
        element.extend(content)
        return element

    def _numbered_like(self, label: str, index: int) -> Paragraph | None:
        nearest_first = self._rows[max(0, index - _LIKE_NUMBERS_SOUGHT) : index + 1][::-1]
        for first, *_ in [*nearest_first, *self._rows[index + 1 : index + 2]]:
            own = LABEL.match(self.paper.text, first.start)
            if own and _shape(own[0]) == _shape(label):
                return first
        return None

    def save(self) -> bytes:
        package, changed = self._package, set(self._changed_parts)
        if self._reviser.comments:
            changed |= _add_comments(package, "".join(self._reviser.comments))
        names = dict.fromkeys([*package.archive.namelist(), *sorted(changed)])
        return pack(
            (name, _serialised(package.parts[name]) if name in changed else _read(package, name))
            for name in names
        )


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
    link = {"Id": "rIdComments", "Type": f"{RELATION}/comments", "Target": "comments.xml"}
    etree.SubElement(package.root(links), f"{{{PACKAGE}/relationships}}Relationship", link)
    override = {"PartName": f"/{name}", "ContentType": f"{CONTENT_TYPE}.comments+xml"}
    if all(entry.get("PartName") != f"/{name}" for entry in package.root(types)):
        etree.SubElement(package.root(types), f"{{{PACKAGE}/content-types}}Override", override)
    return {name, links, types}
