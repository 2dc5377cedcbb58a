"""Tags to a tree, closing what a browser closes.

HTML5 parsers take quadratic time and memory over the unclosed tags that converters leave, and
libxml2 drops what nests too deeply. This builder does bounded work for each tag.
"""

import re
from collections import defaultdict
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element, SubElement

from playbook_legal.documents.extraction import over_limit

MAX_ELEMENTS = 500_000

ATTRIBUTES = r"""((?>(?:[^<>"'=]++|=\s*+(?:"[^"]{0,2000}+"|'[^']{0,2000}+')|["'=])*))"""
_TOKEN = re.compile(rf"<(?:(/?)([a-zA-Z][\w:.-]*+)(?!@){ATTRIBUTES}>|!--|[!?][^<>]*+>)")
_ATTRIBUTE = re.compile(r"""([^\s/="']++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
# A browser would end the paragraph at such a block, in the middle of its sentence.
_INLINE = re.compile(r"display: *inline")
_LONG_REFERENCE = re.compile(r"&#\d{12,}")

HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
BLOCKS = HEADINGS | frozenset(
    "p div table ol ul menu dir li dl dt dd pre xmp hr center blockquote section article header "
    "footer address form main aside nav figure figcaption fieldset legend details summary dialog "
    "hgroup page".split()
)
VOID = frozenset(
    "br hr img input meta link base col wbr area embed source track param page".split()
)
_UNPARSED = frozenset("script style title xml ix:header textarea iframe noembed xmp".split())
_IMPLICIT = frozenset(["html", "head", "body"])
_FORMATTING = frozenset("a b big code em font i nobr s small strike strong tt u".split())
_CELLS = ("td", "th", "caption")
_ROW_GROUPS = ("tbody", "thead", "tfoot")
_TABLE_PARTS = frozenset([*_CELLS, *_ROW_GROUPS, "tr"])
_WALLS = frozenset([*_CELLS, "table", "template", "object"])
# What an opening tag closes, and the open tags that it does not reach past.
_CLOSES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "li": (("li",), ("ol", "ul", "menu", "dir")),
    "a": (("a",), ()),
    "option": (("option",), ()),
    "optgroup": (("optgroup", "option"), ()),
    **dict.fromkeys(["dd", "dt"], (("dd", "dt"), ("dl",))),
    **dict.fromkeys(["rt", "rp"], (("rt", "rp"), ("ruby",))),
}
_SIGNS = {
    "mfrac": ("/", ""), "msup": ("^", ""), "msub": ("_", ""), "msubsup": ("_", "^", ""),
    "mroot": ("^(1/", ")"),
}  # fmt: skip
_MOST_REOPENED = 6
_MOST_CROSSED = 16


def parse(source: str, token: re.Pattern[str] = _TOKEN) -> Element:
    """Text keeps its character references; see ``characters``."""
    builder = _Builder()
    position = 0
    never_closed: set[str] = set()
    while found := token.search(source, position):
        if found.start() > position:
            builder.write(source[position : found.start()])
        position = found.end()
        slash, name, attributes = found.groups()
        name = name.lower() if name else ""
        if slash:
            builder.close(name)
        elif name and name not in _UNPARSED:
            builder.open(name, attributes)
        elif (name or found[0] == "<!--") and name not in never_closed:
            closer = re.compile(rf"</{name}\s*>" if name else "--!?>", re.IGNORECASE)
            if not (end := closer.search(source, position if name else position - 2)):
                never_closed.add(name)
                continue
            if name:
                builder.add(name, _attributes(attributes)).text = source[position : end.start()]
            position = end.end()
    builder.write(source[position:])
    if builder.has_opened("math"):
        _write_out_equations(builder.root)
    return builder.root


def _write_out_equations(root: Element) -> None:
    """Put signs for MathML's shapes. Their parts alone would make 12 of one half."""
    for shape in root.iter():
        signs = _SIGNS.get(shape.tag, ())
        for part, sign in zip(shape, signs, strict=False):
            part.tail = sign
            if len(part):
                part.text, part.tail = f"({part.text or ''}", f"){sign}"
        if shape.tag == "mfrac":
            shape.text = f" {shape.text or ''}"
        elif shape.tag == "msqrt":
            shape.text, shape.tail = f"√({shape.text or ''}", f"){shape.tail or ''}"


def characters(text: str) -> str:
    if "&" not in text:
        return text
    return unescape(_LONG_REFERENCE.sub("\ufffd", text.replace("&nbsp;", "\xa0")))


def _attributes(written: str) -> dict[str, str]:
    return (_remembered if len(written) < 2000 else _remembered.__wrapped__)(written)


@lru_cache(maxsize=1024)
def _remembered(written: str) -> dict[str, str]:
    found = reversed(_ATTRIBUTE.findall(written))  # The first of a repeated name counts.
    return {name.lower(): characters(a or b or c) for name, a, b, c in found}


class _Builder:
    def __init__(self) -> None:
        self.root = Element("html")
        self._stack = [self.root, SubElement(self.root, "body")]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)
        """Where in the stack each name is open."""
        self._walls, self._blocks = [1], [1]
        self._reopen: list[Element] = []
        """Formatting that a block's end cut short, and that goes on after it."""
        self._count = 0

    def has_opened(self, name: str) -> bool:
        return name in self._depths

    def write(self, text: str) -> None:
        if self._reopen and not text.isspace():
            self._resume()
        top = self._stack[-1]
        last = top[-1] if len(top) else None
        held = top.text if last is None else last.tail
        if held:  # After a comment or a stray tag. Joining the two each time would be quadratic.
            self.add("text", {}).text = text
        elif last is None:
            top.text = text
        else:
            last.tail = text

    def add(self, name: str, attributes: dict[str, str]) -> Element:
        self._count += 1
        if self._count > MAX_ELEMENTS:
            raise over_limit(f"{MAX_ELEMENTS:,} elements")
        return SubElement(self._stack[-1], name, attributes)

    def open(self, name: str, written: str) -> None:
        if name in _IMPLICIT:
            if name != "head":
                self._stack[name == "body"].attrib.update(_attributes(written))
            return
        if name in _TABLE_PARTS:
            self._make_room_in_table(name)
        elif closes := _CLOSES.get(name):
            depth = self._depth(closes[0])
            if depth > max(self._walls[-1], self._depth(closes[1])):
                self._pop_to(depth)
        if name in BLOCKS and not _INLINE.search(written):
            if (paragraphs := self._depths["p"]) and paragraphs[-1] > self._walls[-1]:
                self._pop_to(paragraphs[-1])
            if name in HEADINGS and self._stack[-1].tag in HEADINGS:
                self._pop_to(len(self._stack) - 1)
        elif self._reopen:
            self._resume()
        element = self.add(name, _attributes(written))
        if name not in VOID and not written.endswith(('"/', "'/", " /")) and written != "/":
            self._push(element)

    def close(self, name: str) -> None:
        if self._stack[-1].tag == name and name not in _IMPLICIT and not self._reopen:
            self._pop()
            return
        if cut_short := [element for element in self._reopen if element.tag == name]:
            self._reopen.remove(cut_short[-1])
            return
        depth = self._depth(tuple(HEADINGS) if name in HEADINGS else (name,))
        if name == "table" or name in _TABLE_PARTS:
            if depth and depth >= self._depth(("table",)):
                self._pop_to(depth)
                self._reopen.clear()
        elif depth < self._walls[-1]:
            if name in ("p", "br"):
                self.add(name, {})
        elif name in BLOCKS or name in _WALLS or depth > self._blocks[-1]:
            self._pop_to(depth)
        elif name in _FORMATTING:
            self._end_across_blocks(depth)

    def _depth(self, names: tuple[str, ...]) -> int:
        return max([depths[-1] for name in names if (depths := self._depths.get(name))], default=0)

    def _push(self, element: Element) -> None:
        depth, name = len(self._stack), element.tag
        self._stack.append(element)
        self._depths[name].append(depth)
        if name in BLOCKS:
            self._blocks.append(depth)
        if name in _WALLS:
            self._walls.append(depth)

    def _pop(self) -> Element:
        element = self._stack.pop()
        name = element.tag
        self._depths[name].pop()
        if name in BLOCKS:
            self._blocks.pop()
        if name in _WALLS:
            self._walls.pop()
        return element

    def _pop_to(self, depth: int) -> None:
        """Close the element at this depth, and all within it."""
        while len(self._stack) > depth + 1:
            element = self._pop()
            if element.tag in _FORMATTING and len(self._reopen) < _MOST_REOPENED:
                self._reopen.insert(0, element)
        self._pop()

    def _resume(self) -> None:
        for element in self._reopen:
            self._push(self.add(element.tag, element.attrib))
        self._reopen.clear()

    def _make_room_in_table(self, name: str) -> None:
        table = self._depth(("table",))
        if table:
            holders = ("tr", *_ROW_GROUPS) if name in ("td", "th") else _ROW_GROUPS
            holder = table if name in _ROW_GROUPS else max(table, self._depth(holders))
            while len(self._stack) > holder + 1:
                self._pop()
            if holder == table and name in ("tr", "td", "th"):
                self._push(self.add("tbody", {}))
            if name in ("td", "th") and self._stack[-1].tag != "tr":
                self._push(self.add("tr", {}))
        self._reopen.clear()

    def _end_across_blocks(self, depth: int) -> None:
        """In ``<s><p>a</s>b``, the paragraph stays open and only ``a`` is struck."""
        if len(self._stack) - depth > _MOST_CROSSED:
            self._pop_to(depth)
            return
        chain = [self._pop() for _ in range(len(self._stack) - depth)][::-1]
        for holder in chain[:-1]:
            del holder[-1]
        for element in chain[1:]:
            self._stack[-1].append(element)
            children = element[:]
            del element[:]
            self._push(element)
            formatted = self.add(chain[0].tag, chain[0].attrib)
            formatted.text, element.text = element.text, None
            formatted.extend(children)
