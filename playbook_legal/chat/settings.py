"""What is asked of which server."""

import os
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from playbook_legal.chat.errors import ConfigurationError
from playbook_legal.chat.secrets import Secrets, keys_in
from playbook_legal.schema import StrictModel

OPENAI_URL = "https://api.openai.com/v1"
TIMEOUT = 600.0

_OWN_FIELDS = ("model", "messages", "input", "tools", "stream", "temperature", "seed")
LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class ChatSettings(StrictModel):
    """The settings of one model on one server."""

    model: str = Field(min_length=1)
    base_url: str | None = Field(default=None, repr=False)
    """By default ``PLAYBOOK_BASE_URL``, then ``OPENAI_BASE_URL``, then OpenAI's service."""
    api_key: str | None = Field(default=None, repr=False, exclude=True)
    """By default ``OPENAI_API_KEY``."""
    api: Literal["chat", "responses"] = "chat"
    temperature: float = Field(default=0.2, ge=0, allow_inf_nan=False)
    seed: int = 0
    max_tokens: int | None = Field(default=None, ge=1)
    reasoning_effort: str | None = None
    extra_body: dict[str, Any] = Field(default_factory=dict, repr=False)
    """Further fields for each request, such as a router's choice of provider."""
    parse_text_calls: bool = False
    """Also take tool calls that arrive as text."""
    timeout: float = Field(default=TIMEOUT, gt=0, le=86_400)
    """Seconds that one request may take."""
    retries: int = Field(default=8, ge=0)
    backoff: float = Field(default=0.5, ge=0)
    """Seconds before the first retry; each later one waits twice as long."""

    @model_validator(mode="after")
    def _extra_body_replaces_nothing(self) -> Self:
        """Or a run would record one value and send another."""
        taken = [*_OWN_FIELDS, *(LIMIT_FIELDS if self.max_tokens else ())]
        if self.reasoning_effort:
            reasoning = self.extra_body.get("reasoning", {})
            agrees = isinstance(reasoning, dict) and "effort" not in reasoning
            taken += ["reasoning_effort"] if agrees else ["reasoning_effort", "reasoning"]
        if name := next((name for name in taken if name in self.extra_body), None):
            raise ValueError(f"extra_body.{name}: the runner sets this field; take it out")
        return self

    @property
    def secrets(self) -> Secrets:
        keys = [resolve_key(self.api_key), *keys_in(self.extra_body)]
        return Secrets(keys, [resolve_url(self.base_url)])


def resolve_url(base_url: str | None) -> str:
    default = os.environ.get("PLAYBOOK_BASE_URL") or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
    # An empty one is refused: an unset shell variable must not send a matter to another server.
    url = (default if base_url is None else base_url).strip()
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable():
        raise ConfigurationError("the base URL should look like http://localhost:8000/v1")
    return url


def resolve_key(api_key: str | None) -> str:
    key = (api_key or os.environ.get("OPENAI_API_KEY") or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ConfigurationError("OPENAI_API_KEY holds characters that no key has")
    return key
