"""Whether a predicate upholds what it is said of, or cuts it down."""

from collections.abc import Sequence
from itertools import pairwise

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.phrases import head_words, noun_of
from playbook_legal.changes.sentences.tokens import FIGURE, Token
from playbook_legal.changes.sentences.verbs import is_participle

_LINKING = lx.PASSING | lx.stems("has have take step")
_OF_SCOPE = lx.stems("apply survive bind exceed include cover reach exclude mean")


def direction_of(clause: Clause) -> int:
    """1 if the predicate, were it affirmed, upholds or enlarges; -1 if it cuts; else 0."""
    head = clause.head
    if head is None:
        return 0
    is_verb = not clause.copular or is_participle(head.word)
    if any(token.word in lx.PARTICLES for token in (head, *clause.rest[:is_verb])):
        return 0 if cites(clause.rest[:2]) else -1  # "outside Section 9" overrides that section
    for token in _states(clause, head):
        if token.word in lx.IDLE or (token.stem in lx.CUTTING and is_participle(token.word)):
            return -1
        if token.word in lx.IN_FORCE:
            return 1
    if is_verb and head.stem in lx.CUTTING:
        return -1
    return int(is_verb and (head.stem in lx.UPHOLDING or head.stem in lx.DEEMING))


def _states(clause: Clause, head: Token) -> list[Token]:
    """The words that may say what state the subject is in."""
    if head.stem in lx.DEEMING:
        return clause.rest[:5]
    if clause.copular:
        words = [head, *head_words(clause.rest)[:3]]
        return [t for before, t in pairwise([head, *words]) if not _is_suffix(before, t)]
    is_linked = head.stem in _LINKING and clause.next_word not in lx.PRONOUNS
    return [head, *head_words(clause.rest)[:2]] if is_linked else []


def _is_suffix(before: Token, token: Token) -> bool:
    """As in "interest-free"."""
    return token.word == "free" and before.stem in lx.COSTS | lx.PRICES


def net_direction(clause: Clause) -> int:
    """The direction as the clause stands. To uphold a thing only in part is to cut it."""
    direction = direction_of(clause) * clause.polarity
    head = clause.head
    before = [token for token in clause.tokens if head and token.start < head.start][-1:]
    after = clause.rest[:-1][:2] if clause.copular else clause.rest[:2]  # not "a ceiling only"
    is_partial = any(t.word in ("only", "solely") for t in (*clause.subject[:1], *before, *after))
    is_partial &= bool(direction) or clause.copular or clause.mode != "shall"  # else it is a duty
    return -1 if is_partial or clause.is_conditional else direction


def acts_on_object(clause: Clause) -> bool:
    """Whether the object is what is upheld or cut, as in "Installation voids this warranty"."""
    if clause.copular or not clause.head or clause.head.stem in _OF_SCOPE:
        return False
    if clause.next_word in lx.PREPOSITIONS or (
        clause.next_word == "the" and not direction_of(clause)
    ):
        return False
    return noun_of(clause.rest) is not None


def cites(words: Sequence[Token]) -> bool:
    """Whether the words name a section by its number."""
    pairs = pairwise(words)
    return any(kind.stem in lx.PROVISIONS and number.word == FIGURE for kind, number in pairs)
