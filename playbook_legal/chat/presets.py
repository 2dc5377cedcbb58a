"""Model settings from a YAML file: the user's own, or one of those in ``baselines/settings``."""

import re
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from playbook_legal.chat.settings import ChatSettings
from playbook_legal.errors import PlaybookError
from playbook_legal.files import bundled, read_text
from playbook_legal.schema import MAX_YAML_BYTES, FormatVersion, parse_yaml

_EXPONENT = re.compile(r"[-+]?\d+(\.\d*)?[eE][-+]?\d+")  # A number in JSON and in YAML 1.2.


class Preset(ChatSettings):
    format_version: FormatVersion = 1
    model: str = Field(default="", description="May be left to --model.")


def read_preset(name: str) -> dict[str, Any]:
    """The settings that the file gives, and no default."""
    known = {path.stem: path for path in sorted((bundled("baselines") / "settings").glob("*.yaml"))}
    path = Path(name) if Path(name).is_file() else known.get(name.lower())
    if path is None:
        raise PlaybookError(f"--settings {name}: should be a file, or one of {', '.join(known)}")
    text = read_text(path, MAX_YAML_BYTES)
    preset = parse_yaml(text, Preset, path)
    if "api_key" in preset.model_fields_set:
        raise PlaybookError(f"{path}: api_key: a key belongs in OPENAI_API_KEY, not in a file")
    if "seed" in preset.model_fields_set:
        raise PlaybookError(f"{path}: seed: seeds are given on the command line")
    values = preset.model_dump(exclude_unset=True, exclude={"format_version"})
    # Our YAML reader leaves scalars as text, and no model here says what a server's fields are.
    root = yaml.compose(text, Loader=yaml.SafeLoader)
    for key, node in root.value if root else ():
        if key.value == "extra_body" and isinstance(node, yaml.MappingNode):
            values["extra_body"] = _as_json(node, path)
    return values


def _as_json(node: yaml.Node, path: Path) -> Any:
    if isinstance(node, yaml.MappingNode):
        if merge := next((key for key, _ in node.value if key.tag.endswith(":merge")), None):
            raise PlaybookError(f"{path}: line {merge.start_mark.line + 1}: << is not allowed")
        return {key.value: _as_json(item, path) for key, item in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_as_json(item, path) for item in node.value]
    kind = node.tag.rpartition(":")[2]
    is_bare = node.end_mark.index - node.start_mark.index == len(node.value)
    if is_bare and _EXPONENT.fullmatch(node.value):
        node.tag = "tag:yaml.org,2002:float"
    elif kind in ("str", "timestamp", "value", "merge"):
        return node.value
    with suppress(yaml.YAMLError, ValueError, LookupError, OverflowError):
        value = yaml.constructor.SafeConstructor().construct_object(node)
        if value is None or (isinstance(value, int | float) and isfinite(value)):
            return value
    line = node.start_mark.line + 1
    raise PlaybookError(f"{path}: line {line}: extra_body: not a value that JSON can carry")
