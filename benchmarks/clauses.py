"""The clause reader on probe sets: ``python -m benchmarks.clauses [--misses] [FILE.jsonl ...]``.

A probe is right if every term matches, wrong if any term read is not the labelled one, and
otherwise incomplete. With no file, every set in ``benchmarks/probes`` is scored. ``--update``
records the misses and the readings of a sample of CUAD, to which the tests then hold the reader.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks import ROOT, shared
from playbook_legal.clauses import forget_parses, read_all, read_terms, sentences
from playbook_legal.documents import read_document
from playbook_legal.files import read_jsonl, write_atomic

PROBES = ROOT / "benchmarks" / "probes"
KNOWN_MISSES = PROBES / "known-misses.json"
SNAPSHOT = PROBES / "cuad-snapshot.json"
HELD_OUT = PROBES / "held-out.jsonl"
SETS = sorted(set(PROBES.glob("*.jsonl")) - {HELD_OUT})
SAMPLED = tuple("cdef")  # contracts, by the first digit of the name's hash; 0 to 4 are held out

Readings = dict[str, dict[str, Any]]


def read_probe(probe: dict[str, Any]) -> dict[str, str]:
    terms = read_terms(probe["text"], probe["topic"], probe["parties"])
    return {name: term.value for name, term in terms.items()}


def verdict(read: dict[str, str], expected: dict[str, str]) -> str:
    if read == expected:
        return "right"
    return "incomplete" if read.items() <= expected.items() else "wrong"


def misses(path: Path) -> Readings:
    """What is read from each probe of a set that is not read as labelled."""
    probes = (probe for _, probe in read_jsonl(path))
    return {p["id"]: read for p in probes if (read := read_probe(p)) != p["terms"]}


def snapshot(data: Path) -> dict[str, Readings]:
    """The terms of each innermost section that has any, in the sampled contracts."""
    found: dict[str, Readings] = {}
    for path in sorted((data / "cuad" / "texts").iterdir()):
        if hashlib.sha256(path.name.encode()).hexdigest().startswith(SAMPLED):
            document = read_document(path)
            parents = {section.parent for section in document.sections}
            found[path.name] = {
                section.id: terms
                for section in document.sections
                if section.id not in parents and (terms := _all_terms(document.text_of(section)))
            }
    return found


def _all_terms(text: str) -> dict[str, str]:
    return {
        f"{topic}.{name}": term.value
        for topic, terms in read_all(text).items()
        for name, term in terms.items()
    }


def record(path: Path, groups: dict[str, Readings]) -> None:
    """Write JSON with one reading to a line, so that a diff shows what moved."""

    def lines(readings: Readings) -> str:
        return ",".join(f"\n  {json.dumps(key)}: {json.dumps(v)}" for key, v in readings.items())

    body = ",\n".join(f"{json.dumps(name)}: {{{lines(each)}\n}}" for name, each in groups.items())
    write_atomic(path, f"{{\n{body}\n}}\n")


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
    parser.add_argument("--update", action="store_true", help="record what is read today")
    arguments = parser.parse_args()
    if arguments.update:
        record(KNOWN_MISSES, {path.stem: misses(path) for path in SETS})
        record(SNAPSHOT, snapshot(shared() / "data"))
        return
    paths = arguments.files or [*SETS, HELD_OUT]
    for path in paths:
        score(path, arguments.misses and path.name != HELD_OUT.name)
    time_all_topics(paths)


if __name__ == "__main__":
    main()
