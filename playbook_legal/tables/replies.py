"""Asking a model for JSON, and keeping its answers so that no question is paid for twice."""

import hashlib
import json
import re
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, to_json

__all__ = ["Journal", "as_data", "digest", "json_object"]

_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_FENCED = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL | re.IGNORECASE)


def as_data(value: object) -> str:
    """One line of JSON with no angle bracket, so that it can close no tag and open no chat turn."""
    return to_json(value).replace("<", "\\u003c").replace(">", "\\u003e")


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts).encode()).hexdigest()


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


class Journal:
    """Answers by the digest of their question: a JSON line each, written as it arrives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._answers: dict[str, Any] = {}
        text = read_text(path) if path.exists() else ""
        self._is_torn = bool(text) and not text.endswith("\n")
        for number, line in enumerate(text.split("\n"), start=1):
            record = json_object(line)
            if (
                record
                and record.get("format_version") == 1
                and {"request", "answer"} <= set(record)
            ):
                self._answers[str(record["request"])] = record["answer"]
            elif record or (line.strip() and not line.startswith("{")):
                # A line cut short by a crash is passed over; any other is not ours to append to.
                raise PlaybookError(f"{path}: line {number}: not a record that this release reads")

    def get(self, request: str) -> Any:
        return self._answers.get(request)

    def put(self, request: str, answer: object, **about: str) -> None:
        line = to_json({"format_version": 1, **about, "request": request, "answer": answer})
        with self._lock:
            self._answers[request] = answer
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with self.path.open("a", encoding="utf-8", newline="\n") as file:
                    file.write("\n" * self._is_torn + line + "\n")
            except OSError as error:
                raise PlaybookError(f"{self.path}: cannot be written: {error.strerror}") from None
            self._is_torn = False
