"""The addresses of views. They are made of run, matter and seed, so a rebuild keeps them."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote


def _escaped(name: str) -> str:
    return quote(name, safe="", errors="backslashreplace")


def run_address(run: str) -> str:
    return f"{_escaped(run)}/"


def matter_address(matter: str) -> str:
    return f"/{_escaped(matter)}"


def episode_address(run: str, matter: str, seed: int) -> str:
    return f"{_escaped(run)}/{_escaped(matter)}/{seed}"


def run_names(homes: Iterable[Path]) -> dict[Path, str]:
    """Each path's own name, after as many of its parents' as tell it from the others."""
    depths = dict.fromkeys(homes, 1)
    while True:
        names = {home: "~".join(home.parts[-depth:]) for home, depth in depths.items()}
        counts = Counter(names.values())
        alike = [h for h, name in names.items() if counts[name] > 1 and depths[h] < len(h.parts)]
        if not alike:
            return names
        for home in alike:
            depths[home] += 1
