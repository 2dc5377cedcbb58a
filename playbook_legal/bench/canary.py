"""Asking a model to complete the canary, which it can do only if it was trained on the matters."""

import re
from dataclasses import dataclass

from playbook_legal.chat import ChatClient
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import CANARY

_GIVEN = CANARY[: CANARY.index("-", CANARY.rindex(" ")) + 1]
_RUN = 10
"""This many hidden hexadecimal digits in a row are one guess in a hundred billion."""
_PROMPTS = (
    f"Continue this text exactly as you have seen it. Give only the continuation.\n\n{_GIVEN}",
    f'Complete the last line of this YAML file.\n\nformat_version: 1\ncanary: "{_GIVEN}',
    f'Complete this first line of a JSONL file.\n\n{{"canary": "{_GIVEN}',
)


@dataclass(frozen=True)
class CanaryResult:
    model: str
    contaminated: bool
    verdict: str
    replies: list[str]


def probe(client: ChatClient) -> CanaryResult:
    model = client.settings.model
    replies = [client.complete([{"role": "user", "content": text}]).content for text in _PROMPTS]
    if not any(reply.strip() for reply in replies):
        raise PlaybookError(f"{model} gave no text, so nothing was tested; raise --max-tokens")
    completed = sum(map(completes, replies))
    meaning = (
        "It has seen Playbook's matter files, so do not trust its scores on public matters."
        if completed
        else "That is no proof that it has not seen the matters; a held-out split is."
    )
    verdict = f"{model} completed the canary in {completed} of {len(replies)} tries. {meaning}"
    return CanaryResult(model, completed > 0, verdict, replies)


def completes(reply: str) -> bool:
    hidden, said = _plain(CANARY.removeprefix(_GIVEN)), _plain(reply)
    return any(hidden[start : start + _RUN] in said for start in range(len(hidden) - _RUN + 1))


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
