"""Agreement of the rules with CUAD's labels: ``python -m benchmarks.cuad [cuad|cuad_test]``.

Prints totals only, so that running it on the held-out set reveals no contract and no miss.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks import shared
from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.engine.pack import CUAD_CATEGORIES
from playbook_legal.triage.scanning import scan_record

HEADLINE = (
    "Governing Law", "Renewal Term", "Most Favored Nation", "Non-Compete",
    "No-Solicit Of Employees", "Non-Disparagement", "Termination For Convenience",
    "Change Of Control", "Minimum Commitment", "Ip Ownership Assignment", "Source Code Escrow",
    "Audit Rights", "Uncapped Liability", "Liquidated Damages",
)  # fmt: skip
RUN = 6


def tally(folder: Path) -> dict[str, Counter[str]]:
    """For each category, the contracts that are a hit, a false alarm or a miss."""
    rules = load_rules()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        findings = scan_record(folder / "texts" / row["file"], rules)["findings"]
        for category in CUAD_CATEGORIES:
            found = [each["snippet"] for each in findings if each["cuad_category"] == category]
            labelled = row["labels"][category]["spans"]
            if found and labelled:
                counts[category].update(hit=1, overlap=overlaps(found, labelled))
            elif found or labelled:
                counts[category]["false" if found else "miss"] += 1
    return counts


def overlaps(snippets: Iterable[str], spans: Iterable[dict[str, Any]]) -> bool:
    """Whether a snippet holds half of a labelled passage's word runs, or the reverse.

    Words are compared, not offsets, because reading a file drops its page furniture.
    """
    passages = [_runs(part) for span in spans for part in span["text"].split("<omitted>")]
    return any(
        2 * len(found & passage) >= min(len(found), len(passage)) > 0
        for found in map(_runs, snippets)
        for passage in passages
    )


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)}


def f1(count: Counter[str]) -> float | None:
    total = 2 * count["hit"] + count["false"] + count["miss"]
    return 2 * count["hit"] / total if total else None


def _row(name: str, count: Counter[str]) -> str:
    hit, labelled = count["hit"], count["hit"] + count["miss"]
    ratios = [
        hit / (hit + count["false"]) if hit + count["false"] else None,
        hit / labelled if labelled else None,
        f1(count),
        count["overlap"] / hit if hit else None,
    ]
    cells = ["–" if ratio is None else f"{ratio:.2f}" for ratio in ratios]
    return f"| {name} | {labelled} | {' | '.join(cells)} |"


def main() -> None:
    counts = tally(shared() / "data" / (sys.argv[1] if sys.argv[1:] else "cuad"))
    print("| category | labelled | precision | recall | F1 | overlap |\n" + "| --- " * 6 + "|")
    for category in (*HEADLINE, *(name for name in CUAD_CATEGORIES if name not in HEADLINE)):
        print(_row(category + "*" * (category in HEADLINE), counts[category]))
    for name, categories in (("the 14 starred", HEADLINE), ("all 36", CUAD_CATEGORIES)):
        total = sum((counts[category] for category in categories), Counter[str]())
        print(_row(f"Micro, {name}", total))


if __name__ == "__main__":
    main()
