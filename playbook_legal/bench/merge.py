"""Joining the shards of a run, or runs of one agent on other matters or seeds."""

import heapq
from collections.abc import Sequence
from pathlib import Path

from playbook_legal.bench.folder import Run, drafting
from playbook_legal.bench.rescoring import read_played
from playbook_legal.bench.scorecard import (
    SCORECARD_FORMAT_VERSION,
    TRACES_DIR,
    MatterEntry,
    Origin,
    build_scorecard,
)
from playbook_legal.bench.settings import RunSettings, differences, played_elsewhere
from playbook_legal.bench.sheets import points_in_sheet, save_with_sheets
from playbook_legal.episode import write_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.schema import validate

_MAY_DIFFER = {"shard", "seeds", "base_url"}


def merge(runs: Sequence[Run], out: Path, overwrite: bool = False) -> Run:
    """No episode is played or graded. The scorecard is incomplete if any is in none of them."""
    runs = sorted(runs, key=lambda run: run.card.settings.shard_numbers)
    for run in runs:
        _refuse_unlike(runs[0], run, out)
    first, cards, keys = runs[0].card, [run.card for run in runs], _episodes_in(runs)
    seeds = sorted({seed for card in cards for seed in card.settings.seeds})
    given = first.settings.model_dump() | {"shard": None, "seeds": seeds}
    settings = validate(RunSettings, given, "the merged settings")
    notes = [note for card in cards for note in card.notes]
    urls = (card.settings.base_url for card in cards if card.episodes)
    notes += [played_elsewhere(url) for url in urls if url != settings.base_url]
    errors = {error.key: error for card in cards for error in card.errors if error.key not in keys}
    card = build_scorecard(
        settings,
        _matters_in(runs),
        [row for card in cards for row in card.episodes],
        errors=list(errors.values()),
        prices=first.prices,
        matters_root=next(filter(None, (card.matters_root for card in cards)), None),
        versions=first.versions,
        origin=Origin(
            rescored_from=next(filter(None, (card.rescored_from for card in cards)), None),
            notes=list(dict.fromkeys(notes)),
        ),
    )
    with drafting(out, overwrite) as draft:
        for run in runs if settings.save_traces else ():
            _copy_traces(run, draft, settings.digest)
        itemised = heapq.merge(*map(points_in_sheet, runs), key=lambda pair: pair[0].key)
        save_with_sheets(Run(draft, card), itemised)
    return Run(out, card)


def missing_shards(runs: Sequence[Run]) -> list[str]:
    given = {run.card.settings.shard_numbers for run in runs if run.card.settings.shard}
    counts = {count for _, count in given}
    every = ((index, count) for count in sorted(counts) for index in range(1, count + 1))
    return [f"{index}/{count}" for index, count in every if (index, count) not in given]


def _refuse_unlike(first: Run, run: Run, out: Path) -> None:
    if run.folder.resolve() == out.resolve():
        raise PlaybookError(f"{out}: is one of the runs to merge; choose another --out")
    if run.card.format_version < SCORECARD_FORMAT_VERSION:
        raise PlaybookError(
            f"{run.folder}: was written by an earlier release. "
            "Merge the run that `playbook verify RUN --rescore` makes of it"
        )
    terms = [
        card.settings.model_dump(exclude=_MAY_DIFFER)
        | card.versions.model_dump(exclude={"package"})
        | card.model_dump(include={"prices"})
        for card in (first.card, run.card)
    ]
    if changes := differences(*terms):
        raise PlaybookError(
            f"{first.folder} and {run.folder} are not parts of one run ({'; '.join(changes)})"
        )


def _episodes_in(runs: Sequence[Run]) -> set[tuple[str, int]]:
    holders: dict[tuple[str, int], Run] = {}
    for run in runs:
        for row in run.card.episodes:
            if (other := holders.setdefault(row.key, run)) is not run:
                raise PlaybookError(
                    f"{other.folder} and {run.folder} both hold {row.matter_id}, seed {row.seed}"
                )
    return set(holders)


def _matters_in(runs: Sequence[Run]) -> dict[str, MatterEntry]:
    holders: dict[str, Run] = {}
    for run in runs:
        for id, entry in run.card.matters.items():
            if (other := holders.setdefault(id, run)).card.matters[id] != entry:
                raise PlaybookError(
                    f"{other.folder} and {run.folder} differ in the fingerprint or family of {id}"
                )
    return {id: run.card.matters[id] for id, run in holders.items()}


def _copy_traces(run: Run, folder: Path, digest: str) -> None:
    """Each is tied to the merged settings, if it was to its own run's."""
    own = run.card.settings.digest
    for path in run.trace_paths():
        trace, agent = read_played(path)
        if agent.settings != own:
            raise PlaybookError(f"{path}: was not played under the settings of its scorecard")
        trace["agent"]["settings"] = digest
        write_trace(folder / TRACES_DIR / path.name, trace)
