"""Scoring the provisions found in a data room against its key, by F1."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from playbook_legal.documents.citations import (
    Citation,
    CitationError,
    find_document,
    resolve_citation,
)
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.matter.room import KEY_FILE, KeyProvision, load_room_key
from playbook_legal.scoring.score import Item, Score

WIDEST = 4_000
"""The most characters in a section that may be cited for one of its lettered parts."""

_POINTS = 100.0
_TALLIED = ("right", "wrong", "missed")
_Cell = tuple[str, str]


class Entry(NamedTuple):
    document: str
    column: str
    citation: str


class Ruling(NamedTuple):
    document: str
    column: str
    citation: str
    verdict: str
    """``right``, ``wrong``, ``missed``, or ``spare`` for a cell's second right citation."""
    reason: str = ""


class RoomScorer:
    def __init__(self, matter: Matter) -> None:
        if matter.directory is None:
            raise PlaybookError(f"{matter.id}: a room that has no folder has no key")
        self._matter = matter
        self.key = load_room_key(matter.directory)
        self._columns = {_folded(name): name for name in self.key.columns}
        self._in_force = {(each.document, each.column): each for each in self.key.provisions}
        if fault := next(self._faults(), None):
            raise PlaybookError(f"{matter.directory / KEY_FILE}: {fault}")

    def score(self, entries: Iterable[Entry]) -> Score:
        rulings = list(self._rulings(entries))
        whole = _figures(rulings)
        columns = {
            name: _figures(each for each in rulings if each.column == name)
            for name in self.key.columns
        }
        right, wrong, missed = (whole[verdict] for verdict in _TALLIED)
        reason = f"{right} right, {wrong} wrong and {missed} missed."
        item = Item("f1", "provisions", _POINTS * _f1(right, wrong, missed), _POINTS, reason)
        counts = {f"provisions_{verdict}": whole[verdict] for verdict in _TALLIED}
        room = whole | {"columns": columns, "entries": [each._asdict() for each in rulings]}
        return Score(_POINTS, [item], [], counts, {}, {"room": room})

    def _rulings(self, entries: Iterable[Entry]) -> Iterator[Ruling]:
        found: set[_Cell] = set()
        resolve = cache(self._resolved)
        spelt = (
            (self._columns.get(_folded(column), column), *resolve(document, citation))
            for document, column, citation in entries
        )
        # In one spelling, an entry that was sent twice counts once.
        for column, document, cited, place in dict.fromkeys(spelt):
            cell = document, column
            if fault := self._fault(cell, place):
                yield Ruling(*cell, cited, "wrong", fault)
            else:
                yield Ruling(*cell, cited, "spare" if cell in found else "right")
                found.add(cell)
        for cell, provision in self._in_force.items():
            if cell not in found:
                yield Ruling(*cell, provision.passages[0].citation, "missed")

    def _resolved(self, document: str, citation: str) -> tuple[str, str, Citation | None]:
        documents = self._matter.documents
        if (contract := find_document(document, documents)) is None:
            return document, citation, None
        words = re.findall(r"[\w-]+", citation.lower())
        named = {id: documents[id] for id in words if id in documents} or {contract.id: contract}
        with suppress(CitationError):
            place = resolve_citation(citation, named)
            return contract.id, str(place), place
        return contract.id, citation, None

    def _fault(self, cell: _Cell, place: Citation | None) -> str:
        if cell[1] not in self.key.columns:
            return "There is no such column."
        if cell[0] not in self._matter.paper:
            return "The document is not one of the contracts."
        if place is None or place.section is None:
            return "The citation names no section of the document."
        provision = self._in_force.get(cell)
        if provision and place in self._landings(provision):
            return ""
        for lapsed in self.key.lapsed:
            if (lapsed.document, lapsed.column) == cell and place in self._landings(lapsed):
                return f"It was ended by {lapsed.ended_by}."
        if provision is None:
            return "The key has no such provision in force in this contract."
        for each in self._places(provision):
            is_here = each.document_id == place.document_id
            if is_here and each.section and place.section.contains(each.section):
                return f"The citation is too wide: the passage is in {each}."
        return f"The passage is in {provision.passages[0].citation}."

    def _places(self, provision: KeyProvision) -> list[Citation]:
        return [self._matter.place(passage.citation) for passage in provision.passages]

    def _landings(self, provision: KeyProvision) -> Iterator[Citation]:
        """Each passage's section and, for a lettered part, the short sections above it."""
        for place in self._places(provision):
            yield place
            document, part = self._matter.documents[place.document_id], place.section
            while part and part.kind == "subsection" and (part := document.parent_of(part)):
                if part.kind in ("section", "subsection") and part.end - part.start <= WIDEST:
                    yield Citation(document.id, part, part.id)

    def _faults(self) -> Iterator[str]:
        for each in (*self.key.provisions, *self.key.lapsed):
            cell = f"{each.document} {each.column}"
            if each.document not in self._matter.paper:
                yield f"{cell}: the document is not one of the room's contracts"
            for passage in each.passages:
                id, _, label = passage.citation.partition(" §")
                document = self._matter.documents.get(id)
                if document is None or label not in document.by_id:
                    yield f"{cell}: there is no section {passage.citation}"
                elif passage.quote not in " ".join(document.text_of(document.by_id[label]).split()):
                    yield f"{cell}: the quote is not in {passage.citation}"


def room_faults(matter: Matter) -> list[str]:
    try:
        matter.derived(RoomScorer)
    except PlaybookError as error:
        return [str(error)]
    return []


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _f1(right: int, wrong: int, missed: int) -> float:
    return 2 * right / (2 * right + wrong + missed)


def _figures(rulings: Iterable[Ruling]) -> dict[str, Any]:
    """A share of nothing is null."""
    tally = Counter(each.verdict for each in rulings)
    right, wrong, missed = (tally[verdict] for verdict in _TALLIED)
    return {
        **{verdict: tally[verdict] for verdict in _TALLIED},
        "precision": round(right / (right + wrong), 4) if right + wrong else None,
        "recall": round(right / (right + missed), 4) if right + missed else None,
        "f1": round(_f1(right, wrong, missed), 4) if right + wrong + missed else None,
    }
