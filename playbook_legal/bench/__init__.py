"""Many episodes to a scorecard: concurrency, the journal, statistics and verification."""

from playbook_legal.bench.folder import Run, load_run, load_runs
from playbook_legal.bench.matters import find_matter
from playbook_legal.bench.plan import plan_run
from playbook_legal.bench.run import run_bench
from playbook_legal.bench.scorecard import Scorecard

__all__ = ["Run", "Scorecard", "find_matter", "load_run", "load_runs", "plan_run", "run_bench"]
