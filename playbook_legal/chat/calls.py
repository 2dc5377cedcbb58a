"""Tool calls as servers really send them, and tool schemas as every server takes them."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import Any

from playbook_legal.chat.reply import Call
from playbook_legal.chat.transport import parse_storable

Schema = Mapping[str, Any]

_UNPORTABLE = ("$defs", "$schema", "additionalProperties", "title", "default")
_TAGGED_CALL = re.compile(r"<tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|<function=")
_MARKS = re.compile(r"</?tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|```(?:json)?")
# A chat template's namespace, tokens and call number, which a server may leave on a name.
_BARE_NAME = re.compile(
    r"\s*(?:<[^<>]{1,40}>|\[[A-Z_]+\]|to=|(?:functions?|tools?|default_api)[.:/]){0,4}"
    r"(\w+)(?::\d+)?\s*(?:$|<|\[[A-Z_]+\])"
)
CUT_SHORT = "The call was cut off at the token limit, so it was not run. Send a shorter one."
NOT_JSON = "The arguments were not a JSON object, so the call was not run. Send it again."


def flat_schema(schema: Schema, definitions: Schema | None = None) -> dict[str, Any]:
    """The schema without references, null alternatives and other keys that some servers refuse."""
    definitions = schema.get("$defs", definitions) or {}
    flat = {key: value for key, value in schema.items() if key not in _UNPORTABLE}
    if reference := flat.pop("$ref", None):
        return flat_schema({**definitions[reference.rpartition("/")[2]], **flat}, definitions)
    if choices := flat.pop("anyOf", None):
        first: Schema = next((choice for choice in choices if choice.get("type") != "null"), {})
        return flat_schema({**first, **flat}, definitions)
    if "const" in flat:
        flat["enum"] = [flat.pop("const")]
    if "properties" in flat:
        flat["properties"] = {k: flat_schema(v, definitions) for k, v in flat["properties"].items()}
    if isinstance(flat.get("items"), Mapping):
        flat["items"] = flat_schema(flat["items"], definitions)
    return flat


def flat_function(function: Schema) -> dict[str, Any]:
    return {**function, "parameters": flat_schema(function.get("parameters", {"type": "object"}))}


def read_calls(
    sent: Sequence[Mapping[str, Any]],
    schemas: Mapping[str, Schema],
    turn: int,
    cut_short: bool,
    repairs: list[str],
) -> list[Call]:
    """Read each ``{"id", "name", "arguments"}``, adding what was mended to ``repairs``."""
    calls: list[Call] = []
    for position, call in enumerate(sent):
        name, given = str(call.get("name") or "unnamed"), call.get("arguments")
        bare = _BARE_NAME.match(name)
        if name not in schemas and bare and bare[1] in schemas:
            name = bare[1]
            repairs.append("tool_name_mended")
        call_id = call.get("id")
        if not isinstance(call_id, str) or not call_id or any(c.id == call_id for c in calls):
            call_id = _new_id(turn, position)
            repairs.append("call_id_generated")
        arguments, problem = _read_arguments(given, schemas.get(name, {}), repairs), None
        # A server may close the braces of a call that the limit cut, so the last is never trusted.
        if cut_short and position == len(sent) - 1:
            arguments, problem = None, CUT_SHORT
            repairs.append("call_cut_short")
        elif arguments is None:
            problem = NOT_JSON
            repairs.append("arguments_invalid")
        calls.append(Call(id=call_id, name=name, arguments=arguments or {}, problem=problem))
    return calls


def are_whole(sent: Sequence[Mapping[str, Any]]) -> bool:
    arguments = (call.get("arguments") for call in sent)
    return all(isinstance(_decoded(a) if isinstance(a, str) else a, dict) for a in arguments)


def calls_in_text(content: str, schemas: Mapping[str, Schema]) -> list[dict[str, Any]]:
    """The calls that a server without a tool parser left in the text."""
    found: list[Any] = []
    for piece in _MARKS.split(content):
        value = _decoded(piece)
        found.extend(value if isinstance(value, list) else [value])
    return [
        {"name": call["name"], "arguments": call.get("arguments", call.get("parameters"))}
        for call in found
        if isinstance(call, dict) and str(call.get("name")) in schemas
    ]


def looks_like_call(content: str) -> bool:
    return _TAGGED_CALL.search(content) is not None


def _new_id(turn: int, position: int) -> str:
    """Nine letters and digits, which is all that the strictest server accepts."""
    return hashlib.sha256(f"{turn}/{position}".encode()).hexdigest()[:9]


def _read_arguments(given: Any, schema: Schema, repairs: list[str]) -> dict[str, Any] | None:
    if given is None or (isinstance(given, str) and not given.strip()):
        repairs.append("arguments_empty")
        return {}
    if isinstance(given, dict):
        repairs.append("arguments_as_object")
    elif isinstance(given, str):
        given = _decoded(given)
    arguments = _unwrapped(given, {**schema, "type": "object"}, repairs)
    return arguments if isinstance(arguments, dict) else None


def _unwrapped(value: Any, schema: Schema, repairs: list[str]) -> Any:
    """Decode text once more, but only where the schema expects a container."""
    expected = {"object": dict, "array": list}.get(str(schema.get("type")))
    if expected and isinstance(value, str) and isinstance(inner := _decoded(value), expected):
        repairs.append("arguments_double_encoded")
        value = inner
    if isinstance(value, dict):
        properties = schema.get("properties", {})
        return {k: _unwrapped(v, properties.get(k, {}), repairs) for k, v in value.items()}
    if isinstance(value, list):
        return [_unwrapped(item, schema.get("items", {}), repairs) for item in value]
    return value


def _decoded(text: str) -> Any:
    try:
        return parse_storable(text)
    except ValueError:
        return None
