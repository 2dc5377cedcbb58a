"""The dashboard's plots, as positions for its template to draw."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.reports.triage.words import count
from playbook_legal.triage.records import ContractRow

MAX_POINTS = 1500

_GAP_EDGES = (1e-9, 0.01, 0.03, 0.08, 0.25)
_GAP_NAMES = ("none", "under 1%", "1 to 3%", "3 to 8%", "8 to 25% (P2)", "25% or more (P1)")


class Bar(NamedTuple):
    name: str
    text: str
    share: float
    """Of the longest bar, as a percentage."""


class Scatter(NamedTuple):
    """Every position is a percentage of its axis."""

    points: list[tuple[float, float, bool]]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def bars(values: Mapping[str, float], written: Callable[[float], str] = count) -> list[Bar]:
    longest = max(values.values(), default=0) or 1
    return [Bar(name, written(v), round(100 * v / longest, 1)) for name, v in values.items()]


@dataclass
class Spread:
    """What the plots need of each row, which the summary does not keep."""

    gaps: Counter[int] = field(default_factory=Counter)
    costs: list[tuple[int, float, bool]] = field(default_factory=list)

    @classmethod
    def of(cls, rows: Iterable[ContractRow]) -> "Spread":
        spread = cls()
        for row in rows:
            if parsing := row.independent_parsing:
                spread.gaps[bisect_right(_GAP_EDGES, parsing.difference)] += 1
            if row.size and row.timings.cpu_seconds > 0:
                spread.costs.append((row.size, row.timings.cpu_seconds, row.ci_blocking))
        return spread

    def gap_bars(self) -> list[Bar]:
        return bars({name: self.gaps[index] for index, name in enumerate(_GAP_NAMES)})

    def scatter(self) -> Scatter | None:
        """CPU time against file size, both on logarithmic axes."""
        if not self.costs:
            return None
        across, x_ticks = _log_axis([size for size, _, _ in self.costs], _bytes)
        up, y_ticks = _log_axis([cpu for _, cpu, _ in self.costs], lambda value: f"{value:g} s")
        shown = self.costs[:: math.ceil(len(self.costs) / MAX_POINTS)]
        points = [(across(size), up(cpu), blocks) for size, cpu, blocks in shown]
        return Scatter(points, x_ticks, y_ticks)


def _log_axis(
    values: list[float], written: Callable[[float], str]
) -> tuple[Callable[[float], float], list[tuple[float, str]]]:
    low = math.floor(math.log10(min(values)))
    high = max(low + 1, math.ceil(math.log10(max(values))))

    def place(value: float) -> float:
        return round(100 * (math.log10(value) - low) / (high - low), 1)

    return place, [(place(10.0**power), written(10.0**power)) for power in range(low, high + 1)]


def _bytes(size: float) -> str:
    scale, unit = next(pair for pair in ((1e6, "MB"), (1e3, "kB"), (1, "B")) if size >= pair[0])
    return f"{size / scale:g} {unit}"
