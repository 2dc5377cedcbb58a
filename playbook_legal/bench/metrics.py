"""Every metric, and its value in a result, a row and a set of rows. A track declares its own."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any, Protocol

from playbook_legal.episode.metric import Kind, Metric, reported
from playbook_legal.episode.tracks import REVIEW, TRACKS, track_named
from playbook_legal.matter.spec import DEFAULT_TRACK

SCORE = Metric("normalized_score", "Score", Kind.SHARE, reported("normalized_score"))
RAW_SCORE = Metric("raw_score", "Raw score", Kind.POINTS, reported("raw_score"), shown=True)
UNREAD = Metric(
    "unread_points", "Unread points", Kind.POINTS, reported("unread_points"), shown=True
)
OF_EVERY_ROW = (
    SCORE,
    RAW_SCORE,
    UNREAD,
    Metric(
        "critical_failure_rate",
        "Critical failure",
        Kind.SHARE,
        reported("critical_failure"),
        field="critical_failure",
        compared=False,
    ),
    Metric(
        "critical_failure_free_rate",
        "No critical failure",
        Kind.SHARE,
        field="critical_failure",
        counts_noes=True,
    ),
    Metric("completion_rate", "Completed", Kind.SHARE, reported("terminated"), field="terminated"),
    *REVIEW.metrics,  # Null on another track, as SPEC §10 has them.
    Metric("steps", "Steps", Kind.COUNT, reported("steps"), shown=True),
)
OF_THE_RUNNER = (
    Metric("protocol_failures", "Replies with no tool call", Kind.COUNT, totalled=True),
    Metric("prompt_tokens", "Prompt tokens", Kind.COUNT, totalled=True),
    Metric("completion_tokens", "Completion tokens", Kind.COUNT, totalled=True),
    Metric("cached_tokens", "Cached tokens", Kind.COUNT, totalled=True, compared=False),
    Metric("reasoning_tokens", "Reasoning tokens", Kind.COUNT, totalled=True),
    Metric("cost", "Cost in dollars", Kind.DOLLARS, totalled=True),
)
_OF_TRACKS = [metric for track in TRACKS.values() for metric in track.metrics]
METRICS = {metric.name: metric for metric in (*OF_EVERY_ROW, *_OF_TRACKS, *OF_THE_RUNNER)}
COMPARED = {name: metric for name, metric in METRICS.items() if metric.compared}


class Figures(Protocol):
    """A row, as a model or as a dict."""

    def get(self, key: str, /) -> Any: ...


def compute_metrics(
    result: Mapping[str, Any], rubric: object = None, counterparty: object = None
) -> dict[str, Any]:
    """One row. A result carries its own counts, so the other arguments may be left out."""
    track = track_named(result.get("track", DEFAULT_TRACK), result["matter_id"])
    figures = {m.key: m.source(result) for m in (*OF_EVERY_ROW, *track.metrics) if m.source}
    return {"matter_id": result["matter_id"], **figures, "counts": dict(result["counts"])}


def values_of(rows: Iterable[Figures], metric: Metric) -> list[float]:
    """What each episode adds to the metric, where that is known."""
    known = (value for row in rows if isinstance(value := row.get(metric.key), int | float))
    return [float(not value if metric.counts_noes else value) for value in known]


def mean_of(rows: Iterable[Figures], metric: Metric) -> float | None:
    values = values_of(rows, metric)
    return round(fmean(values), 6 if metric.kind is Kind.DOLLARS else 4) if values else None


def by_cluster(rows: Sequence[Figures], metric: Metric) -> dict[str, list[float]]:
    """The values that a metric has in each matter or family, in name order."""
    clusters: dict[str, list[float]] = {}
    for row in rows:
        for value in values_of([row], metric):
            name = str(row.get("matter_family_id") or row.get("matter_id"))
            clusters.setdefault(name, []).append(value)
    return dict(sorted(clusters.items()))


def matter_means(rows: Sequence[Figures], metric: Metric) -> dict[str, float]:
    return {name: fmean(values) for name, values in by_cluster(rows, metric).items()}
