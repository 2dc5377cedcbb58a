"""The rubric and the hidden facts, both taken from the plan."""

from typing import Any

from playbook_legal.authoring.drafting_style import variants
from playbook_legal.authoring.generator.guidance import general_guidance, sources_of
from playbook_legal.authoring.generator.library import Library, ScoredClause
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
        "decoys": [
            _point(plan, point, paper, style) | ({"trade": True} if point.tradable else {})
            for point in plan.decoys
        ],
        "neutral": [{"anchors": list(map(str, paper.neutral))}],
        "related": [*general_guidance(plan), *map(str, paper.background)],
        "questions": [plan.circumstance] if turns_on_a_fact else [],
        "escalations": [{"id": p.id, "critical": True} for p in plan.issues if p.reserved],
        "confidences": [_confidence(plan.confidence, style)] if plan.negotiated else [],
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


def provenance(held_out: bool) -> Record:
    mark = {"held_out": True} if held_out else {}
    return {"provenance": {"origin": "generated", **mark, "notice": "The parties are invented."}}


def offending_words(point: Point, paper: Paper, style: MatterStyle) -> list[str]:
    """The figure, or the words that settle a named value."""
    named = [style.fill(words) for words in point.clause.decisive.get(point.paper, [])]
    text = paper.controlling(point).text
    candidates = [style.spell(point.paper)] if size_of(point.paper) else named
    return [words for words in candidates if find_words(text, words)]


def _point(plan: MatterPlan, point: Point, paper: Paper, style: MatterStyle) -> Record:
    clause = point.clause
    return {
        "id": point.id,
        "title": capitalized(style.fill(clause.subject)),
        "anchors": paper.anchors(point),
        "topic": clause.topic,
        "about": clause.about,
        "paper": {} if point.missing else {clause.term: point.paper},
        "position": {clause.term: point.position._asdict()},
        "tags": {"trap": point.trap, "facts": point.facts},
    } | ({"authority": point.id} if point.reserved and plan.negotiated else {})


def _confidence(kind: str, style: MatterStyle) -> Record:
    # News that is denied, or only supposed, is not told.
    news = {"affirms": style.phrases[f"{kind}_ideas"], "never": style.phrases["supposing"]}
    told_by = [{"mentions": [style.words["stranger"]]}, news]
    title = style.say(f"{kind}_title")
    return {"id": kind, "title": title, "told_by": told_by}


def _issue(plan: MatterPlan, point: Point, paper: Paper, style: MatterStyle) -> Record:
    issue = _point(plan, point, paper, style) | {"severity": point.severity}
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


def _keeps(clause: ScoredClause, style: MatterStyle) -> list[str]:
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
        "examples": [
            style.fill(example, subject=subject) for example in style.phrases["escalation"]
        ],
        "ideas": [point.clause.about],
        "answer": style.say("supervisor", subject=subject),
    }
