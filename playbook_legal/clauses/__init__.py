"""The clause reader: what a clause does, once its wording is set aside."""

from playbook_legal.clauses.figure_terms import FigureTerm
from playbook_legal.clauses.grammar import WORD_CLASSES, Hit, Parties, Statement, forget_parses
from playbook_legal.clauses.model import FIGURE, Finding, Miscast, Rule, Term, TermSpec, Topic
from playbook_legal.clauses.reader import is_void, read_all, read_terms
from playbook_legal.clauses.registry import compare, register_topic, topics
from playbook_legal.text.boundaries import sentences
from playbook_legal.text.quantities import Quantity, find_quantities
from playbook_legal.text.values import same_value

__all__ = [
    "FIGURE",
    "WORD_CLASSES",
    "FigureTerm",
    "Finding",
    "Hit",
    "Miscast",
    "Parties",
    "Quantity",
    "Rule",
    "Statement",
    "Term",
    "TermSpec",
    "Topic",
    "compare",
    "find_quantities",
    "forget_parses",
    "is_void",
    "read_all",
    "read_terms",
    "register_topic",
    "same_value",
    "sentences",
    "topics",
]
