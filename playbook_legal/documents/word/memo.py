"""A short Word document from headings, text, quotations and tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playbook_legal.documents.word.container import new_docx
from playbook_legal.documents.word.markup import BOLD, paragraph, run, style, table


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Text:
    """Each line is a paragraph. ``label`` opens the first, in bold."""

    text: str
    label: str = ""


@dataclass(frozen=True)
class Quote:
    text: str


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = Heading | Text | Quote | Table | str


def write_memo(title: str, blocks: Iterable[Block]) -> bytes:
    return new_docx(paragraph(run(title), style("Title")) + "".join(map(_xml, blocks)))


def _xml(block: Block) -> str:
    if isinstance(block, Heading):
        return paragraph(run(block.text), style("Heading1" if block.level == 1 else "Heading2"))
    if isinstance(block, Table):
        cells = [[run(name, BOLD) for name in block.header]]
        cells += [[run(cell) for cell in row] for row in block.rows]
        columns = zip(block.header, *block.rows, strict=True)
        return table(cells, [max(map(len, column)) for column in columns])
    text = block if isinstance(block, str) else block.text
    lines = [run(line) for line in text.splitlines() if line.strip()] or [""]
    if isinstance(block, Text) and block.label:
        lines[0] = run(f"{block.label} ", BOLD) + lines[0]
    look = style("Quote") if isinstance(block, Quote) else ""
    return "".join(paragraph(line, look) for line in lines)
