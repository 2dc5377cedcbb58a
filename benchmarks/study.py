"""A large run of generated matters: the peak memory of each command."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

LIMIT_MB = 500


def measure(*words: object) -> float:
    """Run one command, which must succeed. Return its peak megabytes."""
    arguments = [sys.executable, "-m", "playbook_legal", *map(str, words)]
    with tempfile.TemporaryFile() as log:
        command = subprocess.Popen(arguments, stdout=log, stderr=log)
        _, status, usage = os.wait4(command.pid, 0)
        if status:
            log.seek(0)
            sys.exit(log.read().decode()[-2000:])
    megabytes, seconds = usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime
    print(f"{words[0]}: {megabytes:.0f} MB at its peak, {seconds:.0f} s of CPU", flush=True)
    return megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matters", type=int, default=10_000)
    parser.add_argument("--seeds", type=int, default=1, help="episodes of each matter")
    parser.add_argument("--out", type=Path, help="keep the matters and the run in this folder")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        matters, run = (Path(asked.out or scratch, name) for name in ("matters", "run"))
        if not matters.exists():
            kind = "--difficulty", "easy", "--length", "short", "--secret", "study"
            measure("generate", "--out", matters, "--count", asked.matters, *kind)
        options = "--save-traces", "--overwrite", "--seeds", *range(asked.seeds)
        peaks = [
            measure("bench", "--matters", matters, "--out", run, *options),
            measure("analyze", run, "--by", "topic"),
            measure("merge", run, "--out", Path(scratch, "merged")),
        ]
    sys.exit(f"missed: over {LIMIT_MB} MB" if max(peaks) > LIMIT_MB else 0)


if __name__ == "__main__":
    main()
