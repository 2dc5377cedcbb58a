"""Runs side by side in Markdown. Only those that measured the same thing are ranked together."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from playbook_legal.bench import Run, Scorecard
from playbook_legal.bench.compare import distinct_labels, mismatches
from playbook_legal.bench.metrics import RAW_SCORE, SCORE, UNREAD, matter_means
from playbook_legal.bench.row import PASS_SCORE
from playbook_legal.reports.figures import dollars, figure, measure, span, table
from playbook_legal.reports.scorecard import MARKDOWN_FILE
from playbook_legal.reports.templating import fill
from playbook_legal.reports.templating import markdown_text as md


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


def headline(card: Scorecard) -> dict[str, str]:
    """A run's line of a leaderboard, by column."""
    means, totals, played = card.aggregate, card.aggregate.totals, len(card.episodes)
    incomplete = f"incomplete ({played} of {card.expected_episodes})"
    return {
        SCORE.label: measure(means, SCORE),
        "95% interval": span(card.uncertainty.get(SCORE.name)),
        RAW_SCORE.label: measure(means, RAW_SCORE),
        UNREAD.label: measure(means, UNREAD),
        "Pass rate": figure(card.pass_hat_k.get("1")),
        "Critical failures": figure(totals.critical_failures),
        "Fabricated quotes": figure(totals.get("fabricated_quote_count")),
        "Completed": figure(means.get("completion_rate")),
        "Episodes": str(played) if card.complete else incomplete,
        "Step limit": figure(card.settings.max_steps),
        "Cost": dollars(totals.get("cost")),
    }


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
    return fill("leaderboard.md", boards=boards, pass_score=PASS_SCORE)


def _rank(run: Run) -> tuple[bool, float, float, str, str]:
    score, raw = run.card.aggregate.normalized_score or 0, run.card.aggregate.raw_score or 0
    return not run.card.complete, -score, -raw, run.card.label, run.folder.name


def _ranking(runs: Sequence[Run], beside: Path) -> str:
    rows = []
    for run, label in zip(runs, distinct_labels(runs), strict=True):
        link = quote(Path(os.path.relpath(run.folder / MARKDOWN_FILE, beside)).as_posix())
        rows.append([f"[{md(label)}]({link})", *headline(run.card).values()])
    return table(["Agent", *headline(runs[0].card)], rows)


def _by_matter(runs: Sequence[Run]) -> str:
    scores = [matter_means(run.card.episodes, SCORE) for run in runs]
    names = sorted({name for column in scores for name in column})
    rows = [[md(name), *(figure(column.get(name)) for column in scores)] for name in names]
    return table(["Matter", *map(md, distinct_labels(runs))], rows)
