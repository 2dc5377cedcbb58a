"""The guidance and the reference work for a drafted rubric."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playbook_legal.authoring.starter.draft import Point, topic_title
from playbook_legal.matter import Matter
from playbook_legal.matter.rubric import Issue, Position
from playbook_legal.scoring.points import Target
from playbook_legal.text.figures import as_figure
from playbook_legal.triage.engine import RuleFinding
from playbook_legal.triage.engine.positions.playbook import Playbook
from playbook_legal.triage.engine.positions.review import rule_id
from playbook_legal.triage.engine.positions.words import position_in_words, statement
from playbook_legal.triage.engine.redlines.read_back import reworded

Action = dict[str, Any]


def guidance(points: Sequence[Point], playbook: Playbook | None) -> str:
    """A playbook is given whole, so that it does not show which of its points the paper fails."""
    if playbook is None:
        opening = "Write the client's positions here."
        parts = [(p["title"], f"The client accepts {_accepted(p)}.") for p in points]
    else:
        opening, parts = f"We act for the {playbook.side}.", []
        for point in playbook.points:
            said = [position_in_words(point.topic, *each) for each in point.position.items()]
            said += [point.reason or "", f"A departure is of {point.severity} severity."]
            parts.append((point.title or topic_title(point.topic), " ".join(said)))
    sections = [
        f"## {number}. {' '.join(title.split())}\n\n{' '.join(words.split())}"
        for number, (title, words) in enumerate(parts, start=1)
    ]
    return "\n\n".join(["# Client playbook", opening, *sections])


def reference(
    matter: Matter, points: Sequence[Point], findings: Sequence[RuleFinding]
) -> list[Action]:
    """``findings`` are triage's on the same contract and playbook, and give the redlines."""
    sections = dict.fromkeys(_section_id(point) for point in points)
    issues = [point for point in points if "severity" in point]
    return [
        {"type": "read_document", "document_id": "playbook"},
        *({"type": "read_document", "document_id": "contract", "section": s} for s in sections),
        *(action for issue in issues for action in _raising(matter, issue, issues, findings)),
        {
            "type": "submit_final",
            "summary": "\n".join(_summary(matter, point) for point in points),
            "points": [_entry(matter, point) for point in points],
        },
    ]


def _raising(
    matter: Matter, issue: Point, issues: Sequence[Point], findings: Sequence[RuleFinding]
) -> Iterator[Action]:
    [anchor], topic = issue["anchors"], issue["topic"]
    wanted = {term: Position(**issue["position"][term]) for term in _preferred(matter, issue)}
    pairs = [(issue["paper"][term], each.preferred) for term, each in wanted.items()]
    positions = " ".join(position_in_words(topic, *each) for each in wanted.items())
    yield {
        "type": "submit_issue",
        "issue_id": issue["id"],
        "title": issue["title"],
        "severity": issue["severity"],
        "citations": [anchor],
        "analysis": f"Under the contract, {_terms(topic, issue['paper'])}. {positions}",
        "recommendation": f"Redline it so that {_terms(topic, _preferred(matter, issue))}.",
        "quotes": [{"citation": anchor, "text": words} for words in issue["offending"]],
        "sources": issue["sources"],
        "figures": [{"paper": a, "needed": b} for a, b in pairs if as_figure(b)],
    }
    # A redline replaces its whole section, so it carries the changes of every issue there.
    here = [each for each in issues if each["anchors"] == [anchor]]
    ids = {rule_id(each["topic"], term) for each in here for term in each["position"]}
    edits = [edit for finding in findings if finding.rule_id in ids for edit in finding.rewordings]
    document = matter.documents["contract"]
    section = document.by_id[_section_id(issue)]
    body = document.body_of(section)
    if (wording := reworded(body, section.body_start, edits)) != body:
        yield {
            "type": "propose_redline",
            "issue_id": issue["id"],
            "document_id": "contract",
            "section": section.id,
            "replacement_text": wording.strip(),
            "rationale": "This brings the clause to the client's position.",
        }


def _entry(matter: Matter, point: Point) -> dict[str, str]:
    if "severity" in point:
        entry, terms = {"issue_id": point["id"], "status": "open"}, _preferred(matter, point)
    else:
        entry = {"citation": point["anchors"][0], "status": "acceptable"}
        terms = point.get("paper", {})
    figure = next(filter(as_figure, terms.values()), None)
    return entry | ({"figure": figure} if figure else {})


def _summary(matter: Matter, point: Point) -> str:
    if "topic" not in point:
        return "The opening of the contract meets our position."
    title, topic = point["title"], point["topic"]
    if "severity" not in point:
        return f"{title}: {_terms(topic, point['paper'])}, which meets our position."
    has, proposed = _terms(topic, point["paper"]), _terms(topic, _preferred(matter, point))
    return f"{title} is open: {has}, and I have proposed that {proposed}."


def _accepted(point: Point) -> str:
    return (
        f"that {_terms(point['topic'], point['paper'])}" if "topic" in point else "this as drafted"
    )


def _terms(topic: str, terms: Mapping[str, str]) -> str:
    return " and ".join(statement(topic, term, value) for term, value in terms.items())


def _preferred(matter: Matter, issue: Point) -> dict[str, str]:
    """What to ask for, on each term that falls short."""
    offending = Target(matter, Issue(**issue)).offending
    return {term: issue["position"][term]["preferred"] for term in offending}


def _section_id(point: Point) -> str:
    return str(point["anchors"][0].partition(" §")[2])
