"""Gymnasium spaces for JSON observations and actions, which vector environments can share."""

import json
import multiprocessing
from collections.abc import Sequence
from typing import Any

from gymnasium import Space
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

from playbook_legal.episode.actions import ActionType, action_schemas

_SLOT = 4_000_000
_HEADER = 4
_WORDS = "notice liability renewal data fees term the of within days not shall".split()


class _JsonSpace(Space[Any]):
    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class ObservationSpace(_JsonSpace):
    """A JSON object with the budgets and the last action's result."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, dict) and {"budgets", "last_result"} <= x.keys()

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        return {"budgets": {"steps_remaining": int(self.np_random.integers(60))}, "last_result": {}}


class TextObservationSpace(ObservationSpace):
    """The same, as JSON text."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        return json.dumps(super().sample())


class ActionSpace(_JsonSpace):
    """A dict or JSON text. A malformed one is still an action: it gets an error as its result."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, dict | str)

    def sample(self, mask: Any = None, probability: Any = None) -> dict[str, Any]:
        name = list(ActionType)[self.np_random.integers(len(ActionType))].value
        return {"type": name, **self._sample(action_schemas([name])[name]["parameters"])}

    def _sample(self, schema: dict[str, Any]) -> Any:
        if "properties" in schema:
            return {key: self._sample(schema["properties"][key]) for key in schema["required"]}
        if "items" in schema:
            return [self._sample(schema["items"])]
        if "enum" in schema:
            return str(self.np_random.choice(schema["enum"]))
        return " ".join(self.np_random.choice(_WORDS, size=4))


class _SharedObservations(Sequence[Any]):
    """A live view of the workers' latest observations. A copy of it is a plain tuple."""

    def __init__(self, memory: Any, count: int) -> None:
        self._memory = memory
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        start = range(self._count)[index] * _SLOT + _HEADER
        length = int.from_bytes(self._memory[start - _HEADER : start], "big")
        return json.loads(self._memory[start : start + length] or "{}")

    def __deepcopy__(self, memo: object) -> tuple[Any, ...]:
        return tuple(self)


@create_shared_memory.register(ObservationSpace)
def _create(space: ObservationSpace, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return ctx.RawArray("c", n * _SLOT)


@read_from_shared_memory.register(ObservationSpace)
def _read(space: ObservationSpace, shared_memory: Any, n: int = 1) -> _SharedObservations:
    return _SharedObservations(shared_memory, n)


@write_to_shared_memory.register(ObservationSpace)
def _write(space: ObservationSpace, index: int, value: Any, shared_memory: Any) -> None:
    data = json.dumps(value).encode()
    if len(data) > _SLOT - _HEADER:
        raise ValueError("an observation is too large to share; pass shared_memory=False")
    start = index * _SLOT
    shared_memory[start : start + _HEADER + len(data)] = len(data).to_bytes(_HEADER, "big") + data
