"""A first rubric for an author's own contract, from the terms that can be read in it."""

from collections.abc import Iterator, Mapping
from typing import Any

from playbook_legal.changes.change import PaperTerms
from playbook_legal.clauses import topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.matter import Matter
from playbook_legal.text.figures import as_figure
from playbook_legal.text.values import size_of

_LONGEST_CLAUSE = 6_000


def draft_points(matter: Matter) -> Iterator[dict[str, Any]]:
    """For each topic, the narrowest section that settles the most of it.

    Only the author knows the client's position, so each starts as the paper's own terms.
    """
    (document,) = matter.paper.values()
    best: dict[str, tuple[tuple[int, int], str, Mapping[str, str]]] = {}
    for section in document.sections:
        if section.end - section.start <= _LONGEST_CLAUSE:
            for topic, terms in matter.derived(PaperTerms).of(document, section).items():
                rank = (len(terms), section.start - section.end)
                if topic not in best or rank > best[topic][0]:
                    best[topic] = (rank, section.id, terms)
    for topic, (_, section_id, terms) in best.items():
        if matter.client_role(topics()[topic].roles):
            yield {
                "id": topic,
                "title": topic.replace("_", " ").capitalize(),
                "anchors": [f"{document.id} §{section_id}"],
                "topic": topic,
                "paper": dict(terms),
                "position": {term: {"preferred": value} for term, value in terms.items()},
            }


def placeholder_point(matter: Matter) -> dict[str, Any]:
    """For a contract in which no term can be read."""
    (document,) = matter.paper.values()
    anchor = f"{document.id} §{document.sections[0].id}"
    return {"id": "opening", "title": "The opening", "anchors": [anchor], "about": "opening"}


def clearing_entry(point: Mapping[str, Any]) -> dict[str, str]:
    entry = {"citation": point["anchors"][0], "status": "acceptable"}
    figure = next(filter(as_figure, point.get("paper", {}).values()), None)
    return entry | ({"figure": figure} if figure else {})


def clearing_sentence(point: Mapping[str, Any]) -> str:
    if "topic" not in point:
        return "The opening of the contract meets our position."
    known = vocabulary(point["topic"])
    terms = []
    for term, value in point["paper"].items():
        wordings = known.says.get(value) or [value.replace("_", " ")]
        said = value if size_of(value) else _first(wordings[0])
        if known.party and value in known.roles:
            terms.append(f"the {value} is the one to {_first(known.party)}")
        else:
            terms.append(f"the {term.replace('_', ' ')} is {said}")
    return f"On {_first(known.about)}, {' and '.join(terms)}, which meets our position."


def _first(wordings: str) -> str:
    return wordings.partition("|")[0].replace("*", "").strip()
