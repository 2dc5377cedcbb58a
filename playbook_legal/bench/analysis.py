"""Where a run's points went: its score in each group of points or of matters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from pathlib import Path

from playbook_legal.bench.compare import distinct_labels, mismatches
from playbook_legal.bench.folder import Run
from playbook_legal.bench.points import POINT_TAGS, grouped, share_won, with_tags
from playbook_legal.bench.rescoring import matters_of
from playbook_legal.bench.row import Row
from playbook_legal.bench.sheets import POINTS_FILE, Itemised, points_in_sheet, points_in_traces
from playbook_legal.bench.shelf import MATTER_TAGS, Shelf
from playbook_legal.bench.summary import Interval, share_interval
from playbook_legal.errors import PlaybookError

_NAMED = 3
_TAGS_IN_SCORECARDS = 3
"""The first format that has them."""


@dataclass(frozen=True)
class Group:
    name: str
    score: Interval | None
    """None where there was nothing to win, only penalties."""
    penalties: float | None
    """Points out of 100, for each episode of the run. None for a group of matters."""


@dataclass(frozen=True)
class RunAnalysis:
    label: str
    groups: list[Group]
    """The weakest comes first."""
    verdict: str


@dataclass(frozen=True)
class Analysis:
    by: str
    runs: list[RunAnalysis]
    notes: list[str]

    @property
    def measure(self) -> str:
        return "Score" if self.by in MATTER_TAGS else "Share of points won"

    @property
    def names(self) -> list[str]:
        """Every group, the weakest over all runs first."""
        scores: dict[str, list[float]] = defaultdict(list)
        for group in (group for run in self.runs for group in run.groups):
            scores[group.name] += [group.score.estimate] if group.score else []
        means = {name: fsum(found) / len(found) if found else 2 for name, found in scores.items()}
        return sorted(means, key=means.__getitem__)


def analyze(runs: Sequence[Run], by: str | None = None, roots: Sequence[Path] = ()) -> Analysis:
    """By default by trap, if every scorecard has that breakdown, and else by part."""
    by = by or ("trap" if all("trap" in (run.card.breakdown or {}) for run in runs) else "part")
    analyses, notes = [], []
    for run, label in zip(runs, distinct_labels(runs), strict=True):
        if not run.card.episodes:
            raise PlaybookError(f"{run.folder}: has no finished episode")
        reader = _Reader(run, by, roots)
        groups = reader.groups()
        if not any(group.score for group in groups):
            others = f"; try --by {', '.join(reader.offers)}" * bool(reader.offers)
            raise PlaybookError(f"{run.folder}: {reader.lack}{others}")
        groups.sort(key=lambda group: (group.score.estimate if group.score else 2, group.name))
        analyses.append(RunAnalysis(label, groups, _verdict(label, by, groups)))
        notes += [f"{label}: {note}" for note in (*run.card.notes, *reader.notes)]
        if found := mismatches(runs[0], run):
            notes.append(f"{label} did not measure what {analyses[0].label} did: {found[0]}.")
    return Analysis(by, analyses, notes)


class _Reader:
    """Finds one run's points and tags: in its own files where it can, and else in its matters."""

    def __init__(self, run: Run, by: str, roots: Sequence[Path]) -> None:
        self._run, self._by, self._roots = run, by, roots
        self._is_held_out = run.card.split == "held-out"
        self.notes: list[str] = []
        self.lack = f"none of its {'matters' if by in MATTER_TAGS else 'points'} has the tag {by}"
        self.offers: dict[str, None] = {}
        """The groupings that were met on the way, in order."""
        if not (card := run.card).complete:
            count = f"{len(card.episodes)} of {card.expected_episodes}"
            self.notes.append(f"The run is incomplete ({count} episodes).")

    def groups(self) -> list[Group]:
        return list(self._of_matters() if self._by in MATTER_TAGS else self._of_points())

    def _of_matters(self) -> Iterator[Group]:
        card, scores = self._run.card, defaultdict(list)
        entries = card.matters
        if self._is_held_out or card.format_version < _TAGS_IN_SCORECARDS:
            entries = {id: found.entry for id, found in self._matters(True).listings.items()}
        for row in card.episodes:
            self._meet([entries[row.matter_id]], MATTER_TAGS)
            scores[getattr(entries[row.matter_id], self._by)].append((row, row.normalized_score))
        if untagged := scores.pop(None, None):
            self.notes.append(f"{len(untagged)} episodes have no {self._by}, and are left out.")
        return (Group(name, share_interval(found), None) for name, found in scores.items())

    def _of_points(self) -> Iterator[Group]:
        shares: dict[str, list[tuple[Row, float]]] = defaultdict(list)
        penalties: dict[str, float] = defaultdict(float)
        offered = untagged = 0.0
        episodes = 0
        for row, points in self._itemised():
            episodes += bool(points)
            self._meet(points, ("part", *POINT_TAGS))
            offered += fsum(point.available for point in points)
            untagged += fsum(point.available for point in points if not getattr(point, self._by))
            for name, members in grouped(points, self._by).items():
                penalties[name] -= fsum(point.points for point in members if not point.available)
                if (share := share_won(members)) is not None:
                    shares[name].append((row, share))
        if lacking := len(self._run.card.episodes) - episodes:
            self.lack = f"{lacking} episodes were played by an earlier release, with no traces"
            self.notes.append(f"{self.lack}, and are left out.")
        if untagged:
            self.notes.append(f"{untagged / offered:.0%} of the points have no {self._by} tag.")
        for name, lost in penalties.items():
            score = share_interval(shares[name]) if shares[name] else None
            yield Group(name, score, round(lost / episodes, 4))

    def _meet(self, tagged: Sequence[object], tags: Sequence[str]) -> None:
        others = (tag for tag in tags if tag != self._by)
        self.offers |= {tag: None for tag in others if any(getattr(t, tag) for t in tagged)}

    def _itemised(self) -> Itemised:
        run, needs_tags = self._run, self._by in POINT_TAGS
        if (run.folder / POINTS_FILE).exists():
            if not (needs_tags and self._is_held_out):
                return points_in_sheet(run)
            matters = self._matters(edited=False)
            return ((r, with_tags(p, matters[r.matter_id])) for r, p in points_in_sheet(run))
        if not run.card.traces_dir:
            raise PlaybookError(
                f"{run.folder}: --by {self._by} needs its {POINTS_FILE} or its traces, and it has "
                f"neither. Its scorecard is enough for --by {', '.join(MATTER_TAGS)}"
            )
        return points_in_traces(run, self._matters(True) if needs_tags else {}, held_out=False)

    def _matters(self, edited: bool) -> Shelf:
        try:
            matters = matters_of(self._run, self._roots, edited=True)
        except PlaybookError as error:
            raise PlaybookError(f"{error}. This run's files hold no {self._by} tags") from None
        played = self._run.card.matters
        changed = [
            listing.directory
            for id, listing in matters.listings.items()
            if listing.entry.fingerprint != played[id].fingerprint
        ]
        if changed and not edited:
            raise PlaybookError(f"{changed[0]}: was edited since it was played; give --matters")
        if changed:
            self.notes.append(f"The tags of {len(changed)} edited matters are today's.")
        return matters


def _verdict(label: str, by: str, groups: Sequence[Group]) -> str:
    """It says no more than the intervals that are shown beside it."""
    scores = {group.name: group.score for group in groups if group.score}
    (name, lowest), top = next(iter(scores.items())), max(s.estimate for s in scores.values())
    if len(scores) == 1:
        return f"{label} has only one group by {by}: {name} ({top:.3f})."
    if lowest.estimate == top:
        return f"{label} scores {top:.3f} in every group by {by}."
    first, *rest = [f"{n} ({s.estimate:.3f})" for n, s in scores.items() if s.estimate < top]
    then = f", then {' and '.join(rest[: _NAMED - 1])}" if rest else ""
    weakest = f"Weakest by {by} for {label}: {first}{then}."
    surest = max(scores, key=lambda other: scores[other].lower)
    if lowest.upper < scores[surest].lower:
        above = f"{surest} ({scores[surest].estimate:.3f})"
        return f"{weakest} The interval of {name} lies wholly below that of {above}."
    return f"{weakest} Its interval overlaps every other, so more matters may change the order."
