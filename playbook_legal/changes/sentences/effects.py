"""Whether a clause is for the client or against it, and how."""

from typing import Literal, NamedTuple

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.choices import chooser, cost_bearer, favoured, gatekeeper
from playbook_legal.changes.sentences.clause import Clause, inner_clause
from playbook_legal.changes.sentences.direction import direction_of
from playbook_legal.changes.sentences.inference import by_ceiling, inferred
from playbook_legal.changes.sentences.phrases import is_a, party_in
from playbook_legal.changes.sentences.setting import Setting
from playbook_legal.changes.sentences.things import by_owner, by_party, by_sole
from playbook_legal.changes.sentences.tokens import MONEY, Side
from playbook_legal.changes.sentences.verbs import is_participle

Effect = Literal["binds_client", "frees_counterparty", "empowers_counterparty", "limits_clause"]
_NEW_MATTER = lx.words("within before prior advance of about all")
_BINDING = lx.words("shall will must may")
_WEAPONS = lx.CUTTING | lx.TAKING | lx.RAISING | lx.HAVING | lx.stems("assign require")
_SUGGESTING = lx.stems("supplement consult propose suggest comment discuss")
_NEAR = 6


class Stance(NamedTuple):
    sign: int
    """1 for the client, -1 against it, and 0 for neither."""
    effect: Effect = "limits_clause"
    """How it is against the client, where it is."""
    named: bool = True
    """Whether the clause names the party, rather than leaving it to be inferred."""


def stance_of(clause: Clause, setting: Setting) -> Stance:
    is_supposed = clause.has({"example"}) or (clause.mode == "shall" and clause.has({"would"}))
    if is_supposed and not clause.has(_BINDING):
        return Stance(0)
    if clause.actor and (inner := inner_clause(clause)):
        return _of_statement(clause.actor, _of_clause(inner, setting), _is_fact(inner))
    return _of_clause(clause, setting)


def _of_statement(speaker: Side, said: Stance, is_fact: bool) -> Stance:
    """What a party agrees to or acknowledges is its admission, unless it is plainly for it."""
    if speaker is Side.BOTH or (said.named and said.sign and not is_fact):
        return said
    return Stance(-speaker.value, "binds_client")


def _is_fact(said: Clause) -> bool:
    """Whether it tells how things are, were or would be, and so sets no term."""
    is_past = said.head is not None and is_participle(said.head.word) and not said.copular
    is_act = not (said.actor or said.copular or direction_of(said) < 0)
    return (said.mode == "is" and (is_past or is_act)) or said.has({"would"})


def _of_clause(clause: Clause, setting: Setting) -> Stance:
    if clause.actor is Side.BOTH:
        return _of_both(clause)
    return _of_party(clause, clause.actor) if clause.actor else _of_thing(clause, setting)


def _of_party(clause: Clause, actor: Side) -> Stance:
    gained = gain(clause)
    if gained > 0 and _is_narrowed(clause):
        gained = -1
    sign = actor.value * gained
    if sign >= 0:
        return Stance(sign)
    is_said = clause.head and clause.head.stem in lx.SAYING and not clause.negated
    if is_said and _is_form(clause) and not clause.has(_NEW_MATTER):
        return Stance(0)
    if actor is Side.CLIENT:
        return Stance(-1, "binds_client")
    if clause.mode == "may" and clause.head and clause.head.stem in _SUGGESTING:
        return Stance(0)
    if (choice := chooser(clause.tokens)) and choice.side is Side.CLIENT:
        return Stance(0)
    is_freed = clause.negated or clause.mode == "need"
    return Stance(-1, "frees_counterparty" if is_freed else "empowers_counterparty")


def _is_narrowed(clause: Clause) -> bool:
    """To have a right "only" thus is to be bound, unless the other side gains a new weapon."""
    is_right = clause.mode == "may" or (clause.head and clause.head.stem in lx.HAVING)
    if not (is_right and clause.head and clause.is_restricted) or clause.negated:
        return False
    if (choice := chooser(clause.tokens)) and choice.side is clause.actor:
        return False
    return clause.actor is Side.CLIENT or clause.head.stem not in _WEAPONS


def _of_both(clause: Clause) -> Stance:
    """What both may do, the other side may do; what both give up, the client gives up."""
    head = clause.head
    if head is None or head.stem in lx.SAYING or _is_form(clause) or clause.has({"own"}):
        return Stance(0)
    gained = gain(clause)
    if gained > 0:
        return Stance(-1, "frees_counterparty" if clause.negated else "empowers_counterparty")
    loses = gained and (clause.negated or head.stem in lx.COSTLY)
    return Stance(-1, "binds_client") if loses else Stance(0)


def _of_thing(clause: Clause, setting: Setting) -> Stance:
    if cost := cost_bearer(clause.tokens):
        is_denied = clause.negated and clause.tokens[cost.at] in clause.rest
        return Stance(cost.side.value * (1 if is_denied else -1), "binds_client")
    if beneficiary := favoured(clause.rest):
        return Stance(beneficiary.value * clause.polarity, "empowers_counterparty")
    if sign := by_sole(clause, setting):
        return Stance(sign)
    choice = chooser(clause.tokens)
    if side := choice.side if choice else clause.negated and gatekeeper(clause.tokens):
        return Stance(side.value, "empowers_counterparty")
    if (sign := by_ceiling(clause, setting)) is not None:
        return Stance(sign, named=False)
    if (sign := by_party(clause, setting)) is not None or (
        sign := by_owner(clause, setting)
    ) is not None:
        return Stance(sign, _effect_on_party(clause))
    if _is_form(clause) and not clause.negated:
        return Stance(0)
    binds = setting.burden < 0 and not clause.negated and not is_a(clause.subject, lx.PROVISIONS)
    return Stance(inferred(clause, setting), "binds_client" if binds else "limits_clause", False)


def _effect_on_party(clause: Clause) -> Effect:
    if party_in([*clause.rest, *clause.tokens]) is Side.CLIENT:
        return "binds_client"
    is_eased = is_a(clause.rest, lx.BURDENS) or is_a(clause.subject, lx.BURDENS)
    frees = is_eased or (clause.head and clause.head.stem in lx.FREEING)
    return "frees_counterparty" if frees else "empowers_counterparty"


def _is_form(clause: Clause) -> bool:
    """Whether it says how a notice is given, a day counted or a word read."""
    words = (token.word for at, token in enumerate(clause.tokens) if not (at and token.capital))
    said = (token.word for token in (clause.head, *clause.rest[:_NEAR]) if token)
    is_form = not (lx.FORMS.isdisjoint(words) and lx.FORMAL.isdisjoint(said))
    return is_form and not clause.has({MONEY, "until", "unless", "onlyif"})
