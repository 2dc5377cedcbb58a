"""Word output: tracked changes, memos and plain documents. The same input gives the same bytes."""

from playbook_legal.documents.word.memo import Block, Heading, Quote, Table, Text, write_memo
from playbook_legal.documents.word.plain import write_plain
from playbook_legal.documents.word.plan import Edit
from playbook_legal.documents.word.redline import Redline, write_redline
from playbook_legal.documents.word.validation import validate_docx

__all__ = [
    "Block",
    "Edit",
    "Heading",
    "Quote",
    "Redline",
    "Table",
    "Text",
    "validate_docx",
    "write_memo",
    "write_plain",
    "write_redline",
]
