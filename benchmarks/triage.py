"""The triage commands at full size: ``python -m benchmarks.triage [PART ...] [--files N]``.

- ``corpus``: every shared contract through the ten stages. Only totals are printed.
- ``scan``: ``playbook triage scan --jsonl``, in megabytes a CPU second, start-up included.
- ``same``: one worker, two workers and a Dask scheduler on every fifth contract.
- ``scale``: 4,190 files, cycling the corpus, on two workers. Nothing is cached between files.

Each part runs the real command. The exit code is 1 if a part misses its target.
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import shared
from playbook_legal.documents.folders import find_contracts
from playbook_legal.triage.runs import read_rows

FILES = 4190
MAX_SECONDS = 900
MAX_WORKER_MB = 1000
MAX_MEMORY_GROWTH = 1.25
MIN_MEGABYTES_A_SECOND = 1.5


def contracts() -> list[Path]:
    found = find_contracts(shared() / "data").contracts
    return [path for path in found if path.name not in ("SOURCES.md", "LICENSE.txt")]


def linked(paths: list[Path], folder: Path) -> Path:
    folder.mkdir()
    for number, path in enumerate(paths):
        (folder / f"{number:06}{path.suffix}").symlink_to(path.resolve())
    return folder


def triage(*arguments: object) -> tuple[str, float, float]:
    """The command's output, its seconds, and the CPU seconds of all its processes."""
    command = [sys.executable, "-m", "playbook_legal", "triage", *map(str, arguments)]
    before, started = os.times(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    seconds, after = time.perf_counter() - started, os.times()
    if not done.stdout:
        sys.exit(done.stderr)
    return done.stdout, seconds, sum(after[2:4]) - sum(before[2:4])


def run(corpus: Path, out: Path, *options: object) -> tuple[dict, float, float]:
    _, seconds, cpu = triage("run", corpus, "--out", out, *options)
    return json.loads((out / "summary.json").read_text("utf-8")), seconds, cpu


def corpus_part(scratch: Path, _: int) -> bool:
    summary, seconds, cpu = run(linked(contracts(), scratch / "in"), scratch / "out")
    counts = ("contracts", "passed", "failed", "image_only", "critical_blockers", "spans_checked")
    print(summary["verdict"], {name: summary[name] for name in counts})
    print(summary["scores"])
    print({grade: count for grade, count in summary["defects"].items() if count})
    print(f"{seconds:.0f} s, {cpu:.0f} CPU s, {cpu / summary['contracts']:.3f} CPU s a file")
    return summary["verdict"] == "GO" and summary["failed"] == summary["image_only"]


def scan_part(scratch: Path, _: int) -> bool:
    paths = contracts()
    groups = {
        "CUAD": [path for path in paths if path.parent.parent.name == "cuad"],
        "all text": [path for path in paths if path.suffix == ".txt"],
        "every format": paths,
    }
    speeds = []
    for name, group in groups.items():
        output, _seconds, cpu = triage("scan", linked(group, scratch / name), "--jsonl")
        lines, size = output.count("\n"), sum(path.stat().st_size for path in group) / 1e6
        speeds.append(size / cpu if lines == len(group) else 0)
        print(f"{name}: {lines} files, {size:.1f} MB, {speeds[-1]:.2f} MB/s")
    return min(speeds) >= MIN_MEGABYTES_A_SECOND


def same_part(scratch: Path, _: int) -> bool:
    from distributed import LocalCluster

    corpus = linked(contracts()[::5], scratch / "in")
    summaries = {
        f"{count} local": run(corpus, scratch / str(count), "--workers", count)[0]
        for count in (1, 2)
    }
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        address = cluster.scheduler_address
        summaries["2 on Dask"] = run(corpus, scratch / "dask", "--scheduler", address)[0]
    for name, summary in summaries.items():
        print(f"{name}: {summary['contracts']} contracts, {summary['results_sha256'][:16]}")
    return len({summary["results_sha256"] for summary in summaries.values()}) == 1


def scale_part(scratch: Path, files: int) -> bool:
    once = contracts()
    corpus = linked(list(itertools.islice(itertools.cycle(once), files)), scratch / "in")
    summary, seconds, cpu = run(corpus, scratch / "out", "--workers", 2)
    peaks = [row.timings.worker_peak_mb or 0 for row in read_rows(scratch / "out")]
    cycles = [max(peaks[at : at + len(once)]) for at in range(0, len(peaks), len(once))]
    size = summary["preflight"]["size"] / 1e6
    print(f"{summary['verdict']}: {summary['passed']} of {files} passed, {size:.0f} MB")
    print(f"{seconds:.0f} s, {files / seconds:.1f} files a second, {cpu / files:.3f} CPU s a file")
    print("peak MB of a worker after each cycle of the corpus:", *(f"{mb:.0f}" for mb in cycles))
    # Each worker may first meet the largest file in the second cycle.
    flat = max(cycles) <= MAX_MEMORY_GROWTH * max(cycles[:2]) and max(cycles) < MAX_WORKER_MB
    return summary["verdict"] == "GO" and seconds < MAX_SECONDS * files / FILES and flat


PARTS = {"corpus": corpus_part, "scan": scan_part, "same": same_part, "scale": scale_part}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--files", type=int, default=FILES, help="for the scale part")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    met = []
    for name in options.parts or PARTS:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            met.append(PARTS[name](Path(scratch), options.files))
        print("target met" if met[-1] else "TARGET MISSED", flush=True)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
