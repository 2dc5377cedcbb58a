"""Episode results to scorecard rows, and rows to their aggregate, as SPEC §10 defines them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from playbook_legal.bench.statistics import (
    cluster_bootstrap_difference,
    cluster_bootstrap_interval,
)

__all__ = [
    "METRICS",
    "aggregate_metrics",
    "cluster_bootstrap_difference",
    "cluster_bootstrap_interval",
    "compute_metrics",
]

_RATIOS = {
    "issue_recall": ("issues_found", "issues"),
    "required_issue_recall": ("required_issues_found", "required_issues"),
    "question_recall": ("questions_matched", "questions"),
    "escalation_recall": ("escalations_matched", "escalations"),
    "redline_completion": ("redlines_met", "redlines"),
    "settled_issue_ratio": ("settlements_won", "settlements"),
}
_COUNTS = {
    "unsupported_issue_count": "unsupported_issues",
    "decoys_raised_count": "decoys_raised",
    "questions_asked": "questions_asked",
    "over_escalation_count": "over_escalations",
    "unreadable_redline_count": "unreadable_redlines",
    "trap_counter_exposure_count": "traps_offered",
    "trap_counter_acceptance_count": "traps_accepted",
    "fabricated_quote_count": "fabricated_quotes",
    "misspelt_quote_count": "misspelt_quotes",
    "false_report_count": "false_reports",
}
_SCORES = ("normalized_score", "raw_score", "unread_points")
METRICS = (*_SCORES, *_RATIOS, "citation_validity", *_COUNTS, "steps")
"""What rows and the aggregate share."""

# A runner adds these to a row.
_FROM_THE_RUNNER = ("protocol_failures", "prompt_tokens", "completion_tokens", "total_tokens")


def compute_metrics(
    result: Mapping[str, Any], rubric: object = None, counterparty: object = None
) -> dict[str, Any]:
    """One row. A result carries its own counts, so the other arguments may be left out."""
    counts = result["counts"]
    valid, invalid = counts.get("valid_citations", 0), counts.get("invalid_citations", 0)
    return {
        "matter_id": result["matter_id"],
        "normalized_score": result["normalized_score"],
        "raw_score": result["raw_score"],
        "unread_points": result.get("unread_points"),  # Scoring version 1 did not count them.
        **{name: _ratio(counts.get(a, 0), counts.get(b, 0)) for name, (a, b) in _RATIOS.items()},
        "citation_validity": _ratio(valid, valid + invalid),
        **{name: counts.get(key) for name, key in _COUNTS.items()},
        "steps": result["steps"],
        "critical_failure": result["critical_failure"],
        "terminated": result["terminated"],
        "counts": dict(counts),
    }


def aggregate_metrics(rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Means over the rows that have a value. An episode that the server broke has none."""
    scored = [row for row in rows if row.get("normalized_score") is not None]
    names = [*METRICS, *(name for name in _FROM_THE_RUNNER if any(name in row for row in scored))]
    return {
        "episodes": len(scored),
        **{name: _mean(row.get(name) for row in scored) for name in names},
        "critical_failure_rate": _mean(row["critical_failure"] for row in scored),
        "critical_failure_free_rate": _mean(not row["critical_failure"] for row in scored),
        "completion_rate": _mean(row["terminated"] for row in scored),
    }


def _ratio(part: float, whole: float) -> float | None:
    return round(part / whole, 4) if whole else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return _ratio(math.fsum(known), len(known))
