"""Rewriting a list of actions."""

import re
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from typing import Any

from playbook_legal.changes.edits import apply_edits
from playbook_legal.clauses import find_quantities, same_value, sentences
from playbook_legal.episode.reading import locate_clause
from playbook_legal.matter import Matter
from playbook_legal.text.values import size_of, spell

Action = dict[str, Any]
Actions = list[Action]

WORDING = frozenset({"replacement_text", "proposed_text"})
PROSE = frozenset({"title", "analysis", "recommendation", "rationale", "summary"})
REQUESTS = frozenset({"question", "topic", "reason"})


def rewritten(actions: Actions, fields: Collection[str], edit: Callable[[str], str]) -> Actions:
    return [
        {key: edit(value) if key in fields and value else value for key, value in action.items()}
        for action in actions
    ]


def each_sentence(edit: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "\n\n".join(edit(text[start:end]) for start, end in sentences(text))


def with_each(actions: Actions, field: str, edit: Callable[[Any], Any]) -> Actions:
    """Edit every item of a field that is a list, such as ``quotes``."""
    return [a | {field: list(map(edit, a[field]))} if a.get(field) else a for a in actions]


def without(action: Action, *fields: str) -> Action:
    return {key: value for key, value in action.items() if key not in fields}


def in_prose(actions: Actions) -> Actions:
    """With none of the fields that are read in place of the prose."""
    return [without(action, "sources", "figures", "points") for action in actions]


def old_text(matter: Matter, redline: Action) -> str:
    document, section = locate_clause(matter, redline["document_id"], str(redline["section"]))
    return document.body_of(section) if section else ""


def expanded(matter: Matter, actions: Actions) -> Actions:
    """With each redline's edits made, and each redline and markup given as its whole text."""
    filed: dict[str, Action] = {}

    def expand(action: Action) -> Action:
        if action.get("edits"):
            edits = ((edit["find"].strip(), edit["replace"].strip()) for edit in action["edits"])
            text = apply_edits(old_text(matter, action), edits)
            action = without(action, "edits") | {"replacement_text": text}
        if action["type"] == "propose_redline":
            filed[action["issue_id"]] = action
        elif action["type"] == "send_markup" and (redline := filed.get(action["issue_id"])):
            place = {key: redline[key] for key in ("document_id", "section")}
            return place | {"proposed_text": redline["replacement_text"]} | action
        return action

    return list(map(expand, actions))


def exchanging(values: Mapping[str, str]) -> Callable[[str], str]:
    """Replace each figure that equals a key with that key's value."""
    return each_figure(lambda old: next((values[v] for v in values if same_value(old, v)), None))


def each_figure(respell: Callable[[str], str | None]) -> Callable[[str], str]:
    def edit(text: str) -> str:
        pieces, done = [], 0
        for quantity in find_quantities(text):
            if new := respell(quantity.value):
                pieces += [text[done : quantity.start], new]
                done = quantity.end
        return "".join([*pieces, text[done:]])

    return edit


def scaled(value: str, times: float) -> str | None:
    """A quantity so many times over, in whole units where it is that large."""
    number = re.search(r"[\d.]+", value)
    if number is None or not size_of(value):
        return None
    size = Decimal(number[0]) * Decimal(str(times))
    return spell(size // 1 or size, value.replace(number[0], "").strip()) if size else None
