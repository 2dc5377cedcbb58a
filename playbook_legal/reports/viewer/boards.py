"""The runs and traces that were asked for, in order and with their addresses. No trace is kept."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from playbook_legal.bench import Run, load_runs
from playbook_legal.bench.compare import distinct_labels
from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR, trace_name
from playbook_legal.episode.metric import Metric
from playbook_legal.episode.trace import load_trace
from playbook_legal.reports.leaderboard import comparable_groups
from playbook_legal.reports.scorecard import columns
from playbook_legal.reports.viewer.addresses import episode_address, run_address, run_names

_FIGURES = ("normalized_score", "raw_score", "unread_points", "critical_failure")


class Play(NamedTuple):
    """An episode that is to be drawn."""

    address: str
    path: Path
    roots: Sequence[Path]
    label: str = ""


@dataclass
class Entry:
    """A run on a leaderboard. ``rows`` holds, by matter, each row and its episode's address."""

    run: Run
    label: str
    address: str
    rows: dict[str, list[tuple[Row, str | None]]] = field(default_factory=dict)

    @cached_property
    def metrics(self) -> list[Metric]:
        return columns(self.run.card)

    @property
    def weakest_first(self) -> list[tuple[Row, str | None]]:
        played = (each for rows in self.rows.values() for each in rows)
        return sorted(played, key=lambda each: (each[0].normalized_score, each[0].raw_score))


class Boards:
    """A held-out run gives only its ids and figures, unless ``reveal`` is set."""

    def __init__(self, paths: Sequence[Path], roots: Sequence[Path], reveal: bool) -> None:
        files = [path for path in paths if not path.is_dir() and path.name != SCORECARD_FILE]
        runs = load_runs([path for path in paths if path not in files])
        by_folder = {run.folder.resolve(): run for run in runs}
        self.loose = [_listed(path) for path in {path.resolve(): path for path in files}.values()]
        names = run_names([*by_folder, *(each["home"] for each in self.loose)])
        self.plays: dict[str, dict[str, Play]] = defaultdict(dict)
        """By matter, and then by address."""
        self.ranked = [
            [
                self._enter(run, label, names[run.folder.resolve()], roots, reveal)
                for run, label in zip(group, distinct_labels(group), strict=True)
            ]
            for group in comparable_groups(list(by_folder.values()))
        ]
        for each in self.loose:
            address = episode_address(names[each["home"]], each["matter"], each["seed"])
            each["address"] = address
            self.plays[each["matter"]].setdefault(address, Play(address, each["path"], roots))

    def _enter(self, run: Run, label: str, name: str, roots: Sequence[Path], reveal: bool) -> Entry:
        entry, homes = Entry(run, label, run_address(name)), [*roots, *run.matter_roots()]
        for matter in run.card.matters:
            self.plays.setdefault(matter, {})
        for row in run.card.episodes:
            address = None
            if (reveal or run.card.split != "held-out") and (path := run.trace_path(row)):
                address = episode_address(name, *row.key)
                self.plays[row.matter_id][address] = Play(address, path, homes, label)
            entry.rows.setdefault(row.matter_id, []).append((row, address))
        return entry


def _listed(path: Path) -> dict[str, Any]:
    """A trace that lies in its run has the address that it has on the run's page."""
    trace, home = load_trace(path), path.resolve()
    if home.parts[-2:] == (TRACES_DIR, trace_name(trace["matter"], trace["seed"])):
        home = home.parents[1]
    agent = trace.get("agent") or {}
    return {
        **{key: trace[key] for key in ("matter", "seed", "scoring_version")},
        **{key: trace["result"].get(key) for key in _FIGURES},
        "label": agent.get("model") or agent.get("runner", ""),
        "path": path,
        "home": home,
    }
