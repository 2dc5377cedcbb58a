"""The scorecard: what was played, each episode's row, and what follows from the rows."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from playbook_legal.bench.row import EpisodeId, Row
from playbook_legal.bench.settings import Prices, RunSettings, Split, Versions
from playbook_legal.bench.summary import (
    Aggregate,
    Interval,
    aggregate,
    breakdown,
    intervals,
    pass_rates,
)
from playbook_legal.episode.tracks import TRACKS
from playbook_legal.matter.spec import DEFAULT_TRACK, Identifier
from playbook_legal.schema import LEFT_OUT_IF_NONE, StrictModel

SCORECARD_FORMAT_VERSION = 3
SCORECARD_FILE = "scorecard.json"
TRACES_DIR = "traces"


def _known_track(name: str) -> str:
    if name not in TRACKS:
        raise ValueError(f"should be one of {', '.join(TRACKS)}")
    return name


class MatterEntry(StrictModel):
    fingerprint: str
    track: Annotated[str, AfterValidator(_known_track)] = DEFAULT_TRACK
    family: str | None = None
    area: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    difficulty: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    length: Annotated[str | None, LEFT_OUT_IF_NONE] = None


class Failed(EpisodeId):
    """An episode that the server broke, or in which a user's agent raised or hung."""

    kind: Literal["provider", "filtered", "agent"]
    message: str


class Origin(StrictModel):
    """Where a run's episodes came from, if another scorer graded them first."""

    rescored_from: Versions | None = None
    notes: list[str] = []


class Scorecard(StrictModel):
    format_version: int = Field(ge=1, le=SCORECARD_FORMAT_VERSION)
    runner: str
    label: str
    split: Split
    complete: bool
    """Whether every matter has a row for every seed. So a shard is not complete."""
    expected_episodes: int
    settings: RunSettings
    versions: Versions
    rescored_from: Annotated[Versions | None, LEFT_OUT_IF_NONE] = None
    """The versions under which its episodes, or some of them, were played and first graded."""
    prices: Annotated[Prices | None, LEFT_OUT_IF_NONE] = None
    matters: dict[Identifier, MatterEntry]
    matters_root: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    """Where the matters were, unless they are the default ones."""
    episodes: list[Row]
    """One row for each finished episode, by matter and seed."""
    aggregate: Aggregate
    uncertainty: dict[str, Interval]
    """A 95% interval for each metric, clustered by matter."""
    breakdown: Annotated[dict[str, dict[str, Interval]] | None, LEFT_OUT_IF_NONE] = None
    """By trap and by part, the share of each group's points that was won."""
    pass_hat_k: dict[str, float]
    """For each k, the chance that k seeds of a matter all pass."""
    adjustments: list[str]
    """Each setting that the server did not get as it was given."""
    served_models: Annotated[list[str] | None, LEFT_OUT_IF_NONE] = None
    """What the server said had answered, which may be a dated version of the model."""
    errors: list[Failed]
    """Left out of every mean, and played again when the run is resumed."""
    skipped: list[EpisodeId]
    """Not played, because the run stopped."""
    notes: list[str] = []
    traces_dir: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    """Relative to the scorecard's folder."""

    @model_validator(mode="after")
    def _rows_are_of_this_run(self) -> Self:
        unseen = {(matter_id, seed) for matter_id in self.matters for seed in self.settings.seeds}
        for index, row in enumerate(self.episodes):
            if row.key not in unseen:
                raise ValueError(
                    f"episodes[{index}]: a repeat, or not a matter and seed of this run"
                )
            unseen.remove(row.key)
        return self

    @property
    def families(self) -> dict[str, str | None]:
        return {id: entry.family for id, entry in self.matters.items()}

    @property
    def origin(self) -> Origin:
        return Origin(rescored_from=self.rescored_from, notes=self.notes)

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def build_scorecard(
    settings: RunSettings,
    matters: Mapping[str, MatterEntry],
    rows: Sequence[Row],
    *,
    errors: Sequence[Failed] = (),
    prices: Prices | None = None,
    matters_root: str | None = None,
    versions: Versions | None = None,
    origin: Origin | None = None,
) -> Scorecard:
    """The same rows give the same scorecard, in whatever order they were finished."""
    episodes = [row.in_run(prices, matters[row.matter_id].family) for row in rows]
    episodes.sort(key=lambda row: row.key)
    expected = len(matters) * len(settings.seeds)
    own = sorted(settings.episodes(matters))
    tried = {row.key for row in rows} | {error.key for error in errors}
    return Scorecard(
        format_version=SCORECARD_FORMAT_VERSION,
        runner=settings.runner,
        label=settings.label,
        split=settings.split,
        complete=len(episodes) == expected,
        expected_episodes=expected,
        settings=settings,
        versions=versions or Versions(),
        rescored_from=origin.rescored_from if origin else None,
        prices=prices,
        matters=dict(sorted(matters.items())),
        matters_root=matters_root,
        episodes=episodes,
        aggregate=aggregate(episodes),
        uncertainty=intervals(episodes),
        breakdown=breakdown(episodes) or None,
        pass_hat_k=pass_rates(episodes, len(settings.seeds)),
        adjustments=sorted({note for row in episodes for note in row.adjustments}),
        served_models=sorted({name for row in episodes for name in row.served_models or ()})
        or None,
        errors=sorted(errors, key=lambda error: error.key),
        skipped=[EpisodeId(matter_id=m, seed=s) for m, s in own if (m, s) not in tried],
        notes=origin.notes if origin else [],
        traces_dir=TRACES_DIR if settings.save_traces else None,
    )


def trace_name(matter_id: str, seed: int) -> str:
    return f"{matter_id}-seed{seed}.trace.json"
