"""A redline of a document that was not a Word file: its text set anew, with the changes tracked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from playbook_legal.documents.diff import WordChange
from playbook_legal.documents.model import Document
from playbook_legal.documents.word import markup
from playbook_legal.documents.word.container import new_docx
from playbook_legal.documents.word.markup import BOLD, Reviser
from playbook_legal.documents.word.plan import LABEL, Edit, EditPlan, Paper, make_plan

_PARAGRAPH = re.compile(r"\S(?:[^\n]*\S)?")
_SPACES = re.compile("  +")
# A line end inside a sentence, or after a line that was filled to a typewriter's margin.
_WRAP = re.compile(
    rf"\n(?<!\n\n)(?![ \t]*(?:\n|{LABEL.pattern}|[^\n|]*\|))"
    r"(?:(?=[ \t]*[a-z])|(?<=[^\n]{55}\n)(?<![^\n]{130}\n))"
)
_LONGEST_HEADING = 150


class _Set(NamedTuple):
    """A paragraph as XML; for a table row, its cells and the lengths of their texts as well."""

    xml: str
    cells: Sequence[str] = ()
    lengths: Sequence[int] = ()


def rebuild(document: Document, edits: Sequence[Edit], author: str) -> tuple[bytes, EditPlan]:
    text = _WRAP.sub(" ", document.text) if document.format in ("text", "pdf") else document.text
    paper = Paper(
        text,
        [found.span() for found in _PARAGRAPH.finditer(text)] or [(0, 0)],
        has_wraps=lambda start, end: text[start:end] != document.text[start:end],
    )
    plan, reviser = make_plan(paper, edits), Reviser(author)
    body = _with_tables(_Setter(document, paper, plan, reviser).paragraphs())
    return new_docx("".join(body), comments="".join(reviser.comments)), plan


def _with_tables(paragraphs: Iterator[_Set]) -> Iterator[str]:
    for columns, alike in groupby(paragraphs, key=lambda paragraph: len(paragraph.cells)):
        rows = list(alike)
        if 1 < columns <= 12 and len(rows) > 1:
            lengths = [max(column) for column in zip(*(row.lengths for row in rows), strict=True)]
            yield markup.table([row.cells for row in rows], lengths)
        else:
            yield from (row.xml for row in rows)


class _Setter:
    def __init__(self, document: Document, paper: Paper, plan: EditPlan, reviser: Reviser) -> None:
        self._paper, self._plan, self._reviser = paper, plan, reviser
        self._sections = {s.start: s for s in document.sections if s.body_start > s.start}
        self._changes: dict[int, list[WordChange]] = defaultdict(list)
        for change in plan.changes:
            self._changes[paper.index_at(change.start)].append(change)
        # For each paragraph and offset in it, the comment marks that stand there.
        self._opens: dict[int, dict[int, str]] = defaultdict(lambda: defaultdict(str))
        self._closes: dict[int, dict[int, str]] = defaultdict(lambda: defaultdict(str))
        for start, end, text in plan.comments:
            opening, close = reviser.comment(text)
            self._opens[paper.index_at(start)][start] += opening
            self._closes[paper.index_at(end)][end] += close

    def paragraphs(self) -> Iterator[_Set]:
        yield from self._added(-1)
        for index in range(len(self._paper.paragraphs)):
            yield self._paragraph(index)
            if index in self._plan.added:
                yield from self._added(index)
        # A file's last paragraph mark cannot be rejected or accepted away.
        if index in self._plan.added or index in self._plan.struck:
            yield _Set(markup.paragraph(""))

    def _added(self, index: int) -> Iterator[_Set]:
        for addition in self._plan.added.get(index, ()):
            content = self._reviser.inserted(addition.text)
            for opening, close in map(self._reviser.comment, addition.comments):
                content = opening + content + close
            look = markup.style("Subclause") if addition.text.startswith("(") else ""
            yield _Set(markup.paragraph(content, look + self._mark("ins")))

    def _mark(self, kind: str) -> str:
        return f"<w:rPr><w:{kind} {self._reviser.stamp()}/></w:rPr>"

    def _paragraph(self, index: int) -> _Set:
        start, end = self._paper.paragraphs[index]
        words, changes = self._paper.text[start:end], self._changes.get(index, [])
        look, bold_end = self._look(index, words)
        if index in self._plan.struck:
            content = self._content(index, start, end, [WordChange(start, end, "")], bold_end)
            return _Set(markup.paragraph(content, look + self._mark("del")))
        whole = markup.paragraph(self._content(index, start, end, changes, bold_end), look)
        if not (spans := markup.cell_spans(words)):
            return _Set(whole)
        cells, lengths, left = [], [high - low for low, high in spans], len(changes)
        for low, high in ((start + low, start + high) for low, high in spans):
            own = [change for change in changes if low <= change.start <= change.end <= high]
            cells.append(self._content(index, low, high, own, low))
            left -= len(own)
        # A change or comment that falls between two cells keeps the row a paragraph.
        is_whole = not left and "".join(cells).count("<w:comment") == whole.count("<w:comment")
        return _Set(whole, cells, lengths) if is_whole else _Set(whole)

    def _look(self, index: int, words: str) -> tuple[str, int]:
        """A paragraph's style, and where its bold opening ends."""
        start, end = self._paper.paragraphs[index]
        section = self._sections.get(start)
        is_title = index == 0 and len(words) <= _LONGEST_HEADING and not words.endswith(".")
        if section is None:
            return markup.style("Title") if is_title else "", start
        if section.body_start >= end and len(words) <= _LONGEST_HEADING:
            return markup.style("Heading2" if section.parent else "Heading1"), start
        look = markup.style("Subclause") if words.startswith("(") else ""
        return look, section.body_start if section.heading and section.body_start < end else start

    def _content(
        self, index: int, start: int, end: int, changes: list[WordChange], bold: int
    ) -> str:
        text, reviser = self._paper.text, self._reviser
        if not changes and index not in self._opens and index not in self._closes:
            return markup.run(text[start:bold], BOLD) + markup.run(_squeezed(text[bold:end]))
        opens, closes = self._opens.get(index, {}), self._closes.get(index, {})
        inserted: dict[int, list[WordChange]] = defaultdict(list)
        for change in changes:
            inserted[change.end].append(change)
        cuts = {start, end, bold, *opens, *closes, *inserted, *(change.start for change in changes)}
        pending, parts = changes[::-1], []
        for here, following in pairwise([*sorted(c for c in cuts if start <= c <= end), end]):
            parts.append(opens.get(here, ""))
            for change in inserted.get(here, ()):
                parts.append(reviser.inserted(change.text, BOLD if change.start < bold else ""))
            parts.append(closes.get(here, ""))
            while pending and pending[-1].end <= here:
                pending.pop()
            write = reviser.deleted if pending and pending[-1].start <= here else markup.run
            parts.append(write(_squeezed(text[here:following]), BOLD if here < bold else ""))
        return "".join(parts)


def _squeezed(text: str) -> str:
    """Spaces that padded a typewritten line would leave holes in a proportional font."""
    return _SPACES.sub(" ", text) if "  " in text else text
