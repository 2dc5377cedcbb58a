"""What a metric is: a name, a label, a kind of number, and where in a result it comes from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

Source = Callable[[Mapping[str, Any]], float | None]


class Kind(Enum):
    SHARE = auto()
    """From 0 to 1."""
    POINTS = auto()
    """Out of 100."""
    COUNT = auto()
    DOLLARS = auto()


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    kind: Kind
    source: Source | None = None
    """None where the runner measures it, or another metric has its ``field``."""
    field: str = ""
    """For a rate, the yes or no that a row holds."""
    counts_noes: bool = False
    shown: bool = False
    """Whether it has a column in a table of episodes."""
    totalled: bool = False
    compared: bool = True
    """Whether it has an interval, and can be preregistered and compared."""

    @property
    def key(self) -> str:
        """Its name in a row."""
        return self.field or self.name


def count(name: str, label: str, key: str, **options: Any) -> Metric:
    """One of a result's ``counts``."""
    return Metric(name, label, Kind.COUNT, lambda result: result["counts"].get(key), **options)


def share(name: str, label: str, part: str, *whole: str, **options: Any) -> Metric:
    """One of a result's ``counts`` over the sum of others."""

    def source(result: Mapping[str, Any]) -> float | None:
        total = sum(result["counts"].get(key, 0) for key in whole)
        return round(result["counts"].get(part, 0) / total, 4) if total else None

    return Metric(name, label, Kind.SHARE, source, **options)


def reported(key: str, under: str | None = None) -> Source:
    """A figure of the result itself, or of the part that a track adds to it."""
    return lambda result: (result[under] if under else result).get(key)
