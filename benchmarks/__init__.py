"""Measurements behind the documented figures. Run one as ``python -m benchmarks.NAME``."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def shared() -> Path:
    """The folder of shared material; where it is absent, say so and skip the benchmark."""
    folder = Path(os.environ.get("PLAYBOOK_DATA", ROOT.parent / "shared"))
    if not (folder / "data").is_dir():
        print(f"skipped: no shared data in {folder}; set PLAYBOOK_DATA")
        sys.exit(0)
    return folder
