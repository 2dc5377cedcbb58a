"""Reading the files in which release 0.1.0 kept a run: settings, and logs of checksummed lines."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playbook_legal.bench.settings import digest, without_url_key
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_bytes, read_json
from playbook_legal.journal import START_AGAIN

SETTINGS, EPISODES, ORIGIN = "settings.json", "episodes.log", "origin.json"

_REPLIES = re.compile(r"(?P<matter>.+)-seed(?P<seed>\d+)-(?P<fingerprint>\w+)\.replies\.log")


def files_in(folder: Path) -> list[Path]:
    return [path for name in (SETTINGS, ORIGIN, "*.log", "lock") for path in folder.glob(name)]


def settings_in(folder: Path) -> dict[str, Any]:
    if not isinstance(stored := read_json(folder / SETTINGS), dict):
        raise PlaybookError(f"{folder / SETTINGS}: is damaged. {START_AGAIN}")
    return without_url_key(stored)


def replies_in(folder: Path) -> Iterator[tuple[tuple[str, int], str, str]]:
    """Each reply's matter and seed, the start of that matter's fingerprint, and its line."""
    for log in sorted(folder.glob("*.replies.log"), key=lambda log: log.stat().st_mtime):
        if name := _REPLIES.fullmatch(log.name):
            for line in lines_of(log):
                yield (name["matter"], int(name["seed"])), name["fingerprint"], line


def lines_of(log: Path) -> Iterator[str]:
    """Every whole line. What a crash or a full disk left of the last one is passed over."""
    data = read_bytes(log, log.stat().st_size) if log.exists() else b""
    for number, line in enumerate(data.split(b"\n")[:-1], start=1):
        checksum, _, text = line.decode(errors="replace").partition(" ")
        if checksum != digest(text):
            raise PlaybookError(f"{log}: line {number}: damaged. {START_AGAIN}")
        yield text
