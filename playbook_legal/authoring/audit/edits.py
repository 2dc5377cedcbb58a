"""Rewriting the text fields of a list of actions."""

from collections.abc import Callable, Collection
from typing import Any

from playbook_legal.clauses import sentences

Actions = list[dict[str, Any]]

WORDING = frozenset({"replacement_text", "proposed_text"})
PROSE = frozenset({"title", "analysis", "recommendation", "rationale", "summary"})
REQUESTS = frozenset({"question", "topic", "reason"})


def rewritten(actions: Actions, fields: Collection[str], edit: Callable[[str], str]) -> Actions:
    return [
        {key: edit(value) if key in fields else value for key, value in action.items()}
        for action in actions
    ]


def each_sentence(edit: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "\n\n".join(edit(text[start:end]) for start, end in sentences(text))


def with_quotes(actions: Actions, edit: Callable[[dict[str, str]], dict[str, str]]) -> Actions:
    return [
        action | {"quotes": [edit(quote) for quote in action["quotes"]]}
        if action.get("quotes")
        else action
        for action in actions
    ]
