"""A scorecard as Markdown: every matter's row beside the aggregate."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from playbook_legal.bench import Run, Scorecard
from playbook_legal.bench.summary import METRICS, PASS_SCORE, POINTS
from playbook_legal.files import read_text, to_json, write_atomic
from playbook_legal.reports.figures import dollars, figure, points, span, table
from playbook_legal.reports.templating import fill
from playbook_legal.reports.templating import markdown_text as md
from playbook_legal.versions import __version__

MARKDOWN_FILE = "scorecard.md"

_REVIEW_COLUMNS = {
    "Issue recall": "issue_recall",
    "Unsupported": "unsupported_issue_count",
    "Redlines": "redline_completion",
    "Citations": "citation_validity",
    "Misspelt quotes": "misspelt_quote_count",
    "False reports": "false_report_count",
}
_TABLE_COLUMNS = {"Cell accuracy": "cell_accuracy"}
_ENDINGS = {
    "no_tool_call": "closed: no tool call",
    "context_overflow": "closed: context full",
    "agent_stopped": "closed: agent stopped",
}
_ADVICE = {
    "call_left_in_text": "Tool calls arrived as text. Set the server's tool parser (vLLM: "
    "--tool-call-parser), or give --parse-text-calls.",
    "prompt_truncated": "The server's count of prompt tokens stopped growing, so it may be cutting "
    "the conversation silently. Raise its context size (Ollama: OLLAMA_CONTEXT_LENGTH).",
    "call_cut_short": "Tool calls were cut off and not run. Raise --max-tokens.",
}


def scorecard_markdown(card: Scorecard) -> str:
    settings = card.settings.model_dump(exclude_none=True, exclude={"runner", "split"})
    return fill(
        "scorecard.md",
        card=card,
        totals=card.aggregate["totals"],
        score=figure(card.aggregate.get("normalized_score")),
        interval=span(card.uncertainty.get("normalized_score")),
        cost=dollars(card.aggregate["totals"]["cost"]),
        warnings=warnings(card),
        episodes=_episodes(card),
        metrics=table(["Metric", "Mean", "95% interval", "Matters"], _metrics(card)),
        criteria=_criteria(card),
        pass_score=PASS_SCORE,
        settings={name: v if isinstance(v, str) else to_json(v) for name, v in settings.items()},
        figure=figure,
        points=points,
    )


def write_scorecard_markdown(run: Run) -> None:
    write_atomic(run.folder / MARKDOWN_FILE, scorecard_markdown(run.card))


def markdown_faults(run: Run) -> list[str]:
    """Where the Markdown beside a scorecard is not what the scorecard says."""
    path = run.folder / MARKDOWN_FILE
    # Another release may lay the page out in another way.
    if not path.exists() or run.card.versions.package != __version__:
        return []
    stored, derived = read_text(path).splitlines(), scorecard_markdown(run.card).splitlines()
    for number, (found, wanted) in enumerate(zip_longest(stored, derived, fillvalue=""), start=1):
        if found.split() != wanted.split():
            return [f"{MARKDOWN_FILE}: line {number} should be: {' '.join(wanted.split())}"]
    return []


def warnings(card: Scorecard) -> list[str]:
    """What a reader must know before trusting the figures."""
    adjustments = (f"{note}." for note in card.adjustments)
    return [*card.notes, *adjustments, *advice(card.aggregate["totals"]["repairs"])]


def advice(repairs: Mapping[str, int]) -> list[str]:
    return [words for repair, words in _ADVICE.items() if repair in repairs]


def ending(row: Mapping[str, Any]) -> str:
    if row["closed_by"]:
        return _ENDINGS.get(row["closed_by"], f"closed: {row['closed_by']}")
    return "completed" if row["terminated"] else "out of steps"


def _episodes(card: Scorecard) -> str:
    tracks = {entry.track for entry in card.matters.values()}
    columns = _REVIEW_COLUMNS if "review" in tracks else {}
    columns = columns | (_TABLE_COLUMNS if "table" in tracks else {}) | {"Steps": "steps"}
    head = ["Matter", "Ending", "Seed", "Score", "Raw score", "Unread points"]
    head += ["Critical failure", "Fabricated quotes", *columns]
    rows = [
        [
            md(row["matter_id"]),
            md(ending(row)),
            row["seed"],
            figure(row["normalized_score"]),
            *(points(row.get(name)) for name in POINTS),
            f"**{md(', '.join(row['gates']))}**" if row["critical_failure"] else "no",
            f"**{count}**" if (count := row["fabricated_quote_count"]) else figure(count),
            *(figure(row.get(name)) for name in columns.values()),
        ]
        for row in card.episodes
    ]
    names = ["normalized_score", *POINTS, "critical_failure_rate", "fabricated_quote_count"]
    means = [
        (points if name in POINTS else figure)(card.aggregate.get(name))
        for name in (*names, *columns.values())
    ]
    return table(head, [*rows, ["**Mean**", "", "", *means]], labels=2)


def _metrics(card: Scorecard) -> Iterator[list[object]]:
    leading = card.settings.preregistered
    for name in sorted(METRICS, key=lambda name: name != leading):
        if (mean := card.aggregate.get(name)) is not None:
            interval = card.uncertainty.get(name)
            label = f"**{name}** (preregistered)" if name == leading else name
            yield [
                label,
                figure(mean),
                span(interval),
                figure(interval.matters if interval else None),
            ]


def _criteria(card: Scorecard) -> str:
    rates = card.aggregate.get("criteria", {})
    rows = [[md(criterion), figure(rate)] for criterion, rate in rates.items()]
    return table(["Criterion", "Pass rate"], rows) if rows else ""
