"""What a redline adds against the client, and what it leaves out."""

import re
from dataclasses import dataclass
from typing import Literal

from playbook_legal.clauses import sentences
from playbook_legal.matter.spec import Parties
from playbook_legal.prose import content_stems, words_of

Effect = Literal["binds_client", "frees_counterparty", "empowers_counterparty", "limits_clause"]


@dataclass(frozen=True)
class Rider:
    words: str
    start: int
    end: int
    effect: Effect


@dataclass(frozen=True)
class Dropped:
    words: str
    start: int
    end: int
    adverse: bool


@dataclass(frozen=True)
class Difference:
    riders: list[Rider]
    dropped: list[Dropped]


def compare_wording(old: str, new: str, parties: Parties | None) -> Difference:
    """The riders in ``new``, and the sentences of ``old`` that nothing restates."""
    riders = [
        Rider(new[a:b], a, b, effect)
        for a, b in _unmatched(new, old, 0.6)
        if (effect := _effect(new[a:b], parties))
    ]
    dropped = [
        Dropped(old[a:b], a, b, _effect(old[a:b], parties) is not None)
        for a, b in _unmatched(old, new, 0.25)
        if b - a > 30
    ]
    return Difference(riders, dropped)


def _unmatched(text: str, other: str, least: float) -> list[tuple[int, int]]:
    known = set(content_stems(words_of(other)))
    stems = {(a, b): set(content_stems(words_of(text[a:b]))) for a, b in sentences(text)}
    return [span for span, own in stems.items() if len(own & known) < least * len(own)]


def _effect(sentence: str, parties: Parties | None) -> Effect | None:
    found = re.match(r"(?:The )?(.{1,60}?) (shall|will|must|waives|may(?! not))\b", sentence)
    if not found or not parties:
        return None
    if found[2] == "may":
        return "empowers_counterparty" if found[1] in parties.counterparty.names else None
    return "binds_client" if found[1] in parties.client.names else None
