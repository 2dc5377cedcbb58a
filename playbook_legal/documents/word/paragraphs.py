"""Paragraph marks in a Word file's own XML. Word refuses properties that are out of order."""

from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy

from lxml import etree

from playbook_legal.documents.formats.docx import W
from playbook_legal.documents.formats.docx.package import Element, child
from playbook_legal.documents.word.markup import Reviser
from playbook_legal.documents.word.runs import parent, parse

_BEFORE_NUMBERING = [W + tag for tag in "pStyle keepNext keepLines framePr widowControl".split()]
_BLOCKS = (f"{W}p", f"{W}tbl", f"{W}sdt", f"{W}customXml", f"{W}altChunk")
_AFTER_MARK = [f"{W}sectPr", f"{W}pPrChange"]
_NOT_INHERITED = [
    W + tag
    for tag in "sectPr pPrChange rPrChange numberingChange ins del moveFrom moveTo "
    "pageBreakBefore vanish specVanish strike dstrike framePr".split()
]


def properties_of(paragraph: Element) -> Element:
    if (properties := child(paragraph, "pPr")) is None:
        paragraph.insert(0, properties := paragraph.makeelement(f"{W}pPr"))
    return properties


def mark(paragraph: Element, kind: str, reviser: Reviser) -> None:
    """Track the paragraph's mark as inserted (``ins``) or deleted (``del``)."""
    properties = properties_of(paragraph)
    if (run_properties := child(properties, "rPr")) is None:
        run_properties = properties.makeelement(f"{W}rPr")
        properties.insert(sum(p.tag not in _AFTER_MARK for p in properties), run_properties)
    if child(run_properties, kind) is None:
        place = int(child(run_properties, "ins") is not None)
        run_properties.insert(place, parse(f"<w:{kind} {reviser.stamp()}/>")[0])


def new_paragraph(model: Element, reviser: Reviser) -> Element:
    """An empty, inserted paragraph that is formatted like ``model``."""
    paragraph = model.makeelement(f"{W}p")
    if (properties := deepcopy(child(model, "pPr"))) is not None:
        etree.strip_elements(properties, *_NOT_INHERITED)
        paragraph.append(properties)
    mark(paragraph, "ins", reviser)
    return paragraph


def add_after(anchor: Element, added: list[Element], reviser: Reviser) -> None:
    """The mark that ends a cell, a body or a section can never go, so it passes to the last."""
    is_last = next(anchor.itersiblings(*_BLOCKS), None) is None
    if anchor.tag == f"{W}p" and (is_last or child(child(anchor, "pPr"), "sectPr") is not None):
        old, new = deepcopy(properties_of(anchor)), properties_of(added[-1])
        etree.strip_elements(new, f"{W}rPr")
        passed = list(old.iterchildren(f"{W}rPr", *_AFTER_MARK))
        is_alike = _layout(old) == _layout(new)
        new.extend(passed)
        if not is_alike and child(new, "pPrChange") is None:
            [change] = parse(f"<w:pPrChange {reviser.stamp()}/>")
            change.append(old)
            new.append(change)
        etree.strip_elements(properties_of(anchor), *_AFTER_MARK, f"{W}ins")
        mark(anchor, "ins", reviser)
    for element in reversed(added):
        anchor.addnext(element)


def _layout(properties: Element) -> list[object]:
    own = (part for part in properties if part.tag not in (f"{W}rPr", *_AFTER_MARK))
    return [(node.tag, node.items()) for part in own for node in part.iter()]


def outside(paragraph: Element, staying: list[Element]) -> Element:
    """The outermost table, control or box's anchor around it that holds none of ``staying``."""
    held = _with_holders(staying)
    found = paragraph
    for holder in paragraph.iterancestors(*_BLOCKS):
        if holder in held:
            break
        if parent(holder).tag not in (f"{W}tbl", f"{W}tr") and not _is_inline(holder):
            found = holder
    return found


def _is_inline(holder: Element) -> bool:
    nearest = next(holder.iterancestors(f"{W}p", f"{W}txbxContent"), None)
    return nearest is not None and nearest.tag == f"{W}p"


def wordless_amid(struck: Collection[Element], kept: Iterable[Element]) -> Iterator[Element]:
    """Pictures, blank lines and empty rows that lie between struck blocks, or in a struck table."""
    holds_struck, holds_kept = _with_holders(struck), _with_holders(kept)
    for holder in holds_struck:
        is_whole = holder.tag == f"{W}tbl" and holder not in holds_kept
        follows_struck = is_whole
        waiting: list[Element] = []
        for block in holder.iterchildren(f"{W}tr", *_BLOCKS):
            if block in holds_kept:
                follows_struck, waiting = False, []
            elif block in holds_struck:
                yield from waiting
                follows_struck, waiting = True, []
            elif follows_struck:
                waiting.append(block)
        yield from waiting if is_whole else ()


def _with_holders(elements: Iterable[Element]) -> dict[Element, None]:
    return {holder: None for element in elements for holder in (element, *element.iterancestors())}


def strike_row(row: Element, reviser: Reviser) -> None:
    if (properties := child(row, "trPr")) is None:
        properties = row.makeelement(f"{W}trPr")
        row.insert(int(child(row, "tblPrEx") is not None), properties)
    place = sum(setting.tag != f"{W}trPrChange" for setting in properties)
    properties.insert(place, parse(f"<w:del {reviser.stamp()}/>")[0])
    for paragraph in row.iter(f"{W}p"):
        mark(paragraph, "del", reviser)


def unnumber(paragraph: Element) -> None:
    properties = properties_of(paragraph)
    etree.strip_elements(properties, f"{W}numPr")
    place = sum(p.tag in _BEFORE_NUMBERING for p in properties)
    properties.insert(place, parse('<w:numPr><w:numId w:val="0"/></w:numPr>')[0])
