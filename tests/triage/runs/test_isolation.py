"""Faults in real worker processes."""

import pytest

from playbook_legal.triage.records import STAGE_NAMES
from playbook_legal.triage.runs import Settings, read_rows, run_corpus
from tests.triage.contracts import write_corpus

FAULTS = [
    *(("raise", stage) for stage in STAGE_NAMES),
    ("die", "upload"),
    ("die", "docx_export"),
    ("hang", "verify"),
]
SOUND = ["a.txt", "g.txt", "print-review.txt", "z.txt"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    corpus = write_corpus(folder / "in", *SOUND, *(f"{f}-{stage}.txt" for f, stage in FAULTS))
    settings = Settings(workers=1, timeout=10, stages="tests.triage.faults:BY_NAME")
    summary = run_corpus(corpus, folder / "out", settings)
    return summary, {row.file: row for row in read_rows(folder / "out")}


@pytest.mark.parametrize(("fault", "stage"), FAULTS)
def test_a_fault_ends_its_contract_at_its_stage(run, fault, stage):
    row, at = run[1][f"{fault}-{stage}.txt"], STAGE_NAMES.index(stage)
    statuses = [each.status for each in row.stages.values()]
    assert statuses == ["pass"] * at + ["fail"] + ["skipped"] * (9 - at)
    cause, reason = {
        "raise": ("error", f"RuntimeError: planted in {stage}"),
        "die": ("worker_died", "the worker died: signal 9"),
        "hang": ("timeout", "did not finish in 10 seconds"),
    }[fault]
    assert row.stages[stage].cause == cause
    assert all(reason in each.reason for each in list(row.stages.values())[at:])
    assert row.grades == {{"upload": "P0", "docx_export": "E0"}.get(stage, "S0")}
    assert row.status == "fail" and row.ci_blocking
    assert (row.metadata is not None) == (at > 1)


def test_the_other_contracts_pass_and_the_verdict_is_no_go(run):
    summary, rows = run
    assert [name for name, row in rows.items() if row.status == "pass"] == SOUND
    assert (summary.verdict, summary.reason) == ("NO-GO", "13 critical blockers")
    assert summary.gates[0].passed
    assert (summary.stages["audit"].failed, summary.stages["audit"].skipped) == (1, 12)
