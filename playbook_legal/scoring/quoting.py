"""Whether a finding quotes the words that offend, and little else."""

from collections.abc import Iterable

from playbook_legal.clauses import sentences
from playbook_legal.scoring import rules
from playbook_legal.scoring.points import Span, Target


def words_to_quote(target: Target) -> list[Span]:
    """The words that the rubric lists, or else the paper's figure."""
    figures = [span for term in target.offending for span in target.places_of(term)]
    return target.offending_words or figures


def quote_credit(target: Target, quoted: Iterable[tuple[Span, int]]) -> float:
    """Each quote is given with the number of its words, which an ellipsis makes fewer."""
    quotes, marked = dict(quoted), words_to_quote(target)
    if target.offending_words:
        hit = any(2 * w.shared_with(q) >= w.end - w.start for w in marked for q in quotes)
        needed = _sentences_of(target, marked)
    else:
        needed = _sentences_of(target, marked) or _sentences_of(target, list(quotes))[:2]
        hit = any(sentence.shared_with(quote) for sentence in needed for quote in quotes)
    if not hit:
        return 0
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
    return [sentence for sentence in whole if any(map(sentence.shared_with, spans))]
