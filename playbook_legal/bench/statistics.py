"""Intervals and tests that hold for a small set of matters.

Seeds of one matter are not independent, so every function here takes one value a matter.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

import numpy as np
from numpy.typing import NDArray

CONFIDENCE = 0.95
POWER = 0.8
_EXACT_UP_TO = 14
_SUBSETS = 2**_EXACT_UP_TO - 1
_TIE = 1e-9


def mean_interval(
    values: Sequence[float],
    bounds: tuple[float, float] | None = (0, 1),
    confidence: float = CONFIDENCE,
    unit: float = 1,
) -> tuple[float, float]:
    """A 95% interval for the mean of values within ``bounds``.

    Each end is a quantile of the mean under flat Dirichlet weights, over the values and one
    unseen matter at that bound (Gaffke's bound, by a Beta of the same mean and variance). On
    zeros and ones it is the Clopper-Pearson interval. A count has no bounds, so its unseen
    matter lies as far beyond the values as they lie apart, and at least one ``unit``.
    """
    reach = max(max(values) - min(values), unit)
    if not (bounds or reach):
        return values[0], values[0]
    floor = min(values) - reach if min(values) < 0 else max(0, min(values) - reach)
    low, high = bounds or (floor, max(values) + reach)
    scaled = [(value - low) / (high - low) for value in values]
    tail = (1 - confidence) / 2
    lower = _weighted_mean_quantile([*scaled, 0], tail)
    upper = _weighted_mean_quantile([*scaled, 1], 1 - tail)
    return low + lower * (high - low), low + upper * (high - low)


@dataclass(frozen=True)
class PairedTest:
    difference: float
    p_value: float
    interval: tuple[float, float] | None
    """None where there are too few matters for any."""
    real: bool


def paired_test(
    differences: Sequence[float], confidence: float = CONFIDENCE, unit: float = 1
) -> PairedTest:
    """The sign-flip permutation test, and an interval that holds every shift it does not reject.

    Flipping a subset's signs lowers the sum just when that subset's mean is positive, so both
    come from the sorted means of the subsets (Hartigan). The interval leaves out zero just when
    the difference is real. ``unit`` is how far matters could differ where none was seen to.
    """
    means = np.sort(_subset_means(np.array(differences, dtype=float)))
    against = min(int((means <= _TIE).sum()), int((means >= -_TIE).sum()))
    p_value = min(1.0, 2 * (against + 1) / (len(means) + 1))
    rank = math.floor((1 - confidence) / 2 * (len(means) + 1))
    difference, real = fmean(differences), against < rank
    if not rank:
        return PairedTest(difference, p_value, None, real)
    # Those shifts assume symmetry. Where a gap comes from a few matters they are too narrow, so
    # allow for an unseen matter that differs half as much again as any that was seen.
    largest = max(map(abs, differences)) or unit or _TIE
    reach = min(1.5 * largest, max(largest, 1))
    lower, upper = mean_interval(differences, (-reach, reach), confidence)
    lower, upper = min(lower, float(means[rank - 1])), max(upper, float(means[-rank]))
    if real and difference > 0:  # The end that faces zero is then the test's own.
        lower = float(means[rank - 1])
    elif real:
        upper = float(means[-rank])
    else:  # The test takes a rounding error for zero.
        lower, upper = min(lower, 0.0), max(upper, 0.0)
    return PairedTest(difference, p_value, (lower, upper), real)


def decimals_for(value: float) -> int:
    """Three, or as many as it takes for a difference that is not zero not to read as zero."""
    return max(3, -math.floor(math.log10(abs(value)))) if abs(value) > _TIE else 3


def fewest_matters(confidence: float = CONFIDENCE) -> int:
    """With fewer, even winning every matter can be chance."""
    return math.ceil(math.log2(2 / (1 - confidence)))


def matters_needed(differences: Sequence[float], confidence: float = CONFIDENCE) -> int | None:
    """How many matters would show a difference of this size and spread four times in five."""
    size = abs(fmean(differences))
    if size < _TIE or len(differences) < 2:
        return None
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    needed = ((z + NormalDist().inv_cdf(POWER)) * stdev(differences) / size) ** 2 + z**2 / 2
    return max(math.ceil(needed), fewest_matters(confidence))


def pass_hat_k(passes: Iterable[Sequence[bool]], k: int) -> float | None:
    """The chance that all of k seeds pass, over the matters that were played that often."""
    chances = [math.comb(sum(p), k) / math.comb(len(p), k) for p in passes if len(p) >= k]
    return fmean(chances) if chances else None


def _subset_means(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """The mean of every non-empty subset, or of a fixed sample of them."""
    if len(values) <= _EXACT_UP_TO:
        members = (np.arange(1, 2 ** len(values))[:, None] >> np.arange(len(values))) & 1
        return np.asarray((members @ values) / members.sum(axis=1))
    generator = np.random.RandomState(0)
    sums, sizes = np.zeros(_SUBSETS), np.zeros(_SUBSETS)
    for value in values:
        chosen = generator.randint(0, 2, _SUBSETS, dtype=bool)
        sums += chosen * value
        sizes += chosen
    return sums[sizes > 0] / sizes[sizes > 0]


def _weighted_mean_quantile(values: Sequence[float], level: float) -> float:
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values) / (len(values) + 1)
    if variance < 1e-14:
        return mean
    size = mean * (1 - mean) / variance - 1
    low, high = 0.0, 1.0
    for _ in range(45):
        middle = (low + high) / 2
        below = _beta_cdf(middle, mean * size, (1 - mean) * size) < level
        low, high = (middle, high) if below else (low, middle)
    return low


def _beta_cdf(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_cdf(1 - x, b, a)
    fraction = 1.0
    for m in reversed(range(30 + int(3 * math.sqrt(min(a, b))))):
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        fraction = 1 + odd / (1 + even / fraction)
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / (a * fraction)
