"""Word stores no automatic number. Each is counted here from the lists and the styles."""

import re
from dataclasses import dataclass, field, replace

from playbook_legal.documents.formats.docx.package import Element, W, child, integer, is_on, value
from playbook_legal.documents.formats.docx.styles import Style, Styles
from playbook_legal.text.counting import format_count

_LEVELS = 9
_PLACEHOLDER = re.compile(r"%([1-9])")
_UNSEEN = ("vanish", "strike", "dstrike")
_FORMATS = {
    "1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman",
}  # fmt: skip
_BUILT_IN = {
    "numberdefault": "1) a) i) (1) (a) (i) 1. a. i.".split(),
    "outlinedefault": "I. A. 1. a) (1) (a) (i) (a) (i)".split(),
    "legaldefault": ["1." * depth for depth in range(1, _LEVELS + 1)],
}
"""The lists that fields can count in though no file defines them, by each level's first label."""


@dataclass(frozen=True, slots=True)
class _Level:
    pattern: str = ""
    format: str = "decimal"
    start: int = 1
    restarts_after: int | None = None
    legal: bool = False
    style: str | None = None
    unseen: bool = False


@dataclass(slots=True)
class _List:
    levels: dict[int, _Level]
    counts: dict[int, int]
    """Shared by all the lists that have one definition: each goes on where the last left off."""
    restarts: set[int] = field(default_factory=set)


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = _by_attribute(root, "num", "numId")
        self._definitions = _by_attribute(root, "abstractNum", "abstractNumId")
        self._begun: dict[str, _List] = {}
        self._shared: dict[str, _List] = {}
        self._named = {
            (value(definition, "name") or "").lower(): key
            for key, definition in self._definitions.items()
        }
        self._built_in = {name: _List(_built_in_levels(name), {}) for name in _BUILT_IN}
        self._latest = self._built_in["numberdefault"]
        self._depth: int | None = None
        self._paragraph_counts: dict[int, int] = {}
        self._heading_level = 0

    def advance(self, properties: Element | None, style: Style) -> tuple[str, int] | None:
        """Count one paragraph, and give its label and its depth in the list."""
        direct, self._depth = child(properties, "numPr"), None
        list_id = value(direct, "numId") or style.list_id
        if list_id is None or list_id == "0" or list_id not in self._lists:
            return None
        if list_id not in self._begun:
            self._begun[list_id] = self._begin(self._lists[list_id])
        current = self._begun[list_id]
        depth = integer(value(direct, "ilvl"))
        if depth is None:
            linked = {level.style: at for at, level in current.levels.items()}
            depths = (linked[name] for name in style.lineage if name in linked)
            depth = next(depths, 0) if style.list_level is None else style.list_level
        if depth not in current.levels:
            return None
        _count(current, depth)
        self._latest, self._depth = current, depth
        return "" if current.levels[depth].unseen else _label(current, depth), depth

    def list_number(self, name: str, level: int | None, start: int | None) -> tuple[str, int]:
        """Count a LISTNUM field. By default it is one level below the paragraph just counted."""
        current, name = self._latest, name.lower()
        if name in self._built_in:
            current = self._built_in[name]
        elif name and name in self._named:
            current = self._definition(self._named[name])
        below = (
            0
            if self._depth is None or current.counts is not self._latest.counts
            else self._depth + 1
        )
        depth = min(level - 1 if level else below, _LEVELS - 1)
        if depth not in current.levels:
            current = self._built_in["numberdefault"]
        _count(current, depth)
        if start is not None:
            current.counts[depth] = start
        if self._depth is None:
            self._latest = current
        return _label(current, depth), depth

    def paragraph_number(self, kind: str, style: Style) -> tuple[str, int]:
        """Count an AUTONUM, AUTONUMLGL or AUTONUMOUT field. Body text is below its heading."""
        self._heading_level = style.heading_level or self._heading_level
        depth = min(self._heading_level - bool(style.heading_level), _LEVELS - 1)
        name = "outlinedefault" if kind == "AUTONUMOUT" else "legaldefault"
        current = _List(self._built_in[name].levels, self._paragraph_counts)
        _count(current, depth)
        return f"{current.counts[depth]}." if kind == "AUTONUM" else _label(current, depth), depth

    def _begin(self, element: Element) -> _List:
        shared = self._definition(value(element, "abstractNumId") or "")
        begun = _List(dict(shared.levels), shared.counts)
        for override in element.iterchildren(f"{W}lvlOverride"):
            depth = integer(override.get(f"{W}ilvl")) or 0
            begun.levels.update(_levels(override))
            start = integer(value(override, "startOverride"))
            if start is not None and depth in begun.levels:
                begun.levels[depth] = replace(begun.levels[depth], start=start)
                begun.restarts.add(depth)
        return begun

    def _definition(self, name: str) -> _List:
        if link := value(self._definitions.get(name), "numStyleLink"):
            linked = self._lists.get(self._styles.get(link).list_id or "")
            name = value(linked, "abstractNumId") or name
        if name not in self._shared:
            self._shared[name] = _List(_levels(self._definitions.get(name)), {})
        return self._shared[name]


def _by_attribute(root: Element | None, tag: str, attribute: str) -> dict[str, Element]:
    elements = () if root is None else root.iterchildren(W + tag)
    return {element.get(W + attribute, ""): element for element in elements}


def _levels(parent: Element | None) -> dict[int, _Level]:
    levels = {}
    for name, element in _by_attribute(parent, "lvl", "ilvl").items():
        if (depth := integer(name)) is not None and depth < _LEVELS:
            levels[depth] = _Level(
                pattern=(value(element, "lvlText") or "")[:100],
                format=value(element, "numFmt") or _custom_format(element),
                start=integer(value(element, "start")) or 0,
                restarts_after=integer(value(element, "lvlRestart")),
                legal=is_on(element, "isLgl"),
                style=value(element, "pStyle"),
                unseen=any(is_on(child(element, "rPr"), name) for name in _UNSEEN),
            )
    return levels


def _built_in_levels(name: str) -> dict[int, _Level]:
    levels = {}
    for depth, label in enumerate(_BUILT_IN[name]):
        counter = label.strip("().")
        if counter in _FORMATS:
            levels[depth] = _Level(label.replace(counter, f"%{depth + 1}"), _FORMATS[counter])
        else:
            levels[depth] = _Level("".join(f"%{above + 1}." for above in range(depth + 1)))
    return levels


def _custom_format(level: Element) -> str:
    """A custom format comes with a plain one for readers that do not know it."""
    formats = [element.get(f"{W}val", "") for element in level.iter(f"{W}numFmt")]
    return formats[-1] if formats else "decimal"


def _count(current: _List, depth: int) -> None:
    counts, levels = current.counts, current.levels
    if depth in current.restarts:
        current.restarts.remove(depth)
        counts.pop(depth, None)
    counts[depth] = counts[depth] + 1 if depth in counts else levels[depth].start
    for other, level in levels.items():
        if other < depth:
            counts.setdefault(other, level.start)
        elif other > depth and (level.restarts_after is None or depth < level.restarts_after):
            counts.pop(other, None)


def _label(current: _List, depth: int) -> str:
    own = current.levels[depth]
    if own.format == "bullet":
        return "•" if own.pattern.strip() else ""

    def shown(placeholder: re.Match[str]) -> str:
        at = int(placeholder[1]) - 1
        level = current.levels.get(at, _Level())
        arabic = own.legal and level.format != "decimalZero"
        return format_count(current.counts.get(at, level.start), "" if arabic else level.format)

    return " ".join(_PLACEHOLDER.sub(shown, own.pattern).split())
