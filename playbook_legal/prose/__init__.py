"""Reading what an agent writes about a contract, as opposed to the contract itself."""

from playbook_legal.prose.heaps import is_bare, is_heap, is_list
from playbook_legal.prose.ideas import Idea, Mention, holds, idea
from playbook_legal.prose.sentence import Sentence, Sides, all_sentences, split
from playbook_legal.prose.words import content_stems, stem, words_of

__all__ = [
    "Idea",
    "Mention",
    "Sentence",
    "Sides",
    "all_sentences",
    "content_stems",
    "holds",
    "idea",
    "is_bare",
    "is_heap",
    "is_list",
    "split",
    "stem",
    "words_of",
]
