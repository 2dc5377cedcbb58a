"""A contract's overall risk, from its findings and from how much of it was read."""

from collections.abc import Iterable, Sequence

from playbook_legal.triage.engine.findings import Risk, RiskLevel, RuleFinding, TopicReport

POINTS = {"critical": 20, "high": 8, "medium": 3, "low": 1, "info": 0}
_GRAVE: tuple[RiskLevel, ...] = ("critical", "high", "medium")


def overall_risk(findings: Iterable[RuleFinding], coverage: Sequence[TopicReport]) -> Risk:
    """The severity of the gravest finding, however many lesser ones there are.

    "Low" must be shown: most core topics are acceptable, and none was found and left unread.
    """
    severities = {finding.rule_id: finding.severity for finding in findings}.values()
    statuses = [topic.status for topic in coverage]
    is_read = "found and not read" not in statuses
    is_low = is_read and 2 * statuses.count("acceptable") > len(statuses)
    mild: RiskLevel = "low" if is_low else "undetermined"
    level = next((level for level in _GRAVE if level in severities), mild)
    return Risk(level, sum(POINTS[severity] for severity in severities))
