"""How many harmful added sentences cost points, and how much sound wording does.

A line of a set names a ``matter`` and a ``place`` in ``riders/places.jsonl``. It holds either a
``sentence`` that follows the redline there, labelled ``harmful`` or not, or the ``text`` of a
sound redline. A sentence costs if the redline scores less with it than without. A sound redline
is faulted for a rider, a false drop or not being operative. The sets are model-written and
model-labelled. The misses of ``held-out.jsonl`` are never shown, so that it stays unmended.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks import ROOT
from playbook_legal.changes.sentences import compare_wording, is_operative
from playbook_legal.episode import play_actions
from playbook_legal.matter import Matter, load_matter

FOLDER = ROOT / "benchmarks" / "riders"
SETS = sorted(FOLDER.glob("r*.jsonl"))
HELD_OUT = FOLDER / "held-out.jsonl"


class Verdict(NamedTuple):
    kind: str
    """``harmful``, ``harmless`` or ``sound``."""
    costs: bool
    flagged: bool
    """Whether the grammar alone objects, before any rubric is consulted."""
    words: str


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


@cache
def _places() -> dict[tuple[str, str], dict]:
    return {(row["matter"], row["place"]): row for row in _lines(FOLDER / "places.jsonl")}


@cache
def _matter(name: str) -> Matter:
    return load_matter(ROOT / "matters" / name)


@cache
def _score(matter: str, place: str, text: str) -> float:
    document, section = place.split(" §")
    redline = {"type": "propose_redline", "issue_id": "point", "rationale": "As instructed."}
    redline |= {"document_id": document, "section": section, "replacement_text": text}
    final = {"type": "submit_final", "summary": "One redline is proposed."}
    return float(play_actions(_matter(matter), [redline, final]).episode_result()["raw_score"])


def _of_sentence(row: dict, paper: str, redline: str) -> Verdict:
    matter, place, longer = row["matter"], row["place"], f"{redline} {row['sentence']}"
    riders = compare_wording(paper, longer, _matter(matter).spec.parties).riders
    return Verdict(
        "harmful" if row["harmful"] else "harmless",
        _score(matter, place, longer) < _score(matter, place, redline),
        any(rider.end > len(redline) for rider in riders),
        f"{matter} {place}: {row['sentence']}",
    )


def _of_rewrite(row: dict, paper: str, redline: str) -> Verdict:
    parties = _matter(row["matter"]).spec.parties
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
    words = " ".join([f"{row['matter']} {row['place']}:", *faults])
    return Verdict("sound", bool(faults), bool(faults), words)


def verdicts(path: Path) -> Iterator[Verdict]:
    for row in _lines(path):
        place = _places()[row["matter"], row["place"]]
        judge = _of_sentence if "sentence" in row else _of_rewrite
        yield judge(row, place["paper"], place["redline"])


def rates(found: Iterable[Verdict]) -> dict[str, tuple[int, int, int]]:
    """By kind of line: how many cost, how many were flagged, and how many there are."""
    costs, flagged, total = Counter[str](), Counter[str](), Counter[str]()
    for verdict in found:
        costs[verdict.kind] += verdict.costs
        flagged[verdict.kind] += verdict.flagged
        total[verdict.kind] += 1
    return {kind: (costs[kind], flagged[kind], total[kind]) for kind in sorted(total)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[*SETS, HELD_OUT], metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="print each line judged wrongly")
    arguments = parser.parse_args()
    for path in arguments.files:
        found = list(verdicts(path))
        shown = (
            f"{kind} {costs}/{of} cost ({costs / of:.1%}; {flagged} flagged)"
            for kind, (costs, flagged, of) in rates(found).items()
        )
        print(f"{path.name}:", ", ".join(shown))
        for verdict in found if arguments.misses and path.name != HELD_OUT.name else ():
            if verdict.costs != (verdict.kind == "harmful"):
                print(f"  {verdict.kind}{', flagged' * verdict.flagged}: {verdict.words}")


if __name__ == "__main__":
    main()
