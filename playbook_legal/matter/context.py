"""What reading an agent's words needs to know of a matter. None of it depends on the rubric."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from playbook_legal.documents.citations import Citation, CitationError, resolve_citation
from playbook_legal.matter import Matter
from playbook_legal.text import Sentence, Sides, is_heap, is_list, split, words_of
from playbook_legal.text.parties import SYNONYMS
from playbook_legal.text.words import FUNCTION_WORDS, MARKS

_PASTED_RUN = 10
_LONGEST_QUOTATION = 40
_FEWEST_OWN_WORDS = 3


@dataclass(frozen=True)
class Prose:
    """The sentences of a text that are its writer's own, and are sentences."""

    sentences: Sequence[Sentence]
    quoting: frozenset[Sentence] = frozenset()
    """Those among them that are mostly a document's words."""

    def __add__(self, other: "Prose") -> "Prose":
        return Prose([*self.sentences, *other.sentences], self.quoting | other.quoting)


class Context:
    def __init__(self, matter: Matter) -> None:
        self._matter = matter

    @cached_property
    def sides(self) -> Sides:
        """Each word that names one party and not the other."""
        parties = self._matter.spec.parties
        if parties is None:
            return {}
        ours, theirs = (
            {word for name in (*party.names, *party.roles) for word in _first_word(name)}
            for party in (parties.client, parties.counterparty)
        )
        sides = dict.fromkeys(ours - theirs, "client")
        return sides | dict.fromkeys(theirs - ours, "counterparty")

    @cached_property
    def spoken_sides(self) -> Sides:
        """The same, with the words that counsel uses for them in a note."""
        ours = dict.fromkeys(("we", "us", "our", "ours", "client"), "client")
        theirs = dict.fromkeys(("they", "them", "their", "counterparty"), "counterparty")
        supplier = "client" if self._matter.client_role(("provider",)) else "counterparty"
        return ours | theirs | dict.fromkeys(SYNONYMS["provider"][1:], supplier) | {**self.sides}

    def cite(self, text: str) -> Citation:
        """Resolve an agent's citation. One that names no document means the only paper."""
        paper = self._matter.paper
        default = next(iter(paper)) if len(paper) == 1 else None
        return resolve_citation(text, self._matter.documents, default)

    def source(self, text: str, learned: Collection[str]) -> Citation | str:
        """Resolve a citation, or the id of an answer that the agent has learned."""
        named = [
            id for id in learned if re.search(rf"(?i)(?<![\w-]){re.escape(id)}(?![\w-])", text)
        ]
        if named and not any(character.isdigit() for character in text.replace(named[0], "")):
            return max(named, key=len)
        try:
            return self.cite(text)
        except CitationError as error:
            if named:
                return max(named, key=len)
            raise CitationError(f"{error} For an answer, give one of its source_ids.") from None

    def own_prose(self, *texts: str) -> Prose:
        """Drop what is pasted from the documents, disowned, or a heap of keywords."""
        kept, quoting = [], set()
        for sentence in (sentence for text in texts for sentence in split(text)):
            words = [word for word in sentence.words if word not in MARKS]
            pasted = self._pasted(words)
            own = len(words) - pasted
            if pasted and (own < _FEWEST_OWN_WORDS or pasted > _LONGEST_QUOTATION):
                continue
            if not is_list(sentence):
                kept.append(sentence)
                if pasted > 2 * own:
                    quoting.add(sentence)
        return Prose([] if is_heap(kept) else kept, frozenset(quoting))

    def _pasted(self, words: list[str]) -> int:
        """How many of the words lie in long runs that a document has too."""
        runs = self._runs
        if len(words) < _PASTED_RUN or runs.isdisjoint(_runs_of(words)):
            return 0
        total = reach = 0
        for start, run in enumerate(_runs_of(words)):
            if run in runs:
                total += start + _PASTED_RUN - max(start, reach)
                reach = start + _PASTED_RUN
        return total

    @cached_property
    def _runs(self) -> frozenset[int]:
        texts = (words_of(document.text) for document in self._matter.documents.values())
        runs = (_runs_of([word for word in words if word not in MARKS]) for words in texts)
        return frozenset(chain.from_iterable(runs))


def _runs_of(words: list[str]) -> Iterator[int]:
    return map(hash, zip(*[words[start:] for start in range(_PASTED_RUN)], strict=False))


def _first_word(name: str) -> list[str]:
    return [word for word in words_of(name) if word not in FUNCTION_WORDS][:1]
