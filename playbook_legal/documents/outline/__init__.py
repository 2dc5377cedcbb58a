"""Text to the sections that a lawyer would cite.

``markers`` finds whatever might open a section, ``contents`` drops the contents pages, ``sequence``
keeps the numbers that run in order, and ``tree`` nests and names what is left.
"""

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.model import Section
from playbook_legal.documents.outline.contents import drop_contents
from playbook_legal.documents.outline.markers import find_markers
from playbook_legal.documents.outline.sequence import keep_in_sequence
from playbook_legal.documents.outline.tree import build_sections

__all__ = ["find_sections"]


def find_sections(extraction: Extraction) -> tuple[Section, ...]:
    markers = drop_contents(extraction, find_markers(extraction))
    return build_sections(extraction, keep_in_sequence(markers))
