"""The clause reader on real sections: ``python -m benchmarks.sections [--misses] [FILE ...]``.

A line holds ``{id, file, start, end, sha256, topic, parties, terms}``: the place of a section in
the shared data, and its model-written label. With no file, every set in ``benchmarks/sections`` is
scored. The misses of ``held-out.jsonl`` are never shown.
"""

import argparse
import hashlib
import sys
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from benchmarks import ROOT, shared
from benchmarks.clauses import read_probe, summary, verdict
from playbook_legal.documents import read_document
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_jsonl
from playbook_legal.schema import validate

SECTIONS = ROOT / "benchmarks" / "sections"
HELD_OUT = "held-out.jsonl"
LARGEST_SHIFT = 5000  # characters


class Label(BaseModel):
    id: str
    file: str
    start: int
    end: int
    sha256: str
    topic: str
    parties: dict[str, Any]
    terms: dict[str, str]


@lru_cache(maxsize=64)
def _text(path: Path) -> str:
    return read_document(path).text


def locate(text: str, label: Label) -> str | None:
    """The labelled words, at their offsets or the nearest place at which the digest fits."""
    for distance in range(LARGEST_SHIFT + 1):
        for shift in {distance, -distance}:
            words = text[max(0, label.start + shift) : max(0, label.end + shift)]
            if hashlib.sha256(words.encode()).hexdigest()[:12] == label.sha256:
                return words
    return None


def score(path: Path, data: Path, show_misses: bool) -> tuple[Counter[str], list[str]]:
    """The count of each verdict, and the ids of the sections that could not be found."""
    counts: Counter[str] = Counter()
    lost = []
    for number, line in read_jsonl(path):
        label = validate(Label, line, f"{path}, line {number}")
        text = locate(_text(data / label.file), label)
        if text is None:
            lost.append(label.id)
            continue
        read = read_probe(line | {"text": text})
        counts[outcome := verdict(read, label.terms)] += 1
        if show_misses and outcome != "right" and path.name != HELD_OUT:
            print(f"{outcome} {label.id} {label.topic} {label.parties}: {' '.join(text.split())}")
            print(f"  read {read}, not {label.terms}")
    return counts, lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each section that is missed")
    arguments = parser.parse_args()
    for path in arguments.files or sorted(SECTIONS.glob("*.jsonl")):
        try:
            counts, lost = score(path, shared() / "data", arguments.misses)
        except PlaybookError as error:
            sys.exit(str(error))
        print(f"{path.name}: {summary(counts, 'sections')}")
        if lost:
            print(f"  not scored, as their text has changed or moved far: {', '.join(lost)}")


if __name__ == "__main__":
    main()
