"""Nest the markers, and name each section as it would be cited."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.model import Section, SectionKind
from playbook_legal.documents.outline.candidates import unnumbered_headings
from playbook_legal.documents.outline.markers import CERTAIN, Marker
from playbook_legal.documents.outline.nesting import Node, nest
from playbook_legal.documents.outline.titles import read_title, skip_gap

_LONGEST_NAME = 80
_SHORTEST_BODY = 2000
_BLANK_LINE = re.compile(r"\n[ \t]*\n\s*")
_LINE_END = re.compile(r"\n(?<=[.:;\"”]\n)\s*")
_KINDS: dict[str, SectionKind] = {
    "attachment": "attachment", "article": "article", "number": "section", "code": "section",
    "item": "subsection", "definition": "definition", "heading": "heading", "closing": "heading",
}  # fmt: skip


def build_sections(extraction: Extraction, markers: list[Marker]) -> tuple[Section, ...]:
    text = extraction.text
    markers = _with_unnumbered_headings(extraction, _without_title(markers))
    roots = nest(markers, len(text))
    writer = _Writer(extraction)
    writer.opening(roots[0].marker.start if roots else len(text), alone=not roots)
    writer.children(roots, None, _Scope())
    return tuple(writer.sections)


def _with_unnumbered_headings(extraction: Extraction, markers: list[Marker]) -> list[Marker]:
    """Head a text that has no numbers, or has them only in its attachments."""
    end = len(extraction.text)
    if first := next((m for m in markers if m.path or m.level), None):
        end = next((m.start for m in markers if m.kind == "attachment"), end)
        if not _SHORTEST_BODY < end <= first.start or extraction.format == "markdown":
            return markers
    taken = {marker.start for marker in markers}
    headings = [
        m for m in unnumbered_headings(extraction) if m.start not in taken and m.start < end
    ]
    if len(headings) > 2:
        return sorted(markers + headings, key=lambda marker: marker.start)
    if extraction.format == "markdown":
        return markers
    # With no section to end it, a definition would swallow the paragraphs after it.
    return [marker for marker in markers if marker.kind != "definition" or marker.start >= end]


def _without_title(markers: list[Marker]) -> list[Marker]:
    """A lone top-level heading is the document's title, not a section that holds all the rest."""
    tops = [marker for marker in markers if marker.level == 1 and marker.kind != "attachment"]
    if len(tops) == 1 and tops[0] is markers[0] and tops[0].kind == "heading":
        return markers[1:]
    return markers


@dataclass(frozen=True)
class _Scope:
    """What a number needs before it to be told from the same number elsewhere."""

    prefix: str = ""
    filing: str = ""


class _Writer:
    def __init__(self, extraction: Extraction) -> None:
        self.sections: list[Section] = []
        self._text = extraction.text
        self._page_starts = extraction.page_starts
        self._uses: Counter[str] = Counter()

    def opening(self, end: int, *, alone: bool) -> None:
        """The text before the first section, or all of a text that has none."""
        end = self._trim(0, end)
        if not end:
            return
        if not alone:
            self._add("Preamble", "", 0, 0, end, None, "preamble")
            self._paragraphs("Preamble", 0, end)
        elif len(self._page_starts) > 1:
            for number, (start, stop) in enumerate(pairwise([*self._page_starts, end]), start=1):
                if (stop := self._trim(start, min(stop, end))) > start:
                    self._add(f"Page {number}", "", start, start, stop, None, "page")
        else:
            self._paragraphs(None, 0, end)

    def children(self, nodes: list[Node], parent: str | None, scope: _Scope) -> None:
        for node in nodes:
            marker = node.marker
            if len(nodes) == 1 and self._opens_run_in_list(node):
                continue
            end = self._trim(marker.start, node.end)
            own_end = min(end, node.children[0].marker.start) if node.children else end
            heading, body_start = self._title(marker, own_end)
            kind = _KINDS[marker.kind]
            name = self._add(
                self._name(node, parent, scope),
                heading,
                marker.start,
                body_start,
                end,
                parent,
                kind,
            )
            node.name = name
            numbered = any(child.marker.kind == "number" for child in node.children)
            if marker.kind in ("attachment", "heading") and not numbered:
                self._paragraphs(name, body_start, self._trim(body_start, own_end))
            inner = scope
            if marker.kind == "attachment":
                inner = _Scope(name, name if marker.style == "filed" else scope.filing)
            self.children(node.children, name, inner)

    def _opens_run_in_list(self, node: Node) -> bool:
        """A line may happen to wrap at the ``(i)`` of a list that runs on within its sentence."""
        if (
            node.marker.label != "i"
            or node.children
            or not self.sections
            or node.marker.weight >= CERTAIN
        ):
            return False
        start = node.marker.start
        set_apart = self._text[max(0, start - 80) : start].rstrip(" \t").endswith("\n\n")
        return not set_apart and self._text.find("(ii)", start, node.end) > 0

    def _name(self, node: Node, parent: str | None, scope: _Scope) -> str:
        marker = node.marker
        label = marker.label
        if marker.kind == "item":
            return f"{parent or ''}({label})" if parent or marker.style != "." else label
        if marker.kind == "definition":
            return f'{parent or ""} "{label}"'.lstrip()
        if marker.kind == "attachment":
            return f"{scope.filing} {label}".lstrip()
        if len(label) > _LONGEST_NAME:
            label = label[:_LONGEST_NAME].rsplit(" ", 1)[0]
        if node.cited_as:
            label = node.cited_as
        if marker.kind == "code" and marker.level and not self._uses[label]:
            return label
        prefix = scope.prefix
        if node.series:
            prefix = (
                node.series.under.name
                if node.series.under
                else f"{prefix} Series {node.series.count}".lstrip()
            )
        sign = "¶" if label[:1].isdecimal() and marker.kind != "heading" else ""
        return f"{prefix} {sign}{label}" if prefix else label

    def _title(self, marker: Marker, limit: int) -> tuple[str, int]:
        text = self._text
        if marker.kind == "definition":
            return marker.label, marker.start
        if marker.kind == "closing":
            return "", marker.start
        start = min(marker.start if marker.kind == "heading" else marker.end, limit)
        stated = min(marker.title_end, limit)
        if stated and (marker.weight >= CERTAIN or stated < limit) and stated - start < 200:
            heading = " ".join(text[skip_gap(text, start, stated) : stated].split())
            return heading.rstrip(".:").strip('"“”'), skip_gap(text, stated, limit)
        return read_title(text, start, limit)

    def _paragraphs(self, parent: str | None, start: int, end: int) -> None:
        breaks = list(_BLANK_LINE.finditer(self._text, start, end)) or list(
            _LINE_END.finditer(self._text, start, end)
        )
        if parent and not breaks:
            return
        starts = [start, *(found.end() for found in breaks)]
        ends = [*(found.start() for found in breaks), end]
        spans = [(first, last) for first, last in zip(starts, ends, strict=True) if last > first]
        for number, (first, last) in enumerate(spans, start=1):
            self._add(
                f"{parent or ''} ¶{number}".lstrip(), "", first, first, last, parent, "paragraph"
            )

    def _add(
        self,
        name: str,
        heading: str,
        start: int,
        body_start: int,
        end: int,
        parent: str | None,
        kind: SectionKind,
    ) -> str:
        unique = name
        while self._uses[unique]:
            self._uses[name] += 1
            unique = f"{name} #{self._uses[name]}"
        self._uses[unique] += 1
        self.sections.append(Section(unique, heading, start, body_start, end, parent, kind))
        return unique

    def _trim(self, start: int, end: int) -> int:
        text = self._text
        while end > start and (text[end - 1].isspace() or text[end - 2 : end] == "\n|"):
            end -= 1
        return end
