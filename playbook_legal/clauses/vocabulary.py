"""How prose speaks of each clause topic, and what a contract's silence on it means."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from playbook_legal.schema import StrictModel, load_yaml
from playbook_legal.text import Sentence, idea


class Unsaid(StrictModel):
    value: str
    words: str


class Vocabulary(StrictModel):
    """The keys are explained at the head of ``vocabulary.yaml``."""

    about: str
    says: dict[str, dict[str, list[str]]] = {}
    party: dict[str, str] = {}
    silence: dict[str, str] = {}
    unsaid: dict[str, Unsaid] = {}
    settles: dict[str, str] = {}


class _File(StrictModel):
    topics: dict[str, Vocabulary]


@cache
def _built_in() -> dict[str, Vocabulary]:
    return load_yaml(Path(__file__).with_name("vocabulary.yaml"), _File).topics


@cache
def vocabulary(topic: str) -> Vocabulary:
    """A topic that a user registered is known by the words of its name."""
    return _built_in().get(topic) or Vocabulary(about=topic.replace("_", " "))


def topics_in(sentences: Sequence[Sentence]) -> set[str]:
    return {
        name
        for sentence in sentences
        for name in frozenset[str]().union(*filter(None, map(_topics_opened_by, sentence.words)))
        if idea(_built_in()[name].about).is_in([sentence])
    }


def has_more_topics(sentences: Sequence[Sentence], most: float) -> bool:
    """Whether they speak of over ``most`` topics. Their words alone usually rule that out."""
    words = {word for sentence in sentences for word in sentence.words}
    possible = frozenset[str]().union(*filter(None, map(_topics_opened_by, words)))
    return len(possible) > most and len(topics_in(sentences)) > most


@lru_cache(maxsize=20_000)
def _topics_opened_by(word: str) -> tuple[str, ...]:
    return tuple(name for name, known in _built_in().items() if idea(known.about).may_open(word))
