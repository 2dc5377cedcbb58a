"""The sections of a matter that best answer a query, each with a snippet."""

import re
from typing import Any

from playbook_legal.episode.passages import SectionText, SectionTexts
from playbook_legal.matter import Matter
from playbook_legal.text import stem
from playbook_legal.text.ranking import Ranker

MAX_HITS = 20

_SNIPPET = 240
_WORD = re.compile(r"[^\W_]+")


class Index:
    def __init__(self, matter: Matter) -> None:
        self._passages = matter.derived(SectionTexts)
        self._ranker = Ranker([passage.stems for passage in self._passages])

    def search(self, query: str, limit: int = MAX_HITS) -> list[dict[str, Any]]:
        weights = self._ranker.weights(query)
        return [_hit(self._passages[at], weights) for at in self._ranker.ranked(weights)[:limit]]


def _hit(passage: SectionText, weights: dict[str, float]) -> dict[str, Any]:
    document, section, end, _ = passage
    text = " ".join(document.text[section.start : end].split())
    found = [(m.start(), s) for m in _WORD.finditer(text) if (s := stem(m[0].lower())) in weights]
    found = found[:200]

    def variety(start: int) -> int:
        return len({s for at, s in found if start <= at < start + _SNIPPET - 40})

    start = max((at for at, _ in found), key=variety, default=0)
    start = 0 if start < 60 or len(text) <= _SNIPPET else text.rfind(" ", 0, start - 40) + 1
    stop = len(text) if len(text) <= start + _SNIPPET else text.rfind(" ", 0, start + _SNIPPET)
    snippet = "…" * bool(start) + text[start:stop] + "…" * (stop < len(text))
    return {"document_id": document.id, "section": section.id, "snippet": snippet}
