"""Where a key can sit, and hiding it in whatever form it comes back."""

import base64
import hashlib
import html
import logging
import os
import re
import string
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus, urlsplit
from weakref import WeakSet

import ahocorasick

HIDDEN = "[key]"

_PIECE = 8
"""This many characters of a secret in a row are a part of it."""
_SHORTEST = 4
_NAMED = re.compile(r"key|token|secret|passw|auth|sig|credential|^code$|^sk-", re.IGNORECASE)
_FIELD_ENDINGS = ("key", "secret", "password", "authorization", "token")
_WORD_OR_NUMBER = re.compile(r"[A-Za-z][a-z]{0,17}|[A-Z]{1,18}|[\d.,-]{1,11}")
_ESCAPE = re.compile(
    r"%(?:25){0,2}([0-7][0-9A-Fa-f])|\\{1,4}(?:u00|x)([0-7][0-9A-Fa-f])|\\{1,4}([\"/nrt])"
    r"|&(?:#\d{2,3}|#[xX][0-7][0-9A-Fa-f]|amp|quot|lt|gt);"
)
_MASK = re.compile(r"[*•…]+|[.#xX]{3,}")
_URL = re.compile(r"https?://[^\s'\"<>]+")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)

Span = tuple[int, int]


class Secrets:
    """The keys that were given as such, and whatever else in their URLs could be one."""

    def __init__(self, keys: Iterable[str] = (), urls: Iterable[str] = ()) -> None:
        found = [(key, True) for key in keys] + [part for url in urls for part in _in_url(url)]
        found = [(text, is_key) for text, is_key in found if len(text) >= _SHORTEST]
        self._all = {_folded(text) for text, _ in found}
        self._keys = {_folded(text) for text, is_key in found if is_key and len(text) >= _PIECE}
        words = {_folded(text) for text, _ in found if _WORD_OR_NUMBER.fullmatch(text)}
        # A key that is an ordinary word is known for an echo only with its header's wording.
        self._telling = (self._keys - words) | {f"bearer {key}" for key in self._keys & words}
        self._pieces = ahocorasick.Automaton()
        for form in self._telling.union(*(_forms(text) for text, _ in found)):
            for start in range(max(1, len(form) - _PIECE + 1)):
                piece = form[start : start + _PIECE]
                self._pieces.add_word(piece, len(piece))
        self._pieces.make_automaton()

    @classmethod
    def of_environment(cls, keys: Iterable[str] = (), urls: Iterable[str] = ()) -> "Secrets":
        """For code that is not ours, which may use any key that it can find."""
        given = {name: value.strip() for name, value in os.environ.items()}
        return cls(
            [*keys, *(v for name, v in given.items() if is_secret_field(name) and v[_PIECE - 1 :])],
            [*urls, *(v for name, v in given.items() if name.endswith(("_URL", "_API_BASE")))],
        )

    def hide(self, value: Any) -> Any:
        """For a server's own words, where hiding too much costs nothing."""
        return self._replaced(value, lambda echo: True)

    def hide_in_work(self, value: Any, shown: Callable[[], str]) -> Any:
        """For a reply. What a model could have written, unaided or from ``shown``, stays."""
        verdicts: dict[str, bool] = {}

        def is_echo(text: str) -> bool:
            if text not in verdicts:
                verdicts[text] = self._is_no_wording(text) and text not in shown()
            return verdicts[text]

        return self._replaced(value, is_echo)

    def public_url(self, url: str) -> str:
        """The URL without whatever could be a key. Two paths that differ still do."""
        parts = urlsplit(url)
        segments = parts.path.rstrip("/").split("/")
        for index, _ in _in_path(segments):
            segments[index] = _stand_in(segments[index])
        path = "/".join(
            _stand_in(segment) if any(key in _folded(segment) for key in self._keys) else segment
            for segment in segments
        )
        host = parts.netloc.rpartition("@")[2]
        for key in self._telling:
            host = re.sub(re.escape(key), "key", host, flags=re.IGNORECASE)
        return f"{parts.scheme}://{host}{path}"

    def keep_out_of_logs(self) -> None:
        """The HTTP libraries log each request's URL, and at debug level its headers."""
        _LOGGED.add(self)
        for name in list(logging.root.manager.loggerDict):
            if name.startswith(("httpx", "httpcore", "openai")):
                logging.getLogger(name).addFilter(_hide_in_record)

    def _replaced(self, value: Any, is_echo: Callable[[str], bool]) -> Any:
        if not self._all:
            return value
        if isinstance(value, list):
            return [self._replaced(item, is_echo) for item in value]
        if isinstance(value, dict):
            return {self._name(k): self._replaced(v, is_echo) for k, v in value.items()}
        if not isinstance(value, str):
            return value
        plain = _ESCAPE.sub(_unescaped, value)
        spans = [(a, b) for a, b in self._spans(plain.translate(_LOWER)) if is_echo(plain[a:b])]
        places = _places(value) if spans else []
        edges = [0, *(places[edge] for span in spans for edge in span), len(value)]
        return HIDDEN.join(value[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))

    def _name(self, name: str) -> str:
        return HIDDEN if any(key in name.translate(_LOWER) for key in self._telling) else name

    def _spans(self, text: str) -> list[Span]:
        found = list(self._masked(text))
        for last, length in self._pieces.iter(text):
            start, end = last + 1 - length, last + 1
            inside_a_word = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
            if length == _PIECE or not inside_a_word:
                found.append((start, end))
        merged: list[Span] = []
        for start, end in sorted(found):
            if merged and start <= merged[-1][1]:
                start, end = merged[-1][0], max(end, merged.pop()[1])
            merged.append((start, end))
        return merged

    def _masked(self, text: str) -> Iterator[Span]:
        """A secret's start or end beside a mask, as in ``sk-ab...wxyz``."""
        for mask in _MASK.finditer(text):
            for secret in self._all:
                head, tail = _beside(text, mask.span(), secret)
                if head + tail >= _SHORTEST:
                    yield mask.start() - head, mask.end() + tail

    def _is_no_wording(self, echo: str) -> bool:
        """Random characters, or a key: whole, masked, or a part that is no word or number."""
        text = echo.translate(_LOWER)
        masks = [mask.span() for mask in _MASK.finditer(text)]
        is_mixed = len(text) >= _PIECE and re.search(r"[a-z]\d|\d[a-z]", text)
        return _noise(echo) >= 6 or any(
            key in text
            or (is_mixed and text in key)
            or any(min(_beside(text, mask, key)) >= 2 for mask in masks)
            for key in self._telling
        )


_LOGGED: WeakSet[Secrets] = WeakSet()


def _hide_in_record(record: logging.LogRecord) -> bool:
    for secrets in list(_LOGGED):
        record.msg, record.args = secrets.hide(record.getMessage()), None
    return True


def without_keys(message: str) -> str:
    """An error from a user's own code, without the environment's keys or those in its URLs."""
    return str(Secrets.of_environment(urls=_URL.findall(message)).hide(message))


def is_secret_field(name: str) -> bool:
    return name.lower().endswith(_FIELD_ENDINGS)


def keys_in(value: Any, name: str = "") -> list[str]:
    """The texts that a JSON value holds under the name of a secret."""
    if isinstance(value, dict):
        return [key for inner, item in value.items() for key in keys_in(item, inner)]
    if isinstance(value, list):
        return [key for item in value for key in keys_in(item, name)]
    return [value] if isinstance(value, str) and is_secret_field(name) else []


def keys_in_header(name: str, value: str) -> list[str]:
    """Its value without a scheme such as "Bearer", if the name or its look says it is a secret."""
    if _NAMED.search(name) or "cookie" in name.lower() or _noise(value) >= _PIECE:
        return [re.sub(r"^[A-Za-z]+ +(?=\S+$)", "", value)]
    return []


def _in_url(url: str) -> Iterator[tuple[str, bool]]:
    """Each part that could be a key, and whether its place or name says that it is one."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if user or password:
        yield from ((password, True), (user, not password))
        yield base64.b64encode(f"{user}:{password}".encode(errors="replace")).decode(), True
    segments = parts.path.split("/")
    for index, is_key in _in_path(segments):
        yield unquote(segments[index]), is_key
    for pair in (*parts.query.split("&"), *parts.fragment.split("&")):
        name, _, value = pair.partition("=")
        if "version" not in name:
            is_key, value = bool(_NAMED.search(name)), value.strip("=") or name
            if is_key or len(value) >= _PIECE:
                yield from ((unquote(value), is_key), (unquote_plus(value), is_key))


def _in_path(segments: list[str]) -> Iterator[tuple[int, bool]]:
    for index, segment in enumerate(map(unquote, segments)):
        named = len(segment) >= 12 and bool(_NAMED.search(segment))
        follows_name = len(segment) >= _PIECE and is_secret_field(segments[index - 1])
        is_random = _noise(segment) >= _PIECE or re.search(r"[^\W_]{20}", segment)
        if (named or follows_name or is_random) and not segment.startswith("[key-"):
            yield index, named or follows_name


def _stand_in(segment: str) -> str:
    return f"[key-{hashlib.sha256(segment.encode(errors='replace')).hexdigest()[:4]}]"


def _noise(text: str) -> int:
    """How many characters stand in runs that are neither words nor numbers."""
    runs = re.findall(r"[A-Za-z0-9]{6,}", text)
    mixed = (run for run in runs if not (run.isdigit() or (run.isalpha() and run.isupper())))
    return sum(len(re.sub(r"[A-Z]?[a-z]{4,}", "", run)) for run in mixed)


def _forms(secret: str) -> set[str]:
    """As it is, its last characters, in hexadecimal, and in base64 wherever in a text it began."""
    data = secret.encode(errors="replace")
    forms = {secret, secret[-_SHORTEST:]} if _noise(secret) >= _PIECE else {secret}
    if len(secret) >= _PIECE:
        forms.add(data.hex())
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            forms |= {encode(data[shift:]).decode() for shift in range(3)}
    return {_folded(form) for form in forms}


def _beside(text: str, mask: Span, secret: str) -> tuple[int, int]:
    """How much of the secret's start stands before the mask, and of its end after it."""
    sizes = range(min(len(secret), _PIECE * 2), -1, -1)
    return (
        next(n for n in sizes if text.endswith(secret[:n], 0, mask[0])),
        next(n for n in sizes if text.startswith(secret[len(secret) - n :], mask[1])),
    )


def _folded(text: str) -> str:
    return _ESCAPE.sub(_unescaped, text).translate(_LOWER)


def _unescaped(escape: re.Match[str]) -> str:
    """Always one character."""
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    if escape[3]:
        return " " if escape[3].isalpha() else escape[3]
    return html.unescape(escape[0])[:1] or " "


def _places(text: str) -> list[int]:
    """Where each character of the unescaped text begins in this one, and then its end."""
    places: list[int] = []
    at = 0
    for escape in _ESCAPE.finditer(text):
        places += range(at, escape.start() + 1)
        at = escape.end()
    return [*places, *range(at, len(text) + 1)]
