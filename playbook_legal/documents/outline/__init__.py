"""Text to the sections that a lawyer would cite.

``candidates`` finds whatever might open a section, ``contents`` drops the contents pages,
``sequence`` keeps the numbers that run in order, ``strays`` drops those that number no clause, and
``tree`` nests and names what is left.
"""

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.model import Section
from playbook_legal.documents.outline.candidates import find_markers
from playbook_legal.documents.outline.contents import drop_contents
from playbook_legal.documents.outline.recovery import recover_from_contents
from playbook_legal.documents.outline.sequence import keep_in_sequence
from playbook_legal.documents.outline.strays import without_stray_numbers
from playbook_legal.documents.outline.tree import build_sections

__all__ = ["find_sections"]


def find_sections(extraction: Extraction) -> tuple[Section, ...]:
    markers, listed = drop_contents(extraction, find_markers(extraction))
    markers = recover_from_contents(extraction.text, keep_in_sequence(markers), listed)
    return build_sections(extraction, without_stray_numbers(extraction, markers))
