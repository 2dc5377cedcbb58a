"""The numbers and words that lists and style sheets draw, and that the markup does not hold."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from playbook_legal.text.counting import format_count

_LISTS = ("ol", "ul", "menu", "dir")
_ITEMS = "list-item"
_BULLETS = ("disc", "circle", "square")
_FORMATS = {
    "decimal": "decimal", "decimal-leading-zero": "decimalZero", "none": "none",
    "lower-roman": "lowerRoman", "upper-roman": "upperRoman",
}  # fmt: skip
_ALPHABETS = {
    **dict.fromkeys(["lower-alpha", "lower-latin"], "abcdefghijklmnopqrstuvwxyz"),
    **dict.fromkeys(["upper-alpha", "upper-latin"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    "lower-greek": "αβγδεζηθικλμνξοπρστυφχψω",
}
_QUOTES = {"open-quote": "“", "close-quote": "”"}
_NAMED = re.compile(r"([A-Za-z_][\w-]*)(?:\s+([-+]?\d{1,9}))?")
_INTEGER = re.compile(r"\s*[-+]?\d{1,9}")
_DEEPEST_LIST = 9
_LONGEST_CONTENT = 1000


@dataclass(slots=True)
class _Counter:
    depth: int
    value: int
    step: int = 1
    label: str = ""


class Counters:
    """A counter holds for the element that resets it, its later siblings, and all within them."""

    def __init__(self) -> None:
        self.doubts: dict[str, None] = {}
        self._open: defaultdict[str, list[_Counter]] = defaultdict(list)
        self._names: list[tuple[int, str]] = []

    def enter(self, element: Element, style: Mapping[str, str], depth: int) -> None:
        if element.tag in _LISTS:
            backwards = "reversed" in element.attrib
            first = _integer(element.get("start"), len(element.findall("li")) if backwards else 1)
            step = -1 if backwards else 1
            self._reset(_ITEMS, first - step, depth + 1).step = step
        if style["display"] == _ITEMS and _ITEMS not in style.get("counter-increment", ""):
            items = self._current(_ITEMS, depth)
            items.value = _integer(element.get("value"), items.value + items.step)
        for name, value in _NAMED.findall(style.get("counter-reset", "")):
            self._reset(name, int(value or 0), depth + (name == _ITEMS))
        for name, value in _NAMED.findall(style.get("counter-increment", "")):
            self._current(name, depth).value += int(value or 1)
        for name, value in _NAMED.findall(style.get("counter-set", "")):
            self._current(name, depth).value = int(value or 0)

    def leave(self, depth: int) -> None:
        while self._names and self._names[-1][0] > depth:
            self._open[self._names.pop()[1]].pop()

    def marker(self, kind: str, depth: int) -> str:
        """An item's label. ``1.`` in a list under ``2.`` reads as ``2.1``, by which it is cited."""
        if kind[0] in "'\"":
            return self.content(kind, Element("li"), depth)
        if kind == "none" or kind in _BULLETS:
            return "" if kind == "none" else "•"
        items, lists = self._current(_ITEMS, depth), self._open[_ITEMS]
        items.label = self._written(items.value, kind)
        outer = lists[-2].label if 1 < len(lists) <= _DEEPEST_LIST else ""
        if kind == "decimal" and outer[:1].isdigit():
            items.label = f"{outer}.{items.label}"
            return items.label
        return f"{items.label}."

    def content(self, value: str, element: Element, depth: int) -> str:
        """The text of a ``content`` property."""
        parts = []
        for token in tinycss2.parse_component_value_list(value[:_LONGEST_CONTENT]):
            if token.type == "string":
                parts.append(token.value)
            elif token.type == "ident":
                parts.append(_QUOTES.get(token.lower_value, ""))
            elif token.type == "function":
                parts.append(self._called(token, element, depth))
            elif token == "/":  # The rest is for screen readers.
                break
        return "".join(parts)[:_LONGEST_CONTENT]

    def _called(self, call: Any, element: Element, depth: int) -> str:
        name, *rest = [a.value for a in call.arguments if a.type in ("ident", "string")] or [""]
        if call.lower_name == "attr":
            return element.get(name.lower(), "")[:_LONGEST_CONTENT]
        if call.lower_name not in ("counter", "counters"):
            return ""
        shown, joint = [self._current(name, depth)], ""
        if call.lower_name == "counters" and rest:
            shown, joint = self._open[name][-_DEEPEST_LIST:], rest.pop(0)
        return joint.join(self._written(c.value, rest[0] if rest else "decimal") for c in shown)

    def _reset(self, name: str, value: int, depth: int) -> _Counter:
        counters = self._open[name]
        if counters and counters[-1].depth >= depth:
            counters[-1].value = value
        else:
            counters.append(_Counter(depth, value))
            self._names.append((depth, name))
        return counters[-1]

    def _current(self, name: str, depth: int) -> _Counter:
        return self._open[name][-1] if self._open[name] else self._reset(name, 0, depth)

    def _written(self, count: int, kind: str) -> str:
        if kind in _BULLETS:
            return "•"
        if (alphabet := _ALPHABETS.get(kind)) and count > 0:
            letters = ""
            while count:
                count, at = divmod(count - 1, len(alphabet))
                letters = alphabet[at] + letters
            return letters
        if kind not in _FORMATS and not alphabet:
            self.doubts["list numbers in an unknown style were read as digits"] = None
        return format_count(count, _FORMATS.get(kind, "decimal"))


def _integer(written: str | None, otherwise: int) -> int:
    return int(found[0]) if written and (found := _INTEGER.match(written)) else otherwise
