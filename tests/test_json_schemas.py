import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from playbook_legal import action_schemas
from playbook_legal.reports.json_schemas import json_schemas
from tests.plays import HOSTING, MATTERS, reference

PUBLISHED = Path(__file__).resolve().parent.parent / "schemas"


def published(name):
    return json.loads((PUBLISHED / f"{name}.schema.json").read_bytes())


def keys(schema):
    """What a schema names, leaving out the wording that a release of pydantic may change."""
    parts = [schema, *schema.get("$defs", {}).values(), *schema.get("oneOf", [])]
    return sorted((sorted(p.get("properties", {})), sorted(p.get("required", []))) for p in parts)


@pytest.mark.parametrize(("name", "schema"), json_schemas().items())
def test_the_published_schemas_are_current(name, schema):
    assert keys(published(name)) == keys(schema), "run: playbook schemas"


@pytest.mark.parametrize("name", ["matter", "rubric", "hidden_facts", "counterparty"])
def test_a_real_matter_file_fits_and_an_unknown_key_does_not(name):
    data = yaml.safe_load((MATTERS / HOSTING / f"{name}.yaml").read_bytes())
    jsonschema.validate(data, published(name))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data | {"colour": "red"}, published(name))


def test_real_actions_traces_and_scorecards_fit(tmp_path, cli):
    cli("bench", "--matters", MATTERS / HOSTING, "--out", tmp_path, "--save-traces")
    (trace,) = (tmp_path / "traces").iterdir()
    jsonschema.validate(json.loads(trace.read_bytes()), published("trace"))
    scorecard = json.loads((tmp_path / "scorecard.json").read_bytes())
    jsonschema.validate(scorecard, published("scorecard"))
    actions = jsonschema.Draft202012Validator(published("action"))
    assert all(map(actions.is_valid, reference(HOSTING)))
    assert not actions.is_valid({"type": "escalate", "topic": "No reason is given"})


def test_a_tool_has_no_keyword_that_a_strict_server_would_refuse():
    known = {*jsonschema.Draft202012Validator.VALIDATORS, "description"}
    for tool in action_schemas().values():
        for field in tool["parameters"]["properties"].values():
            assert field.keys() <= known
