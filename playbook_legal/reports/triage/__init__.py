"""Views of a triage run and of one contract's review."""

from playbook_legal.reports.triage.pages import write_reports
from playbook_legal.reports.triage.terminal import (
    comparison_lines,
    preflight_line,
    review_lines,
    verdict_lines,
)

__all__ = ["comparison_lines", "preflight_line", "review_lines", "verdict_lines", "write_reports"]
