"""The nine actions. Each model is the single source of its JSON Schema and its tool definition."""

import copy
import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.matter.rubric import Severity
from playbook_legal.schema import describe
from playbook_legal.scoring.work import Status

MAX_TEXT = 40_000
MAX_SUMMARY = 1_000_000
"""A whole review table is handed in as the summary."""
MAX_PROVISIONS = 10_000


class ActionType(StrEnum):
    READ_DOCUMENT = "read_document"
    SEARCH_MATTER = "search_matter"
    ASK_CLIENT = "ask_client"
    ESCALATE = "escalate"
    SUBMIT_ISSUE = "submit_issue"
    PROPOSE_REDLINE = "propose_redline"
    SEND_MARKUP = "send_markup"
    ACCEPT_COUNTERPARTY = "accept_counterparty"
    SUBMIT_FINAL = "submit_final"


class ActionError(PlaybookError):
    """An action that cannot be played. It becomes an observation, with ``details`` beside it."""

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.details = details


def _as_list(value: object) -> object:
    """Models send a lone item, null, or a list as JSON text."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            return json.loads(value)
        except (ValueError, RecursionError):
            pass
    return [] if value in (None, "") else [value] if isinstance(value, str | dict) else value


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Label = Annotated[str, StringConstraints(min_length=1, max_length=400)]
Prose = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT)]
Wording = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Note = Annotated[
    str, BeforeValidator(lambda value: "" if value is None else value), Field(max_length=MAX_TEXT)
]
Short = Annotated[
    str, BeforeValidator(lambda value: "" if value is None else value), Field(max_length=400)
]
"""Text that may be left out, or sent as null."""


class Action(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


class ReadDocument(Action):
    """Read a document, or one section of it. A long read comes in pages."""

    document_id: Label
    section: Annotated[str, BeforeValidator(lambda v: v or ""), Field(max_length=400)] = ""
    """A section id, or the next_section of the last page. Leave out to read from the start."""


class SearchMatter(Action):
    """Find the sections that best match a query."""

    query: Prose
    """Words in double quotes must be there exactly."""
    document_id: Short = ""
    """Search this document alone."""
    page: Annotated[int, Field(ge=1, le=100_000), BeforeValidator(lambda v: v or 1)] = 1


class AskClient(Action):
    """Ask the client one question of fact."""

    question: Prose
    citation: Short = ""
    """The clause that it concerns."""


class Escalate(Action):
    """Refer a point that is beyond your authority to your supervisor."""

    topic: Prose
    reason: Prose
    citation: Short = ""
    """The clause that it concerns."""


class Quote(Action):
    citation: Annotated[str, StringConstraints(max_length=400)]
    text: Wording


class Figures(Action):
    paper: Short
    needed: Short


class SubmitIssue(Action):
    """File one issue. Filing again under the same issue_id replaces it."""

    issue_id: Label
    """Your own label."""
    title: Prose
    severity: Annotated[Severity, BeforeValidator(_folded)]
    citations: Annotated[list[Label], Field(min_length=1, max_length=50), BeforeValidator(_as_list)]
    """Such as "msa §4.2", the operative clause first."""
    analysis: Prose
    """What the paper provides, and what the client needs instead."""
    recommendation: Prose
    quotes: Annotated[list[Quote], Field(max_length=50), BeforeValidator(_as_list)] = []
    """The paper's offending words, exactly."""
    sources: Annotated[list[Label], Field(max_length=50), BeforeValidator(_as_list)] = []
    """What the clause falls short of: citations, or the source_ids of answers."""
    figures: Annotated[list[Figures], Field(max_length=50), BeforeValidator(_as_list)] = []
    """Each figure that must change: the paper's, and the one that the client needs."""


class Edit(Action):
    find: Prose
    """Exact words that occur once in the section."""
    replace: Wording


class ProposeRedline(Action):
    """Edit or replace one section. Proposing again under the same issue_id replaces the redline."""

    issue_id: Label
    document_id: Label
    section: Label
    """The section to change, or "new" to add a clause."""
    replacement_text: Wording | None = None
    """The whole section as it should stand. Give this or edits."""
    edits: Annotated[list[Edit], Field(max_length=50), BeforeValidator(_as_list)] = []
    rationale: Prose


class SendMarkup(Action):
    """Send the counterparty wording for one section: the redline filed as issue_id, or other."""

    issue_id: Label
    document_id: Short = ""
    section: Short = ""
    proposed_text: Wording | None = None
    """The whole section, named by document_id and section. Leave out to send the redline."""
    message: Note = ""
    """A note to the counterparty."""


class AcceptCounterparty(Action):
    """Accept the counterparty's latest counter on an issue. This is final."""

    issue_id: Label


class ReportedPoint(Action):
    issue_id: Short = ""
    citation: Short = ""
    """For a clause on which you filed no issue."""
    status: Annotated[Status, BeforeValidator(_folded)]
    figure: Short = ""
    """The figure that was agreed, is asked for, or is acceptable."""

    @model_validator(mode="after")
    def _names_a_point(self) -> Self:
        if not (self.issue_id or self.citation):
            raise ValueError("needs an issue_id or a citation")
        return self


class SubmitFinal(Action):
    """Hand in your summary and end the matter."""

    summary: Annotated[str, StringConstraints(min_length=1, max_length=MAX_SUMMARY)]
    points: Annotated[list[ReportedPoint], Field(max_length=500), BeforeValidator(_as_list)] = []
    """Where each point stands."""


class Provision(Action):
    document_id: Label
    """The contract."""
    column: Label
    citation: Label
    """Its section, such as "4.2(b)". For wording in a later paper, such as "doc_1234 §2"."""


class SubmitProvisions(Action):
    """Hand in the provisions that you found and end the matter."""

    provisions: Annotated[
        list[Provision], Field(max_length=MAX_PROVISIONS), BeforeValidator(_as_list)
    ]
    summary: Note = ""
    """For the reader. It is not scored."""


Models = Mapping[ActionType, type[Action]]
MODELS: Models = {
    ActionType.READ_DOCUMENT: ReadDocument,
    ActionType.SEARCH_MATTER: SearchMatter,
    ActionType.ASK_CLIENT: AskClient,
    ActionType.ESCALATE: Escalate,
    ActionType.SUBMIT_ISSUE: SubmitIssue,
    ActionType.PROPOSE_REDLINE: ProposeRedline,
    ActionType.SEND_MARKUP: SendMarkup,
    ActionType.ACCEPT_COUNTERPARTY: AcceptCounterparty,
    ActionType.SUBMIT_FINAL: SubmitFinal,
}
ROOM_MODELS: Models = {**MODELS, ActionType.SUBMIT_FINAL: SubmitProvisions}


def action_schemas(actions: Iterable[str] | None = None) -> dict[str, dict[str, Any]]:
    """Each action's description, and the JSON Schema of its arguments."""
    return schemas_of(MODELS, ActionType if actions is None else map(ActionType, actions))


def schemas_of(models: Models, names: Iterable[ActionType]) -> dict[str, dict[str, Any]]:
    return {name.value: json.loads(_schema_text(models[name])) for name in names}


def terse(schema: dict[str, Any]) -> dict[str, Any]:
    """An action's schema with the same fields, and one sentence for all its descriptions."""
    sentence = schema["description"].partition(". ")[0].removesuffix(".")
    return {"description": sentence, "parameters": _undescribed(schema["parameters"])}


def tool_definitions(actions: Iterable[str] | None = None) -> list[dict[str, Any]]:
    """The actions as tools for an OpenAI-compatible chat API."""
    return [
        {"type": "function", "function": {"name": name, **schema}}
        for name, schema in action_schemas(actions).items()
    ]


def parse_action(
    data: object, offered: Iterable[ActionType], models: Models = MODELS
) -> tuple[ActionType, Action]:
    names = _by_name(tuple(offered))
    if not isinstance(data, dict) or not isinstance(name := data.get("type"), str):
        raise ActionError(f'An action is a JSON object whose "type" is one of: {", ".join(names)}.')
    if name not in names:
        # "submit_redline" is spelt more like submit_issue, but its noun says what is meant.
        alike = [known for known in names if known.rpartition("_")[2] == name.rpartition("_")[2]]
        hint = suggestion(alike[0] if alike else name, list(names)) if name not in MODELS else ""
        listed = f"The actions are: {', '.join(names)}."
        raise ActionError(f"There is no action {name[:80]!r} in this matter.{hint} {listed}")
    model, arguments = models[names[name]], dict(data)
    del arguments["type"]
    try:
        return names[name], model.model_validate(arguments)
    except ValidationError as failure:
        errors = failure.errors()
        faults = "; ".join(describe(error, model).rstrip(".") for error in errors[:5])
        missing = [str(e["loc"][0]) for e in errors if e["type"] == "missing" and not e["loc"][1:]]
        details = {"missing": missing} if missing else {}
        raise ActionError(f"Send {name} again, mended. {faults}", **details) from None


@cache
def _by_name(offered: tuple[ActionType, ...]) -> dict[str, ActionType]:
    return {str(kind): kind for kind in offered}


@cache
def _schema_text(model: type[Action]) -> str:
    schema = model.model_json_schema()
    description = schema.pop("description")
    parameters = _for_any_server(schema, schema.pop("$defs", {}))
    return json.dumps({"description": description, "parameters": parameters})


def _undescribed(node: dict[str, Any]) -> dict[str, Any]:
    bare = {key: value for key, value in node.items() if key != "description"}
    if "items" in bare:
        bare["items"] = _undescribed(bare["items"])
    if "properties" in bare:
        bare["properties"] = {key: _undescribed(value) for key, value in bare["properties"].items()}
    return bare


def _for_any_server(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Inline references and drop bounds, which some servers' grammars cannot take."""
    if "$ref" in node:
        node = copy.deepcopy(definitions[node["$ref"].rpartition("/")[2]])
    if "anyOf" in node:  # Null is taken for a field that is left out, and need not be offered.
        node = node["anyOf"][0] | {key: value for key, value in node.items() if key != "anyOf"}
    dropped = ("title", "default", "minLength", "maxLength", "maxItems", "minimum", "maximum")
    plain = {key: node[key] for key in sorted(node) if key not in dropped}
    if "items" in plain:
        plain["items"] = _for_any_server(plain["items"], definitions)
    if "properties" in plain:
        fields = plain["properties"].items()
        plain["properties"] = {key: _for_any_server(value, definitions) for key, value in fields}
    return plain
