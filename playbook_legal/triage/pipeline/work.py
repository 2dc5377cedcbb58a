"""What the stages of one contract hand on to each other."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.documents import Document, Extraction
from playbook_legal.documents.word import Edit
from playbook_legal.triage.engine import RuleSet, Scan
from playbook_legal.triage.pipeline.policy import Decided
from playbook_legal.triage.records import Defect

PACKAGE_FILES = ("redline.docx", "to-send.docx", "memo.docx", "audit.json")


@dataclass(frozen=True)
class Job:
    """A contract travels as bytes, so that a worker needs no sight of the corpus."""

    name: str
    data: bytes = b""
    unreadable: str | None = None
    """Why the bytes could not be had."""

    @property
    def sha256(self) -> str | None:
        return None if self.unreadable else hashlib.sha256(self.data).hexdigest()


class Note(NamedTuple):
    """A remark on the drafting of ``text[start:end]``, which is ``words``."""

    kind: str
    start: int
    end: int
    words: str


@dataclass(repr=False, eq=False)
class Work:
    job: Job
    rules: RuleSet
    side: str | None = None
    author: str = "Playbook"
    ocr: bool = False

    defects: list[Defect] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    """The negotiation package, by the ending of each file's name."""

    extraction: Extraction = field(init=False)
    document: Document = field(init=False)
    scan: Scan = field(init=False)
    notes: list[Note] = field(init=False)
    decided: list[Decided] = field(init=False)
    second_scan: Scan = field(init=False)
    edits: list[Edit] = field(init=False)

    def typed_text(self) -> str:
        """The text with Word's automatic numbers blanked: the file stores no such characters."""
        text = self.extraction.text
        if self.extraction.format != "docx":
            return text
        characters = list(text)
        for kind, start, end, _ in self.extraction.hints:
            if kind == "number":
                characters[start:end] = " " * (end - start)
        return "".join(characters)
