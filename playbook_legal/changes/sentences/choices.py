"""Phrases that leave a matter to one party's choice, or put it at one party's cost."""

from collections.abc import Sequence
from typing import NamedTuple

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.phrases import head_words, owner_of
from playbook_legal.changes.sentences.tokens import OWNER, Side, Token

_BEFORE_CHOICE = lx.words("in at to on subjectto with upon")
_BEFORE_CHOOSER = lx.CONDITIONS | lx.words(
    "if unless until where when whenever once as that which whatever"
)
_COSTS = {"at": lx.stems("cost expense risk"), "for": lx.stems("account")}
_FAVOURS = {"in": "favor", "for": "benefit"}
_NEAR = 5


class Phrase(NamedTuple):
    side: Side
    at: int
    """Where it starts, among the tokens."""


def chooser(tokens: Sequence[Token]) -> Phrase | None:
    """As in "in Seller's discretion", "if Seller so decides" and "with the consent of Buyer"."""
    for at, token in enumerate(tokens):
        if token.side is None or token.side is Side.BOTH or not at:
            continue
        start = at - 1 - (at > 1 and tokens[at - 1].word == "the")
        link, before = tokens[start].word, tokens[max(0, at - _NEAR) : at]
        after = tokens[at + 1 : at + _NEAR]
        if token.word == OWNER and link in _BEFORE_CHOICE:
            chooses = any(word.stem in lx.CHOICES for word in after)
        elif link in _BEFORE_CHOOSER or any(word.word == "whatever" for word in before):
            chooses = _affirms(after, lx.DECIDING)
        else:
            chooses = link in ("by", "of") and _affirms(before, lx.CHOICES - {"agreement"})
        if chooses:
            return Phrase(token.side, start)
    return None


def _affirms(words: Sequence[Token], stems: frozenset[str]) -> bool:
    if any(token.word in lx.NEGATORS or token.word == "without" for token in words):
        return False
    return any(token.stem in stems and not token.capital for token in words)


def gatekeeper(tokens: Sequence[Token]) -> Side | None:
    """As in "without Buyer's consent"."""
    for at, token in enumerate(tokens):
        phrase = tokens[at + 1 : at + 8]
        if token.word == "without" and any(word.stem in lx.CHOICES for word in phrase):
            return owner_of(phrase)
    return None


def favoured(tokens: Sequence[Token]) -> Side | None:
    """As in "in Buyer's favour" and "for the benefit of Buyer"."""
    for at, token in enumerate(tokens):
        phrase = tokens[at + 1 : at + 8]
        if token.word in _FAVOURS and any(
            t.stem == _FAVOURS[token.word] for t in head_words(phrase)
        ):
            return owner_of(phrase)
    return None


def cost_bearer(tokens: Sequence[Token]) -> Phrase | None:
    """As in "at Buyer's expense" and "for Buyer's account"."""
    for at, token in enumerate(tokens):
        if token.word in _COSTS:
            phrase = tokens[at + 1 : at + 8]
            is_cost = any(word.stem in _COSTS[token.word] for word in head_words(phrase))
            if is_cost and (owner := owner_of(phrase)):
                return Phrase(owner, at)
    return None
