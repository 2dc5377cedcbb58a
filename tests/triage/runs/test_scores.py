from pathlib import Path

import pytest

from playbook_legal.triage.records import defect
from playbook_legal.triage.runs import read_run
from playbook_legal.triage.runs.scores import Tally, gates
from tests.triage.contracts import PICTURES_ONLY


@pytest.fixture(scope="module")
def good(process):
    return process()[0]


def tally_of(*rows):
    tally = Tally()
    for row in rows:
        tally.add(row)
    return tally


def passed(tally, scheduled=None):
    return [gate.passed for gate in gates(tally, scheduled or tally.contracts)]


def graded(row, grade, **facts):
    fault = defect(grade, "audit", "planted")
    return row.model_copy(update={"defects": [fault], "ci_blocking": fault.ci_blocking, **facts})


def test_page_images_count_in_the_scores_and_not_in_the_verdict(good, process):
    slight = [graded(good, grade) for grade in ("P2", "P3", "E2", "E3")]
    tally = tally_of(*slight, process(PICTURES_ONLY)[0])
    lowered = {name: value for name, value in tally.scores() if value != 100}
    assert lowered == {
        "engine_reliability": 80,
        "parser_reliability": 80,
        "commercial_readiness": 92,
    }
    assert {value for _, value in tally.scores(with_text=True)} == {100}
    assert (passed(tally), tally.passed, tally.image_only) == ([True] * 4, 4, 1)


@pytest.mark.parametrize(
    ("grade", "facts", "score", "rates_pass"),
    [
        ("P1", {}, "parser_reliability", True),
        ("S0", {}, "engine_reliability", True),
        ("A0", {}, "evidence_anchoring", True),
        ("E1", {}, "export_reliability", False),
        ("D0", {"verified": False}, "determinism", False),
        ("D1", {"replayed": False}, "determinism", False),
    ],
)
def test_one_blocker_in_a_hundred(good, grade, facts, score, rates_pass):
    tally = tally_of(*[good] * 99, graded(good, grade, **facts))
    lowered = {name: value for name, value in tally.scores() if value != 100}
    assert lowered == {score: 99, "commercial_readiness": 89.8}
    assert passed(tally) == [True, False, rates_pass, False]


def test_a_rate_is_never_rounded_up_to_100(good):
    tally = tally_of(*[good] * 25_000, graded(good, "E1"))
    assert tally.rates()["export"].percent == 99.99


def test_an_unfinished_run_fails_the_first_gate(good):
    assert passed(tally_of(good), scheduled=2) == [False, True, True, True]


def test_what_was_not_measured_does_not_pass(process):
    tally = tally_of(process(PICTURES_ONLY)[0])
    assert {value for _, value in tally.scores(with_text=True)} == {None}
    assert passed(tally) == [True, True, False, False]


def test_a_released_run_opens_and_is_compared_over_all_its_contracts():
    run = read_run(Path(__file__).parents[2] / "fixtures/released_triage_run")
    assert (run.summary.scores.engine_reliability, run.scores.engine_reliability) == (100, 50)
