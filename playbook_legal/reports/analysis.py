"""An analysis as text, Markdown, CSV, LaTeX or a figure."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from playbook_legal.bench.analysis import Analysis, Group
from playbook_legal.errors import PlaybookError, needs_extra
from playbook_legal.files import csv_lines, printable
from playbook_legal.reports.figures import UNKNOWN, figure, points, span, table
from playbook_legal.reports.templating import markdown_text as md

View = Callable[[Analysis], str | bytes]

_FIGURES = (".svg", ".png", ".pdf")
_TEX_WORDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # After a line's end, these two would be read as its options.
    "*": "{*}",
    UNKNOWN: "--",
}
_TEX_MARKS = re.compile(r"[\\~^<>|\[*–&%$#_{}]")


def view_for(path: Path) -> View:
    """The view that a file's extension asks for."""
    suffix, texts = path.suffix.lower(), {".md": _markdown, ".csv": _csv, ".tex": _latex}
    if suffix in texts:
        return texts[suffix]
    if suffix not in _FIGURES:
        known = ", ".join([*texts, *_FIGURES])
        raise PlaybookError(f"{path}: the name should end in one of {known}")
    if find_spec("matplotlib") is None:
        raise PlaybookError(needs_extra(f"{path}: a figure", "plots"))
    from playbook_legal.reports.analysis_plot import plot

    return partial(plot, file_format=suffix[1:])


def analysis_text(analysis: Analysis, escape: Callable[[str], str] = printable) -> str:
    parts = []
    for run in analysis.runs:
        has_penalties = any(group.penalties for group in run.groups)
        head = [analysis.by.capitalize(), analysis.measure, "95% interval", "Matters"]
        rows = [
            [
                escape(group.name),
                figure(group.score.estimate if group.score else None),
                span(group.score),
                figure(group.score.matters if group.score else None),
                *[points(group.penalties)] * has_penalties,
            ]
            for group in run.groups
        ]
        parts += [escape(run.verdict), table(head + ["Penalties"] * has_penalties, rows)]
    return "\n\n".join([*parts, *map(escape, analysis.notes)])


def _markdown(analysis: Analysis) -> str:
    return f"# {analysis.measure}, by {analysis.by}\n\n{analysis_text(analysis, md)}\n"


def _csv(analysis: Analysis) -> str:
    def rows() -> Iterator[list[object]]:
        yield ["model", analysis.by, "score", "lower", "upper", "matters", "penalties"]
        for run in analysis.runs:
            for group in run.groups:
                score = group.score.model_dump().values() if group.score else [None] * 4
                yield [run.label, group.name, *score, group.penalties]

    return "".join(csv_lines(rows()))


def _latex(analysis: Analysis) -> str:
    """A table with a column for each run."""
    columns = [{group.name: group for group in run.groups} for run in analysis.runs]
    head = [analysis.by.capitalize(), *(run.label for run in analysis.runs)]
    rows = [
        [name, *(_cell(column.get(name)) for column in columns)]
        for name in analysis.names
        if any(column[name].score for column in columns if name in column)
    ]
    first, *rest = (" & ".join(map(_tex, row)) + r" \\" for row in (head, *rows))
    caption = f"{analysis.measure} by {analysis.by}, with 95% intervals over n matters."
    lines = [
        r"% Needs \usepackage{booktabs}.",
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{_tex(' '.join([caption, *analysis.notes]))}}}",
        rf"\begin{{tabular}}{{l{'r' * len(columns)}}}",
        *(r"\toprule", first, r"\midrule", *rest, r"\bottomrule"),
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _cell(group: Group | None) -> str:
    if not (group and (score := group.score)):
        return UNKNOWN
    ends = f"{figure(score.lower)}{UNKNOWN}{figure(score.upper)}"
    return f"{figure(score.estimate)} ({ends}; n = {score.matters})"


def _tex(text: str) -> str:
    line = printable(" ".join(text.split()))
    return _TEX_MARKS.sub(lambda mark: _TEX_WORDS.get(mark[0], "\\" + mark[0]), line)
