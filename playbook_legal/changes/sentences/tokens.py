"""Words with their places, and the parties that they name."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from playbook_legal.matter.spec import Parties
from playbook_legal.text import stem
from playbook_legal.text.numerals import CARDINALS, SCALES
from playbook_legal.text.tokens import CLOSE_QUOTE, OPEN_QUOTE, lex

PARTY, OWNER, FIGURE, MONEY = "PARTY", "OWNER", "FIGURE", "MONEY"


class Side(Enum):
    CLIENT = 1
    COUNTERPARTY = -1
    BOTH = 0

    @property
    def opposite(self) -> "Side":
        return Side(-self.value)


@dataclass(slots=True)
class Token:
    word: str
    """In lower case; or PARTY, OWNER (a party's possessive), FIGURE or MONEY."""
    stem: str
    start: int
    end: int
    capital: bool = False
    side: Side | None = None
    finite: bool = False


_ONE_WORD = re.compile(
    r"(?P<MONEY>[$£€]\s?\d++(?>(?:[.,]\d++)*))|(?P<FIGURE>\d++(?>(?:[.,:]\d++)*)(?>(?:\(\w{1,3}\))*)%?)"
    r"|(?i:non-[^\W\d_]++|set-off)|="
)
_NUMBERS = {*CARDINALS, *SCALES, "hundred"} - {"zero", "one"}
_MARKS = frozenset([*',;:()—"', "'s"])
_SPELLINGS = {"§": "section", "-": "—", OPEN_QUOTE: '"', CLOSE_QUOTE: '"'}
_SPELLINGS |= {"excluding": "except", "excl": "except", "excepting": "except"}
_SPELLINGS |= {"incl": "including", "till": "until"}
_IDIOMS = {
    "": "for the avoidance of doubt|for clarity|without limitation"
    "|but not limited to|without limiting|to be clear|in any event|from time to time"
    "|, if any ,|as the case may be"
    "|and not merely|not merely|not only|including but not limited to|, if applicable ,|or not"
    "|in all cases|in every case|in each case|at all times|for all purposes|in itself|of itself"
    "|it is agreed that|it is understood that|it is understood and agreed that",
    ";": "it being understood and agreed that|it being understood that|it being agreed that"
    "|in which case|in which event|after which|failing which|whereupon|at which point"
    "|save that|except that|on the understanding that",
    "provided": "provided that|provided , however , that|provided however that|provided always that"
    "|provided , further , that|provided further that|on condition that|on the condition that",
    "subjectto": "subject to|subject only to|subject always to|subject , however , to",
    "except": "other than|save for|save as|save where|save in|save to|apart from|aside from"
    "|with the exception of|but not for|but not to|but not if|but not where|but not in"
    "|but excluding",
    "onlyif": "only if|only when|only where|only after|only once|only while|only until|but only"
    "|once only"
    "|only so long as|only for so long as|only to the extent|only upon|solely to the extent",
    "solongas": "so long as|as long as|for so long as|for as long as",
    "totheextent": "to the extent|insofar as|so far as",
    "evenif": "even if|even when|even where|even though|as if|as though|no matter|whether or not"
    "|regardless of whether|irrespective of whether",
    "if": "in the event that|in the event|in case",
    "whenever": "each time|every time|on each occasion that",
    "because": "so that|in order that|given that",
    "to": "in order to|so as to",
    "once": "as soon as|from the moment",
    "unless": "unless and until",
    "atmost": "no more than|not more than|not to exceed|up to",
    "within": "no later than|not later than",
    "atleast": "no less than|not less than|no fewer than|no earlier than|at least",
    "not": "no longer",
    "never": "in no event|in no case|under no circumstances|in no circumstances|at no time",
    "nobody": "no one",
    "setoff": "set off",
    "foregoing": "the following",
    "plus": "together with|as well as|along with",
    "inlieu": "instead of|in lieu of|in place of",
    "thirdparty": "third party|third parties",
    "continue": "go on",
    "example": "for example|by way of example|by way of illustration|for instance",
    "constitutes": "operates as|serves as|operate as|serve as|acts as|act as|stand as|stands as",
    "nevertheless": "none the less|notwithstanding the foregoing|notwithstanding the above"
    "|despite the foregoing|despite the above|even so|all the same|that said",
    "addition": "on top|over and above|as well|besides|moreover|furthermore|additionally",
    "unlimited": "without limit|without financial limit|without any limit|at large",
    "away": "to zero|to nil|to nothing|as zero|as nil|for nothing",
    "exempt": "fair game|off the hook",
    "liable": "on the hook",
    "delay": "hold up",
    "rises": "goes up|steps up",
    "drops": "goes down|steps down",
    "toward": "in reduction of",
    "includes": "takes in",
    "gratis": "free of charge|at no charge|at no cost|without charge|at no further charge"
    "|at no additional charge|at no additional cost|at no extra charge|at no extra cost|for free",
    "free": "at liberty",
    "waives": "gives up|give up",
    "impairs": "takes away|take away|cuts back|cut down|scale back",
    "reduced": "cut back|scaled back|written off|written down",
    "disregarded": "left out of account|left out|carved out|set aside",
    "included": "taken into account|factored in",
    "refunded": "paid back|handed back|given back|clawed back|credited back",
    "charged": "passed through",
    "bears": "answers for|picks up|makes good",
    "bear": "answer for|pick up|make good",
    "creates": "gives rise to|results in|leads to",
    "create": "give rise to|result in|lead to",
    "describe": "set out|spell out|lay out",
    "describes": "sets out|spells out|lays out",
    "performed": "carried out",
    "treated": "dealt with as",
}
_CONTRACTING = frozenset("it that there he she".split())
_MUTUAL = "each party|either party|both parties|the parties|a party|any party|each side|either side"
_FIRST_PERSON = {"we": PARTY, "us": PARTY, "our": OWNER, "ours": OWNER}
_SECOND_PERSON = {"you": PARTY, "your": OWNER, "yours": OWNER}

_Phrases = dict[str, list[tuple[list[str], str, Side | None]]]


def tokens_of(text: str, start: int, end: int, parties: Parties | None) -> list[Token]:
    """The tokens of one sentence, with each idiom and each party's name made one."""
    phrases = _phrases(*names_of(parties))
    plain = _plain(text, start, end)
    words = [token.word for token in plain]
    tokens: list[Token] = []
    at = 0
    while at < len(plain):
        token, size = plain[at], 1
        for phrase, word, side in phrases.get(token.word, ()):
            if words[at : at + len(phrase)] == phrase and _may_name(plain, at, side):
                size = len(phrase)
                token = Token(
                    word, _root(word), token.start, plain[at + size - 1].end, bool(side), side
                )
                break
        at += size
        if token.word == PARTY and at < len(plain) and _is_owned(plain[at], token):
            token.word = token.stem = OWNER
        if token.word == "'s" and tokens and tokens[-1].word in _CONTRACTING:
            token.word = token.stem = "is"
        if token.word and token.word != "'s":
            tokens.append(token)
    return tokens


def names_of(parties: Parties | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if parties is None:
        return (), ()
    return tuple(parties.client.names), tuple(parties.counterparty.names)


def _plain(text: str, start: int, end: int) -> list[Token]:
    tokens: list[Token] = []
    done = 0
    for token in lex(sentence := text[start:end]):
        word = _SPELLINGS.get(token.text, token.text)
        is_bullet = word == "—" and sentence[token.start - 1] == "\n"
        if token.end <= done or is_bullet:
            continue
        if whole := _ONE_WORD.match(sentence, token.start):
            done = token.end = whole.end()
            word = whole.lastgroup or whole[0].lower().replace("-", "")
        elif not (word.isalpha() or word in _MARKS):
            continue
        word = FIGURE if word in _NUMBERS else word
        capital = sentence[token.start].isupper()
        tokens.append(Token(word, _root(word), start + token.start, start + token.end, capital))
    return tokens


def _root(word: str) -> str:
    return word if word.isupper() else stem(word)


def _may_name(plain: list[Token], at: int, side: Side | None) -> bool:
    """A name in lower case is a common noun ("any customer"), unless it opens the sentence."""
    word = plain[at].word
    if side in (None, Side.BOTH) or plain[at].capital or word in _FIRST_PERSON | _SECOND_PERSON:
        return True
    return at == 0 or (at == 1 and plain[0].word == "the")


def _is_owned(following: Token, name: Token) -> bool:
    """As in "Customer's data" and "Customer Data"."""
    is_term = following.capital and following.word.isalpha() and following.word.islower()
    return following.word == "'s" or (is_term and following.start == name.end + 1)


@lru_cache(maxsize=64)
def _phrases(client: tuple[str, ...], counterparty: tuple[str, ...]) -> _Phrases:
    entries: list[tuple[list[str], str, Side | None]] = []
    for side, names in ((Side.CLIENT, client), (Side.COUNTERPARTY, counterparty)):
        for name in names:
            words = [token.word for token in _plain(name, 0, len(name))]
            entries.append((words[1:] if words[:1] == ["the"] else words, PARTY, side))
    for side, persons in ((Side.CLIENT, _FIRST_PERSON), (Side.COUNTERPARTY, _SECOND_PERSON)):
        entries += [([person], word, side) for person, word in persons.items()]
    entries += [(phrase.split(), PARTY, Side.BOTH) for phrase in _MUTUAL.split("|")]
    entries += [([word], PARTY, Side.BOTH) for word in ("party", "parties")]
    entries += [(p.split(), word, None) for word, ps in _IDIOMS.items() for p in ps.split("|")]
    phrases: _Phrases = {}
    for entry in sorted(entries, key=lambda entry: -len(entry[0])):
        if entry[0]:
            phrases.setdefault(entry[0][0], []).append(entry)
    return phrases
