"""New wording for one place in the paper."""

from dataclasses import dataclass

from playbook_legal.documents import Section
from playbook_legal.documents.citations import NEW, Citation


@dataclass(frozen=True, eq=False)
class Redline:
    """Wording that replaces a whole section, or adds a clause where ``section`` is None."""

    label: str
    document_id: str
    section: Section | None
    text: str
    rationale: str = ""

    @property
    def place(self) -> Citation:
        return Citation(self.document_id, self.section, self.section.id if self.section else NEW)
