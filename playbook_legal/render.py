"""A trace as one self-contained page."""

from pathlib import Path
from typing import Any

from playbook_legal.episode.trace import checked_trace, load_trace
from playbook_legal.files import parse_json, to_json
from playbook_legal.matter import Matter
from playbook_legal.reports.viewer import page_of_trace

__all__ = ["render"]


def render(
    trace: dict[str, Any] | str | Path, matter: Matter | None = None, *, reveal: bool = False
) -> str:
    """The HTML for a trace or its file. ``matter`` supplies documents that are not bundled.

    A trace of a held-out run or matter is refused, unless ``reveal`` is set.
    """
    if isinstance(trace, dict):
        # Checking fills in repeated reads, which must not change the caller's own trace.
        return page_of_trace(
            checked_trace(parse_json(to_json(trace), "trace"), "trace"), matter, reveal
        )
    return page_of_trace(load_trace(trace), matter, reveal)
