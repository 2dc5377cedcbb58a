"""The known topics: each module of ``clauses/topics``, and those that users register."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from types import MappingProxyType

from playbook_legal.clauses.model import Topic
from playbook_legal.errors import PlaybookError, suggestion

# Imported now, so that the package's name ``topics`` is left to the function below.
_BUILT_IN = import_module("playbook_legal.clauses.topics")


@cache
def _known() -> dict[str, Topic]:
    names = sorted(module.name for module in pkgutil.iter_modules(_BUILT_IN.__path__))
    found = (import_module(f"{_BUILT_IN.__name__}.{name}").TOPIC for name in names)
    return {topic.name: topic for topic in found}


def topics() -> Mapping[str, Topic]:
    """Every topic, by name."""
    return MappingProxyType(_known())


def register_topic(topic: Topic) -> None:
    """Add a topic for the rest of this process."""
    if _known().setdefault(topic.name, topic) is not topic:
        raise PlaybookError(f"there is already a topic named {topic.name!r}")


def find_topic(name: str) -> Topic:
    if name not in _known():
        hint = suggestion(name, _known()) or f" The topics are: {', '.join(_known())}."
        raise PlaybookError(f"unknown topic {name[:80]!r}.{hint}")
    return _known()[name]


def compare(topic: str, term: str, a: str, b: str, role: str) -> int | None:
    """Above 0 where value ``a`` is better than ``b`` for the role; 0 if equal; None: no order."""
    declared = find_topic(topic)
    if term not in declared.terms:
        raise PlaybookError(f"{topic} has no term {term!r}.{suggestion(term, declared.terms)}")
    spec = declared.terms[term]
    order = spec.compare(a, b)
    if not order:
        return order
    if role not in declared.roles:
        return None
    return order if role == spec.favours else -order
