"""A noun phrase's noun and its owner."""

from collections.abc import Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.tokens import FIGURE, OWNER, PARTY, Side, Token

_KNOWN = lx.COSTS | lx.BURDENS | lx.BENEFITS | lx.RELIEFS | lx.PRICES | lx.RETURNS | lx.PROVISIONS
_ENDS = lx.PREPOSITIONS | lx.SUBORDINATORS | {PARTY}
_PARTITIVES = lx.words(
    "all any each none neither either some most part portion half total whole percent amount"
)
_NOT_NOUNS = ("ed", "ing", "ble", "ly")
_IN_ING = lx.words("foregoing ceiling undertaking wording")
_LONGEST = 14


def head_words(phrase: Sequence[Token]) -> list[Token]:
    """A noun phrase up to whatever qualifies it."""
    words: list[Token] = []
    for token in phrase[:_LONGEST]:
        is_part = token.word == "of" and _is_quantity(words)
        is_participle = token.word.endswith(("ed", "ing")) and words and words[-1].word[-1] == "s"
        if words and not is_part and (token.word in _ENDS or is_participle):
            break
        words.append(token)
    return words


def _is_quantity(words: Sequence[Token]) -> bool:
    """As in "half of" and "three months of"."""
    is_measure = len(words) > 1 and words[-2].word == FIGURE and words[-1].stem in lx.PERIODS
    return is_measure or (bool(words) and words[-1].word in _PARTITIVES)


def noun_of(phrase: Sequence[Token]) -> Token | None:
    """The last noun of a known class in the phrase's first item that has one."""
    found = None
    for token in head_words(phrase):
        if found and token.word in (",", "and", "or"):
            break
        is_noun = token.word in _IN_ING or not token.word.endswith(_NOT_NOUNS)
        if token.stem in _KNOWN and is_noun:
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


def person_in(phrase: Sequence[Token]) -> Side | None:
    """The party that a noun phrase names, itself or through its people."""
    words = [token for token in phrase[:_LONGEST] if token.word not in lx.ARTICLES]
    if words and words[0].word == PARTY:
        return words[0].side
    head = head_words(words)
    if not head or head[-1].stem not in lx.PEOPLE:
        return None
    after = words[len(head) :]
    return owner_of(words) or (after[1].side if after[1:] and after[0].word == "of" else None)


def is_a(phrase: Sequence[Token], kind: frozenset[str]) -> bool:
    noun = noun_of(phrase)
    return noun is not None and noun.stem in kind


def party_in(tokens: Sequence[Token]) -> Side | None:
    return next((token.side for token in tokens if token.side), None)
