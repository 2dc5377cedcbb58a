"""The words that no quotation may lose or gain: numbers, negations and parties."""

import re
from collections.abc import Iterable
from decimal import Decimal

from playbook_legal.documents.caching import per_document
from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.folding import tokens
from playbook_legal.text import negation, numerals
from playbook_legal.text.parties import KIND, OPPOSITE, ROLE_OF_LABEL

SCALES = frozenset(["hundred", *numerals.SCALES])
TENS = frozenset(numerals.TENS)
NUMBER_WORDS = frozenset([*numerals.CARDINALS, *SCALES])
UNITS = frozenset(
    "hour hours day days week weeks month months year years business calendar percent per "
    "dollars euros pounds times x usd eur gbp $ € £ ¥".split()
)
MODALS = frozenset("shall will may must can agrees".split())

NEGATION = re.compile(rf"{negation.NEGATION.pattern}|\bwithout\b")
NEGATING_PREFIXES = frozenset("un non in ir il im dis n".split())
_IDIOMS = re.compile(
    r"\b(?:not\s+(?:be\s+)?limited\s+to|without\s+limit\w*|or\s+not|not\s+only|no\.\s*(?=\d))",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"(?:§|\b(?:section|clause|article|paragraph|schedule|exhibit)s?)\s*\d[\d.]*", re.IGNORECASE
)

# Labels of one side may be names for the same party.
_SIDE_OF = {"company": "employer"} | {
    label.removesuffix(" party"): KIND.get(role, role) for label, role in ROLE_OF_LABEL.items()
}
_SHORT_NAME = re.compile(r"\([^()\"“]{0,40}[\"“]\**([A-Z][\w&. -]{0,40}?)\**[\"”][^()]{0,60}\)")
_ACTOR = re.compile(rf"({'|'.join(map(str.title, _SIDE_OF))})\s+(?:shall|will|may|agrees)\b")
_NAME_BEGINS = re.compile(r"\)|\n\n|\b(?:between|among)\b", re.IGNORECASE)
_NOT_NAMES = frozenset(
    "the this a an and of inc llc ltd corp corporation limited agreement party parties date".split()
)
_PREAMBLE_LENGTH = 6000


def negations(text: str) -> list[re.Match[str]]:
    """The negations of ``text``, leaving out idioms such as "but not limited to"."""
    return list(NEGATION.finditer(_IDIOMS.sub(lambda idiom: " " * len(idiom[0]), text)))


def is_number(word: str) -> bool:
    return word.startswith("#") or word in NUMBER_WORDS


def numbers(text: str) -> set[Decimal]:
    """The values in ``text``. Section numbers are none, nor is the "third" of "third party"."""
    text = _REFERENCE.sub(" ", text)
    found = numerals.numerals_in(text)
    return {n.value for n, start, _ in found if text[start].isdigit() or not n.ordinal}


class Parties:
    """The names that a document gives to its parties, and which of them go together."""

    def __init__(self, text: str) -> None:
        self._names: dict[str, set[str]] = {}
        for short in _SHORT_NAME.finditer(text, 0, _PREAMBLE_LENGTH):
            before = _NAME_BEGINS.split(text[max(0, short.start() - 250) : short.start()])[-1]
            long_name = re.search(r"[A-Z][\w&-]*(?: [A-Z][\w&-]*)*", before)
            words = tokens(short[1])
            acts = re.search(rf"{re.escape(short[1])}\s+(?:shall|will|may|agrees|hereby)\b", text)
            if acts and words and words[-1] not in ("agreement", "term", "date"):
                group = {*words, *tokens(long_name[0] if long_name else "")} - _NOT_NAMES
                for word in group:
                    self._names.setdefault(word, set()).update(group)
        self._actors = {actor.lower() for actor in _ACTOR.findall(text)}

    def among(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word in _SIDE_OF or word in self._names]

    def differ(self, one: str, other: str) -> bool:
        """Whether two names are certainly those of different parties."""
        if one in _SIDE_OF and _SIDE_OF.get(other) == OPPOSITE[_SIDE_OF[one]]:
            return True
        ones, others = self._names.get(one, {one}), self._names.get(other, {other})
        if ones & others:
            return False
        if all(name in self._names or name in self._actors for name in (one, other)):
            return True
        sides = [{_SIDE_OF[n] for n in names if n in _SIDE_OF} for names in (ones, others)]
        # The sides come in opposing pairs; across pairs, "Company" may be anybody.
        return any(OPPOSITE[side] in sides[1] for side in sides[0])


@per_document
def parties_of(document: Document) -> Parties:
    return Parties(document.text)
