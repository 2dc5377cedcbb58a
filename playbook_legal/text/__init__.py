"""Plain English: words, sentences, figures, negation and the labels of parties."""

from playbook_legal.text.ideas import Idea, Mention, idea
from playbook_legal.text.keyword_stuffing import is_bare, is_heap, is_list
from playbook_legal.text.sentence import Sentence, Sides, all_sentences, split
from playbook_legal.text.words import content_stems, stem, words_of

__all__ = [
    "Idea",
    "Mention",
    "Sentence",
    "Sides",
    "all_sentences",
    "content_stems",
    "idea",
    "is_bare",
    "is_heap",
    "is_list",
    "split",
    "stem",
    "words_of",
]
