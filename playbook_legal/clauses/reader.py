"""Read the terms of a clause."""

from dataclasses import replace
from functools import lru_cache

from playbook_legal.clauses.certainty import is_certain
from playbook_legal.clauses.grammar import Parties, Passage, parse
from playbook_legal.clauses.grammar.stems import stem_of_start
from playbook_legal.clauses.model import Term, Topic
from playbook_legal.clauses.registry import find_topic, topics
from playbook_legal.clauses.relevance import is_by_chance, names
from playbook_legal.clauses.resolution import Note, resolve, unheard
from playbook_legal.text import all_sentences
from playbook_legal.text.quantities import UNCLEAR


def read_terms(text: str, topic: str, parties: Parties | None = None) -> dict[str, Term]:
    """The terms of one topic that the text settles. ``parties`` maps a role to its names."""
    declared, passage = find_topic(topic), parse(text, parties)
    return _remembered(declared, passage) if topic in cued(passage) else {}


def read_all(text: str, parties: Parties | None = None) -> dict[str, dict[str, Term]]:
    """The terms of every topic on which the text settles any."""
    passage = parse(text, parties)
    names_cued = cued(passage)
    return {
        name: terms
        for name, topic in topics().items()
        if name in names_cued and (terms := _remembered(topic, passage))
    }


def is_void(text: str, parties: Parties | None = None) -> bool:
    """Whether the wording denies itself, says that it binds nobody, or offers two figures."""
    return parse(text, parties).void or any(each.takes_back for each in all_sentences(text))


def _remembered(topic: Topic, passage: Passage) -> dict[str, Term]:
    if topic.name not in passage.readings:
        passage.readings[topic.name] = read_passage(topic, passage)
    return dict(passage.readings[topic.name])


def cued(passage: Passage) -> set[str]:
    """The topics of which the passage has a cue."""
    index = _cue_index(tuple(topics()))
    stems = (*(index.keys() & passage.stems), "")
    return {name for stem in stems for cue, name in index[stem] if cue in passage.text}


@lru_cache(maxsize=8)
def _cue_index(declared: tuple[str, ...]) -> dict[str, list[tuple[str, str]]]:
    """Each cue and its topic, under the cue's stem, or under "" if it is too short for one."""
    index: dict[str, list[tuple[str, str]]] = {"": []}
    for name in declared:
        for cue in find_topic(name).cues or ("",):
            index.setdefault(stem_of_start(cue), []).append((f" {cue}", name))
    return index


def read_passage(topic: Topic, passage: Passage, note: Note = unheard) -> dict[str, Term]:
    if topic.needs and not names(passage, topic.needs):
        return {}
    findings, evidence = resolve(topic, passage, note)
    if findings and is_by_chance(topic, passage, findings.values()):
        note(None, is_by_chance, list(findings.values()), [])
        return {}
    if findings and topic.conclude:
        facts, findings = list(findings.values()), topic.conclude(findings)
        note(None, topic.conclude, facts, list(findings.values()))
    return {
        name: Term(
            finding.value,
            *finding.hit.span,
            is_certain(topic, replace(finding, term=name), evidence),
        )
        for name, spec in topic.terms.items()
        if (finding := findings.get(name))
        and finding.value != UNCLEAR
        and spec.accepts(finding.value)
    }
