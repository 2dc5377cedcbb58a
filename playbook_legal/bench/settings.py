"""What a run is asked to do."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from playbook_legal.chat import ChatSettings, Usage
from playbook_legal.chat.secrets import Secrets, is_secret_field
from playbook_legal.chat.settings import resolve_key, resolve_url
from playbook_legal.files import to_json
from playbook_legal.schema import LEFT_OUT_IF_NONE, StrictModel
from playbook_legal.versions import ENVIRONMENT_VERSION, SCORING_VERSION, __version__

Split = Literal["dev", "held-out", "custom"]


class Versions(StrictModel):
    package: str = __version__
    environment: int = ENVIRONMENT_VERSION
    scoring: int = SCORING_VERSION

    @property
    def is_current(self) -> bool:
        """Whether this release would play and score the same actions in the same way."""
        return self == Versions(package=self.package)

    def __str__(self) -> str:
        return f"scoring version {self.scoring} (environment {self.environment})"


class Prices(StrictModel):
    """US dollars for a million tokens."""

    prompt: float = Field(ge=0, allow_inf_nan=False)
    completion: float = Field(ge=0, allow_inf_nan=False)
    cached: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """For prompt tokens from the server's cache; by default the same as ``prompt``."""

    def cost(self, usage: Usage) -> float | None:
        if usage.prompt_tokens is None or usage.completion_tokens is None:
            return None
        cached = 0 if self.cached is None else min(usage.cached_tokens or 0, usage.prompt_tokens)
        prompt = (usage.prompt_tokens - cached) * self.prompt + cached * (self.cached or 0)
        return (prompt + usage.completion_tokens * self.completion) / 1e6


def _shard(text: str) -> str:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not (found and 1 <= int(found[1]) <= int(found[2])):
        raise ValueError("should be I/N with I from 1 to N, such as 2/8")
    return f"{int(found[1])}/{int(found[2])}"


class RunSettings(StrictModel):
    """Everything that can change an episode. A run folder holds episodes of one such set."""

    runner: str
    name: Annotated[str | None, Field(max_length=100, pattern=r"\S"), LEFT_OUT_IF_NONE] = None
    """What the user calls the agent."""
    split: Split
    seeds: list[int] = Field(min_length=1, max_length=10_000)
    shard: Annotated[Annotated[str, AfterValidator(_shard)] | None, LEFT_OUT_IF_NONE] = None
    """``I/N``: the run plays every Nth episode, from the Ith."""
    max_steps: int | None = Field(default=None, ge=1)
    save_traces: bool = False
    preregistered: str | None = None
    """The metric that was named before the first episode."""
    model: str | None = None
    base_url: str | None = None
    api: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    extra_body: dict[str, Any] | None = None
    parse_text_calls: bool | None = None
    source: str | None = None
    """A digest of the system prompt, or of the file that holds a user's agent."""
    topic_files: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    """A digest of the files in ``PLAYBOOK_TOPICS``. Any topic can bear on any redline's score."""

    @property
    def label(self) -> str:
        runner = "reference replay" if self.runner == "replay" else self.runner
        return self.name or self.model or runner

    @property
    def shard_numbers(self) -> tuple[int, int]:
        index, _, count = (self.shard or "1/1").partition("/")
        return int(index), int(count)

    def episodes(self, matter_ids: Iterable[str]) -> list[tuple[str, int]]:
        """Each matter and seed that this shard plays. A higher seed moves none to another shard."""
        ids, (index, count) = sorted(matter_ids), self.shard_numbers
        return [(id, seed) for seed in self.seeds for id in ids][index - 1 :: count]

    @property
    def digest(self) -> str:
        return digest(to_json(self.model_dump(exclude_none=True)))


def model_fields(chat: ChatSettings, prompt: str) -> dict[str, Any]:
    """The part of the settings that is the model's, with nothing that could hold a key."""
    fields = chat.model_dump(include=set(RunSettings.model_fields))
    return fields | {
        "base_url": chat.secrets.public_url(resolve_url(chat.base_url)),
        "extra_body": chat.secrets.hide_in_work(_without_secrets(chat.extra_body), str) or None,
        "source": digest(prompt),
    }


def without_url_key(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored settings as they would be recorded now: older ones have the URL's whole path."""
    url = stored.get("base_url")
    if not isinstance(url, str):
        return dict(stored)
    return {**stored, "base_url": Secrets([resolve_key(None)]).public_url(url)}


def played_elsewhere(url: str | None) -> str:
    return f"Some episodes were played at another URL: {url}."


_PLAINLY = {"source": "the hash of the system prompt or the agent's file"}


def differences(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    """Each key whose value differs, as "key: first, second"."""
    keys = [key for key in {**first, **second} if first.get(key) != second.get(key)]
    return [
        f"{_PLAINLY.get(key, key)}: {to_json(first.get(key))} and {to_json(second.get(key))}"
        for key in keys
    ]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _without_secrets(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_secrets(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: "[hidden]" if is_secret_field(name) else _without_secrets(item)
        for name, item in value.items()
    }
