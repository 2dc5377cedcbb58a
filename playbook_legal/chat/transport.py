"""One HTTP request through the OpenAI SDK, to raw JSON or a ``Failure``."""

import json
import math
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any, Protocol
from urllib.parse import parse_qsl, urlsplit

from playbook_legal.chat.errors import ConfigurationError
from playbook_legal.chat.failures import Failure, read_failure
from playbook_legal.chat.secrets import Secrets
from playbook_legal.chat.settings import OPENAI_URL, ChatSettings, resolve_key, resolve_url
from playbook_legal.chat.streams import assembled, event_data
from playbook_legal.errors import needs_extra
from playbook_legal.files import well_formed

if TYPE_CHECKING:
    from openai import OpenAI

MAX_REPLY_BYTES = 20_000_000
MAX_STREAM_BYTES = 10 * MAX_REPLY_BYTES  # Each token comes in an envelope of its own.
MAX_REPLY_DEPTH = 60
_CONNECT_SECONDS = 10
_NO_KEY = "no-key"  # The SDK insists on a key even for a server that takes none.


class Transport(Protocol):
    url: str
    """Fit to be shown."""
    secrets: Secrets

    def send(self, body: dict[str, Any]) -> dict[str, Any]:
        """The reply's JSON, or a ``Failure``. Either may still hold a key."""


def build_client(base_url: str | None = None, api_key: str | None = None) -> "OpenAI":
    """An SDK client for any compatible server, with the SDK's own retries off."""
    url, key = resolve_url(base_url), resolve_key(api_key)
    if url == OPENAI_URL and not key:
        raise ConfigurationError("set OPENAI_API_KEY, or name another server with --base-url")
    try:
        from openai import OpenAI
    except ImportError:
        raise ConfigurationError(needs_extra("a model", "baselines")) from None
    parts = urlsplit(url)
    return OpenAI(
        base_url=parts._replace(query="", fragment="").geturl(),
        api_key=key or _NO_KEY,
        default_query=dict(parse_qsl(parts.query)),
        max_retries=0,
    )


class HttpTransport:
    """Each request has a connection to itself, which is closed when its time is up."""

    def __init__(self, settings: ChatSettings, sdk: "OpenAI | None" = None) -> None:
        self._settings, self._is_borrowed = settings, sdk is not None
        self._sdk = sdk or build_client(settings.base_url, settings.key)
        url = resolve_url(settings.base_url) if sdk is None else _url_of(sdk)
        if sdk is not None:
            settings = settings.model_copy(update={"base_url": url, "api_key": sdk.api_key})
        self._headers = settings.sent_headers
        self.secrets = settings.secrets
        self.url = self.secrets.public_url(url)
        self._path = "/chat/completions" if settings.api == "chat" else "/responses"
        self._idle: deque[OpenAI] = deque()

    def send(self, body: dict[str, Any]) -> dict[str, Any]:
        content = well_formed(compact_json(body)).encode()
        sdk, outcome = self._connection(), Future[Any]()

        def post() -> None:
            try:
                outcome.set_result(self._post(sdk, content))
            except Exception as error:  # The SDK's versions raise from different HTTP libraries.
                outcome.set_exception(self._failure(error))

        # The SDK's timeout is for each read, so a server that drips bytes would never meet it.
        threading.Thread(target=post, daemon=True).start()
        try:
            reply = outcome.result(self._settings.timeout)
        except TimeoutError as late:
            raise self._failure(late) from None
        finally:
            if outcome.done():
                self._idle.append(sdk)
            elif not self._is_borrowed:
                sdk.close()
        if isinstance(reply, dict):
            return reply
        if isinstance(reply, list):
            raise read_failure(None, reply)
        is_page = str(reply).lstrip().startswith("<")
        raise Failure(None, "the reply is not JSON", unreachable=is_page, quoted=str(reply)[:2000])

    def _connection(self) -> "OpenAI":
        from openai import DefaultHttpxClient, Timeout

        try:
            return self._idle.pop()
        except IndexError:
            seconds = self._settings.timeout
        hooks = {"response": [_raise_if_refused]}
        sdk = self._sdk.with_options(
            max_retries=0,
            default_headers=self._headers,
            timeout=Timeout(seconds, connect=min(seconds, _CONNECT_SECONDS)),
            http_client=None if self._is_borrowed else DefaultHttpxClient(event_hooks=hooks),
        )
        self.secrets.keep_out_of_logs()
        return sdk

    def _post(self, sdk: "OpenAI", content: bytes) -> Any:
        from openai import Stream

        # The SDK's typed endpoints walk every message on every request, and are slow to import.
        with sdk.post(
            self._path, cast_to=object, content=content, stream=True, stream_cls=Stream[object]
        ) as stream:
            if "event-stream" not in stream.response.headers.get("content-type", ""):
                return _parse(_read(stream.response))
            return assembled(map(_parse, event_data(_chunks(stream.response, MAX_STREAM_BYTES))))

    def _failure(self, error: BaseException) -> Failure:
        import openai

        if isinstance(error, openai.APIStatusError):
            return _refusal(error.response, error.response.content)
        if isinstance(error, openai.APIConnectionError):
            error = error.__cause__ or error
        if isinstance(error, Failure):
            return error
        kind = type(error).__name__
        if kind.startswith("Connect"):
            return Failure(None, "cannot connect", unreachable=True, quoted=str(error))
        if "Timeout" in kind:
            return Failure(None, f"no reply within {self._settings.timeout:g} s (--timeout)")
        return Failure(None, "the connection broke", quoted=str(error) or kind)


def _refusal(response: Any, data: bytes) -> Failure:
    """What an HTTP error says."""
    failure = read_failure(response.status_code, _parse(data))
    failure.retry_after = retry_after(response.headers)
    return failure


def _raise_if_refused(response: Any) -> None:
    """Before the SDK does, because it reads an error's body however long that is."""
    if response.is_error:
        raise _refusal(response, _read(response))


def _url_of(sdk: "OpenAI") -> str:
    query = "&".join(f"{name}={value}" for name, value in sdk.default_query.items())
    return f"{sdk.base_url}?{query}"


def _read(response: Any) -> bytes:
    return b"".join(_chunks(response, MAX_REPLY_BYTES))


def _chunks(response: Any, limit: int) -> Iterator[bytes]:
    size = 0
    for chunk in response.iter_bytes():
        if (size := size + len(chunk)) > limit:
            raise Failure(None, f"the reply is larger than {limit / 1e6:g} MB")
        yield chunk


def _parse(data: bytes) -> Any:
    """JSON that can be stored again, or else the text."""
    text = data.decode("utf-8-sig", "replace")
    try:
        return parse_storable(text)
    except ValueError:
        return " ".join(text.split())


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


def retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        if milliseconds := headers.get("retry-after-ms"):
            return float(milliseconds) / 1000
        value = headers.get("retry-after", "")
        if value[:1].isalpha():
            return parsedate_to_datetime(value).timestamp() - time.time()
        return float(value)
    except ValueError:
        return None
