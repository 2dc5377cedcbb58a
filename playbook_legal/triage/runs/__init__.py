"""A corpus through the pipeline, to six scores and a verdict."""

from playbook_legal.triage.runs.comparison import CorpusComparison, compare_runs, read_run
from playbook_legal.triage.runs.run import Progress, run_corpus
from playbook_legal.triage.runs.settings import Settings
from playbook_legal.triage.runs.store import read_rows
from playbook_legal.triage.runs.summary import Summary

__all__ = [
    "CorpusComparison",
    "Progress",
    "Settings",
    "Summary",
    "compare_runs",
    "read_rows",
    "read_run",
    "run_corpus",
]
