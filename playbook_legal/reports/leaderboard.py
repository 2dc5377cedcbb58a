"""Runs side by side in Markdown. Only those that measured the same thing are ranked together."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from playbook_legal.bench import Run
from playbook_legal.bench.compare import distinct_labels, mismatches
from playbook_legal.bench.summary import POINTS, matter_means
from playbook_legal.reports.figures import dollars, figure, points, span, table
from playbook_legal.reports.scorecard import MARKDOWN_FILE
from playbook_legal.reports.templating import fill
from playbook_legal.reports.templating import markdown_text as md

_HEAD = [
    "Agent",
    "Score",
    "95% interval",
    "Raw score",
    "Unread points",
    "pass^1",
    "Critical failures",
    "Fabricated quotes",
    "Completed",
    "Episodes",
    "Step cap",
    "Cost",
]


def comparable_groups(runs: Sequence[Run]) -> list[list[Run]]:
    """The runs that measured the same thing, each group ranked; newest and largest first."""
    groups: list[list[Run]] = []
    for run in sorted(runs, key=_rank):
        alike = (g for g in groups if g[0].card.split == run.card.split)
        if group := next((g for g in alike if not mismatches(g[0], run)), None):
            group.append(run)
        else:
            groups.append([run])
    return sorted(groups, key=lambda g: (-g[0].card.versions.scoring, -len(g[0].card.matters)))


def leaderboard_markdown(runs: Sequence[Run], beside: Path = Path()) -> str:
    """Links are relative to the folder ``beside``."""
    boards = [
        {
            "card": group[0].card,
            "ranking": _ranking(group, beside),
            "matters": _by_matter(group),
            "runs": list(zip(distinct_labels(group), group, strict=True)),
        }
        for group in comparable_groups(runs)
    ]
    return fill("leaderboard.md", boards=boards)


def _rank(run: Run) -> tuple[bool, float, float, str, str]:
    score, raw = (run.card.aggregate[name] or 0 for name in ("normalized_score", "raw_score"))
    return not run.card.complete, -score, -raw, run.card.label, run.folder.name


def _ranking(runs: Sequence[Run], beside: Path) -> str:
    rows = []
    for run, label in zip(runs, distinct_labels(runs), strict=True):
        card, totals = run.card, run.card.aggregate["totals"]
        link = quote(Path(os.path.relpath(run.folder / MARKDOWN_FILE, beside)).as_posix())
        played = len(card.episodes)
        rows.append(
            [
                f"[{md(label)}]({link})",
                figure(card.aggregate.get("normalized_score")),
                span(card.uncertainty.get("normalized_score")),
                *(points(card.aggregate.get(name)) for name in POINTS),
                figure(card.pass_hat_k.get("1")),
                figure(totals["critical_failures"]),
                figure(totals["fabricated_quote_count"]),
                figure(card.aggregate.get("completion_rate")),
                played if card.complete else f"incomplete ({played} of {card.expected_episodes})",
                figure(card.settings.max_steps),
                dollars(totals["cost"]),
            ]
        )
    return table(_HEAD, rows)


def _by_matter(runs: Sequence[Run]) -> str:
    scores = [matter_means(run.card.episodes, "normalized_score") for run in runs]
    names = sorted({name for column in scores for name in column})
    rows = [[md(name), *(figure(column.get(name)) for column in scores)] for name in names]
    return table(["Matter", *map(md, distinct_labels(runs))], rows)
