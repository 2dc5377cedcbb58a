"""Scanning many files, where one that cannot be read stops no other."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from playbook_legal.documents import extract_file
from playbook_legal.documents.folders import find_contracts, refuse_pipe
from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine import RuleSet

_FIELDS = ("rule_id", "severity", "cuad_category", "start", "end", "snippet")


def scan_record(path: Path, rules: RuleSet, side: str | None = None) -> dict[str, Any]:
    """Read and scan one file. Offsets are into the text as ``read_document`` gives it."""
    text = extract_file(path).text
    try:
        scan = rules.scan(text, side=side, redlines=False, coverage=False)
    except PlaybookError as error:
        raise PlaybookError(f"{path}: {error}") from None
    findings = [{name: getattr(finding, name) for name in _FIELDS} for finding in scan.findings]
    return {"file": str(path), "findings": findings}


def scan_paths(
    paths: Iterable[Path], rules: RuleSet, side: str | None = None
) -> Iterator[dict[str, Any]]:
    """A record for each file. One that could not be read has ``error``, and no findings."""
    for path in paths:
        try:
            contracts = find_contracts(path).contracts
        except PlaybookError as error:
            yield _unread(path, error)
            continue
        for file in contracts:
            try:
                if file != path:
                    refuse_pipe(file)
                yield scan_record(file, rules, side)
            except PlaybookError as error:
                yield _unread(file, error)


def _unread(path: Path, error: PlaybookError) -> dict[str, Any]:
    return {"file": str(path), "findings": [], "error": str(error)}
