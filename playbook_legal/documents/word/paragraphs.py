"""Paragraph marks in a Word file's own XML. Word refuses properties that are out of order."""

from copy import deepcopy

from lxml import etree

from playbook_legal.documents.formats.docx import W
from playbook_legal.documents.formats.docx.package import Element, child
from playbook_legal.documents.word.markup import Reviser
from playbook_legal.documents.word.runs import parse

_BEFORE_NUMBERING = [W + tag for tag in "pStyle keepNext keepLines framePr widowControl".split()]
_AFTER_MARK = [f"{W}sectPr", f"{W}pPrChange"]
_NOT_INHERITED = [
    W + tag
    for tag in "sectPr pPrChange rPrChange numberingChange ins del moveFrom moveTo "
    "pageBreakBefore".split()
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


def unnumber(paragraph: Element) -> None:
    properties = properties_of(paragraph)
    etree.strip_elements(properties, f"{W}numPr")
    place = sum(p.tag in _BEFORE_NUMBERING for p in properties)
    properties.insert(place, parse('<w:numPr><w:numId w:val="0"/></w:numPr>')[0])
