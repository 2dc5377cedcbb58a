"""Keyed chance. ``random`` promises no stable sequence across Pythons, and HMAC does."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

from playbook_legal.errors import PlaybookError

_Item = TypeVar("_Item")
_STRETCHING = 100_000


def key_from(secret: str) -> bytes:
    """Slow on purpose: whoever holds a matter can test guesses at its secret."""
    if not secret.strip():
        raise PlaybookError("the secret is empty")
    data = secret.encode(errors="surrogatepass")
    return hashlib.pbkdf2_hmac("sha256", data, b"playbook generate", _STRETCHING)


class Draws:
    def __init__(self, key: bytes, purpose: str) -> None:
        self._key = hmac.digest(key, purpose.encode(), "sha256")
        self._count = 0

    def below(self, limit: int) -> int:
        self._count += 1
        return int.from_bytes(hmac.digest(self._key, self._count.to_bytes(8), "sha256")) % limit

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self.below(2**64))

    def sample(self, items: Iterable[_Item], count: int) -> list[_Item]:
        return self.shuffled(items)[:count]
