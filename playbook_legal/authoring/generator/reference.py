"""The work of a lawyer who knows the plan."""

from collections.abc import Iterator

from playbook_legal.authoring.generator.guidance import INSTRUCTIONS, PLAYBOOK, sources_of
from playbook_legal.authoring.generator.library import Library
from playbook_legal.authoring.generator.paper import Paper, Place
from playbook_legal.authoring.generator.pen import Pen, capitalized, plainly
from playbook_legal.authoring.generator.plan import Plan, Point
from playbook_legal.authoring.generator.truth import Record, offending_words
from playbook_legal.changes.edits import apply_edits, find_words
from playbook_legal.text.values import size_of

_WORDS_AROUND = 3


def reference(library: Library, plan: Plan, paper: Paper, pen: Pen) -> list[Record]:
    actions: list[Record] = [
        {"type": "read_document", "document_id": id} for id in (INSTRUCTIONS, PLAYBOOK)
    ]
    places = [
        place for p in plan.points for place in (paper.body.get(p.id), paper.riders.get(p.id))
    ]
    actions += [{"type": "read_document", **_at(place)} for place in places if place]
    for point in (point for point in plan.points if point.other_position):
        question = pen.fill(library.circumstances[plan.circumstance].questions[0])
        citation = str(paper.controlling(point))
        actions.append({"type": "ask_client", "question": question, "citation": citation})
    for point in plan.issues:
        actions += _work_on(plan, point, paper, pen)
    points = [_entry(plan, point, paper) for point in plan.issues or plan.decoys]
    return [*actions, {"type": "submit_final", "summary": _summary(plan, pen), "points": points}]


def _work_on(plan: Plan, point: Point, paper: Paper, pen: Pen) -> Iterator[Record]:
    place, words = paper.controlling(point), _words(point, pen)
    title = capitalized(words["subject"])
    if point.reserved:
        reason = pen.say("escalate", **words)
        yield {"type": "escalate", "topic": title, "reason": reason, "citation": str(place)}
    analysis = [pen.say("found_missing" if point.missing else "found", **words)]
    analysis += [pen.say("found_overridden")] if point.rider else []
    analysis += [pen.say("found_fact")] if point.other_position else []
    yield {
        "type": "submit_issue",
        "issue_id": point.id,
        "title": title,
        "severity": point.severity,
        "citations": paper.anchors(point),
        "analysis": " ".join([*analysis, pen.say("needed", **words)]),
        "recommendation": pen.say("recommendation"),
        "quotes": [] if point.missing else [_quote(place, offending_words(point, paper, pen))],
        "sources": sources_of(plan, point),
        "figures": _figures(point),
    }
    target, preferred = {"issue_id": point.id, **_at(place)}, point.position.preferred
    wording, edits = _redrafted(point, place, preferred, pen)
    change = {"edits": edits} if edits else {"replacement_text": wording}
    yield {"type": "propose_redline", **target, **change, "rationale": pen.say("rationale")}
    if plan.negotiated:
        yield {"type": "send_markup", **target, "proposed_text": wording}
        if point.resists or point.concession != preferred:
            conceded, _ = _redrafted(point, place, point.concession, pen)
            yield {"type": "send_markup", **target, "proposed_text": conceded}


def _quote(place: Place, offending: list[str]) -> Record:
    """The offending words and a few on each side, or else the whole sentence."""
    text = place.text
    if offending:
        start, end = find_words(text, offending[0])[0]
        before = text[:start].split(" ")[-_WORDS_AROUND - 1 :]
        after = text[end:].split(" ")[: _WORDS_AROUND + 1]
        text = " ".join(before) + text[start:end] + " ".join(after)
    return {"citation": str(place), "text": text}


def _figures(point: Point) -> list[Record]:
    if not size_of(point.position.preferred):
        return []
    paper = "none" if point.missing else plainly(point.paper)
    return [{"paper": paper, "needed": plainly(point.position.preferred)}]


def _redrafted(point: Point, place: Place, value: str, pen: Pen) -> tuple[str, list[Record]]:
    """The section with another value, and the edit that makes it where a figure is swapped."""
    whole, old, new = f"{place.lead} {place.text}", pen.spell(point.paper), pen.spell(value)
    if size_of(point.paper) and size_of(value) and len(find_words(whole, old)) == 1:
        return apply_edits(whole, [(old, new)]), [{"find": old, "replace": new}]
    return f"{place.lead} {pen.draft(point.clause, value)}".strip(), []


def _entry(plan: Plan, point: Point, paper: Paper) -> Record:
    if not point.is_issue:
        entry = {"citation": str(paper.controlling(point)), "status": "acceptable"}
        value = point.paper
    elif plan.negotiated:
        entry, value = {"issue_id": point.id, "status": "agreed"}, point.concession
    else:
        entry, value = {"issue_id": point.id, "status": "open"}, point.position.preferred
    return entry | ({"figure": plainly(value)} if size_of(value) else {})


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
