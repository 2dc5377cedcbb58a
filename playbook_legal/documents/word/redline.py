"""A document with edits as Word's own tracked changes and comments."""

from collections.abc import Iterable
from dataclasses import dataclass

from playbook_legal import files
from playbook_legal.documents.model import Document
from playbook_legal.documents.word.plan import Edit
from playbook_legal.documents.word.rebuilt import rebuild
from playbook_legal.errors import PlaybookError


@dataclass(frozen=True, slots=True)
class Redline:
    data: bytes
    applied: int
    """Edits that became tracked changes."""
    comment_only: int
    """Edits that became a comment alone: those with no change, and those that could not be made."""


def write_redline(
    document: Document,
    edits: Iterable[Edit],
    author: str = "Playbook",
    *,
    source: bytes | None = None,
) -> Redline:
    """Mark up ``document``. An edit that overlaps an earlier one is proposed in a comment.

    A DOCX is edited in place, from ``source`` or else from the file that it was read from.
    """
    edits = list(edits)
    for edit in edits:
        if not 0 <= edit.start <= edit.end <= len(document.text):
            raise ValueError(f"{document.id} has no text from {edit.start} to {edit.end}")
    if document.format == "docx" and source is None and document.source:
        source = files.read_bytes(document.source)
    if document.format == "docx" and source is not None:
        from playbook_legal.documents.formats.docx import read_docx
        from playbook_legal.documents.word.in_place import edit_in_place, is_strict

        original = read_docx(source)
        if original.extraction.text != document.text:
            raise PlaybookError(f"{document.source or document.id}: has changed since it was read")
        if original.paragraphs and not is_strict(original.package):
            data, plan = edit_in_place(original, edits, author)
            return Redline(data, plan.applied, plan.comment_only)
    data, plan = rebuild(document, edits, author)
    return Redline(data, plan.applied, plan.comment_only)
