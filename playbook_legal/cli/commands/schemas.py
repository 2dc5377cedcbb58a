"""``playbook schemas``: write the JSON Schemas."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say
from playbook_legal.files import write_json


def schemas(
    out: Annotated[Path, typer.Option(help="The folder to write them in."), outputs.FOLDER] = Path(
        "schemas"
    ),
) -> None:
    """Write JSON Schemas for matter files, playbooks, actions, traces and scorecards."""
    from playbook_legal.reports.json_schemas import json_schemas

    for name, schema in json_schemas().items():
        path = out / f"{name}.schema.json"
        write_json(path, schema)
        say(path)
