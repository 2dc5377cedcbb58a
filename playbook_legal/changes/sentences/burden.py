"""Who bears a section's burden, from the redline's opening sentence or else from the paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.phrases import noun_of, owner_of, party_in
from playbook_legal.changes.sentences.setting import Setting
from playbook_legal.changes.sentences.things import by_party
from playbook_legal.changes.sentences.tokens import Side
from playbook_legal.matter.spec import Parties

_OPENING = 8  # clauses
_PROMISES = lx.stems("warranty representation")
_DEBTS = lx.PAYING | _PROMISES | lx.stems("liable liability advance")
_SPENT = lx.PRICES | lx.stems("expense")


def setting_of(new: Sequence[Clause], old: Sequence[Clause], parties: Parties | None) -> Setting:
    price = 0
    if parties:
        price = ("customer" in parties.counterparty.roles) - ("customer" in parties.client.roles)
    full = [clause for clause in new[:_OPENING] if clause.is_full]
    sided = [c for c in full if c.actor is Side.BOTH or party_in(c.subject) is not Side.BOTH]
    opening = [clause for clause in full if clause.sentence == (sided or full)[0].sentence]
    burden = next(filter(None, _signs(opening, old, price)), 0)
    terms = frozenset(token.stem for clause in opening for token in clause.tokens)
    heads = {clause.head.stem for clause in (*opening, *old) if clause.head}
    is_deadline = any(clause.has({"within"}) for clause in (*opening, *old))
    return Setting(
        burden=burden,
        price=price,
        payment=burden if terms & _DEBTS or not price else price,
        period=-burden if is_deadline else burden,
        is_ceiling=bool(heads & (lx.CEILINGS | lx.stems("exceed"))),
        terms=terms,
    )


def _signs(opening: Sequence[Clause], old: Sequence[Clause], price: int) -> Iterator[int]:
    """Signs of who bears the burden, the surest first."""
    yield from map(_burden, opening)
    tokens = [token for clause in opening for token in clause.tokens]
    yield price * any(token.stem in _SPENT for token in tokens[:12])
    yield from (-token.side.value for token in tokens if token.side)
    yield from map(_burden, old)
    yield -price * any(token.stem in _PROMISES for token in tokens)
    # A client redraws a definition because it weighs on the client.
    yield -any(clause.head and clause.head.stem == "mean" for clause in opening)


def _burden(clause: Clause) -> int:
    """A party that is said not to be liable is still the one whose liability is in question."""
    if clause.actor is Side.BOTH:
        return int(clause.negated)
    affirmed = replace(clause, negated=False)
    if clause.actor:
        is_right = clause.mode == "may" or (clause.head and clause.head.stem in lx.HAVING)
        is_denied = is_right and clause.negated
        return int(clause.actor.value) * (-1 if is_denied else gain(affirmed))
    if owner_of(clause.subject) and noun_of(clause.subject):
        return Setting().worth(clause.subject) or 0
    return by_party(affirmed) or 0
