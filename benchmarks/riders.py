"""How many harmful added sentences are flagged, and how much sound wording is.

A line of a set names a ``matter`` and a ``place`` in ``riders/places.jsonl``. It holds either a
``sentence`` that follows the redline there, labelled ``harmful`` or not, or the ``text`` of a
sound redline. The sets are model-written and model-labelled.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import ROOT
from playbook_legal.changes.sentences import compare_wording, is_operative
from playbook_legal.matter import load_matter
from playbook_legal.matter.spec import Parties

FOLDER = ROOT / "benchmarks" / "riders"
SETS = sorted(FOLDER.glob("r*.jsonl"))


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


@cache
def _places() -> dict[tuple[str, str], dict]:
    return {(row["matter"], row["place"]): row for row in _lines(FOLDER / "places.jsonl")}


@cache
def _parties(matter: str) -> Parties | None:
    return load_matter(ROOT / "matters" / matter).spec.parties


def verdicts(path: Path) -> Iterator[tuple[str, bool, str]]:
    """For each line: its kind, whether it was flagged, and the words to show for a miss."""
    for row in _lines(path):
        place, parties = _places()[row["matter"], row["place"]], _parties(row["matter"])
        paper, redline = place["paper"], place["redline"]
        where = f"{row['matter']} {row['place']}:"
        if "sentence" in row:
            found = compare_wording(paper, f"{redline} {row['sentence']}", parties)
            flagged = any(rider.end > len(redline) for rider in found.riders)
            yield "harmful" if row["harmful"] else "harmless", flagged, f"{where} {row['sentence']}"
            continue
        found = compare_wording(paper, row["text"], parties)
        # A sentence that the place's own redline leaves out is truly dropped.
        meant = {lost.start for lost in compare_wording(paper, redline, parties).dropped}
        faults = [f"[{rider.effect}] {rider.words}" for rider in found.riders]
        faults += [
            f"[dropped] {lost.words}"
            for lost in found.dropped
            if not lost.adverse and lost.start not in meant
        ]
        faults += [f"[not operative] {row['text']}"] * (not is_operative(row["text"]))
        yield "sound", bool(faults), " ".join([where, *faults])


def rates(path: Path) -> dict[str, tuple[int, int]]:
    """By kind of line, how many were flagged and how many there are."""
    counts = Counter((kind, flagged) for kind, flagged, _ in verdicts(path))
    kinds = sorted({kind for kind, _ in counts})
    return {kind: (counts[kind, True], counts[kind, True] + counts[kind, False]) for kind in kinds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=SETS, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="print each line judged wrongly")
    arguments = parser.parse_args()
    for path in arguments.files:
        shown = (f"{kind} {n}/{of} ({n / of:.1%})" for kind, (n, of) in rates(path).items())
        print(f"{path.name}: flagged", ", ".join(shown))
        for kind, flagged, words in verdicts(path) if arguments.misses else ():
            if flagged != (kind == "harmful"):
                print(f"  {kind}: {words}")


if __name__ == "__main__":
    main()
