"""Playbook: measure how well an AI agent does a contract lawyer's work."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from playbook_legal.errors import PlaybookError
from playbook_legal.versions import __version__

if TYPE_CHECKING:
    from playbook_legal.episode import (
        ActionType,
        EpisodeResult,
        PlaybookEnv,
        action_schemas,
        tool_definitions,
    )

__all__ = [
    "ActionType",
    "EpisodeResult",
    "PlaybookEnv",
    "PlaybookError",
    "__version__",
    "action_schemas",
    "tool_definitions",
]


def __getattr__(name: str) -> Any:
    # Lazy, so that the command line starts without gymnasium, numpy or lxml.
    if name in __all__:
        return getattr(import_module("playbook_legal.episode"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
