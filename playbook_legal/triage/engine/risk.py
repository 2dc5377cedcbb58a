"""A contract's overall risk, from its findings."""

from collections.abc import Iterable

from playbook_legal.triage.engine.findings import RISK_LEVELS, Risk, RuleFinding

POINTS = {"critical": 20, "high": 8, "medium": 3, "low": 1, "info": 0}


def overall_risk(findings: Iterable[RuleFinding]) -> Risk:
    """The highest level whose points the findings reach together.

    One finding sets its own level, and three reach the next. Each rule counts once, so a contract
    is not riskier for repeating itself.
    """
    severities = {finding.rule_id: finding.severity for finding in findings}
    points = sum(POINTS[severity] for severity in severities.values())
    reached = [level for level in RISK_LEVELS if points >= POINTS[level]]
    return Risk(reached[-1] if reached else "low", points)
