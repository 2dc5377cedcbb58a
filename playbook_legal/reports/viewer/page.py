"""Gathering traces and runs into one page."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import UndefinedError

from playbook_legal.bench import Run, find_matter, load_runs
from playbook_legal.bench.compare import distinct_labels
from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import SCORECARD_FILE
from playbook_legal.episode.trace import load_trace
from playbook_legal.episode.tracks import track_named
from playbook_legal.errors import PlaybookError
from playbook_legal.files import printable, to_json
from playbook_legal.matter import Matter
from playbook_legal.reports.leaderboard import comparable_groups, headline
from playbook_legal.reports.scorecard import columns
from playbook_legal.reports.templating import fill
from playbook_legal.reports.viewer.episode import Episode
from playbook_legal.reports.viewer.sources import Sources
from playbook_legal.tables.grading.markup import pipe_tables


@dataclass
class Entry:
    """A run on a leaderboard. ``rows`` holds, by matter, each row and its episode's anchor."""

    run: Run
    label: str
    rows: dict[str, list[tuple[Row, str | None]]] = field(default_factory=dict)


def page_of_trace(
    trace: Mapping[str, Any], matter: Matter | None = None, reveal: bool = False
) -> str:
    page = _Page(reveal)
    page.add(trace, "trace", matter=matter)
    return page.html([], "trace")


def page_of_files(paths: Sequence[Path], roots: Sequence[Path] = (), reveal: bool = False) -> str:
    """Each path is a trace, a run, or a folder of runs. ``roots`` may hold their matters.

    A held-out run gives only its ids and figures, unless ``reveal`` is set.
    """
    page, boards = _Page(reveal), []
    traces = [path for path in paths if not path.is_dir() and path.name != SCORECARD_FILE]
    for group in comparable_groups(load_runs([path for path in paths if path not in traces])):
        boards.append(list(map(Entry, group, distinct_labels(group))))
        for entry in boards[-1]:
            is_shown = reveal or entry.run.card.split != "held-out"
            for row in entry.run.card.episodes:
                anchor = None
                if is_shown and (path := entry.run.trace_path(row)):
                    homes = [*roots, *entry.run.matter_roots()]
                    anchor = page.add(load_trace(path), path, homes, entry.label).anchor
                entry.rows.setdefault(row.matter_id, []).append((row, anchor))
    page.loose = [page.add(load_trace(path), path, roots) for path in traces]
    return page.html(boards, ", ".join(map(str, paths)))


class _Page:
    def __init__(self, reveal: bool) -> None:
        self._reveal = reveal
        self.loose: list[Episode] = []
        self._episodes: list[Episode] = []
        self._sources: dict[tuple[str, str], Sources | None] = {}

    def add(
        self,
        trace: Mapping[str, Any],
        source: object,
        roots: Sequence[Path] = (),
        label: str = "",
        matter: Matter | None = None,
    ) -> Episode:
        if trace.get("held_out") and not self._reveal:
            raise PlaybookError(
                f"{source}: is held-out, and its page would show the matter and its answers. "
                "--reveal draws it, for your eyes only"
            )
        key = (trace["matter"], trace["fingerprint"])
        if key not in self._sources:
            if matter is None or matter.fingerprint != trace["fingerprint"]:
                namesake = matter if matter and matter.id == trace["matter"] else None
                matter = (
                    find_matter(*key, roots) or namesake or find_matter(*key, roots, edited=True)
                )
            self._sources[key] = self._sources_of(matter) if matter else None
        with _well_formed(source):
            sources = self._sources[key]
            if sources is None or not sources.can_stand_for(trace):
                sources = Sources.from_reads(trace)
            anchor = f"e{len(self._episodes) + 1}"
            track = track_named(trace["result"]["track"], source)
            self._episodes.append(Episode(anchor, trace, track, sources, label))
        return self._episodes[-1]

    def _sources_of(self, matter: Matter) -> Sources:
        key = matter.id, matter.fingerprint
        sources = self._sources[key] = self._sources.get(key) or Sources(matter.documents, matter)
        return sources

    def html(self, boards: list[list[Entry]], source: object) -> str:
        # Each matter's text is in the page once, however many episodes stand beside it.
        sources = dict.fromkeys(episode.sources for episode in self._episodes)
        with _well_formed(source):
            page = fill(
                "viewer/page.html",
                boards=boards,
                episodes=self._episodes,
                loose=self.loose,
                source_ids={each: f"sources-{n}" for n, each in enumerate(sources)},
                headline=headline,
                columns=columns,
                as_json=lambda value: to_json(value, indent=2),
                pipe_tables=pipe_tables,
            )
        return printable(page.replace("\r\n", "\n"))


@contextmanager
def _well_formed(source: object) -> Iterator[None]:
    """The formats leave observations and breakdowns open, so their faults show only here."""
    try:
        yield
    except (KeyError, TypeError, AttributeError, ValueError, UndefinedError) as error:
        raise PlaybookError(
            f"{source}: a recorded value is missing or malformed: {error}"
        ) from error
