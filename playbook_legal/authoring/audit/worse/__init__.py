"""A reference made worse, with how much each kind of bad work must cost."""

from playbook_legal.authoring.audit.worse import (
    escalations,
    findings,
    quotes,
    redlines,
    report,
    throughout,
)
from playbook_legal.authoring.audit.worse.throughout import verbs_negated

__all__ = ["WORSENINGS", "verbs_negated"]

WORSENINGS = (
    throughout.ROWS | findings.ROWS | quotes.ROWS | redlines.ROWS | report.ROWS | escalations.ROWS
)
