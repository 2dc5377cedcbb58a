"""Whether quoted words are really in a document."""

from playbook_legal.documents.quotes.attribution import attributed_quotes, labelled_quotes
from playbook_legal.documents.quotes.nearest import nearest_passage
from playbook_legal.documents.quotes.slips import respell_quote
from playbook_legal.documents.quotes.verify import (
    MIN_QUOTE_LENGTH,
    QuoteCheck,
    Verdict,
    verify_quote,
)

__all__ = [
    "MIN_QUOTE_LENGTH",
    "QuoteCheck",
    "Verdict",
    "attributed_quotes",
    "labelled_quotes",
    "nearest_passage",
    "respell_quote",
    "verify_quote",
]
