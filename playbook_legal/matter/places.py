"""How one cited place stands to another."""

from playbook_legal.documents.citations import NEW, Citation


def is_new(place: Citation) -> bool:
    return place.section is None and place.section_id == NEW


def counts_for(cited: Citation, anchor: Citation) -> bool:
    """A subsection and its section count for each other; an article counts for no clause in it."""
    if cited.section is None or anchor.section is None:
        return is_new(cited) and is_new(anchor)
    if cited.document_id != anchor.document_id:
        return False
    if anchor.section.contains(cited.section):
        return True
    is_part = anchor.section.id.startswith((f"{cited.section.id}(", f'{cited.section.id} "'))
    return is_part and cited.section.contains(anchor.section)


def overlaps(first: Citation, second: Citation) -> bool:
    """Whether replacing one place changes the other."""
    if first.section is None or second.section is None:
        return False
    nested = first.section.contains(second.section) or second.section.contains(first.section)
    return nested and first.document_id == second.document_id
