"""Markdown to an ordinary Word contract, whose clause numbers Word supplies."""

import re

from playbook_legal.documents.formats import extract_prose
from playbook_legal.documents.word import markup
from playbook_legal.documents.word.container import new_docx
from playbook_legal.documents.word.markup import BOLD, paragraph, run, style
from playbook_legal.text.counting import to_roman

# Each level's format, label and indent.
_LEVELS = (
    ("decimal", "%1.", 567),
    ("decimal", "%1.%2", 567),
    ("lowerLetter", "(%3)", 1134),
    ("lowerRoman", "(%4)", 1701),
)
_MOST_ROMANS = 10
_BLOCK = re.compile(r"(?:[^\n]|\n(?!\n))+")


def write_plain(markdown: str) -> bytes:
    """A number that automatic numbering would not show as typed stays typed."""
    extraction = extract_prose(markdown.replace("\r\n", "\n"), markdown=True)
    hints = {hint.start: hint for hint in extraction.hints if hint.kind in ("heading", "bold")}
    counter, body = _ClauseNumbers(), []
    for block in _BLOCK.finditer(extraction.text):
        text = block[0].strip("\n")
        start = block.end() - len(text)
        rows = [[line[a:b] for a, b in markup.cell_spans(line)] for line in text.split("\n")]
        if len(rows) > 1 and len(rows[0]) > 1 and len(set(map(len, rows))) == 1:
            lengths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            body.append(markup.table([list(map(run, row)) for row in rows], lengths))
            continue
        label, _, words = text.partition(" ")
        numbering = counter.take(label) if words else ""
        skipped = len(label) + 1 if numbering else 0
        hint, look, bold = hints.get(start), "", skipped
        if hint and hint.kind == "heading":
            look = style(
                "Title" if not body and hint.level == 1 else f"Heading{1 + (hint.level > 2)}"
            )
        elif hint:
            bold = max(skipped, hint.end - start)
        body.append(paragraph(run(text[skipped:bold], BOLD) + run(text[bold:]), look + numbering))
    return new_docx("".join(body) or paragraph(""), numbering=counter.definitions())


class _ClauseNumbers:
    """Counts as Word will. A fresh ``1.``, as in a schedule, starts a new list."""

    def __init__(self) -> None:
        self._lists = 0
        self._counts = [0, 0, 0, 0]

    def take(self, label: str) -> str:
        """The numbering properties that show ``label``, if it is next at some level."""
        if label == "1.":
            self._lists, self._counts = self._lists + 1, [0, 0, 0, 0]
        clause, section, letter, roman = self._counts
        following = [
            f"{clause + 1}." if self._lists else None,
            f"{clause}.{section + 1}" if clause else None,
            # Word counts a level that is skipped, which would put the next section's number out.
            f"({chr(ord('a') + letter)})" if section and letter < 26 else None,
            f"({to_roman(roman + 1)})" if letter and roman < _MOST_ROMANS else None,
        ]
        if label not in following:
            return ""
        level = following.index(label)
        self._counts[level:] = [self._counts[level] + 1] + [0] * (3 - level)
        return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{self._lists}"/></w:numPr>'

    def definitions(self) -> str:
        levels = "".join(
            f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
            f'<w:lvlText w:val="{label}"/><w:lvlJc w:val="left"/>'
            f'<w:pPr><w:ind w:left="{indent}" w:hanging="567"/></w:pPr></w:lvl>'
            for level, (form, label, indent) in enumerate(_LEVELS)
        )
        numbers = range(1, self._lists + 1)
        abstract = [
            f'<w:abstractNum w:abstractNumId="{n}">{levels}</w:abstractNum>' for n in numbers
        ]
        lists = [f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n in numbers]
        return "".join(abstract + lists)
