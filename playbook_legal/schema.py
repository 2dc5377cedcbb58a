"""Checking users' YAML and JSON against pydantic models, with messages that say where."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_text

MAX_YAML_BYTES = 5_000_000
MAX_YAML_DEPTH = 40

FormatVersion = Annotated[int, Field(ge=1, le=1)]
FormatVersionTo2 = Annotated[int, Field(ge=1, le=2)]
LEFT_OUT_IF_NONE = Field(exclude_if=lambda value: value is None)

_Model = TypeVar("_Model", bound=BaseModel)
_Location = Sequence[int | str]
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class StrictModel(BaseModel):
    """A stored record: unknown keys are errors, and nothing changes after loading."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def load_yaml(path: Path, model: type[_Model]) -> _Model:
    return parse_yaml(read_text(path, MAX_YAML_BYTES), model, path)


def parse_yaml(text: str, model: type[_Model], source: object) -> _Model:
    """Every scalar is read as text and typed by the model, so ``no`` and ``4.10`` stay as typed."""
    try:
        _refuse_unbounded(text, source)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PlaybookError(f"{source}: line {line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        cause = str(error).partition("\n")[0]  # The rest places it in "<unicode string>".
        raise PlaybookError(f"{source}: not valid YAML: {cause}") from None
    if root is None:
        raise PlaybookError(f"{source}: the file is empty")
    return validate(model, _plain(root, source), source, root)


def validate(
    model: type[_Model], data: object, source: object, root: yaml.Node | None = None
) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        # A misspelt key also leaves a required one missing; the misspelling is the cause.
        error = min(failure.errors(), key=lambda found: found["type"] != "extra_forbidden")
        line = f"line {_line_of(root, error['loc'])}: " if root else ""
        raise PlaybookError(f"{source}: {line}{describe(error, model)}") from None


def describe(error: ErrorDetails, model: type[BaseModel]) -> str:
    """One validation error as the place and the cause."""
    location = error["loc"]
    place = "".join(f"[{p}]" if isinstance(p, int) else f".{p[:60]}" for p in location).lstrip(".")
    if error["type"] == "extra_forbidden":
        cause = "unknown key." + suggestion(str(location[-1]), _keys_at(model, location[:-1]))
    elif error["type"] == "missing":
        cause = "is required"
    elif place == "format_version":
        cause = f"{error['input']!r} is not a version that this release reads"
    elif error["type"] == "model_type":
        cause = "should be a mapping of keys to values"
    else:
        cause = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
    return f"{place}: {cause}" if place else cause


def _refuse_unbounded(text: str, source: object) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH or isinstance(event, yaml.AliasEvent):
            line = event.start_mark.line + 1 if event.start_mark else 1
            cause = f"aliases and nesting past {MAX_YAML_DEPTH} levels are not allowed"
            raise PlaybookError(f"{source}: line {line}: {cause}")


def _plain(node: yaml.Node, source: object) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, source) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return None if _is_null(node) else node.value
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key.value, str) or key.value in mapping:
            line = key.start_mark.line + 1
            raise PlaybookError(f"{source}: line {line}: a key must be text, and given only once")
        mapping[key.value] = _plain(value, source)
    return {key: value for key, value in mapping.items() if value is not None}


def _is_null(node: yaml.Node) -> bool:
    return not getattr(node, "style", None) and node.value in ("", "~", "null")


def _line_of(node: yaml.Node, location: _Location) -> int:
    line = node.start_mark.line
    for part in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    line, node = key.start_mark.line, value
    return int(line) + 1


def _keys_at(model: type[BaseModel], location: _Location) -> list[str]:
    for part in location:
        field = model.model_fields.get(str(part))
        model = (field and _model_in(field.annotation)) or model
    return list(model.model_fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
