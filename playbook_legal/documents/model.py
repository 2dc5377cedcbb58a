"""The one document model: text, and the sections that a lawyer would cite in it."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

SectionKind = Literal[
    "preamble", "article", "section", "subsection", "definition", "attachment", "heading",
    "paragraph", "page",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Section:
    """A citable stretch of ``Document.text``, subsections included."""

    id: str
    """As cited, and unique: ``4.2``, ``4.2(a)(ii)``, ``1.1 "Affiliate"``, ``Schedule 1 ¶3``."""
    heading: str
    start: int
    body_start: int
    """Where the wording begins, after the number and heading."""
    end: int
    parent: str | None
    kind: SectionKind

    def contains(self, other: "Section") -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(frozen=True)
class Document:
    id: str
    title: str
    text: str
    sections: tuple[Section, ...]
    """In order of their start, each parent before its children."""
    format: str = "text"
    page_starts: tuple[int, ...] = ()
    warnings: tuple[str, ...] = ()
    """What could not be read, where the rest could."""
    source: Path | None = None
    furniture: tuple[tuple[int, str], ...] = ()
    """Page numbers, running heads and footers taken out of ``text``, each with where it stood."""

    @cached_property
    def by_id(self) -> dict[str, Section]:
        return {section.id: section for section in self.sections}

    @cached_property
    def _starts(self) -> list[int]:
        return [section.start for section in self.sections]

    def text_of(self, section: Section) -> str:
        return self.text[section.start : section.end]

    def body_of(self, section: Section) -> str:
        return self.text[section.body_start : section.end]

    def parent_of(self, section: Section) -> Section | None:
        return None if section.parent is None else self.by_id[section.parent]

    def section_at(self, offset: int) -> Section | None:
        """The innermost section that holds ``offset``."""
        index = bisect_right(self._starts, offset) - 1
        section = self.sections[index] if index >= 0 else None
        while section is not None and offset >= section.end:
            section = self.parent_of(section)
        return section

    def page_at(self, offset: int) -> int | None:
        """The page, counted from 1, where the format has pages."""
        return max(1, bisect_right(self.page_starts, offset)) if self.page_starts else None
