"""Read the terms of a clause."""

from functools import lru_cache

from playbook_legal.clauses.grammar import Parties, Passage, parse
from playbook_legal.clauses.model import Term, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.registry import find_topic, topics
from playbook_legal.clauses.resolution import resolve


def read_terms(text: str, topic: str, parties: Parties | None = None) -> dict[str, Term]:
    """The terms of one topic that the text settles. ``parties`` maps a role to its names."""
    declared, passage = find_topic(topic), parse(text, parties)
    return _read(declared, passage) if _is_cued(declared.cues, passage) else {}


def read_all(text: str, parties: Parties | None = None) -> dict[str, dict[str, Term]]:
    """The terms of every topic on which the text settles any."""
    passage = parse(text, parties)
    cued = (topic for topic in topics().values() if _is_cued(topic.cues, passage))
    return {topic.name: terms for topic in cued if (terms := _read(topic, passage))}


def _is_cued(cues: tuple[str, ...], passage: Passage) -> bool:
    return not cues or any(map(passage.text.__contains__, _word_starts(cues)))


@lru_cache(maxsize=1024)
def _word_starts(cues: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f" {cue}" for cue in cues)


def _read(topic: Topic, passage: Passage) -> dict[str, Term]:
    if topic.needs and not passage.has(topic.needs):
        return {}
    findings = resolve(topic, passage)
    if findings and topic.conclude:
        findings = topic.conclude(findings)
    return {
        name: Term(finding.value, *finding.hit.span)
        for name, spec in topic.terms.items()
        if (finding := findings.get(name))
        and finding.value != UNCLEAR
        and spec.accepts(finding.value)
    }
