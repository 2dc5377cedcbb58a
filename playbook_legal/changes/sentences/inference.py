"""What a clause that names no party does for the client: 1, -1, or 0 where nothing shows.

The sign is the worth of the thing spoken of, times what is done to it. An unknown thing is taken
for an item of the section's own burden, so that to leave it out favours whoever bears that.
"""

from collections.abc import Callable
from dataclasses import replace

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.content import content
from playbook_legal.changes.sentences.direction import (
    acts_on_object,
    cites,
    direction_of,
    net_direction,
)
from playbook_legal.changes.sentences.phrases import head_words, is_a, noun_of, owner_of, party_in
from playbook_legal.changes.sentences.setting import Setting
from playbook_legal.changes.sentences.tokens import MONEY, Side, Token
from playbook_legal.changes.sentences.verbs import is_participle
from playbook_legal.text.words import FUNCTION_WORDS

_TOWARD = lx.words("toward towards against")
_BEYOND = lx.words("outside from")
_UNTIL = lx.words("onlyif solongas until unless")
_BRIEFLY = lx.words("only after until first once")
_WRONGFUL = lx.words("without purported attempted violation contrary")
_PREVENTING = lx.stems("prevent prohibit restrict preclude bar")
_STANDING = lx.stems("remain continue survive stay prevail bind force effect effective full")
_DISCHARGED = lx.stems(
    """agreement made given granted approved satisfied met conform accepted performed fulfilled
    cured complete compliance available delivered consented authorized permitted adequate
    performance"""
)
_EXCUSES = lx.stems("reason ground excuse defense justification basis")
_COUNTING = lx.stems("count include exclude disregard ignore reckon")
_LEAVE = lx.words("approved authorized authorised preapproved")
_MANNER = lx.words("in by via through")
_LINKING = lx.DETERMINERS | lx.POINTERS | lx.words("as to be have been having")
_SUFFICING = lx.stems("suffice sufficient enough")
_WHOLLY = lx.words("apply applies has have")
_LICENSES = lx.stems("license sublicense")
_SHORTEST_GLOSS = 10  # tokens


def by_ceiling(clause: Clause, setting: Setting) -> int | None:
    """Where a cap is used up, raised or lowered."""
    if clause.head is None:
        return None
    toward = next((at + 1 for at, t in enumerate(clause.rest[:2]) if t.word in _TOWARD), 0)
    uses_up = toward or (clause.head.stem in lx.USING_UP and not clause.copular)
    if uses_up and setting.names_ceiling(clause.rest[toward:]):
        return -clause.polarity * setting.burden
    is_reckoned = clause.head.stem in _COUNTING and clause.copular and clause.next_word == "in"
    if is_reckoned and any(
        t.stem in lx.CEILINGS for t in clause.tokens if t.start > clause.head.start
    ):
        return -net_direction(clause) * setting.burden
    beyond = next((at + 1 for at, t in enumerate(clause.rest[:2]) if t.word in _BEYOND), 0)
    is_put_beyond = direction_of(clause) < 0 and (beyond or clause.head.word == "outside")
    if is_put_beyond and setting.names_ceiling(clause.rest[beyond:]):
        return clause.polarity * setting.burden
    if not setting.names_ceiling(clause.subject) or owner_of(clause.subject):
        return None
    said = {token.stem for token in (clause.head, *clause.rest[:1])}
    if said & {"less", "lower"} and clause.next_word == "than":
        return -clause.polarity * setting.burden
    if said & lx.USING_UP or said & lx.LOWERING or "includ" in said:
        return -clause.polarity * setting.burden
    return clause.polarity * setting.burden if said & lx.RAISING else None


def inferred(clause: Clause, setting: Setting) -> int:
    head = clause.head
    if clause.has({"gratis"}) and setting.price and not clause.negated:
        return -setting.price
    if head is None:  # "No refunds."
        side = party_in(clause.subject)
        worth = side.value if side and is_a(clause.subject, lx.BENEFITS) else None
        sign = -(worth or setting.worth(clause.subject) or 0) * clause.negated
    else:
        signs = (rule(clause, head, setting) for rule in _RULES)
        sign = next(sign for sign in signs if sign is not None)
    return sign or _by_marks(clause, setting)


def _on_object(clause: Clause, head: Token, setting: Setting) -> int | None:
    if head.stem in _PREVENTING and clause.negated and not noun_of(clause.rest):
        if is_a(clause.subject, lx.RELIEFS):
            return setting.burden
        return 0 if cites(clause.tokens[-8:]) else -setting.burden
    direction = net_direction(clause) or clause.polarity
    if not acts_on_object(clause):
        is_set_off = clause.next_word in ("against", "from") and direction_of(clause) < 0
        if is_set_off and noun_of(clause.rest[1:]) and head.stem not in ("exclud", "exempt"):
            return direction * (setting.worth(clause.rest[1:]) or 0)
        return None
    if head.stem in lx.OBLIGING:  # what a thing requires is a condition on it
        return -direction * (setting.worth(clause.subject) or 0)
    if is_a(clause.rest, lx.RELIEFS):
        is_spared = direction_of(clause) < 0 and clause.negated
        direction *= 0 if is_spared else -1 if head.stem in lx.RAISING else 1
    return direction * (setting.worth(clause.rest) or 0)


def _on_provision(clause: Clause, head: Token, setting: Setting) -> int | None:
    """To end or void a provision is against the client, whose redline it is, whomever it binds."""
    is_scoped = any(token.word == "to" for token in clause.rest[:2])
    if setting.is_debt and cites(clause.subject) and head.stem == "appli" and clause.negated:
        return setting.burden  # the limits on a debt are set aside
    if not is_a(clause.subject, lx.PROVISIONS):
        return 0 if is_scoped and cites(clause.subject) else None
    if net_direction(clause) >= 0:
        return 0
    is_scoped |= bool(clause.rest) and not clause.copular and head.word not in _WHOLLY
    if not is_scoped or head.stem in lx.ENDING or clause.has(_BRIEFLY):
        return -1
    is_own = any(token.word in lx.POINTERS for token in clause.subject[:3])
    return is_own * (-1 if setting.is_shield else -setting.burden)


def _on_period(clause: Clause, head: Token, setting: Setting) -> int | None:
    named = head_words(clause.subject)[-1:]
    if noun_of(clause.subject) or not named or named[0].stem not in lx.PERIODS:
        return None
    if not clause.negated and any(token.word in lx.IDLE for token in (head, *clause.rest[:2])):
        return -1
    if head.stem in _COUNTING and net_direction(clause) < 0:
        return setting.period
    if head.stem in lx.PAUSING:
        return clause.polarity * setting.period
    if head.stem in lx.LOWERING:
        return -clause.polarity * setting.period
    if head.word in lx.OWED:
        return None
    return setting.period if head.stem in lx.STARTING and clause.negated else 0


def _by_modality(clause: Clause, head: Token, setting: Setting) -> int | None:
    """What may or need not be done, by nobody in particular, eases whoever bears the burden."""
    is_claim = is_a(clause.subject, lx.BENEFITS)
    if is_claim and clause.mode == "shall" and clause.has({"within"}) and not clause.negated:
        return -(setting.worth(clause.subject) or 0)  # a right is given a deadline
    if clause.has({"court", "tribunal", "arbitrator"}) and clause.mode == "may":
        return 0  # a power of neither party
    if head.word in lx.FREE and clause.next_word == "to" and not noun_of(clause.subject):
        clause = replace(clause, mode="may", copular=False)
    if clause.mode not in ("may", "need") or (noun_of(clause.subject) and net_direction(clause)):
        return None
    if clause.copular and not is_participle(head.word):
        return None  # "may be direct" permits no act
    frees = clause.polarity if clause.mode == "may" else -clause.polarity
    if clause.mode == "need" and any(token.stem in lx.RELIEFS for token in clause.subject[:6]):
        return frees * setting.burden
    is_ban = frees < 0 and not is_claim and not clause.has(_UNTIL)
    is_stranger = not clause.copular and [token.word for token in clause.subject[:1]] == ["a"]
    return 0 if is_ban or is_stranger else setting.burden * (frees if is_claim else -frees)


def _on_subject(clause: Clause, head: Token, setting: Setting) -> int:
    direction, worth = net_direction(clause), _worth_of_subject(clause, head, setting)
    if head.stem in _SUFFICING and setting.burden < 0 and not setting.duty:
        return -clause.polarity  # less is needed to bring the burden down on the client
    if clause.link == "so" or [token.word for token in clause.subject[:2]] == ["the", "same"]:
        direction = direction or clause.polarity  # it carries the section over to a new case
    if (
        clause.copular
        and head.stem in lx.RELIEFS
        and not is_participle(head.word)
        and is_a(clause.subject, lx.RELIEFS)
    ):
        return 0  # it only says what kind of relief it is
    if "inlieu" in (head.word, clause.next_word):
        return 0  # one thing is put for another, and none is added
    if head.stem == "count" and clause.next_word in _TOWARD:
        return direction * setting.burden
    if not direction and clause.copular:
        return clause.polarity * _as_predicate(clause, head, setting, worth)
    if head.stem in lx.DEEMING and direction == clause.polarity:
        return direction * _as_deemed(clause, setting, worth)
    if head.stem in lx.OBLIGING and not direction:
        direction = 0 if worth is None and clause.negated else -clause.polarity
    if worth is None:
        if setting.is_ban and clause.copular and head.word in lx.FORBIDDEN:
            return -direction * setting.burden
        is_rule = head.word in ("apply", "applies") and not clause.rest
        is_foreign = not content(clause.subject) & (setting.duty | setting.terms)
        if clause.negated and (is_rule or (head.word == "required" and is_foreign)):
            return 0  # nothing shows whom it would have bound
        if head.word == "paid" and clause.next_word in _MANNER:
            return 0
        if direction > 0 and head.stem in _STANDING:
            return 0
        is_eased = any(t.stem in setting.eases for t in clause.tokens if t.start > head.start)
        return direction * setting.burden * (-1 if is_eased and head.stem in _COUNTING else 1)
    return 0 if head.stem in lx.RAISING and is_a(clause.subject, lx.RELIEFS) else direction * worth


_RULES: tuple[Callable[[Clause, Token, Setting], int | None], ...] = (
    *(_on_object, _on_provision, _on_period, _by_modality, _on_subject),
)


def _worth_of_subject(clause: Clause, head: Token, setting: Setting) -> int | None:
    noun = noun_of(clause.subject)
    if noun is None and any(token.word in _WRONGFUL for token in clause.subject):
        return -setting.burden
    if head.stem in ("refund", "repai") and clause.copular:
        return -setting.price
    if head.word in lx.OWED and (noun is None or noun.stem in lx.COSTS):
        return setting.payment
    if noun and noun.stem in _LICENSES and clause.negated:
        return 0  # either side may say that none is implied
    is_known = noun and noun.stem in setting.terms and not clause.negated
    return 0 if is_known and head.word == "paid" else setting.worth(clause.subject)


def _as_deemed(clause: Clause, setting: Setting, worth: int | None) -> int:
    """As in "Silence constitutes approval" and "is treated as collected"."""
    taken_for = [token for token in clause.rest[:8] if token.word not in _LINKING]
    if (found := setting.worth(taken_for or clause.subject)) is not None:
        return found
    is_done = content(head_words(taken_for)) & setting.duty and not is_a(taken_for, lx.PRICES)
    if is_done or any(token.stem in _DISCHARGED for token in (*taken_for[:1], *clause.tokens[-1:])):
        return (worth or 0) if is_a(clause.subject, lx.PRICES) else -setting.burden
    return setting.burden


def _as_predicate(clause: Clause, head: Token, setting: Setting, worth: int | None) -> int:
    """As in "Consulting is a violation" and "Fines are Losses"."""
    if head.stem in _EXCUSES:
        return -setting.burden if head.stem not in setting.terms else 0
    if head.word in _LEAVE and not clause.negated and clause.mode == "is":
        return -setting.burden
    if is_participle(head.word):
        if clause.negated and noun_of(clause.subject):
            return worth or 0
        return setting.price if head.word in lx.BILLED else 0
    if head.word in lx.PREPOSITIONS:
        return 0
    named = [head, *clause.rest]
    if (found := setting.worth(named)) is not None:
        is_same = found == worth and noun_of(clause.subject) is not None and not clause.negated
        return 0 if is_same else found  # to call a thing what it is changes nothing
    if any((t.capital or t.stem in setting.terms) and _is_name(t) for t in head_words(named)):
        return setting.burden
    return -_is_gloss(clause, head, setting)


def _is_name(token: Token) -> bool:
    return token.word.islower() and token.word not in FUNCTION_WORDS


def _is_gloss(clause: Clause, head: Token, setting: Setting) -> bool:
    """Whether it gives a word of the redline a new sense, and not merely its figure."""
    is_term = any(token.stem in setting.terms for token in head_words(clause.subject)[-1:])
    is_said = clause.mode == "is" and not clause.has(lx.NEGATORS) and _is_name(head)
    return is_term and is_said and not clause.link and len(clause.tokens) >= _SHORTEST_GLOSS


def _by_marks(clause: Clause, setting: Setting) -> int:
    """Where the predicate shows nothing: a contrast, a new sum, or a wait for the other side."""
    has_sum = clause.has({MONEY}) and not (clause.head and clause.head.word == MONEY)
    if clause.is_full and (has_sum or clause.has(lx.CONTRASTS)):
        return -1
    if setting.is_exercised(clause.subject) and _sets_terms(clause):
        return -setting.burden  # terms are set on the use of a right
    if clause.negated:
        until = (at for at, token in enumerate(clause.tokens) if token.word == "until")
        return -any(party_in(clause.tokens[at : at + 4]) is Side.COUNTERPARTY for at in until)
    is_more = clause.has({"addition", "additional"}) or (
        clause.mode == "shall" and clause.has({"also"})
    )
    is_more |= any(token.word in lx.LARGER for token in head_words(clause.subject))
    if is_more and setting.burden < 0 and not clause.has(lx.NEGATORS):
        return -1
    starts = (at for at, token in enumerate(clause.tokens) if token.word in ("a", "an"))
    return setting.price * any(is_a(clause.tokens[at : at + 6], lx.CHARGES) for at in starts)


def _sets_terms(clause: Clause) -> bool:
    return clause.mode == "shall" or (clause.mode == "may" and clause.negated)
