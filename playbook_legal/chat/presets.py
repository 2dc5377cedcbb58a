"""Model settings from a YAML file: the user's own, or one of those in ``baselines/settings``."""

from pathlib import Path
from typing import Any

from pydantic import Field

from playbook_legal.chat.settings import ChatSettings
from playbook_legal.errors import PlaybookError
from playbook_legal.files import bundled, parse_json
from playbook_legal.schema import FormatVersion, load_yaml


class Preset(ChatSettings):
    format_version: FormatVersion = 1
    model: str = Field(default="", description="May be left to --model.")


def read_preset(name: str) -> dict[str, Any]:
    """The settings that the file gives, and no default."""
    known = {path.stem: path for path in sorted((bundled("baselines") / "settings").glob("*.yaml"))}
    path = Path(name) if Path(name).is_file() else known.get(name.lower())
    if path is None:
        raise PlaybookError(f"--settings {name}: should be a file, or one of {', '.join(known)}")
    preset = load_yaml(path, Preset)
    if "api_key" in preset.model_fields_set:
        raise PlaybookError(f"{path}: api_key: a key belongs in OPENAI_API_KEY, not in a file")
    if "seed" in preset.model_fields_set:
        raise PlaybookError(f"{path}: seed: seeds are given on the command line")
    values = preset.model_dump(exclude_unset=True, exclude={"format_version"})
    return values | {"extra_body": _typed(preset.extra_body)}


def _typed(value: Any) -> Any:
    """Our YAML reader leaves scalars as text, and a server wants ``false`` and ``40`` as JSON."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    try:
        typed = parse_json(value, "extra_body") if isinstance(value, str) else value
    except PlaybookError:
        return value
    return typed if isinstance(typed, int | float) and abs(typed) < float("inf") else value
