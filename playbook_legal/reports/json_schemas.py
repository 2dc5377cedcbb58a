"""JSON Schemas of the stored formats, for editors and for programs in other languages."""

from typing import Any

from pydantic import BaseModel

from playbook_legal.bench.scorecard import Scorecard
from playbook_legal.episode import action_schemas
from playbook_legal.episode.actions import ROOM_MODELS, ActionType, schemas_of
from playbook_legal.episode.trace import Trace
from playbook_legal.episode.tracks import TRACKS
from playbook_legal.matter.counterparty import Counterparty
from playbook_legal.matter.people import HiddenFacts
from playbook_legal.matter.room import RoomKey
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.matter.table import AnswerKey
from playbook_legal.triage.engine.positions.playbook import Playbook

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_MODELS: dict[str, type[BaseModel]] = {
    "matter": MatterSpec,
    "rubric": Rubric,
    "hidden_facts": HiddenFacts,
    "counterparty": Counterparty,
    "playbook": Playbook,
    "answer_key": AnswerKey,
    "room_key": RoomKey,
    "trace": Trace,
    "scorecard": Scorecard,
}


def json_schemas() -> dict[str, dict[str, Any]]:
    schemas = {name: model.model_json_schema() for name, model in _MODELS.items()}
    schemas["matter"]["properties"]["track"]["enum"] = list(TRACKS)
    in_a_room = schemas_of(ROOM_MODELS, [ActionType.SUBMIT_FINAL])
    actions = [*action_schemas().items(), *in_a_room.items()]
    choices = [_flat(name, **schema) for name, schema in actions]
    schemas["action"] = {"title": "Action", "oneOf": choices}
    return {name: _DIALECT | schema for name, schema in schemas.items()}


def _flat(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    return parameters | {
        "description": description,
        "properties": {"type": {"const": name}, **parameters["properties"]},
        "required": ["type", *parameters["required"]],
    }
