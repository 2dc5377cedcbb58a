"""Who is burdened by a section, so that a sentence which names no party can be weighed."""

from collections.abc import Sequence
from dataclasses import dataclass

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.tokens import OWNER, PARTY, Side, Token


@dataclass(frozen=True)
class Setting:
    """Each is 1 where the thing is good for the client, -1 where bad, and 0 where unknown."""

    burden: int = 0
    """The duty or liability that the section is about."""
    price: int = 0
    """The payments under the contract."""
    payment: int = 0
    """A sum that is said to be payable."""
    period: int = 0
    """A longer period."""
    is_ceiling: bool = False
    """Whether the section sets a cap, so that "that sum" is the cap."""
    terms: frozenset[str] = frozenset()
    """The stems of the redline's opening sentence."""

    def names_ceiling(self, phrase: Sequence[Token]) -> bool:
        words = head_words(phrase)
        if any(token.stem in lx.CEILINGS for token in words):
            return True
        is_pointed = any(token.word in lx.POINTERS for token in words)
        is_sum = is_pointed and any(token.stem in lx.SUMS for token in words)
        return self.is_ceiling and (is_sum or [token.word for token in words] == ["it"])

    def worth(self, phrase: Sequence[Token]) -> int | None:
        """What the thing that a noun phrase names is to the client; None if its noun is unknown."""
        noun, owner = noun_of(phrase), owner_of(phrase)
        kind = noun.stem if noun else ""
        if owner:
            return -owner.value if kind in lx.BURDENS else owner.value
        if kind in lx.PRICES:
            return self.price or self.burden
        if kind in lx.RETURNS:
            return -self.price
        if kind in lx.RELIEFS or self.names_ceiling(phrase):
            return -self.burden
        if kind in lx.PROVISIONS:
            return 1
        return self.burden if noun else None


_KNOWN = lx.COSTS | lx.BURDENS | lx.BENEFITS | lx.RELIEFS | lx.PRICES | lx.RETURNS | lx.PROVISIONS
_ENDS = lx.PREPOSITIONS | lx.SUBORDINATORS | {PARTY}
_PARTITIVES = frozenset("all any each none part portion half total percent amount".split())
_LONGEST = 14


def head_words(phrase: Sequence[Token]) -> list[Token]:
    """A noun phrase up to whatever qualifies it."""
    words: list[Token] = []
    for token in phrase[:_LONGEST]:
        is_part = token.word == "of" and words and words[-1].word in _PARTITIVES
        is_participle = token.word.endswith(("ed", "ing")) and words and words[-1].word[-1] == "s"
        if words and not is_part and (token.word in _ENDS or is_participle):
            break
        words.append(token)
    return words


def noun_of(phrase: Sequence[Token]) -> Token | None:
    """The last noun of a known class in the phrase's first item that has one."""
    found = None
    for token in head_words(phrase):
        if found and token.word in (",", "and", "or"):
            break
        if token.stem in _KNOWN and not token.word.endswith(("ed", "ing", "ble", "ly")):
            found = token
        elif token.word in ("foregoing", "ceiling"):
            found = token
    return found


def owner_of(phrase: Sequence[Token]) -> Side | None:
    """As in "Buyer's rights" and "the liability of the Seller"."""
    head = head_words(phrase)
    owner = next((token for token in head if token.word == OWNER), None)
    after = [token for token in phrase[len(head) : len(head) + 3] if token.word != "the"]
    if not owner and len(after) > 1 and after[0].word in ("of", "from") and after[1].word == PARTY:
        owner = after[1]
    return owner.side if owner and owner.side is not Side.BOTH else None
