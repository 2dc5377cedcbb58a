"""Whether a clause is for the client or against it, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.clause import Clause, inner_clause
from playbook_legal.changes.sentences.setting import Setting, head_words, noun_of, owner_of
from playbook_legal.changes.sentences.things import (
    by_ceiling,
    by_owner,
    by_party,
    by_setting,
    by_sole,
    holder,
)
from playbook_legal.changes.sentences.tokens import MONEY, OWNER, PARTY, Side, Token
from playbook_legal.matter.spec import Parties

Effect = Literal["binds_client", "frees_counterparty", "empowers_counterparty", "limits_clause"]


_OPENING = 8  # clauses
_DEBTS = lx.PAYING | {"liabl", "liabil", "advanc", "warranti", "represent"}


class Stance(NamedTuple):
    sign: int
    """1 for the client, -1 against it, and 0 for neither."""
    effect: Effect = "limits_clause"
    """How it is against the client, where it is."""
    named: bool = True
    """Whether the clause names the party, rather than leaving it to be inferred."""


def setting_of(new: Sequence[Clause], old: Sequence[Clause], parties: Parties | None) -> Setting:
    """The setting, from the redline's opening sentence or else from the paper."""
    price = 0
    if parties:
        price = ("customer" in parties.counterparty.roles) - ("customer" in parties.client.roles)
    full = [clause for clause in new[:_OPENING] if clause.is_full]
    sided = [c for c in full if c.actor is Side.BOTH or party_in(c.subject) is not Side.BOTH]
    first = next((clause.sentence for clause in sided or full), None)
    opening = [clause for clause in new if clause.sentence == first]
    burden = next(filter(None, _burdens(opening, old, price)), 0)
    is_deadline = any(clause.has({"within"}) for clause in (*opening, *old))
    is_debt = any(t.stem in _DEBTS for clause in opening for t in clause.tokens)
    payment = burden if is_debt or not price else price
    terms = frozenset(token.stem for clause in opening for token in clause.tokens)
    is_ceiling = any(
        clause.head and (clause.head.stem in lx.CEILINGS or clause.head.word == "exceed")
        for clause in (*opening, *old)
    )
    return Setting(burden, price, payment, -burden if is_deadline else burden, is_ceiling, terms)


def _burdens(opening: Sequence[Clause], old: Sequence[Clause], price: int) -> Iterator[int]:
    """Signs of who bears the section's burden, the surest first."""
    yield from map(_burden, opening)
    tokens = [token for clause in opening for token in clause.tokens]
    yield price * any(token.stem in lx.PRICES or token.stem == "expens" for token in tokens[:12])
    yield from (-token.side.value for token in tokens if token.side)
    yield from map(_burden, old)
    yield -price * any(token.stem in ("warranti", "represent") for token in tokens)
    yield -1 * any(clause.head and clause.head.stem == "mean" for clause in opening)


def _burden(clause: Clause) -> int:
    """A party that is said not to be liable is still the one whose liability is in question."""
    if clause.actor is Side.BOTH:
        return int(clause.negated)
    if clause.actor:
        if clause.head and clause.head.stem in lx.HAVING and clause.mode != "may":
            return clause.actor.value * (gain(clause) if not clause.negated else -1)
        gained = gain(clause) if clause.mode == "may" else gain(replace(clause, negated=False))
        return clause.actor.value * gained
    if owner_of(clause.subject) and noun_of(clause.subject):
        return Setting().worth(clause.subject) or 0
    return by_party(replace(clause, negated=False)) or 0


def stance_of(clause: Clause, setting: Setting) -> Stance:
    verb = next((token.word for token in reversed(clause.tokens) if token.finite), "")
    if (
        clause.has({"example"})
        and not clause.has({"shall", "may", "must", "will"})
        or (
            verb == "would" and clause.mode == "shall" and not clause.has({"shall", "must", "will"})
        )
    ):
        return Stance(0)
    if clause.actor and (inner := inner_clause(clause)):
        said = stance_of(inner, setting)
        is_admission = clause.actor is Side.CLIENT and not said.sign
        if clause.actor is Side.COUNTERPARTY and not said.named:
            return Stance(1)
        return Stance(-1, "binds_client") if is_admission else said
    if clause.actor is Side.BOTH:
        return _mutual(clause)
    if clause.actor:
        return _of_party(clause, clause.actor)
    return _of_thing(clause, setting)


def _of_party(clause: Clause, actor: Side) -> Stance:
    sign = actor.value * gain(clause)
    if sign >= 0:
        return Stance(sign)
    if _is_form(clause):
        return Stance(0)
    if actor is Side.CLIENT:
        return Stance(-1, "binds_client")
    if holder(clause.tokens) is Side.CLIENT:
        return Stance(0)
    is_freed = clause.negated or clause.mode == "need"
    return Stance(-1, "frees_counterparty" if is_freed else "empowers_counterparty")


def _mutual(clause: Clause) -> Stance:
    """What both may do, the other side may do; what both give up, the client gives up."""
    head = clause.head
    if head is None or head.stem in lx.SAYING or _has_form(clause) or clause.has({"own"}):
        return Stance(0)
    if gain(clause) > 0:
        return Stance(-1, "frees_counterparty" if clause.negated else "empowers_counterparty")
    loses = clause.negated or head.stem in (lx.GIVING_UP | lx.PAYING) - {"give", "make"}
    return Stance(-1, "binds_client") if loses and gain(clause) else Stance(0)


def _of_thing(clause: Clause, setting: Setting) -> Stance:
    if payer := cost_bearer(clause.tokens):
        return Stance(-payer.value * (-1 if clause.negated else 1), "binds_client")
    if sole := by_sole(clause, setting):
        return Stance(sole)
    if chooser := holder(clause.tokens) or _gatekeeper(clause):
        return Stance(chooser.value, "empowers_counterparty")
    if (sign := by_ceiling(clause, setting)) is not None:
        return Stance(sign, named=False)
    if (sign := by_party(clause)) is not None:
        return Stance(sign, _effect_on_party(clause))
    if (sign := by_owner(clause, setting)) is not None:
        return Stance(sign, _effect_on_party(clause))
    if _has_form(clause) and not clause.negated:
        return Stance(0)
    sign = by_setting(clause, setting)
    has_sum = clause.has({MONEY}) and not (clause.head and clause.head.word == MONEY)
    if not sign and setting.burden < 0 and not clause.negated and clause.has({"also", "addition"}):
        sign = -(clause.mode == "shall" or clause.has({"addition"}))
    if not sign and clause.is_full and (clause.has(lx.CONTRASTS) or has_sum):
        sign = -1
    if not sign and clause.negated and _waits_for(clause) is Side.COUNTERPARTY:
        sign = -1
    if not sign and not clause.negated and _names_a_charge(clause.rest):
        sign = setting.price
    binds = setting.burden < 0 and not clause.negated
    return Stance(sign, "binds_client" if binds else "limits_clause", named=False)


def _waits_for(clause: Clause) -> Side | None:
    at = next((at for at, token in enumerate(clause.tokens) if token.word == "until"), None)
    return None if at is None else party_in(clause.tokens[at : at + 4])


def _names_a_charge(words: Sequence[Token]) -> bool:
    starts = (at for at, token in enumerate(words) if token.word in ("a", "an"))
    nouns = (noun_of(words[at : at + 6]) for at in starts)
    return any(noun and noun.stem in lx.PRICES and noun.word != "invoice" for noun in nouns)


def _effect_on_party(clause: Clause) -> Effect:
    named = next((token.side for token in (*clause.rest, *clause.tokens) if token.side), None)
    if named is Side.CLIENT:
        return "binds_client"
    noun = noun_of(clause.rest) or noun_of(clause.subject)
    frees = (noun and noun.stem in lx.BURDENS) or (clause.head and clause.head.stem in lx.FREEING)
    return "frees_counterparty" if frees else "empowers_counterparty"


def _gatekeeper(clause: Clause) -> Side | None:
    """The party without whose consent a thing may not be done."""
    for at, token in enumerate(clause.tokens if clause.negated else ()):
        if token.word == "without":
            phrase = clause.tokens[at + 1 : at + 8]
            if any(word.stem in lx.CHOICES for word in phrase):
                return owner_of(phrase)
    return None


def cost_bearer(tokens: Sequence[Token]) -> Side | None:
    """As in "at Buyer's expense" and "for Buyer's account"."""
    words = [token for token in tokens if token.word != "the"]
    for at, token in enumerate(words):
        if token.word in ("at", "for"):
            phrase = words[at + 1 : at + 7]
            costs = ("cost", "expens", "risk") if token.word == "at" else ("account",)
            if any(word.stem in costs for word in head_words(phrase)):
                return owner_of(phrase)
    return None


def _has_form(clause: Clause) -> bool:
    """Whether it says how a notice is given, a day counted or a word read."""
    is_plain = not clause.has({MONEY, "until", "unless", "onlyif"})
    words = (token.word for at, token in enumerate(clause.tokens) if not (at and token.capital))
    return is_plain and not lx.FORMS.isdisjoint(words)


def _is_form(clause: Clause) -> bool:
    if clause.head is None or clause.negated or clause.head.stem not in lx.SAYING:
        return False
    return _has_form(clause) and not clause.has({"within", "before"})


def party_in(tokens: Sequence[Token]) -> Side | None:
    return next((token.side for token in tokens if token.word in (PARTY, OWNER)), None)
