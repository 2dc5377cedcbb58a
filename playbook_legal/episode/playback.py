"""Opening the right episode for a matter, and playing recorded actions through it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playbook_legal.episode.base import Episode
from playbook_legal.episode.env import PlaybookEnv
from playbook_legal.episode.trace import checked_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.files import bundled, parse_json, read_text
from playbook_legal.matter import REFERENCE_FILE, Matter, load_matter, read_actions
from playbook_legal.matter.table import REFERENCE_FILE as REFERENCE_TABLE


def open_episode(
    matter: Matter | str | Path | None = None, max_steps: int | None = None
) -> Episode:
    """The environment for a matter of either track; by default, the first bundled matter."""
    if not isinstance(matter, Matter):
        matter = load_matter(matter or bundled("matters") / "ai_saas_001")
    if matter.spec.track == "table":
        from playbook_legal.episode.table_env import TableEnv

        return TableEnv(matter, max_steps)
    return PlaybookEnv(matter, max_steps)


def reference_actions(matter: Matter) -> list[Any]:
    if matter.directory is None:
        raise PlaybookError(f"{matter.id}: a matter that has no folder has no reference")
    if matter.spec.track == "table":
        return [{"type": "submit_final", "summary": read_text(matter.directory / REFERENCE_TABLE)}]
    return read_actions(matter.directory / REFERENCE_FILE)


def play_actions(
    matter: Matter, actions: Iterable[Any], seed: int = 0, max_steps: int | None = None
) -> Episode:
    """Play the actions until they or the episode end."""
    env = open_episode(matter, max_steps)
    env.reset(seed=seed)
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            break
    return env


def replay_trace(matter: Matter, trace: dict[str, Any]) -> Episode:
    """Play a trace's actions again, to the same ending."""
    actions = (event["action"] for event in trace["events"])
    env = play_actions(matter, actions, trace["seed"], trace["max_steps"])
    result, closed_by = env.episode_result(), trace["result"]["closed_by"]
    if closed_by and not (result["terminated"] or result["truncated"]):
        env.force_close(closed_by)
    return env


def read_recording(path: Path) -> dict[str, Any] | list[Any]:
    """A trace or a list of actions, told apart by content."""
    text = read_text(path)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        if text.lstrip().partition("\n")[0].strip() in ("{", "["):
            parse_json(text, path)
        whole = None
    if isinstance(whole, dict) and not whole.keys() & {"type", "canary"}:
        return checked_trace(whole, path)
    actions = whole if isinstance(whole, list) else read_actions(path)
    if not actions:
        raise PlaybookError(f"{path}: holds no actions")
    return actions


def play_file(matter: Matter, path: str | Path) -> Episode:
    """Play a trace, or a JSONL file of actions."""
    recording = read_recording(Path(path))
    if isinstance(recording, list):
        return play_actions(matter, recording)
    if recording["matter"] != matter.id:
        raise PlaybookError(f"{path}: a trace of {recording['matter']!r}, not of {matter.id!r}")
    return replay_trace(matter, recording)


def evaluate(matter: Matter, path: Path) -> tuple[Episode, list[str]]:
    """Score a file again. For a trace, also list how it differs from what it records."""
    recording = read_recording(path)
    env = play_file(matter, path)
    if isinstance(recording, list):
        return env, []
    return env, trace_differences(recording, env.trace)


def trace_differences(recorded: dict[str, Any], replayed: dict[str, Any]) -> list[str]:
    if recorded["fingerprint"] != replayed["fingerprint"]:
        return ["the matter has changed since the trace was made: its fingerprint differs"]
    differences = [
        f"{key} is recorded as {recorded['result'].get(key)}, and is now {value}"
        if not isinstance(value, dict)
        else f"the recorded {key} differs"
        for key, value in replayed["result"].items()
        if recorded["result"].get(key) != value
    ]
    if len(recorded["events"]) != len(replayed["events"]):
        differences.append("it has steps after the episode's end")
    for old, new in zip(recorded["events"], replayed["events"], strict=False):
        if old != new:
            differences.append(f"step {new['step']} does not play as recorded")
            break
    if differences and recorded["scoring_version"] != replayed["scoring_version"]:
        differences.append(f"it was scored by version {recorded['scoring_version']} of the scorer")
    return differences
