"""From a trace to its row, and from rows to means, intervals and pass rates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench.settings import Prices
from playbook_legal.bench.statistics import Row, by_cluster, mean_interval, pass_hat_k
from playbook_legal.chat import Usage
from playbook_legal.metrics import aggregate_metrics, compute_metrics
from playbook_legal.schema import StrictModel

PASS_SCORE = 0.8
"""A review passes at this score, if it was completed. A table passes if every criterion does."""

RATIOS = (
    "normalized_score",
    "critical_failure_free_rate",
    "completion_rate",
    "issue_recall",
    "required_issue_recall",
    "citation_validity",
    "question_recall",
    "redline_completion",
    "escalation_recall",
    "settled_issue_ratio",
    "all_pass_rate",
    "cell_accuracy",
)
"""The metrics that run from 0 to 1, where more is better."""
POINTS = ("raw_score", "unread_points")
"""Out of 100. Costs can take the raw score below zero."""
COUNTS = (
    "fabricated_quote_count",
    "misspelt_quote_count",
    "false_report_count",
    "unsupported_issue_count",
    "decoys_raised_count",
    "over_escalation_count",
    "trap_counter_acceptance_count",
    "unreadable_redline_count",
    "protocol_failures",
    "questions_asked",
    "steps",
    "prompt_tokens",
    "completion_tokens",
    "cost",
)
METRICS = (RATIOS[0], *POINTS, *RATIOS[1:], *COUNTS)

_TOTALLED = (
    "fabricated_quote_count",
    "misspelt_quote_count",
    "false_report_count",
    "protocol_failures",
    "context_overflows",
)


class Interval(StrictModel):
    estimate: float
    """The mean over matters, each of which counts once."""
    lower: float
    upper: float
    matters: int


def episode_row(result: Mapping[str, Any], seed: int, agent: AgentRecord) -> dict[str, Any]:
    row = compute_metrics(result) | {
        "seed": seed,
        "closed_by": result["closed_by"],
        "gates": sorted({gate["type"] for gate in result["breakdown"]["gates"]}),
        "protocol_failures": agent.protocol_failures,
        "context_overflows": agent.context_overflows,
        **agent.usage.model_dump(),
        "repairs": agent.repairs,
        "adjustments": agent.adjustments,
    }
    if table := result.get("table"):
        row |= {name: table[name] for name in ("all_pass", "cell_accuracy", "criteria")}
    if agent.split == "held-out":
        row.pop("criteria", None)  # Their ids are part of the rubric.
    return row


def with_cost(row: Row, prices: Prices | None) -> dict[str, Any]:
    usage = Usage(**{name: row[name] for name in Usage.model_fields})
    cost = prices.cost(usage) if prices else None
    return {**row, "cost": cost if cost is None else round(cost, 6)}


def aggregate(rows: Sequence[Row]) -> dict[str, Any]:
    """The means over episodes, and under ``totals`` the sums."""
    means = aggregate_metrics(rows)
    tokens = (*Usage.model_fields, "cost")
    means |= {name: _mean(rows, name) for name in ("protocol_failures", *tokens)}
    if tables := [row for row in rows if "all_pass" in row]:
        means["all_pass_rate"] = _mean(tables, "all_pass")
        means["cell_accuracy"] = _mean(tables, "cell_accuracy")
        means["criteria"] = _criteria(tables)
    repairs = sum((Counter(row["repairs"]) for row in rows), Counter[str]())
    means["totals"] = {
        "critical_failures": sum(row["critical_failure"] for row in rows),
        "force_closed": sum(row["closed_by"] is not None for row in rows),
        **{name: _total(rows, name) for name in (*_TOTALLED, *tokens)},
        "repairs": dict(sorted(repairs.items())),
    }
    return means


def matter_means(rows: Sequence[Row], metric: str) -> dict[str, float]:
    return {name: fmean(values) for name, values in by_cluster(rows, metric).items()}


def intervals(rows: Sequence[Row]) -> dict[str, Interval]:
    found = {}
    for metric in METRICS:
        values = list(matter_means(rows, metric).values())
        # One value says nothing of how far a count can range.
        if len(values) >= (1 if metric in RATIOS else 2):
            lower, upper = mean_interval(values, _bounds(metric, values))
            found[metric] = Interval(
                estimate=round(fmean(values), 4),
                lower=round(lower, 4),
                upper=round(upper, 4),
                matters=len(values),
            )
    return found


def pass_rates(rows: Sequence[Row], seeds: int) -> dict[str, float]:
    passes: dict[str, list[bool]] = {}
    for row in rows:
        passes.setdefault(row["matter_id"], []).append(passed(row))
    rates = {k: pass_hat_k(passes.values(), k) for k in sorted({*range(1, 11), seeds})}
    return {str(k): round(rate, 4) for k, rate in rates.items() if rate is not None}


def passed(row: Row) -> bool:
    good = row.get("all_pass", row["normalized_score"] >= PASS_SCORE)
    return bool(good and row["terminated"] and not row["critical_failure"])


def _bounds(metric: str, values: Sequence[float]) -> tuple[float, float] | None:
    if metric == "raw_score":  # It has no floor: allow for as far below as the values lie apart.
        return min(0, 2 * min(values) - max(values)), max(100, *values)
    return (0, 1) if metric in RATIOS else None


def _mean(rows: Sequence[Row], name: str) -> float | None:
    known = [row[name] for row in rows if row[name] is not None]
    return round(fmean(known), 6 if name == "cost" else 4) if known else None


def _total(rows: Sequence[Row], name: str) -> float | None:
    values = [row[name] for row in rows]
    return None if None in values else round(sum(values), 6)


def _criteria(rows: Sequence[Row]) -> dict[str, float]:
    verdicts: dict[str, list[bool]] = {}
    for row in rows:
        for criterion, verdict in row.get("criteria", {}).items():
            verdicts.setdefault(criterion, []).append(str(verdict).upper() == "PASS")
    return {criterion: round(fmean(verdicts[criterion]), 4) for criterion in sorted(verdicts)}
