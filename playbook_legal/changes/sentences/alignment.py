"""Which of a redline's clauses restate the paper's, in whatever words."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from playbook_legal.changes.sentences.choices import chooser, cost_bearer
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.content import content
from playbook_legal.changes.sentences.direction import net_direction
from playbook_legal.changes.sentences.effects import Stance

_MOST_HOLDERS = 40  # a word in more clauses than this tells none of them apart


class Comparison:
    """The paper's clauses beside the redline's."""

    def __init__(
        self, old: Sequence[Clause], new: Sequence[Clause], stances: Mapping[Clause, Stance]
    ) -> None:
        self.old, self.new, self.stances = old, new, stances
        self.words = {clause: content(clause.tokens) for clause in (*old, *new)}
        self.old_words = content(t for c in old for part in (c.tokens, *c.limits) for t in part)
        self.old_sides = {token.side for clause in old for token in clause.tokens}
        self.opening = next((clause.sentence for clause in new if clause.is_full), None)
        self.has_cost = any(cost_bearer(clause.tokens) for clause in old)
        self.has_denial = any(clause.negated or net_direction(clause) < 0 for clause in old)
        self.has_exception = any(clause.has({"less", "minus", "except"}) for clause in old)
        self.has_choice = any(chooser(clause.tokens) for clause in old)
        self.sources = _restatements(self)
        """For a new clause, the old ones of which it is the best restatement."""


def _restatements(comparison: Comparison) -> dict[Clause, list[Clause]]:
    found: dict[Clause, list[Clause]] = defaultdict(list)
    new = comparison.new
    words = [comparison.words[clause] for clause in new]
    holders: dict[str, list[int]] = defaultdict(list)
    verbatim: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for at in reversed(range(len(new))):
        verbatim[_wording(new[at])].append(at)
    for at, own in enumerate(words):
        for word in own if new[at].head else ():
            holders[word].append(at)
    opening = comparison.opening
    for clause in comparison.old:
        if same := verbatim[_wording(clause)]:
            found[new[same.pop()]].append(clause)
            continue
        own = comparison.words[clause] if clause.head else set()
        shared = Counter(at for word in own for at in holders[word][:_MOST_HOLDERS])
        scores = {
            at: count / (2 * len(own) + len(words[at])) + _likeness(clause, new[at], opening)
            for at, count in shared.items()
            if new[at].sentence == opening or count >= 2 or _agree(clause, new[at])
        }
        if scores:
            found[new[max(scores, key=lambda at: (scores[at], -at))]].append(clause)
    return dict(found)


def _wording(clause: Clause) -> tuple[object, ...]:
    return tuple(token.side or token.word for token in clause.tokens)


def verb_of(clause: Clause) -> set[str]:
    return content([clause.head] if clause.head else [])


def _agree(old: Clause, new: Clause) -> bool:
    return old.actor is new.actor and verb_of(old) == verb_of(new)


def _likeness(old: Clause, new: Clause, opening: tuple[int, int] | None) -> float:
    """What settles a near tie: the same subject and verb, a reversal, and the earlier place."""
    is_reversal = _agree(old, new) and old.negated != new.negated
    return 0.12 * _agree(old, new) + 0.15 * is_reversal + 0.08 * (new.sentence == opening)
