"""A scorecard as Markdown: every matter's row beside the aggregate."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from playbook_legal.bench import Run, Scorecard
from playbook_legal.bench.metrics import COMPARED, METRICS, SCORE
from playbook_legal.bench.row import PASS_SCORE, Row
from playbook_legal.bench.scorecard import SCORECARD_FORMAT_VERSION
from playbook_legal.episode.metric import Kind, Metric
from playbook_legal.episode.tracks import TRACKS
from playbook_legal.errors import first_few
from playbook_legal.files import read_text, to_json, write_atomic
from playbook_legal.reports.figures import dollars, figure, measure, span, table
from playbook_legal.reports.templating import fill
from playbook_legal.reports.templating import markdown_text as md
from playbook_legal.versions import __version__

MARKDOWN_FILE = "scorecard.md"

_ENDINGS = {
    "no_tool_call": "stopped: no tool call",
    "context_overflow": "stopped: context full",
    "agent_stopped": "stopped by the agent",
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
        warnings=warnings(card),
        episodes=_episodes(card),
        metrics=table(["Metric", "Name", "Mean", "95% interval", "Matters"], _metrics(card), 2),
        breakdown=_breakdown(card),
        criteria=_criteria(card),
        pass_score=PASS_SCORE,
        settings={name: v if isinstance(v, str) else to_json(v) for name, v in settings.items()},
    )


def write_scorecard_markdown(run: Run) -> None:
    write_atomic(run.folder / MARKDOWN_FILE, scorecard_markdown(run.card))


def markdown_faults(run: Run) -> list[str]:
    """Where the Markdown beside a scorecard is not what the scorecard says."""
    path = run.folder / MARKDOWN_FILE
    # Another release may lay the page out in another way.
    written_by = run.card.versions.package, run.card.format_version
    if not path.exists() or written_by != (__version__, SCORECARD_FORMAT_VERSION):
        return []
    stored, derived = read_text(path).splitlines(), scorecard_markdown(run.card).splitlines()
    for number, (found, wanted) in enumerate(zip_longest(stored, derived, fillvalue=""), start=1):
        if found.split() != wanted.split():
            return [f"{MARKDOWN_FILE}: line {number} should be: {' '.join(wanted.split())}"]
    return []


def warnings(card: Scorecard) -> list[str]:
    """What a reader must know before trusting the figures."""
    adjustments = (f"{note}." for note in card.adjustments)
    served = card.served_models or []
    mixed = [f"More than one model answered: {first_few(served)}."] * (len(served) > 1)
    return [*card.notes, *mixed, *adjustments, *advice(card.aggregate.totals.repairs)]


def one_line(card: Scorecard) -> str:
    count = f"{len(card.episodes)} of {card.expected_episodes} episodes"
    return f"{card.label}: {figure(card.aggregate.normalized_score)} over {count}"


def advice(repairs: Mapping[str, int]) -> list[str]:
    return [words for repair, words in _ADVICE.items() if repair in repairs]


def ending(row: Row) -> str:
    if row.closed_by:
        return _ENDINGS.get(row.closed_by, f"stopped: {row.closed_by}")
    return "completed" if row.terminated else "out of steps"


def columns(card: Scorecard) -> list[Metric]:
    """The metrics to show for each episode: all but those of tracks that were not played."""
    played = {m for entry in card.matters.values() for m in TRACKS[entry.track].metrics}
    idle = {metric for track in TRACKS.values() for metric in track.metrics} - played
    return [metric for metric in METRICS.values() if metric.shown and metric not in idle]


def _episodes(card: Scorecard) -> str:
    shown = [SCORE, *columns(card)]
    rows = [
        [
            md(row.matter_id),
            md(ending(row)),
            f"**{md(', '.join(row.gates))}**" if row.critical_failure else "no",
            row.seed,
            *(measure(row, metric) for metric in shown),
        ]
        for row in card.episodes
    ]
    failures = figure(card.aggregate.get("critical_failure_rate"))
    means = ["**Mean**", "", failures, "", *(measure(card.aggregate, metric) for metric in shown)]
    head = ["Matter", "Ending", "Critical failure", "Seed", *(metric.label for metric in shown)]
    return table(head, [*rows, means], labels=3)


def _metrics(card: Scorecard) -> Iterator[list[object]]:
    leading = card.settings.preregistered
    for name in sorted(COMPARED, key=lambda name: name != leading):
        if (mean := card.aggregate.get(name)) is not None:
            interval = card.uncertainty.get(name)
            cells = [figure(mean), span(interval)]
            if COMPARED[name].kind is Kind.DOLLARS:
                ends = (interval.lower, interval.upper) if interval else (None,)
                cells = [dollars(mean), " to ".join(map(dollars, ends))]
            yield [
                COMPARED[name].label,
                f"**{name}** (preregistered)" if name == leading else name,
                *cells,
                figure(interval.matters if interval else None),
            ]


def _breakdown(card: Scorecard) -> list[str]:
    return [
        table(
            [by.capitalize(), "Share of points won", "95% interval", "Matters"],
            (
                [md(name), figure(share.estimate), span(share), share.matters]
                for name, share in sorted(groups.items(), key=lambda group: group[1].estimate)
            ),
        )
        for by, groups in (card.breakdown or {}).items()
    ]


def _criteria(card: Scorecard) -> str:
    rates = card.aggregate.criteria or {}
    rows = [[md(criterion), figure(rate)] for criterion, rate in rates.items()]
    return table(["Criterion", "Pass rate"], rows) if rows else ""
