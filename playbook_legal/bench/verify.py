"""Deriving a scorecard again from its traces: to check it, or to grade it under a new scorer."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playbook_legal.agents.record import AgentRecord, trace_of
from playbook_legal.bench.folder import Run
from playbook_legal.bench.matters import find_matter, public_among
from playbook_legal.bench.plan import entry_of
from playbook_legal.bench.scorecard import (
    SCORECARD_FILE,
    TRACES_DIR,
    Scorecard,
    build_scorecard,
)
from playbook_legal.bench.settings import Versions, differences
from playbook_legal.bench.summary import episode_row
from playbook_legal.episode import Episode, load_trace, open_episode, write_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.schema import validate

_ABSENT = "nothing"


def verify(run: Run, roots: Sequence[Path] = ()) -> list[str]:
    """Play every trace again. Return each way in which what is stored differs from the result."""
    card, paths = run.card, run.trace_paths()
    current = Versions(package=card.versions.package)
    if changes := differences(dict(card.versions), dict(current)):
        raise PlaybookError(
            f"{run.folder}: the run and this release differ in version ({'; '.join(changes)}). "
            "--rescore grades it under this release"
        )
    matters = _matters(run, roots, edited=False)
    faults = [
        f"{path.name}: the scorecard has no row for this trace"
        for path in sorted(set((run.folder / TRACES_DIR).glob("*.trace.json")) - set(paths))
    ]
    if card.split == "held-out" and (public := public_among(list(matters.values()))):
        faults.append(f"{SCORECARD_FILE}: public matters are called held-out: {', '.join(public)}")
    rows = []
    for row, path in zip(card.episodes, paths, strict=True):
        trace, agent = _read(path)
        matter, seed = matters[row["matter_id"]], row["seed"]
        env = _played_again(matter, trace, seed, card.settings.max_steps)
        found = list(_differences(trace, {**env.trace, "agent": trace["agent"]}))
        found += _differences(
            {"agent": agent.model_dump(include={"runner", "model", "split", "settings"})},
            {"agent": _agent_of(card)},
        )
        faults += [f"{path.name}: {fault}" for fault in found[:3]]
        rows.append(episode_row(env.episode_result(), seed, agent))
    derived = _rebuilt(card, matters, rows, versions=card.versions, notes=card.notes)
    found = list(_differences(card.stored(), derived.stored()))
    return faults + [f"{SCORECARD_FILE}: {fault}" for fault in found]


def rescore(run: Run, out: Path, roots: Sequence[Path] = ()) -> Run:
    """Grade the recorded actions under this release and today's matters, into another folder."""
    card, paths = run.card, run.trace_paths()
    if out.resolve() == run.folder.resolve() or (out / ".journal").exists():
        raise PlaybookError(f"{out}: holds a run that was played; choose another --out")
    matters = _matters(run, roots, edited=True)
    rows, traces, diverged = [], {}, 0
    for row, path in zip(card.episodes, paths, strict=True):
        trace, agent = _read(path)
        env = _played_again(matters[row["matter_id"]], trace, row["seed"], card.settings.max_steps)
        diverged += _seen(trace) != _seen(env.trace)
        rows.append(episode_row(env.episode_result(), row["seed"], agent))
        traces[path.name] = trace_of(env, agent)
    notes = [*card.notes, f"Rescored: first graded under scoring version {card.versions.scoring}."]
    if edited := [id for id, m in matters.items() if m.fingerprint != card.matters[id].fingerprint]:
        notes.append(f"Edited since they were played: {', '.join(edited)}.")
    if diverged:
        notes.append(f"In {diverged} of {len(rows)} episodes the agent would now see other words.")
    for stale in (out / TRACES_DIR).glob("*.trace.json"):
        stale.unlink()
    for name, trace in traces.items():
        write_trace(out / TRACES_DIR / name, trace)
    rescored = Run(out, _rebuilt(card, matters, rows, notes=notes))
    rescored.save()
    return rescored


def _matters(run: Run, roots: Sequence[Path], edited: bool) -> dict[str, Matter]:
    matters, roots = {}, [*roots, *run.matter_roots()]
    for matter_id, entry in run.card.matters.items():
        matter = find_matter(matter_id, entry.fingerprint, roots, edited=True)
        if matter is None:
            raise PlaybookError(f"{run.folder}: cannot find the matter {matter_id}; give --matters")
        if matter.fingerprint != entry.fingerprint and not edited:
            raise PlaybookError(
                f"{run.folder}: the fingerprint of {matter.directory} is not the one that was "
                "played. Give --matters, or --rescore to grade on the edited matter"
            )
        matters[matter_id] = matter
    return matters


def _read(path: Path) -> tuple[dict[str, Any], AgentRecord]:
    trace = load_trace(path)
    return trace, validate(AgentRecord, trace.get("agent"), f"{path}: agent")


def _played_again(
    matter: Matter, trace: dict[str, Any], seed: int, max_steps: int | None
) -> Episode:
    """Under the scorecard's seed and step cap, so that a trace cannot bring its own."""
    env = open_episode(matter, max_steps=max_steps)
    env.reset(seed=seed)
    for event in trace["events"]:
        _, _, terminated, truncated, _ = env.step(event["action"])
        if terminated or truncated:
            return env
    env.force_close(trace["result"]["closed_by"] or "agent_stopped")
    return env


def _seen(trace: dict[str, Any]) -> list[Any]:
    return [trace["initial_observation"], *(event["observation"] for event in trace["events"])]


def _agent_of(card: Scorecard) -> dict[str, Any]:
    settings = card.settings
    return settings.model_dump(include={"runner", "model", "split"}) | {"settings": settings.digest}


def _rebuilt(
    card: Scorecard, matters: dict[str, Matter], rows: list[dict[str, Any]], **given: Any
) -> Scorecard:
    return build_scorecard(
        card.settings,
        {id: entry_of(matter, card.matters[id].family) for id, matter in matters.items()},
        rows,
        errors=card.errors,
        prices=card.prices,
        matters_root=card.matters_root,
        **given,
    )


def _differences(stored: Any, derived: Any, place: str = "") -> Iterator[str]:
    if isinstance(stored, dict) and isinstance(derived, dict):
        for key in {**stored, **derived}:
            pair = stored.get(key, _ABSENT), derived.get(key, _ABSENT)
            yield from _differences(*pair, f"{place}.{key}".lstrip("."))
    elif isinstance(stored, list) and isinstance(derived, list | tuple):
        if len(stored) != len(derived):
            yield f"{place} has {len(stored)} items, but should have {len(derived)}"
        else:
            for index, pair in enumerate(zip(stored, derived, strict=True)):
                yield from _differences(*pair, f"{place}[{index}]")
    elif stored != derived:
        yield f"{place} is {_short(stored)}, but should be {_short(derived)}"


def _short(value: Any) -> str:
    return value if value is _ABSENT else json.dumps(value, ensure_ascii=False)[:80]
