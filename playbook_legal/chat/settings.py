"""What is asked of which server."""

import os
import re
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from playbook_legal.chat.errors import ConfigurationError
from playbook_legal.chat.secrets import Secrets, keys_in, keys_in_header
from playbook_legal.schema import StrictModel

OPENAI_URL = "https://api.openai.com/v1"
TIMEOUT = 600.0

_OWN_FIELDS = ("model", "messages", "input", "tools", "stream", "temperature", "seed")
LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
KEY_VARIABLE = "OPENAI_API_KEY"

_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_SDK_HEADERS = ("Accept", "Authorization", "User-Agent")
_OWN_HEADERS = ("content-length", "content-type", "transfer-encoding")


class ChatSettings(StrictModel):
    """The settings of one model on one server."""

    model: str = Field(min_length=1)
    base_url: str | None = Field(default=None, repr=False)
    """By default ``PLAYBOOK_BASE_URL``, then ``OPENAI_BASE_URL``, then OpenAI's service."""
    api_key: str | None = Field(default=None, repr=False, exclude=True)
    """By default the value of ``api_key_env``."""
    api_key_env: str | None = Field(default=None, repr=False)
    """The environment variable that holds the key, in place of ``OPENAI_API_KEY``."""
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    """Sent with each request, and never recorded. ``${NAME}`` is read from the environment."""
    stream: bool = False
    """Take each reply in pieces, for a server or proxy that drops a silent connection."""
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

    @field_validator("headers")
    @classmethod
    def _headers_can_be_sent(cls, headers: dict[str, str]) -> dict[str, str]:
        for name in headers:
            if not _HEADER_NAME.fullmatch(name):
                raise ValueError("a header's name is one word, such as X-Title")
            if name.lower() in _OWN_HEADERS:
                raise ValueError(f"the runner sets {name}; take it out")
        return headers

    @property
    def key(self) -> str:
        """A named variable must be set, or one provider's key would be sent to another."""
        if self.api_key or self.api_key_env is None:
            return resolve_key(self.api_key)
        return _from_environment(self.api_key_env, "--api-key-env")

    @property
    def sent_headers(self) -> dict[str, str]:
        sent = {}
        for name, given in self.headers.items():
            value = _VARIABLE.sub(lambda found: _from_environment(found[1], "--header"), given)
            if not (value.isascii() and value.isprintable()):
                raise ConfigurationError(f"--header {name}: holds characters that no header has")
            # In the SDK's spelling, so that it takes the place of the SDK's own.
            sent[name.title() if name.title() in _SDK_HEADERS else name] = value.strip()
        return sent

    @property
    def secrets(self) -> Secrets:
        keys = [self.key, *keys_in(self.extra_body)]
        keys += [key for header in self.sent_headers.items() for key in keys_in_header(*header)]
        named = (name for value in self.headers.values() for name in _VARIABLE.findall(value))
        keys += [_from_environment(name, "--header") for name in named]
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
    key = (api_key or os.environ.get(KEY_VARIABLE) or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ConfigurationError("OPENAI_API_KEY holds characters that no key has")
    return key


def _from_environment(name: str, option: str) -> str:
    # What does not look like a variable's name may be the key itself.
    shown = name if re.fullmatch(r"[A-Z][A-Z0-9]{0,15}(_[A-Z0-9]{1,15})*", name) else "of that name"
    value = os.environ.get(name, "").strip() if name.isidentifier() else ""
    if not value:
        raise ConfigurationError(f"{option}: the environment variable {shown} is not set")
    if not (value.isascii() and value.isprintable()):
        raise ConfigurationError(f"{option}: the variable {shown} holds characters that no key has")
    return value
