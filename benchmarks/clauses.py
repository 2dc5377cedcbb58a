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
from playbook_legal.clauses import forget_parses, read_all, read_terms, sentences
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
    print(f"{path.name}: {summary(counts, 'probes')}")


def summary(counts: Counter[str], noun: str) -> str:
    total = counts.total()
    shares = (f"{counts[k]} {k} ({counts[k] / max(total, 1):.1%})" for k in ("right", "wrong"))
    return f"{total} {noun}, {', '.join(shares)}"


def opening(text: str) -> str:
    """The first sentences of a text, to at least 50 words."""
    ends = (end for _, end in sentences(text) if len(text[:end].split()) >= 50)
    return text[: next(ends, len(text))]


def time_all_topics(paths: list[Path]) -> None:
    probes = [probe for path in paths for _, probe in read_jsonl(path)]
    clauses = [(opening(p["text"]), p["parties"]) for p in probes if p.get("style") == "long"]
    times = []
    for _ in range(6):  # the first pass also compiles the patterns
        forget_parses()
        start = time.process_time()
        for text, parties in clauses:
            read_all(text, parties)
        times.append(time.process_time() - start)
    if clauses:
        words = sum(len(text.split()) for text, _ in clauses) / len(clauses)
        print(f"read_all: {min(times) / len(clauses) * 1000:.2f} ms a clause of {words:.0f} words")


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
