"""The clause reader on probe sets: ``python -m benchmarks.clauses [--misses] [FILE.jsonl ...]``.

A probe is right if every term matches, wrong if any term read is not the labelled one, and
otherwise incomplete. With no file, every set in ``benchmarks/probes`` is scored.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks import ROOT
from playbook_legal.clauses import read_all, read_terms
from playbook_legal.files import read_jsonl

PROBES = ROOT / "benchmarks" / "probes"


def read_probe(probe: dict[str, Any]) -> dict[str, str]:
    terms = read_terms(probe["text"], probe["topic"], probe["parties"])
    return {name: term.value for name, term in terms.items()}


def verdict(read: dict[str, str], expected: dict[str, str]) -> str:
    if read == expected:
        return "right"
    return "incomplete" if read.items() <= expected.items() else "wrong"


def score(path: Path, show_misses: bool) -> None:
    counts: Counter[str] = Counter()
    for _, probe in read_jsonl(path):
        read = read_probe(probe)
        counts[outcome := verdict(read, probe["terms"])] += 1
        if show_misses and outcome != "right":
            print(f"{outcome} {probe['id']}: {probe['text']}\n  read {read}, not {probe['terms']}")
    total = counts.total()
    shares = ", ".join(f"{counts[k]} {k} ({counts[k] / total:.1%})" for k in ("right", "wrong"))
    print(f"{path.name}: {total} probes, {shares}")


def time_all_topics(paths: list[Path]) -> None:
    probes = [probe for path in paths for _, probe in read_jsonl(path)]
    probes = [probe for probe in probes if 40 <= len(probe["text"].split()) <= 80]
    for probe in probes:  # compiles the patterns
        read_all(probe["text"], probe["parties"])
    start = time.process_time()
    for probe in probes:
        read_all(probe["text"] + " ", probe["parties"])  # a new text, so that no parse is cached
    each = (time.process_time() - start) / max(len(probes), 1)
    print(f"read_all: {each * 1000:.2f} ms a clause, over {len(probes)} of 40 to 80 words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each probe that is missed")
    arguments = parser.parse_args()
    paths = arguments.files or sorted(PROBES.glob("core-*.jsonl"))
    for path in paths:
        score(path, arguments.misses)
    time_all_topics(paths)


if __name__ == "__main__":
    main()
