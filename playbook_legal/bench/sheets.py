"""A run as two CSV files: a row for each episode, and a row for each point won or lost."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, zip_longest
from math import fsum, isfinite
from pathlib import Path

from playbook_legal.bench.folder import Run
from playbook_legal.bench.metrics import METRICS
from playbook_legal.bench.points import Point, points_of
from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import Scorecard
from playbook_legal.bench.shelf import MATTER_TAGS
from playbook_legal.episode import load_trace
from playbook_legal.episode.playback import refuse_another_deal
from playbook_legal.errors import PlaybookError
from playbook_legal.files import csv_lines, csv_text, write_atomic
from playbook_legal.matter import Matter

EPISODES_FILE, POINTS_FILE = "episodes.csv", "points.csv"

Itemised = Iterable[tuple[Row, list[Point]]]
"""Each row of a scorecard, in its order, with that episode's points."""

_WHOSE = ("model", "matter", "seed", "split", "track", "family", *MATTER_TAGS)
_POINTS_HEAD = (*_WHOSE, *Point._fields)
_ROUNDING = 0.05


def save_with_sheets(run: Run, itemised: Itemised) -> None:
    write_atomic(run.folder / POINTS_FILE, csv_lines(_point_rows(run.card, itemised)))
    write_atomic(run.folder / EPISODES_FILE, csv_lines(_episode_rows(run.card)))
    run.save()


def points_in_traces(run: Run, matters: Mapping[str, Matter], held_out: bool) -> Itemised:
    for row, path in zip(run.card.episodes, run.trace_paths(), strict=True):
        trace, matter = load_trace(path), matters.get(row.matter_id)
        if matter:
            refuse_another_deal(matter, trace)
        try:
            yield row, points_of(trace["result"], matter, held_out)
        except (KeyError, TypeError) as error:
            raise PlaybookError(f"{path}: result: missing or malformed: {error}") from None


def points_in_sheet(run: Run) -> Itemised:
    """An episode that an earlier release played without a trace has none."""
    path = run.folder / POINTS_FILE
    groups = groupby(_read_points(path), key=lambda found: found[0])
    key, group = next(groups, (None, iter(())))
    for row in run.card.episodes:
        points = [point for _, point in group] if key == row.key else []
        if key == row.key:
            key, group = next(groups, (None, iter(())))
        total = fsum(point.points for point in points)
        if (points or row.shares) and (not points or abs(total - row.raw_score) > _ROUNDING):
            raise _not_the_runs(path, *row.key)
        yield row, points
    if key:
        raise _not_the_runs(path, *key)


def sheet_faults(run: Run, itemised: Itemised) -> Iterator[str]:
    """Where a CSV file is not what the run gives. One that was left out is no fault."""
    sheets = {EPISODES_FILE: _episode_rows(run.card), POINTS_FILE: _point_rows(run.card, itemised)}
    for name, rows in sheets.items():
        if (run.folder / name).exists():
            pairs = zip_longest(_read(run.folder / name), csv.reader(csv_lines(rows, mark=False)))
            wrong = (number for number, (has, due) in enumerate(pairs, start=1) if has != due)
            if number := next(wrong, None):
                yield f"{name}: row {number} is not what the traces give"


def _episode_rows(card: Scorecard) -> Iterator[list[object]]:
    keys = dict.fromkeys(m.key for m in METRICS.values() if m.name in card.aggregate.figures)
    yield [*_WHOSE, "passed", *keys, "gates", "closed_by", "served_models"]
    for row in card.episodes:
        words = " ".join(row.gates), row.closed_by, " ".join(row.served_models or ())
        yield [*_whose(card, row), row.passed, *map(row.get, keys), *words]


def _point_rows(card: Scorecard, itemised: Itemised) -> Iterator[list[object]]:
    yield list(_POINTS_HEAD)
    for row, points in itemised:
        whose = _whose(card, row)
        for point in points:
            numbers = {"points": float(point.points), "available": float(point.available)}
            yield [*whose, *(point._asdict() | numbers).values()]


def _whose(card: Scorecard, row: Row) -> list[object]:
    entry = card.matters[row.matter_id]
    tags = (getattr(entry, name) for name in MATTER_TAGS)
    return [card.label, row.matter_id, row.seed, card.split, entry.track, entry.family, *tags]


def _read_points(path: Path) -> Iterator[tuple[tuple[str, int], Point]]:
    rows = _read(path)
    if tuple(next(rows, ())) != _POINTS_HEAD:
        raise _edited(path, f"row 1: the columns should be {', '.join(_POINTS_HEAD)}")
    for number, row in enumerate(rows, start=2):
        try:
            part, kind, criterion, won, offered, unread, *words = map(csv_text, row[len(_WHOSE) :])
            if len(row) != len(_POINTS_HEAD) or not isfinite(float(won) + float(offered)):
                raise ValueError
            key = row[1], int(row[2])
        except ValueError:
            raise _edited(path, f"row {number}: not a point as a run writes it") from None
        is_unread = unread.lower() == "true"
        yield key, Point(part, kind, criterion, float(won), float(offered), is_unread, *words)


def _read(path: Path) -> Iterator[list[str]]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            yield from filter(None, csv.reader(file))
    except OSError as error:
        raise PlaybookError(f"{path}: cannot be read: {error.strerror}") from None
    except csv.Error as error:
        raise PlaybookError(f"{path}: not valid CSV: {error}") from None


def _not_the_runs(path: Path, matter_id: str, seed: int) -> PlaybookError:
    rows = f"the rows of {matter_id[:80]}, seed {seed}"
    return _edited(path, f"{rows} are not those of the scorecard")


def _edited(path: Path, fault: str) -> PlaybookError:
    return PlaybookError(
        f"{path}: {fault}. If it was edited, sorted or saved from a spreadsheet, "
        "the run's own command writes it again"
    )
