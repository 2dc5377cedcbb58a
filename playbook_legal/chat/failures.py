"""Reading the many shapes of a server's error."""

import re
from dataclasses import dataclass, field
from typing import Any

_OVERFLOW = re.compile(
    r"context[_ ](length|size|window|limit)|maximum (model|prompt) length|max_model_len"
    r"|(prompt|input) is too (long|large)|input token count.{0,40}exceeds|too many input tokens"
    r"|reduce the length of the messages|\bmodel_length\b|tokens \+ .?max_new_tokens"
)
_QUOTA = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance|billing_hard_limit")
_BUSY = re.compile(
    r"rate[_ -]?limit|(tokens|requests)[_ ]?(per|/)[_ ]?(sec|min|hour|day)|\b[io]?[tr]p[mhd]\b"
    r"|too many requests|throttl|resource[_ ]exhausted|overloaded|out of memory|kv cache"
    r"|failed to allocate"
)
_FILTER = re.compile(
    r"content[_ ](filter|policy|management policy)|moderation|invalid_prompt|\bflagged\b|guardrail"
    r"|usage polic|[a-z]_policy\b|policy[_ ]?violation|\bsafety\b|recitation|prohibited[_ ]content"
    r"|blocklist|\bspii\b|\bsensitive\b|data_?inspection|exists risk|'refusal'"
    r"|censor|(was|been) filtered"
)
_BROKEN_CALL_CODES = ("tool_use_failed", "output_parse_failed")
_BROKEN_CALL = re.compile(
    r"(pars(e|ing)|decod(e|ing)).{0,30}?(tool|function)[_ -]?call(?!ing)"
    r"|(malformed|invalid|unexpected)[_ ](json (in|for) (the )?)?(tool|function)[_ -]?call(?!ing)"
    r"|(tool|function)[_ -]?call.{0,30}?(pars(e|ing)|malformed|validation|(not |in)valid json)"
    r"|model (produced|generated) (an? )?(invalid|malformed|output that does not match)"
    # The words of servers' own parsers of a model's output.
    r"|failed to parse input at|tokens remaining in message head|while expecting start token"
    r"|xml syntax error|invalid diff|" + "|".join(_BROKEN_CALL_CODES)
)
_OUR_REQUEST = re.compile(r"messages|input\[|call[_ ]id|parser|template|schema|history")
_NO_ROUTE = re.compile(r"no (endpoints?|providers?).{0,80}parameters")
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
    quoted: str = ""
    """Text to show, which says nothing of the cause: it may be part of the model's reply."""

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
        """By its words alone: a bare 413 is a gateway's cap on bytes, not the model's context."""
        return not self.busy and bool(_OVERFLOW.search(self.text))

    @property
    def busy(self) -> bool:
        """A cap on the account or the server, under whatever status it comes."""
        return self.status == 429 or bool(_BUSY.search(self.text))

    @property
    def filtered(self) -> bool:
        return self.status == 451 or bool(_FILTER.search(self.text))

    @property
    def broken_call(self) -> bool:
        """The server could not read what the model wrote, as opposed to what we sent."""
        if self.status in (401, 402, 403, 408, 429):
            return False
        if self.details.get("failed_generation") or self.details.get("code") in _BROKEN_CALL_CODES:
            return True
        # Without the labels, since every refused request has the type "invalid_request_error".
        words = f"{self.details.get('param') or ''}\n{self.message}".lower()
        found = _BROKEN_CALL.search(words)
        # What follows may be the model's own words, which say nothing of the cause.
        cause = words[: found.end() + 8] if found else ""
        return bool(found) and not (_OUR_REQUEST.search(cause) or _BUSY.search(cause))

    @property
    def unroutable(self) -> bool:
        """A router has no provider that takes every parameter, and does not say which."""
        return bool(_NO_ROUTE.search(self.text))

    @property
    def transient(self) -> bool:
        status = self.status
        return status is None or status in (408, 409, 425) or status >= 500 or self.busy

    @property
    def outage(self) -> bool:
        return self.unreachable or self.status == 429 or (self.status or 0) > 501

    @property
    def advice(self) -> str | None:
        """What to change, where the fault is one of configuration."""
        if _NO_TOOLS.search(self.text):
            return "the server must be set up for tool calls"
        if self.transient or self.status == 413:
            return None
        if self.status in (401, 403) or _BAD_KEY.search(self.text):
            return "check OPENAI_API_KEY"
        if self.unroutable:
            return "check the model's providers against the settings and their extra_body"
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
