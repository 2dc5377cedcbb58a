"""Paragraphs and table cells, set down as one text."""

import re

_LONE_LABEL = re.compile(
    r"(?i:(?:section|article|clause|part|schedule|exhibit|annex|appendix|§) *\w{1,8}[\d.-]{0,9}"
    r"|\d{1,3}(?:\.\d{1,3}){0,5}[.)]?|\(?\w{1,5}\)|[a-z]\.|[ivx]{1,6}\.|[•·●▪◦§$£€☐☒o-])"
)
_OPENS_CLAUSE = re.compile(r"(?:\d{1,3}\.(?:\d{1,3}\.?)*|\([a-z]{1,4}\))\s+[A-Z]\w+\W+\w")
_LONGEST_HEADING = 120

PARAGRAPH_BREAK = "\n\n"
CELL_BREAK = " | "


class Layout:
    """A row is a paragraph with ``|`` between its cells, unless it only sets out a clause."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        self._row_has_text = False
        self._new_cells = 0

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def __len__(self) -> int:
        return self._length

    def break_row(self) -> None:
        self._row_has_text, self._new_cells = False, 0

    def next_cell(self, *, keep_empty: bool = False) -> None:
        if self._row_has_text:
            self._new_cells = self._new_cells + 1 if keep_empty else 1

    def add(self, paragraph: str, *, apart: bool = False) -> int:
        """Append a paragraph, and give the offset at which it starts."""
        if self._parts:
            separator = PARAGRAPH_BREAK if apart else self._separator(paragraph)
            self._parts.append(separator)
            self._length += len(separator)
        start = self._length
        self._parts.append(paragraph)
        self._length += len(paragraph)
        self._row_has_text, self._new_cells = True, 0
        return start

    def _separator(self, paragraph: str) -> str:
        if not self._new_cells:
            return PARAGRAPH_BREAK
        previous = self._parts[-1].strip()
        opens_row = len(self._parts) < 2 or self._parts[-2] != CELL_BREAK
        is_figure = paragraph[:1].isdigit() and len(paragraph) < 20
        is_label = opens_row and _LONE_LABEL.fullmatch(previous) and not is_figure
        if is_label or previous in ("$", "£", "€"):
            return " "
        if paragraph in (")", "%", ")%"):
            return ""
        if _OPENS_CLAUSE.match(paragraph):
            return PARAGRAPH_BREAK
        return CELL_BREAK + "| " * (self._new_cells - 1)


def is_heading(words: str) -> bool:
    """Whether what is styled as a heading is one. Whole clauses are often set in such styles."""
    if not words or len(words) > _LONGEST_HEADING or words.endswith((";", ",", " and", " or")):
        return False
    return not (words.endswith((".", ":")) and len(words.split()) > 5)
