"""Telling the numbers of lines from those of clauses and rows, which are set the same way."""

from dataclasses import dataclass
from itertools import islice, pairwise
from xml.etree.ElementTree import Element

from playbook_legal.documents.formats.html.tree import characters

_SHORTEST_COLUMN = 10
_MOST_ELEMENTS = 120
_SHORTEST_LINE = 30


@dataclass(slots=True)
class _Number:
    source: object
    value: int
    before: str
    after: str = ""

    @property
    def interrupts(self) -> bool:
        unfinished = self.before[-1:].isalpha() or self.before.endswith(",")
        return unfinished and len(self.before) >= _SHORTEST_LINE and self.after.islower()


class Margin:
    """Line numbers count steadily, and fall in the middle of sentences or stand in one column."""

    def __init__(self) -> None:
        self._numbers: list[_Number] = []
        self._columns: set[object] = set()
        self._recent: list[str] = []
        self._awaited: _Number | None = None

    def consider(self, element: Element) -> None:
        """Take note of an element that is set beside the text."""
        words: list[str] = []
        for part in islice(element.iter(), _MOST_ELEMENTS):
            for text in (part.text, None if part is element else part.tail):
                if text and (found := characters(text[:1000]).split()):
                    if not found[0].isdecimal():
                        return
                    words += found
        self.consider_text(element, " ".join(words))

    def consider_text(self, source: object, text: str) -> None:
        words = text.split()
        if not all(word.isdecimal() and len(word) < 6 for word in words):
            return
        values = list(map(int, words))
        if len(values) == 1:
            before = " ".join(characters("".join(self._recent[-8:])[-200:]).split())
            self._awaited = _Number(source, values[0], before)
            self._numbers.append(self._awaited)
        elif len(values) >= _SHORTEST_COLUMN and all(b == a + 1 for a, b in pairwise(values)):
            self._columns.add(source)

    def follow(self, text: str) -> None:
        if len(self._recent) > 100:
            del self._recent[:-8]
        self._recent.append(text)
        if self._awaited and (words := characters(text[:100]).strip()) and not words.isdecimal():
            self._awaited.after, self._awaited = words[0], None

    def line_numbers(self) -> set[object]:
        runs: list[list[_Number]] = []
        for number in self._numbers:
            run = runs[-1] if runs else []
            step = run[1].value - run[0].value if len(run) > 1 else None
            if run and number.value - run[-1].value in ((step,) if step else (1, 5, 10)):
                run.append(number)
            else:
                runs.append([number])
        lines = [run for run in runs if max(len(run) / 4, 2) <= sum(n.interrupts for n in run)]
        return self._columns | {number.source for run in lines for number in run}
