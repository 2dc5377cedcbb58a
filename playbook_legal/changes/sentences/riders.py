"""Which of the words that go against the client are the redline's own doing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.alignment import Comparison, verb_of
from playbook_legal.changes.sentences.choices import chooser, cost_bearer
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.content import content
from playbook_legal.changes.sentences.direction import direction_of, net_direction
from playbook_legal.changes.sentences.effects import Effect
from playbook_legal.changes.sentences.phrases import is_a
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, OWNER, Side, Token

Found = tuple[int, int, Effect]
_SEQUELS = ("", "and", "which")
_LONGEST_LIMB = 9  # tokens
_MOSTLY = 0.5
_SOME = 0.25
_FIGURES = frozenset({FIGURE, MONEY})
_UNITS = lx.PERIODS | _FIGURES
_AGAIN = lx.words("also additional addition further extra another second separately")
_POINTING_BACK = lx.words("it them so those these such")
_REPLACING = lx.words("replaced substituted restated")
_OUTSIDE_LAW = lx.stems("law statute regulation court")
_LEAVE = lx.CHOICES | lx.stems("instruct request")


def riders_in(comparison: Comparison) -> Iterator[Found]:
    sizes = Counter(clause.sentence for clause in comparison.new)
    stances = comparison.stances
    favoured = {c.sentence for c in comparison.new if stances[c].named and stances[c].sign > 0}
    said: set[str] = set()
    for previous, clause in zip([None, *comparison.new], comparison.new, strict=False):
        stance = stances[clause]
        # What merely follows from a named protection is not weighed against it on inference.
        is_sequel = not stance.named and clause.sentence in favoured and clause.link in _SEQUELS
        if previous and previous.actor is Side.COUNTERPARTY and stances[previous].sign > 0:
            is_sequel |= not stance.named and _carries_on(clause)
        effect = _shift(clause, comparison)
        if not effect and stance.sign < 0 and not is_sequel:
            is_papers = _is_restated(clause, comparison, said)
            if not is_papers and not (previous and _continues(clause, previous, comparison)):
                effect = stance.effect
        if not effect and previous and _is_condition(clause, previous, comparison):
            effect = "limits_clause"
        if effect:
            start, end = clause.sentence if sizes[clause.sentence] == 1 else _span(clause.tokens)
            yield start, end, effect
        elif _is_kept(clause, comparison):
            yield from _hung_on(clause, comparison)
        said |= comparison.words[clause]


def _carries_on(clause: Clause) -> bool:
    """As in "That includes remote viewing" and "These duties continue"."""
    first = clause.subject[0].word if clause.subject else ""
    points = first in lx.POINTERS and (len(clause.subject) == 1 or is_a(clause.subject, lx.BURDENS))
    return points and net_direction(clause) > 0 and not clause.negated


def _span(tokens: Sequence[Token]) -> tuple[int, int]:
    words = [token for token in tokens if token.word not in (",", ";", ":", "—")] or tokens
    return words[0].start, words[-1].end


def _is_restated(clause: Clause, comparison: Comparison, said: set[str]) -> bool:
    """Whether the paper already went against the client in this way."""
    stances, own = comparison.stances, comparison.words[clause]
    sources = comparison.sources.get(clause, ())
    is_opening = clause.sentence == comparison.opening and not clause.link
    is_named = stances[clause].named
    unused, novel = (own & comparison.old_words) - said, own - comparison.old_words - said
    if is_a(clause.subject, lx.PROVISIONS):
        was_so = any(stances[s].sign < 0 and is_a(s.subject, lx.PROVISIONS) for s in sources)
        return was_so or (is_opening and any(c.has(_REPLACING) for c in comparison.new[:3]))
    is_same = any(s.actor is clause.actor and verb_of(s) == verb_of(clause) for s in sources)
    if not (is_opening or is_same or clause.actor or _has_papers_operator(clause, comparison)):
        return False
    is_alike = len(unused - _UNITS) >= max(1 + bool(clause.actor), _SOME * len(own))
    if is_opening or is_same or is_alike or not own:
        allow = (stances[s].sign <= 0 or not stances[s].named or not clause.actor for s in sources)
        if any(allow) or not own or (is_opening and not is_named):
            return True
    if _narrows_a_right(clause, comparison):
        return True
    is_stranger = clause.actor and comparison.old_sides.isdisjoint({clause.actor, Side.BOTH})
    if is_stranger or MONEY in novel or (novel and clause.has(_AGAIN)):
        return False
    # A part of a sentence that was split takes up words of the paper that are still unused.
    has_own_verb = not clause.actor or verb_of(clause) <= unused
    spare = len(unused - _UNITS) - 1
    if spare >= 0 and (len(novel) < spare or (has_own_verb and len(novel) <= max(1, spare))):
        return True
    is_echo = len(own) > 1 and len(novel) <= (not is_named) and not (own - unused) & _FIGURES
    return is_echo and not clause.actor


def _has_papers_operator(clause: Clause, comparison: Comparison) -> bool:
    """To deny or cut something in the paper's own words restates nothing, unless it did so too."""
    if clause.negated:
        return comparison.has_denial
    is_cut = net_direction(clause) < 0 or (clause.head and clause.head.stem in lx.RAISING)
    return not is_cut or comparison.has_exception or verb_of(clause) <= comparison.old_words


def _narrows_a_right(clause: Clause, comparison: Comparison) -> bool:
    """The other side "may only" do what the paper lets it do, or what the redline is all about."""
    is_opening = clause.sentence == comparison.opening
    if clause.mode != "may" or clause.negated or not clause.is_restricted:
        return False
    if clause.actor is not Side.COUNTERPARTY:
        return is_opening and not clause.link
    choice = chooser(clause.tokens)
    is_known = is_opening or verb_of(clause) <= comparison.old_words
    return is_known and not (choice and choice.side is Side.COUNTERPARTY)


def _continues(clause: Clause, previous: Clause, comparison: Comparison) -> bool:
    """As in "It may use them", after the first half of the paper's "may keep and use"."""
    papers = [comparison.words[source] for source in comparison.sources.get(previous, ())]
    if clause.link == "which" and not clause.subject:
        return any(comparison.words[clause] & words for words in papers)
    is_same = clause.actor is previous.actor and clause.mode == previous.mode
    is_papers = any(verb_of(clause) <= words for words in papers)
    return bool(clause.actor) and is_same and is_papers and clause.next_word in _POINTING_BACK


def _shift(clause: Clause, comparison: Comparison) -> Effect | None:
    """The other side's duty, kept in its words but made optional or made the client's."""
    stances, sources = comparison.stances, comparison.sources.get(clause, ())
    if not clause.head or not clause.actor:
        return None
    was_adverse = any(s.actor is clause.actor and stances[s].sign < 0 for s in sources)
    near = [clause.head, *clause.rest[:3]]
    for source in sources:
        if source.actor is not Side.COUNTERPARTY or source.negated or gain(source) >= 0:
            continue
        tries = any(t.stem in lx.TRYING and t.stem not in comparison.words[source] for t in near)
        if tries and clause.actor is source.actor and not clause.negated:
            return "frees_counterparty"
        if stances[clause].sign < 0 and not was_adverse and verb_of(source) <= content(near):
            return "binds_client" if clause.actor is Side.CLIENT else "frees_counterparty"
    return None


def _is_kept(clause: Clause, comparison: Comparison) -> bool:
    """Whether a clause is the section's own matter, and not a protection added to it."""
    if clause in comparison.sources or clause.sentence == comparison.opening:
        return True
    if clause.negated and not verb_of(clause) & comparison.old_words:
        return False
    limited = {token.start for limit in clause.limits for token in limit}
    own = content(token for token in clause.tokens if token.start not in limited)
    return len(own & comparison.old_words) >= max(2, _MOSTLY * len(own))


def _is_condition(clause: Clause, host: Clause, comparison: Comparison) -> bool:
    """As in "provided that all invoices have been paid"."""
    if clause.link != "provided" or clause.mode != "is" or clause.negated:
        return False
    is_cut = comparison.stances[host].sign > 0 and _is_kept(host, comparison)
    is_protection = comparison.stances[clause].sign > 0 and comparison.stances[clause].named
    return is_cut and not is_protection and _is_new(clause.tokens, comparison)


def _is_new(limit: Sequence[Token], comparison: Comparison) -> bool:
    """A limit is harmless if it is the paper's, the law's, or in the client's own hands."""
    own, choice = content(limit), chooser(limit)
    is_leave = any(t.side is Side.CLIENT for t in limit) and any(t.stem in _LEAVE for t in limit)
    if (choice.side is Side.CLIENT if choice else is_leave) or own & _OUTSIDE_LAW:
        return False
    if any(token.stem in lx.PROVISIONS for token in limit[:5]):
        return False
    return len(own - comparison.old_words) > _MOSTLY * len(own)


def _recasts(limit: Sequence[Token], clause: Clause, comparison: Comparison) -> bool:
    """Whether it turns on a word by which the paper already qualified the same protection."""
    kept = content(token for token in clause.tokens if token.start < limit[0].start)
    sources = [s for s in comparison.sources.get(clause, ()) if comparison.stances[s].sign > 0]
    is_ban = clause.negated and limit[0].word == "unless"
    return is_ban and any(content(limit[:4]) & (comparison.words[s] - kept) for s in sources)


def _hung_on(clause: Clause, comparison: Comparison) -> Iterator[Found]:
    """A cost, a choice, an exception or a condition that is hung on a kept clause."""
    tokens, stance = clause.tokens, comparison.stances[clause]
    sign = stance.sign
    cost, choice = cost_bearer(tokens), chooser(tokens)
    if cost and cost.side is Side.CLIENT and not comparison.has_cost and not clause.negated:
        yield *_span(tokens[cost.at :]), "binds_client"
    elif choice and choice.side is Side.COUNTERPARTY and not comparison.has_choice and sign >= 0:
        yield *_span(tokens[choice.at :]), "empowers_counterparty"
    elif sign < 0 and (extra := _added_limb(clause, comparison)):
        yield *_span(extra), stance.effect
    else:
        # An exception to the other side's capped power lifts the cap.
        is_power = clause.actor is Side.COUNTERPARTY and clause.mode == "may" and not clause.negated
        is_cut = sign > 0 or (sign < 0 and clause.mode == "may" and clause.has({"atmost"}))
        for limit in clause.limits:
            is_counted = limit[0].word == "onlyif" and (
                is_power or (not clause.actor and not stance.named and direction_of(clause) > 0)
            )
            cuts = is_cut if limit[0].word in ("except", "unless") else sign > 0 and not is_counted
            if cuts and _is_new(limit, comparison) and not _recasts(limit, clause, comparison):
                yield *_span(limit), "limits_clause"


def _added_limb(clause: Clause, comparison: Comparison) -> list[Token]:
    """What widens a kept charge or power: ", plus a handling fee", ", as may its staff abroad"."""
    tokens = clause.tokens
    is_power = clause.mode == "may" and clause in comparison.sources
    for at in range(1, len(tokens) - 1):
        word, limb = tokens[at].word, tokens[at + 1 : at + _LONGEST_LIMB]
        if word == "plus" and (is_power or is_a(limb, lx.CHARGES | lx.COSTS)):
            return tokens[at:] if _is_new(tokens[at:], comparison) else []
        is_echo = (
            word == "as" and limb[0].word in lx.PERMISSIVE and limb[1:2] and limb[1].word != "be"
        )
        is_joint = word in ("and", "or")
        if is_joint and is_power and limb[0].word not in _AGAIN:
            limb = _newcomer(limb)
        elif not (is_echo or (is_joint and limb[0].word in _AGAIN)):
            continue
        if content(limb) - comparison.old_words - _UNITS:
            return [tokens[at], *limb]
    return []


def _newcomer(limb: list[Token]) -> list[Token]:
    """A further person or place: "its affiliates", "in India"."""
    if limb[0].word == OWNER and limb[1:] and limb[1].stem in lx.PEOPLE:
        return limb[:2]
    return limb[:2] if limb[0].word in ("in", "at") and limb[1:] and limb[1].capital else []
