"""What styles say about structure, and how a run looks once all that it inherits is applied."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from playbook_legal.documents.formats.docx.package import OFF, Element, W, child, integer, value

Settings = tuple[tuple[str, str], ...]
"""Those run properties that bear on what is seen. Of two with one name, the later holds."""

SHADED: Settings = (("shd", "on"),)

_LONGEST_INHERITANCE = 30
_HEADING_NAME = re.compile(r"heading ([1-9])")
_TOGGLES = ("vanish", "strike")
_NAMES = {
    W + name: name
    for name in "vanish strike dstrike vertAlign position rFonts color sz shd highlight".split()
}
_NO_COLOUR = ("auto", "ffffff", "white", "none")
_BLENDS = (("black", "000000"), ("black", "auto"), ("white", "ffffff"))
_TOO_SMALL = ("0", "1", "2", "3", "4")  # in half-points
_TABLE_LOOK = {
    "firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100, "noHBand": 0x200,
    "noVBand": 0x400,
}  # fmt: skip
_REGIONS = (
    "wholeTable band1Vert band2Vert band1Horz band2Horz firstCol lastCol firstRow lastRow "
    "nwCell neCell swCell seCell"
).split()


class Look(NamedTuple):
    hidden: bool = False
    struck: bool = False
    superscript: bool = False
    rise: int = 0
    """Half-points above the line."""
    font: str = ""
    faint: bool = False
    """In the colour of what lies behind it, or too small to read."""


@dataclass(frozen=True, slots=True)
class Style:
    """A style with all that it inherits."""

    name: str = ""
    list_id: str | None = None
    list_level: int | None = None
    heading_level: int = 0
    lineage: tuple[str, ...] = ()
    settings: Settings = ()
    regions: Mapping[str, Settings] = field(default_factory=dict)
    """A table style's settings for its first row, its last column and so on."""


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iterchildren(f"{W}style"))
        self._elements = {style.get(f"{W}styleId", ""): style for style in styles}
        self._resolved: dict[str | None, Style] = {}
        self._default_ids = {
            style.get(f"{W}type", "paragraph"): style.get(f"{W}styleId")
            for style in styles
            if style.get(f"{W}default", "0") not in OFF
        }
        self._defaults = settings(child(child(child(root, "docDefaults"), "rPrDefault"), "rPr"))

    def applied(self, kind: str, style_id: str | None) -> Style:
        """The style so named, or else the file's default one for a paragraph, say."""
        return self.get(style_id if style_id in self._elements else self._default_ids.get(kind))

    def look(self, properties: Element | None, cell: Settings, paragraph: Settings) -> Look:
        character = self.applied("character", value(properties, "rStyle")).settings
        return _look(self._defaults, (cell, paragraph, character), settings(properties))

    def cells(self, table: Element) -> dict[Element, Settings]:
        """What a table's style and shading give to the text of each of its cells."""
        properties = child(table, "tblPr")
        style = self.applied("table", value(properties, "tblStyle"))
        whole = style.settings + shading(properties)
        if not whole and not style.regions:
            return {}
        shown, rows = _table_look(child(properties, "tblLook")), list(_members(table, "tr"))
        found = {}
        for down, row in enumerate(rows):
            cells = list(_members(row, "tc"))
            for across, cell in enumerate(cells):
                regions = _regions(shown, down, len(rows), across, len(cells))
                own = (style.regions.get(name, ()) for name in _REGIONS if name in regions)
                found[cell] = _merged(whole, *own)
        return found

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
        regions = dict(base.regions)
        for region in element.iterchildren(f"{W}tblStylePr"):
            if (kind := region.get(f"{W}type", "")) in _REGIONS:
                regions[kind] = _merged(regions.get(kind, ()), _style_settings(region))
        return Style(
            name,
            value(numbering, "numId") or base.list_id,
            base.list_level if level is None else level,
            int(heading[1]) if heading else 0,
            (style_id, *base.lineage[:_LONGEST_INHERITANCE]),
            _merged(base.settings, _style_settings(element)),
            regions,
        )


def settings(properties: Element | None) -> Settings:
    if properties is None:
        return ()
    found = {}
    for setting in properties:
        name = _NAMES.get(str(setting.tag))
        if name == "rFonts":
            if font := setting.get(f"{W}ascii") or setting.get(f"{W}asciiTheme"):
                found[name] = font.lower()
        elif name == "shd":
            found.update(shading(properties))
        elif name:
            found[name] = setting.get(f"{W}val", "on").lower()
    return tuple(found.items())


def shading(properties: Element | None) -> Settings:
    """``SHADED`` where the properties of a run, paragraph, cell or table colour its background."""
    if (found := child(properties, "shd")) is None:
        return ()
    is_filled = found.get(f"{W}fill", "auto").lower() not in _NO_COLOUR
    if found.get(f"{W}val", "nil") not in ("clear", "nil"):
        return (*SHADED, ("fill", ""))
    return (*SHADED, ("fill", found.get(f"{W}fill", "").lower())) if is_filled else ()


def _style_settings(style: Element) -> Settings:
    backgrounds = (shading(child(style, name)) for name in ("pPr", "tblPr", "tcPr"))
    return _merged(settings(child(style, "rPr")), *backgrounds)


def _merged(*layers: Settings) -> Settings:
    return tuple({name: given for layer in layers for name, given in layer}.items())


@lru_cache(maxsize=1024)
def _look(defaults: Settings, styles: tuple[Settings, ...], direct: Settings) -> Look:
    given = dict(_merged(defaults, *styles, direct))
    on = {name for name, setting in given.items() if setting not in OFF}
    # Set by two kinds of style, a toggle is off again. Set directly, it is as set.
    for name in set(_TOGGLES) - dict(direct).keys():
        usual = dict(defaults).get(name, "off") not in OFF
        flips = sum(
            (dict(style)[name] not in OFF) != usual for style in styles if name in dict(style)
        )
        on = on | {name} if usual != flips % 2 else on - {name}
    ink, highlight = given.get("color", "auto"), given.get("highlight", "none")
    if highlight == "none":
        blends = ink == given.get("fill", "" if "shd" in given else "ffffff")
    else:  # Automatic colour turns white on dark shading, but not under a highlighter.
        blends = (highlight, ink) in _BLENDS
    return Look(
        hidden="vanish" in on,
        struck="strike" in on or "dstrike" in on,
        superscript=given.get("vertAlign") == "superscript",
        rise=integer(given.get("position")) or 0,
        font=given.get("rFonts", ""),
        faint=blends or given.get("sz") in _TOO_SMALL,
    )


def _members(parent: Element, name: str) -> Iterator[Element]:
    """A table's rows or a row's cells, which content controls may wrap."""
    for element in parent.iterchildren(W + name, f"{W}sdt", f"{W}sdtContent", f"{W}customXml"):
        yield from [element] if element.tag == W + name else _members(element, name)


def _table_look(look: Element | None) -> set[str]:
    if look is None:
        return {"firstRow", "firstColumn", "noVBand"}
    code = look.get(f"{W}val", "")
    bits = int(code, 16) if re.fullmatch("[0-9A-Fa-f]{1,4}", code) else 0
    flags = ((name, "on" if bits & bit else "off") for name, bit in _TABLE_LOOK.items())
    return {name for name, coded in flags if look.get(W + name, coded) not in OFF}


def _regions(shown: set[str], down: int, rows: int, across: int, columns: int) -> set[str]:
    top, left = down == 0 and "firstRow" in shown, across == 0 and "firstColumn" in shown
    bottom = down == rows - 1 and "lastRow" in shown
    right = across == columns - 1 and "lastColumn" in shown
    row_band = 1 + (down - ("firstRow" in shown)) % 2
    column_band = 1 + (across - ("firstColumn" in shown)) % 2
    holds = {
        "wholeTable": True, "firstRow": top, "lastRow": bottom, "firstCol": left, "lastCol": right,
        f"band{row_band}Horz": not (top or bottom or "noHBand" in shown),
        f"band{column_band}Vert": not (left or right or "noVBand" in shown),
        "nwCell": top and left, "neCell": top and right,
        "swCell": bottom and left, "seCell": bottom and right,
    }  # fmt: skip
    return {name for name, held in holds.items() if held}
