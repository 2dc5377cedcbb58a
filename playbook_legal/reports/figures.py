"""How the scorecard's figures are written, wherever they are shown."""

from collections.abc import Iterable, Sequence

from playbook_legal.bench.row import Measured
from playbook_legal.bench.statistics import decimals_for
from playbook_legal.bench.summary import Interval
from playbook_legal.episode.metric import Kind, Metric

UNKNOWN = "–"


def figure(value: float | None, sign: bool = False) -> str:
    """Three decimals for a small number, none for a whole or large one."""
    if value is None:
        return UNKNOWN
    decimals = 0 if isinstance(value, int) or abs(value) >= 1000 else 3
    return f"{value:{'+' * sign}z,.{decimals}f}"


def points(value: float | None) -> str:
    """Points out of 100."""
    return UNKNOWN if value is None else f"{value:z,.1f}"


def measure(figures: Measured, metric: Metric) -> str:
    return (points if metric.kind is Kind.POINTS else figure)(figures.get(metric.name))


def dollars(value: float | None) -> str:
    return UNKNOWN if value is None else f"${value:,.{2 if value >= 1 else 4}f}"


def span(interval: Interval | tuple[float, float] | None, sign: bool = False) -> str:
    if interval is None:
        return UNKNOWN
    ends = (interval.lower, interval.upper) if isinstance(interval, Interval) else interval
    return " to ".join(fine(end, sign) if sign else figure(end) for end in ends)


def fine(value: float, sign: bool = False) -> str:
    """As ``figure``, but with a digit to show for a small value that is not zero."""
    decimals = decimals_for(value)
    return figure(value, sign) if decimals == 3 else f"{value:{'+' * sign}.{decimals}f}"


def table(head: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1) -> str:
    """A Markdown table that also lines up as plain text. The cells must be escaped already."""
    cells = [list(head), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * (w - 1) + ("-" if i < labels else ":") for i, w in enumerate(widths)])
    pads = [str.ljust if index < labels else str.rjust for index in range(len(widths))]
    return "\n".join(
        f"| {' | '.join(pad(cell, w) for pad, cell, w in zip(pads, row, widths, strict=True))} |"
        for row in cells
    )
