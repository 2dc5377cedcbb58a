"""Markdown to text without its marks.

Contracts are not CommonMark: they indent clauses that are not code, letter their lists, and mean
the numbers that they type. So this reads line by line in place of using a renderer.
"""

import html
import re
from dataclasses import dataclass, field
from typing import Literal

from playbook_legal.documents.extraction import Extraction, Hint

_SIGNS = re.compile(r"\n#{1,6} +[^\s#]|\n\*\*[^\s*][^\n*]{0,200}\*\*|\n\|[ :]*---|\n[-*] \*\*\w")
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n(?:[ -] .*\n){0,50}){1,50}---\n")
_HEADING = re.compile(r"(#{1,6})(?:[ \t]+|$)")
_RULE = re.compile(r"[-*_=]{3,}|[-*_](?: [-*_]){2,}")
_TABLE_RULE = re.compile(r"[|: ]*-[-|: ]*")
_BULLET = re.compile(r"[-*+][ \t]+")
_CHECK_BOX = re.compile(r"\[([ xX])\] ")
_LABEL = re.compile(
    r"[*_]{0,3}(?:(?P<listed>\d{1,3}[.)])|\d{1,3}(?:\.\d{1,3})+\.?|\(\w{1,5}\)"
    r"|(?:[a-zA-Z]|[ivx]{2,5})[.)]|[A-Z][.-]?\d{1,3}(?:\.\d{1,3})*\.?)[*_]{0,3}\.?(?:[ \t]|$)"
)
_OPENS_PARAGRAPH = re.compile(r"\*\*|[\"“]|(?:Section|Article|SECTION|ARTICLE) \w")
_LINK_TARGET = re.compile(r"\[[^\]\n]{1,100}\]: +(?:https?:|mailto:|[#/<])\S*(?: +\".*\")?")
_LINK = re.compile(
    r"!?\[([^\[\]\n]{0,500})\]\((?:[a-z]+:|[#/.]|[\w-]+[./])"
    r"(?:[^()\s]|\([^()\s]*\)){0,999}(?: \"[^\"\n]*\")?\)"
)
_AUTOLINK = re.compile(r"<((?:https?://|mailto:)[^<>\s]+)>")
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)
_UNPLAIN = re.compile(r"</?[A-Za-z]|~~")
_ENTITY = re.compile(r"&#?\w{1,10};")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_BOLD_LEAD = re.compile(r"(?:[\w.()]{1,12} +)?\*\*[^*]{1,200}\*\*")
# Neither a redaction, [***], nor a blank to fill in, ____, is emphasis.
_EMPHASIS = (
    re.compile(r"\*\*(?<!\[\*\*)(?![\s*\]])((?:[^*]|\*(?!\*)){1,2000}?)\*\*"),
    re.compile(r"\*(?<![\w*\[]\*)(?![\s*\]])([^*]{1,2000})(?<![\s\[])\*(?![\w*])"),
    re.compile(r"__(?<!\w__)(?![\s_])([^_]{1,2000})(?<!\s)__(?!\w)"),
    re.compile(r"_(?<!\w_)(?![\s_])([^_]{1,2000})(?<!\s)_(?!\w)"),
    re.compile(r"`([^`]{1,2000})`"),
)
_BOLD_ITALIC = re.compile(r"\*\*\*(?=\w)([^*]{1,2000})\*\*\*")
# Escaped marks wait among Unicode's noncharacters while the real ones are removed.
_HIDE = {"*": "\ufdd0", "_": "\ufdd1", "`": "\ufdd2", "[": "\ufdd3", "<": "\ufdd4"}
_REVEAL = str.maketrans({hidden: mark for mark, hidden in _HIDE.items()})


@dataclass
class _Block:
    kind: Literal["paragraph", "heading", "item", "row", "code"]
    lines: list[str] = field(default_factory=list)
    level: int = 0
    """A heading's level, or an item's indent."""
    follows_row: bool = False


def looks_like_markdown(text: str) -> bool:
    """One stray ``# of units`` in a long text file does not make it Markdown."""
    sample = "\n" + text[:50_000]
    return len(_SIGNS.findall(sample)) > len(sample) // 20_000 or sample.startswith("\n# ")


def strip_comments(text: str) -> str:
    """Remove HTML comments, and the line of one that stands alone."""
    kept, position = [], 0
    while (start := text.find("<!--", position)) >= 0 and (end := text.find("-->", start + 2)) >= 0:
        kept.append(text[position:start])
        alone = text[start - 1 : start] in ("", "\n") and text.startswith("\n", end + 3)
        position = end + 3 + alone
    return "".join([*kept, text[position:]]) if kept else text


def extract_markdown(source: str) -> Extraction:
    source = source.lstrip("\n")
    if front_matter := _FRONT_MATTER.match(source):
        source = source[front_matter.end() :]
    warnings: list[str] = []
    if _UNPLAIN.search(source):
        from playbook_legal.documents.formats.html.inline import as_shown

        source, warnings = as_shown(source)
    parts: list[str] = []
    hints: list[Hint] = []
    lists = _Lists()
    length = 0
    for block in _blocks(source):
        marked = "".join(block.lines).strip()
        if block.kind == "item":
            marked = lists.renumber(marked, block.level)
        elif block.kind == "heading":
            lists = _Lists()
        text = marked if block.kind == "code" else _plain(marked)
        if not text:
            continue
        if parts:
            parts.append("\n" if block.follows_row else "\n\n")
            length += len(parts[-1])
        if block.kind == "heading":
            hints.append(Hint("heading", length, length + len(text), block.level))
        elif block.kind == "item" and lists.depth and text[0].isdigit() and _is_listed(marked):
            hints.append(Hint("number", length, length + len(text.split()[0]), lists.depth))
        if block.kind != "heading" and (lead := _BOLD_LEAD.match(marked)):
            hints.append(Hint("bold", length, length + len(_plain(lead[0]))))
        parts.append(text)
        length += len(text)
    text = "".join(parts)
    first = next((hint for hint in hints if hint.kind == "heading"), None)
    title = text[first.start : first.end] if first and first.level == 1 else None
    return Extraction(text, "markdown", title, tuple(hints), warnings=tuple(warnings))


def _is_listed(marked: str) -> bool:
    label = _LABEL.match(marked)
    return bool(label and label["listed"])


class _Lists:
    """The open lists, so that ``1.`` indented under ``2.`` reads as ``2.1``."""

    def __init__(self) -> None:
        self._open: list[tuple[int, int | None, str]] = []  # indent, number shown, label typed
        self.depth = 0

    def renumber(self, item: str, indent: int) -> str:
        previous = None
        while self._open and self._open[-1][0] >= indent - 1:
            previous = self._open.pop()
        self.depth = len(self._open)
        label = _LABEL.match(item)
        if not label or not label["listed"] or self.depth > 8:
            self._open.append((indent, None, ""))
            return item
        typed = label["listed"]
        number = int(typed[:-1])
        # A list typed as 1. 1. 1. is shown as 1. 2. 3.
        if previous and previous[1] and previous[2] == typed:
            number = previous[1] + 1
        self._open.append((indent, number, typed))
        path = [entry[1] for entry in self._open]
        dotted = self.depth and None not in path
        shown = ".".join(map(str, path)) if dotted else f"{number}{typed[-1]}"
        return item.replace(typed, shown, 1)


def _blocks(source: str) -> list[_Block]:
    blocks: list[_Block] = []
    current: _Block | None = None
    fenced = False
    for raw in source.split("\n"):
        line = raw.strip()
        if line.startswith(("```", "~~~")):
            fenced, current = not fenced, None
        elif fenced:
            if current is None:
                blocks.append(current := _Block("code"))
            current.lines.append(raw + "\n")
        elif not (
            line := line.lstrip("> ") if line.startswith(("> ", ">>")) or line == ">" else line
        ):
            current = None
        elif "|" in line and _TABLE_RULE.fullmatch(line):
            if current:
                current.kind = "row"
        elif _RULE.fullmatch(line) and not line.startswith("____"):
            if current and _is_underlined(current, line):
                current.kind, current.level = "heading", 1 if line[0] == "=" else 2
            current = None
        elif heading := _HEADING.match(line):
            words = line[heading.end() :]
            closed = words.rstrip("#")
            blocks.append(
                _Block("heading", [closed if closed.endswith(" ") else words], len(heading[1]))
            )
            current = None
        elif not _LINK_TARGET.fullmatch(line):
            if block := _new_block(raw, line, current):
                blocks.append(current := block)
            elif current:
                current.lines.append(line)
            if current:
                current.lines[-1] = current.lines[-1].removesuffix("\\")
                current.lines.append("\n" if raw.endswith(("  ", "\\")) or len(line) < 50 else " ")
    return blocks


def _is_underlined(block: _Block, rule: str) -> bool:
    one_short_line = len(block.lines) == 2 and len(block.lines[0]) < 100
    return one_short_line and block.kind != "row" and rule[0] in "=-" and block.lines[0][-1:] != "."


def _new_block(raw: str, line: str, current: _Block | None) -> _Block | None:
    """The block that a line opens, or None where it continues the current one."""
    in_table = current is not None and current.kind == "row"
    if line.startswith("|") or (in_table and "|" in line):
        return _Block("row", [line], follows_row=in_table)
    indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
    if bullet := _BULLET.match(line):
        rest = line[bullet.end() :]
        if box := _CHECK_BOX.match(rest):
            rest = ("☐" if box[1] == " " else "☒") + rest[3:]
        return _Block("item", [rest if _LABEL.match(rest) else f"- {rest}"], indent)
    previous = current.lines[-2] if current else ""
    wrapped = (
        len(previous) >= 50
        and previous[-1] not in '.:;*>"”'
        and not previous.endswith((" and", " or"))
    )
    if (label := _LABEL.match(line)) and not (
        wrapped and not (current and current.kind == "item" and label["listed"])
    ):
        return _Block("item", [line], indent)
    if current is None or in_table or (not wrapped and _OPENS_PARAGRAPH.match(line)):
        return _Block("paragraph", [line])
    return None


def _plain(text: str) -> str:
    if escaped := "\\" in text:
        text = _ESCAPE.sub(lambda found: _HIDE.get(found[1], found[1]), text)
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if "<" in text:
        text = _LINE_BREAK.sub(" ", _AUTOLINK.sub(r"\1", text))
    if "*" in text or "_" in text or "`" in text:
        text = _BOLD_ITALIC.sub(r"\1", text)
        for emphasis in _EMPHASIS:
            text = emphasis.sub(r"\1", text)
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text).replace("\xa0", " ")
    return (text.translate(_REVEAL) if escaped else text).strip()
