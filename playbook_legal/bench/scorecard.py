"""The scorecard: what was played, each episode's row, and what follows from the rows."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Annotated, Any, Literal, NotRequired, Self

from pydantic import ConfigDict, FiniteFloat, GetPydanticSchema, model_validator
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from playbook_legal.bench.settings import Prices, RunSettings, Split, Versions
from playbook_legal.bench.summary import (
    METRICS,
    Interval,
    aggregate,
    intervals,
    pass_rates,
    with_cost,
)
from playbook_legal.matter.spec import Identifier
from playbook_legal.schema import FormatVersionTo2, StrictModel

SCORECARD_FORMAT_VERSION = 2
SCORECARD_FILE = "scorecard.json"
TRACES_DIR = "traces"


class MatterEntry(StrictModel):
    fingerprint: str
    track: Literal["review", "table"] = "review"
    family: str | None = None


class Unplayed(StrictModel):
    matter_id: str
    seed: int


class Failed(Unplayed):
    """An episode that the server broke, or in which a user's agent raised or hung."""

    kind: Literal["provider", "filtered", "agent"]
    message: str


class Origin(StrictModel):
    """Where a run's episodes came from, if another scorer graded them first."""

    rescored_from: Versions | None = None
    notes: list[str] = []


class EpisodeRow(TypedDict):
    """What every row has, beside the metrics of its track. Format 1 lacks what is not required."""

    __pydantic_config__ = ConfigDict(extra="allow")  # type: ignore[misc]

    matter_id: Identifier
    seed: int
    normalized_score: FiniteFloat
    raw_score: FiniteFloat
    unread_points: NotRequired[FiniteFloat | None]
    critical_failure: bool
    gates: list[str]
    fabricated_quote_count: int | None
    terminated: bool
    closed_by: str | None
    protocol_failures: int
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: FiniteFloat | None


class Totals(TypedDict):
    critical_failures: int
    force_closed: int
    fabricated_quote_count: int | None
    misspelt_quote_count: NotRequired[int | None]
    false_report_count: NotRequired[int | None]
    protocol_failures: int
    context_overflows: int
    prompt_tokens: int | None
    completion_tokens: int | None
    cached_tokens: int | None
    cost: FiniteFloat | None
    repairs: dict[str, int]


class Aggregate(TypedDict):
    """Each metric's mean over the episodes that have a value for it."""

    __pydantic_config__ = ConfigDict(extra="allow")  # type: ignore[misc]

    episodes: int
    normalized_score: FiniteFloat | None
    raw_score: FiniteFloat | None
    unread_points: NotRequired[FiniteFloat | None]
    completion_rate: FiniteFloat | None
    totals: Totals


class Scorecard(StrictModel):
    format_version: FormatVersionTo2
    runner: str
    label: str
    split: Split
    complete: bool
    """Whether every matter has a row for every seed."""
    expected_episodes: int
    settings: RunSettings
    versions: Versions
    rescored_from: Versions | None = None
    """The versions under which its episodes, or some of them, were played and first graded."""
    prices: Prices | None = None
    matters: dict[Identifier, MatterEntry]
    matters_root: str | None = None
    """Where the matters were, unless they are the default ones."""
    episodes: list[Annotated[dict[str, Any], GetPydanticSchema(lambda _, of: of(EpisodeRow))]]
    """One row for each finished episode, by matter and seed."""
    aggregate: Annotated[dict[str, Any], GetPydanticSchema(lambda _, of: of(Aggregate))]
    uncertainty: dict[str, Interval]
    """A 95% interval for each metric, clustered by matter."""
    pass_hat_k: dict[str, float]
    """For each k, the chance that k seeds of a matter all pass."""
    adjustments: list[str]
    """Each setting that the server did not get as it was given."""
    errors: list[Failed]
    """Left out of every mean, and played again when the run is resumed."""
    skipped: list[Unplayed]
    """Not played, because the run stopped."""
    notes: list[str] = []
    traces_dir: str | None = None
    """Relative to the scorecard's folder."""

    @model_validator(mode="after")
    def _rows_are_of_this_run(self) -> Self:
        unseen = {(matter_id, seed) for matter_id in self.matters for seed in self.settings.seeds}
        for index, row in enumerate(self.episodes):
            if (key := (row["matter_id"], row["seed"])) not in unseen:
                raise ValueError(
                    f"episodes[{index}]: a repeat, or not a matter and seed of this run"
                )
            unseen.remove(key)
            for name in METRICS:
                if not isinstance(value := row.get(name) or 0, int | float) or not isfinite(value):
                    raise ValueError(f"episodes[{index}].{name}: should be a number")
        return self

    @property
    def origin(self) -> Origin:
        return Origin(rescored_from=self.rescored_from, notes=self.notes)

    def stored(self) -> dict[str, Any]:
        optional = ("rescored_from", "prices", "matters_root", "traces_dir")
        absent = {name for name in optional if not vars(self)[name]}
        return self.model_dump(mode="json", exclude=absent)


def build_scorecard(
    settings: RunSettings,
    matters: Mapping[str, MatterEntry],
    rows: Sequence[Mapping[str, Any]],
    *,
    errors: Sequence[Failed] = (),
    prices: Prices | None = None,
    matters_root: str | None = None,
    versions: Versions | None = None,
    origin: Origin | None = None,
) -> Scorecard:
    """The same rows give the same scorecard, in whatever order they were finished."""
    episodes = [
        with_cost(row, prices) | _family(matters[row["matter_id"]])
        for row in sorted(rows, key=lambda row: (row["matter_id"], row["seed"]))
    ]
    expected = sorted((matter_id, seed) for matter_id in matters for seed in settings.seeds)
    tried = {(row["matter_id"], row["seed"]) for row in rows}
    tried |= {(error.matter_id, error.seed) for error in errors}
    return Scorecard(
        format_version=SCORECARD_FORMAT_VERSION,
        runner=settings.runner,
        label=settings.label,
        split=settings.split,
        complete=len(episodes) == len(expected),
        expected_episodes=len(expected),
        settings=settings,
        versions=versions or Versions(),
        rescored_from=origin.rescored_from if origin else None,
        prices=prices,
        matters=dict(sorted(matters.items())),
        matters_root=matters_root,
        episodes=episodes,
        aggregate=aggregate(episodes),
        uncertainty=intervals(episodes),
        pass_hat_k=pass_rates(episodes, len(settings.seeds)),
        adjustments=sorted({note for row in episodes for note in row["adjustments"]}),
        errors=sorted(errors, key=lambda error: (error.matter_id, error.seed)),
        skipped=[Unplayed(matter_id=m, seed=s) for m, s in expected if (m, s) not in tried],
        notes=origin.notes if origin else [],
        traces_dir=TRACES_DIR if settings.save_traces else None,
    )


def trace_name(matter_id: str, seed: int) -> str:
    return f"{matter_id}-seed{seed}.trace.json"


def _family(matter: MatterEntry) -> dict[str, str]:
    return {"matter_family_id": matter.family} if matter.family else {}
