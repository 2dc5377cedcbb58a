"""Data rooms: ``python -m benchmarks.rooms [labels|agents|play]``.

``labels`` estimates how often CUAD's label holds, from the model-labelled sample in ``rooms/``.
``agents`` plays fresh rooms with the agents that need no model.
``play`` replays a strong model's blind first try, and plays ``rules`` in the same room.
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks import ROOT, shared
from playbook_legal.agents import rules
from playbook_legal.agents.blind import ROOM_POLICIES
from playbook_legal.agents.driver import Play, drive, replay
from playbook_legal.agents.room_rules import hand_in
from playbook_legal.authoring.rooms import write_rooms
from playbook_legal.episode import open_episode, reference_actions
from playbook_legal.matter import Matter, discover_matter_dirs, load_matter
from playbook_legal.matter.room import QUESTIONS
from playbook_legal.scoring.room import RoomScorer

LEAST = 0.90
ROOMS = 5


def _records(name: str) -> list[dict[str, Any]]:
    lines = (ROOT / "benchmarks" / "rooms" / name).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def label_quality() -> dict[str, tuple[int, int, float]]:
    """By column: the cells judged, those whose label failed, and the share that holds.

    Each stratum weighs what it does in the corpus. A cell that is rightly empty does not count,
    or a careless finder would flatter the labels.
    """
    judgements, quality = _records("judgements.jsonl"), {}
    for strata in _records("strata.jsonl"):
        judged = [each for each in judgements if each["column"] == strata["column"]]
        holding = failing = 0.0
        for stratum, size in strata["cells"].items():
            share = fmean(each["holds"] for each in judged if each["stratum"] == stratum)
            holding += size * share * (stratum != "unlabelled")
            failing += size * (1 - share)
        failed = sum(not each["holds"] for each in judged)
        quality[strata["column"]] = len(judged), failed, holding / (holding + failing)
    return quality


def memorised(matter: Matter) -> Play:
    """Knows every label of CUAD's and where it stands, and opens no later paper."""
    key = matter.derived(RoomScorer).key
    cells = {
        (each.document, each.column): passage.citation
        for each in (*key.provisions, *key.lapsed)
        for passage in reversed(each.passages)
        if passage.citation.startswith(each.document)
    }
    return lambda briefing, step: hand_in(step, ((*cell, at) for cell, at in cells.items()))


def _labels() -> None:
    print("| column | judged | failed | label holds | used |\n" + "| --- " * 5 + "|")
    for column, (judged, failed, holds) in sorted(label_quality().items(), key=lambda q: -q[1][2]):
        used = "yes" if column in QUESTIONS else "no"
        print(f"| `{column}` | {judged} | {failed} | {holds:.1%} | {used} |")


def _agents() -> None:
    results: dict[str, list[Any]] = {}
    with tempfile.TemporaryDirectory() as folder:
        write_rooms("benchmark", ROOMS, Path(folder), shared() / "data" / "cuad")
        for matter in map(load_matter, discover_matter_dirs(folder)):
            agents = {
                "reference": replay(reference_actions(matter)),
                "memorised labels": memorised(matter),
                "rules": rules.play,
                **{f"blind:{name}": policy for name, policy in ROOM_POLICIES.items()},
            }
            for name, play in agents.items():
                results.setdefault(name, []).append(drive(open_episode(matter), play))
    print("| agent | F1 | lowest | highest | precision | recall | steps |\n" + "| --- " * 7 + "|")
    for name, played in results.items():
        scores = [result["normalized_score"] for result in played]
        shares = [fmean(r["room"][key] or 0 for r in played) for key in ("precision", "recall")]
        cells = " | ".join(f"{x:.3f}" for x in (fmean(scores), min(scores), max(scores), *shares))
        print(f"| {name} | {cells} | {fmean(result['steps'] for result in played):.0f} |")


def _play() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_rooms("published", 1, Path(folder), shared() / "data" / "cuad")
        (matter,) = map(load_matter, discover_matter_dirs(folder))
        agents = {"a strong model": replay(_records("blind_play.jsonl")), "rules": rules.play}
        for name, play in agents.items():
            room = drive(open_episode(matter), play)["room"]
            print(name, *(f"{key} {room[key]:.3f}" for key in ("f1", "precision", "recall")))


if __name__ == "__main__":
    parts = {"labels": _labels, "agents": _agents, "play": _play}
    for part in sys.argv[1:] or parts:
        parts[part]()
