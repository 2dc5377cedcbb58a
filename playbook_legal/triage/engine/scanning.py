"""What ``playbook triage scan`` prints for a file."""

from pathlib import Path
from typing import Any

from playbook_legal import documents
from playbook_legal.triage.engine.ruleset import RuleSet

_FIELDS = ("rule_id", "severity", "cuad_category", "start", "end", "snippet")


def scan_record(path: Path, rules: RuleSet, side: str | None = None) -> dict[str, Any]:
    """Read and scan one file. Offsets are into the text as ``read_document`` gives it."""
    scan = rules.scan(documents.extract_file(path).text, side=side)
    findings = [{name: getattr(finding, name) for name in _FIELDS} for finding in scan.findings]
    return {"file": str(path), "findings": findings}
