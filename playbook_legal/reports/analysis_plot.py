"""An analysis as a figure: a dot for each score, and a line for its interval."""

import io
import warnings
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from playbook_legal.bench.analysis import Analysis
from playbook_legal.files import printable

# Okabe and Ito's colours, which most colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP"
_MOST_GROUPS = 40
_LONGEST_LABEL = 90
_STYLE: Any = {
    "font.size": 9,
    "text.parse_math": False,  # A name with dollar signs stays a name.
    "text.usetex": False,
    "pdf.fonttype": 42,  # Publishers refuse the default, Type 3.
    "svg.hashsalt": "playbook",
}
_UNDATED: dict[str, dict[str, None]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def plot(analysis: Analysis, file_format: str) -> bytes:
    """The same analysis gives the same bytes."""
    data = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        metadata = _UNDATED.get(file_format)
        _figure(analysis).savefig(data, format=file_format, dpi=200, metadata=metadata)
    return data.getvalue()


def _figure(analysis: Analysis) -> Figure:
    scores = [{g.name: g.score for g in run.groups if g.score} for run in analysis.runs]
    every = [name for name in analysis.names if any(name in found for found in scores)]
    names, count = every[:_MOST_GROUPS], len(scores)
    height = 1.1 + 0.1 * count + len(names) * max(0.32, 0.14 * count + 0.1)
    figure = Figure(figsize=(6.5, min(height, 100)), layout="constrained")
    axes, handles = figure.subplots(), []
    for index, found in enumerate(scores):
        shift = (index - (count - 1) / 2) * 0.7 / count
        rows = [row + shift for row, name in enumerate(names) if name in found]
        own = [found[name] for name in names if name in found]
        colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
        axes.hlines(rows, [s.lower for s in own], [s.upper for s in own], colour, linewidth=1.4)
        handles += axes.plot([s.estimate for s in own], rows, marker, color=colour, markersize=5)
    sizes = [{found[name].matters for found in scores if name in found} for name in names]
    labels = [
        f"{_label(name, 30)} (n = {min(size)}{f'–{max(size)}' * (len(size) > 1)})"
        for name, size in zip(names, sizes, strict=True)
    ]
    for row in range(0, len(names), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f3f3f3", linewidth=0, zorder=0)
    axes.set_yticks(range(len(names)), labels)
    axes.set(xlim=(-0.02, 1.02), ylim=(len(names) - 0.5, -0.5))
    axes.set_xlabel(f"{analysis.measure}, with its 95% interval over n matters")
    cut = f": the weakest {len(names)} of {len(every)}" * (len(names) < len(every))
    axes.set_title(f"By {analysis.by}{cut}", loc="left")
    axes.grid(axis="x", color="#dddddd", linewidth=0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    runs = [_label(run.label, 40) for run in analysis.runs]
    figure.legend(handles, runs, loc="outside lower center", ncols=min(count, 2), frameon=False)
    return figure


def _label(text: str, width: int) -> str:
    cut = text[:_LONGEST_LABEL] + "…" * (len(text) > _LONGEST_LABEL)
    return fill(printable(cut), width)
