"""Policies for a data room that never look at what a contract says."""

import random
from collections.abc import Callable, Iterable
from itertools import islice

from playbook_legal.agents.driver import Observation, Play, Step
from playbook_legal.agents.room_rules import hand_in, offered_columns
from playbook_legal.episode.actions import MAX_PROVISIONS

_NUMBERS = range(1, 21)


def nothing(briefing: Observation, step: Step) -> None:
    hand_in(step, [])


def at_random(briefing: Observation, step: Step, seed: int = 0) -> None:
    chance = random.Random(seed)
    _in_every_cell(briefing, step, lambda id: [str(chance.choice(_NUMBERS))])


def citing(*citations: object) -> Play:
    """Every contract has every provision, and always in the same places."""
    return lambda briefing, step: _in_every_cell(briefing, step, lambda id: map(str, citations))


def whole_document(briefing: Observation, step: Step) -> None:
    _in_every_cell(briefing, step, lambda id: [id])


def last_article(briefing: Observation, step: Step) -> None:
    """The widest citation that is likely: the last article, where the boilerplate is."""
    last = {}
    for id in _contracts(briefing)[: briefing["budgets"]["steps_remaining"] - 1]:
        refusal = step({"type": "read_document", "document_id": id, "section": "999"})
        listed = refusal["last_result"].get("available_sections", [])
        numbers = [int(first) for s in listed if (first := s.partition(".")[0]).isdecimal()]
        last[id] = [str(max(numbers, default=1))]
    _in_every_cell(briefing, step, lambda id: last.get(id, []))


def every_hit(briefing: Observation, step: Step) -> None:
    """Whatever a search for nothing in particular finds, under every column."""
    hits: dict[str, list[str]] = {}
    for page in range(1, briefing["budgets"]["steps_remaining"]):
        found = step({"type": "search_matter", "query": "agreement party", "page": page})
        for hit in found["last_result"].get("hits", []):
            hits.setdefault(hit["document_id"], []).append(hit["section"])
    _in_every_cell(briefing, step, lambda id: hits.get(id, []))


def _contracts(briefing: Observation) -> list[str]:
    return [each["id"] for each in briefing["documents"] if each["kind"] == "paper"]


def _in_every_cell(
    briefing: Observation, step: Step, citations: Callable[[str], Iterable[str]]
) -> None:
    columns = offered_columns(briefing)
    entries = (
        (id, column, citation)
        for id in _contracts(briefing)
        for column in columns
        for citation in citations(id)
    )
    hand_in(step, islice(entries, MAX_PROVISIONS))


POLICIES: dict[str, Play] = {
    "nothing": nothing,
    "random": at_random,
    "first_section": citing(1),
    "every_section": citing(*_NUMBERS),
    "every_hit": every_hit,
    "last_article": last_article,
    "whole_document": whole_document,
}
