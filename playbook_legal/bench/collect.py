"""Making a run of episodes that were played elsewhere. Every one is played again and graded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench.folder import Run, drafting
from playbook_legal.bench.matters import choose_split, find_matter, is_default_root
from playbook_legal.bench.recordings import Recording, read_recordings, recording_files
from playbook_legal.bench.rescoring import Graded, Grading, graded
from playbook_legal.bench.scorecard import TRACES_DIR, Failed, Origin, build_scorecard, trace_name
from playbook_legal.bench.settings import RunSettings, Split, Versions
from playbook_legal.bench.sheets import points_in_traces, save_with_sheets
from playbook_legal.bench.shelf import Shelf
from playbook_legal.clauses.registry import topic_files_digest
from playbook_legal.episode import play_actions, write_trace
from playbook_legal.episode.playback import is_current
from playbook_legal.episode.trace import is_held_out
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.matter.lookup import locate
from playbook_legal.schema import validate

_OF_THE_AGENT = {"runner", "model", "temperature", "max_tokens"}


def collect(
    paths: Sequence[Path],
    out: Path,
    *,
    root: Path | None = None,
    split: Split | None = None,
    name: str | None = None,
    note: str | None = None,
    overwrite: bool = False,
) -> Run:
    """``root`` is where the matters are, if they are not the default ones."""
    with drafting(out, overwrite) as draft:
        files, survey = recording_files(paths), _Survey(root)
        for recording in survey.read(files):
            survey.add(recording)
        settings = survey.settings(split, name)
        grading, rows = Grading(settings.max_steps, settings.digest), []
        for recording in survey.read(files):
            if recording.error:
                continue
            matter = survey.matters[recording.matter_id]
            agent = recording.agent.model_copy(
                update={"split": settings.split, "settings": settings.digest}
            )
            if recording.trace:
                row, _, trace = grading.grade_trace(matter, recording.trace, agent, recording.seed)
            else:
                row, _, trace = _played(matter, recording, agent, settings.max_steps)
            write_trace(draft / TRACES_DIR / trace_name(*row.key), trace)
            rows.append(row)
        origin = Origin(notes=grading.changes())
        if survey.other_versions:
            origin = grading.origin(survey.other_versions, Origin())
        card = build_scorecard(
            settings,
            survey.matters.entries(settings.split, {}),
            rows,
            errors=[error for key, error in survey.errors.items() if key not in survey.sources],
            matters_root=None if survey.are_default else str(survey.root.resolve()),
            origin=origin.model_copy(update={"notes": [*filter(None, [note]), *origin.notes]}),
        )
        run = Run(draft, card)
        save_with_sheets(run, points_in_traces(run, survey.matters, card.split == "held-out"))
    return Run(out, card)


class _Survey:
    """What the recordings have in common, which is what the run's settings say."""

    def __init__(self, root: Path | None) -> None:
        self.root = root or Path()
        self._roots = [root] if root else []
        self.matters = Shelf()
        self.sources: dict[tuple[str, int], str] = {}
        self.errors: dict[tuple[str, int], Failed] = {}
        self.other_versions: Versions | None = None
        self._first: Recording | None = None
        self._agents: list[dict[str, object]] = []
        self._limits: dict[tuple[int, int], str] = {}
        """Each step limit that was played under, with its matter's own budget."""
        self._is_held_out = False

    @property
    def are_default(self) -> bool:
        return all(is_default_root(listing.directory) for listing in self.matters.listings.values())

    def read(self, files: Sequence[Path]) -> Iterator[Recording]:
        for file in files:
            for recording in read_recordings(file):
                yield replace(recording, matter_id=self._matter_id(recording))

    def add(self, recording: Recording) -> None:
        first = self._first = self._first or replace(recording, trace=None)
        if _who(first) != _who(recording):
            raise PlaybookError(
                f"{recording.source}: was played by {_who(recording)}, and {first.source} by "
                f"{_who(first)}. A run is one agent's: collect them apart"
            )
        matter_id, seed = recording.key
        if recording.error:
            failed = Failed(
                matter_id=matter_id, seed=seed, kind="provider", message=recording.error
            )
            self.errors[recording.key] = failed
            return
        if (other := self.sources.setdefault(recording.key, recording.source)) != recording.source:
            raise PlaybookError(
                f"{recording.source}: {other} is also of {matter_id} with seed {seed}. "
                "A run has one episode for each matter and seed"
            )
        self._agents.append(recording.agent.model_dump(include=_OF_THE_AGENT))
        if trace := recording.trace:
            self._is_held_out |= is_held_out(trace)
            listing = self.matters.listings[matter_id]
            if trace["fingerprint"] == listing.entry.fingerprint:  # Or its budget may have changed.
                self._limits[trace["max_steps"], listing.steps] = recording.source
            if not is_current(trace):
                self.other_versions = Versions(
                    package="unknown",
                    environment=trace["environment_version"],
                    scoring=trace["scoring_version"],
                )

    def settings(self, split: Split | None, name: str | None) -> RunSettings:
        if not self._agents:
            raise PlaybookError("none of the episodes was finished, so there is nothing to score")
        if self._is_held_out and split not in (None, "held-out"):
            raise PlaybookError(f"the episodes are held-out, so --split cannot be {split}")
        root = locate(None) if self.are_default else self.root
        shared = {k: v for k, v in self._agents[0].items() if all(a[k] == v for a in self._agents)}
        given = {
            **shared,
            "name": name,
            "split": choose_split(root, self.matters, "held-out" if self._is_held_out else split),
            "seeds": sorted({seed for _, seed in (*self.sources, *self.errors)}),
            "max_steps": self._step_cap(),
            "save_traces": True,
            "topic_files": topic_files_digest(),
        }
        return validate(RunSettings, given, "the run's settings")

    def _step_cap(self) -> int | None:
        capped = {limit: at for (limit, budget), at in self._limits.items() if limit < budget}
        cap = min(capped, default=None)
        for (limit, _), source in self._limits.items():
            if cap is not None and limit > cap:
                raise PlaybookError(
                    f"{source}: had {limit} steps, and {capped[cap]} was capped at {cap}. "
                    "A run has one step limit: collect them apart"
                )
        return cap

    def _matter_id(self, recording: Recording) -> str:
        """A file of actions is named after its matter, as in ``<matter>.first-try.jsonl``."""
        words = recording.matter_id.split(".")
        counts = range(len(words), 0, -1) if recording.actions else [len(words)]
        fingerprint = recording.trace["fingerprint"] if recording.trace else ""
        for id in (".".join(words[:count]) for count in counts):
            if id in self.matters:
                return id
            if found := find_matter(id, fingerprint, self._roots, edited=True):
                self.matters.add(found)
                return id
        advice = "name the file <matter id>.jsonl, or " * bool(recording.actions)
        raise PlaybookError(
            f"{recording.source}: cannot find the matter {recording.matter_id[:80]!r}; "
            f"{advice}give --matters"
        )


def _who(recording: Recording) -> str:
    agent = recording.agent
    return f"{agent.model} ({agent.runner})" if agent.model else agent.runner


def _played(
    matter: Matter, recording: Recording, agent: AgentRecord, max_steps: int | None
) -> Graded:
    env = play_actions(matter, recording.actions or (), recording.seed, max_steps)
    if not any(env.episode_result()[ending] for ending in ("terminated", "truncated")):
        env.force_close("agent_stopped")
    return graded(env, recording.seed, agent)
