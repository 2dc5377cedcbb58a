"""The metrics of SPEC §10 as plain dicts, for those who play episodes themselves."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from playbook_legal.bench import metrics
from playbook_legal.bench.metrics import OF_EVERY_ROW, by_cluster, compute_metrics, mean_of
from playbook_legal.bench.statistics import CONFIDENCE
from playbook_legal.episode.metric import Kind, Metric
from playbook_legal.errors import PlaybookError

__all__ = [
    "METRICS",
    "aggregate_metrics",
    "cluster_bootstrap_difference",
    "cluster_bootstrap_interval",
    "compute_metrics",
]

METRICS = tuple(metric.name for metric in OF_EVERY_ROW if not metric.field)
"""What rows and the aggregate share."""

Row = Mapping[str, Any]


def aggregate_metrics(rows: Sequence[Row]) -> dict[str, Any]:
    """Means over the rows that have a value. An episode that the server broke has none."""
    scored = [row for row in rows if row.get("normalized_score") is not None]
    known = map(_named, (*metrics.METRICS, "total_tokens"))
    present = (m for m in known if m in OF_EVERY_ROW or any(m.key in row for row in scored))
    return {"episodes": len(scored), **{m.name: mean_of(scored, m) for m in present}}


def cluster_bootstrap_interval(
    rows: Sequence[Row],
    metric: str,
    *,
    samples: int = 2000,
    confidence_level: float = CONFIDENCE,
    seed: int = 0,
) -> dict[str, Any]:
    """A percentile interval that resamples families (or matters, where rows name no family).

    It is too narrow with few clusters; scorecards use ``mean_interval``.
    """
    return _bootstrap([_clusters(rows, metric)], metric, samples, confidence_level, seed)


def cluster_bootstrap_difference(
    rows_a: Sequence[Row],
    rows_b: Sequence[Row],
    metric: str,
    *,
    samples: int = 2000,
    confidence_level: float = CONFIDENCE,
    seed: int = 0,
) -> dict[str, Any]:
    """The same for the mean of ``rows_a`` less that of ``rows_b``, paired by cluster."""
    sides = [_clusters(rows_a, metric), _clusters(rows_b, metric)]
    if unpaired := sorted(sides[0].keys() ^ sides[1].keys()):
        raise PlaybookError(f"{metric}: only one side has a value for {', '.join(unpaired)}")
    return _bootstrap(sides, metric, samples, confidence_level, seed)


def _named(name: str) -> Metric:
    """The caller's rows may have figures of their own."""
    return metrics.METRICS.get(name) or Metric(name, name, Kind.COUNT)


def _clusters(rows: Sequence[Row], metric: str) -> dict[str, list[float]]:
    if clusters := by_cluster(rows, _named(metric)):
        return clusters
    raise PlaybookError(f"no row has a value for {metric!r}")


def _bootstrap(
    sides: list[dict[str, list[float]]], metric: str, samples: int, confidence: float, seed: int
) -> dict[str, Any]:
    count = len(sides[0])
    weights = np.random.RandomState(seed).multinomial(count, [1 / count] * count, size=samples)
    weights = np.vstack([np.ones(count), weights])  # The first row is the sample itself.
    means = [
        (weights @ [sum(v) for v in side.values()]) / (weights @ [len(v) for v in side.values()])
        for side in sides
    ]
    statistic = means[0] - sum(means[1:])
    lower, upper = np.quantile(statistic[1:], [(1 - confidence) / 2, (1 + confidence) / 2])
    return {
        "metric": metric,
        "method": "cluster_bootstrap",
        "resampling_unit": "matter_family",
        "families": count,
        "samples": samples,
        "confidence_level": confidence,
        "estimate": round(float(statistic[0]), 4),
        "lower": round(float(lower), 4),
        "upper": round(float(upper), 4),
        "seed": seed,
    }
