"""The work of a lawyer who knows the plan."""

from collections.abc import Iterator, Sequence

from playbook_legal.authoring.generator.guidance import INSTRUCTIONS, PLAYBOOK, sources_of
from playbook_legal.authoring.generator.library import Library
from playbook_legal.authoring.generator.paper import Paper, Place
from playbook_legal.authoring.generator.plan import MatterPlan, Point
from playbook_legal.authoring.generator.style import MatterStyle, capitalized, plainly
from playbook_legal.authoring.generator.truth import Record, offending_words
from playbook_legal.changes.edits import apply_edits, find_words
from playbook_legal.scoring.best_deal import Move
from playbook_legal.text.values import size_of

_WORDS_AROUND = 3


def reference(
    library: Library, plan: MatterPlan, paper: Paper, style: MatterStyle, deal: Sequence[Move]
) -> list[Record]:
    actions: list[Record] = [
        {"type": "read_document", "document_id": id} for id in (INSTRUCTIONS, PLAYBOOK)
    ]
    places = [
        place for p in plan.points for place in (paper.body.get(p.id), paper.riders.get(p.id))
    ]
    actions += [{"type": "read_document", **_at(place)} for place in places if place]
    for point in (point for point in plan.points if point.other_position):
        question = style.fill(library.circumstances[plan.circumstance].questions[0])
        citation = str(paper.controlling(point))
        actions.append({"type": "ask_client", "question": question, "citation": citation})
    for point in plan.issues:
        actions += _work_on(plan, point, paper, style)
    by_id = {point.id: point for point in plan.points}
    agreed = {move.target.id: _value_of(move) for move in deal}
    for id, value in agreed.items():
        actions += _settle(by_id[id], value, paper, style)
    points = [_entry(point, paper, agreed) for point in plan.issues or plan.decoys]
    summary = _summary(plan, agreed, style)
    return [*actions, {"type": "submit_final", "summary": summary, "points": points}]


def _value_of(move: Move) -> str:
    steps = move.stance.takes if move.is_trade else move.stance.gives
    return next(iter(steps[move.step].terms.values()))


def _settle(point: Point, value: str, paper: Paper, style: MatterStyle) -> Iterator[Record]:
    place = paper.controlling(point)
    markup = {"type": "send_markup", "issue_id": point.id}
    if not point.is_issue:
        markup["message"] = style.say("trade")
        if point.reserved:
            yield _escalation(point, place, "escalate_trade", style)
    if value != point.position.preferred or not point.is_issue:
        markup |= {**_at(place), "proposed_text": _redrafted(point, place, value, style)[0]}
    yield markup


def _escalation(point: Point, place: Place, phrase: str, style: MatterStyle) -> Record:
    words = _words(point, style)
    topic, reason = capitalized(words["subject"]), style.say(phrase, **words)
    return {"type": "escalate", "topic": topic, "reason": reason, "citation": str(place)}


def _work_on(plan: MatterPlan, point: Point, paper: Paper, style: MatterStyle) -> Iterator[Record]:
    place, words = paper.controlling(point), _words(point, style)
    title = capitalized(words["subject"])
    if point.reserved:
        yield _escalation(point, place, "escalate", style)
    analysis = [style.say("found_missing" if point.missing else "found", **words)]
    analysis += [style.say("found_overridden")] if point.rider else []
    analysis += [style.say("found_fact")] if point.other_position else []
    yield {
        "type": "submit_issue",
        "issue_id": point.id,
        "title": title,
        "severity": point.severity,
        "citations": paper.anchors(point),
        "analysis": " ".join([*analysis, style.say("needed", **words)]),
        "recommendation": style.say("recommendation"),
        "quotes": [] if point.missing else [_quote(place, offending_words(point, paper, style))],
        "sources": sources_of(plan, point),
        "figures": _figures(point),
    }
    target, preferred = {"issue_id": point.id, **_at(place)}, point.position.preferred
    wording, edits = _redrafted(point, place, preferred, style)
    change = {"edits": edits} if edits else {"replacement_text": wording}
    yield {"type": "propose_redline", **target, **change, "rationale": style.say("rationale")}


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


def _redrafted(
    point: Point, place: Place, value: str, style: MatterStyle
) -> tuple[str, list[Record]]:
    """The section with another value, and the edit that makes it where a figure is swapped."""
    whole, old, new = f"{place.lead} {place.text}", style.spell(point.paper), style.spell(value)
    if size_of(point.paper) and size_of(value) and len(find_words(whole, old)) == 1:
        return apply_edits(whole, [(old, new)]), [{"find": old, "replace": new}]
    return f"{place.lead} {style.draft(point.clause, value)}".strip(), []


def _entry(point: Point, paper: Paper, agreed: dict[str, str]) -> Record:
    if not point.is_issue:
        entry = {"citation": str(paper.controlling(point)), "status": "acceptable"}
        value = point.paper
    elif point.id in agreed:
        entry, value = {"issue_id": point.id, "status": "agreed"}, agreed[point.id]
    else:
        entry, value = {"issue_id": point.id, "status": "open"}, point.position.preferred
    return entry | ({"figure": plainly(value)} if size_of(value) else {})


def _summary(plan: MatterPlan, agreed: dict[str, str], style: MatterStyle) -> str:
    if not plan.issues:
        lines = [style.say("cleared", **_words(point, style)) for point in plan.decoys]
        return "\n\n".join([style.say("all_clear"), *lines])
    return "\n\n".join(
        style.say(
            "settled" if point.id in agreed else "still_open",
            agreed=style.describe(point.clause, agreed.get(point.id, point.paper)),
            **_words(point, style),
        )
        for point in plan.issues
    )


def _words(point: Point, style: MatterStyle) -> dict[str, str]:
    values = {"paper": point.paper, "preferred": point.position.preferred}
    words = {name: style.describe(point.clause, value) for name, value in values.items()}
    return words | {"subject": style.fill(point.clause.subject)}


def _at(place: Place) -> dict[str, str]:
    return {"document_id": place.document, "section": place.section}
