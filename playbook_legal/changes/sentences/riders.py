"""Which of the clauses that go against the client are the redline's own doing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.actors import gain
from playbook_legal.changes.sentences.alignment import content, verb_of
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.effects import Effect, Stance, cost_bearer
from playbook_legal.changes.sentences.things import holder
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, Side, Token

Found = tuple[int, int, Effect]
_MOSTLY = 0.5
_UNITS = lx.PERIODS | {FIGURE}
_SOME = 0.25
_AGAIN = frozenset("also additional addition further extra another second separately".split())
_OUTSIDE_LAW = frozenset({"law", "statut", "regul", "court"})


@dataclass
class Comparison:
    old: Sequence[Clause]
    new: Sequence[Clause]
    stances: Mapping[Clause, Stance]
    sources: Mapping[Clause, list[Clause]]
    """For a new clause, the old ones of which it is the best restatement."""

    @cached_property
    def old_words(self) -> set[str]:
        tokens = (t for c in self.old for part in (c.tokens, *c.limits) for t in part)
        return content(tokens)

    @cached_property
    def sole_sources(self) -> dict[Clause, bool]:
        """For an old clause, whether its restatement is about it above all."""
        found = {}
        for clause, sources in self.sources.items():
            own = content(clause.tokens)
            best = max(sources, key=lambda source: len(own & content(source.tokens)))
            found[best] = len(own & content(best.tokens)) >= max(2, 0.3 * len(own))
        return found

    @cached_property
    def has_adverse(self) -> bool:
        return any(self.stances[clause].sign <= 0 for clause in self.old if clause.head)

    @cached_property
    def opening(self) -> tuple[int, int] | None:
        return next((clause.sentence for clause in self.new if clause.is_full), None)


def riders_in(comparison: Comparison) -> Iterator[Found]:
    sizes = Counter(clause.sentence for clause in comparison.new)
    stances = comparison.stances
    favoured = {c.sentence for c in comparison.new if stances[c].named and stances[c].sign > 0}
    said: set[str] = set()
    previous = None
    for clause in comparison.new:
        stance = stances[clause]
        is_consequence = not stance.named and clause.sentence in favoured and clause.link in _AND
        effect = _shift(clause, comparison)
        if not effect and stance.sign < 0 and not is_consequence:
            is_papers = _is_restated(clause, comparison, said) or (
                previous and _continues(clause, previous, comparison)
            )
            effect = None if is_papers else stance.effect
        if not effect and previous and _is_condition(clause, previous, comparison):
            effect = "limits_clause"
        if effect:
            yield (
                *(clause.sentence if sizes[clause.sentence] == 1 else _span(clause.tokens)),
                effect,
            )
        else:
            yield from _limits(clause, comparison)
        said |= content(clause.tokens)
        previous = clause


_AND = ("", "and", "which")


def _span(tokens: Sequence[Token]) -> tuple[int, int]:
    words = [token for token in tokens if token.word not in ",;:—"] or tokens
    return words[0].start, words[-1].end


def _is_restated(clause: Clause, comparison: Comparison, said: set[str]) -> bool:
    """Whether the paper already went against the client in this way."""
    stances, own = comparison.stances, content(clause.tokens)
    sources = comparison.sources.get(clause, ())
    is_opening = clause.sentence == comparison.opening and not clause.link
    known = own & comparison.old_words
    unused, novel = known - said, own - known - said
    if sources and (is_opening or len(unused) >= _SOME * len(own) or _same_verb(clause, sources)):
        is_allowed = (stances[source].sign <= 0 or not stances[source].named for source in sources)
        if any(is_allowed) or clause.actor is None:
            return True
    if is_opening and not stances[clause].named:
        return True
    if clause.has(_AGAIN) and novel or MONEY in novel:
        return False
    # A part of a sentence that was split takes up words of the paper that are still unused.
    if unused and len(novel) <= max(1, len(unused - _UNITS) - 1):
        return True
    is_echo = (
        not stances[clause].named and len(novel) <= 1 < len(own) and FIGURE not in own - unused
    )
    return is_echo or (not novel and FIGURE not in own and comparison.has_adverse)


def _same_verb(clause: Clause, sources: Sequence[Clause]) -> bool:
    return any(
        verb_of(source) == verb_of(clause) and source.actor is clause.actor for source in sources
    )


def _continues(clause: Clause, previous: Clause, comparison: Comparison) -> bool:
    """As in "It may use them", after the first half of the paper's "may keep and use"."""
    sources = comparison.sources.get(previous, ())
    if clause.link == "which" and not clause.subject:
        return any(content(clause.tokens) & content(source.tokens) for source in sources)
    is_same = clause.actor is previous.actor and clause.mode == previous.mode and clause.actor
    points_back = any(
        token.word in ("it", "them", "so", "this", "that", "those", "these", "such")
        for token in clause.rest[:1]
    )
    is_papers = any(verb_of(clause) <= content(s.tokens) for s in sources)
    return bool(is_same and points_back and (is_papers or clause.head and clause.head.word == "do"))


def _shift(clause: Clause, comparison: Comparison) -> Effect | None:
    """The other side's duty, kept in its words but made optional or made the client's."""
    for source in comparison.sources.get(clause, ()):
        is_duty = source.actor is Side.COUNTERPARTY and gain(source) < 0 and not source.negated
        if not is_duty or not source.head or not clause.head or clause.negated:
            continue
        stance = comparison.stances[clause]
        if clause.actor and stance.sign < 0 and verb_of(clause) == verb_of(source):
            if not any(
                other.actor is clause.actor and comparison.stances[other].sign < 0
                for other in comparison.sources[clause]
            ):
                return "binds_client" if clause.actor is Side.CLIENT else "frees_counterparty"
        near = [clause.head, *clause.rest[:3]]
        tries = any(token.stem in lx.TRYING for token in near)
        if clause.actor is source.actor and tries and not content(near) <= content(source.tokens):
            return "frees_counterparty"
    return None


def _is_kept(clause: Clause, comparison: Comparison) -> bool:
    """Whether a clause is the section's own matter, and not a protection added to it."""
    own = content(clause.tokens[: len(clause.tokens) - sum(map(len, clause.limits))])
    is_known = len(own & comparison.old_words) >= max(2, _MOSTLY * len(own))
    return clause in comparison.sources or clause.sentence == comparison.opening or is_known


def _is_condition(clause: Clause, host: Clause, comparison: Comparison) -> bool:
    """As in "provided that Customer has paid all invoices"."""
    if clause.link != "provided" or clause.mode != "is" or clause.negated:
        return False
    is_cut = comparison.stances[host].sign > 0 and _is_kept(host, comparison)
    return is_cut and comparison.stances[clause].sign <= 0 and _is_new(clause.tokens, comparison)


def _is_new(limit: Sequence[Token], comparison: Comparison) -> bool:
    own = content(limit)
    if holder(limit) is Side.CLIENT or _is_clients_consent(limit):
        return False
    if own & _OUTSIDE_LAW or any(token.stem in lx.PROVISIONS for token in limit[:5]):
        return False
    return len(own - comparison.old_words) > _MOSTLY * len(own)


def _is_clients_consent(limit: Sequence[Token]) -> bool:
    has_client = any(token.side is Side.CLIENT for token in limit)
    return has_client and any(token.stem in lx.CHOICES | {"instruct", "request"} for token in limit)


def _limits(clause: Clause, comparison: Comparison) -> Iterator[Found]:
    """An exception, a condition or a cost that is hung on a clause which is for the client."""
    if comparison.stances[clause].sign <= 0:
        return
    words, old_words = content(clause.tokens), comparison.old_words
    if cost_bearer(clause.tokens) is Side.CLIENT and _is_kept(clause, comparison):
        if not words & old_words & {"cost", "expens", "risk", "account"}:
            yield *_span(clause.tokens), "binds_client"
            return
    if (
        clause.actor is not None
        and _is_kept(clause, comparison)
        and holder(clause.tokens) is Side.COUNTERPARTY
    ):
        if not any(holder(source.tokens) for source in comparison.sources.get(clause, ())):
            yield *_span(clause.tokens), "empowers_counterparty"
            return
    if clause.limits and _is_kept(clause, comparison):
        for limit in clause.limits:
            if _is_new(limit, comparison):
                yield *_span(limit), "limits_clause"
