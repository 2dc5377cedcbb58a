"""Which tokens are finite verbs, and which of them is a clause's own."""

from collections.abc import Sequence
from itertools import takewhile

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, OWNER, PARTY, Token

OBJECT_STARTS = lx.DETERMINERS | {PARTY, OWNER, "its", "their", "them", "it", "nothing", MONEY}
_BEFORE_NOUNS = (lx.PREPOSITIONS | lx.DETERMINERS | lx.MODALS | lx.AUXILIARIES | lx.BE) - {"this"}
_BEFORE_NOUNS |= {OWNER, FIGURE, "its", "their", "not", "never", "except", "subjectto", "", "("}
_SUBJECTS = lx.PRONOUNS | {PARTY, "which", "who", "that", "this", "nothing", "herein", "here"}
_AFTER_VERBS = OBJECT_STARTS | lx.PREPOSITIONS | lx.SUBORDINATORS | lx.ADVERBS | {FIGURE}
_AFTER_VERBS = (_AFTER_VERBS | {"onlyif", "atmost", "away", "down"}) - {"of", "that", "which"}
_TIMES = frozenset("after before as".split())
FRONTED = (lx.PREPOSITIONS | lx.SUBORDINATORS | lx.EXCEPTIONS | {"should", "even"}) - {
    *("that", "what", "whatever", "which")
}
_CLOSED = _BEFORE_NOUNS | lx.SUBORDINATORS | lx.COORDINATORS | lx.ADVERBS | lx.NEGATORS
_CLOSED |= lx.CONDITIONS | lx.EXCEPTIONS | {"this", "plus", "atmost", "atleast", "gratis"}
_NOUN_ENDINGS = tuple(
    ending + plural
    for ending in "ing ion ment al ance ble tant ity or".split()
    for plural in ("", "s")
)
_VERBS_IN_ER = tuple("cover fer consider deliver render trigger lower alter answer".split())
_NOUNS = frozenset(
    """amounts requests transfers controls offers uses results increases works costs charges caps
    limits credits refunds releases returns states breaches defaults consents covenants guarantees
    bills funds delays needs reserves offsets emails addresses contacts subjects audits deposits
    disputes exercises hires leads measures places posts purchases reviews shares ships supplies
    supports turns causes leaves draws declines rejects captures catches ranks lifts""".split()
)
_REACH = 60  # tokens


def is_adverb(word: str) -> bool:
    return word in lx.ADVERBS or (word.endswith("ly") and word not in ("apply", "supply", "comply"))


def is_state(word: str) -> bool:
    return word in lx.BOUND or word in lx.FREE or word in lx.IN_FORCE


def is_participle(word: str) -> bool:
    return (word.endswith("ed") and not word.endswith("eed")) or word in lx.PARTICIPLES


def _is_noun(word: str) -> bool:
    is_agent = word.endswith(("er", "ers")) and not word.removesuffix("s").endswith(_VERBS_IN_ER)
    return is_agent or word.endswith(_NOUN_ENDINGS)


def mark_verbs(tokens: Sequence[Token]) -> None:
    """Set ``finite`` on each verb; where none is sure to be one, on the likeliest."""
    for at, token in enumerate(tokens):
        token.finite = _is_finite(tokens, at)
    if main_verb(tokens, 0, len(tokens)) is None:
        guesses = (token for at, token in enumerate(tokens) if _is_likely(tokens, at))
        if guess := next(guesses, None):
            guess.finite = True


def main_verb(tokens: Sequence[Token], start: int, end: int) -> int | None:
    """The first finite verb that no subordinate clause holds."""
    end = min(end, start + 2 * _REACH)
    if start < end and tokens[start].word in FRONTED:
        comma = next((at for at in range(start, end) if tokens[at].word == ","), end)
        has_own = any(token.finite for token in tokens[start:comma])
        has_own &= comma + 1 < end and tokens[comma + 1].word not in lx.COORDINATORS | {"which"}
        if has_own and (verb := _first_free_verb(tokens, comma + 1, end)) is not None:
            return verb
    return _first_free_verb(tokens, start, end)


def _first_free_verb(tokens: Sequence[Token], start: int, end: int) -> int | None:
    waiting, found = 0, None
    for at in range(start, end):
        token = tokens[at]
        if token.finite and at > start and tokens[at - 1].word in ("and", "or") and found is None:
            continue
        if token.finite and _is_inverted(tokens, at, start):
            waiting += 1
        elif token.finite and waiting:
            waiting -= 1
        elif token.finite and (found is None or token.word in lx.HELPERS):
            if token.word in lx.HELPERS:
                return at
            found = at
        elif found is not None and (token.word in OBJECT_STARTS or _opens(tokens, at)):
            return found
        elif _opens(tokens, at):
            waiting += 1
        elif found is not None and token.word in lx.COORDINATORS | {",", ";"}:
            return found
        elif token.word == "," and at + 1 < end and not tokens[at + 1].finite:
            waiting = 0
    return found


def _is_inverted(tokens: Sequence[Token], at: int, start: int) -> bool:
    """As in "Should Host lower its prices"."""
    return at == start and tokens[at].word in ("should", "were", "had")


def _opens(tokens: Sequence[Token], at: int) -> bool:
    word = tokens[at].word
    following = tokens[at + 1].word if at + 1 < len(tokens) else ""
    before = tokens[at - 1].word if at else ""
    if word == "that":
        return bool(before) and before not in lx.PREPOSITIONS | lx.COORDINATORS | {",", ";"}
    if word in _TIMES:
        return any(token.finite for token in tokens[at + 2 : at + 5]) and (
            following == PARTY or following in lx.PRONOUNS
        )
    if (word == PARTY or word in lx.PRONOUNS) and at + 1 < len(tokens):
        # A relative with no "that": "customers he knew", "any amount Tenant owes".
        is_noun = before.isalpha() and before.islower() and before not in _CLOSED
        return is_noun and tokens[at + 1].finite and not _is_fronted(tokens, at)
    is_phrase = is_participle(following) or following == "due"
    is_phrase |= word == "evenif" and following not in OBJECT_STARTS | lx.PRONOUNS
    return word in lx.SUBORDINATORS and not is_phrase


def _is_fronted(tokens: Sequence[Token], at: int) -> bool:
    opening = tokens[0].word
    return opening in lx.PREPOSITIONS | lx.SUBORDINATORS or tokens[at + 1].word in lx.MODALS


def _neighbours(tokens: Sequence[Token], at: int) -> tuple[str, str]:
    back = at - 1
    while back >= 0 and at - back < 4 and is_adverb(tokens[back].word):
        back -= 1
    return (
        tokens[back].word if back >= 0 else "",
        tokens[at + 1].word if at + 1 < len(tokens) else "",
    )


def _is_finite(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    word = token.word
    if not (word in lx.HELPERS or token.stem in lx.VERBS):
        if at and tokens[at - 1].word == "who":
            return word.islower() and word not in _CLOSED
        if _follows_subject(tokens, at):
            return True
        return word == "=" or (word == "to" and _is_terse_duty(tokens, at))
    before, after = _neighbours(tokens, at)
    if word == "need":
        return before not in _BEFORE_NOUNS or before == "not"
    if word in lx.HELPERS:
        is_month = word == "may" and token.capital and after == FIGURE
        return before not in lx.MODALS | {"to", "not", "at"} and not is_month
    if (token.capital and at) or is_participle(word) or _is_noun(word):
        return False
    is_numbered = before == FIGURE and word.endswith("s") and word not in _NOUNS
    if (before in _BEFORE_NOUNS and not is_numbered) or after in lx.HELPERS:
        return False
    if word.endswith("s") and not word.endswith("ss"):
        is_noun = word in _NOUNS or before in ("and", "or")
        if before == ",":
            return after in OBJECT_STARTS or (after == "to" and not is_noun)
        if before in _SUBJECTS:
            return after != "of"
        return after in OBJECT_STARTS if is_noun else after != "of"
    if before in ("they", "which", "that") or (before == PARTY and _is_plural(tokens, at)):
        return after != "of" and (before != "that" or f"{word}s" not in _NOUNS)
    is_plural = before.endswith("s") and not before.endswith("ss") and before not in _CLOSED
    is_sure = after in _AFTER_VERBS or not after or is_state(after) or f"{word}s" not in _NOUNS
    return is_plural and not tokens[at - 1].finite and is_sure and after != "of"


def _follows_subject(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word of no known class comes next after a party that opens a clause."""
    word, back = tokens[at].word, at - 1
    if tokens[at].capital or not word.islower() or word in _CLOSED or is_adverb(word):
        return False
    while back > 0 and at - back < 3 and is_adverb(tokens[back].word):
        back -= 1
    if back < 0 or tokens[back].word != PARTY or is_participle(word) or _is_noun(word):
        return False
    opens = back == 0 or tokens[back - 1].word in lx.COORDINATORS | {",", ";"}
    following = tokens[at + 1].word if at + 1 < len(tokens) else ""
    agrees = word.endswith("s") != _is_plural(tokens, back + 1)
    return opens and agrees and following in _AFTER_VERBS


def _is_plural(tokens: Sequence[Token], at: int) -> bool:
    """Whether the party before the verb is "we", "you" or "the parties"."""
    party = tokens[at - 1]
    return party.end - party.start <= len("you") or (
        party.side is not None and not party.side.value
    )


def _is_terse_duty(tokens: Sequence[Token], at: int) -> bool:
    """As in "Seller to complete all releases" and "Notice to state what happened"."""
    if not 0 < at < len(tokens) - 1 or tokens[at + 1].capital:
        return False
    verb = tokens[at + 1]
    if verb.word == "be":
        return tokens[at - 1].word != "cease" and not any(
            token.finite for token in tokens[max(0, at - _REACH) : at]
        )
    last = first = at - 1 - (at > 1 and tokens[at - 1].word == "not")
    while first and last - first < 2 and tokens[first].capital and tokens[first - 1].capital:
        first -= 1
    if verb.word in OBJECT_STARTS or (first and tokens[first - 1].word not in (":", ";", "—")):
        return False
    if tokens[last].word == PARTY:
        return True
    is_name = (
        tokens[last].capital
        and not tokens[last].word.endswith(("s", "ing"))
        and verb.word.islower()
    )
    main = takewhile(lambda t: t.word not in lx.SUBORDINATORS, tokens[at + 2 : at + _REACH])
    return (is_name or verb.stem in lx.VERBS) and not any(map(_may_be_verb, main))


def _may_be_verb(token: Token) -> bool:
    is_present = token.stem in lx.VERBS and token.word.endswith("s") and token.word not in _NOUNS
    is_present &= not token.capital and not _is_noun(token.word)
    return is_present or token.word in lx.HELPERS


def _is_likely(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    before, after = _neighbours(tokens, at)
    if token.word == "to":
        return at > 0 and tokens[at - 1].capital and bool(after) and tokens[at + 1].stem in lx.VERBS
    if token.capital or before in _BEFORE_NOUNS or before in lx.COORDINATORS or before == ",":
        return False
    if not token.word.isalpha() or not token.word.islower() or token.word in _CLOSED:
        return False
    if token.word.endswith("s") and not token.word.endswith(("ss", "ances", "ions", "ments")):
        known = token.stem in lx.VERBS and after in _AFTER_VERBS
        is_singular = tokens[0].word in lx.DETERMINERS and not before.endswith("s")
        known |= is_singular and after in lx.PREPOSITIONS - {"of"} and token.word not in _NOUNS
        return known or after in OBJECT_STARTS | lx.PARTICLES or (before == PARTY and after != "of")
    if is_participle(token.word) or _is_noun(token.word):
        return False
    if after not in OBJECT_STARTS:
        is_verb = (
            token.stem in lx.CUTTING | lx.UPHOLDING | lx.PASSING and f"{token.word}s" not in _NOUNS
        )
        return is_verb and bool(after) and after != "of"
    return before.endswith("s") or before == PARTY or token.stem in lx.VERBS
