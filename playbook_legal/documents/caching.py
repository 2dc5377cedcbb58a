"""Work that is done once for a document and freed with it."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from playbook_legal.documents.model import Document

T = TypeVar("T")


def per_document(build: Callable[[Document], T]) -> Callable[[Document], T]:
    """Cache by identity: hashing a document would walk all its sections on every call.

    The result must not refer to the document, or neither would ever be freed.
    """
    built: dict[int, T] = {}

    @wraps(build)
    def cached(document: Document) -> T:
        key = id(document)
        if key not in built:
            built[key] = build(document)
            weakref.finalize(document, built.pop, key, None)
        return built[key]

    return cached
