"""From rows to means, totals, intervals and pass rates."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Annotated, Any

from pydantic import FiniteFloat

from playbook_legal.bench.metrics import (
    COMPARED,
    METRICS,
    OF_EVERY_ROW,
    OF_THE_RUNNER,
    RAW_SCORE,
    matter_means,
    mean_of,
)
from playbook_legal.bench.points import MAIN_GROUPINGS
from playbook_legal.bench.row import Measured, Row
from playbook_legal.bench.statistics import mean_interval, pass_hat_k
from playbook_legal.episode.metric import Kind, Metric
from playbook_legal.schema import LEFT_OUT_IF_NONE, StrictModel


class Interval(StrictModel):
    estimate: float
    """The mean over matters, each of which counts once."""
    lower: float
    upper: float
    matters: int


class Totals(Measured):
    """Sums over the episodes. A metric's is null if any episode lacks it."""

    critical_failures: int
    force_closed: int
    context_overflows: int
    repairs: dict[str, int]


class Aggregate(Measured):
    """Each metric's mean over the episodes that have a value for it."""

    episodes: int
    normalized_score: FiniteFloat | None
    raw_score: FiniteFloat | None
    totals: Totals
    criteria: Annotated[dict[str, float] | None, LEFT_OUT_IF_NONE] = None
    """Each criterion's pass rate."""


def aggregate(rows: Sequence[Row]) -> Aggregate:
    always = {*OF_EVERY_ROW, *OF_THE_RUNNER}
    metrics = [m for m in METRICS.values() if m in always or mean_of(rows, m) is not None]
    repairs = sum((Counter(row.repairs) for row in rows), Counter[str]())
    sums: dict[str, Any] = {m.name: _total(rows, m) for m in metrics if m.totalled}
    totals = Totals(
        critical_failures=sum(row.critical_failure for row in rows),
        force_closed=sum(row.closed_by is not None for row in rows),
        context_overflows=sum(row.context_overflows for row in rows),
        repairs=dict(sorted(repairs.items())),
        **sums,
    )
    means: dict[str, Any] = {metric.name: mean_of(rows, metric) for metric in metrics}
    return Aggregate(episodes=len(rows), totals=totals, criteria=_criteria(rows), **means)


def intervals(rows: Sequence[Row]) -> dict[str, Interval]:
    found = ((name, interval_in(rows, metric)) for name, metric in COMPARED.items())
    return {name: interval for name, interval in found if interval}


def interval_in(rows: Sequence[Row], metric: Metric) -> Interval | None:
    values = list(matter_means(rows, metric).values())
    # One value says nothing of how far a count can range.
    if len(values) < (1 if metric.kind is Kind.SHARE else 2):
        return None
    ends = mean_interval(values, _bounds(metric, values), unit=unit_of(metric, values))
    return _rounded(values, ends, 6 if metric.kind is Kind.DOLLARS else 4)


def share_interval(shares: Iterable[tuple[Row, float]]) -> Interval:
    """Of a share that each of some episodes has."""
    values = list(cluster_means(shares).values())
    return _rounded(values, mean_interval(values), 4)


def cluster_means(values: Iterable[tuple[Row, float]]) -> dict[str, float]:
    clusters = defaultdict(list)
    for row, value in values:
        clusters[row.cluster].append(value)
    return {name: fmean(clusters[name]) for name in sorted(clusters)}


def group_shares(rows: Iterable[Row], by: str) -> dict[str, list[tuple[Row, float]]]:
    """For each trap or part, the share of its points that each episode won."""
    groups = defaultdict(list)
    for row in rows:
        for name, share in (row.shares or {}).get(by, {}).items():
            groups[name].append((row, share))
    return dict(sorted(groups.items()))


def breakdown(rows: Sequence[Row]) -> dict[str, dict[str, Interval]]:
    found = {by: group_shares(rows, by) for by in MAIN_GROUPINGS}
    return {
        by: {name: share_interval(shares) for name, shares in groups.items()}
        for by, groups in found.items()
        if len(groups) > 1
    }


def unit_of(metric: Metric, values: Iterable[float]) -> float:
    """The least by which an unseen matter may differ. Money has no natural step, as counts do."""
    return max(map(abs, values)) if metric.kind is Kind.DOLLARS else 1


def pass_rates(rows: Sequence[Row], seeds: int) -> dict[str, float]:
    passes = defaultdict(list)
    for row in rows:
        passes[row.matter_id].append(row.passed)
    rates = {k: pass_hat_k(passes.values(), k) for k in sorted({*range(1, 11), seeds})}
    return {str(k): round(rate, 4) for k, rate in rates.items() if rate is not None}


def _bounds(metric: Metric, values: Sequence[float]) -> tuple[float, float] | None:
    if metric is RAW_SCORE:  # It has no floor: allow for as far below as the values lie apart.
        return min(0, 2 * min(values) - max(values)), max(100, *values)
    return (0, 1) if metric.kind is Kind.SHARE else None


def _total(rows: Sequence[Row], metric: Metric) -> float | None:
    values = [row.get(metric.key) for row in rows]
    return None if None in values else round(sum(values), 6)


def _criteria(rows: Sequence[Row]) -> dict[str, float] | None:
    verdicts = defaultdict(list)
    for row in rows:
        for criterion, verdict in (row.criteria or {}).items():
            verdicts[criterion].append(verdict == "PASS")
    return {name: round(fmean(verdicts[name]), 4) for name in sorted(verdicts)} or None


def _rounded(values: Sequence[float], ends: tuple[float, float], decimals: int) -> Interval:
    estimate, lower, upper = (round(value, decimals) for value in (fmean(values), *ends))
    return Interval(estimate=estimate, lower=lower, upper=upper, matters=len(values))
