import itertools

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from benchmarks.intervals import WORLDS, simulate
from playbook_legal.bench.statistics import (
    matters_needed,
    mean_interval,
    paired_test,
    pass_hat_k,
)
from playbook_legal.errors import PlaybookError
from playbook_legal.metrics import cluster_bootstrap_difference, cluster_bootstrap_interval
from playbook_legal.reports.figures import span


@pytest.mark.parametrize(
    ("passes", "matters", "expected"),
    [(0, 16, (0, 0.2059)), (16, 16, (0.7941, 1)), (5, 10, (0.1871, 0.8129)), (1, 1, (0.025, 1))],
)
def test_on_zeros_and_ones_the_interval_is_clopper_pearson(passes, matters, expected):
    values = [1] * passes + [0] * (matters - passes)
    assert mean_interval(values) == pytest.approx(expected, abs=1e-4)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=40), st.sampled_from([(0, 1), None]))
def test_the_interval_holds_the_mean_and_is_never_a_point(values, bounds):
    lower, upper = mean_interval(values, bounds)
    assert 0 <= lower <= sum(values) / len(values) + 1e-6 <= upper + 2e-6
    assert upper - lower > 0.01


def test_many_matters_give_the_normal_interval():
    assert mean_interval([0.4, 0.6] * 5000) == pytest.approx((0.498, 0.502), abs=2e-4)


@given(st.lists(st.integers(-5, 9), min_size=1, max_size=8))
def test_the_p_value_is_that_of_flipping_every_sign(differences):
    flips = list(itertools.product(*[(d, -d) for d in differences]))
    expected = sum(abs(sum(flip)) >= abs(sum(differences)) for flip in flips) / len(flips)
    test = paired_test(differences)
    assert test.p_value == pytest.approx(expected)
    assert test.real == (expected <= 0.05)


@given(
    st.lists(st.sampled_from([0, 0, 1, 1, 1, 2, 3, 40, -1]), min_size=5, max_size=24),
    st.sampled_from([1e-11, 1e-5, 0.02, -0.02, 300]),
    st.sampled_from([0.95, 0.975]),
)
@example([1] * 7 + [40], 0.02, 0.95)
@example([1] * 20, 1e-11, 0.95)
def test_an_interval_as_it_is_shown_leaves_out_zero_just_when_it_is_real(steps, size, confidence):
    test = paired_test([step * size for step in steps], confidence)
    if test.interval is None:
        assert not test.real
        return
    lower, upper = map(float, span(test.interval, sign=True).replace(",", "").split(" to "))
    assert test.real == (not lower <= 0 <= upper) == (test.p_value <= 1 - confidence)
    assert test.interval[0] - 1e-9 <= test.difference <= test.interval[1] + 1e-9


def test_five_matters_settle_nothing_and_six_can():
    assert not paired_test([1] * 5).real
    assert paired_test([1] * 6).real
    assert matters_needed([1] * 5) == 6


def test_matters_needed_follows_the_power_of_a_t_test():
    assert matters_needed([-0.5, 0.5, 1.5]) == 34  # The textbook figure for half a deviation.
    assert matters_needed([-1, 1]) is None


def test_a_short_simulation_keeps_its_promises():
    rates = simulate(WORLDS["weak, mostly zero"], trials=150)
    assert min(rates["mean covered"], rates["gap covered"]) >= 0.93
    assert rates["false alarms"] <= 0.06


def test_pass_hat_k_needs_every_seed_to_pass():
    passes = [[True, True, False], [True, True, True]]
    assert [pass_hat_k(passes, k) for k in (1, 2, 3)] == pytest.approx([5 / 6, 2 / 3, 1 / 2])
    assert pass_hat_k(passes, 4) is None


def test_the_bootstrap_resamples_clusters_and_not_seeds():
    rows = [{"matter_id": f"m{i}", "critical_failure": i < 2} for i in range(8)]
    once = cluster_bootstrap_interval(rows, "critical_failure_rate")
    assert once["lower"] < once["estimate"] == 0.25 < once["upper"]
    assert cluster_bootstrap_interval(rows * 20, "critical_failure_rate") == once


def test_the_bootstrap_difference_is_paired():
    low = [{"matter_id": f"m{i}", "score": i / 10} for i in range(8)]
    high = [row | {"score": row["score"] + 0.1} for row in low]
    found = cluster_bootstrap_difference(high, low, "score")
    assert (found["lower"], found["estimate"], found["upper"]) == (0.1, 0.1, 0.1)
    with pytest.raises(PlaybookError, match="m7"):
        cluster_bootstrap_difference(high, low[:-1], "score")
