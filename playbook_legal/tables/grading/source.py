"""What the agreement really says for one cell, and where."""

import re
from dataclasses import dataclass
from functools import cached_property

from playbook_legal.clauses import find_quantities
from playbook_legal.documents import Document
from playbook_legal.documents.caching import per_document
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.matter.table import Column, KeyCell, KeyRow
from playbook_legal.tables.grading.names import words_of
from playbook_legal.tables.grading.references import Reference

Span = tuple[int, int]

_INTRODUCTION = 200
"""A section that is this much longer than a clause still holds nothing else."""


@per_document
def _words(document: Document) -> str:
    return f" {' '.join(words_of(document.text))} "


@dataclass(frozen=True)
class Source:
    document: Document
    row: KeyRow
    column: Column

    @property
    def cell(self) -> KeyCell:
        return self.row.cells[self.column.label]

    @cached_property
    def places(self) -> list[Reference]:
        """Where the key says that the answer is."""
        labels = filter(None, (self.cell.section, *(self.cell.other_sections or ())))
        return [Reference.keyed(self.document.id, label) for label in labels]

    @cached_property
    def span(self) -> Span | None:
        """Where the key's quote stands or, if it has none, its section."""
        within = self.places[0].span(self.document) if self.places else None
        if not self.cell.quote:
            return within
        # The same words may stand in an earlier section too.
        start = self.document.text.find(self.cell.quote, *within) if within else -1
        return (start, start + len(self.cell.quote)) if start >= 0 else self.locate(self.cell.quote)

    @cached_property
    def clause(self) -> str:
        """The key's quote, with its heading and lead-in where it has a section to itself."""
        if self.span is None:
            return self.cell.answer
        start, end = self.span
        section = self.document.section_at(start)
        while section and section.end - section.start < end - start + _INTRODUCTION:
            start, end = min(start, section.start), max(end, section.end)
            section = self.document.parent_of(section)
            if (
                section
                and section.end - section.start >= self.span[1] - self.span[0] + _INTRODUCTION
            ):
                break
        return " ".join(self.document.text[start:end].split())

    @cached_property
    def party_words(self) -> list[str]:
        return words_of(" ".join([*self.row.parties, *self.row.parties.values()]))

    @cached_property
    def figures(self) -> frozenset[str]:
        return frozenset(quantity.value for quantity in find_quantities(self.document.text))

    def locate(self, quote: str) -> Span | None:
        check = verify_quote(quote, {self.document.id: self.document})
        if check.verdict != "verified" or check.start is None or check.end is None:
            return None
        return check.start, check.end

    def quotes_clause(self, value: str, share: float = 0) -> bool:
        """Whether the value is the clause's own words, and at least this share of them."""
        if self.span is None:
            return False
        own = Document(self.document.id, "", self.clause, ())
        check = verify_quote(value, {own.id: own})
        return check.verdict == "verified" and len(value) >= share * (self.span[1] - self.span[0])

    def has_words(self, words: str) -> bool:
        return f" {words} " in _words(self.document)

    def other_party_in(self, value: str) -> str | None:
        """A party that the value names and the clause does not."""
        for role, name in self.row.parties.items():
            mention = re.compile(rf"\b(?:{re.escape(role)}|{re.escape(name.split()[0])})\b")
            if mention.search(value) and not mention.search(self.clause):
                return role
        return None
