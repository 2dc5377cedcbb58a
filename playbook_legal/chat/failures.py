"""Reading the many shapes of a server's error."""

import re
from dataclasses import dataclass, field
from typing import Any

_OVERFLOW = re.compile(
    r"context[_ ](length|size|window|limit)|maximum (model|prompt) length|max_model_len"
    r"|(prompt|input) is too (long|large)|input token count.{0,40}exceeds|too many input tokens"
    r"|reduce the length of the messages|request_too_large"
)
_QUOTA = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance|billing_hard_limit")
_FILTER = re.compile(r"content[_ ](filter|policy|management policy)|requires moderation")
_BAD_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid)")
_BAD_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|not a valid|no such)[_ ]model"
    r"|\bmodel\b.{0,120}(not found|not exist)"
)
_NO_TOOLS = re.compile(r"tool-call-parser|--jinja|does not support tools|support tool use")
_TOKEN_COUNT = re.compile(r"(\d[\d,]{2,12})(?: input)? tokens")


@dataclass
class Failure(Exception):
    """One failed attempt. ``status`` is None where no HTTP error says what went wrong."""

    status: int | None
    message: str
    details: dict[str, Any] = field(default_factory=dict)
    retry_after: float | None = None
    unreachable: bool = False
    """Nothing that speaks the API answered."""

    @property
    def text(self) -> str:
        """Every word of the error, for matching: servers disagree on which field holds what."""
        labels = (self.details.get(key) for key in ("code", "type", "param"))
        return " ".join([*(str(label) for label in labels if label), self.message]).lower()

    @property
    def out_of_quota(self) -> bool:
        return self.status == 402 or bool(_QUOTA.search(self.text))

    @property
    def overflowed(self) -> bool:
        return self.status != 429 and (self.status == 413 or bool(_OVERFLOW.search(self.text)))

    @property
    def filtered(self) -> bool:
        return bool(_FILTER.search(self.text))

    @property
    def transient(self) -> bool:
        return self.status is None or self.status in (408, 409, 425, 429) or self.status >= 500

    @property
    def advice(self) -> str | None:
        """What to change, where the fault is one of configuration."""
        if _NO_TOOLS.search(self.text):
            return "the server must be set up for tool calls"
        if self.transient:
            return None
        if self.status in (401, 403) or _BAD_KEY.search(self.text):
            return "check OPENAI_API_KEY"
        if "v1/responses" in self.text and self.status != 404:
            return "use --api responses"
        if _BAD_MODEL.search(self.text):
            return "check --model"
        if self.status not in (400, 422):
            return "check --base-url, which usually ends in /v1, and --model"
        return None

    @property
    def excess(self) -> float | None:
        """The share of an overflowing prompt that does not fit."""
        counts = [int(found.replace(",", "")) for found in _TOKEN_COUNT.findall(self.message)]
        if len(counts) < 2 or not min(counts[:2]):
            return None
        return 1 - min(counts[:2]) / max(counts[:2])

    def names(self, name: str) -> bool:
        return re.search(rf"(?<![a-z_]){name}(?![a-z_])", self.text) is not None


def read_failure(status: int | None, body: Any) -> Failure:
    """Unwrap an error body. Where HTTP said 200, the status is the one inside."""
    error = body
    for _ in range(4):
        if isinstance(error, list) and error:
            error = error[0]
        elif isinstance(error, dict) and isinstance(error.get("error"), dict | list):
            error = error["error"]
    if not isinstance(error, dict):
        return Failure(status, str(error or "no explanation")[:2000])
    code = str(error.get("code"))
    if status is None and re.fullmatch(r"[45]\d\d", code):
        status = int(code)
    message = str(error.get("message") or error.get("detail") or error.get("error") or error)
    metadata = error.get("metadata")
    if isinstance(metadata, dict) and metadata.get("raw"):
        message += f": {metadata['raw']}"  # A router keeps the provider's own words here.
    return Failure(status, message[:2000], error)
