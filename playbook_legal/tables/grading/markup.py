"""Markdown's pipe tables, and a cell's words without their marks."""

import html
import re

from playbook_legal.errors import PlaybookError
from playbook_legal.text.spelling import INVISIBLE

Grid = list[list[str]]

MAX_CELLS = 200_000

_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:+=–—-]*")
_BREAK = re.compile(r"(?<!\\)(?:<br ?/?>|</(?:p|li|div)>)", re.IGNORECASE)
_TAG = re.compile(
    r"(?<!\\)</?(?:a|b|i|u|em|strong|mark|code|span|sup|sub|small|p|ul|ol|li|div|cite|q|ins)"
    r"(?: +[\w-]+=[^<>]{0,200})? ?/?>",
    re.IGNORECASE,
)
_UNSEEN = re.compile(
    r"(?<!\\)(?:<!--(?>(?:(?!<!--|-->).)*)-->|~~[^~\s][^~]*+~~"
    r"|<(del|s|strike|template)>(?>(?:(?!</?\1>).)*)</\1>)",
    re.IGNORECASE | re.DOTALL,
)
_BLOCK_COMMENT = re.compile(r"^[ \t]*+<!--.*?(?:-->|\Z)", re.MULTILINE | re.DOTALL)
_HTML_TABLE = re.compile(r"^([^|\n<]*+(?>(?:<(?!table)[^|\n<]*+)*))<table\b[^<>]*+>", re.I | re.M)
_LINK = re.compile(r"(?<!\\)\[([^\[\]]{1,200})\]\([^\s()]{1,300}\)")
_EMPHASIS = re.compile(r"(?<!\\)(?:[*`]+|(?<!\w)_+|(?<!_)_++(?!\w))")
_ESCAPE = re.compile(r"\\([^\w\s]|_)|&#?\w{1,10};")
_WRAPPED = re.compile(r"(\*\*|`)([^*`\s\]][^*`]*+)\1")
_NOTE_NUMBER = re.compile(
    r"<sup>\[?(\d[\d, ]{0,20})\]?</sup>|\[\[?(\d{1,5})\]?\]\([^\s()]{1,300}\)", re.IGNORECASE
)
_HTML_ROW = re.compile(r"<tr\b[^<>]*>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_HTML_END = re.compile(r"</(?:t[dhr]|thead|tbody|table)>|<tbody>", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE + "\ufe0f"))


def too_many_cells() -> PlaybookError:
    return PlaybookError(f"more than the limit of {MAX_CELLS:,} cells")


def plain(cell: str) -> str:
    """The words that a reader of a Markdown cell would see."""
    text = _NOTE_NUMBER.sub(r"[\1\2]", _UNSEEN.sub("", cell.translate(_INVISIBLE)))
    text = _TAG.sub("", _BREAK.sub("\n", text))
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", text))
    return _tidy(_ESCAPE.sub(lambda found: found[1] or html.unescape(found[0]), text))


def literal(cell: str) -> str:
    """A spreadsheet's cell, which shows all that is typed in it. Only pasted marks are dropped."""
    text = _BREAK.sub("\n", cell.translate(_INVISIBLE)).replace("&nbsp;", " ")
    return _tidy(_WRAPPED.sub(r"\2", _TAG.sub("", text)))


def _tidy(text: str) -> str:
    text = re.sub(r"^'(?=\s*[=+@-])", "", text)  # A spreadsheet's guard against formulas.
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def without_block_comments(text: str) -> str:
    """What a reader cannot see is no answer. A comment that opens in a cell ends with the cell."""
    return _BLOCK_COMMENT.sub("", text)


def is_rule(line: str) -> bool:
    """Whether a line is the one under a pipe table's header."""
    return "|" in line and "-" in line and bool(_RULE.fullmatch(line))


def pipe_tables(text: str) -> tuple[list[Grid], str]:
    """Each table, and the text outside them."""
    grids, text = _html_tables(text)
    prose: list[str] = []
    run: list[str] = []
    for line in [*text.split("\n"), ""]:
        if _PIPE.search(line) or (run and line.startswith("+-")):
            run.append(line.strip().lstrip("> "))
            continue
        rows = [_cells(row) for row in run if not _RULE.fullmatch(row)]
        ruled = any(_RULE.fullmatch(row) and row.strip("| ") for row in run[1:3])
        if rows and not ruled and grids and grids[-1] and len(rows[0]) == len(grids[-1][0]):
            grids[-1] += rows  # A blank line or a remark broke the table in two.
        elif rows and (ruled or all(row.startswith("|") for row in run) or _is_even(rows)):
            grids.append(rows)
        else:
            prose += run
        run = []
        prose.append(line)
    return grids, _UNSEEN.sub("", "\n".join(prose)).strip()


def _is_even(rows: Grid) -> bool:
    return len(rows) > 2 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 2


def _cells(line: str) -> list[str]:
    cells = _PIPE.split(line)
    cells = cells[line.startswith("|") : -1 if not cells[-1].strip() else None]
    return [plain(cell) for cell in cells]


def _html_tables(text: str) -> tuple[list[Grid], str]:
    """Markdown may hold a table as HTML."""
    grids, outside = [], []
    for part in re.split(r"(?i)(?<=</table>)", text):
        if opening := _HTML_TABLE.search(part):
            rows = _HTML_ROW.split(_HTML_END.sub("", part[opening.end() :]))[1:]
            if rows:
                grids.append([[plain(cell) for cell in _HTML_CELL.split(row)[1:]] for row in rows])
                part = part[: opening.end(1)] + "\n"
        outside.append(part)
    return grids, "".join(outside)
