"""What things are worth to the client in one section, for clauses that name no party."""

from collections.abc import Sequence
from dataclasses import dataclass

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.phrases import head_words, noun_of, owner_of
from playbook_legal.changes.sentences.tokens import Token

_ANOTHER = lx.LARGER | {"separate"}
_LESSER = lx.words("lower lesser shorter smaller")
_ROOT = 4  # letters that a verb shares with its noun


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
    is_ban: bool = False
    """Whether the burden is not to do something, so that to forbid more adds to it."""
    is_shield: bool = False
    """Whether the section bounds a burden, so that to cut the section adds to the burden."""
    right: str = ""
    """The verb of the right that the section gives, if it gives one."""
    duty: frozenset[str] = frozenset()
    """The stems of what a party must do, if the burden is an act and not something that befalls."""
    is_debt: bool = False
    """Whether the burden is a liability or an indemnity, on which other sections set limits."""
    terms: frozenset[str] = frozenset()
    """The stems of the redline's opening sentence."""
    eases: frozenset[str] = frozenset()
    """Those of them that lighten the burden: what is excepted, or what must fail for it to fall."""

    def names_ceiling(self, phrase: Sequence[Token]) -> bool:
        words = head_words(phrase)
        if any(token.stem in lx.CEILINGS for token in words):
            return True
        is_pointed = any(token.word in lx.POINTERS for token in words)
        is_sum = is_pointed and any(token.stem in lx.SUMS for token in words)
        return self.is_ceiling and (is_sum or [token.word for token in words] == ["it"])

    def is_exercised(self, phrase: Sequence[Token]) -> bool:
        """Whether the phrase names a use of the right, as "each prepayment" does."""
        root = self.right[:_ROOT]
        return bool(root) and any(token.word.startswith(root) for token in head_words(phrase)[-1:])

    def worth(self, phrase: Sequence[Token]) -> int | None:
        """What the thing that a noun phrase names is to the client; None if its noun is unknown."""
        noun, owner = noun_of(phrase), owner_of(phrase)
        kind = noun.stem if noun else ""
        if owner:
            return -owner.value if kind in lx.BURDENS else owner.value
        if kind in lx.PRICES:  # under a cap, they are its measure
            return self.burden if self.is_ceiling and self.is_debt else self.price or self.burden
        if kind == "interest" and not self.is_debt:
            return self.payment or self.burden
        if kind in lx.RETURNS:
            return -self.price
        if kind in lx.RELIEFS or self.names_ceiling(phrase):
            is_larger = any(token.word in _ANOTHER for token in head_words(phrase))
            return self.burden if is_larger and kind in lx.CEILINGS else -self.burden
        if kind in lx.PROVISIONS:
            return 1
        if noun:
            return self.burden
        words = head_words(phrase)
        is_less = any(token.word in _LESSER for token in words)
        return -self.burden if is_less or (words and words[-1].stem in self.eases) else None
