"""The rule engine: YAML packs and a contract's text to findings, with no model."""

from playbook_legal.triage.engine.findings import (
    SEVERITIES,
    Finding,
    Metadata,
    Party,
    Redline,
    Scan,
)
from playbook_legal.triage.engine.loading import load_rules
from playbook_legal.triage.engine.pack import CUAD_CATEGORIES, Rule
from playbook_legal.triage.engine.ruleset import RuleSet
from playbook_legal.triage.engine.scanning import scan_record
from playbook_legal.triage.engine.sides import SIDES, check_side

__all__ = [
    "CUAD_CATEGORIES",
    "SEVERITIES",
    "SIDES",
    "Finding",
    "Metadata",
    "Party",
    "Redline",
    "Rule",
    "RuleSet",
    "Scan",
    "check_side",
    "load_rules",
    "scan_record",
]
