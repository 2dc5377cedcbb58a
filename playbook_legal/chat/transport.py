"""One HTTP request through the OpenAI SDK, to raw JSON or a ``Failure``."""

import json
import math
import re
import time
from collections.abc import Iterator, Mapping
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from playbook_legal.chat.errors import ConfigurationError
from playbook_legal.chat.failures import Failure, read_failure
from playbook_legal.chat.settings import OPENAI_URL, ChatSettings, resolve_key, resolve_url
from playbook_legal.errors import needs_extra
from playbook_legal.files import decode, well_formed

if TYPE_CHECKING:
    from openai import OpenAI

MAX_REPLY_BYTES = 20_000_000
MAX_REPLY_DEPTH = 60
_CONNECT_SECONDS = 10
_NO_KEY = "no-key"  # The SDK insists on a key even for a server that takes none.
_PLACEHOLDER = re.compile(r".{0,7}|[A-Za-z]{8,11}")  # "none" or "anything" is no secret.


def build_client(base_url: str | None = None, api_key: str | None = None) -> "OpenAI":
    """An SDK client for any compatible server, with the SDK's own retries off."""
    url, key = resolve_url(base_url), resolve_key(api_key)
    if url == OPENAI_URL and not key:
        raise ConfigurationError("set OPENAI_API_KEY, or name another server with --base-url")
    try:
        from openai import OpenAI
    except ImportError:
        raise ConfigurationError(needs_extra("a model", "baselines")) from None
    query = dict(parse_qsl(urlsplit(url).query))
    return OpenAI(
        base_url=url.partition("?")[0], api_key=key or _NO_KEY, default_query=query, max_retries=0
    )


class Transport:
    def __init__(self, settings: ChatSettings, sdk: "OpenAI | None" = None) -> None:
        sdk = sdk or build_client(settings.base_url, settings.api_key)
        from openai import Timeout

        timeout = Timeout(settings.timeout, connect=min(settings.timeout, _CONNECT_SECONDS))
        self._sdk = sdk.with_options(max_retries=0, timeout=timeout)
        self._settings = settings
        self.url = str(sdk.base_url)
        in_query = [value for name, value in sdk.default_query.items() if "version" not in name]
        secrets = map(str, [sdk.api_key, urlsplit(self.url).password, *in_query])
        self._secrets = [secret for secret in secrets if not _PLACEHOLDER.fullmatch(secret)]
        self._path = "/chat/completions" if settings.api == "chat" else "/responses"

    def send(self, body: dict[str, Any]) -> dict[str, Any]:
        import openai

        started = time.monotonic()
        content = well_formed(compact_json(body)).encode()
        try:
            # The SDK's typed endpoints walk every message on every request, and are slow to import.
            with self._sdk.post(
                self._path,
                cast_to=object,
                content=content,
                stream=True,
                stream_cls=openai.Stream[object],
            ) as stream:
                data = self._read(stream.response.iter_bytes(), started)
        except openai.APIStatusError as error:
            failure = read_failure(error.status_code, self._parse(error.response.content))
            failure.retry_after = _retry_after(error.response.headers)
            raise failure from None
        except openai.APIConnectionError as error:
            raise self._lost(error.__cause__ or error) from None
        reply = self._parse(data)
        if isinstance(reply, dict):
            return reply
        if isinstance(reply, list):
            raise read_failure(None, reply)
        is_page = str(reply).lstrip().startswith("<")
        raise Failure(None, f"the reply is not JSON: {str(reply)[:80]!r}", unreachable=is_page)

    def _read(self, chunks: Iterator[bytes], started: float) -> bytes:
        """The SDK's timeout is for each read, so a server that drips bytes would never meet it."""
        data = bytearray()
        while True:
            try:
                chunk = next(chunks, None)
            except Exception as error:  # The SDK's versions raise from different HTTP libraries.
                raise self._lost(error) from None
            if chunk is None:
                return bytes(data)
            data += chunk
            if len(data) > MAX_REPLY_BYTES:
                raise Failure(None, f"the reply is larger than {MAX_REPLY_BYTES / 1e6:g} MB")
            if time.monotonic() - started > self._settings.timeout:
                raise self._lost(TimeoutError())

    def _lost(self, cause: BaseException) -> Failure:
        kind = type(cause).__name__
        if kind.startswith("Connect"):
            return Failure(None, f"cannot connect: {self._redact(str(cause))}", unreachable=True)
        if "Timeout" in kind:
            return Failure(None, f"no reply within {self._settings.timeout:g} s (--timeout)")
        return Failure(None, f"the connection broke: {self._redact(str(cause)) or kind}")

    def _parse(self, data: bytes) -> Any:
        """JSON that can be stored again, or else the text; a key that is echoed goes no further."""
        text = self._redact(decode(data))
        try:
            return parse_storable(text)
        except ValueError:
            return " ".join(text.split())

    def _redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse_storable(text: str) -> Any:
    """Parse JSON so that it can be written again: no lone surrogate, NaN or endless nesting."""
    try:
        return _storable(json.loads(text, strict=False), MAX_REPLY_DEPTH)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _storable(value: Any, depth: int) -> Any:
    if depth < 0:
        raise RecursionError
    if isinstance(value, str):
        return well_formed(value)
    if isinstance(value, list):
        return [_storable(item, depth - 1) for item in value]
    if isinstance(value, dict):
        return {well_formed(key): _storable(item, depth - 1) for key, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        if milliseconds := headers.get("retry-after-ms"):
            return float(milliseconds) / 1000
        value = headers.get("retry-after", "")
        if value[:1].isalpha():
            return parsedate_to_datetime(value).timestamp() - time.time()
        return float(value)
    except ValueError:
        return None
