"""Which of a data room's documents some words mean: by id, file name, title or parties."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from playbook_legal.documents import Document
from playbook_legal.documents.citations import find_document
from playbook_legal.matter.table import KeyRow

WORD = re.compile(r"[^\W_]+")
_EXTENSIONS = frozenset("md txt html htm docx pdf".split())
_COMMON = frozenset(
    "the and of v vs inc ltd llc plc corp co agreement contract document doc this".split()
)
_SHARED_BY = 2
"""A word still tells documents apart if this many have it, as two between the same parties do."""


def words_of(text: str) -> list[str]:
    return WORD.findall(text.casefold())


class Names:
    def __init__(self, documents: Mapping[str, Document], rows: Sequence[KeyRow]) -> None:
        self.documents = {row.document: documents[row.document] for row in rows}
        self._ids = {
            words: row.document
            for row in rows
            for name in (row.name or "", row.document)
            if (words := tuple(words_of(name)))
        }
        self._vocabulary: dict[str, set[str]] = {}
        holders = defaultdict(list)
        for row in rows:
            names = [row.document, documents[row.document].title, *row.parties.values()]
            self._vocabulary[row.document] = set(words_of(" ".join(names)))
            for word in self._vocabulary[row.document] - _COMMON:
                holders[word].append(row.document)
        self._telling = {
            word: ids for word, ids in holders.items() if len(ids) <= _SHARED_BY and word.isalpha()
        }
        self._known = _COMMON | _EXTENSIONS | set(holders)
        written = [name for row in rows for name in (row.document, row.name or "")]
        spelt = {r"[\W_]{1,5}".join(WORD.findall(name)) for name in written} - {""}
        spellings = sorted(spelt, key=lambda spelling: (-len(spelling), spelling))
        self.id_pattern = re.compile(
            rf"(?<![^\W_])(?:[\w-]{{1,30}}/)?({'|'.join(spellings)})(?![^\W_])"
            rf"(?:\.(?:{'|'.join(sorted(_EXTENSIONS))})\b)?",
            re.IGNORECASE,
        )

    def by_id(self, mention: re.Match[str]) -> str | None:
        return self._ids.get(tuple(words_of(mention[1])))

    @staticmethod
    def may_be_prose(mention: re.Match[str]) -> bool:
        """With a file called "lease", "30" or "A", that word or "N/A" need not mean it."""
        return re.sub("[ /]", "", mention[0]).isalpha() or mention[0].isdigit()

    def meant(self, text: str) -> list[str]:
        """The documents that the text names or, where it could be either of two, both."""
        ids = [id for mention in self.id_pattern.finditer(text) if (id := self.by_id(mention))]
        if ids:
            return list(dict.fromkeys(ids))
        words = set(words_of(text))
        telling = sorted(words & self._telling.keys())
        if not telling:
            found = find_document(text, self.documents) if words - _COMMON else None
            return [found.id] if found else []
        named = list(dict.fromkeys(id for word in telling for id in self._telling[word]))
        fitting = [id for id in named if self._vocabulary[id].issuperset(telling)]
        best = max((len(words & self._vocabulary[id]) for id in fitting), default=0)
        return [id for id in fitting if len(words & self._vocabulary[id]) == best] or named

    def is_name_word(self, word: str) -> bool:
        return word.casefold() in self._known

    def is_telling(self, word: str) -> bool:
        return word.casefold() in self._telling

    def describes(self, text: str, document: str) -> bool:
        """Whether words such as "the SPA" or "this Agreement" can stand for this document."""
        words = set(words_of(text)) - {"the", "this", "and", "of"}
        return bool(words) and words <= self._vocabulary[document] | _COMMON | _EXTENSIONS
