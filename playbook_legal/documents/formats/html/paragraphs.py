"""What is drawn, gathered into paragraphs, rows and pages."""

import re
from bisect import bisect_left
from itertools import pairwise

from playbook_legal.documents.extraction import Hint
from playbook_legal.documents.formats.characters import clean
from playbook_legal.documents.formats.html.looks import Look
from playbook_legal.documents.formats.html.tree import HEADINGS, characters
from playbook_legal.documents.formats.layout import Layout, is_heading

LINE_BREAK = "\0"
_WIDE_SPACE = re.compile("   +")
_UNFINISHED = re.compile(r"(?<![.:;!?\f])(?<![.:;!?][\"”’)])\n\n(?![(\d]\w{0,3}[.)])")
_FULL_LINE = 30


class Paragraphs:
    def __init__(self) -> None:
        self._layout = Layout()
        self._line_starts: list[int] = []
        self._hints: list[Hint] = []
        self._words: list[str] = []
        self._label = ""
        self._heading = 0
        self._preformatted = False
        self._runs_on = self._is_full_line = False

    def finish(self) -> tuple[str, list[Hint]]:
        """The text, with the sentences that numbered lines broke made whole, and its headings."""
        text = self._layout.text
        joints = [start - 2 for start in self._line_starts if _UNFINISHED.match(text, start - 2)]
        pieces = (text[a + 2 : b] for a, b in pairwise([-2, *joints, len(text)]))
        hints = [hint.shifted(-bisect_left(joints, hint.start)) for hint in self._hints]
        return " ".join(pieces), hints

    def write(self, text: str, look: Look) -> None:
        if look.spacing == "pre":
            self._preformatted = True
        elif look.spacing in ("pre-line", "pre-wrap", "break-spaces"):
            text = text.replace("\n", LINE_BREAK)
        elif self._preformatted:
            text = text.replace("\n", " ")
        if self._words or not text.isspace():
            self._words.append(text)

    def cut(self) -> None:
        """The spaces on either side of what was left out collapse of themselves."""

    def gap(self) -> None:
        if self._words:
            self._words.append(" ")

    def break_line(self) -> None:
        self._words.append(LINE_BREAK)

    def run_on(self) -> None:
        """A numbered line begins, which may go on with the sentence of the last."""
        self.gap()
        self._runs_on = True

    def label(self, text: str) -> None:
        if self._label and text:  # An item that opens with a list of its own.
            self._words.append(self._label)
            self._label = ""
            self._flush()
        self._label = text or self._label

    def open(self, tag: str, look: Look) -> None:
        self._flush()
        if look.page_before:
            self._turn_page()
        if look.box == "cell":
            self._layout.next_cell()
        elif look.box == "row" and tag != "table":
            self._layout.break_row()
        if tag in HEADINGS:
            self._heading = int(tag[1])

    def close(self, tag: str, look: Look) -> None:
        self._flush()
        if look.page_after:
            self._turn_page()
        if look.box == "row":
            self._layout.break_row()
        elif look.box == "item":
            self._label = ""
        if tag in HEADINGS:
            self._heading = 0

    def _turn_page(self) -> None:
        self._layout.add("\f", apart=True)
        self._layout.break_row()

    def _flush(self) -> None:
        if not self._words:
            return
        text, preformatted = "".join(self._words), self._preformatted
        self._words.clear()
        self._preformatted = False
        text = characters(text if preformatted else " ".join(text.split())).replace("\xa0", " ")
        if LINE_BREAK in text:
            text = "\n".join(line.strip() for line in text.split(LINE_BREAK))
        if not (text.isascii() and text.isprintable()):
            text = clean(text)
        if "   " in text and not preformatted:
            text = _WIDE_SPACE.sub("  ", text)
        if not (text := text.strip()):
            return
        if len(text) < 4 and not self._label and not text.strip("⁰¹²³⁴⁵⁶⁷⁸⁹"):
            self._label = text  # A note's number, in a cell beside the note.
            return
        if self._label:
            text, self._label = f"{self._label} {text}", ""
        start = self._layout.add(text)
        if self._runs_on and self._is_full_line and not self._heading:
            self._line_starts.append(start)
        self._is_full_line = len(text) >= _FULL_LINE and not (text.isupper() or self._heading)
        if self._heading and is_heading(text):
            self._hints.append(Hint("heading", start, start + len(text), self._heading))
        self._heading, self._runs_on = 0, False
