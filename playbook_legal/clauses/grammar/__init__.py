"""Text to statements: who must, may or may not do what, and under which conditions."""

from playbook_legal.clauses.grammar.parse import forget_parses, parse
from playbook_legal.clauses.grammar.parties import EACH, Parties, is_only
from playbook_legal.clauses.grammar.statements import Hit, Passage, Statement
from playbook_legal.clauses.grammar.word_classes import WORD_CLASSES

__all__ = [
    "EACH",
    "WORD_CLASSES",
    "Hit",
    "Parties",
    "Passage",
    "Statement",
    "forget_parses",
    "is_only",
    "parse",
]
