"""A document as ``playbook read`` prints it."""

from textwrap import shorten

from playbook_legal.documents.model import Document


def as_record(document: Document) -> dict[str, object]:
    sections = [
        {"id": section.id, "heading": section.heading, "text": document.text_of(section)}
        for section in document.sections
    ]
    return {"text": document.text, "sections": sections}


def as_outline(document: Document) -> str:
    """One indented line a section: its id, then its heading or else its first words."""
    lines = [document.title]
    depths: dict[str | None, int] = {None: 0}
    for section in document.sections:
        depths[section.id] = depths[section.parent] + 1
        if section.kind == "paragraph" and section.parent:
            continue
        opening = document.text[section.body_start : min(section.end, section.body_start + 200)]
        words = section.heading or shorten(opening, 60, placeholder="…")
        if section.heading and section.id.rstrip('"').endswith(section.heading):
            words = ""
        lines.append(f"{'  ' * depths[section.id]}{section.id}  {words}".rstrip())
    return "\n".join(lines)
