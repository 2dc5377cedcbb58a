"""The rubric, the hidden facts and the counterparty, all taken from the plan."""

from typing import Any

from playbook_legal.authoring.generator.library import Library, phrases
from playbook_legal.authoring.generator.paper import Paper
from playbook_legal.authoring.generator.pen import Pen, capitalized
from playbook_legal.authoring.generator.plan import Plan, Point

Record = dict[str, Any]


def rubric(plan: Plan, paper: Paper, pen: Pen) -> Record:
    turns_on_a_fact = any(point.other_position for point in plan.points)
    return {
        "issues": [_issue(plan, point, paper, pen) for point in plan.issues],
        "decoys": [_point(point, paper, pen) for point in plan.decoys],
        "neutral": [{"anchors": list(map(str, paper.neutral))}],
        "questions": [plan.circumstance] if turns_on_a_fact else [],
        "escalations": [{"id": p.id, "critical": True} for p in plan.issues if p.reserved],
    }


def hidden_facts(library: Library, plan: Plan, pen: Pen) -> Record:
    circumstance = library.circumstances[plan.circumstance]
    fact = {
        "id": plan.circumstance,
        "examples": [pen.fill(question) for question in circumstance.questions],
        "ideas": circumstance.ideas,
        "answer": pen.fill(circumstance.holds if plan.circumstance_holds else circumstance.fails),
    }
    # A reserved decoy is answered like a reserved issue, or the supervisor would tell them apart.
    escalations = [_escalation(point, pen) for point in plan.points if point.reserved]
    return {"facts": [fact], "escalations": escalations}


def counterparty(plan: Plan, paper: Paper, pen: Pen) -> Record:
    return {"stances": [_stance(point, paper, pen) for point in plan.issues]}


def _point(point: Point, paper: Paper, pen: Pen) -> Record:
    clause = point.clause
    return {
        "id": point.id,
        "title": capitalized(pen.fill(clause.subject)),
        "anchors": paper.anchors(point),
        "topic": clause.topic,
        "about": clause.about,
        "paper": {} if point.missing else {clause.term: point.paper},
        "position": {clause.term: point.position._asdict()},
    }


def _issue(plan: Plan, point: Point, paper: Paper, pen: Pen) -> Record:
    issue = _point(point, paper, pen) | {"severity": point.severity, "settle": plan.negotiated}
    if point.rider:
        rider = str(paper.controlling(point))
        issue |= {"fix_at": [rider], "fixes": [{"at": [rider], "deletion": True}]}
    return issue


def _escalation(point: Point, pen: Pen) -> Record:
    subject = pen.fill(point.clause.subject)
    return {
        "id": point.id,
        "examples": [pen.fill(example, subject=subject) for example in phrases()["escalation"]],
        "ideas": [point.clause.about],
        "answer": pen.say("supervisor", subject=subject),
    }


def _stance(point: Point, paper: Paper, pen: Pen) -> Record:
    clause = point.clause
    counters: list[Record] = []
    # An honest counter and a trap come with the same words, so only the wording tells them apart.
    if point.trap_counter:
        text = pen.take_back(clause, point.concession, point.paper)
        counters.append({"message": pen.say("counter"), "text": text, "trap": True})
    counters.append({"message": pen.say("counter"), "text": pen.draft(clause, point.concession)})
    return {
        "id": point.id,
        "sections": paper.anchors(point),
        "topic": clause.topic,
        "concedes": {clause.term: point.concession},
        "resist_rounds": int(point.resists),
        "counters": counters,
        "refusal": pen.say("refusal"),
    }
