"""The trace: an episode's record, from which its score can be derived again."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NotRequired

from pydantic import ConfigDict
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, to_json, write_atomic
from playbook_legal.schema import FormatVersionTo2, StrictModel, validate

TRACE_FORMAT_VERSION = 2

_REPEAT = "same_as_step"
_AS_WRITTEN = ConfigDict(strict=True)
"""Readers get the file's own values, so "0" must not pass for 0."""


class EpisodeResult(TypedDict):
    """An episode's score, with every reason for it. A track adds its own under its name."""

    __pydantic_config__ = ConfigDict(extra="allow", strict=True)  # type: ignore[misc]

    matter_id: str
    track: str
    raw_score: float
    max_score: float
    normalized_score: float
    unread_points: NotRequired[float]
    """The points that hang on wording which could not be read. Format 1 lacks it."""
    critical_failure: bool
    terminated: bool
    truncated: bool
    closed_by: str | None
    steps: int
    counts: dict[str, int]
    breakdown: dict[str, Any]


class Event(StrictModel):
    model_config = _AS_WRITTEN

    step: int
    action: Any
    """As it was sent: an object, or text that was not one."""
    observation: dict[str, Any]
    """``last_result`` and ``budgets``. A file gives a repeated result as ``same_as_step``."""
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]


class Trace(StrictModel):
    model_config = _AS_WRITTEN

    format_version: FormatVersionTo2
    environment_version: int
    scoring_version: int
    matter: str
    fingerprint: str
    held_out: bool = False
    """The matter's mark. It is left out where there is none."""
    seed: int
    max_steps: int
    initial_observation: dict[str, Any]
    events: list[Event]
    result: EpisodeResult
    agent: dict[str, Any] | None = None
    """What the runner knows: the model, its usage and its raw replies."""


def is_held_out(trace: Mapping[str, Any]) -> bool:
    """By its matter's mark, or by the split of the run that played it."""
    return bool(trace.get("held_out")) or (trace.get("agent") or {}).get("split") == "held-out"


def write_trace(path: str | Path, trace: dict[str, Any]) -> None:
    """Save a trace, storing the text of a repeated read only once."""
    first_shown: dict[tuple[Any, ...], int] = {}
    events = []
    for event in trace["events"]:
        result = event["observation"]["last_result"]
        if "content" in result:
            key = (result["document_id"], result["section"], result.get("page"))
            if (step := first_shown.setdefault(key, event["step"])) != event["step"]:
                observation = {**event["observation"], "last_result": {_REPEAT: step}}
                event = {**event, "observation": observation}
        events.append(event)
    write_atomic(Path(path), to_json({**trace, "events": events}, indent=1) + "\n")


def load_trace(path: str | Path) -> dict[str, Any]:
    return checked_trace(read_json(Path(path)), path)


def checked_trace(data: Any, source: object) -> dict[str, Any]:
    if not isinstance(data, dict) or "events" not in data:
        raise PlaybookError(f"{source}: not a trace: it has no events")
    validate(Trace, data, source)
    shown: dict[int, Any] = {}
    for index, event in enumerate(data["events"]):
        result = event["observation"].get("last_result")
        if isinstance(result, dict) and _REPEAT in result:
            result = shown.get(result[_REPEAT]) if isinstance(result[_REPEAT], int) else None
        if not isinstance(result, dict):
            raise PlaybookError(f"{source}: events[{index}]: the observation has no last_result")
        shown[event["step"]] = event["observation"]["last_result"] = result
    return data
