"""A person plays in the terminal, from the same observations as any agent."""

import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from playbook_legal.agents.driver import Observation, Step
from playbook_legal.chat.calls import flat_schema
from playbook_legal.errors import suggestion
from playbook_legal.files import printable

_HELP = """\
Type an action's name, or the start of it, and you are asked for each field.
The first fields can follow the name: `read msa 4.2`, `search liability cap`.
Leave a field blank to skip it: a redline takes replacement_text, or else edits.
A whole action in JSON works too. End a line with \\ to go on to another.
`briefing` shows the briefing again, `help` this list, and `quit` scores the work so far.
Ctrl-C abandons the action that you are typing."""
_TALKS_HELP = """\
`send LABEL` sends a markup. Leave document_id blank to send the redline filed under that label.
The message goes to the other side with it; a redline's rationale does not.
`accept LABEL` takes their last counter, for good. `talks` shows where each clause stands."""
_WIDTH = 100
_INSTEAD_OF = {"edits": "replacement_text"}
_MAY_BE_BLANK = ("replace",)
"""Nothing in place of the words that were found deletes them."""


def play_in_terminal(first: Observation, step: Step) -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives input() editing and history.
    schemas = first["action_schemas"]
    pages = {"briefing": _briefing(first), "help": _help(schemas)}
    if "send_markup" in schemas:
        pages |= {"help": f"{pages['help']}\n\n{_TALKS_HELP}", "talks": "No markup has been sent."}
    _show(pages["briefing"], pages["help"])
    observation = first
    with suppress(EOFError, KeyboardInterrupt):
        while not observation["done"]:
            budgets = observation["budgets"]
            left = (f"{n} {name.removesuffix('_remaining')}" for name, n in budgets.items())
            line = _ask(f"\n[left: {', '.join(left).replace('_', ' ')}]\n> ")
            if line.lower() in ("quit", "exit"):
                return
            if talks := observation.get("negotiation"):
                pages["talks"] = "\n".join(_lines(talks))
            if line.lower() in pages:
                _show(pages[line.lower()])
            elif line and (action := _action(line, schemas)):
                observation = step(action)
                _show("\n".join(_lines(observation["last_result"])))


def result_text(result: Mapping[str, Any]) -> str:
    breakdown = result["breakdown"]
    events = [
        f"{event['points']:+6.2f}  {event['type']} {event['criterion'] or ''}: {event['reason']}"
        for event in breakdown["reward_events"]
    ]
    gates = [f"Critical failure: {gate['reason']}" for gate in breakdown["gates"]]
    points = f"{result['raw_score']:g} of {result['max_score']:g} points"
    return "\n".join([*events, *gates, f"Score: {result['normalized_score']:.3f} ({points})"])


def _action(line: str, schemas: Mapping[str, Any]) -> dict[str, Any] | str | None:
    """A mistyped name costs no step: that would measure typing."""
    if line.startswith("{"):
        return line
    word, *rest = line.split(maxsplit=1)
    word = word.lower()
    names = [n for n in schemas if n.startswith(word) or word in n.split("_")[1:]]
    if len(names) != 1:
        hint = f" Which: {', '.join(names)}?" if names else suggestion(word, schemas)
        _show(f"{word!r} names no single action.{hint}")
        return None
    schema = flat_schema(schemas[names[0]]["parameters"])
    fields = [name for name in schema["properties"] if name != "type"]
    given = rest[0].split(maxsplit=1) if rest and names[0] == "read_document" else rest
    typed = dict(zip(fields, given, strict=False))
    # After `read msa` or `search cap`, nobody wants to be asked for the optional fields.
    if typed and names[0] in ("read_document", "search_matter"):
        return {"type": names[0], **typed}
    try:
        ask = _markup_fields if names[0] == "send_markup" else _fields
        return {"type": names[0], **ask(schema, typed)}
    except KeyboardInterrupt:
        _show("Abandoned.")
        return None


def _fields(schema: Mapping[str, Any], given: dict[str, Any], indent: str = "  ") -> dict[str, Any]:
    required = schema.get("required", ())
    for name, field in schema["properties"].items():
        if name in given or name == "type" or _INSTEAD_OF.get(name) in given:
            continue
        value = _value(name, field, indent)
        while not value and name in required and name not in _MAY_BE_BLANK:
            value = _value(f"{name} (required)", field, indent)
        given |= {name: value} if value or name in required else {}
    return given


def _markup_fields(schema: Mapping[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """Wording needs its place, and the filed redline needs neither."""
    while not given.get("issue_id"):
        given["issue_id"] = _ask("  issue_id: ")
    if document_id := _ask("  document_id (blank to send the filed redline): "):
        wording = {name: schema["properties"][name] for name in ("section", "proposed_text")}
        given["document_id"] = document_id
        given = _fields({"properties": wording, "required": ["section"]}, given)
    message = _ask("  message to the other side (blank for none): ")
    return given | ({"message": message} if message else {})


def _value(name: str, field: Mapping[str, Any], indent: str) -> Any:
    if field.get("type") != "array":
        return _ask(f"{indent}{name}{_choices(field)}: ")
    parts = list(field["items"].get("properties", ()))
    # A blank ends the list, so an item begins with a part that it cannot do without.
    first = next((part for part in parts if part in field["items"].get("required", ())), "")
    label = f"{name}, {first}{_choices(field['items']['properties'][first])}" if first else name
    items: list[Any] = []
    while answer := _ask(f"{indent}{label} {len(items) + 1} (blank to end): "):
        items.append(_fields(field["items"], {first: answer}, indent * 2) if first else answer)
    return items


def _choices(field: Mapping[str, Any]) -> str:
    return f" ({', '.join(field['enum'])})" if "enum" in field else ""


def _ask(prompt: str) -> str:
    lines = [input(prompt)]
    while lines[-1].endswith("\\"):
        lines[-1:] = [lines[-1][:-1], input("... ")]
    return "\n".join(lines).strip()


def _briefing(first: Observation) -> str:
    shown = {k: v for k, v in first.items() if v and k not in ("action_schemas", "budgets")}
    return "\n".join(_lines({**shown, "documents": list(map(_document, first["documents"]))}))


def _document(document: Mapping[str, Any]) -> dict[str, Any]:
    """Its contents run on in one paragraph, so that the briefing fits a few screens."""
    headings = document.get("headings", {})
    shown = {k: v for k, v in document.items() if k not in ("sections", "headings")}
    sections = (f"{id} {headings.get(id, '')}".strip() for id in document.get("sections", ()))
    return {**shown, "sections": "; ".join(sections) or None}


def _help(schemas: Mapping[str, Any]) -> str:
    actions = {name: schema["description"] for name, schema in schemas.items()}
    return "\n".join([*_lines({"actions": actions}), "", _HELP])


def _lines(value: Any, indent: str = "") -> Iterator[str]:
    """Any observation as an indented outline."""
    if isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, list) and all(len(str(part)) < 12 for part in item):
                item = ", ".join(map(str, item))
            if isinstance(item, dict | list) or "\n" in str(item):
                yield f"{indent}{key}:"
                yield from _lines(item, indent + "  ")
            elif item is not None:
                yield _wrapped(f"{key}: {item}", indent, indent + "  ")
    elif isinstance(value, list):
        for item in value:
            first, *rest = list(_lines(item, indent + "  ")) or [""]
            yield from (f"{indent}- {first.lstrip()}", *rest)
    else:
        yield from (_wrapped(line, indent, indent) for line in str(value).split("\n"))


def _wrapped(text: str, first: str, later: str) -> str:
    # Breaking at hyphens would change words that are then copied as quotes.
    return textwrap.fill(
        text, _WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def _show(*texts: str) -> None:
    print(printable("\n\n".join(texts)))
