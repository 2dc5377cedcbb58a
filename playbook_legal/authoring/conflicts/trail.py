"""A way to each fact of a file room that uses only what earlier observations showed."""

from collections.abc import Iterator
from itertools import count

from playbook_legal.authoring.conflicts.business import short
from playbook_legal.authoring.conflicts.client_file import Placed
from playbook_legal.authoring.conflicts.draft import INSTRUCTIONS
from playbook_legal.authoring.conflicts.key import Entry, Record
from playbook_legal.episode.search import Index
from playbook_legal.matter import Matter
from playbook_legal.text import stem, words_of
from playbook_legal.text.figures import figures_in
from playbook_legal.text.words import FUNCTION_WORDS

HITS = 4
"""How many a search of a file room shows."""

_MOST_WORDS = 8


class Trail:
    """Each query is made of the clause's own words, and of names that earlier facts gave."""

    def __init__(self, matter: Matter) -> None:
        self._index = matter.derived(Index)
        self._of_names = matter.documents[INSTRUCTIONS].text
        """What has been seen on the subject of old names, the latest first."""
        self._snippets: dict[str, str] = {}
        self._visited: set[Placed] = set()

    def to(self, entry: Entry) -> Iterator[Record]:
        case = entry.point.case
        old = case.setting.business.old_names.get(case.scope, case.scope)
        names = [short(name) for name in (case.scope, old, *case.constraint.history)]
        names += map(short, case.constraint.names)
        seen = f"{entry.title} {entry.terms[0].text} {case.setting.business.customer}"
        places = [*(place for place in entry.beside if place.is_variation), *entry.deciding]
        if entry.renaming and any(short(old) in place.text for place in places):
            yield from self._visit(entry.renaming, names, f"{case.scope} {self._of_names}")
            self._of_names = f"{self._snippets[str(entry.renaming)]} {self._of_names}"
            seen += f" {old}"
        for place in places:
            yield from self._visit(place, names, seen)
            seen += "".join(f" {name}" for name in names if name in place.text)

    def _visit(self, place: Placed, names: list[str], seen: str) -> Iterator[Record]:
        if place in self._visited:
            return
        self._visited.add(place)
        if str(place) not in self._snippets:
            yield from self._search(place, _query(f"{place.heading} {place.text}", names, seen))
        figures = [place.text[f.start : f.end] for f in figures_in(place.text)]
        wanted = [words for words in (*figures, *names) if words in place.text]
        if place.is_variation:
            yield {"type": "read_document", "document_id": place.document}
        elif not all(words in self._snippets[str(place)] for words in wanted):
            yield {"type": "read_document", "document_id": place.document, "section": place.section}

    def _search(self, place: Placed, query: str) -> Iterator[Record]:
        found = self._index.find(query)
        for page in count(1):
            yield {"type": "search_matter", "query": query} | ({"page": page} if page > 1 else {})
            for hit in found.page(page, HITS)["hits"]:
                self._snippets[f"{hit['document_id']} §{hit['section']}"] = hit["snippet"]
            if str(place) in self._snippets:
                return


def _query(sought: str, names: list[str], seen: str) -> str:
    known = [name for name in names if name in sought and name in seen]
    there = set(map(stem, words_of(sought))) - {stem(name.lower()) for name in known}
    words = (word for word in words_of(seen) if word.isalpha() and word not in FUNCTION_WORDS)
    shared = list({stem(word): word for word in words if stem(word) in there}.values())
    return " ".join([*(f'"{name}"' for name in known[:1]), *shared[:_MOST_WORDS]])
