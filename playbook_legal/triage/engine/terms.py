"""Where the engine asks the clause reader what a sentence does."""

from collections.abc import Sequence

from playbook_legal.triage.engine.pack import Threshold
from playbook_legal.triage.engine.passages import Passage
from playbook_legal.triage.engine.sides import Names


def governing_law(text: str, sentences: Sequence[Passage]) -> str | None:
    return None


def check_threshold(threshold: Threshold) -> None:
    return None


def past_threshold(threshold: Threshold, sentence: str, names: Names) -> tuple[str, tuple[int, int] | None] | None:
    return None
