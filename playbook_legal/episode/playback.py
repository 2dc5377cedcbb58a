"""Opening the right episode for a matter, and playing recorded actions through it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from playbook_legal.episode.base import Episode
from playbook_legal.episode.trace import checked_trace
from playbook_legal.episode.tracks import track_of
from playbook_legal.errors import PlaybookError
from playbook_legal.files import bundled
from playbook_legal.matter import Matter, load_matter
from playbook_legal.matter.package import actions_among, read_values
from playbook_legal.versions import ENVIRONMENT_VERSION, SCORING_VERSION

_MATTER_CHANGED = "the matter has changed since the trace was made: its fingerprint differs"


def open_episode(
    matter: Matter | str | Path | None = None,
    max_steps: int | None = None,
    render_mode: None = None,
) -> Episode:
    """The environment for a matter of any track; by default, the first bundled matter."""
    if not isinstance(matter, Matter):
        matter = load_matter(matter or bundled("matters") / "ai_saas_001")
    return track_of(matter).environment(matter, max_steps, render_mode)


def reference_actions(matter: Matter) -> list[Any]:
    if matter.directory is None:
        raise PlaybookError(f"{matter.id}: a matter that has no folder has no reference")
    return track_of(matter).reference(matter.directory)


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


def may_be_redrawn(matter: Matter, fingerprint: str) -> bool:
    """Two releases can draw different deals under one id from one secret."""
    generated = matter.spec.provenance.origin == "generated"
    return generated and not matter.fingerprint.startswith(fingerprint)


def refuse_another_deal(matter: Matter, trace: Mapping[str, Any]) -> None:
    """A generated title names the parties, so it tells a new draw from an edit."""
    played = trace["initial_observation"].get("matter")
    title = played.get("title") if isinstance(played, dict) else None
    if may_be_redrawn(matter, trace["fingerprint"]) and title != matter.spec.title:
        raise PlaybookError(
            f"{matter.directory or matter.id}: is another deal than the one played under this "
            f"id, {title!r}. A secret draws other matters in each release: use the folder that "
            "was played, or generate it again with the release that wrote it"
        )


def replay_trace(matter: Matter, trace: dict[str, Any]) -> Episode:
    """Play a trace's actions again, to the same ending."""
    refuse_another_deal(matter, trace)
    actions = (event["action"] for event in trace["events"])
    env = play_actions(matter, actions, trace["seed"], trace["max_steps"])
    result, closed_by = env.episode_result(), trace["result"]["closed_by"]
    if closed_by and not (result["terminated"] or result["truncated"]):
        env.force_close(closed_by)
    return env


def read_recording(path: Path) -> dict[str, Any] | list[Any]:
    """A trace or a list of actions, told apart by content."""
    values = read_values(path)
    whole = next(iter(values.values())) if len(values) == 1 else None
    if isinstance(whole, dict) and not whole.keys() & {"type", "canary"}:
        return checked_trace(whole, path)
    actions = actions_among(values, path)
    if not actions:
        raise PlaybookError(f"{path}: holds no actions")
    return actions


def play_file(matter: Matter, path: str | Path) -> Episode:
    """Play a trace, or a JSONL file of actions."""
    return _play(matter, read_recording(Path(path)), path)


def _play(matter: Matter, recording: dict[str, Any] | list[Any], path: str | Path) -> Episode:
    if isinstance(recording, list):
        return play_actions(matter, recording)
    if recording["matter"] != matter.id:
        raise PlaybookError(f"{path}: a trace of {recording['matter']!r}, not of {matter.id!r}")
    return replay_trace(matter, recording)


class Evaluation(NamedTuple):
    env: Episode
    trace: dict[str, Any]
    """As it plays now, with the record of who played it."""
    differences: list[str]
    """How a trace of this version differs from what it records."""
    notes: list[str]
    """Why a trace of another version need not play as it records, or what was not played."""


def evaluate(matter: Matter, path: Path) -> Evaluation:
    """Score a file again."""
    recorded = read_recording(path)
    env = _play(matter, recorded, path)
    if isinstance(recorded, list):
        steps = env.episode_result()["steps"]
        unplayed = f"the episode ended at action {steps} of {len(recorded)}; no later one is played"
        refused = [
            f"action {event['step']} was refused: {event['observation']['last_result']['error']}"
            for event in env.trace["events"]
            if not event["info"]["valid"]
        ]
        return Evaluation(env, env.trace, [], refused + [unplayed] * (steps < len(recorded)))
    trace = env.trace | ({"agent": recorded["agent"]} if recorded.get("agent") else {})
    if is_current(recorded):
        return Evaluation(env, trace, trace_differences(recorded, trace), [])
    old, new = (
        f"{t['result']['normalized_score']:.3f} under scoring version {t['scoring_version']}"
        for t in (recorded, trace)
    )
    notes = [f"it scored {old} in another release; played again, it scores {new}"]
    notes += [_MATTER_CHANGED] * (recorded["fingerprint"] != matter.fingerprint)
    return Evaluation(env, trace, [], notes)


def is_current(trace: Mapping[str, Any]) -> bool:
    """Whether this release plays and scores as the one that wrote the trace did."""
    versions = trace["environment_version"], trace["scoring_version"]
    return versions == (ENVIRONMENT_VERSION, SCORING_VERSION)


def trace_differences(recorded: dict[str, Any], replayed: dict[str, Any]) -> list[str]:
    if recorded["fingerprint"] != replayed["fingerprint"]:
        return [_MATTER_CHANGED]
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
    return differences
