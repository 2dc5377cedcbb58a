"""What a redline adds against the client, and what it leaves out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.alignment import content, restatements
from playbook_legal.changes.sentences.clause import Clause, read_clauses
from playbook_legal.changes.sentences.effects import Effect, setting_of, stance_of
from playbook_legal.changes.sentences.riders import Comparison, riders_in
from playbook_legal.matter.spec import Parties

_LEAST_KEPT = 0.3


@dataclass(frozen=True)
class Rider:
    words: str
    start: int
    end: int
    effect: Effect


@dataclass(frozen=True)
class Dropped:
    words: str
    start: int
    end: int
    adverse: bool


@dataclass(frozen=True)
class Difference:
    riders: list[Rider]
    dropped: list[Dropped]


def compare_wording(old: str, new: str, parties: Parties | None) -> Difference:
    """The riders in ``new``, and the sentences of ``old`` that nothing in it restates."""
    before, after = read_clauses(old, parties), read_clauses(new, parties)
    setting = setting_of(after, before, parties)
    stances = {clause: stance_of(clause, setting) for clause in (*before, *after)}
    comparison = Comparison(before, after, stances, restatements(before, after))
    riders = [Rider(new[a:b], a, b, effect) for a, b, effect in riders_in(comparison)]
    dropped = [Dropped(old[a:b], a, b, adverse) for a, b, adverse in _dropped(comparison)]
    return Difference(riders, dropped)


def _dropped(comparison: Comparison) -> Iterator[tuple[int, int, bool]]:
    kept = content(token for clause in comparison.new for token in clause.tokens)
    ordered = sorted(comparison.old, key=lambda clause: clause.sentence)
    sentences = [list(group) for _, group in groupby(ordered, lambda clause: clause.sentence)]
    sentences = [clauses for clauses in sentences if any(c.has_verb for c in clauses)]
    words = [content(token for c in clauses for token in c.tokens) for clauses in sentences]
    counts = Counter(word for own in words for word in own)
    for clauses, own in zip(sentences, words, strict=True):
        telling = {word for word in own if counts[word] == 1} or own
        least = 1 if len(sentences) == 1 else _LEAST_KEPT * len(telling)
        if own and len(telling & kept) < least and not _is_replaced(clauses, comparison):
            signs = [comparison.stances[c].sign for c in clauses if not _is_recital(c)] or [0]
            yield *clauses[0].sentence, min(signs) < 0 and max(signs) <= 0


def _is_recital(clause: Clause) -> bool:
    """As in "Seller reviews its catalog every year", which promises nothing."""
    is_known = clause.head is None or clause.copular or clause.head.stem in lx.VERBS
    return clause.mode == "is" and not is_known


def _is_replaced(clauses: Sequence[Clause], comparison: Comparison) -> bool:
    """Whether some new clause restates this sentence, and no other."""
    return any(comparison.sole_sources.get(clause) for clause in clauses)
