"""Many episodes to a scorecard: concurrency, the journal, statistics and verification."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playbook_legal.bench.folder import Run, load_run, load_runs
    from playbook_legal.bench.matters import find_matter
    from playbook_legal.bench.plan import plan_run
    from playbook_legal.bench.run import run_bench
    from playbook_legal.bench.scorecard import Scorecard

__all__ = ["Run", "Scorecard", "find_matter", "load_run", "load_runs", "plan_run", "run_bench"]

_HOMES = {
    "Scorecard": "scorecard",
    "find_matter": "matters",
    "plan_run": "plan",
    "run_bench": "run",
}


def __getattr__(name: str) -> Any:
    # Lazy, because `metrics` takes its bootstrap from here and the scorecard needs `metrics`.
    if name in __all__:
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'folder')}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
