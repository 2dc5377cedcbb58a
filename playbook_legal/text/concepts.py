"""Concepts: short phrases that a text meets as substrings, or by their words in any order."""

from collections.abc import Iterable, Sequence

from playbook_legal.text.sentence import Sentence
from playbook_legal.text.words import MARKS, stem, words_of

_ARTICLES = frozenset(("a", "an", "the", "of", "s"))
_WORDS_BETWEEN = 3


def plain(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def concepts_in(concepts: Iterable[str], sentences: Sequence[Sentence]) -> list[str]:
    """Those that the sentences meet. "Train its models" meets ``model training``."""
    text = plain(" ".join(sentence.text for sentence in sentences))
    stems = [_stems(sentence.words) for sentence in sentences]
    return [
        concept
        for concept in concepts
        for wanted in [set(_stems(words_of(concept)))]
        if plain(concept) in text or any(_are_close(wanted, own) for own in stems)
    ]


def _stems(words: Iterable[str]) -> list[str]:
    return [stem(word) for word in words if word not in MARKS and word not in _ARTICLES]


def _are_close(wanted: set[str], stems: Sequence[str]) -> bool:
    last_seen: dict[str, int] = {}
    for index, word in enumerate(stems):
        if word in wanted:
            last_seen[word] = index
            between = index + 1 - min(last_seen.values()) - len(wanted)
            if len(last_seen) == len(wanted) and between <= _WORDS_BETWEEN:
                return True
    return False
