"""The rule engine: YAML packs and a contract's text to findings, with no model."""

from playbook_legal.triage.engine.findings import (
    RISK_LEVELS,
    SEVERITIES,
    Metadata,
    Party,
    Redline,
    Risk,
    RuleFinding,
    Scan,
)
from playbook_legal.triage.engine.loading import load_rules
from playbook_legal.triage.engine.pack import CUAD_CATEGORIES, Rule
from playbook_legal.triage.engine.passages import FoldedSentence, passages
from playbook_legal.triage.engine.ruleset import RuleSet
from playbook_legal.triage.engine.scanning import scan_record
from playbook_legal.triage.engine.sides import SIDES, check_side, side_named_in

__all__ = [
    "CUAD_CATEGORIES",
    "RISK_LEVELS",
    "SEVERITIES",
    "SIDES",
    "FoldedSentence",
    "Metadata",
    "Party",
    "Redline",
    "Risk",
    "Rule",
    "RuleFinding",
    "RuleSet",
    "Scan",
    "check_side",
    "load_rules",
    "passages",
    "scan_record",
    "side_named_in",
]
