"""The rule engine: YAML packs and a contract's text to findings, with no model."""

from playbook_legal.triage.engine.findings import (
    RISK_LEVELS,
    SEVERITIES,
    Metadata,
    Risk,
    RuleFinding,
    Scan,
)
from playbook_legal.triage.engine.loading import load_rules
from playbook_legal.triage.engine.passages import FoldedSentence, passages
from playbook_legal.triage.engine.ruleset import RuleSet
from playbook_legal.triage.engine.sides import check_side, side_named_in

__all__ = [
    "RISK_LEVELS",
    "SEVERITIES",
    "FoldedSentence",
    "Metadata",
    "Risk",
    "RuleFinding",
    "RuleSet",
    "Scan",
    "check_side",
    "load_rules",
    "passages",
    "side_named_in",
]
