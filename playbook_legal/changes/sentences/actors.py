"""What a clause does for the party that is its subject."""

from collections.abc import Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.phrases import is_a, noun_of
from playbook_legal.changes.sentences.tokens import MONEY, Token
from playbook_legal.changes.sentences.verbs import is_participle

_TOLD = lx.stems("notify inform told consult warn advise refund compensate credit")
_HAVE = frozenset({"has", "have", "had"})


def gain(clause: Clause) -> int:
    """1 if the subject is freed or empowered, -1 if it is bound or loses something, else 0."""
    if clause.head is None:
        return -1 if clause.negated else 0
    polarity = clause.polarity
    if clause.mode == "may":
        is_patient = clause.copular and clause.head.word not in lx.FREE
        return -polarity if is_patient else polarity
    if clause.mode == "need":
        return 1 if clause.negated or _is_capped(clause) else -1
    if (state := _state(clause, clause.head)) is not None:
        return 1 if state < 0 and _is_capped(clause) else state * polarity
    if clause.head.word in ("so", "this", "that"):
        return 0
    if clause.mode == "shall":
        return (
            0 if clause.copular and is_participle(clause.head.word) and clause.has({"to"}) else -1
        )
    return 0 if clause.negated or clause.copular else -1


def _state(clause: Clause, head: Token) -> int | None:
    """What the predicate, were it affirmed, would be to its subject; None for a mere act."""
    thing = _thing(clause.rest)
    if clause.copular:
        if head.word in lx.BOUND or (head.word == "for" and clause.mode == "shall"):
            return -1
        if head.stem in _TOLD and is_participle(head.word):
            return 1
        words = [head, *clause.rest[:3]]
        return 1 if any(token.word in lx.FREE for token in words) else _thing(words)
    if head.word in _HAVE:
        return thing if thing or clause.mode == "shall" else 0
    if head.stem in lx.PAYING or head.stem in ("need", "lose", "forfeit"):
        return -1
    is_borne = thing == -1 and head.stem in lx.COSTLY  # unlike "shall not make any warranty"
    if head.stem in lx.GIVING_UP and (clause.mode == "is" or is_borne):
        return -1
    if head.stem in lx.TAKING or head.stem == "disclaim":
        return 1
    if head.stem in lx.HAVING:
        if clause.has({"must"}) or (clause.mode == "shall" and is_a(clause.rest, lx.CHOICES)):
            return None  # to have to get a consent is a duty
        if clause.mode == "shall" and head.stem in ("keep", "take"):
            return 1 if is_a(clause.rest, lx.BENEFITS) else None
        if any(token.word == "subjectto" for token in clause.rest[:6]):
            return -1
        return thing or (1 if clause.mode == "is" or head.stem != "retain" else None)
    return None


def _thing(phrase: Sequence[Token]) -> int | None:
    noun = noun_of(phrase)
    if noun is None:
        return 1 if any(token.word == MONEY for token in phrase[:3]) else None
    if noun.stem in lx.PROVISIONS:
        return None
    return -1 if noun.stem in lx.WEIGHTS and noun.word != "interest" else 1


def _is_capped(clause: Clause) -> bool:
    """As in "liable only for the excess", "pays at most" and "need only try"."""
    if clause.head is None:
        return False
    at = next(i for i, token in enumerate(clause.tokens) if token.start == clause.head.start)
    near = clause.tokens[max(0, at - (3 if clause.mode == "need" else 1)) : at + 5]
    return any(token.word in ("only", "atmost", "onlyif") for token in near)
