"""What Word draws for a field that stores no result."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from playbook_legal.documents.formats.docx.glyphs import symbol
from playbook_legal.documents.formats.docx.numbering import Numbering
from playbook_legal.documents.formats.docx.package import Element, W, child, integer, is_on, value
from playbook_legal.documents.formats.docx.styles import Look, Style
from playbook_legal.text.counting import format_count

COUNTED = ("AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM", "SEQ")
UNDRAWN = frozenset("ADDIN ADVANCE ASK PRINT PRIVATE RD SET TA TC XE".split())

_WORD = re.compile(r'"[^"]*"|\\.|[^\s"\\]+')
_LONGEST_CODE = 5_000
_FORMATS = {
    "roman": "lowerRoman", "ROMAN": "upperRoman", "alphabetic": "lowerLetter",
    "ALPHABETIC": "upperLetter", "ORDINAL": "ordinal", "CARDTEXT": "cardinalText",
    "ORDTEXT": "ordinalText",
}  # fmt: skip


@dataclass
class Field:
    opening: Element
    """Its first ``w:fldChar``, or the ``w:fldSimple``."""
    look: Look
    code: list[str] = field(default_factory=list)
    has_result: bool = False

    @cached_property
    def words(self) -> list[str]:
        return [word.strip('"') for word in _WORD.findall("".join(self.code)[:_LONGEST_CODE])]

    @property
    def kind(self) -> str:
        return self.words[0].upper() if self.words else ""

    @property
    def argument(self) -> str:
        return next((word for word in self.words[1:2] if not word.startswith("\\")), "")

    def switch(self, name: str) -> str | None:
        """What follows a switch such as ``\\l``; None where the field lacks it."""
        pairs = zip(self.words, [*self.words[1:], ""], strict=False)
        return next((after for word, after in pairs if word.lower() == f"\\{name}"), None)

    def drawn(self) -> str | None:
        """None where only Word could work it out."""
        form = child(self.opening, "ffData")
        if (box := child(form, "checkBox")) is not None:
            state = "default" if child(box, "checked") is None else "checked"
            return "☒" if is_on(box, state) else "☐"
        if (choices := child(form, "ddList")) is not None:
            entries = [entry.get(f"{W}val", "") for entry in choices.iterchildren(f"{W}listEntry")]
            chosen = integer(value(choices, "result") or value(choices, "default")) or 0
            return entries[chosen] if chosen < len(entries) else None
        if self.kind == "SYMBOL":
            is_hex = re.fullmatch("0[xX][0-9A-Fa-f]{1,6}", self.argument)
            code = int(self.argument, 16) if is_hex else integer(self.argument)
            return symbol(code, (self.switch("f") or "").lower())
        if self.kind in ("MACROBUTTON", "GOTOBUTTON"):
            return "".join("".join(self.code).split(None, 2)[2:]).strip()
        if self.has_result or self.kind in UNDRAWN or not self.kind:
            return ""
        if self.kind == "FORMTEXT":
            return value(child(form, "textInput"), "default") or ""
        return self.argument if self.kind == "QUOTE" else None


class Counters:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._sequences: dict[str, tuple[int, int]] = {}
        """Each sequence's count, and how many headings had gone before it."""
        self._headings = 0
        self._latest_heading = [0] * 10
        """For each level, the last heading of that level or a higher one."""

    def begin_paragraph(self, style: Style) -> None:
        if level := style.heading_level:
            self._headings += 1
            self._latest_heading[level:] = [self._headings] * (10 - level)

    def count(self, counted: Field, style: Style, stored: str) -> tuple[str, int | None]:
        """The field's number, and its depth if it is one of a list."""
        if counted.kind == "SEQ":
            return self._next_in_sequence(counted, stored), None
        if counted.kind == "LISTNUM":
            level, start = integer(counted.switch("l")), integer(counted.switch("s"))
            return self._numbering.list_number(counted.argument, level, start)
        label, depth = self._numbering.paragraph_number(counted.kind, style)
        if counted.kind == "AUTONUM":
            label = f"{_formatted(int(label[:-1]), counted)}."
        if counted.switch("e") is not None:
            label = label.removesuffix(".")
        return label.replace(".", (counted.switch("s") or ".")[0]), depth

    def _next_in_sequence(self, counted: Field, stored: str) -> str:
        name = counted.argument.lower()
        count, headings = self._sequences.get(name, (0, 0))
        if self._latest_heading[min(integer(counted.switch("s")) or 0, 9)] > headings:
            count = 0
        count += counted.switch("c") is None
        given = integer(stored.strip() or counted.switch("r"))
        count = count if given is None else given
        self._sequences[name] = count, self._headings
        is_hidden = counted.switch("h") is not None and counted.switch("*") is None
        return "" if is_hidden else _formatted(count, counted)


def _formatted(count: int, counted: Field) -> str:
    """The case of a format's first letter is the case of the number."""
    names = (word.lower() if word[:1].islower() else word.upper() for word in counted.words[1:])
    formats = (_FORMATS.get(name) or _FORMATS.get(name.upper()) for name in names)
    return format_count(count, next(filter(None, formats), "decimal"))
