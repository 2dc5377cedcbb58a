"""An agreement as Markdown, text, HTML or DOCX. The same blocks always give the same bytes."""

from collections.abc import Sequence
from html import escape
from textwrap import fill

from playbook_legal.authoring.table_generator.drafting import Block
from playbook_legal.documents.word import markup
from playbook_legal.documents.word.container import new_docx

_LEVELS = {"article": 0, "section": 1, "item": 2}


def as_markdown(blocks: Sequence[Block], canary: str) -> bytes:
    def paragraph(block: Block) -> str:
        if block.kind == "section":
            return f"### {block.label} {block.heading}\n\n{block.text}"
        return {"title": "# ", "article": "## "}.get(block.kind, "") + block.line

    return "\n\n".join([f"<!-- {canary} -->", *map(paragraph, blocks)]).encode() + b"\n"


def as_text(blocks: Sequence[Block], canary: str) -> bytes:
    def paragraph(block: Block) -> str:
        if block.kind in ("title", "article"):
            return block.line.center(78).rstrip()
        margin = " " * (8 if block.kind == "item" else 0)
        return fill(
            block.line, 78, initial_indent=margin or "    ", subsequent_indent=margin,
            break_on_hyphens=False,
        )  # fmt: skip

    return "\n\n".join([*map(paragraph, blocks), f"<!-- {canary} -->"]).encode() + b"\n"


def as_html(blocks: Sequence[Block], canary: str) -> bytes:
    def paragraph(block: Block) -> str:
        text = escape(block.text, quote=False)
        if block.kind in ("title", "article"):
            return f'<p align="center"><b>{escape(block.line)}</b></p>'
        if block.kind == "section":
            return f"<p>{block.label}&nbsp;&nbsp;<u>{escape(block.heading)}</u>. {text}</p>"
        if block.kind == "item":
            cells = f'<td width="48" valign="top">{block.label}</td><td>{text}</td>'
            return f"<table><tr>{cells}</tr></table>"
        return f"<p>{text}</p>"

    head = f'<head><meta charset="utf-8"><title>{escape(blocks[0].text)}</title></head>'
    lines = ["<!doctype html>", f"<html>{head}<body>", f"<!-- {canary} -->"]
    return "\n".join([*lines, *map(paragraph, blocks), "</body></html>\n"]).encode()


def as_docx(blocks: Sequence[Block], canary: str) -> bytes:
    """The numbers are Word's automatic ones, so they appear nowhere in the text."""
    body = f"<!-- {canary} -->{''.join(map(_word_paragraph, blocks))}"
    return new_docx(body, numbering=_word_numbering(blocks), compressed=False)


def _word_paragraph(block: Block) -> str:
    layout = '<w:spacing w:after="160"/>'
    if block.kind in _LEVELS:
        level = f'<w:ilvl w:val="{_LEVELS[block.kind]}"/><w:numId w:val="1"/>'
        layout = f"<w:numPr>{level}</w:numPr>{layout}"
    heading = markup.run(block.heading + (". " if block.kind == "section" else ""), markup.BOLD)
    text = markup.run(block.text, markup.BOLD if block.kind == "title" else "")
    return markup.paragraph(heading + text, layout)


def _word_numbering(blocks: Sequence[Block]) -> str:
    """List levels that print the labels which the first article and section carry."""
    article, section = (
        next(b.label for b in blocks if b.kind == k) for k in ("article", "section")
    )
    roman, padded = article.endswith(" I"), section.endswith("01")
    levels = (
        ("upperRoman" if roman else "decimal", "%1." if article == "1." else "ARTICLE %1", ""),
        (
            "decimalZero" if padded else "decimal",
            section.rstrip("01.") + "%1.%2",
            "<w:isLgl/>" if roman else "",
        ),
        ("lowerLetter", "(%3)", ""),
    )
    listed = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>{arabic}'
        f'<w:suff w:val="space"/><w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (style, label, arabic) in enumerate(levels)
    )
    return (
        f'<w:abstractNum w:abstractNumId="0">{listed}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
