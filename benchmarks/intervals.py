"""How often the intervals cover the truth, and how often two equal models are called different."""

import argparse
from collections.abc import Callable

import numpy as np

from playbook_legal.bench.statistics import mean_interval, paired_test

SEEDS = 3
Draw = Callable[[np.random.Generator, np.ndarray], np.ndarray]


def _capped(rng: np.random.Generator, ease: np.ndarray) -> np.ndarray:
    return np.where(rng.random(ease.shape) < 0.3 * (1 - ease), 0.2, 0.85 + 0.15 * ease)


# Each draws an episode's score from how easy its matter is, a number from 0 to 1.
WORLDS: dict[str, Draw] = {
    "middling": lambda rng, ease: np.clip(ease * 0.6 + rng.normal(0.2, 0.1, ease.shape), 0, 1),
    "weak, mostly zero": lambda rng, ease: np.where(ease > 0.8, rng.random(ease.shape), 0),
    "strong, sometimes capped": _capped,
    "near the ceiling": lambda rng, ease: 1 - ease**12 * rng.random(ease.shape),
    "pass or fail": lambda rng, ease: 1.0 * (rng.random(ease.shape) < ease),
    "rare failure": lambda rng, ease: 1.0 * (rng.random(ease.shape) < ease**9),
}


def simulate(world: Draw, trials: int, matters: int = 16) -> dict[str, float]:
    rng = np.random.default_rng(0)

    def scores(ease: np.ndarray) -> np.ndarray:
        return world(rng, np.repeat(ease[:, None], SEEDS, axis=1)).mean(axis=1)

    population = rng.random(200_000)
    truth = scores(population).mean()
    true_gap = scores(population**0.6).mean() - truth
    covered = called = gap_covered = 0
    for _ in range(trials):
        ease = rng.random(matters)
        first = scores(ease)
        lower, upper = mean_interval(first.tolist())
        covered += lower <= truth <= upper
        called += paired_test((scores(ease) - first).tolist()).real
        lower, upper = paired_test((scores(ease**0.6) - first).tolist()).interval
        gap_covered += lower <= true_gap <= upper
    counts = {"mean covered": covered, "gap covered": gap_covered, "false alarms": called}
    return {name: count / trials for name, count in counts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    missed = False
    for name, world in WORLDS.items():
        rates = simulate(world, trials)
        print(f"{name:26}", *(f"{key} {rate:6.1%} " for key, rate in rates.items()))
        coverage = min(rates["mean covered"], rates["gap covered"])
        missed |= coverage < 0.93 or rates["false alarms"] > 0.06
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
