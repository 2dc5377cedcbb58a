"""A run's dashboard and executive report."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from playbook_legal import files
from playbook_legal.reports.templating import fill
from playbook_legal.reports.triage import words
from playbook_legal.reports.triage.plots import Spread, bars
from playbook_legal.triage.records import BLOCKING, GRADES
from playbook_legal.triage.runs import CorpusComparison, Summary, read_rows
from playbook_legal.triage.runs.scores import BLOCKER_PENALTY, MIN_SCORE, SCORE_RATES
from playbook_legal.triage.runs.store import COMPARISON_FILE, DASHBOARD_FILE, REPORT_FILE

RULES_SHOWN = 12
CHANGES_SHOWN = 50
FAILURES_SHOWN = 500


class Failure(NamedTuple):
    file: str
    stage: str
    reason: str
    blocks: bool


def write_reports(out: Path, summary: Summary, comparison: CorpusComparison | None = None) -> None:
    """``out`` is the run's folder."""
    shared = {
        "run": summary,
        "comparison": comparison,
        "changes_shown": CHANGES_SHOWN,
        "bases": _bases(summary),
        "categories": _categories(summary),
        "failures": list(islice(_failures(out), FAILURES_SHOWN)),
        "unread": words.unread(summary),
        "with_text": {name: words.with_text(summary, name) for name, _ in summary.scores},
        "grades": GRADES,
        "blocking": BLOCKING,
        "min_score": MIN_SCORE,
        "label": words.label,
        "score": words.score,
        "count": words.count,
        "duration": words.duration,
    }
    files.write_atomic(out / REPORT_FILE, fill("triage/report.md", **shared))
    spread = Spread.of(read_rows(out))
    means = {words.label(name): each.mean_seconds or 0 for name, each in summary.stages.items()}
    notes = {words.label(kind): number for kind, number in summary.drafting_notes.items()}
    commonest = dict(islice(summary.adverse_rules.items(), RULES_SHOWN))
    plots = {
        "Mean time in each stage": bars(means, words.duration),
        "Contracts with each of the commonest adverse findings": bars(commonest),
        "Contracts by overall risk": bars(summary.risk),
        "Findings by severity": bars(summary.severities),
        "Contracts by difference between the extractors": spread.gap_bars(),
        "Drafting notes": bars(notes),
    }
    page = fill("triage/dashboard.html", **shared, plots=plots, scatter=spread.scatter())
    files.write_atomic(out / DASHBOARD_FILE, page)
    if comparison:
        files.write_json(out / COMPARISON_FILE, comparison.model_dump(mode="json"))


def _failures(out: Path) -> Iterator[Failure]:
    for row in read_rows(out):
        for stage, result in row.stages.items():
            if result.status == "fail":
                reason = (result.reason or "").removeprefix(f"{row.file}: ")
                reason = f"Unread ({reason})" if row.is_unread else reason
                yield Failure(row.file, words.label(stage), reason, row.ci_blocking)


def _bases(summary: Summary) -> dict[str, str]:
    """The counts behind each score."""
    rates = {score: summary.rates[rate] for score, rate in SCORE_RATES.items()}
    bases = {score: f"{rate.passed:,} of {rate.total:,} contracts" for score, rate in rates.items()}
    composite = f"mean of the five, less {BLOCKER_PENALTY} a blocker"
    return bases | {"commercial_readiness": composite}


def _categories(summary: Summary) -> dict[str, object]:
    groups: dict[str, object] = {"contract type": summary.by_type, "format": summary.by_format}
    return groups | ({"folder": summary.by_folder} if len(summary.by_folder) > 1 else {})
