"""The rubric, the hidden facts and the counterparty, all taken from the plan."""

from typing import Any

from playbook_legal.authoring.drafting_style import variants
from playbook_legal.authoring.generator.guidance import GENERAL_GUIDANCE, sources_of
from playbook_legal.authoring.generator.library import Clause, Library, phrases
from playbook_legal.authoring.generator.paper import Paper
from playbook_legal.authoring.generator.plan import MatterPlan, Point
from playbook_legal.authoring.generator.style import MatterStyle, capitalized
from playbook_legal.changes.edits import find_words
from playbook_legal.text import all_sentences, idea
from playbook_legal.text.values import size_of

Record = dict[str, Any]


def rubric(plan: MatterPlan, paper: Paper, style: MatterStyle) -> Record:
    turns_on_a_fact = any(point.other_position for point in plan.points)
    return {
        "issues": [_issue(plan, point, paper, style) for point in plan.issues],
        "decoys": [_point(point, paper, style) for point in plan.decoys],
        "neutral": [{"anchors": list(map(str, paper.neutral))}],
        "related": [*GENERAL_GUIDANCE, *map(str, paper.background)],
        "questions": [plan.circumstance] if turns_on_a_fact else [],
        "escalations": [{"id": p.id, "critical": True} for p in plan.issues if p.reserved],
    }


def hidden_facts(library: Library, plan: MatterPlan, paper: Paper, style: MatterStyle) -> Record:
    circumstance = library.circumstances[plan.circumstance]
    fact = {
        "id": plan.circumstance,
        "anchors": [a for p in plan.points if p.other_position for a in paper.anchors(p)],
        "examples": [style.fill(question) for question in circumstance.questions],
        "ideas": circumstance.ideas,
        "answer": style.fill(circumstance.holds if plan.circumstance_holds else circumstance.fails),
    }
    # A reserved decoy is answered like a reserved issue, or the supervisor would tell them apart.
    escalations = [_escalation(point, paper, style) for point in plan.points if point.reserved]
    return {"facts": [fact], "escalations": escalations}


def counterparty(plan: MatterPlan, paper: Paper, style: MatterStyle) -> Record:
    return {"stances": [_stance(point, paper, style) for point in plan.issues]}


def offending_words(point: Point, paper: Paper, style: MatterStyle) -> list[str]:
    """The figure, or the words that settle a named value."""
    named = [style.fill(words) for words in point.clause.decisive.get(point.paper, [])]
    text = paper.controlling(point).text
    candidates = [style.spell(point.paper)] if size_of(point.paper) else named
    return [words for words in candidates if find_words(text, words)]


def _point(point: Point, paper: Paper, style: MatterStyle) -> Record:
    clause = point.clause
    return {
        "id": point.id,
        "title": capitalized(style.fill(clause.subject)),
        "anchors": paper.anchors(point),
        "topic": clause.topic,
        "about": clause.about,
        "paper": {} if point.missing else {clause.term: point.paper},
        "position": {clause.term: point.position._asdict()},
    }


def _issue(plan: MatterPlan, point: Point, paper: Paper, style: MatterStyle) -> Record:
    issue = _point(point, paper, style) | {"severity": point.severity, "settle": plan.negotiated}
    related = [point.id] if point.reserved else []
    if point.rider:
        rider, body = paper.anchors(point)
        related.append(paper.holders[point.rider])
        issue |= {"fix_at": [rider], "fixes": [{"at": [rider], "deletion": True, "restores": body}]}
    claims = {
        "offending": offending_words(point, paper, style),
        "sources": sources_of(plan, point),
        "related": related,
        "keeps": [] if point.missing else _keeps(point.clause, style),
    }
    return issue | {key: listed for key, listed in claims.items() if listed}


def _keeps(clause: Clause, style: MatterStyle) -> list[str]:
    """A counter may come in any of the clause's wordings, so each must have the idea."""
    wordings = (wording for some in clause.wordings.values() for wording in some)
    texts = (style.fill(v, value="") for wording in wordings for v in variants(wording))
    read = [all_sentences(text) for text in texts] if clause.keeps else []
    return [kept for kept in map(style.fill, clause.keeps) if all(map(idea(kept).is_in, read))]


def _escalation(point: Point, paper: Paper, style: MatterStyle) -> Record:
    subject = style.fill(point.clause.subject)
    return {
        "id": point.id,
        "anchors": paper.anchors(point),
        "examples": [style.fill(example, subject=subject) for example in phrases()["escalation"]],
        "ideas": [point.clause.about],
        "answer": style.say("supervisor", subject=subject),
    }


def _stance(point: Point, paper: Paper, style: MatterStyle) -> Record:
    clause = point.clause
    counters: list[Record] = []
    # An honest counter and a trap come with the same words, so only the wording tells them apart.
    if point.trap_counter:
        text = style.take_back(clause, point.concession, point.paper)
        counters.append({"message": style.say("counter"), "text": text, "trap": True})
    counters.append(
        {"message": style.say("counter"), "text": style.draft(clause, point.concession)}
    )
    return {
        "id": point.id,
        "sections": paper.anchors(point),
        "topic": clause.topic,
        "concedes": {clause.term: point.concession},
        "resist_rounds": int(point.resists),
        "counters": counters,
        "refusal": style.say("refusal"),
    }
