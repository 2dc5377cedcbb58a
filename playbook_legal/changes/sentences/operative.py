"""Telling drafting from a label and a figure."""

from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.prose import words_of


def is_operative(text: str) -> bool:
    """Whether the text holds at least one operative sentence or a definition."""
    words = words_of(text)
    return len(words) > 7 or bool(finite_verbs(words))
