"""The documents beside an episode, and the places in them that its work points to."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from playbook_legal.documents import Document, Section, document_from_text
from playbook_legal.documents.citations import (
    NEW,
    Citation,
    CitationError,
    names_missing_clause,
    resolve_citation,
)
from playbook_legal.documents.diff import word_changes
from playbook_legal.documents.quotes import nearest_passage, respell_quote, verify_quote
from playbook_legal.episode.actions import ActionError
from playbook_legal.episode.reading import locate_clause
from playbook_legal.files import printable
from playbook_legal.matter import Matter
from playbook_legal.reports.memo import answers_of
from playbook_legal.reports.placing import replacing

_CITATION = re.compile(r"\b([\w.-]{1,80} § ?\w+(?:\.\w+)*(?:\(\w{1,4}\))*)")
_NAMED = re.compile(r"[\w.-]{1,80} §.{1,120}?(?=[.,](?:\s|$))")
_LEAST_UNCHANGED = 0.8
_MOST_KEPT_WHOLE = 500_000
"""The characters in a matter, beyond which a page holds only what it links to."""
_LONGEST_PASSAGE, _CONTEXT = 16_000, 300

Diff = list[tuple[str, str]]
"""Stretches of text, each ``same``, ``del`` or ``ins``."""


class Place(NamedTuple):
    """Offsets count as JavaScript does, in UTF-16 units."""

    document: str
    start: int
    end: int

    def touches(self, other: "Place") -> bool:
        is_shared = self.start < other.end and other.start < self.end
        return self == other or (is_shared and self.document == other.document)


class Link(NamedTuple):
    text: str
    place: Place | None
    answer: str = ""
    """For the id of something that the client or supervisor says, those words."""


class Quoted(NamedTuple):
    citation: str
    text: str
    verdict: str
    place: Place | None
    nearest: str = ""
    """For a quote that failed, the real passage most like it; ``citation`` is then that one's."""


class WordingPlace(NamedTuple):
    """The place that wording is for. Without the matter, it may be known only by its citation."""

    citation: str
    document: Document | None = None
    section: Section | None = None
    is_new: bool = False

    @property
    def paper(self) -> str | None:
        if self.document is None or self.section is None:
            return "" if self.is_new else None
        edit = replacing(self.document, self.section, "")
        return self.document.text[edit.start : edit.end].strip()

    def reworded(self, wording: str) -> str:
        """The words that would take the place of ``paper``: a heading is no change."""
        if self.document is None or self.section is None:
            return wording
        edit, text = replacing(self.document, self.section, wording), self.document.text
        lead = text[edit.start : self.section.body_start].strip()
        return (edit.replacement or "").removeprefix(lead).strip()

    def overlaps(self, other: "WordingPlace") -> bool:
        if self.section is None or other.section is None or self.document is not other.document:
            return False
        return self.section.contains(other.section) or other.section.contains(self.section)


class Sources:
    def __init__(self, documents: Mapping[str, Document], matter: Matter | None = None) -> None:
        self.documents, self.matter, self.whole = documents, matter, matter is not None
        self.answers = answers_of(matter) if matter else {}
        self._default = next(iter(matter.paper)) if matter and len(matter.paper) == 1 else None
        self._linked: dict[str, set[tuple[int, int]]] = {}

    @classmethod
    def from_reads(cls, trace: Mapping[str, Any]) -> "Sources":
        """Without the matter, the documents are what the agent read of them."""
        read = _reads(trace)
        documents = {
            d["id"]: document_from_text("\n\n".join(read[d["id"]]), id=d["id"], title=d["title"])
            for d in trace["initial_observation"]["documents"]
            if d["id"] in read
        }
        return cls(documents)

    def can_stand_for(self, trace: Mapping[str, Any]) -> bool:
        """Whether these are the trace's documents, or a later edition with most of its reads."""
        if self.matter is None or self.matter.fingerprint == trace["fingerprint"]:
            return True
        briefing = trace["initial_observation"]
        if briefing["matter"]["title"] != self.matter.spec.title:
            return False
        now = {id: set(document.text.splitlines()) for id, document in self.documents.items()}
        lines = [
            (len(line), line in now.get(id, ()))
            for id, contents in _reads(trace).items()
            for line in "\n".join(contents).splitlines()
        ]
        kept = sum(size for size, is_kept in lines if is_kept)
        return kept >= _LEAST_UNCHANGED * sum(size for size, _ in lines)

    def take_record(self) -> dict[str, Any]:
        """The text for one page. Of a large matter, that is what was linked since the last page."""
        size = sum(len(document.text) for document in self.documents.values())
        is_cut = size > _MOST_KEPT_WHOLE and len(self.documents) > 1
        linked, self._linked = self._linked, {}
        documents = [
            _record(document, linked[id] if is_cut and id != self._default else None)
            for id, document in self.documents.items()
            if not is_cut or id in linked or id == self._default
        ]
        return {"whole": self.whole, "of": len(self.documents) * is_cut, "documents": documents}

    def link(self, text: str) -> Link:
        """A clause that the paper lacks leads to the document that should have it."""
        citation = self._resolve(text)
        if citation and citation.section_id == NEW and citation.section is None:
            name = citation.document_id
            return Link(f"missing from {name}", self._place(name, 0, 0))
        return Link(text, self.cited(text))

    def named_in(self, reason: str) -> Link | None:
        """The citation that ends a sentence or phrase of the scorer's."""
        links = (self.link(found[0]) for found in _NAMED.finditer(reason))
        return next((link for link in links if link.place), None)

    def cited(self, text: str) -> Place | None:
        citation = self._resolve(text)
        if citation is None or citation.section is None:
            is_document = citation is not None and citation.section_id is None
            return self._place(citation.document_id, 0, 0) if citation and is_document else None
        return self._place(citation.document_id, citation.section.start, citation.section.end)

    def heading(self, text: str) -> str:
        citation = self._resolve(text)
        return citation.section.heading if citation and citation.section else ""

    def linked(self, cell: str) -> list[tuple[str, Place | None]]:
        """A table cell's text in pieces, each citation with its place."""
        pieces = enumerate(_CITATION.split(cell))
        return [(text, self.cited(text) if index % 2 else None) for index, text in pieces]

    def shown(self, document_id: str, content: str) -> Place | None:
        start = (
            self.documents[document_id].text.find(content) if document_id in self.documents else -1
        )
        return None if start < 0 else self._place(document_id, start, start + len(content))

    def quoted(self, citation: str, text: str) -> Quoted:
        """A quote that the trace does not record as fabricated."""
        cited = self._resolve(citation) if self.whole else None
        check = verify_quote(text, self.documents, cited)
        if check.verdict == "fabricated" and (meant := respell_quote(text, self.documents)):
            return self.quoted(citation, meant)._replace(text=text, verdict="misspelt")
        if check.document_id is None or check.start is None or check.end is None:
            return Quoted(citation, text, "too short" if check.verdict == "too_short" else "", None)
        place = self._place(check.document_id, check.start, check.end)
        return Quoted(citation, text, check.verdict, place)

    def passage(self, text: str) -> Link | None:
        """Where words really stand that were misspelt, or cited to another section."""
        check = verify_quote(respell_quote(text, self.documents) or text, self.documents)
        if check.document_id is None or check.start is None or check.end is None:
            return None
        return self._link_to(check.document_id, check.start, check.end)

    def _link_to(self, name: str, start: int, end: int) -> Link:
        section = self.documents[name].section_at(start)
        citation = Citation(name, section, section.id if section else None)
        return Link(str(citation), self._place(name, start, end))

    def failed(self, text: str) -> Quoted:
        if (nearest := nearest_passage(text, self.documents)) is None:
            return Quoted("", text, "fabricated", None)
        name, start, end = nearest
        link, words = self._link_to(*nearest), self.documents[name].text[start:end]
        return Quoted(link.text, text, "fabricated", link.place, words)

    def clause(self, document_id: str, label: str) -> WordingPlace:
        """As the episode read the two fields, however they were spelt."""
        citation = f"{document_id} §{label}"
        if self.matter:
            with suppress(ActionError):
                document, section = locate_clause(self.matter, document_id, label)
                citation = f"{document.id} §{section.id if section else NEW}"
                return WordingPlace(citation, document, section, section is None)
        elif (place := self._resolve(citation)) and place.section:
            return WordingPlace(str(place), self.documents[place.document_id], place.section)
        return WordingPlace(citation, is_new=names_missing_clause(label))

    def span_of(self, clause: WordingPlace) -> Place | None:
        if clause.document is None or clause.section is None:
            return None
        return self._place(clause.document.id, clause.section.start, clause.section.end)

    def _resolve(self, text: str) -> Citation | None:
        with suppress(CitationError):
            return resolve_citation(text, self.documents, self._default)
        return None

    def _place(self, name: str, start: int, end: int) -> Place:
        self._linked.setdefault(name, set()).add((start, end))
        text = self.documents[name].text
        if text.isascii():
            return Place(name, start, end)
        return Place(name, _units(text[:start]), _units(text[:end]))


def diff(old: str, new: str) -> Diff:
    parts, position = [], 0
    for start, end, text in word_changes(old, new):
        parts += [("same", old[position:start]), ("del", old[start:end]), ("ins", text)]
        position = end
    return [part for part in (*parts, ("same", old[position:])) if part[1]]


def _reads(trace: Mapping[str, Any]) -> dict[str, dict[str, None]]:
    """The distinct texts that the agent was shown, by document."""
    read: dict[str, dict[str, None]] = {}
    for event in trace["events"]:
        if "content" in (result := event["observation"]["last_result"]):
            read.setdefault(result["document_id"], {})[result["content"]] = None
    return read


def _record(document: Document, linked: set[tuple[int, int]] | None) -> dict[str, Any]:
    """``parts`` holds each stretch that is kept, after its offset."""
    text = document.text
    kept: list[list[int]] = []
    if linked is None or len(text) <= _LONGEST_PASSAGE:
        linked, kept = set(), [[0, len(text)]]
    for start, end in sorted(linked):
        first = text.rfind(" ", 0, max(start - _CONTEXT, 0)) + 1
        last = text.find(" ", min(end, start + _LONGEST_PASSAGE) + _CONTEXT)
        last = len(text) if last < 0 else last
        if kept and first <= kept[-1][1]:
            kept[-1][1] = max(kept[-1][1], last)
        else:
            kept.append([first, last])
    spans = [(_units(text[:first]), _units(text[:last])) for first, last in kept]
    return {
        "id": document.id,
        "title": printable(document.title),
        "length": _units(text),
        "parts": [(at, printable(text[a:b])) for (at, _), (a, b) in zip(spans, kept, strict=True)],
        "headings": [h for h in _headings(document) if any(a <= h[0] < b for a, b in spans)],
    }


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _headings(document: Document) -> Iterator[tuple[int, int]]:
    position = units = 0
    for section in document.sections:
        if section.heading and position <= section.start < section.body_start:
            start = units + _units(document.text[position : section.start])
            position = section.body_start
            units = start + _units(document.text[section.start : position])
            yield start, units
