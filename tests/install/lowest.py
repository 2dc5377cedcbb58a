"""Print each dependency of the core install, pinned to the lowest version that it declares."""

import re
import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))[
    "project"
]


def pinned(requirement):
    pin, bounds = re.subn(">=", "==", requirement, count=1)
    if not bounds:
        raise SystemExit(f"pyproject.toml: {requirement} has no lower bound")
    return pin


if __name__ == "__main__":
    print(*map(pinned, PROJECT["dependencies"]), sep="\n")
