"""How fast ``triage scan`` reads on one core: ``python -m benchmarks.scan_speed``.

Each figure is file bytes over CPU time, and includes loading the rules, reading each file and
writing its JSON line.
"""

import json
import time
from pathlib import Path

from benchmarks import shared
from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.scanning import scan_record

FOLDERS = ("cuad/texts", "mergers", "ndas", "edgar/text", "edgar/html")


def megabytes_a_second(paths: list[Path]) -> float:
    started = time.process_time()
    rules = load_rules()
    for path in paths:
        json.dumps(scan_record(path, rules))
    seconds = time.process_time() - started
    return sum(path.stat().st_size for path in paths) / 1e6 / seconds


def main() -> None:
    data = shared() / "data"
    folders = {folder: sorted((data / folder).iterdir()) for folder in FOLDERS}
    folders["all of these"] = [path for paths in folders.values() for path in paths]
    for name, paths in folders.items():
        size = sum(path.stat().st_size for path in paths) / 1e6
        print(f"{name}: {len(paths)} files, {size:.1f} MB, {megabytes_a_second(paths):.2f} MB/s")


if __name__ == "__main__":
    main()
