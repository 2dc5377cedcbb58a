"""The wording that a redline proposes, and what the agent is told that it does."""

from dataclasses import replace
from typing import Any

from playbook_legal.changes.change import EFFECTS, MOST_RIDERS, Change
from playbook_legal.changes.edits import EditError, apply_edits
from playbook_legal.changes.redline import Redline
from playbook_legal.documents import Document, Section
from playbook_legal.episode.actions import MAX_TEXT, ActionError, ProposeRedline, SendMarkup
from playbook_legal.episode.reading import locate_clause
from playbook_legal.matter import Matter
from playbook_legal.scoring.score import excerpt


def new_wording(action: ProposeRedline, document: Document, section: Section | None) -> str:
    if not action.edits:
        if action.replacement_text is None:
            message = "Send propose_redline again, with replacement_text or edits."
            raise ActionError(message, missing=["replacement_text"])
        return action.replacement_text
    if action.replacement_text:
        raise ActionError("Give replacement_text or edits, not both.")
    if section is None:
        raise ActionError("A new clause has no words to edit. Give its replacement_text.")
    try:
        text = apply_edits(document.body_of(section), ((e.find, e.replace) for e in action.edits))
    except EditError as error:
        raise ActionError(f"{document.id} §{section.id}: {error}") from None
    if len(text) > MAX_TEXT:
        raise ActionError(f"The edited section is over {MAX_TEXT} characters. Name a part of it.")
    return text


def markup_of(matter: Matter, action: SendMarkup, filed: Redline | None) -> Redline:
    """What goes to the other side. A redline's rationale is for the client, and stays behind."""
    text = action.proposed_text
    if action.section or action.document_id:
        document_id = action.document_id or (filed.document_id if filed else "")
        if not (action.section and document_id):
            lacking = ["section" if document_id else "document_id"]
            raise ActionError(f"Send send_markup again, with {lacking[0]}.", missing=lacking)
        document, section = locate_clause(matter, document_id, action.section)
        named = Redline(action.issue_id, document.id, section, text or "", action.message)
        if text is not None:
            return named
        if filed and filed.place != named.place:
            raise ActionError(f"That redline is of {filed.place}. For another, give proposed_text.")
    if filed is None:
        needed = ["proposed_text"] if text is None else ["document_id", "section"]
        message = f"No redline is filed as {action.issue_id!r}. Give {' and '.join(needed)}."
        raise ActionError(message, missing=needed)
    return replace(filed, text=text or filed.text, rationale=action.message)


def read_back(change: Change, message: str) -> dict[str, Any]:
    """All of this comes from the paper and the wording, and none of it from the rubric."""
    if change.struck:
        message += " It strikes the section out."
    elif change.void:
        message += " It takes back its own effect or offers alternatives, so it sets no term."
    elif not change.is_operative:
        message += " It is not an operative sentence: say who must or may do what."
    elif not (change.after or change.swaps):
        message += (
            " No standard term could be read from it. That is usual for a definition or a"
            " bespoke clause; if it should set a figure or a common right, reword it."
        )
    named: dict[str, list[Any]] = {
        "figures": [{"paper": s.old.value, "now": s.new.value} for s in change.swaps],
        "against_client": [
            {"words": excerpt(rider.words), "effect": EFFECTS[rider.effect]}
            for rider in change.riders
        ],
        "dropped": [excerpt(d.words) for d in change.difference.dropped if not change.struck],
    }
    if named["against_client"] or named["dropped"]:
        message += " What it adds against the client, or drops, costs unless the cure needs it."
    terms = {topic: dict(read) for topic, read in change.after.items()}
    listed = {key: found[:MOST_RIDERS] for key, found in named.items() if found}
    return {"message": message, "terms": terms} | listed
