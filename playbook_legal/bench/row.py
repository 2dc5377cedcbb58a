"""A finished episode as one row of a scorecard."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, FiniteFloat

from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench.metrics import compute_metrics
from playbook_legal.bench.points import Point, main_shares, points_of
from playbook_legal.bench.settings import Prices
from playbook_legal.chat import Usage
from playbook_legal.matter import Matter
from playbook_legal.matter.spec import Identifier
from playbook_legal.schema import LEFT_OUT_IF_NONE, StrictModel

PASS_SCORE = 0.8
"""A review passes at this score, if it was completed. A table passes if every criterion does."""

_Share = Annotated[float, Field(ge=0, le=1)]


def _number(value: object) -> object:
    if value is None or isinstance(value, int) or (isinstance(value, float) and isfinite(value)):
        return value
    raise ValueError("should be a number")


class Measured(StrictModel):
    """Beside its fields, a number or null for each metric, under the metric's name."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[int | float | bool | None, BeforeValidator(_number)]]

    def get(self, key: str, /) -> Any:
        """None for a metric of another track, or one that is newer than the record."""
        return getattr(self, key, None)

    @property
    def figures(self) -> set[str]:
        return {*type(self).model_fields, *(self.model_extra or ())}


class EpisodeId(StrictModel):
    matter_id: Identifier
    seed: int

    @property
    def key(self) -> tuple[str, int]:
        return self.matter_id, self.seed


class Row(Measured, EpisodeId):
    """One finished episode. Its other keys are metrics."""

    model_config = Measured.model_config

    matter_family_id: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    normalized_score: FiniteFloat
    raw_score: FiniteFloat
    critical_failure: bool
    gates: list[str]
    terminated: bool
    closed_by: str | None
    counts: dict[str, int]
    criteria: Annotated[dict[str, str] | None, LEFT_OUT_IF_NONE] = None
    """Each criterion's verdict, on a track that has them."""
    context_overflows: int
    repairs: dict[str, int]
    adjustments: list[str]
    served_models: Annotated[list[str] | None, LEFT_OUT_IF_NONE] = None
    """What the server said had answered."""
    shares: Annotated[dict[str, dict[str, _Share]] | None, LEFT_OUT_IF_NONE] = None
    """By trap and by part, the share of each group's points that it won."""

    @classmethod
    def of(
        cls, result: Mapping[str, Any], seed: int, agent: AgentRecord, points: Sequence[Point] = ()
    ) -> Self:
        # The criteria's ids are part of the rubric.
        own = {} if agent.split == "held-out" else result.get(result["track"], {})
        return cls(
            **compute_metrics(result),
            seed=seed,
            closed_by=result["closed_by"],
            gates=sorted({gate["type"] for gate in result["breakdown"]["gates"]}),
            criteria=own.get("criteria"),
            context_overflows=agent.context_overflows,
            repairs=agent.repairs,
            adjustments=agent.adjustments,
            served_models=agent.served_models or None,
            shares=main_shares(points) or None,
            **{"protocol_failures": agent.protocol_failures, **agent.usage.model_dump()},
        )

    @property
    def cluster(self) -> str:
        """The episodes that count once together."""
        return self.matter_family_id or self.matter_id

    @property
    def passed(self) -> bool:
        good = getattr(self, "all_pass", self.normalized_score >= PASS_SCORE)
        return bool(good and self.terminated and not self.critical_failure)

    def in_run(self, prices: Prices | None, family: str | None) -> Self:
        """With what may change between the commands of one run."""
        usage = Usage(**{name: self.get(name) for name in Usage.model_fields})
        cost = prices.cost(usage) if prices else None
        return self.model_copy(update={"cost": cost and round(cost, 6), "matter_family_id": family})


def itemise(
    result: Mapping[str, Any], seed: int, agent: AgentRecord, matter: Matter | None
) -> tuple[Row, list[Point]]:
    points = points_of(result, matter, held_out=agent.split == "held-out")
    return Row.of(result, seed, agent, points), points
