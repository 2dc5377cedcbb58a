"""The words that no quotation may lose or gain: numbers, negations and parties."""

import re
from collections.abc import Iterable

from playbook_legal.documents.caching import per_document
from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.folding import tokens

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
TENS = frozenset(_TENS.split())
NUMBER_WORDS = frozenset([*_VALUES, *SCALES])
UNITS = frozenset(
    "hour hours day days week weeks month months year years business calendar percent per "
    "dollars euros pounds times x usd eur gbp $ € £ ¥".split()
)
MODALS = frozenset("shall will may must can agrees".split())

NEGATION = re.compile(
    r"\b(?:not|no|never|neither|nor|none|nothing|non|cannot|without)\b|n['’]t\b", re.IGNORECASE
)
NEGATING_PREFIXES = frozenset("un non in ir il im dis n".split())
_IDIOMS = re.compile(
    r"\b(?:not\s+(?:be\s+)?limited\s+to|without\s+limit\w*|or\s+not|not\s+only|no\.\s*(?=\d))",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"(?:§|\b(?:section|clause|article|paragraph|schedule|exhibit)s?)\s*\d[\d.]*", re.IGNORECASE
)

# Roles in one group may be names for the same party.
_SIDES = (
    "provider vendor supplier seller licensor contractor consultant manufacturer processor "
    "landlord lessor lender franchisor",
    "customer client buyer purchaser licensee distributor reseller controller subscriber tenant "
    "lessee borrower franchisee",
    "employer company",
    "employee executive",
    "discloser disclosing",
    "recipient receiving",
)
_SIDE_OF = {role: side for side, roles in enumerate(_SIDES) for role in roles.split()}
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


def numbers(text: str) -> set[float]:
    """The values in ``text``, in figures or in words. Section numbers are not values."""
    values: set[float] = set()
    parts: list[float] = []
    for word in [*tokens(_REFERENCE.sub(" ", text)), ""]:
        if word in SCALES:
            scaled = 0.0
            while parts and parts[-1] < SCALES[word]:
                scaled += parts.pop()
            parts.append((scaled or 1) * SCALES[word])
        elif word in _VALUES:
            parts.append(_VALUES[word])
        elif word != "and":
            if parts:
                values.add(sum(parts))
            is_figure = re.fullmatch(r"#\d*\.?\d+#", word[:40])
            parts = [float(word.strip("#"))] if is_figure else []
    return values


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
        if one in _SIDE_OF and _SIDE_OF.get(other) == _SIDE_OF[one] ^ 1:
            return True
        ones, others = self._names.get(one, {one}), self._names.get(other, {other})
        if ones & others:
            return False
        if all(name in self._names or name in self._actors for name in (one, other)):
            return True
        sides = [{_SIDE_OF[n] for n in names if n in _SIDE_OF} for names in (ones, others)]
        # The groups come in opposing pairs; across pairs, "Company" may be anybody.
        return any(side ^ 1 in sides[1] for side in sides[0])


@per_document
def parties_of(document: Document) -> Parties:
    return Parties(document.text)
