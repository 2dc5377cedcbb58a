"""The original's traces, played again on the imported matters and saved as ours."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from playbook_legal.authoring.original.actions import convert_action
from playbook_legal.authoring.original.format import OldTrace, load_old_trace
from playbook_legal.episode import Episode, play_actions
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter, load_matter
from playbook_legal.matter.package import SPEC_FILE

_FOLDER, _SUFFIX = "traces", ".trace.json"


@dataclass
class ConvertedTrace:
    source: Path
    written: Path | None = None
    old_score: float | None = None
    new_score: float | None = None
    notes: list[str] = field(default_factory=list)
    error: str | None = None


def find_traces(paths: Sequence[Path]) -> list[Path]:
    """The files named, and under each folder those with ``trace`` in their names."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise PlaybookError(f"{path}: no such file or folder")
        own = sorted(path.rglob("[!.]*")) if path.is_dir() else []
        own = [p for p in own if p.suffix == ".json" and "trace" in p.name]
        if path.is_dir() and not own:
            raise PlaybookError(f"{path}: holds no traces, which are named like *{_SUFFIX}")
        found |= {Path(os.path.abspath(file)): file for file in own or [path]}
    return list(found.values())


def import_traces(sources: Sequence[Path], out: Path) -> Iterator[ConvertedTrace]:
    """Convert each trace. One that fails is reported, and does not stop the others."""
    load = cache(load_matter)
    # Two runs give their traces the same names, so the folders that tell them apart are kept.
    folders = [Path(os.path.abspath(source)).parent for source in sources]
    shared = os.path.commonpath(folders) if folders else ""
    for source, folder in zip(sources, folders, strict=True):
        name = source.name.removesuffix(".json").removesuffix(".trace") + _SUFFIX
        target = out / _FOLDER / folder.relative_to(shared) / name
        try:
            old = load_old_trace(source)
            if not (out / old.matter / SPEC_FILE).is_file():
                raise PlaybookError(f"{source}: its matter, {old.matter}, is not in {out}")
            if target.exists():
                raise PlaybookError(f"{source}: {target} already exists; move or remove it")
            episode = _replay(old, load(out / old.matter))
            episode.save_trace(target)
        except PlaybookError as error:
            yield ConvertedTrace(source, error=str(error))
            continue
        scores = old.result.normalized_score, episode.episode_result()["normalized_score"]
        yield ConvertedTrace(source, target, *scores, notes=list(_notes(old, episode)))


def _replay(old: OldTrace, matter: Matter) -> Episode:
    anchors = {issue.anchors[0] for issue in matter.rubric.issues}
    actions = (convert_action(event.action, matter.documents, anchors) for event in old.events)
    # The import may have widened the budget, but an episode that ran out of steps still did.
    steps = len(old.events) if old.result.truncated and old.events else None
    episode = play_actions(matter, actions, old.seed or 0, steps)
    result = episode.episode_result()
    if not (result["terminated"] or result["truncated"]):
        episode.force_close("the recording ends")
    return episode


def _notes(old: OldTrace, episode: Episode) -> Iterator[str]:
    events = episode.trace["events"]
    if refused := [str(e["step"]) for e in events if "error" in e["observation"]["last_result"]]:
        yield f"steps that are refused here: {', '.join(refused)}"
    if unplayed := len(old.events) - len(events):
        yield f"steps past the end, which are left out: {unplayed}"
