"""The HTML and the struck-out text in a Markdown file, resolved in place."""

import re

from playbook_legal.documents.extraction import ExtractionError
from playbook_legal.documents.formats.html.drawing import Drawing
from playbook_legal.documents.formats.html.looks import Look
from playbook_legal.documents.formats.html.sheets import Sheets
from playbook_legal.documents.formats.html.tree import HEADINGS, parse

# Any other word in angle brackets, such as <Customer> or <a name to be agreed>, is a blank to fill.
_TAG = re.compile(
    r"<(/?)(a|b|i|u|s|p|em|strong|span|div|label|su[bp]|ins|del|strike|mark|small|center|font|img"
    r"|code|br|hr|wbr|h[1-6]|[ou]l|li|table|t[rdh]|thead|tbody|blockquote|details|summary|style"
    r"|script|template|form|input|select|option|optgroup|textarea)"
    r"""((?>(?:\s++(?:[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)"""
    r"|hidden|checked|selected|multiple|disabled|readonly|required|reversed|open))*)\s*+/?)>",
    re.IGNORECASE,
)
_LITERAL = re.compile(
    r"^[ \t]*+(```|~~~).*+\n(?>(?:(?![ \t]*+\1).*+\n)*).*|`[^`\n]{1,2000}+`|\\[<~]", re.MULTILINE
)
_STRUCK = re.compile(r"(?<!~)~~(?![\s~])((?>(?:[^~\n]|~(?!~)|\n(?!\n))+))(?<!\s)~~(?!~)")
_SHIELD = str.maketrans("<~", "\ufde0\ufde1")
_CUT = "\ufde2"
_CLOSED_UP = re.compile(f"(?:(?<=[ \n])|^)(?>(?:{_CUT} ?)+)|{_CUT}")


def as_shown(source: str) -> tuple[str, list[str]]:
    """The Markdown without its tags and what they hide, and the warnings."""
    source = _LITERAL.sub(lambda literal: literal[0].translate(_SHIELD), source)
    root = parse(_STRUCK.sub(r"<del>\1</del>", source), _TAG)
    try:
        drawing = Drawing(root, Sheets(root, {}), markdown := _Markdown())
    except RecursionError:
        raise ExtractionError("has styles that are nested too deeply", "limit") from None
    shown = _CLOSED_UP.sub("", "".join(markdown.parts))
    return shown.replace("\ufde0", "<").replace("\ufde1", "~"), drawing.warnings


class _Markdown:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._line = ""
        """How the line being written opens."""
        self._cells = 0

    def write(self, text: str, look: Look | None = None) -> None:
        if self._cells:
            text = text.replace("\n", " ")
        self.parts.append(text)
        _, ended, rest = text.rpartition("\n")
        self._line = (("" if ended else self._line) + rest).lstrip()[:1]

    def cut(self) -> None:
        self.parts.append(_CUT)

    def gap(self) -> None:
        self.parts.append(
            f" {_CUT}" if self.parts and self.parts[-1][-1:].strip(f" \n{_CUT}") else _CUT
        )

    run_on = gap

    def break_line(self) -> None:
        self.write("<br>")

    def label(self, text: str) -> None:
        self.write(f"{'-' if text == '•' else text} ")

    def open(self, tag: str, look: Look) -> None:
        if look.box == "cell":
            self.write(" " if self._line else "| ")
            self._cells += 1
        else:
            self._break()
        if tag in HEADINGS and not self._line:
            self.write("#" * int(tag[1]) + " ")

    def close(self, tag: str, look: Look) -> None:
        if look.box == "cell":
            self._cells -= 1
            self.write(" |")
        elif look.box == "row":
            self.write("\n")
        else:
            self._break()

    def _break(self) -> None:
        if self._line:
            self.write(" " if self._line == "|" else "\n\n")
