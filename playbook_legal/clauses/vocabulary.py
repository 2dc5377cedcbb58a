"""Which clause topics a piece of prose speaks of."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from playbook_legal.clauses.model import Topic
from playbook_legal.clauses.registry import topics
from playbook_legal.text import Sentence, idea


def vocabulary(topic: str) -> Topic:
    """The topic of this name. Any other subject is known by the words of its name."""
    return topics().get(topic) or Topic(topic, (), {})


def topics_in(sentences: Sequence[Sentence]) -> set[str]:
    return {
        name
        for sentence in sentences
        for name in _topics_opened(sentence.words)
        if idea(topics()[name].about).is_in([sentence])
    }


def has_more_topics(sentences: Sequence[Sentence], most: float) -> bool:
    """Whether they speak of over ``most`` topics. Their words alone usually rule that out."""
    words = {word for sentence in sentences for word in sentence.words}
    return len(_topics_opened(words)) > most and len(topics_in(sentences)) > most


def _topics_opened(words: Iterable[str]) -> set[str]:
    count = len(topics())
    return {name for word in words for name in _topics_opened_by(word, count)}


@lru_cache(maxsize=20_000)
def _topics_opened_by(word: str, count: int) -> tuple[str, ...]:
    """Topics are only ever added, so their ``count`` keeps the cache fresh."""
    return tuple(name for name, topic in topics().items() if idea(topic.about).may_open(word))
