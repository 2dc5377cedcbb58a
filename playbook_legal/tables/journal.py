"""Keeping a model's answers, so that no question is paid for twice."""

import hashlib
from pathlib import Path
from typing import Any

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, to_json, write_atomic
from playbook_legal.journal import Journal
from playbook_legal.tables.replies import json_object

_PROVENANCE = {"format_version": 1}


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts).encode()).hexdigest()


class AnswerJournal(Journal):
    """Answers by the digest of their question. It stands in for a JSONL file until it closes."""

    _if_damaged = "Delete it to ask again for the answers that it held"

    def __init__(self, answers: Path) -> None:
        super().__init__(answers.with_name(f".{answers.name}.sqlite"), answers)

    def _prepare(self) -> None:
        if self.provenance is None:
            self.start(_PROVENANCE)
        text = read_text(self._owner) if self._owner.exists() else ""
        for number, line in enumerate(text.split("\n"), start=1):
            record = json_object(line) or {}
            if record.get("format_version") == 1 and {"request", "answer"} <= set(record):
                self.put(str(record["request"]), to_json(record))
            elif record or (line.strip() and not line.startswith("{")):
                # A line cut short by a crash is passed over; any other is not ours to replace.
                cause = "not a record that this release reads"
                raise PlaybookError(f"{self._owner}: line {number}: {cause}")
        self.claim(_PROVENANCE)

    def __exit__(self, *_: object) -> None:
        self.seal()
        try:
            if lines := "".join(f"{record.line}\n" for record in self.records()):
                write_atomic(self._owner, lines)
            self._is_disposable = True
        finally:
            super().__exit__()

    def answer(self, request: str) -> Any:
        return (self.get(request) or {}).get("answer")

    def record(self, request: str, answer: object, **about: str) -> None:
        self.put(request, to_json({**_PROVENANCE, **about, "request": request, "answer": answer}))
