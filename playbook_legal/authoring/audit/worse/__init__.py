"""A reference made worse, with how much each kind of bad work must cost."""

from playbook_legal.authoring.audit.worse import (
    escalations,
    findings,
    quotes,
    redlines,
    report,
    talks,
    throughout,
)
from playbook_legal.authoring.audit.worse.throughout import verbs_negated

__all__ = ["WORSENINGS", "verbs_negated"]

WORSENINGS = {
    name: row
    for kind in (throughout, findings, quotes, redlines, report, escalations, talks)
    for name, row in kind.ROWS.items()
}
