"""Cutting, striking and adding runs in a Word file's own XML."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from copy import deepcopy

from lxml import etree

from playbook_legal.documents.formats.docx import Piece, W
from playbook_legal.documents.formats.docx.package import Element, child
from playbook_legal.documents.word.markup import NAMESPACE, Reviser

RUN = f"{W}r"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_OTHERS_ADDITIONS = (f"{W}ins", f"{W}moveTo")
_LINKS = (f"{W}hyperlink", f"{W}fldSimple")
_STRUCK_AS = {f"{W}t": f"{W}delText", f"{W}instrText": f"{W}delInstrText"}


def parse(xml: str) -> list[Element]:
    return list(etree.fromstring(f"<w:p {NAMESPACE}>{xml}</w:p>"))


def parent(element: Element) -> Element:
    holder = element.getparent()
    if holder is None:
        raise ValueError(f"{element.tag!r} is not in a document")
    return holder


def is_struck(run: Element) -> bool:
    return parent(run).tag in (f"{W}del", f"{W}moveFrom")


def _field_mark(run: Element | None) -> str | None:
    mark = child(run, "fldChar")
    return None if mark is None else mark.get(f"{W}fldCharType")


class Runs:
    """The file's pieces of text. Each one that is handed out has a run to itself."""

    def __init__(self, pieces: Sequence[Piece], reviser: Reviser) -> None:
        self._pieces, self._reviser = list(pieces), reviser

    def between(self, start: int, end: int) -> list[Element]:
        """The runs that hold exactly ``text[start:end]``."""
        self._cut(start)
        self._cut(end)
        low, high = (bisect_left(self._pieces, n, key=lambda p: p.start) for n in (start, end))
        return [_isolate(p.node) for p in self._pieces[low:high] if parent(p.node).tag == RUN]

    def _cut(self, offset: int) -> None:
        index = bisect_right(self._pieces, offset, key=lambda piece: piece.start) - 1
        if index < 0:
            return
        start, end, node = self._pieces[index]
        if start < offset < end and node.tag in (f"{W}t", f"{W}delText"):
            text, rest = node.text or "", node.makeelement(node.tag, {_SPACE: "preserve"})
            node.text, rest.text = text[: offset - start], text[offset - start :]
            node.set(_SPACE, "preserve")
            node.addnext(rest)
            self._pieces[index : index + 1] = Piece(start, offset, node), Piece(offset, end, rest)

    def strike(self, runs: Iterable[Element]) -> None:
        deletion = None
        for run in runs:
            if is_struck(run):
                continue
            if deletion is None or run.getprevious() is not deletion:
                [deletion] = parse(f"<w:del {self._reviser.stamp()}/>")
                run.addprevious(deletion)
            deletion.append(run)
            for node in run.iterchildren(*_STRUCK_AS):
                node.tag = _STRUCK_AS[str(node.tag)]

    def strike_emptied_fields(self, paragraph: Element) -> None:
        """A cross-reference whose words are struck would come back when fields are updated."""
        fields: list[list[Element]] = []
        for run in list(paragraph.iter(RUN)):
            if _field_mark(run) == "begin":
                fields.append([])
            for field in fields:
                field.append(run)
            if fields and _field_mark(run) == "end":
                field = fields.pop()
                shown = {node.tag for part in field for node in part}
                if f"{W}delText" in shown and f"{W}t" not in shown:
                    self.strike(field)

    def place(self, elements: list[Element], run: Element, *, after: bool) -> None:
        """Put elements beside a run, outside any change, link or field at whose edge it is."""
        anchor = parent(run) if is_struck(run) else run
        if parent(anchor).tag in _OTHERS_ADDITIONS:
            anchor = self._split_around(anchor, after)
        if after and _field_mark(following := anchor.getnext()) == "end" and following is not None:
            anchor = following
        neighbour = anchor.getnext() if after else anchor.getprevious()
        if neighbour is None and parent(anchor).tag in _LINKS:
            anchor = parent(anchor)
        if after:
            for element in reversed(elements):
                anchor.addnext(element)
        else:
            for element in elements:
                anchor.addprevious(element)

    def _split_around(self, anchor: Element, after: bool) -> Element:
        """Part another author's insertion in two, and give the half that holds ``anchor``."""
        whole = parent(anchor)
        if moved := list(anchor.itersiblings(preceding=not after)):
            half = whole.makeelement(whole.tag, dict(whole.attrib))
            half.set(f"{W}id", str(self._reviser.next_id()))
            half.extend(moved if after else moved[::-1])
            (whole.addnext if after else whole.addprevious)(half)
        return whole


def formatting(run: Element | None) -> Element | None:
    """A copy of a run's properties, without the record of changes to them."""
    properties = deepcopy(child(run, "rPr"))
    if properties is not None:
        etree.strip_elements(properties, f"{W}rPrChange", f"{W}ins", f"{W}del")
    return properties


def _isolate(node: Element) -> Element:
    run = parent(node)
    for preceding in (True, False):
        others = [n for n in node.itersiblings(preceding=preceding) if n.tag != f"{W}rPr"]
        if others:
            part = run.makeelement(RUN, dict(run.attrib))
            if (properties := child(run, "rPr")) is not None:
                part.append(deepcopy(properties))
            part.extend(others[::-1] if preceding else others)
            (run.addprevious if preceding else run.addnext)(part)
    return run
