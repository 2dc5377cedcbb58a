"""The known topics: each module of ``clauses/topics``, and those that users register."""

import hashlib
import os
import pkgutil
import re
import runpy
import threading
import traceback
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import get_args, get_type_hints

from playbook_legal.clauses.grammar.patterns import compiled
from playbook_legal.clauses.model import Declared, TermSpec, Topic
from playbook_legal.errors import PlaybookError, suggestion

# Imported now, so that the package's name ``topics`` is left to the function below.
_BUILT_IN = import_module("playbook_legal.clauses.topics")


TOPIC_FILES = "PLAYBOOK_TOPICS"
"""The variable that lists users' topic files. Worker processes inherit it."""

_PATTERNS = frozenset(
    "pattern needs never core strays asides about not_about prefers ignores counts special general"
    " none_when none_unless".split()
)
_KNOWN: dict[str, Topic] = {}
_SOURCES: list[bytes] = []
"""The topic files, as they were when they were run."""
_LOADING = threading.RLock()
_loaded = threading.Event()


def _known() -> dict[str, Topic]:
    if not _loaded.is_set():
        with _LOADING:
            if not _KNOWN:  # else a topic file that is being run has called back
                _load()
    return _KNOWN


def _load() -> None:
    names = sorted(module.name for module in pkgutil.iter_modules(_BUILT_IN.__path__))
    found = [import_module(f"{_BUILT_IN.__name__}.{name}").TOPIC for name in names]
    _KNOWN.update((topic.name, topic) for topic in found)
    try:
        for path in filter(None, os.environ.get(TOPIC_FILES, "").split(os.pathsep)):
            _run(path)
    except PlaybookError:
        _KNOWN.clear()
        _SOURCES.clear()
        raise
    _loaded.set()


def _run(path: str) -> None:
    """Run a file that registers topics, or that sets ``TOPIC`` as the built-in ones do."""
    count = len(_KNOWN)
    try:
        _SOURCES.append(Path(path).read_bytes())
        if topic := runpy.run_path(path).get("TOPIC"):
            register_topic(topic)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        place = "".join([f", line {f.lineno}" for f in frames if f.filename == path][-1:])
        cause = error if isinstance(error, PlaybookError) else f"{type(error).__name__}: {error}"
        raise PlaybookError(f"{TOPIC_FILES}: {path}{place}: {cause}") from error
    if len(_KNOWN) == count:
        raise PlaybookError(f"{TOPIC_FILES}: {path} neither sets TOPIC nor calls register_topic")


def topics() -> Mapping[str, Topic]:
    """Every topic, by name."""
    return MappingProxyType(_known())


def topic_files_digest() -> str | None:
    """Of the users' topic files, if any. Their place, order and line ends do not change it."""
    _known()
    texts = sorted(source.replace(b"\r\n", b"\n") for source in _SOURCES)
    return hashlib.sha256(b"\0".join(texts)).hexdigest()[:16] if texts else None


def register_topic(topic: Topic) -> None:
    """Add a topic for the rest of this process."""
    _check_terms(topic)
    _check_patterns(topic)
    if _known().setdefault(topic.name, topic) is not topic:
        raise PlaybookError(f"there is already a topic named {topic.name!r}")


def _check_terms(topic: Topic) -> None:
    """A misspelt kind would accept no figure, and a misspelt role would favour neither side."""
    kinds = get_args(get_type_hints(TermSpec)["kind"])
    for name, spec in topic.terms.items():
        place = f"topic {topic.name!r}: term {name!r}"
        if spec.kind not in kinds:
            raise PlaybookError(f"{place}: the kind {spec.kind!r} is none of {', '.join(kinds)}")
        if spec.favours and spec.favours not in topic.roles:
            roles = ", ".join(topic.roles)
            raise PlaybookError(f"{place}: it favours {spec.favours!r}, which is none of {roles}")


def _check_patterns(topic: Topic) -> None:
    """A bad pattern is named now, and not in the middle of a run."""
    rules = [rule for rule in topic.rules if isinstance(rule, Declared)]
    for owner in (topic, *rules):
        for name in _PATTERNS.intersection(vars(owner)) - ({"about"} if owner is topic else set()):
            if isinstance(pattern := getattr(owner, name), str):
                try:
                    compiled(pattern)
                except re.error as error:
                    raise PlaybookError(
                        f"topic {topic.name!r}: `{name}` is no valid pattern: {error.msg}"
                    ) from error


def find_topic(name: str) -> Topic:
    if name not in _known():
        hint = suggestion(name, _known()) or f" The topics are: {', '.join(_known())}."
        own = f"If it is your own, list its file in {TOPIC_FILES}."
        raise PlaybookError(f"unknown topic {name[:80]!r}.{hint} {own}")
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
