"""Whether a finding quotes the words that offend, and little else."""

from collections.abc import Iterable

from playbook_legal.clauses import sentences
from playbook_legal.scoring import rules
from playbook_legal.scoring.points import Span, Target


def words_to_quote(target: Target) -> list[Span]:
    """Where the rubric lists none: the paper's figure, or else any words of an anchor."""
    figures = [span for term in target.offending for span in target.places_of(term)]
    return target.offending_words or figures


def quote_credit(target: Target, quoted: Iterable[tuple[Span, int]]) -> float:
    """Each quote is given with the number of its words, which an ellipsis makes fewer."""
    quotes, wanted = dict(quoted), words_to_quote(target)
    if wanted:
        hits = [w for w in wanted if any(2 * w.shared_with(q) >= w.end - w.start for q in quotes)]
    else:
        hits = [q for q in quotes if any(q.shared_with(span) for span, _ in target.clauses)][:1]
    if not hits:
        return 0
    needed = _sentences_of(target, wanted or hits)
    spare = dict.fromkeys((True, False), 0.0)
    for quote, words in quotes.items():
        within = sum(map(quote.shared_with, needed)) / (quote.end - quote.start)
        spare[quote.document_id in target.matter.paper] += words * (1 - min(within, 1))
    excess = sum(max(0, words - rules.SPARE_QUOTED_WORDS) for words in spare.values())
    return rules.SPARE_QUOTED_WORDS / (rules.SPARE_QUOTED_WORDS + excess)


def _sentences_of(target: Target, spans: list[Span]) -> list[Span]:
    whole = (
        Span(clause.document_id, clause.start + start, clause.start + end)
        for clause, text in target.clauses
        if any(map(clause.shared_with, spans))
        for start, end in sentences(text)
    )
    found = [sentence for sentence in whole if any(map(sentence.shared_with, spans))]
    return found if words_to_quote(target) else found[:2]
