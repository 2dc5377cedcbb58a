"""Checking what a user asked for, and turning it into a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.agents import Play, replay
from playbook_legal.agents.conversation import default_prompt
from playbook_legal.agents.loading import is_own_agent, load_agent, source_digest
from playbook_legal.bench.matters import (
    choose_split,
    is_default_root,
    read_families,
    select_matters,
)
from playbook_legal.bench.metrics import COMPARED
from playbook_legal.bench.scorecard import MatterEntry, Scorecard
from playbook_legal.bench.settings import RunSettings, Split, digest, model_fields
from playbook_legal.chat import ChatSettings
from playbook_legal.clauses.registry import topic_files_digest
from playbook_legal.episode import reference_actions
from playbook_legal.episode.tracks import track_of
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import safe_name
from playbook_legal.matter import Matter, read_actions
from playbook_legal.matter.lookup import locate
from playbook_legal.schema import validate


@dataclass(frozen=True)
class RunPlan:
    settings: RunSettings
    matters: Sequence[Matter]
    entries: dict[str, MatterEntry]
    matters_root: str | None
    agents: dict[str, Play]
    """Who plays each matter, unless a model does."""
    chat: ChatSettings | None
    prompt: str

    @property
    def default_out(self) -> Path:
        name = self.settings.model or self.settings.runner
        return Path("runs") / f"{safe_name(name)}-{self.settings.split}"

    def shortfalls(self, card: Scorecard) -> list[str]:
        """In a replay, the matters whose reference did not finish with what it must score."""
        due = {matter.id: matter.spec.reference_ceiling for matter in self.matters}
        short = {
            f"{row.matter_id} ({row.normalized_score:.3f})": None
            for row in card.episodes
            if row.normalized_score < due[row.matter_id] - 1e-6 or not row.terminated
        }
        return list(short) if self.settings.runner == "replay" else []


def plan_run(
    runner: str = "replay",
    *,
    root: Path | None = None,
    ids: Sequence[str] = (),
    split: Split | None = None,
    seeds: Sequence[int] = (0,),
    max_steps: int | None = None,
    save_traces: bool = False,
    preregister: str | None = None,
    chat: ChatSettings | None = None,
    prompt: str | None = None,
    examples: Path | None = None,
    families: Path | None = None,
) -> RunPlan:
    """Everything that can be refused is refused here, before an episode is played."""
    if (runner == "baseline") != (chat is not None):
        raise PlaybookError("--runner baseline and --model go together")
    if examples and runner != "replay":
        raise PlaybookError("--examples is for --runner replay")
    if preregister is not None and preregister not in COMPARED:
        hint = suggestion(preregister, COMPARED) or f" The metrics are {', '.join(COMPARED)}."
        raise PlaybookError(f"--preregister: there is no metric {preregister!r}.{hint}")
    if not all(0 <= seed < 2**63 for seed in seeds):
        raise PlaybookError("--seeds: a seed is a whole number from 0 to 2^63 - 1")
    root = locate(root)
    matters = select_matters(root, ids)
    prompt = default_prompt() if prompt is None else prompt
    settings = {
        "runner": Path(runner).name,  # Without the folder that a user's agent is in.
        "split": choose_split(root, matters, split),
        "seeds": sorted(set(seeds)),
        "max_steps": max_steps,
        "save_traces": save_traces,
        "preregistered": preregister,
        "topic_files": topic_files_digest(),
    }
    agents: dict[str, Play] = {}
    if chat:
        settings |= model_fields(chat, prompt)
    elif examples:
        played = {m.id: read_actions(examples / m.id / "good.jsonl") for m in matters}
        agents = {matter_id: replay(actions) for matter_id, actions in played.items()}
        settings["source"] = digest(repr(played))
    elif runner == "replay":
        agents = {matter.id: replay(reference_actions(matter)) for matter in matters}
    else:
        agents = dict.fromkeys((matter.id for matter in matters), load_agent(runner))
        settings["source"] = source_digest(runner) if is_own_agent(runner) else None
    family_of = read_families(families) if families else {}
    return RunPlan(
        settings=validate(RunSettings, settings, "the run's settings"),
        matters=matters,
        entries={matter.id: entry_of(matter, family_of.get(matter.id)) for matter in matters},
        matters_root=None if is_default_root(root) else str(root.resolve()),
        agents=agents,
        chat=chat,
        prompt=prompt,
    )


def entry_of(matter: Matter, family: str | None = None) -> MatterEntry:
    track_of(matter)  # Refuses one that is unknown.
    return MatterEntry(fingerprint=matter.fingerprint, track=matter.spec.track, family=family)
