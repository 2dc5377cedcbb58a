"""Finding the agent that a runner's name stands for."""

import hashlib
import inspect
import sys
from importlib import import_module
from pathlib import Path

from playbook_legal.agents.driver import Play
from playbook_legal.chat.secrets import without_keys
from playbook_legal.errors import PlaybookError, suggestion

_NAMES = ("replay", "baseline", "rules")


def is_own_agent(name: str) -> bool:
    return ":" in name and not name.startswith("blind:")


def load_agent(name: str) -> Play:
    """``rules``, ``blind:POLICY``, or ``module:function`` on the path or in the current folder."""
    if name == "rules":
        from playbook_legal.agents.rules import play

        return play
    if is_own_agent(name):
        return _imported(name)
    if name.partition(":")[0] != "blind":
        known = f"{', '.join(_NAMES)}, blind:POLICY or module:function"
        raise PlaybookError(f"--runner {name}: should be {known}.{suggestion(name, _NAMES)}")
    from playbook_legal.agents.blind import NAMES, policy_named

    policy = name.partition(":")[2]
    if policy not in NAMES:
        raise PlaybookError(f"--runner {name}: the blind policies are {', '.join(NAMES)}")
    return policy_named(policy)


def source_digest(name: str) -> str | None:
    """Of the file that a user's agent is in, so that two versions never share a scorecard."""
    source = getattr(sys.modules[_module_name(name)], "__file__", None)
    if source is None or not Path(source).is_file():
        return None
    return hashlib.sha256(Path(source).read_bytes()).hexdigest()[:16]


def _module_name(name: str) -> str:
    module = name.rpartition(":")[0]
    return Path(module).stem if module.endswith(".py") else module


def _imported(name: str) -> Play:
    module, _, function = name.rpartition(":")
    # An installed command, unlike `python -m`, does not look in the current folder.
    folder = str(Path(module).resolve().parent if module.endswith(".py") else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        loaded = import_module(_module_name(name))
    except Exception as error:  # Importing runs the user's code, which may raise anything.
        cause = without_keys(f"{type(error).__name__}: {error}")
        raise PlaybookError(f"--runner {name}: {module!r} cannot be imported: {cause}") from None
    play: Play | None = getattr(loaded, function, None)
    if not callable(play):
        hint = suggestion(function, dir(loaded))
        raise PlaybookError(f"--runner {name}: {module} has no function {function!r}.{hint}")
    try:
        signature = inspect.signature(play)
        signature.bind({}, print, **({"seed": 0} if "seed" in signature.parameters else {}))
    except (TypeError, ValueError):
        raise PlaybookError(f"--runner {name}: should take (observation, step)") from None
    return play
