"""Giving a model data as JSON, and reading the JSON that it sends back."""

import json
import re
from collections.abc import Sequence
from typing import Any

from playbook_legal.files import to_json

__all__ = ["as_data", "json_object"]

_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_FENCED = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL | re.IGNORECASE)


def as_data(value: object) -> str:
    """One line of JSON with no angle bracket, so that it can close no tag and open no chat turn."""
    return to_json(value).replace("<", "\\u003c").replace(">", "\\u003e")


def json_object(reply: str, *, amid_prose: bool = False) -> dict[str, Any] | None:
    """The JSON object that a reply consists of, perhaps after its thinking or inside a fence."""
    text = _THINKING.sub("", reply).strip()
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if amid_prose:
        text = text[text.find("{") : text.rfind("}") + 1]
    try:
        value = json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)
