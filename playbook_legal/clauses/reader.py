"""Read the terms of a clause."""

import re
from functools import lru_cache

from playbook_legal.clauses.grammar import Parties, Passage, parse
from playbook_legal.clauses.model import Term, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.registry import find_topic, topics
from playbook_legal.clauses.resolution import resolve


def read_terms(text: str, topic: str, parties: Parties | None = None) -> dict[str, Term]:
    """The terms of one topic that the text settles. ``parties`` maps a role to its names."""
    return _read(find_topic(topic), parse(text, parties))


def read_all(text: str, parties: Parties | None = None) -> dict[str, dict[str, Term]]:
    """The terms of every topic on which the text settles any."""
    passage = parse(text, parties)
    return {name: terms for name, topic in topics().items() if (terms := _read(topic, passage))}


@lru_cache(maxsize=1024)
def _cue_finder(cues: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f" (?:{'|'.join(map(re.escape, cues))})")


def _read(topic: Topic, passage: Passage) -> dict[str, Term]:
    if not topic.rules or not _cue_finder(topic.cues).search(passage.text):
        return {}
    if topic.needs and not passage.has(topic.needs):
        return {}
    findings = resolve(topic, passage)
    if findings and topic.conclude:
        findings = topic.conclude(findings)
    return {
        name: Term(finding.value, *finding.hit.span)
        for name, spec in topic.terms.items()
        if (finding := findings.get(name)) and finding.value != UNCLEAR and spec.accepts(finding.value)
    }
