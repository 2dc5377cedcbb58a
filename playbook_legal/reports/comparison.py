"""A comparison of runs as text, and as one page with plots."""

from typing import Any

from playbook_legal.bench.compare import Comparison, Difference, Pair
from playbook_legal.bench.metrics import METRICS
from playbook_legal.episode.metric import Kind
from playbook_legal.files import printable
from playbook_legal.reports.figures import figure, fine, span, table
from playbook_legal.reports.templating import fill


def comparison_text(comparison: Comparison) -> str:
    parts = []
    for pair in comparison.pairs:
        lead = pair.differences[0]
        matters = [
            [name, figure(before), figure(after), figure(after - before, sign=True)]
            for name, (before, after) in _by_gap(lead)
        ]
        parts += [
            pair.verdict,
            table(_head(comparison, pair), _rows(comparison, pair.differences), labels=2),
            *(table(*group, labels=2) for group in _breakdown(comparison, pair)),
            table([f"{lead.metric} by matter", pair.first, pair.other, "Difference"], matters),
        ]
    return printable("\n\n".join([*parts, *comparison.notes]))


def comparison_html(comparison: Comparison) -> str:
    pairs = [
        {
            "pair": pair,
            "tables": [
                (_head(comparison, pair), _rows(comparison, pair.differences)),
                *_breakdown(comparison, pair),
            ],
            "matters": _dumbbells(pair.differences[0]),
            "axis": _axis(pair.differences[0]),
            "ratios": [_whisker(row) for row in pair.differences if _is_share(row)],
        }
        for pair in comparison.pairs
    ]
    return fill("comparison.html", comparison=comparison, pairs=pairs)


def _head(comparison: Comparison, pair: Pair) -> list[str]:
    interval = f"{comparison.confidence * 100:.3g}% interval"
    return [
        "Metric",
        "Used as",
        pair.first,
        pair.other,
        "Difference",
        interval,
        "p-value",
        "Matters",
    ]


def _breakdown(comparison: Comparison, pair: Pair) -> list[tuple[list[str], list[list[str]]]]:
    return [
        ([f"Share of points won, by {by}", *_head(comparison, pair)[1:]], _rows(comparison, groups))
        for by, groups in pair.breakdown.items()
    ]


def _rows(comparison: Comparison, differences: list[Difference]) -> list[list[str]]:
    leading = "main test (preregistered)" if comparison.preregistered else "main test"
    return [
        [
            row.metric,
            "exploratory" if row.exploratory else leading,
            fine(row.first),
            fine(row.other),
            fine(row.difference, sign=True),
            span(row.interval, sign=True),
            f"{row.p_value:.2g}",
            str(len(row.by_matter)),
        ]
        for row in differences
    ]


def _by_gap(row: Difference) -> list[tuple[str, tuple[float, float]]]:
    return sorted(row.by_matter.items(), key=lambda item: item[1][0] - item[1][1])


def _is_share(row: Difference) -> bool:
    return METRICS[row.metric].kind is Kind.SHARE


def _axis(row: Difference) -> tuple[float, float]:
    if _is_share(row):
        return 0, 1
    values = [0, *(value for pair in row.by_matter.values() for value in pair)]
    return min(values), max(values) if any(values) else 1


def _dumbbells(row: Difference) -> list[dict[str, Any]]:
    """Each matter's two values, as percentages of the axis."""
    low, high = _axis(row)

    def at(value: float) -> float:
        return 100 * (value - low) / (high - low)

    return [
        {"name": name, "gap": after - before, "first": at(before), "other": at(after)}
        for name, (before, after) in _by_gap(row)
    ]


def _whisker(row: Difference) -> dict[str, Any]:
    """A difference and its interval on an axis from -1 to 1; no interval spans it all."""
    lower, upper = row.interval or (-1, 1)
    ends = {"lower": lower, "at": row.difference, "upper": upper}
    return {"row": row, **{name: 50 + 50 * value for name, value in ends.items()}}
