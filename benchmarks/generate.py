"""Generated matters: how fast they come, and whether they pass lint and the audit."""

import argparse
import itertools
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from playbook_legal.authoring.generator import GeneratedEnv, Generator, Package, write_split
from playbook_legal.authoring.generator.paper import LENGTHS
from playbook_legal.authoring.generator.plan import DIFFICULTIES
from playbook_legal.bench.audit import audit_matters
from playbook_legal.episode import play_actions
from playbook_legal.lint import lint_matter


def speed(count: int, folder: Path) -> None:
    for difficulty, length in (("medium", "medium"), ("hard", "long")):
        cpu, wall = time.process_time(), time.perf_counter()
        generator = Generator("speed", difficulty=difficulty, length=length)
        write_split(generator, count, folder / difficulty)
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
        rates = f"{count / cpu:.0f} a second of CPU, {count / wall:.0f} by the clock"
        print(f"{difficulty}, {length}: {rates}")
    env, start = GeneratedEnv(), time.process_time()
    for seed in range(count):
        env.reset(seed=seed)
    print(f"training environment: {count / (time.process_time() - start):.0f} resets a second")


def split(secret: str, count: int, held_out: bool) -> list[Package]:
    """Matters from every setting of the dials in turn."""
    dials = itertools.product(DIFFICULTIES, LENGTHS)
    generators = [
        Generator(secret, difficulty=level, length=length, held_out=held_out)
        for level, length in dials
    ]
    return [generators[number % len(generators)].package(number) for number in range(count)]


def transfer(packages: list[Package], others: list[Package]) -> bool:
    """Play on each matter another secret's reference, for the same family and side if possible."""
    scores = []
    for index, package in enumerate(packages):
        kind = (package.plan.family_id, package.plan.side)
        rotated = others[index:] + others[:index]
        alike = (other for other in rotated if (other.plan.family_id, other.plan.side) == kind)
        env = play_actions(package.load(), next(alike, rotated[0]).reference)
        scores.append(env.episode_result()["normalized_score"])
    print(f"another secret's references: mean {fmean(scores):.4f}, highest {max(scores):.4f}")
    return fmean(scores) <= 0.10


def soundness(packages: list[Package], audited: int, folder: Path) -> bool:
    reports = {
        package.id: lint_matter(package.write(folder / ("audited" if n < audited else "linted")))
        for n, package in enumerate(packages)
    }
    faults = {id: found for id, r in reports.items() if (found := r.errors + r.warnings)}
    print(f"lint: {len(reports) - len(faults)} of {len(reports)} have no error or warning")
    for id, found in faults.items():
        print(f"  {id}: {found[0]}")
    if not all(report.ok for report in reports.values()):
        return False
    audit = audit_matters(folder / "audited")
    for check in audit.checks.values():
        scores = f"mean {check.mean:.3f}, highest {max(check.scores.values()):.3f}"
        print(f"{check.name}: {len(check.scores)} matters, {scores}", *check.holes, sep="\n  ")
    print(f"audit: {'passed' if audit.ok else 'failed'}")
    return audit.ok and not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60, help="how many are drawn and linted")
    parser.add_argument("--audited", type=int, default=60, help="how many of them are audited")
    parser.add_argument("--secret", default="benchmark")
    parser.add_argument("--held-out", action="store_true", help="draw from the test pool")
    options = parser.parse_args()
    if min(options.count, options.audited) < 1:
        parser.error("--count and --audited must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        speed(options.count, Path(scratch))
        packages = split(options.secret, options.count, options.held_out)
        others = split(f"not {options.secret}", options.count, options.held_out)
        is_secret = transfer(packages, others)
        sound = soundness(packages, options.audited, Path(scratch) / "split")
    sys.exit(0 if is_secret and sound else 1)


if __name__ == "__main__":
    main()
