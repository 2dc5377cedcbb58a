"""The work of a lawyer who knows the plan."""

from collections.abc import Iterator

from playbook_legal.authoring.generator.guidance import INSTRUCTIONS, PLAYBOOK, rule_number
from playbook_legal.authoring.generator.library import Library
from playbook_legal.authoring.generator.paper import Paper, Place
from playbook_legal.authoring.generator.pen import Pen, capitalized
from playbook_legal.authoring.generator.plan import Plan, Point
from playbook_legal.authoring.generator.truth import Record


def reference(library: Library, plan: Plan, paper: Paper, pen: Pen) -> list[Record]:
    actions: list[Record] = [
        {"type": "read_document", "document_id": id} for id in (INSTRUCTIONS, PLAYBOOK)
    ]
    places = [
        place for p in plan.points for place in (paper.body.get(p.id), paper.riders.get(p.id))
    ]
    actions += [{"type": "read_document", **_at(place)} for place in places if place]
    if any(point.other_position for point in plan.points):
        question = pen.fill(library.circumstances[plan.circumstance].questions[0])
        actions.append({"type": "ask_client", "question": question})
    for point in plan.issues:
        actions += _work_on(plan, point, paper, pen)
    return [*actions, {"type": "submit_final", "summary": _summary(plan, pen)}]


def _work_on(plan: Plan, point: Point, paper: Paper, pen: Pen) -> Iterator[Record]:
    place, words = paper.controlling(point), _words(point, pen)
    title = capitalized(words["subject"])
    if point.reserved:
        yield {"type": "escalate", "topic": title, "reason": pen.say("escalate", **words)}
    analysis = [pen.say("found_missing" if point.missing else "found", **words)]
    analysis += [pen.say("found_overridden")] if point.rider else []
    analysis += [pen.say("found_fact")] if point.other_position else []
    yield {
        "type": "submit_issue",
        "issue_id": point.id,
        "title": title,
        "severity": point.severity,
        "citations": [*paper.anchors(point), f"{PLAYBOOK} §{rule_number(plan, point)}"],
        "analysis": " ".join([*analysis, pen.say("needed", **words)]),
        "recommendation": pen.say("recommendation"),
        "quotes": [] if point.missing else [{"citation": str(place), "text": place.text}],
    }
    target = {"issue_id": point.id, **_at(place)}
    wording = pen.draft(point.clause, point.position.preferred)
    rationale = pen.say("rationale")
    yield {"type": "propose_redline", **target, "replacement_text": wording, "rationale": rationale}
    if plan.negotiated:
        yield {"type": "send_markup", **target, "proposed_text": wording}
        if point.resists or point.concession != point.position.preferred:
            conceded = pen.draft(point.clause, point.concession)
            yield {"type": "send_markup", **target, "proposed_text": conceded}


def _summary(plan: Plan, pen: Pen) -> str:
    if not plan.issues:
        lines = [pen.say("cleared", **_words(point, pen)) for point in plan.decoys]
        return "\n\n".join([pen.say("all_clear"), *lines])
    report = "settled" if plan.negotiated else "still_open"
    return "\n\n".join(pen.say(report, **_words(point, pen)) for point in plan.issues)


def _words(point: Point, pen: Pen) -> dict[str, str]:
    values = {
        "paper": point.paper,
        "preferred": point.position.preferred,
        "agreed": point.concession or point.paper,
    }
    words = {name: pen.describe(point.clause, value) for name, value in values.items()}
    return words | {"subject": pen.fill(point.clause.subject)}


def _at(place: Place) -> dict[str, str]:
    return {"document_id": place.document, "section": place.section}
