"""What the rules find in the shared corpus: ``python -m benchmarks.findings [--sample SEED]``.

With ``--sample`` it prints 100 adverse findings in context, to be read and labelled. Without, it
prints the totals and the rules that never fired.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks import shared
from playbook_legal.documents import ExtractionError, extract_file
from playbook_legal.triage.engine import RISK_LEVELS, RuleFinding, RuleSet, Scan, load_rules

FOLDERS = ("cuad/texts", "docx/contracts", "edgar", "markdown", "mergers", "ndas", "pdf/text")
"""Every contract but the held-out set."""
SAMPLE = 100
CONTEXT = 200


def contracts(data: Path) -> Iterator[Path]:
    for folder in FOLDERS:
        yield from sorted(path for path in (data / folder).rglob("*") if path.is_file())


def scan_corpus(data: Path, rules: RuleSet) -> dict[str, Scan]:
    scans = {}
    for path in contracts(data):
        try:
            scans[path.relative_to(data).as_posix()] = rules.scan(extract_file(path).text)
        except ExtractionError as error:
            print(f"not read: {error}")
    return scans


def print_sample(data: Path, adverse: list[tuple[str, RuleFinding]], seed: int) -> None:
    for file, finding in random.Random(seed).sample(adverse, SAMPLE):
        text = extract_file(data / file).text
        start, end = finding.start, finding.end
        row = {"file": file, "rule_id": finding.rule_id, "start": start, "end": end}
        before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
        print(
            json.dumps(row | {"context": " ".join(f"{before}⟦{finding.snippet}⟧{after}".split())})
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, metavar="SEED")
    seed = parser.parse_args().sample
    data, rules = shared() / "data", load_rules()
    scans = scan_corpus(data, rules)
    found = [(file, finding) for file, scan in scans.items() for finding in scan.findings]
    adverse = [(file, finding) for file, finding in found if finding.kind != "info"]
    if seed is not None:
        print_sample(data, adverse, seed)
        return
    redlined = sum(finding.redline is not None for _, finding in adverse)
    risks = Counter(scan.risk.level for scan in scans.values())
    fired = {finding.rule_id for _, finding in found}
    silent = [rule.id for rule in rules.rules if rule.id not in fired]
    print(f"{len(scans)} contracts, {len(adverse)} adverse findings")
    print(f"with a redline: {redlined} ({redlined / len(adverse):.0%})")
    print("risk:", ", ".join(f"{level} {risks[level] / len(scans):.0%}" for level in RISK_LEVELS))
    print(f"never fired, {len(silent)} of {len(rules.rules)}:", *silent)


if __name__ == "__main__":
    main()
