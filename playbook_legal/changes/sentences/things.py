"""What a clause does for the client when its subject is a thing, but it names a party.

Each function gives 1 for the client, -1 against it, and None where it has nothing to say.
"""

from collections.abc import Sequence
from itertools import pairwise

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.direction import acts_on_object, direction_of, net_direction
from playbook_legal.changes.sentences.phrases import head_words, is_a, noun_of, owner_of, person_in
from playbook_legal.changes.sentences.setting import Setting
from playbook_legal.changes.sentences.tokens import MONEY, OWNER, PARTY, Token

_SOLE = lx.words("sole only exclusive entire")
_RECOURSE = lx.stems("remedy recourse right compensation")
_EXPOSURE = lx.stems("liability obligation duty")
_SURRENDERS = lx.stems("acceptance waiver release admission")
_CONCEDED = lx.CHOICES | lx.BURDENS | _SURRENDERS
_OF_PERSONS = lx.BOUND - {"required", "subjectto"}
_LAID_ON = lx.stems("apply attach impute attribute allocate")
_QUESTIONS = lx.words("whether what which how when")
_HELD = lx.words("to that which")
_NEAR = 5


def by_sole(clause: Clause, setting: Setting) -> int | None:
    """As in "Buyer's sole remedy" and "Seller's entire liability"."""
    tokens = clause.tokens
    for at, token in enumerate(tokens[1:-1], 1):
        if token.word in _SOLE:
            nouns, owner = {word.stem for word in tokens[at + 1 : at + _NEAR]}, tokens[at - 1]
            if owner.word == OWNER and owner.side and nouns & (_RECOURSE | _EXPOSURE):
                return owner.side.value * clause.polarity * (-1 if nouns & _RECOURSE else 1)
            if tokens[at + 1].word in ("remedy", "recourse"):
                return -setting.burden * clause.polarity
    return None


def by_party(clause: Clause, setting: Setting) -> int | None:
    """As in "entitles Seller to", "is Seller's" and "shall be borne by Buyer"."""
    head = clause.head
    if head is None:
        return None
    rest = [token for token in clause.rest[: 3 * _NEAR] if token.word not in lx.ARTICLES]
    if head.word == OWNER and head.side:
        if rest and rest[0].stem in setting.eases:
            return -setting.burden * clause.polarity
        is_burden = is_a(clause.subject, lx.WEIGHTS) or is_a(rest[:2], lx.BURDENS)
        is_burden |= bool(rest) and rest[0].stem in lx.PEOPLE  # for whom it must answer
        return head.side.value * clause.polarity * (-1 if is_burden else 1)
    if not clause.copular and rest[:1] and rest[0].side and (side := person_in(rest)):
        polarity = -clause.polarity if clause.is_conditional else clause.polarity
        return side.value * polarity * _done_to(head, rest[1:])
    if clause.next_word == "that" and not clause.copular:
        return None
    reach = 2 * _NEAR if head.stem in lx.PASSING else _NEAR
    for at, link in enumerate([head, *rest[:reach]]):
        side = person_in(rest[at:]) if rest[at:] and rest[at].side else None
        if side and side.value:
            if link.word != "by":
                gain = _done_through(link, clause, head)
            else:  # after a noun, "by" belongs to the noun: "a breach by Seller"
                gain = _done_by(clause, head) * (not at or not noun_of(rest[:at]))
            if gain:
                return side.value * clause.polarity * gain
    return None


def _done_to(verb: Token, rest: Sequence[Token]) -> int:
    """What a verb does to the party that is its object."""
    if verb.stem in lx.FREEING:
        return 1
    if verb.stem in lx.OBLIGING or verb.stem in lx.CUTTING:
        return -1
    following = rest[0].word if rest else ""
    is_burden = is_a(rest, lx.BURDENS) or following in lx.BOUND
    return -1 if is_burden != (following == "no") else 1


def _done_by(clause: Clause, head: Token) -> int:
    """What a passive is to its agent."""
    if head.word in lx.OWED or (head.stem in lx.PAYING and clause.mode != "may"):
        return -1
    if head.stem in lx.TAKING or head.stem in lx.DECIDING or head.stem == "retain":
        return 1
    if clause.mode == "may":
        return 1
    is_duty = clause.mode == "shall" and not direction_of(clause)
    is_given = head.stem in lx.GIVING_UP and not clause.negated
    return -clause.polarity if is_duty or is_given else 0  # a ban binds as a duty does


def _done_through(link: Token, clause: Clause, head: Token) -> int:
    """What is done to the party that follows a preposition."""
    direction = direction_of(clause) or 1
    if link.word == "against" or (link.word in ("from", "of") and head.word in lx.IN_FORCE):
        return -direction
    if link.word in ("on", "upon"):
        return 1 if is_a(clause.rest, lx.BENEFITS) else -1
    if link.word == "for" and clause.subject and clause.subject[0].word in _QUESTIONS:
        return 1
    if link is head and link.word == "for":  # "It is for the Seller to prove"
        return 1 if any(token.stem in lx.DECIDING for token in clause.rest[:_NEAR]) else -1
    if link.word not in ("to", "in", "with"):
        return 0
    if head.word in lx.BILLED or head.stem in _LAID_ON:
        return -1
    if head.stem in lx.PASSING or head.stem in lx.GIVING_UP - {"give", "make"}:
        return -1 if is_a(clause.subject, lx.WEIGHTS) else 1
    is_sent = head.stem in lx.SAYING or clause.mode == "may" or link.word != "to"
    return 0 if is_sent else direction


def by_owner(clause: Clause, setting: Setting) -> int | None:
    """As in "does not limit Buyer's rights" and "Seller's liability is capped"."""
    if not clause.head or clause.next_word in ("against", "from"):
        return None
    if clause.head.stem in lx.DEEMING and (doer := owner_of(clause.subject)):
        is_conceded = any(token.stem in _SURRENDERS for token in clause.rest[:4])
        return -doer.value * clause.polarity if is_conceded else None  # else it is its predicate
    if clause.head.word == "subjectto" and is_a(clause.rest, lx.BURDENS) and owner_of(clause.rest):
        return clause.polarity * (setting.worth(clause.rest) or 0)
    is_object = not clause.copular and clause.next_word not in lx.PREPOSITIONS
    if clause.next_word == "what" and (side := person_in(clause.rest[1:])):
        is_right = any(token.word in lx.PERMISSIVE for token in clause.rest)
        return side.value * net_direction(clause) * (1 if is_right else -1) or None
    if is_object and not owner_of(clause.rest) and is_a(clause.rest, lx.BENEFITS):
        later = [token for token in clause.tokens if token.start > clause.head.start]
        holders = (
            b.side
            for a, b in pairwise(t for t in later if t.word != "the")
            if a.word in _HELD and b.word == PARTY
        )
        if holder := next(holders, None):  # "any right that Buyer has"
            return holder.value * net_direction(clause) or None
    if is_object and (owner := owner_of(clause.rest)):
        if clause.head.stem in lx.DEEMING and head_words(clause.rest)[-1].stem in _CONCEDED:
            return -owner.value * clause.polarity
        direction = (
            net_direction(clause) or (-1 if clause.has(lx.PARTICLES) else 1) * clause.polarity
        )
        covers = direction_of(clause) > 0 and is_a(clause.subject, lx.RELIEFS)
        return (-direction if covers else direction) * (setting.worth(clause.rest) or 0)
    owner = owner_of(clause.subject)
    if not owner or acts_on_object(clause):
        return None
    if clause.head.word in _OF_PERSONS:
        return -owner.value * clause.polarity
    if clause.mode == "may" and clause.copular and not noun_of(clause.subject):
        return 0
    direction = net_direction(clause) or -_is_measured(clause)
    return direction * (setting.worth(clause.subject) or 0) or None


def _is_measured(clause: Clause) -> bool:
    """To say what a right or a duty comes to is to say that it comes to no more."""
    is_stated = clause.has({MONEY}) or (clause.has({"is"}) and clause.mode == "shall")
    return is_stated and not clause.negated and is_a(clause.subject, _EXPOSURE | _RECOURSE)
