import pytest

from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.pipeline import STAGES, Job, Work, assemble, run_stages
from tests.triage.contracts import TEXT


@pytest.fixture(scope="session")
def rules():
    return load_rules()


@pytest.fixture(scope="session")
def process(rules):
    """Take bytes through the stages in this process. Gives the row and the work."""

    def run(data=None, name="contract", **replaced):
        work = Work(Job(name, TEXT.encode() if data is None else data), rules)
        return assemble(work.job, run_stages(work, {**STAGES, **replaced})).row, work

    return run
