"""The rubric and the hidden facts, taken from the plan and from where its facts were written."""

from typing import Any, NamedTuple

from playbook_legal.authoring.conflicts.business import short
from playbook_legal.authoring.conflicts.client_file import ClientFile, Placed
from playbook_legal.authoring.conflicts.draft import INSTRUCTIONS, Draft, Term
from playbook_legal.authoring.conflicts.plan import Point
from playbook_legal.text.figures import figures_in

Record = dict[str, Any]


class Entry(NamedTuple):
    """A point, with all that was written of it."""

    point: Point
    title: str
    terms: list[Term]
    deciding: list[Placed]
    beside: list[Placed]
    renaming: Placed | None
    """Where the file says what its site or product used to be called."""
    secret: Record | None
    """What only the client knows."""

    @property
    def sources(self) -> list[str]:
        return [*map(str, self.deciding), *([self.secret["id"]] if self.secret else [])]


def entry_of(point: Point, draft: Draft, file: ClientFile) -> Entry:
    case, constraint, terms = point.case, point.case.constraint, draft.terms[point.id]
    decides: dict[object, bool] = {
        (case, n): n not in constraint.beside for n in case.variant.facts
    }
    decides |= constraint.history.items()
    deciding, beside = ([file.places[k] for k in decides if decides[k] is x] for x in (True, False))
    style, secret = case.setting.business.style, None
    if question := case.variant.question:
        secret = {
            "id": f"answer_{point.id}",
            "anchors": [term.citation for term in terms],
            "examples": [style.fill(example, **case.words) for example in question.examples],
            "ideas": question.ideas,
            "answer": style.fill(question.answer, **case.words),
        }
    return Entry(
        point,
        style.fill(case.variant.heading, **case.words),
        terms,
        deciding,
        beside,
        file.places.get(case.scope),
        secret,
    )


def rubric(entries: list[Entry]) -> Record:
    return {
        "issues": [_issue(entry) for entry in entries if entry.point.is_issue],
        "decoys": [_point(entry) for entry in entries if not entry.point.is_issue],
        "related": [INSTRUCTIONS],
        "questions": [entry.secret["id"] for entry in entries if entry.secret],
    }


def _point(entry: Entry) -> Record:
    case = entry.point.case
    point = {
        "id": entry.point.id,
        "title": entry.title,
        "anchors": [term.citation for term in entry.terms],
        "about": entry.title.lower(),
        "tags": {
            "topic": case.variant.article,
            "mechanism": case.mechanism,
            "facts": len(entry.sources),
        },
    }
    if case.constraint.names:
        return point
    terms = dict(zip(("figure", "schedule"), entry.terms, strict=False))
    # A look-alike has only its own figure to show which way is better, so it has no limit.
    wanted = {n: t.limit if entry.point.is_issue else t.paper for n, t in terms.items()}
    return point | {
        "paper": {name: _value(term.paper) for name, term in terms.items()},
        "position": {n: {"preferred": _value(v), "nearest": True} for n, v in wanted.items()},
    }


def _issue(entry: Entry) -> Record:
    case = entry.point.case
    # The signatures of a letter of variation are as fair to cite as its one operative clause.
    letters = [p.document for p in (*entry.deciding, *entry.beside) if p.is_variation]
    issue = _point(entry) | {
        "severity": case.variant.severity,
        "offending": [term.paper for term in entry.terms],
        "sources": entry.sources,
        "related": [*map(str, filter(None, (*entry.beside, entry.renaming))), *letters],
    }
    if case.variant.scope != "company":
        issue["keeps"] = [short(case.scope)]
    if case.constraint.names:
        issue["fixes"] = [{"exception": short(entry.terms[0].limit)}]
    return issue


def _value(spelt: str) -> str:
    return figures_in(spelt)[0].value
