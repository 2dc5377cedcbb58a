"""Keeping a model's answers, so that no question is paid for twice."""

import hashlib
import threading
from pathlib import Path
from typing import Any

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, to_json, writing
from playbook_legal.tables.replies import json_object

__all__ = ["Journal", "digest"]


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts).encode()).hexdigest()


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
            with writing(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with self.path.open("a", encoding="utf-8", newline="\n") as file:
                    file.write("\n" * self._is_torn + line + "\n")
            self._is_torn = False
