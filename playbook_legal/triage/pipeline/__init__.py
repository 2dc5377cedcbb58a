"""One contract through the ten stages, from its bytes to a Word redline."""

from playbook_legal.triage.pipeline.review import Review, review_file
from playbook_legal.triage.pipeline.stages import STAGES, Stage
from playbook_legal.triage.pipeline.steps import Result, Step, assemble, run_stages
from playbook_legal.triage.pipeline.work import Job, Work

__all__ = [
    "STAGES",
    "Job",
    "Result",
    "Review",
    "Stage",
    "Step",
    "Work",
    "assemble",
    "review_file",
    "run_stages",
]
