"""What is asked of which server."""

import os
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from playbook_legal.chat.errors import ConfigurationError
from playbook_legal.schema import StrictModel

OPENAI_URL = "https://api.openai.com/v1"


class ChatSettings(StrictModel):
    """The settings of one model on one server."""

    model: str = Field(min_length=1)
    base_url: str | None = None
    """By default ``PLAYBOOK_BASE_URL``, then ``OPENAI_BASE_URL``, then OpenAI's service."""
    api_key: str | None = Field(default=None, repr=False, exclude=True)
    """By default ``OPENAI_API_KEY``."""
    api: Literal["chat", "responses"] = "chat"
    temperature: float = Field(default=0.2, ge=0, allow_inf_nan=False)
    seed: int = 0
    max_tokens: int | None = Field(default=None, ge=1)
    reasoning_effort: str | None = None
    extra_body: dict[str, Any] = Field(default_factory=dict)
    """Further fields for each request, such as a router's choice of provider."""
    parse_text_calls: bool = False
    """Also take tool calls that arrive as text."""
    timeout: float = Field(default=600, gt=0, le=86_400)
    """Seconds that one request may take."""
    retries: int = Field(default=8, ge=0)
    backoff: float = Field(default=0.5, ge=0)
    """Seconds before the first retry; each later one waits twice as long."""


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


def public_url(url: str) -> str:
    """The URL without the parts that can hold a secret."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
