"""Giving a model data as JSON, and reading the JSON that it sends back."""

import json
import re
from collections.abc import Sequence
from typing import Any

from playbook_legal.chat.endings import after_thinking
from playbook_legal.files import to_json

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def as_data(value: object) -> str:
    """One line of JSON with no angle bracket, so that it can close no tag and open no chat turn."""
    return to_json(value).replace("<", "\\u003c").replace(">", "\\u003e")


def json_object(reply: str, *, amid_prose: bool = False) -> dict[str, Any] | None:
    """The JSON object that a reply consists of, perhaps after its thinking or inside a fence."""
    # An object may itself quote the mark that ends thinking.
    if (whole := _object(reply)) is not None:
        return whole
    text = after_thinking(reply)
    return _object(text[text.find("{") : text.rfind("}") + 1] if amid_prose else text)


def _object(text: str) -> dict[str, Any] | None:
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    try:
        value = json.loads(text, strict=False, object_pairs_hook=_without_repeats)
        json.dumps(value, allow_nan=False)  # NaN and infinity are not JSON, and cannot be kept.
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)
