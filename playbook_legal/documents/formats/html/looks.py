"""How an element is drawn, from its tag, its styles and the element around it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from tinycss2.color3 import parse_color

from playbook_legal.documents.formats.html.tree import BLOCKS

Box = Literal["inline", "block", "item", "row", "cell", "none"]

_DISPLAY: dict[str, str] = {
    **dict.fromkeys([*BLOCKS, "html", "body", "caption"], "block"),
    **dict.fromkeys(["td", "th"], "table-cell"),
    **dict.fromkeys(["noscript", "template"], "none"),
    "tr": "table-row", "table": "table", "li": "list-item",
}  # fmt: skip
_BOXES: dict[str, Box] = {
    **dict.fromkeys(["block", "flex", "grid", "flow-root", "table-caption"], "block"),
    "table": "row", "table-row": "row", "table-cell": "cell", "list-item": "item", "none": "none",
}  # fmt: skip
_LIST_TYPES = {"1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman"}
_LIST_TYPES |= {"I": "upper-roman", "none": "none"}
_BY_TAG: dict[str, dict[str, str]] = {
    **{tag: {"text-decoration": "line-through"} for tag in ("del", "s", "strike")},
    **{tag: {"white-space": "pre"} for tag in ("pre", "xmp")},
    **{tag: {"list-style": "disc"} for tag in ("ul", "menu", "dir")},
    "ol": {"list-style": "decimal"},
    "sup": {"vertical-align": "super"},
    "sub": {"vertical-align": "sub"},
    "small": {"font-size": "smaller"},
    "page": {"break-before": "always"},
}
_SVG = ("svg", "g", "text", "tspan")
_SVG_STYLES = ("display", "visibility", "opacity", "text-decoration")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 37.8, "mm": 3.78, "rem": 16}
_PIXELS |= {"vw": 12.8, "vh": 7.2}
_OF_FONT = {"em": 1, "%": 0.01, "ex": 0.5, "ch": 0.5}
_LENGTH = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))([a-z%]*)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_CLIPPED = re.compile(r"rect\((?:[01](?:px)?[\s,]*){4}\)|inset\((?:50|100)%\)|circle\(0\w*\)")
_FLATTENED = re.compile(r"scale[xy]?\(0[,)]")
_SPACED_COLOUR = re.compile(r"(rgb|hsl)a?\(([\d.%]+) ([\d.%]+) ([\d.%]+)(?: ?/ ?([\d.]+))?\)")
_EXTENTS = ("width", "height", "max-width", "max-height")
_NEW_PAGE = ("always", "page", "left", "right")
_OFF_PAGE, _SMALLEST_LEGIBLE, _NARROWEST_GAP = -900, 2, 1.3
_MOST_VARIABLES = 2000

Colour = tuple[float, ...] | None


class Look(NamedTuple):
    box: Box = "block"
    gap_before: bool = False
    gap_after: bool = False
    aside: bool = False
    """Set beside the line, as a number in the margin is."""
    page_before: bool = False
    page_after: bool = False
    spreads: bool = False
    """A flex or grid container, whose children stand apart."""
    # The rest pass to the elements within.
    invisible: bool = False
    vanished: bool = False
    """Invisible in a way that no element within can undo."""
    struck: bool = False
    faint: bool = False
    """Too small to read, or in the colour of what lies behind it."""
    shift: Literal["", "up", "down"] = ""
    size: float = 16
    ink: Colour = (0, 0, 0, 1)
    paper: Colour = (1, 1, 1, 1)
    spacing: str = "normal"
    dingbats: bool = False
    list_style: str = "disc"
    variables: tuple[tuple[str, str], ...] = ()


def style_of(element: Element, declared: Mapping[str, str], outer: Look) -> dict[str, str]:
    """What is declared, over what the tag and its attributes imply."""
    tag, given = element.tag, element.attrib
    style = {"display": _DISPLAY.get(tag, "inline"), **_BY_TAG.get(tag, {})}
    if tag in _SVG:
        style |= {name: given[name].lower() for name in _SVG_STYLES if name in given}
        if "y" in given or "dy" in given:  # It opens a line of its own.
            style["margin-left"] = "1em"
    if "hidden" in given or "popover" in given or (tag == "dialog" and "open" not in given):
        style["display"] = "none"
    if tag in ("ol", "ul", "li") and given.get("type") in _LIST_TYPES:
        style["list-style"] = _LIST_TYPES[given["type"]]
    for name, attribute in (
        ("color", {"font": "color", "body": "text"}.get(tag, "")),
        ("background-color", "bgcolor"),
        ("background-image", "background"),
        ("font-family", "face"),
    ):
        if value := given.get(attribute):
            style[name] = value.lower()
    style |= declared
    if any("var(" in value for value in declared.values()):
        known = dict(outer.variables) | style
        for name, value in declared.items():
            style[name] = _VARIABLE.sub(lambda v: known.get(v[1], v[2] or "?")[:200], value).strip()
    return style


def look_of(style: Mapping[str, str], outer: Look) -> Look:
    def length(*names: str) -> float:
        return sum(_length(style[name], size) or 0 for name in names if name in style)

    size = _font_size(style.get("font-size", ""), outer.size)
    display, position = style["display"], style.get("position")
    box = _BOXES.get(display, "inline")
    if style.get("mso-hide") == "all" or style.get("mso-element") == "comment-list":
        box = "none"
    floats = style.get("float") in ("left", "right") or position in ("absolute", "fixed")
    has_width = display != "inline" and length("width", "min-width") > 0
    apart = floats or has_width or outer.spreads
    ink = _colour(style["color"], outer.ink) if "color" in style else outer.ink
    paper = _paper(style, outer.paper)
    lift = length("bottom") - length("top") if position == "relative" else 0
    shift = _shift(style.get("vertical-align", ""), lift, size, outer) if box == "inline" else ""
    edges = ("text-indent", "margin-left", *(("left", "top") if position else ()))
    visibility = style.get("visibility", "inherit")
    own_variables = {name: value for name, value in style.items() if name.startswith("--")}
    variables = outer.variables
    if own_variables:
        variables = tuple((dict(variables) | own_variables).items())[:_MOST_VARIABLES]
    family = style.get("font-family")
    return Look(
        box=box,
        gap_before=apart or length("margin-left", "padding-left") > _NARROWEST_GAP,
        gap_after=apart or length("margin-right", "padding-right") > _NARROWEST_GAP,
        aside=apart or box == "cell" or display == "inline-block",
        page_before=style.get("break-before") in _NEW_PAGE,
        page_after=style.get("break-after") in _NEW_PAGE,
        spreads=display.endswith(("flex", "grid")),
        invisible=outer.invisible
        if visibility == "inherit"
        else visibility in ("hidden", "collapse"),
        vanished=outer.vanished or _vanishes(style) or any(length(e) < _OFF_PAGE for e in edges),
        struck=outer.struck or "line-through" in style.get("text-decoration", ""),
        faint=size < _SMALLEST_LEGIBLE or _blends(ink, paper),
        shift=shift,
        size=size,
        ink=ink,
        paper=paper,
        spacing=style.get("white-space", outer.spacing),
        dingbats=outer.dingbats if family is None else "wingdings" in family,
        list_style=_list_style(style.get("list-style", "")) or outer.list_style,
        variables=variables,
    )


def _length(value: str, font: float) -> float | None:
    if not (found := _LENGTH.fullmatch(value)):
        return None
    unit = _PIXELS.get(found[2]) or _OF_FONT.get(found[2], 0) * font
    return float(found[1]) * unit if found[2] in _PIXELS or found[2] in _OF_FONT else None


def _font_size(value: str, outer: float) -> float:
    if value in ("", "inherit", "smaller", "larger"):
        return outer * {"smaller": 0.83, "larger": 1.2}.get(value, 1)
    size = _length(value, outer)
    return (10 if value.endswith("-small") else 16) if size is None or size < 0 else round(size, 1)


def _shift(align: str, lift: float, size: float, outer: Look) -> Literal["", "up", "down"]:
    lift += _length(align, size) or 0
    if align == "super" or (size < outer.size and (lift > 1 or align in ("top", "text-top"))):
        return "up"
    return "down" if align == "sub" else "up" if lift > size / 4 else outer.shift


def _vanishes(style: Mapping[str, str]) -> bool:
    def is_nil(name: str, bound: float) -> bool:
        return (size := _length(style.get(name, ""), 16)) is not None and size <= bound

    cropped = style.get("overflow") in ("hidden", "clip") and style["display"] != "inline"
    cropped |= style.get("overflow") == "hidden" and style.get("position") == "absolute"
    return bool(
        is_nil("opacity", 0.02)
        or (cropped and any(is_nil(n, 1) and "%" not in style[n] for n in _EXTENTS))
        or style.get("content-visibility") == "hidden"
        or _CLIPPED.match(style.get("clip", "") or style.get("clip-path", ""))
        or _FLATTENED.match(style.get("transform", ""))
    )


def _colour(value: str, inherited: Colour) -> Colour:
    """None is a colour that cannot be told."""
    return inherited if value in ("inherit", "currentcolor", "unset") else _parsed(value[:100])


@lru_cache(maxsize=256)
def _parsed(value: str) -> Colour:
    named = {"windowtext": "black", "window": "white", "none": "transparent"}.get(value, value)
    if spaced := _SPACED_COLOUR.fullmatch(named):
        named = "{}a({},{},{},{})".format(*spaced.groups("1"))
    colour = parse_color(named) or parse_color(f"#{value}")
    return tuple(colour) if isinstance(colour, tuple) else None


def _paper(style: Mapping[str, str], outer: Colour) -> Colour:
    if style.get("background-image", "none") != "none":
        return None
    colour = _colour(style.get("background-color", "inherit"), outer)
    return outer if colour and colour[3] == 0 else colour


def _blends(ink: Colour, paper: Colour) -> bool:
    if ink is None or paper is None:
        return False
    return ink[3] < 0.02 or all(abs(a - b) < 0.03 for a, b in zip(ink, paper, strict=True))


def _list_style(value: str) -> str:
    if value[:1] in ("'", '"'):
        return value
    kinds = [word for word in value.lower().split() if word not in ("inside", "outside", "inherit")]
    return next((word for word in kinds if "(" not in word), "")
