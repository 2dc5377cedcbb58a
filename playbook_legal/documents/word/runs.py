"""Cutting, striking and adding runs in a Word file's own XML."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from copy import deepcopy

from lxml import etree

from playbook_legal.documents.formats.docx import DocxText, Piece, W
from playbook_legal.documents.formats.docx.glyphs import stored_offset
from playbook_legal.documents.formats.docx.package import Element, child
from playbook_legal.documents.word.markup import NAMESPACE, Reviser, escape

RUN = f"{W}r"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_OTHERS_ADDITIONS = (f"{W}ins", f"{W}moveTo")
_SIMPLE_FIELD = f"{W}fldSimple"
_LINKS = (f"{W}hyperlink", f"{W}smartTag", _SIMPLE_FIELD)
_PROMPT = "PlaceholderText"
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


def is_fixed(node: Element) -> bool:
    """An equation, WordArt or an embedded file cannot be struck word by word."""
    return node.tag != _SIMPLE_FIELD and (
        parent(node).tag != RUN or not str(node.tag).startswith(W)
    )


class Runs:
    """The file's pieces of text. Each one that is handed out has a run to itself."""

    def __init__(self, source: DocxText, reviser: Reviser) -> None:
        self._pieces, self._reviser = list(source.pieces), reviser
        self._special = set(source.special)
        self.struck_fields: set[Element] = set()
        """Each struck ``w:fldSimple`` that holds no run. It stands for one until the sweep."""

    def nodes(self) -> set[Element]:
        return {piece.node for piece in self._pieces}

    def ordinary(self, runs: Iterable[Element]) -> list[Element]:
        """Those that new words may be formatted like."""
        return [run for run in runs if run.tag == RUN and run[-1] not in self._special]

    def between(self, start: int, end: int) -> list[Element]:
        """The runs that hold exactly ``text[start:end]``."""
        self._cut(start)
        self._cut(end)
        low, high = (bisect_left(self._pieces, n, key=lambda p: p.start) for n in (start, end))
        return [isolate(p.node) for p in self._pieces[low:high] if not is_fixed(p.node)]

    def _cut(self, offset: int) -> None:
        index = bisect_right(self._pieces, offset, key=lambda piece: piece.start) - 1
        if index < 0:
            return
        start, end, node = self._pieces[index]
        if start < offset < end and node.tag in (f"{W}t", f"{W}delText"):
            text, rest = node.text or "", node.makeelement(node.tag, {_SPACE: "preserve"})
            at = stored_offset(text, offset - start)
            node.text, rest.text = text[:at], text[at:]
            if node in self._special:
                self._special.add(rest)
            node.set(_SPACE, "preserve")
            node.addnext(rest)
            self._pieces[index : index + 1] = Piece(start, offset, node), Piece(offset, end, rest)

    def strike(self, runs: Iterable[Element]) -> None:
        deletion = None
        for run in runs:
            if run.tag == _SIMPLE_FIELD:
                self.struck_fields.add(run)
            if run.tag == _SIMPLE_FIELD or is_struck(run):
                continue
            if deletion is None or run.getprevious() is not deletion:
                [deletion] = parse(f"<w:del {self._reviser.stamp()}/>")
                run.addprevious(deletion)
            deletion.append(run)
            for node in run.iterchildren(*_STRUCK_AS):
                node.tag = _STRUCK_AS[str(node.tag)]

    def place(self, elements: list[Element], run: Element, *, after: bool) -> None:
        """Put elements beside a run, outside any change, and any link at whose edge it is."""
        anchor = parent(run) if is_struck(run) else run
        if parent(anchor).tag in _OTHERS_ADDITIONS:
            anchor = self._split_around(anchor, after)
        while (anchor.getnext() if after else anchor.getprevious()) is None:
            if parent(anchor).tag == f"{W}rubyBase":
                anchor = parent(parent(parent(anchor)))
            elif parent(anchor).tag in _LINKS:
                anchor = parent(anchor)
            else:
                break
            if parent(anchor).tag in _OTHERS_ADDITIONS:
                anchor = self._split_around(anchor, after)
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
            self._reviser.continued.add(half)
            half.extend(moved if after else moved[::-1])
            (whole.addnext if after else whole.addprevious)(half)
        return whole


def formatting(run: Element | None) -> Element | None:
    """A copy of a run's properties, without the record of changes to them."""
    properties = deepcopy(child(run, "rPr"))
    if properties is not None:
        etree.strip_elements(properties, f"{W}rPrChange", f"{W}ins", f"{W}del")
        if (style := child(properties, "rStyle")) is not None and style.get(f"{W}val") == _PROMPT:
            properties.remove(style)
    return properties


def spell_out(wrapper: Element, code: str) -> list[Element]:
    """Turn a link or a simple field into a field of runs, as Word does to track its deletion."""
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    instruction = f'<w:r><w:instrText xml:space="preserve">{escape(code)}</w:instrText></w:r>'
    result = [part for part in wrapper if part.tag != f"{W}fldData"]
    *opening, end = parse(
        mark("begin") + instruction + mark("separate") * bool(result) + mark("end")
    )
    for element in (*opening, *result, end):
        wrapper.addprevious(element)
    parent(wrapper).remove(wrapper)
    return [*opening, end]


def isolate(node: Element) -> Element:
    """The run that holds ``node`` and nothing else. What is in no run stands for itself."""
    run = parent(node)
    if run.tag != RUN:
        return node
    for preceding in (True, False):
        others = [n for n in node.itersiblings(preceding=preceding) if n.tag != f"{W}rPr"]
        if others:
            part = run.makeelement(RUN, dict(run.attrib))
            if (properties := child(run, "rPr")) is not None:
                part.append(deepcopy(properties))
            part.extend(others[::-1] if preceding else others)
            (run.addprevious if preceding else run.addnext)(part)
    return run
