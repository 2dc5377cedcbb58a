"""Markdown's pipe tables, and a cell's words without their marks."""

import html
import re

Grid = list[list[str]]

_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:+=–—-]*")
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div)>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|mark|code|span|sup|sub|small|p|ul|ol|li|div|cite|q)\b[^<>]{0,200}>",
    re.IGNORECASE,
)
_LINK = re.compile(r"(?<!\\)\[([^\[\]]{1,200})\]\([^\s()]{1,300}\)")
_EMPHASIS = re.compile(r"(?<!\\)(?:[*`]+|(?<![^\W_])_+|_+(?![^\W_]))")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_FOOTNOTE = re.compile(r"^\[\^([\w-]{1,20})\]:(.*)$", re.MULTILINE)
_HTML_ROW = re.compile(r"<tr\b[^<>]*>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_HTML_END = re.compile(r"</(?:t[dhr]|thead|tbody)>|<tbody>", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f"))


def plain(cell: str) -> str:
    """The words that a reader of the cell would see."""
    text = _TAG.sub("", _BREAK.sub("\n", cell.translate(_INVISIBLE)))
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", text))
    text = html.unescape(_ESCAPE.sub(r"\1", text))
    text = re.sub(r"^'(?=[=+@-])", "", text)  # A spreadsheet's guard against formulas.
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def pipe_tables(text: str) -> tuple[list[Grid], str]:
    """Each table, and the text outside them."""
    notes = dict(_FOOTNOTE.findall(text))
    text = _FOOTNOTE.sub("", text)
    text = re.sub(r"\[\^([\w-]{1,20})\]", lambda m: f" ({notes.get(m[1], '')[:300].strip()})", text)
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
    return grids, "\n".join(prose).strip()


def _is_even(rows: Grid) -> bool:
    return len(rows) > 2 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 2


def _cells(line: str) -> list[str]:
    cells = _PIPE.split(line)
    cells = cells[line.startswith("|") : -1 if not cells[-1].strip() else None]
    return [plain(cell) for cell in cells]


def _html_tables(text: str) -> tuple[list[Grid], str]:
    """Markdown may hold a table as HTML."""
    prose, *tables = re.split(r"(?i)<table\b[^<>]*>", text)
    grids, outside = [], [prose]
    for table in tables:
        body, *rest = re.split(r"(?i)</table>", table, maxsplit=1)
        rows = _HTML_ROW.split(_HTML_END.sub("", body))[1:]
        grids.append([[plain(cell) for cell in _HTML_CELL.split(row)[1:]] for row in rows])
        outside += rest
    return grids, "\n".join(outside)
