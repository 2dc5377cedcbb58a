"""Grading recorded episodes under this release: a whole run, or what a stopped one holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from playbook_legal.agents.record import AgentRecord, trace_of
from playbook_legal.bench.folder import Run, drafting
from playbook_legal.bench.journal import EarlierJournal, EpisodeJournal, Key
from playbook_legal.bench.matters import find_matter
from playbook_legal.bench.plan import RunPlan
from playbook_legal.bench.points import Point
from playbook_legal.bench.row import Row, itemise
from playbook_legal.bench.scorecard import TRACES_DIR, Origin, Scorecard, build_scorecard
from playbook_legal.bench.settings import (
    RunSettings,
    Versions,
    differences,
    played_elsewhere,
    without_url_key,
)
from playbook_legal.bench.sheets import points_in_traces, save_with_sheets
from playbook_legal.bench.shelf import Shelf
from playbook_legal.chat import Usage
from playbook_legal.clauses.registry import topic_files_digest
from playbook_legal.episode import Episode, load_trace, replay_trace, write_trace
from playbook_legal.episode.playback import may_be_redrawn
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.schema import validate

Record = dict[str, Any]


class Graded(NamedTuple):
    row: Row
    points: list[Point]
    trace: Record


def graded(env: Episode, seed: int, agent: AgentRecord) -> Graded:
    return Graded(*itemise(env.episode_result(), seed, agent, env.matter), trace_of(env, agent))


def rescore(run: Run, out: Path, roots: Sequence[Path] = ()) -> Run:
    """Grade the recorded actions under this release and today's matters, into another folder."""
    card, paths = run.card, run.trace_paths()
    if out.resolve() == run.folder.resolve():
        raise PlaybookError(f"{out}: holds a run that was played; choose another --out")
    given = without_url_key(card.settings.model_dump())
    given["topic_files"] = topic_files_digest()
    settings = RunSettings(**given)
    grading = Grading(settings.max_steps, None if settings == card.settings else settings.digest)
    grading.other_topics = settings.topic_files != card.settings.topic_files
    matters, card = (
        matters_of(run, roots, edited=True),
        card.model_copy(update={"settings": settings}),
    )
    with drafting(out, overwrite=True) as draft:
        rows = []
        for row, path in zip(card.episodes, paths, strict=True):
            now = grading.grade(matters[row.matter_id], path, row.seed)
            write_trace(draft / TRACES_DIR / path.name, now.trace)
            rows.append(now.row)
        card = rebuilt(card, rows, grading.origin(card.versions, card.origin), matters)
        new = Run(draft, card)
        save_with_sheets(new, points_in_traces(new, matters, card.split == "held-out"))
    return Run(out, card)


def open_earlier(run: Path, plan: RunPlan, out: Path) -> EarlierJournal:
    """The journal of a run that ``plan`` may go on from."""
    if run.resolve() == out.resolve():
        raise PlaybookError(f"{run}: --resume-from needs another folder as --out")
    earlier = EarlierJournal(run)
    # Another release may have had another standard prompt, as it had another briefing.
    free = {"source"} if plan.chat and not earlier.versions.is_current else set()
    free |= {"topic_files", "base_url"}  # Every episode is graded afresh.
    if set(earlier.settings.seeds) <= set(plan.settings.seeds):
        free.add("seeds")
    both = (settings.model_dump(exclude=free) for settings in (earlier.settings, plan.settings))
    if changes := differences(*both):
        raise PlaybookError(f"{run}: holds a run with other settings ({'; '.join(changes)})")
    return earlier


def carry_over(earlier: EarlierJournal, plan: RunPlan, journal: EpisodeJournal) -> None:
    """Give a journal the other's episodes graded afresh, its unfinished replies and its spending.

    No row is copied, and what the journal already has of an episode is left as it is.
    """
    grading, ended, replies = Grading(plan.settings.max_steps, journal.settings.digest), {}, {}
    grading.other_topics = plan.settings.topic_files != earlier.settings.topic_files
    episodes = {
        k: plan.entries[k[0]].fingerprint for k in sorted(plan.settings.episodes(plan.matters))
    }
    for key in episodes:
        if path := earlier.trace_path(key):
            ended[key] = grading.grade(plan.matters[key[0]], path, key[1])
        elif key in earlier.unfinished:
            fingerprint, sent = earlier.unfinished[key]
            replies[key] = [] if may_be_redrawn(plan.matters[key[0]], fingerprint) else sent
            grading.note_matter(plan.matters[key[0]], fingerprint)
    untraced = [
        key for key in episodes.keys() - ended.keys() - replies.keys() if _has_row(earlier, key)
    ]
    origin = grading.origin(earlier.versions, earlier.origin)
    counts = f"{len(ended)} finished and {len(replies)} unfinished, of {len(episodes)} episodes"
    lost = f" {len(untraced)} more had ended without a trace, so they were played again."
    notes = [*origin.notes, f"Resumed from a run that held {counts}.{lost * bool(untraced)}"]
    if earlier.settings.base_url != journal.settings.base_url:
        notes.append(played_elsewhere(earlier.settings.base_url))
    journal.record_origin(origin.model_copy(update={"notes": notes}))
    begun = {(entry["matter_id"], entry["seed"]) for entry in journal.entries}
    for key, fingerprint in episodes.items():
        if key in begun or journal.replies(key, fingerprint):
            continue
        if entries := earlier.entries.get(key):
            row, points, trace = ended.get(key, (None, None, None))
            spent = Usage.counted([Usage(**entry["spent"]) for entry in entries])
            outcome = {"spent": spent.model_dump()} | ({"row": row.model_dump()} if row else {})
            journal.record(key, fingerprint, outcome, trace, points)
        for reply in replies.get(key, ()):
            journal.record_reply(key, fingerprint, reply)


def matters_of(run: Run, roots: Sequence[Path], edited: bool) -> Shelf:
    matters, roots = Shelf(), [*roots, *run.matter_roots()]
    for matter_id, entry in run.card.matters.items():
        matter = find_matter(matter_id, entry.fingerprint, roots, edited=True)
        if matter is None:
            raise PlaybookError(f"{run.folder}: cannot find the matter {matter_id}; give --matters")
        if matter.fingerprint != entry.fingerprint and not edited:
            raise PlaybookError(
                f"{run.folder}: the fingerprint of {matter.directory} is not the one that was "
                "played. Give --matters, or --rescore to grade on the edited matter"
            )
        matters.add(matter)
    return matters


def read_played(path: Path) -> tuple[Record, AgentRecord]:
    trace = load_trace(path)
    return trace, validate(AgentRecord, trace.get("agent"), f"{path}: agent")


def played_again(matter: Matter, trace: Record, seed: int, max_steps: int | None) -> Episode:
    """Under the scorecard's seed and step cap, so that a trace cannot bring its own."""
    ending = {"closed_by": trace["result"]["closed_by"] or "agent_stopped"}
    return replay_trace(matter, trace | {"seed": seed, "max_steps": max_steps, "result": ending})


def rebuilt(
    card: Scorecard,
    rows: Sequence[Row],
    origin: Origin,
    matters: Shelf | None = None,
    versions: Versions | None = None,
) -> Scorecard:
    """The same run's scorecard from other rows, and from ``matters`` as they now are."""
    now = matters.entries(card.split, card.families) if matters else {}
    return build_scorecard(
        card.settings,
        card.matters | now,
        rows,
        errors=card.errors,
        prices=card.prices,
        matters_root=card.matters_root,
        versions=versions,
        origin=origin,
    )


@dataclass
class Grading:
    """Grades traces, and keeps count of what has changed since they were played."""

    max_steps: int | None
    digest: str | None = None
    """Of the settings of the run that the traces join, if it is not the one that they were in."""
    edited: set[str] = field(default_factory=set)
    other_topics: bool = False
    graded: int = 0
    other_briefings: int = 0
    other_results: int = 0

    def grade(self, matter: Matter, path: Path, seed: int) -> Graded:
        return self.grade_trace(matter, *read_played(path), seed)

    def grade_trace(self, matter: Matter, trace: Record, agent: AgentRecord, seed: int) -> Graded:
        if self.digest:
            agent = agent.model_copy(update={"settings": self.digest})
        now = graded(played_again(matter, trace, seed, self.max_steps), seed, agent)
        self.note_matter(matter, trace["fingerprint"])
        self.graded += 1
        self.other_briefings += trace["initial_observation"] != now.trace["initial_observation"]
        self.other_results += _results(trace) != _results(now.trace)
        return now

    def note_matter(self, matter: Matter, fingerprint: str) -> None:
        if not matter.fingerprint.startswith(fingerprint):
            self.edited.add(matter.id)

    def origin(self, versions: Versions, earlier: Origin) -> Origin:
        first = earlier.rescored_from or versions
        notes = [*earlier.notes, f"Rescored: first graded under scoring version {first.scoring}."]
        return Origin(rescored_from=first, notes=list(dict.fromkeys(notes + self.changes())))

    def changes(self) -> list[str]:
        notes = []
        if self.edited:
            notes.append(f"Edited since they were played: {', '.join(sorted(self.edited))}.")
        if self.other_topics:
            notes.append("The topic files have changed since the episodes were played.")
        if self.other_briefings:
            notes.append("The briefing has changed since the agent saw it.")
        if self.other_results:
            share = f"{self.other_results} of {self.graded}"
            notes.append(f"In {share} episodes an action would now get another reply.")
        return notes


def _results(trace: Record) -> list[Any]:
    return [event["observation"]["last_result"] for event in trace["events"]]


def _has_row(journal: EarlierJournal, key: Key) -> bool:
    return any("row" in entry for entry in journal.entries.get(key, ()))
