"""A way to each fact of a file room that uses only what earlier observations showed."""

from collections.abc import Iterator
from itertools import count

from playbook_legal.authoring.conflicts.business import short
from playbook_legal.authoring.conflicts.client_file import Placed
from playbook_legal.authoring.conflicts.key import Entry, Record
from playbook_legal.episode import PlaybookEnv
from playbook_legal.episode.search import Index
from playbook_legal.matter import Matter
from playbook_legal.text import stem, words_of
from playbook_legal.text.figures import figures_in
from playbook_legal.text.words import FUNCTION_WORDS

_MOST_WORDS = 8


class Trail:
    """Each query is made of the clause's own words, and of names that its other facts gave."""

    def __init__(self, matter: Matter, entry: Entry) -> None:
        self._index, self._entry = matter.derived(Index), entry
        self._seen = f"{entry.title} {entry.terms[0].text}"
        self._snippets: dict[str, str] = {}

    def __iter__(self) -> Iterator[Record]:
        entry = self._entry
        # A fact beside the point is often the way to one that decides it.
        for place in (*(p for p in entry.beside if p.is_variation), *entry.deciding):
            if str(place) not in self._snippets:
                yield from self._search(place)
            if place.is_variation:
                yield {"type": "read_document", "document_id": place.document}
            elif not self._shows_enough(self._snippets[str(place)], place):
                at = {"document_id": place.document, "section": place.section}
                yield {"type": "read_document", **at}
            else:
                self._seen += f" {self._snippets[str(place)]}"
                continue
            self._seen += f" {place.text}"

    def _search(self, place: Placed) -> Iterator[Record]:
        text = f"{place.heading} {place.text}"
        names = [name for name in self._names() if name in text and name in self._seen]
        there = set(map(stem, words_of(text))) - {stem(name.lower()) for name in names}
        words = (w for w in words_of(self._seen) if w.isalpha() and w not in FUNCTION_WORDS)
        shared = list({stem(word): word for word in words if stem(word) in there}.values())
        query = " ".join([*(f'"{name}"' for name in names[:1]), *shared[:_MOST_WORDS]])
        found = self._index.find(query)
        for page in count(1):
            yield {"type": "search_matter", "query": query} | ({"page": page} if page > 1 else {})
            for hit in found.page(page, PlaybookEnv.search_hits)["hits"]:
                self._snippets[f"{hit['document_id']} §{hit['section']}"] = hit["snippet"]
            if str(place) in self._snippets:
                return

    def _names(self) -> list[str]:
        case = self._entry.point.case
        return list(map(short, (case.scope, *case.constraint.history)))

    def _shows_enough(self, snippet: str, place: Placed) -> bool:
        names = [*self._names(), *map(short, self._entry.point.case.constraint.names)]
        figures = [place.text[f.start : f.end] for f in figures_in(place.text)]
        return all(words in snippet for words in (*figures, *names) if words in place.text)
