"""A run's memory on disk, from which the same command goes on after any kind of stop."""

import json
import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR, Origin, trace_name
from playbook_legal.bench.settings import (
    RunSettings,
    Versions,
    differences,
    digest,
    without_url_key,
)
from playbook_legal.episode import write_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, to_json, write_json, writing
from playbook_legal.schema import validate

Key = tuple[str, int]
"""A matter's id and a seed."""

_FOLDER = ".journal"
_SETTINGS, _EPISODES, _ORIGIN = "settings.json", "episodes.log", "origin.json"
_REPLIES = re.compile(r"(?P<matter>.+)-seed(?P<seed>\d+)-(?P<fingerprint>\w+)\.replies\.log")


class Stopped(Exception):
    """The run has stopped, so this episode goes no further for now."""


class Journal:
    """``.journal`` holds the settings, a line for each episode, and unfinished episodes' replies.

    It is locked while open, and safe to share between threads.
    """

    def __init__(self, out: Path, settings: RunSettings, overwrite: bool = False) -> None:
        self._out, self._folder = out, out / _FOLDER
        self._settings, self._overwrite = settings, overwrite
        self._lock = threading.Lock()
        self._open = False
        self.entries: list[dict[str, Any]] = []

    def __enter__(self) -> Self:
        with writing(self._out):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock_file = (self._folder / "lock").open("ab")
        try:
            _lock_or_refuse(self._lock_file.fileno(), self._out)
            self._claim()
            self.entries = _read_lines(self._folder / _EPISODES)
        except BaseException:
            self._lock_file.close()
            raise
        self._open = True
        return self

    def __exit__(self, *_: object) -> None:
        self.seal()
        self._lock_file.close()

    def seal(self) -> None:
        """Take no more writes: threads that wait for a server can outlive the run."""
        with self._lock:
            self._open = False

    @property
    def origin(self) -> Origin:
        return _origin_in(self._folder)

    def record_origin(self, origin: Origin) -> None:
        write_json(self._folder / _ORIGIN, origin.model_dump(mode="json"))

    def finished(self, fingerprints: dict[Key, str]) -> dict[Key, dict[str, Any]]:
        """The rows that still hold. Traces of any other episode are put out of the way."""
        latest = {(e["matter_id"], e["seed"]): e for e in self.entries if "row" in e}
        rows = {}
        for key, entry in latest.items():
            if entry["fingerprint"] == fingerprints.get(key) and self._has_trace(key, entry):
                rows[key] = entry["row"]
        wanted = {trace_name(*key) for key in rows}
        for path in (self._out / TRACES_DIR).glob("*.trace.json"):
            if path.name not in wanted:
                path.replace(self._folder / path.name)
        return rows

    def record(
        self,
        key: Key,
        fingerprint: str,
        outcome: dict[str, Any],
        trace: dict[str, Any] | None = None,
    ) -> None:
        """Note how an episode ended. Its trace goes first, so a row is never without one."""
        entry = {"matter_id": key[0], "seed": key[1], "fingerprint": fingerprint, **outcome}
        with self._while_open():
            if trace:
                path = self._out / TRACES_DIR / trace_name(*key)
                write_trace(path, trace)
                entry["trace"] = _file_digest(path)
            _append(self._folder / _EPISODES, entry, durable=True)
            self.entries.append(entry)
            self._replies_path(key, fingerprint).unlink(missing_ok=True)

    def replies(self, key: Key, fingerprint: str) -> list[dict[str, Any]]:
        """What the model had already answered in an episode that was cut off."""
        return _read_lines(self._replies_path(key, fingerprint))

    def record_reply(self, key: Key, fingerprint: str, reply: dict[str, Any]) -> None:
        with self._while_open():
            _append(self._replies_path(key, fingerprint), reply)

    @contextmanager
    def _while_open(self) -> Iterator[None]:
        with self._lock:
            if not self._open:
                raise Stopped
            yield

    def _replies_path(self, key: Key, fingerprint: str) -> Path:
        return self._folder / f"{key[0]}-seed{key[1]}-{fingerprint[:12]}.replies.log"

    def _has_trace(self, key: Key, entry: dict[str, Any]) -> bool:
        if not self._settings.save_traces:
            return True
        path, aside = self._out / TRACES_DIR / trace_name(*key), self._folder / trace_name(*key)
        if aside.is_file() and not path.exists():
            path.parent.mkdir(exist_ok=True)
            aside.replace(path)
        return path.is_file() and _file_digest(path) == entry.get("trace")

    def _claim(self) -> None:
        """Refuse a folder that holds other work, or clear it of what a run writes."""
        path = self._folder / _SETTINGS
        versions = {f"{name} version": value for name, value in Versions()}
        header = {"format_version": 1, **self._settings.model_dump(mode="json"), **versions}
        if not self._overwrite:
            earlier = read_json(path) if path.exists() else None
            if earlier == header:
                return
            if isinstance(earlier, dict) and (earlier := without_url_key(earlier)) == header:
                self._tie_traces_to_settings()
                write_json(path, header)
                return
            self._refuse_if_used(earlier, header)
        # The settings go first: a stop halfway leaves episodes that no run will take for its own.
        path.unlink(missing_ok=True)
        results = [self._out / SCORECARD_FILE, self._out / "scorecard.md"]
        results += (self._out / TRACES_DIR).glob("*.trace.json")
        for stale in (*results, *self._folder.glob("*.*")):
            stale.unlink(missing_ok=True)
        with suppress(OSError):
            (self._out / TRACES_DIR).rmdir()
        write_json(path, header)

    def _tie_traces_to_settings(self) -> None:
        """The same settings without their key have another digest, and each trace carries it."""
        entries = _read_lines(self._folder / _EPISODES)
        latest = {(e["matter_id"], e["seed"]): e for e in entries if "trace" in e}
        for key, entry in latest.items():
            if self._has_trace(key, entry):
                trace = read_json(path := self._out / TRACES_DIR / trace_name(*key))
                trace["agent"]["settings"] = self._settings.digest
                write_trace(path, trace)
                again = entry | {"trace": _file_digest(path), "spent": {}}
                _append(self._folder / _EPISODES, again, durable=True)

    def _refuse_if_used(self, earlier: object, header: dict[str, Any]) -> None:
        advice = "Choose another --out, or give --overwrite to start again"
        if not isinstance(earlier, dict):
            if (self._out / SCORECARD_FILE).exists():
                shutil.rmtree(self._folder, ignore_errors=True)
                raise PlaybookError(f"{self._out}: holds a scorecard with no journal. {advice}")
        # A run that a wrong key or URL stopped has nothing to lose.
        elif any("row" in entry for entry in _read_lines(self._folder / _EPISODES)) or any(
            self._folder.glob("*.replies.log")
        ):
            if not (versions := _versions_in(earlier, self._folder)).is_current:
                raise PlaybookError(
                    f"{self._out}: holds a run of {versions}, and this release has {Versions()}. "
                    f"Nothing was changed. Give --resume-from {self._out} with another --out to "
                    "rescore what it holds and play only the rest"
                )
            changes = "; ".join(differences(earlier, header))
            raise PlaybookError(
                f"{self._out}: holds a run with other settings ({changes}). {advice}"
            )


class EarlierJournal:
    """Another run's journal, of this release or an earlier one, to read from."""

    def __init__(self, run: Path) -> None:
        self.run, folder = run, run / _FOLDER
        path = folder / _SETTINGS
        if not path.is_file() or not isinstance(header := read_json(path), dict):
            raise PlaybookError(f"{run}: holds no journal to resume from")
        given = {name: header[name] for name in RunSettings.model_fields if name in header}
        self.settings = validate(RunSettings, without_url_key(given), path)
        self.versions, self.origin = _versions_in(header, folder), _origin_in(folder)
        self.entries: dict[Key, list[dict[str, Any]]] = {}
        for entry in _read_lines(folder / _EPISODES):
            self.entries.setdefault((entry["matter_id"], entry["seed"]), []).append(entry)
        self.unfinished: dict[Key, tuple[str, list[dict[str, Any]]]] = {}
        """The start of the matter's fingerprint, and the model's replies."""
        for log in sorted(folder.glob("*.replies.log"), key=lambda log: log.stat().st_mtime):
            if name := _REPLIES.fullmatch(log.name):
                key = name["matter"], int(name["seed"])
                self.unfinished[key] = name["fingerprint"], _read_lines(log)

    def trace_path(self, key: Key) -> Path | None:
        """The trace of a finished episode, if it was kept and is as it was written."""
        recorded = {entry.get("trace") for entry in self.entries.get(key, ())}
        paths = (self.run / folder / trace_name(*key) for folder in (TRACES_DIR, _FOLDER))
        return next((p for p in paths if p.is_file() and _file_digest(p) in recorded), None)


def _versions_in(header: dict[str, Any], folder: Path) -> Versions:
    given = {name: header.get(f"{name} version") for name in Versions.model_fields}
    return validate(Versions, given, folder / _SETTINGS)


def _origin_in(folder: Path) -> Origin:
    path = folder / _ORIGIN
    return validate(Origin, read_json(path), path) if path.exists() else Origin()


def _file_digest(path: Path) -> str:
    return digest(path.read_text("utf-8", "replace"))


def _read_lines(path: Path) -> list[dict[str, Any]]:
    """Every whole line. What a crash or a full disk left of the last one is cut off."""
    if not path.exists():
        return []
    data = path.read_bytes()
    whole = data[: data.rfind(b"\n") + 1]
    if whole != data:
        os.truncate(path, len(whole))
    entries = []
    for number, line in enumerate(whole.splitlines(), start=1):
        try:
            checksum, _, text = line.decode().partition(" ")
        except UnicodeDecodeError:
            checksum, text = "", ""
        if checksum != digest(text):
            raise PlaybookError(f"{path}: line {number}: damaged. --overwrite starts again")
        entries.append(json.loads(text))
    return entries


def _append(path: Path, entry: dict[str, Any], durable: bool = False) -> None:
    text = to_json(entry)
    line = f"{digest(text)} {text}\n".encode()
    with writing(path), path.open("ab", buffering=0) as file:
        size, written = file.tell(), 0
        try:
            while written < len(line):
                written += file.write(line[written:])
        except OSError:
            file.truncate(size)  # Another thread's line must not follow half of this one.
            raise
        if durable:
            os.fsync(file.fileno())


def _lock_or_refuse(descriptor: int, out: Path) -> None:
    """The system frees this lock however the process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise PlaybookError(f"{out}: another run is writing to this folder") from None
