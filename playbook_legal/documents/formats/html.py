"""HTML to text, in one pass over its tags.

No tree is built, so unclosed tags cost nothing and nothing is lost however deep they seem to nest.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from html import unescape

from playbook_legal.documents.extraction import Extraction, ExtractionError, Hint
from playbook_legal.documents.formats.characters import clean, raised
from playbook_legal.documents.formats.layout import Layout, is_heading
from playbook_legal.documents.formats.markdown import looks_like_markdown, strip_comments
from playbook_legal.documents.formats.pages import join_pages
from playbook_legal.documents.outline.numerals import format_count

_OPENING = re.compile(
    r"<(?:(?P<page>!doctype html|html|head|body)|\?xml|p|div|table|h[1-6]|font|center|meta|title"
    r"|br|hr|span|section|article|pre|[ou]l|style|b|a|img)[\s>/]",
    re.IGNORECASE,
)
_BLOCK_ENDS = re.compile(r"</(?:p|div|td|li|h[1-6])>|<(?:br|p)[ />]", re.IGNORECASE)
_TAG = re.compile(
    r"""<(/?[a-zA-Z][\w:.-]*+)(?!@)((?:[^<>"']++|(?<==)"[^"<]*+"|(?<==)'[^'<]*+'|["'])*+)>"""
)
_NOT_TEXT = re.compile(r"<(?:!--|[!?][^<>]*+>|(script|style|title|xml|ix:header)(?=[\s>]))", re.I)
_FILING_HEADER = re.compile(r"<type>[^<]*(?:<(?:sequence|filename|description)>[^<]*)*<text>", re.I)
_STYLED = re.compile(r"display|hidden|break-|line-through|ding-[lr]|margin-[lr]|wingdings")
_HIDDEN = re.compile(r"display: *none|visibility: *hidden|^ hidden(?:\s|=|$)")
_PAGE_BREAK = re.compile(r"break-(before|after) *: *(?:always|page|left|right)")
_SPACED = re.compile(r"inline-block|(?:padding|margin)-(?:left|right): *(?:0?\.\d+in|[1-9])")
_LIST_STYLE = re.compile(r"type *[=:] *[\"']?([\w-]+)", re.IGNORECASE)
_LIST_START = re.compile(r"\b(?:start|value) *= *[\"']?(\d{1,6})", re.IGNORECASE)
_WIDE_SPACE = re.compile("   +")
_LONG_REFERENCE = re.compile(r"&#\d{12,}")

_BLOCKS = frozenset(
    "p div table tr td th h1 h2 h3 h4 h5 h6 ol ul li dl dt dd pre hr center blockquote section "
    "article header footer address caption body form main aside nav figure page".split()
)
_BLOCK_TAGS = _BLOCKS | {f"/{name}" for name in _BLOCKS}
_STRUCK = frozenset(["del", "s", "strike"])
_VOID = frozenset(["br", "hr", "img", "input", "meta", "link"])
_COUNTERS = {
    "a": "lowerLetter", "lower-alpha": "lowerLetter", "lower-latin": "lowerLetter",
    "A": "upperLetter", "upper-alpha": "upperLetter", "upper-latin": "upperLetter",
    "i": "lowerRoman", "lower-roman": "lowerRoman", "I": "upperRoman", "upper-roman": "upperRoman",
    "none": "none",
}  # fmt: skip
_WINGDINGS = str.maketrans("o¨qxþý§lŸ", "☐☐☐☒☒☒•••")
_LINE_BREAK = "\0"
_DEEPEST_LIST = 9


def looks_like_html(text: str, *, markdown: bool = False) -> bool:
    """Markdown may hold tags too, but it does not open as a page does."""
    sample = strip_comments(text[:50_000]).lstrip()
    opening = _OPENING.match(sample)
    if opening and opening["page"]:
        return True
    blocks = len(_BLOCK_ENDS.findall(sample))
    if markdown or looks_like_markdown(sample):
        return opening is not None and blocks > 2 + sample.count("\n\n")
    # EDGAR's plain text has <TABLE> tags of its own, with no cells in them.
    return blocks > 2 + sample.count("\n\n") or bool(opening and (blocks or "<S>" not in sample))


def extract_html(source: str) -> Extraction:
    if header := _FILING_HEADER.search(source, 0, 5000):
        source = source[: header.start()] + source[header.end() :]
    reader = _Reader(_TAG.split(_without_scripts(source.replace(_LINE_BREAK, ""))))
    reader.read()
    text = reader.layout.text
    # Pictures of pages may still come with a typed "Exhibit 10.1" and page numbers.
    if len(text) < 100 * reader.images and len(text.split()) < 8 * reader.images - 4:
        raise ExtractionError("has no text, only images of its pages", "image_only")
    warnings = ["struck-out text was left out"] if reader.struck else []
    return join_pages(text, "html", hints=reader.hints, warnings=warnings)


def _without_scripts(source: str) -> str:
    kept: list[str] = []
    position = 0
    never_closed: set[str] = set()
    while found := _NOT_TEXT.search(source, position):
        kept.append(source[position : found.start()])
        position = found.end()
        closer = "-->" if found[0] == "<!--" else found[1] and f"</{found[1].lower()}\\s*>"
        if closer and closer not in never_closed:
            if closed := re.compile(closer, re.IGNORECASE).search(source, position - 2):
                position = closed.end()
                continue
            never_closed.add(closer)
        kept.append(found[0] if found[1] else "")
    return "".join([*kept, source[position:]])


@dataclass(slots=True)
class _List:
    counter: str
    count: int = 0
    label: str = ""


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        """``tokens`` is text, then for each tag its name, its attributes and the text after it."""
        self.layout = Layout()
        self.hints: list[Hint] = []
        self.images = 0
        self.struck = False
        self._tokens = tokens
        self._words = [tokens[0]]
        self._lists: list[_List] = []
        self._label = ""
        self._heading = 0
        self._preformatted = False
        self._page_ends = False

    def read(self) -> None:
        tokens, words = self._tokens, self._words
        effects: dict[str, str] = {"": ""}
        at = 1
        while at < len(tokens):
            name, attributes = tokens[at].lower(), tokens[at + 1]
            effect = effects.get(attributes)
            if effect is None:
                effect = effects[attributes] = _effect(attributes.lower())
            if name in _STRUCK:
                effect = "struck"
            if effect:
                at, name = self._apply(effect, name, at)
            if name in _BLOCK_TAGS:
                if words:
                    self._flush()
                self._block(name, attributes)
                self._page_ends |= effect == "after"
            elif name == "br":
                words.append(_LINE_BREAK)
            elif name == "sup" and words and tokens[at + 2].isdecimal():
                tokens[at + 2] = raised(tokens[at + 2], words[-1])
            elif name == "img":
                self.images += 1
            if (text := tokens[at + 2]) and (words or not text.isspace()):
                words.append(text)
            at += 3
        self._flush()

    def _apply(self, effect: str, name: str, at: int) -> tuple[int, str]:
        """Act on a tag's style. Gives the tag to go on from, and the name to treat it as."""
        tokens = self._tokens
        if effect in ("hidden", "struck"):
            if name not in _VOID and (closing := self._closings.get(at)):
                self.struck |= effect == "struck" and any(
                    map(str.strip, tokens[at + 2 : closing : 3])
                )
                return closing, ""
        elif effect == "before" or (effect == "after" and name in _VOID):
            self._flush()
            self._turn_page()
        elif effect == "wingdings" and len(symbol := unescape(tokens[at + 2][:12])) < 3:
            tokens[at + 2] = symbol.translate(_WINGDINGS)
        elif effect in ("inline", "inline-block") or (effect == "spaced" and name not in _BLOCKS):
            space = "" if effect == "inline" else " "
            self._words.append(space)
            if closing := self._closings.get(at):
                tokens[closing] = "/span"
                tokens[closing + 2] = space + tokens[closing + 2]
            return at, "span"
        return at, name

    @cached_property
    def _closings(self) -> dict[int, int]:
        """Where each tag that is closed at all is closed."""
        closings = {}
        open_tags: defaultdict[str, list[int]] = defaultdict(list)
        for at in range(1, len(self._tokens), 3):
            name = self._tokens[at].lower()
            if name[0] != "/":
                open_tags[name].append(at)
            elif opened := open_tags[name[1:]]:
                closings[opened.pop()] = at
        return closings

    def _block(self, name: str, attributes: str) -> None:
        if self._page_ends and name[0] == "/":
            self._turn_page()
        if name in ("td", "th"):
            self.layout.next_cell()
        elif name in ("tr", "/tr", "/table"):
            self.layout.break_row()
        elif name in ("pre", "/pre"):
            self._preformatted = name == "pre"
        elif name in ("ol", "ul"):
            style, start = _LIST_STYLE.search(attributes), _LIST_START.search(attributes)
            counter = _COUNTERS.get(style[1] if style else "", "decimal" if name == "ol" else "•")
            self._lists.append(_List(counter, int(start[1]) - 1 if start else 0))
        elif name in ("/ol", "/ul"):
            del self._lists[-1:]
        elif name == "li" and self._lists:
            self._label = self._next_label(attributes)
        elif name == "page":
            self._turn_page()
        elif name[-1].isdigit():
            self._heading = int(name[1]) if name[0] == "h" else 0

    def _next_label(self, attributes: str) -> str:
        current = self._lists[-1]
        stated = _LIST_START.search(attributes)
        current.count = int(stated[1]) if stated else current.count + 1
        if current.counter in ("•", "none"):
            return current.counter.removesuffix("none")
        current.label = format_count(current.count, current.counter)
        outer = self._lists[-2].label if 1 < len(self._lists) <= _DEEPEST_LIST else ""
        if current.counter == "decimal" and outer[:1].isdigit():
            current.label = f"{outer}.{current.label}"
            return current.label
        return f"{current.label}."

    def _turn_page(self) -> None:
        self._page_ends = False
        self.layout.add("\f", apart=True)
        self.layout.break_row()

    def _flush(self) -> None:
        text = "".join(self._words)
        self._words.clear()
        if not text or text.isspace():
            return
        if not self._preformatted:
            text = " ".join(text.split())
        if "&" in text:
            text = unescape(_LONG_REFERENCE.sub("\ufffd", text.replace("&nbsp;", " ")))
        if _LINE_BREAK in text:
            text = "\n".join(line.strip() for line in text.split(_LINE_BREAK))
        if not (text.isascii() and text.isprintable()):
            text = clean(text)
        if "   " in text and not self._preformatted:
            text = _WIDE_SPACE.sub("  ", text)
        if not (text := text.strip()):
            return
        if self._label:
            text, self._label = f"{self._label} {text}", ""
        start = self.layout.add(text)
        if self._heading and is_heading(text):
            self.hints.append(Hint("heading", start, start + len(text), self._heading))
        self._heading = 0


def _effect(attributes: str) -> str:
    """The one thing that a tag's style does to the text, if any."""
    if not _STYLED.search(attributes):
        return ""
    if page_break := _PAGE_BREAK.search(attributes):
        return page_break[1]
    if _HIDDEN.search(attributes):
        return "hidden"
    if "line-through" in attributes:
        return "struck"
    if "wingdings" in attributes:
        return "wingdings"
    if inline := re.search(r"display: *(inline(?:-block)?)", attributes):
        return "inline-block" if _SPACED.search(attributes) else inline[1]
    return "spaced" if _SPACED.search(attributes) else ""
