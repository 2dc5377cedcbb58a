"""Line numbers, told from the numbers of clauses and rows, which are set in the same way."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from playbook_legal.documents.formats.pdf.glyphs import FRAGMENT, Glyphs, last_of

_AT_AN_END = re.compile(r"^\d++(?!\S)|(?<!\S)\d++(?=\s*+$)")
_FIGURES = re.compile(r"\d+")
_CLAUSE = re.compile(r"\d{1,2}\.\d{0,2} +[A-Z]")
_FULL_LINE = 30
_FULL_PAGE = 20


class _Number(NamedTuple):
    value: int
    span: list[int]
    left: float
    right: float
    base: float


class Margins:
    """It remembers where the numbers stood, for the pages that give too little to judge by."""

    def __init__(self) -> None:
        self._known: set[int] = set()

    def line_numbers(self, glyphs: Glyphs) -> set[int]:
        columns: list[list[_Number]] = []
        for number in sorted(_numbers(glyphs), key=lambda number: number.left):
            if not columns or number.left > columns[-1][0].right + 2:
                columns.append([])
            columns[-1].append(number)
        indices: set[int] = set()
        for column in columns[:2] + columns[2:][-2:]:
            run = _longest_count(sorted(column, key=lambda number: -number.base))
            if self._numbers_lines(run, glyphs):
                self._known.add(round(run[0].right))
                indices.update(index for number in run for index in number.span)
        return indices

    def _numbers_lines(self, run: list[_Number], glyphs: Glyphs) -> bool:
        known = any(round(run[0].right) + shift in self._known for shift in range(-7, 8))
        if len(run) < 2 and not known:
            return False
        step = run[1].value - run[0].value if len(run) > 1 else 5
        rows, sides = _rows_beside(run, glyphs)
        if 0 in sides or len(sides) > 1 or (step > 1 and run[0].value % step):
            return False
        if known:
            return True
        between = sum(run[-1].base - 3 <= base <= run[0].base + 3 for base in rows)
        if step > 1:
            return step / 2 < (between - 1) / (len(run) - 1) <= step + 1
        texts = [rows[base] for base in sorted(rows, reverse=True)]
        run_on = sum(
            len(above) >= _FULL_LINE and above[-1] not in ".;:" and below[0].islower()
            for above, below in pairwise(texts)
        )
        if sides == {1}:  # Numbered twice over. On the right, it would be a table of contents.
            run_on += sum(bool(_CLAUSE.match(text)) for text in texts)
        spare = len(run) - between
        fills_page = (
            run[0].value == 1 and len(run) >= _FULL_PAGE and run[0].base - run[-1].base > 550
        )
        every_line = len(run) > 2 and between <= 1.2 * len(run)
        return fills_page or (every_line and max(run_on, spare) >= max(2, len(run) / 5))


def _numbers(glyphs: Glyphs) -> Iterator[_Number]:
    """Those that open or close a fragment. PDFium may run a column of them into one."""
    for fragment in FRAGMENT.finditer(glyphs.text):
        bare, at = fragment[0].replace(" ", ""), fragment.start()
        if bare[0].isdecimal() or bare[-1].isdecimal():
            for found in (_FIGURES if bare.isdecimal() else _AT_AN_END).finditer(fragment[0]):
                digits = range(at + found.start(), at + found.end())
                for base, group in groupby(digits, glyphs.baseline):
                    if len(span := list(group)) < 5:
                        value = int(glyphs.text[span[0] : span[-1] + 1])
                        yield _Number(value, span, glyphs[span[0]][0], glyphs[span[-1]][2], base)


def _longest_count(column: list[_Number]) -> list[_Number]:
    runs: list[list[_Number]] = []
    for number in column:
        run = runs[-1] if runs else []
        steps = (run[1].value - run[0].value,) if len(run) > 1 else (1, 2, 3, 5, 10)
        if run and number.value - run[-1].value in steps:
            run.append(number)
        else:
            runs.append([number])
    return max(runs, key=len)


def _rows_beside(run: list[_Number], glyphs: Glyphs) -> tuple[dict[int, str], set[int]]:
    """The words on each baseline, and where they lie: left of the numbers, across, or right."""
    left, right = min(n.left for n in run), max(n.right for n in run)
    starts, ends = {n.span[0]: n.span for n in run}, {n.span[-1]: n.span for n in run}
    rows: dict[int, str] = {}
    sides = set()
    for fragment in FRAGMENT.finditer(glyphs.text):
        start, end = fragment.start(), last_of(fragment)
        stop = ends[end][0] if end in ends else end + 1
        words = glyphs.text[starts[start][-1] + 1 if start in starts else start : stop].lstrip()
        start, words = stop - len(words), words.rstrip()
        if not words or words.replace(" ", "").isdecimal():
            continue
        base, end = glyphs.baseline(start), start + len(words) - 1
        if run[-1].base - 20 < base < run[0].base + 20 and abs(base - glyphs.baseline(end)) < 9:
            sides.add(1 if glyphs[start][0] > right + 3 else -1 if glyphs[end][2] < left - 3 else 0)
            rows[round(base)] = rows.get(round(base), "") + words
    return rows, sides
