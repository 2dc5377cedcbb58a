"""A first rubric for an author's own contract, from the terms that can be read in it."""

from collections.abc import Iterator, Mapping
from typing import Any

from playbook_legal.changes.change import PaperTerms
from playbook_legal.clauses import read_terms, topics
from playbook_legal.documents import Section
from playbook_legal.matter import Matter
from playbook_legal.matter.rubric import FALLBACK
from playbook_legal.triage.engine import Scan
from playbook_legal.triage.engine.positions.playbook import Playbook, PlaybookPoint
from playbook_legal.triage.engine.positions.review import rule_id
from playbook_legal.triage.engine.redlines.figures import figure_for

Point = dict[str, Any]
"""An issue or a decoy, as ``rubric.yaml`` holds it. An issue has a ``severity``."""

_LONGEST_CLAUSE = 6_000
_Reading = tuple[Section, Mapping[str, str]]


def draft_points(matter: Matter) -> Iterator[Point]:
    """For each topic, the narrowest section that settles the most of it.

    Only the author knows the client's position, so each starts as the paper's own terms.
    """
    for topic, readings in _readings(matter).items():
        if matter.client_role(topics()[topic].roles):
            section, terms = max(readings, key=_rank)
            position = {term: {"preferred": value} for term, value in terms.items()}
            yield _point(topic, section, terms) | {"position": position}


def playbook_points(matter: Matter, playbook: Playbook, scan: Scan) -> Iterator[Point]:
    """An issue where the paper falls short of the playbook, and a decoy where it does not."""
    readings = _readings(matter)
    for number, wanted in enumerate(playbook.points, start=1):
        # Triage has told the clauses on the topic from those that only share its words.
        ids = {rule_id(wanted.topic, term) for term in wanted.position}
        places = [
            x.start for x in scan.positions if x.topic == wanted.topic and x.start is not None
        ]
        places += [finding.end - 1 for finding in scan.findings if finding.rule_id in ids]
        settled = [
            (section, {term: value for term, value in terms.items() if term in wanted.position})
            for section, terms in readings.get(wanted.topic, ())
            if terms.keys() & wanted.position.keys()
            and any(section.start <= at < section.end for at in places)
        ]
        failing = [each for each in settled if _short(playbook, wanted, each[1])]
        if not settled:
            continue
        section, terms = max(failing or settled, key=_rank)
        point = _point(wanted.topic, section, terms)
        point["title"] = wanted.title or point["title"]
        point["position"] = {
            term: wanted.position[term].model_dump(exclude_defaults=True) for term in terms
        }
        if short := _short(playbook, wanted, terms):
            offending = [_offending(matter, section, wanted.topic, term) for term in short]
            point |= {"severity": wanted.severity, "sources": [f"playbook §{number}"]}
            point["offending"] = list(dict.fromkeys(filter(None, offending)))
        yield point


def placeholder_point(matter: Matter) -> Point:
    """For a contract in which no term can be read."""
    (document,) = matter.paper.values()
    anchor = f"{document.id} §{document.sections[0].id}"
    return {"id": "opening", "title": "The opening", "anchors": [anchor], "about": "opening"}


def _readings(matter: Matter) -> dict[str, list[_Reading]]:
    (document,) = matter.paper.values()
    found: dict[str, list[_Reading]] = {}
    for section in document.sections:
        if section.end - section.start <= _LONGEST_CLAUSE:
            for topic, terms in matter.derived(PaperTerms).of(document, section).items():
                found.setdefault(topic, []).append((section, terms))
    return found


def _rank(reading: _Reading) -> tuple[int, int]:
    section, terms = reading
    return len(terms), section.start - section.end


def _point(topic: str, section: Section, terms: Mapping[str, str]) -> Point:
    return {
        "id": topic,
        "title": topic_title(topic),
        "anchors": [f"contract §{section.id}"],
        "topic": topic,
        "paper": dict(terms),
    }


def topic_title(topic: str) -> str:
    return topic.replace("_", " ").capitalize().replace("Ip ", "IP ")


def _short(playbook: Playbook, point: PlaybookPoint, terms: Mapping[str, str]) -> list[str]:
    return [term for term in terms if playbook.standing(point, term, terms[term]) < FALLBACK]


def _offending(matter: Matter, section: Section, topic: str, name: str) -> str | None:
    """The term's figure, or else the words that it was read from."""
    body = matter.documents["contract"].body_of(section)
    if not (term := read_terms(body, topic, matter.parties).get(name)):
        return None
    start, end = figure_for(body, (term.start, term.end), term.value) or (term.start, term.end)
    return " ".join(body[start:end].split())
