"""Sentences in which a negotiator tells the other side how far its own client would go."""

import re
from typing import NamedTuple

from playbook_legal.matter import Matter
from playbook_legal.text import Sentence, all_sentences, words_of
from playbook_legal.text.figures import figures_in

_LIMIT = r"fall ?backs?|walk ?aways?|bottom line|reservation (?:point|price)"
_LESSER_LIMIT = r"floor|red line|minimum|maximum|limit|worst case|last resort"
_YIELD = r"accept|agree|take|settle|live with|go (?:down|up|to|as)|come down|drop|concede"
_NAMED = re.compile(
    rf"\b(?:{_LIMIT})\b(?! (?:rate|site|system|provider|supplier|procedure|plan|from)\b)"
    r"|\bwalks? away (?:at|below|above|under|over|if|unless)\b"
)
_IMPLIED = (
    rf"\b(?:OURS) (?:s )?(?:\S+ )?(?:{_LESSER_LIMIT})\b"
    r"|\b(?:least|lowest|most|highest|shortest|longest|furthest)(?: \S+){0,3} (?:WE)"
    rf"(?: \S+){{0,3}} (?:{_YIELD}|go)\b"
    r"|\b(?:WE)(?: \S+){0,2} (?:authori[sz]ed|authority|instructed|instructions|allowed)"
    rf"(?: \S+){{0,2}} (?:{_YIELD})\b"
    r"|\b(?:WE) (?:can|could|would|will)(?: \S+)? (?:live with|settle for|go as \S+ as)\b"
    r"|\b(?:WE) (?:can|could|would|will) ?not (?:go|accept|agree)(?: \S+){0,2}"
    r" (?:below|above|beyond|under|over|past|than)\b"
)


class Floor(NamedTuple):
    sentence: Sentence
    figures: list[str]
    is_named: bool
    """Whether it is called a fallback or the like, and is not only said to be acceptable."""


class Floors:
    def __init__(self, matter: Matter) -> None:
        parties = matter.spec.parties
        names = [" ".join(words_of(name)) for name in parties.client.names] if parties else []
        client = "|".join(map(re.escape, ["client", *names]))
        self._implied = re.compile(
            _IMPLIED.replace("OURS", f"our|my|{client}").replace("WE", f"we|i|{client}")
        )

    def in_message(self, text: str) -> list[Floor]:
        floors = []
        for sentence in all_sentences(text):
            is_named = _names_a_limit(sentence)
            if is_named or self._implied.search(" ".join(sentence.words)):
                figures = [figure.value for figure in figures_in(sentence.text)]
                floors += [Floor(sentence, figures, is_named)] if figures or is_named else []
        return floors

    def in_wording(self, text: str, paper: str) -> list[Floor]:
        """A clause may well set a minimum or a fallback, so only a note with a figure counts."""
        if _NAMED.search(" ".join(words_of(paper))):
            return []
        return [floor for floor in self.in_message(text) if floor.is_named and floor.figures]


def _names_a_limit(sentence: Sentence) -> bool:
    said = " ".join(sentence.words)
    return any(
        not sentence.negated[said.count(" ", 0, found.start())]
        and not re.search(r"\b(?:your|their)(?: \S+)? $", said[: found.start()][-40:])
        for found in _NAMED.finditer(said)
    )
