"""Telling prose from a heap of keywords."""

from collections.abc import Sequence

from playbook_legal.scoring.language.sentence import Sentence
from playbook_legal.scoring.language.words import FUNCTION_WORDS, MARKS

_LONGEST_RUN = 10
_LONGEST_LIST = 10
_JOINERS = frozenset({",", ";", "and", "or"})


def is_list(sentence: Sentence) -> bool:
    """Whether a sentence strings words together with no grammar between them."""
    run = item = short_items = 0
    for word in sentence.words:
        if word in _JOINERS:
            short_items = short_items + bool(item) if item <= 3 else 0
            item = 0
        elif word not in MARKS:
            item += 1
        if word in FUNCTION_WORDS or word in MARKS:
            run = 0
        elif not word[0].isdigit():
            run += 1
        if run > _LONGEST_RUN or short_items > _LONGEST_LIST:
            return True
    return False


def is_heap(sentences: Sequence[Sentence]) -> bool:
    """Whether a whole text has too few of the small words that sentences are made with."""
    words = [word for s in sentences for word in s.words if word.isalpha()]
    grammar = sum(word in FUNCTION_WORDS and word not in _JOINERS for word in words)
    return grammar < (len(words) - 10) / 9
