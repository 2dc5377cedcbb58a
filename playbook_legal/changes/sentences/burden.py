"""Who bears a section's burden, from the redline's opening sentence or else from the paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.content import content
from playbook_legal.changes.sentences.direction import direction_of
from playbook_legal.changes.sentences.phrases import head_words, is_a, noun_of, owner_of, party_in
from playbook_legal.changes.sentences.setting import Setting
from playbook_legal.changes.sentences.things import by_party
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, PARTY, Side, Token
from playbook_legal.matter.spec import Parties
from playbook_legal.text import stem
from playbook_legal.text.words import FUNCTION_WORDS

_OPENING = 8  # clauses
_PROMISES = lx.stems("warranty representation")
_DEBTS = lx.PAYING | _PROMISES | lx.stems("liable liability advance")
_EXCEPTING = lx.words("except less without")
_FAILING = lx.stems("fail cease")
_EMPTY = frozenset(map(stem, FUNCTION_WORDS)) | lx.PERIODS
_LIABILITIES = lx.stems("indemnify indemnity liable liability")
_SPENT = lx.PRICES | lx.stems("expense")


def setting_of(new: Sequence[Clause], old: Sequence[Clause], parties: Parties | None) -> Setting:
    price = 0
    if parties:
        price = ("customer" in parties.counterparty.roles) - ("customer" in parties.client.roles)
    full = [clause for clause in new[:_OPENING] if clause.is_full]
    sided = [c for c in full if c.actor is Side.BOTH or party_in(c.subject) is not Side.BOTH]
    sided = [c for c in sided if not is_a(c.subject, lx.PROVISIONS)]
    opening = [clause for clause in full if clause.sentence == (sided or full)[0].sentence]
    right = next((c for c in opening if c.head and _is_right(c)), None)
    # A power that the other side keeps is not the point of a redline that goes on to bind it.
    bans = [c for c in full if right and _is_other_ban(c, right)]
    burden = next(filter(None, _signs(bans or opening, old, price)), 0)
    terms = frozenset(token.stem for clause in opening for token in clause.tokens)
    heads = {clause.head.stem for clause in (*opening, *old) if clause.head}
    is_deadline = any(clause.has({"within"}) for clause in (*opening, *old))
    return Setting(
        burden=burden,
        price=price,
        payment=burden if terms & _DEBTS or not price else price,
        period=-burden if is_deadline else burden,
        is_ceiling=bool(heads & (lx.CEILINGS | lx.stems("exceed"))),
        is_ban=any(c.actor and c.negated and not c.copular for c in opening),
        is_shield=any(c.negated or direction_of(c) < 0 for c in opening[:1]),
        right=right.head.word if right and right.head and not bans else "",
        duty=frozenset(word for clause in opening for word in _duty(clause)),
        is_debt=bool(terms & _LIABILITIES) or any(map(_is_debt, old)),
        terms=terms,
        eases=_eases([token for clause in opening for token in clause.tokens]),
    )


def _duty(clause: Clause) -> set[str]:
    if not (clause.actor and clause.head and clause.mode == "shall") or clause.negated:
        return set()
    words = [token for token in clause.rest if token.word != PARTY]
    return content([clause.head, *head_words(words)[-1:]])


def _is_other_ban(clause: Clause, right: Clause) -> bool:
    is_ban = clause.actor is right.actor is Side.COUNTERPARTY and clause.negated
    is_other = clause.head and right.head and clause.head.stem != right.head.stem
    return bool(is_ban and is_other and gain(clause) < 0 and not right.has({FIGURE, MONEY}))


def _is_right(clause: Clause) -> bool:
    return clause.mode == "may" and not clause.negated and clause.actor is not None


def _eases(tokens: Sequence[Token]) -> frozenset[str]:
    """The words that stand only in an exception, or in a condition that is a failure."""
    limbs: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        fails = token.word in ("and", "or") and following and following.stem in _FAILING
        if (
            token.word in _EXCEPTING
            or token.word in lx.SUBORDINATORS
            or (token.finite and token.word in lx.MODALS)
            or fails
        ):
            limbs.append([])
        limbs[-1].append(token)
    easing: set[str] = set()
    weighing: set[str] = set()
    for limb in filter(None, limbs):
        is_eased = limb[0].word in _EXCEPTING or any(t.stem in _FAILING for t in limb)
        (easing if is_eased else weighing).update(t.stem for t in limb if t.word.islower())
    return frozenset(easing - weighing - _EMPTY)


def _signs(opening: Sequence[Clause], old: Sequence[Clause], price: int) -> Iterator[int]:
    """Signs of who bears the burden, the surest first."""
    # A liability stays with the same party, in whatever voice it is redrawn.
    yield from (_burden(clause) for clause in (*opening, *old) if _is_debt(clause))
    yield from map(_burden, opening)
    tokens = [token for clause in opening for token in clause.tokens]
    yield price * any(token.stem in _SPENT for token in tokens[:12])
    yield from (_burden(c) for c in old if c.actor and c.mode == "shall" and not c.negated)
    if any(clause.negated or clause.has(lx.FORBIDDEN) for clause in opening[:1]):
        yield from (-_burden(c) for c in old if _is_right(c))  # the paper's right is taken away
    yield from (-token.side.value for token in tokens if token.side)
    yield from map(_burden, old)
    yield -price * any(token.stem in _PROMISES for token in tokens)
    # A client redraws a definition because it weighs on the client.
    yield -any(clause.head and clause.head.stem == "mean" for clause in opening)


def _is_debt(clause: Clause) -> bool:
    return any(token.stem in _LIABILITIES for token in (*clause.subject[:4], clause.head) if token)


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
    if is_a(clause.rest, lx.CHOICES) and (keeper := owner_of(clause.rest)):
        return int(keeper.value) * clause.polarity  # "requires Buyer's consent"
    return by_party(affirmed, Setting()) or 0
