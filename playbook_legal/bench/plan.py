"""Checking what a user asked for, and turning it into a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from playbook_legal.agents import Play, replay
from playbook_legal.agents.conversation import default_prompt
from playbook_legal.agents.loading import is_own_agent, load_agent, source_digest
from playbook_legal.bench.matters import (
    choose_split,
    each_matter,
    is_default_root,
    read_families,
)
from playbook_legal.bench.metrics import COMPARED
from playbook_legal.bench.scorecard import MatterEntry, Scorecard
from playbook_legal.bench.settings import RunSettings, Split, digest, model_fields
from playbook_legal.bench.shelf import Shelf
from playbook_legal.chat import ChatSettings
from playbook_legal.clauses.registry import topic_files_digest
from playbook_legal.episode import reference_actions
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import safe_name
from playbook_legal.matter import Matter, read_actions
from playbook_legal.matter.lookup import locate
from playbook_legal.schema import validate


@dataclass(frozen=True)
class RunPlan:
    settings: RunSettings
    matters: Shelf
    entries: dict[str, MatterEntry]
    matters_root: str | None
    agent_for: Callable[[Matter], Play] | None
    """Who plays each matter, unless a model does."""
    chat: ChatSettings | None
    prompt: str

    @property
    def default_out(self) -> Path:
        name = self.settings.model or self.settings.runner
        shard = "-{}of{}".format(*self.settings.shard_numbers) if self.settings.shard else ""
        return Path("runs") / f"{safe_name(name)}-{self.settings.split}{shard}"

    def with_model(self, chat: ChatSettings) -> "RunPlan":
        settings = self.settings.model_copy(update=model_fields(chat, self.prompt))
        return replace(self, settings=settings, chat=chat)

    def shortfalls(self, card: Scorecard) -> list[str]:
        """In a replay, the matters whose reference did not finish with what it must score."""
        due = {id: listing.reference_ceiling for id, listing in self.matters.listings.items()}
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
    shard: str | None = None,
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
    matters = Shelf()
    for matter in each_matter(root, ids):
        matters.add(matter)
        if runner == "replay" and not examples:
            reference_actions(matter)  # Refuses one that is missing.
    prompt = default_prompt() if prompt is None else prompt
    settings = {
        "runner": Path(runner).name,  # Without the folder that a user's agent is in.
        "split": choose_split(root, matters, split),
        "seeds": sorted(set(seeds)),
        "shard": shard,
        "max_steps": max_steps,
        "save_traces": save_traces,
        "preregistered": preregister,
        "topic_files": topic_files_digest(),
    }
    agent_for: Callable[[Matter], Play] | None = None
    if chat:
        settings |= model_fields(chat, prompt)
    elif examples:
        played = {id: read_actions(examples / id / "good.jsonl") for id in matters}
        agent_for = lambda matter: replay(played[matter.id])  # noqa: E731
        settings["source"] = digest(repr(played))
    elif runner == "replay":
        agent_for = _reference
    else:
        agent = load_agent(runner)
        agent_for = lambda matter: agent  # noqa: E731
        settings["source"] = source_digest(runner) if is_own_agent(runner) else None
    checked = validate(RunSettings, settings, "the run's settings")
    return RunPlan(
        settings=checked,
        matters=matters,
        entries=matters.entries(checked.split, read_families(families) if families else {}),
        matters_root=None if is_default_root(root) else str(root.resolve()),
        agent_for=agent_for,
        chat=chat,
        prompt=prompt,
    )


def _reference(matter: Matter) -> Play:
    return replay(reference_actions(matter))
