"""A second search before a cell says N/A, which asks only that a subject's words stand together."""

import re
from dataclasses import dataclass

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.own_words import quoted
from playbook_legal.tables.building.finders.sentences import Sentence, sentences_with
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.building.parts import part_at

_ADOPTS = (
    r"incorporated (?:\w+ ){0,4}(?:reference|herein)|mutatis|shall (?:also )?apply (?:\w+ )?to this"
)
_INSTRUMENT = re.compile(r"\bof the ((?:[A-Z][\w-]+ ){0,4}(?:Agreement|Contract|Lease|Plan))\b")
_FULL_STOP = re.compile(r"[a-z)]\.(?=\s)|\n\n")
_REACH, _LIST = 160, 900
PERIOD = r"\b(?:days?|weeks?|months?|years?)\b"


@dataclass(frozen=True)
class Net:
    signs: tuple[str, ...]
    """A sentence is caught if the others all stand near the first."""
    unless: str = "(?!)"
    under: str = ""
    """What one of its headings must say."""

    def catch(self, document: Document) -> Sentence | None:
        cue = self.signs[0].replace(" ", r"[\s-]+")
        return next(filter(self._holds, sentences_with(document, cue)), None)

    def _holds(self, sentence: Sentence) -> bool:
        if not _is_a_term(sentence) or sentence.has(self.unless) or sentence.is_under(self.unless):
            return False
        if not sentence.is_under(self.under):
            return False
        first, *others = self.signs
        stretches = (
            sentence.words[max(0, found.start() - _REACH) : found.end() + _REACH]
            for found in re.finditer(first, sentence.words)
        )
        return any(all(re.search(sign, near) for sign in others) for near in stretches)


def adopted(document: Document, name: str) -> FoundAnswer | None:
    """A clause that takes the provision of that name from another instrument."""
    text = document.text
    for named in re.finditer(
        rf"(?i)[(\[“]([^()\[\]“”]{{0,30}}(?:{name})[^()\[\]“”]{{0,30}})[)\]”]", text
    ):
        # A list of section numbers looks like sections, so it is read to its full stop.
        stop = _FULL_STOP.search(text, named.end(), named.end() + _LIST)
        end = stop.end() if stop else min(len(text), named.end() + _LIST)
        rest = Sentence(document, named.start(), end)
        if rest.has(_ADOPTS) and _is_a_term(rest) and (source := _INSTRUMENT.search(rest.text)):
            return rest.finding(f"As in the {source[1]}", f"its clause {quoted(named[1])} applies")
    return None


def _is_a_term(sentence: Sentence) -> bool:
    is_own = part_at(sentence.document, sentence.start) != "form"
    return is_own and not (sentence.is_representation or sentence.is_heading)
