"""Paired differences between runs on the same matters."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from playbook_legal.bench.folder import Run
from playbook_legal.bench.metrics import COMPARED, RAW_SCORE, SCORE, UNREAD, matter_means
from playbook_legal.bench.points import MAIN_GROUPINGS
from playbook_legal.bench.settings import differences
from playbook_legal.bench.statistics import (
    CONFIDENCE,
    decimals_for,
    fewest_matters,
    matters_needed,
    paired_test,
)
from playbook_legal.bench.summary import cluster_means, group_shares, unit_of
from playbook_legal.errors import PlaybookError, first_few

_TIE = 1e-9
_RESCORE = ". `playbook verify RUN --rescore` grades a run under this release"


@dataclass(frozen=True)
class Difference:
    """The other run less the first, over the matters where both have a value."""

    metric: str
    exploratory: bool
    first: float
    other: float
    difference: float
    interval: tuple[float, float] | None
    p_value: float
    real: bool
    matters_needed: int | None
    by_matter: dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Pair:
    first: str
    other: str
    differences: list[Difference]
    """The leading metric's comes first."""
    verdict: str
    breakdown: dict[str, list[Difference]]
    """By trap and by part, in the share of each group's points. ``metric`` names the group."""


@dataclass(frozen=True)
class Comparison:
    metric: str
    preregistered: bool
    confidence: float
    """Raised with the number of pairs, so that one false alarm in twenty holds for them all."""
    pairs: list[Pair]
    notes: list[str]


def compare(runs: Sequence[Run]) -> Comparison:
    """Compare each later run with the first."""
    if len(runs) < 2:
        raise PlaybookError("a comparison needs at least two runs")
    for run in runs:
        if not run.card.complete:
            count = f"{len(run.card.episodes)} of {run.card.expected_episodes}"
            remedy = "merge its shards" if run.card.settings.shard else "finish it"
            raise PlaybookError(f"{run.folder}: is incomplete ({count}); {remedy} first")
        if found := mismatches(runs[0], run):
            pair = f"{runs[0].folder} and {run.folder}"
            advice = _RESCORE * (runs[0].card.versions.is_current != run.card.versions.is_current)
            raise PlaybookError(f"{pair} cannot be compared: {'; '.join(found)}{advice}")
    named = {run.card.settings.preregistered for run in runs} - {None}
    metric = str(next(iter(named))) if len(named) == 1 else SCORE.name
    if metric not in COMPARED:
        raise PlaybookError(
            f"the runs preregistered {metric!r}, which is no metric of this release"
        )
    confidence = 1 - (1 - CONFIDENCE) / (len(runs) - 1)
    labels = distinct_labels(runs)
    pairs = []
    for run, label in zip(runs[1:], labels[1:], strict=True):
        ordered = [metric, *(name for name in COMPARED if name != metric)]
        rows = [_difference(runs[0], run, name, name != metric, confidence) for name in ordered]
        if rows[0] is None:
            raise PlaybookError(f"{run.folder}: no matter has a value for {metric} in both runs")
        known = {row.metric: row for row in rows if row}
        verdict = [_verdict(labels[0], label, rows[0], confidence)]
        verdict += _beside_the_score(labels[0], label, known) if metric == SCORE.name else []
        groups = {by: _by_group(runs[0], run, by, confidence) for by in MAIN_GROUPINGS}
        breakdown = {by: found for by, found in groups.items() if len(found) > 1}
        pairs.append(Pair(labels[0], label, list(known.values()), " ".join(verdict), breakdown))
    return Comparison(metric, len(named) == 1, confidence, pairs, _notes(runs, labels))


def mismatches(first: Run, other: Run) -> list[str]:
    """Why two runs' numbers do not measure the same thing."""
    ours, theirs = first.card.matters, other.card.matters
    versions = [run.card.versions.model_dump(exclude={"package"}) for run in (first, other)]
    found = [f"the versions differ in {change}" for change in differences(*versions)]
    if first.card.settings.topic_files != other.card.settings.topic_files:
        found.append("they were scored with different topic files")
    for run, ids in ((first, ours.keys() - theirs.keys()), (other, theirs.keys() - ours.keys())):
        if ids:
            found.append(f"only {run.folder} has {first_few(ids)}")
    for field in ("fingerprint", "family"):
        shared = sorted(ours.keys() & theirs.keys())
        if unlike := [id for id in shared if vars(ours[id])[field] != vars(theirs[id])[field]]:
            found.append(f"the {field} of {first_few(unlike)} differs")
    return found


def distinct_labels(runs: Sequence[Run]) -> list[str]:
    counts = Counter(run.card.label for run in runs)
    return [
        f"{run.card.label} ({run.folder.name})" if counts[run.card.label] > 1 else run.card.label
        for run in runs
    ]


def _difference(
    first: Run, other: Run, metric: str, exploratory: bool, confidence: float
) -> Difference | None:
    ours, theirs = (matter_means(run.card.episodes, COMPARED[metric]) for run in (first, other))
    unit = unit_of(COMPARED[metric], [0, *ours.values(), *theirs.values()])
    return _paired(metric, ours, theirs, exploratory, confidence, unit)


def _by_group(first: Run, other: Run, by: str, confidence: float) -> list[Difference]:
    """The group in which the other run loses most comes first."""
    ours, theirs = (group_shares(run.card.episodes, by) for run in (first, other))
    found = (
        _paired(name, cluster_means(shares), cluster_means(theirs.get(name, ())), True, confidence)
        for name, shares in ours.items()
    )
    return sorted(filter(None, found), key=lambda row: row.difference)


def _paired(
    metric: str,
    ours: Mapping[str, float],
    theirs: Mapping[str, float],
    exploratory: bool,
    confidence: float,
    unit: float = 1,
) -> Difference | None:
    paired = {name: (value, theirs[name]) for name, value in ours.items() if name in theirs}
    if not paired:
        return None
    gaps = [after - before for before, after in paired.values()]
    test = paired_test(gaps, confidence, unit)
    return Difference(
        metric=metric,
        exploratory=exploratory,
        first=fmean(before for before, _ in paired.values()),
        other=fmean(after for _, after in paired.values()),
        difference=test.difference,
        interval=test.interval,
        p_value=test.p_value,
        real=test.real,
        matters_needed=matters_needed(gaps, confidence),
        by_matter=paired,
    )


def _verdict(first: str, other: str, lead: Difference, confidence: float) -> str:
    count, fewest = len(lead.by_matter), fewest_matters(confidence)
    matters = f"{count} matter{'s' * (count != 1)}"
    if abs(lead.difference) < _TIE:
        return f"{other} and {first} have the same mean {lead.metric} on {matters}."
    side = "higher" if lead.difference > 0 else "lower"
    size = f"{abs(lead.difference):.{decimals_for(lead.difference)}f}"
    gap = f"{other} is {size} {side} than {first} in {lead.metric} on {matters}."
    if lead.real:
        return (
            f"{gap} The difference is real (p = {lead.p_value:.2g}): chance would seldom give it."
        )
    doubt = f"{gap} The difference could be chance (p = {lead.p_value:.2g})."
    if lead.matters_needed is None:
        return f"{doubt} No difference can be told from chance on fewer than {fewest} matters."
    needed = max(lead.matters_needed, count + 1)
    return f"{doubt} To detect a true difference of this size, run about {needed:,} matters."


def _beside_the_score(first: str, other: str, rows: Mapping[str, Difference]) -> Iterator[str]:
    """What the score hides: a lead below its floor, and points that it could not judge."""
    raw, unread = rows[RAW_SCORE.name], rows.get(UNREAD.name)
    if abs(rows[SCORE.name].difference) < _TIE <= abs(raw.difference):
        side = "higher" if raw.difference > 0 else "lower"
        yield f"In raw_score, which is exploratory, {other} is {abs(raw.difference):.1f} {side}."
    if unread and (unread.first or unread.other):
        yield (
            f"Of 100 points, {unread.first:.1f} for {first} and {unread.other:.1f} for {other} "
            "were withheld because the scorer could not interpret the wording."
        )


def _notes(runs: Sequence[Run], labels: Sequence[str]) -> list[str]:
    named = {run.card.settings.preregistered for run in runs}
    notes = []
    if len(named - {None}) > 1:
        notes.append("The runs preregistered different metrics, so none counts as preregistered.")
    elif len(named) > 1:
        notes.append("Only some of the runs preregistered the leading metric.")
    if not runs[0].card.versions.is_current:
        notes.append(f"These are scores of {runs[0].card.versions}, not of this release.")
    for run, label in zip(runs, labels, strict=True):
        notes += [f"{label}: {note}" for note in run.card.notes]
    watched = {"seeds", "max_steps", "temperature", "max_tokens", "reasoning_effort"}
    first = runs[0].card.settings
    for run, label in zip(runs[1:], labels[1:], strict=True):
        other = run.card.settings
        shared = watched if first.model and other.model else {"seeds", "max_steps"}
        changes = differences(first.model_dump(include=shared), other.model_dump(include=shared))
        notes += [f"{labels[0]} and {label} differ in {change}." for change in changes]
    return notes
