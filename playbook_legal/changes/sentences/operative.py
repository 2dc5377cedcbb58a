"""Telling drafting from a label and a figure."""

from functools import lru_cache

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause, read_clauses
from playbook_legal.changes.sentences.verbs import is_participle
from playbook_legal.text import all_sentences, is_list
from playbook_legal.text.words import FUNCTION_WORDS

_LINKS = lx.PREPOSITIONS | lx.SUBORDINATORS | lx.EXCEPTIONS | {"atmost", "atleast"}
_LONGEST_BARE = 3  # words in the subject of a sentence that has no small word
_LEAST_FRAGMENT = 3  # words that name something


@lru_cache(maxsize=256)
def is_operative(text: str) -> bool:
    """Whether the text holds at least one operative sentence or a definition."""
    heaps = {sentence.text.strip() for sentence in all_sentences(text) if is_list(sentence)}
    return any(
        _operates(clause) and text[slice(*clause.sentence)] not in heaps
        for clause in read_clauses(text, None)
    )


def _operates(clause: Clause) -> bool:
    words = [token.word for token in clause.tokens]
    names = [w for w in words if w.isalpha() and w.islower() and w not in FUNCTION_WORDS]
    if clause.has_verb:
        if not clause.subject or clause.head is None:
            return False
        is_stated = clause.head.word.endswith("s") and len(clause.subject) <= _LONGEST_BARE
        return is_stated or clause.has(FUNCTION_WORDS | _LINKS | {"="})
    if len(words) > _LEAST_FRAGMENT and clause.tokens[0].stem in lx.VERBS and _is_item(words):
        return True
    # With the verb left out, a ban or a state must still be tied to what it is about.
    is_ban = clause.has(lx.NEGATORS)
    has_state = any(is_participle(word) or word in lx.BOUND | lx.IN_FORCE for word in words[1:])
    return len(names) >= _LEAST_FRAGMENT and clause.has(_LINKS) and (is_ban or has_state)


def _is_item(words: list[str]) -> bool:
    """As in "keep the logs separate", which completes the stem of a list."""
    return not words[0].endswith(("s", "ing", "ion")) and words[1] in lx.DETERMINERS
