"""The runner against a scripted server: its overhead, a crowd of episodes, and the bytes sent."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import ROOT
from playbook_legal.agents import drive, replay
from playbook_legal.agents.conversation import default_prompt, tools_of
from playbook_legal.bench.matters import select_matters
from playbook_legal.episode import open_episode, reference_actions
from playbook_legal.matter import Matter
from tests.chat.server import ScriptedServer, error, history, plays_references

MATTERS = ROOT / "matters"


def bench(
    server: ScriptedServer, matters: list[Matter], *options: object
) -> tuple[dict, float, float]:
    """Run the command. Return its scorecard, its seconds and its peak megabytes."""
    with tempfile.TemporaryDirectory() as out:
        words = ["bench", "--model", "m", "--base-url", server.url, "--matters", MATTERS]
        words += ["--out", out, *options, "--only", *(matter.id for matter in matters)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        started = time.monotonic()
        command = subprocess.Popen(
            [sys.executable, "-m", "playbook_legal", *map(str, words)], **quiet
        )
        _, _, usage = os.wait4(command.pid, 0)
        seconds = time.monotonic() - started
        print(f"  CPU: {usage.ru_utime + usage.ru_stime:.1f} s")
        card = json.loads((Path(out) / "scorecard.json").read_text("utf-8"))
    return card, seconds, usage.ru_maxrss / 1024


def spread(matters: list[Matter], episodes: int) -> tuple[list[Matter], list[object]]:
    """As many matters as divide the episodes evenly, and the seeds that make up the rest."""
    count = max(n for n in range(1, len(matters) + 1) if episodes % n == 0)
    return matters[:count], ["--seeds", *range(episodes // count)]


def overhead(matters: list[Matter]) -> bool:
    latency, script, times = 0.2, plays_references(MATTERS), []
    chosen, seeds = spread(matters, 12)

    def timed(request: dict) -> dict:
        times.append(time.monotonic())
        return script(request)

    with ScriptedServer(timed, latency, record=False) as server:
        card, seconds, _ = bench(server, chosen, *seeds, "--concurrency", 12)
        ended = time.monotonic()
    waiting = latency * max(row["steps"] for row in card["episodes"])
    playing = ended - times[0]
    print(f"  {len(card['episodes'])} episodes; the longest waits {waiting:.1f} s")
    print(f"  from the first request to the exit: {playing:.2f} s, {playing / waiting:.3f} times")
    print(f"  with start-up: {seconds:.2f} s, {seconds / waiting:.3f} times")
    return card["complete"] and playing <= 1.15 * waiting


def crowd(matters: list[Matter]) -> bool:
    script, dice = plays_references(MATTERS), random.Random(0)
    chosen, seeds = spread(matters, 1000)

    def flaky(request: dict) -> object:
        failing = dice.random() < 0.1
        return error(dice.choice([429, 500, 503]), "Busy.", {}) if failing else script(request)

    with ScriptedServer(flaky, latency=2, record=False) as server:
        card, seconds, megabytes = bench(server, chosen, *seeds, "--concurrency", 256)
    score = card["aggregate"]["normalized_score"]
    print(f"  {len(card['episodes'])} of 1000 episodes, scoring {score}, in {seconds:.0f} s")
    print(f"  peak memory: {megabytes:.0f} MB")
    return len(card["episodes"]) == 1000 and megabytes < 500


def traffic(matters: list[Matter]) -> bool:
    """Each episode's last request, which holds all earlier ones, against what it has to hold."""
    with ScriptedServer(plays_references(MATTERS)) as server:
        bench(server, matters)
    ratios = []
    for matter in matters:
        env = open_episode(matter)
        drive(env, replay(reference_actions(matter)))
        first, events = env.trace["initial_observation"], env.trace["events"][:-1]
        briefing = {key: value for key, value in first.items() if key != "action_schemas"}
        needed = [default_prompt(), briefing, tools_of(first)]
        needed += [[event["action"], event["observation"]["last_result"]] for event in events]
        ours = [r for r in server.requests if f'"{matter.id}"' in history(r)[1]["content"]]
        last = max(ours, key=lambda request: len(history(request)))
        said = [last["tools"], *(message["content"] for message in history(last))]
        calls = [c["function"] for m in history(last) for c in m.get("tool_calls", ())]
        said += [part for call in calls for part in call.values()]
        ratios.append((sum(map(_size, said)), _size(last), sum(map(_size, needed))))
    text, wire, needed = map(sum, zip(*ratios, strict=True))
    worst = max(said / need for said, _, need in ratios)
    print(f"  text that the model reads: {text / needed:.3f} times; at worst {worst:.3f}")
    print(f"  with the API's envelope and escapes: {wire / needed:.3f} times")
    return worst <= 1.1


def _size(value: object) -> int:
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return len((value if isinstance(value, str) else compact).encode())


def main() -> None:
    measures = {measure.__name__: measure for measure in (overhead, traffic, crowd)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=measures, help="by default, all")
    asked = parser.parse_args().measure
    matters = [matter for matter in select_matters(MATTERS) if matter.spec.track == "review"]
    missed = []
    for name in [asked] if asked else measures:
        print(name)
        missed += [] if measures[name](matters) else [name]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
