"""Which of the paper's sentences nothing in a redline restates."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.alignment import Comparison
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.content import content
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY

_LEAST_KEPT = 0.3


def dropped_from(comparison: Comparison) -> Iterator[tuple[int, int, bool]]:
    """The start and end of each, and whether it only went against the client."""
    grouped: dict[tuple[int, int], list[Clause]] = defaultdict(list)
    for clause in comparison.old:
        grouped[clause.sentence].append(clause)
    sentences = [clauses for clauses in grouped.values() if _says_something(clauses)]
    words = [content(token for c in clauses for token in c.tokens) for clauses in sentences]
    counts = Counter(word for own in words for word in own)
    kept = set().union(*(comparison.words[clause] for clause in comparison.new))
    replaced = set(_replaced(comparison))
    for clauses, own in zip(sentences, words, strict=True):
        # The words that tell it from its neighbours, which may be kept without it.
        telling = {word for word in own if counts[word] == 1} or own
        least = 1 if len(sentences) == 1 else _LEAST_KEPT * len(telling)
        if own and len(telling & kept) < least and replaced.isdisjoint(clauses):
            signs = [comparison.stances[c].sign for c in clauses if not _is_recital(c)] or [0]
            yield *clauses[0].sentence, min(signs) < 0 and max(signs) <= 0


def _says_something(clauses: list[Clause]) -> bool:
    """A row of a price table has no verb, and is still no heading."""
    return any(c.is_full for c in clauses) or any(c.has({FIGURE, MONEY}) for c in clauses[1:])


def _replaced(comparison: Comparison) -> Iterator[Clause]:
    """The old clauses that some new clause is about above all."""
    for clause, sources in comparison.sources.items():
        own = comparison.words[clause]
        shared = {source: len(own & comparison.words[source]) for source in sources}
        best = max(sources, key=lambda source: (shared[source], source.actor == clause.actor))
        if shared[best] >= max(2, _LEAST_KEPT * len(own)):
            yield best


def _is_recital(clause: Clause) -> bool:
    """As in "Seller reviews its catalog every year", which promises nothing."""
    is_known = clause.head is None or clause.copular or clause.head.stem in lx.VERBS
    return clause.mode == "is" and not is_known
