"""Style sheets and ``style`` attributes, cut down to what bears on a page's words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from playbook_legal.documents.extraction import over_limit

Declarations = tuple[tuple[str, str, bool], ...]
"""Each property, its value, and whether it is ``!important``."""

Rules = tuple[tuple[str | None, int], ...]
"""Each matching rule's pseudo-element and number, the weakest first."""

MAX_STYLE_CHARACTERS = 2_000_000

_WANTED = re.compile(
    r"--.*|display|(?:content-)?visibility|opacity|color|background(?:-color|-image)?|font(?:-size"
    r"|-family)?|text-(?:decoration(?:-line)?|indent)|vertical-align|position|float|top|bottom|left"
    r"|(?:margin|padding)(?:-left|-right)?|(?:max-|min-)?(?:width|height)|overflow(?:-[xy])?|clip"
    r"(?:-path)?|transform|white-space|(?:page-)?break-(?:before|after)|list-style(?:-type)?|content"
    r"|counter-(?:reset|set|increment)|mso-(?:hide|element)"
)
_LONGHANDS = {
    "text-decoration-line": "text-decoration",
    "list-style-type": "list-style",
    "page-break-before": "break-before",
    "page-break-after": "break-after",
    "overflow-x": "overflow",
    "overflow-y": "overflow",
}
_CASED = ("content", "list-style", "counter-")
_FONT_SIZE = re.compile(r"(?:^|\s)([\d.]+(?:[a-z]+|%)|0)(?=[\s/]|$)")
_HIDES = re.compile(r"display: *none|visibility: *hidden|line-through", re.IGNORECASE)
# The matcher takes quadratic time over these.
_COSTLY = re.compile(r"~(?!=)|:has\(|(?<!first)-of-type|\bof\s", re.IGNORECASE)
_WIDTH_QUERY = re.compile(r"\(\s*(min|max)-(?:device-)?width\s*:\s*([\d.]+)(px|r?em)\s*\)")
_MAY_HOLD_SEMICOLON = re.compile(r"url\(|/\*|\\|content", re.IGNORECASE)
_BY_NAME_ALONE = re.compile(r"\s*+[\w.#*-]++(?:::?(?:before|after|marker))?\s*+")
_LONGEST_INLINE = 5000
_SCREEN_WIDTH = 1280
_DEEPEST = 40


class Sheets:
    """A page's rules. ``linked`` holds the sheets that came in the same file, by address."""

    def __init__(self, root: Element, linked: Mapping[str, str]) -> None:
        self.doubts: dict[str, None] = {}
        self._linked = dict(linked)
        self._rules: list[Declarations] = []
        self._matcher: Any = None
        self._size = 0
        self._by_name: dict[object, Rules] | None = {}
        """What matched each tag, class and id, so long as no rule asks for more than those."""
        unused = {id(child) for element in root.iter("noscript") for child in element}
        for element in root.iter():
            if element.tag in ("style", "link") and id(element) not in unused:
                self._take(element)

    def __bool__(self) -> bool:
        return self._matcher is not None

    def match(
        self, element: Element, parent: Any, previous: Any, index: int, depth: int
    ) -> tuple[Rules, Any]:
        """An element's rules, and its place: the ``parent`` or ``previous`` of later elements."""
        if self._by_name is not None:
            key = (element.tag, element.get("class"), element.get("id"))
            if (rules := self._by_name.get(key)) is None:
                rules = self._by_name[key] = self._rules_at(_place(element, None, 0, None))
            return rules, None
        # Only so many ancestors and earlier siblings are kept in view.
        place = _place(element, parent.parent if depth > _DEEPEST else parent, index, previous)
        if depth > _DEEPEST:
            place.etree_siblings = parent.etree_children
        if previous is not None and index % 1000 == 0:
            previous.previous = None
        return self._rules_at(place), place

    def _rules_at(self, place: Any) -> Rules:
        return tuple([found[2:] for found in self._matcher.match(place)])

    def declared(self, rules: Iterable[int], inline: str = "") -> dict[str, str]:
        ranked = [each for rule in rules for each in self._rules[rule]]
        ranked += _inline(inline[:_LONGEST_INLINE])
        return {name: value for name, value, _ in sorted(ranked, key=lambda each: each[2])}

    def _take(self, element: Element) -> None:
        if not _is_for_screens(element.get("media", "")):
            return
        if element.tag == "style":
            self._read(element.text or "")
        elif element.get("rel", "").lower() == "stylesheet":
            self._import(element.get("href", ""))

    def _import(self, address: str, depth: int = 0) -> None:
        name = address.rpartition("/")[2]
        if name in self._linked:
            sheet, self._linked[name] = self._linked[name], ""
            self._read(sheet, depth)
        else:
            doubt = "a linked style sheet is not in the file, so text that it hides may be read"
            self.doubts[doubt] = None

    def _read(self, sheet: str, depth: int = 0) -> None:
        self._size += len(sheet)
        if self._size > MAX_STYLE_CHARACTERS:
            raise over_limit(f"{MAX_STYLE_CHARACTERS / 1e6:g} MB of style sheets")
        self._add(tinycss2.parse_stylesheet(sheet, True, True), depth)

    def _add(self, rules: list[Any], depth: int) -> None:
        for rule in rules if depth < _DEEPEST else ():
            if rule.type == "qualified-rule":
                self._add_rule(tinycss2.serialize(rule.prelude), rule.content)
            elif rule.type == "at-rule":
                keyword, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
                if keyword == "import":
                    self._import(re.sub(r"^url|[\"'()]", "", condition), depth + 1)
                elif rule.content and (
                    keyword == "layer"
                    or (keyword == "supports" and not condition.startswith("not"))
                    or (keyword == "media" and _is_for_screens(condition))
                ):
                    self._add(tinycss2.parse_rule_list(rule.content, True, True), depth + 1)

    def _add_rule(self, selectors: str, content: list[Any]) -> None:
        parts = tinycss2.parse_blocks_contents(content, True, True)
        if declarations := tuple(_declarations(parts)):
            self._rules.append(declarations)
            is_by_name = all(map(_BY_NAME_ALONE.fullmatch, selectors.split(",")))
            try:
                if _COSTLY.search(selectors):
                    raise cssselect2.SelectorError
                for selector in cssselect2.compile_selector_list(selectors):
                    self._matcher = self._matcher or cssselect2.Matcher()
                    self._matcher.add_selector(selector, len(self._rules) - 1)
                    if not (selector.never_matches or is_by_name):
                        self._by_name = None
            except (cssselect2.SelectorError, SyntaxError, MemoryError):
                if "::" not in selectors:
                    self._doubt(selectors, content)
        for part in parts:
            if part.type in ("qualified-rule", "at-rule"):
                self._doubt(selectors, part.content or [])

    def _doubt(self, selectors: str, content: list[Any]) -> None:
        if _HIDES.search(tinycss2.serialize(content)) and len(self.doubts) < 5:
            rule = " ".join(selectors.split())[:60]
            self.doubts[f"text hidden or struck by the style rule {rule!r} may be read"] = None


def _place(element: Element, parent: Any, index: int, previous: Any) -> Any:
    return cssselect2.ElementWrapper(element, parent, index, previous, True)


@lru_cache(maxsize=1024)
def _inline(style: str) -> Declarations:
    """A page's styles differ, but share most declarations, and parsing is the slow part."""
    parts = [style] if _MAY_HOLD_SEMICOLON.search(style) else style.split(";")
    return tuple(declaration for part in parts for declaration in _parsed(part))


@lru_cache(maxsize=4096)
def _parsed(style: str) -> Declarations:
    return tuple(_declarations(tinycss2.parse_blocks_contents(style, True, True)))


def _declarations(parts: list[Any]) -> Iterator[tuple[str, str, bool]]:
    for part in parts:
        if part.type == "declaration" and _WANTED.fullmatch(name := part.lower_name):
            value = tinycss2.serialize(part.value).strip()
            value = value if name.startswith(_CASED) else value.lower()
            for longhand, its_value in _spelt_out(name, value) if value else ():
                yield longhand, its_value, part.important


def _spelt_out(name: str, value: str) -> list[tuple[str, str]]:
    if name == "font":
        size = _FONT_SIZE.search(value)
        return [("font-size", size[1]), ("font-family", value)] if size else []
    if name in ("margin", "padding"):
        sides = value.split()
        right = sides[len(sides) > 1]
        return [(f"{name}-right", right), (f"{name}-left", sides[3] if len(sides) > 3 else right)]
    if name == "background":
        return [("background-image" if "url(" in value else "background-color", value)]
    return [(_LONGHANDS.get(name, name), value)]


def _is_for_screens(media: str) -> bool:
    def holds(query: str) -> bool:
        for bound, figure, unit in _WIDTH_QUERY.findall(query):
            width = int(figure.partition(".")[0][:6] or 0) * (1 if unit == "px" else 16)
            if (width > _SCREEN_WIDTH) == (bound == "min"):
                return False
        return set(_WIDTH_QUERY.sub("", query).split()) <= {"only", "screen", "all", "and"}

    queries = [query.strip() for query in media.lower().split(",")]
    return any(holds(query.removeprefix("not ")) != query.startswith("not ") for query in queries)
