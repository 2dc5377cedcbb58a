"""How a run's names and figures are written, wherever they are shown."""

from playbook_legal.triage.runs import Summary

UNKNOWN = "–"

_LABELS = {
    "rule_engine": "Rule Engine",
    "negotiation_package": "Negotiation Package",
    "docx_export": "DOCX Export",
    "terminal_state": "Every contract reached a terminal state",
    "critical_blockers": "No critical blocker",
    "rates": "Parser at least 99%; verify, replay and export 100%",
    "scores": "Every score at least 95",
}


def label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def score(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:g}"


def unread(run: Summary) -> str:
    """What follows the count of failures."""
    files = run.stages["upload"].failed
    pictures = f", {run.image_only:,} of them with page images only" if run.image_only else ""
    return f" ({files:,} unread{pictures})" if files else ""


def with_text(run: Summary, name: str) -> str:
    """A score among the files that hold text, where that is another figure."""
    value = getattr(run.scores_with_text or run.scores, name)
    if value == getattr(run.scores, name):
        return ""
    return f"{score(value)} among the {run.stages['upload'].passed:,} with text"


def count(value: float) -> str:
    return f"{value:,.0f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    if seconds < 1:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds:.1f} s" if seconds < 120 else f"{seconds / 60:.1f} min"
