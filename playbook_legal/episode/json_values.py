"""Values that cross between the agent and the trace, kept as plain JSON and apart."""

import json
import pickle
from typing import Any

from playbook_legal.episode.actions import MAX_SUMMARY
from playbook_legal.files import well_formed

_MAX_ACTION = 2 * MAX_SUMMARY
_MAX_NESTING = 20
_MAX_PLAIN = 40_000
_MAX_ITEMS = 50
_ATOMS = frozenset({str, int, float, bool, type(None)})


def copied(value: Any) -> Any:
    """An agent may change what it is given, and the trace must not change with it."""
    if type(value) is dict and _ATOMS.issuperset(map(type, value.values())):
        return dict(value)
    return pickle.loads(pickle.dumps(value))  # Many times faster than copy.deepcopy.


def as_json(action: Any) -> Any:
    """The action as a trace will hold it, so that playing the trace plays the same action."""
    if isinstance(action, dict) and (plain := _plain_copy(action)) is not None:
        return plain
    try:
        if isinstance(action, bytes):
            action = action.decode(errors="replace")
        if isinstance(action, str) and len(action) <= _MAX_ACTION:
            parsed = json.loads(action)
            action = parsed if isinstance(parsed, dict) else action
        text = json.dumps(action, ensure_ascii=False, allow_nan=False)
        if len(text) > _MAX_ACTION:
            return "(an action that is too long)"
        data = json.loads(well_formed(text))
        return data if _depth(data) <= _MAX_NESTING else "(an action that is nested too deeply)"
    except (ValueError, TypeError, RecursionError):
        is_text = isinstance(action, str) and not _is_json(action)
        return well_formed(action) if is_text else "(an action that is not JSON)"


def _plain_copy(action: dict[Any, Any]) -> dict[str, Any] | None:
    """A copy of a short action that holds only texts, and lists of texts or of records of texts."""
    copy, texts = dict(action), list(action)
    for key, value in action.items():
        if type(value) is list and len(value) <= _MAX_ITEMS:
            copy[key] = [dict(item) if type(item) is dict else item for item in value]
            for item in value:
                texts += [*item, *item.values()] if type(item) is dict else [item]
        else:
            texts.append(value)
    if set(map(type, texts)) != {str} or len(texts) + sum(map(len, texts)) > _MAX_PLAIN:
        return None
    whole = " ".join(texts)
    return copy if well_formed(whole) == whole else None


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max((_depth(v) for v in inner if not isinstance(v, str)), default=0)
