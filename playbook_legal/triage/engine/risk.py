"""A contract's overall risk, from its findings."""

from collections.abc import Iterable

from playbook_legal.triage.engine.findings import Finding, Risk, RiskLevel

POINTS = {"critical": 20, "high": 8, "medium": 3, "low": 1, "info": 0}
LEVELS: tuple[tuple[int, RiskLevel], ...] = ((70, "critical"), (36, "high"), (12, "medium"))
"""The least points of each level above low."""


def overall_risk(findings: Iterable[Finding]) -> Risk:
    """Each rule counts once, so a contract is not riskier for repeating itself."""
    severities = {finding.rule_id: finding.severity for finding in findings}
    points = sum(POINTS[severity] for severity in severities.values())
    return Risk(next((level for least, level in LEVELS if points >= least), "low"), points)
