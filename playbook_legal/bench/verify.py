"""Checking a scorecard against its traces."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench.folder import Run
from playbook_legal.bench.matters import public_among
from playbook_legal.bench.metrics import METRICS
from playbook_legal.bench.rescoring import matters_of, played_again, read_played, rebuilt
from playbook_legal.bench.row import itemise
from playbook_legal.bench.scorecard import (
    SCORECARD_FILE,
    SCORECARD_FORMAT_VERSION,
    TRACES_DIR,
    Scorecard,
)
from playbook_legal.bench.sheets import points_in_traces, sheet_faults
from playbook_legal.bench.summary import interval_in
from playbook_legal.clauses.registry import TOPIC_FILES, topic_files_digest
from playbook_legal.episode.metric import Kind
from playbook_legal.errors import PlaybookError

_ABSENT = "nothing"
_COST_IN_ITS_OWN_UNIT = 3
"""Before this format, the interval of a cost was that of a count."""


def verify(run: Run, roots: Sequence[Path] = ()) -> list[str]:
    """Play every trace again. Return each way in which what is stored differs from the result."""
    card, paths = run.card, run.trace_paths()
    if not card.versions.is_current:
        raise PlaybookError(
            f"{run.folder}: was scored by {card.versions}. --rescore grades it under this release"
        )
    if card.settings.topic_files not in (None, topic_files_digest()):
        raise PlaybookError(
            f"{run.folder}: was scored with other topic files. List those in {TOPIC_FILES}, "
            "or give --rescore to grade with the present ones"
        )
    matters, faults, rows = matters_of(run, roots, edited=False), _stray_traces(run), []
    if card.split == "held-out" and (public := public_among(matters)):
        faults.append(f"{SCORECARD_FILE}: public matters are called held-out: {', '.join(public)}")
    marked = [id for id in matters if matters.listings[id].held_out]
    if marked and card.split != "held-out":
        faults.append(f"{SCORECARD_FILE}: held-out matters are called {card.split}: {marked[0]}")
    for row, path in zip(card.episodes, paths, strict=True):
        trace, agent = read_played(path)
        matter, seed = matters[row.matter_id], row.seed
        env = played_again(matter, trace, seed, card.settings.max_steps)
        found = list(_differences(trace, {**env.trace, "agent": trace["agent"]}))
        found += _other_agent(agent, card)
        faults += [f"{path.name}: {fault}" for fault in found[:3]]
        rows.append(itemise(env.episode_result(), seed, agent, matter)[0])
    derived = rebuilt(card, rows, card.origin, matters, card.versions)
    faults += _card_faults(card, derived, is_older=card.format_version < SCORECARD_FORMAT_VERSION)
    itemised = points_in_traces(run, matters, card.split == "held-out")
    return faults or list(sheet_faults(run, itemised))


def verify_records(run: Run) -> list[str]:
    """What needs no scorer: that the scorecard follows from the results that its traces record."""
    card, faults, rows = run.card, _stray_traces(run), []
    for row, path in zip(card.episodes, run.trace_paths(), strict=True):
        trace, agent = read_played(path)
        stamps = {
            "environment_version": card.versions.environment,
            "scoring_version": card.versions.scoring,
            "fingerprint": card.matters[row.matter_id].fingerprint,
            "seed": row.seed,
        }
        found = [*_differences(_within(trace, stamps), stamps), *_other_agent(agent, card)]
        faults += [f"{path.name}: {fault}" for fault in found[:3]]
        try:
            own, _ = itemise(trace["result"], row.seed, agent, None)
        except (KeyError, TypeError, AttributeError, ValidationError) as error:
            raise PlaybookError(f"{path}: result: missing or malformed: {error}") from None
        shares = (row.shares or {}) | (own.shares or {})  # Only the matter knows the traps.
        rows.append(own.model_copy(update={"matter_id": row.matter_id, "shares": shares}))
    derived = rebuilt(card, rows, card.origin, versions=card.versions)
    return faults + _card_faults(card, derived, is_older=True)


def _card_faults(card: Scorecard, derived: Scorecard, is_older: bool) -> list[str]:
    stored, due = card.stored(), derived.stored()
    if card.format_version < _COST_IN_ITS_OWN_UNIT:
        cost = interval_in(derived.episodes, replace(METRICS["cost"], kind=Kind.COUNT))
        due["uncertainty"] |= {"cost": cost.model_dump()} if cost else {}
    if is_older:  # What was added since is not missing from it.
        due = _within(due, stored) | {"format_version": card.format_version}
    return [f"{SCORECARD_FILE}: {fault}" for fault in _differences(stored, due)]


def _stray_traces(run: Run) -> list[str]:
    stray = set((run.folder / TRACES_DIR).glob("*.trace.json")) - set(run.trace_paths())
    return [f"{path.name}: the scorecard has no row for this trace" for path in sorted(stray)]


def _other_agent(agent: AgentRecord, card: Scorecard) -> Iterator[str]:
    wanted = card.settings.model_dump(include={"runner", "model", "split"})
    wanted["settings"] = card.settings.digest
    return _differences(agent.model_dump(include=set(wanted)), wanted, "agent")


def _within(value: Any, shape: Any) -> Any:
    """The value without the keys that ``shape`` lacks, at any depth."""
    if isinstance(value, dict) and isinstance(shape, dict):
        return {key: _within(value[key], shape[key]) for key in shape if key in value}
    if isinstance(value, list) and isinstance(shape, list) and len(value) == len(shape):
        return list(map(_within, value, shape))
    return value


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
