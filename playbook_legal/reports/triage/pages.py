"""A run's dashboard and executive report."""

from itertools import islice
from pathlib import Path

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


def write_reports(out: Path, summary: Summary, comparison: CorpusComparison | None = None) -> None:
    """``out`` is the run's folder."""
    shared = {
        "run": summary,
        "comparison": comparison,
        "changes_shown": CHANGES_SHOWN,
        "bases": _bases(summary),
        "categories": _categories(summary),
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


def _bases(summary: Summary) -> dict[str, str]:
    """The counts behind each score."""
    rates = {score: summary.rates[rate] for score, rate in SCORE_RATES.items()}
    bases = {score: f"{rate.passed:,} of {rate.total:,} contracts" for score, rate in rates.items()}
    composite = f"mean of the five, less {BLOCKER_PENALTY} a blocker"
    return bases | {"commercial_readiness": composite}


def _categories(summary: Summary) -> dict[str, object]:
    groups: dict[str, object] = {"contract type": summary.by_type, "format": summary.by_format}
    return groups | ({"folder": summary.by_folder} if len(summary.by_folder) > 1 else {})
