"""Word stores no automatic number. Each is counted here from the lists and the styles."""

import re
from dataclasses import dataclass, field, replace

from playbook_legal.documents.formats.docx.package import Element, W, child, integer, is_on, value
from playbook_legal.documents.outline.numerals import format_count

_LEVELS = 9
_LONGEST_INHERITANCE = 30
_PLACEHOLDER = re.compile(r"%([1-9])")
_HEADING_NAME = re.compile(r"heading ([1-9])")


@dataclass(frozen=True, slots=True)
class Style:
    """What a paragraph style, with all that it inherits, says about structure."""

    name: str = ""
    list_id: str | None = None
    list_level: int | None = None
    heading_level: int = 0
    lineage: tuple[str, ...] = ()


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iterchildren(f"{W}style"))
        self._elements = {style.get(f"{W}styleId", ""): style for style in styles}
        self._resolved: dict[str | None, Style] = {}

    def get(self, style_id: str | None, depth: int = 0) -> Style:
        if style_id not in self._resolved:
            self._resolved[style_id] = self._resolve(style_id, depth)
        return self._resolved[style_id]

    def _resolve(self, style_id: str | None, depth: int) -> Style:
        element = self._elements.get(style_id or "")
        if element is None or style_id is None or depth > _LONGEST_INHERITANCE:
            return Style()
        base = self.get(value(element, "basedOn"), depth + 1)
        name = (value(element, "name") or "").lower()
        heading = _HEADING_NAME.fullmatch(name)
        numbering = child(child(element, "pPr"), "numPr")
        level = integer(value(numbering, "ilvl"))
        return Style(
            name,
            value(numbering, "numId") or base.list_id,
            base.list_level if level is None else level,
            int(heading[1]) if heading else 0,
            (style_id, *base.lineage[:_LONGEST_INHERITANCE]),
        )


@dataclass(frozen=True, slots=True)
class _Level:
    pattern: str = ""
    format: str = "decimal"
    start: int = 1
    restarts_after: int | None = None
    legal: bool = False
    style: str | None = None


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

    def advance(self, properties: Element | None, style: Style) -> tuple[str, int] | None:
        """Count one paragraph, and give its label and its depth in the list."""
        direct = child(properties, "numPr")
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
        return _label(current, depth), depth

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
            )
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
