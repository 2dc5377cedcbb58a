"""What a benchmark run keeps in its journal: ended episodes, and the replies of unfinished ones."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from playbook_legal.bench import old_journal
from playbook_legal.bench.folder import JOURNAL_DIR
from playbook_legal.bench.points import Point
from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR, Origin, trace_name
from playbook_legal.bench.settings import RunSettings, Versions, differences, digest
from playbook_legal.bench.sheets import EPISODES_FILE, POINTS_FILE
from playbook_legal.chat import Usage
from playbook_legal.episode import write_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, to_json, write_json, writing
from playbook_legal.journal import START_AGAIN, Journal, Provenance, Record
from playbook_legal.schema import validate

Key = tuple[str, int]
"""A matter's id and a seed."""
Entry = dict[str, Any]

_FOLDER, _FILE = JOURNAL_DIR, "journal.sqlite"
_EPISODES, _REPLIES, _ORIGIN = "episodes/", "replies/", "origin"
_POINTS, _UNTIED = "points/", "traces untied"
_TRACES = "*.trace.json"
_FINGERPRINT_START = 12


class EpisodeJournal(Journal):
    """An entry for each time that an episode ended, with its row unless it was an error."""

    def __init__(self, out: Path, settings: RunSettings, overwrite: bool = False) -> None:
        super().__init__(out / _FOLDER / _FILE, out, overwrite)
        self.settings = settings
        """Those that were given, but with the URL at which the run began."""
        self._traces, self._aside = out / TRACES_DIR, out / _FOLDER

    @property
    def _wanted(self) -> Provenance:
        versions = {f"{name} version": value for name, value in Versions()}
        return {"format_version": 1, **self.settings.model_dump(mode="json"), **versions}

    def _prepare(self) -> None:
        if not self._overwrite:
            _take_over_old_files(self._aside, self)
            self._widen()
        names = SCORECARD_FILE, "scorecard.md", EPISODES_FILE, POINTS_FILE
        results = [self._owner / name for name in names]
        results += [*self._traces.glob(_TRACES), *self._aside.glob(_TRACES)]
        self.claim(self._wanted, results, self._refuse_if_used)
        if (old_files := old_journal.files_in(self._aside)) or self.get(_UNTIED):
            self._tie_traces_to_settings()
            self.delete([_UNTIED])
            for path in old_files:
                path.unlink()
        with suppress(OSError):
            self._traces.rmdir()

    def _widen(self) -> None:
        """Keep the episodes of a run that goes on with more seeds, or at another URL."""
        if (earlier := self.provenance) is None or not self._is_used():
            return
        self.settings = self.settings.model_copy(update={"base_url": earlier.get("base_url")})
        wanted = self._wanted
        has_more_seeds = set(earlier.get("seeds", ())) < set(wanted["seeds"])
        if has_more_seeds and earlier | {"seeds": wanted["seeds"]} == wanted:
            with self.transaction():
                self.restate(wanted)
                self.put(_UNTIED, "true")

    def _is_used(self) -> bool:
        """A run that a wrong key or URL stopped has nothing to lose."""
        return any("row" in entry for entry in self.entries) or any(self.records(_REPLIES))

    def _close(self) -> None:
        super()._close()
        with suppress(OSError):
            self._aside.rmdir()  # Even when empty, it would mark the folder as a run's.

    @property
    def entries(self) -> Iterator[Entry]:
        return (record.value for record in self.records(_EPISODES))

    @property
    def origin(self) -> Origin:
        return validate(Origin, self.get(_ORIGIN) or {}, self._path)

    def record_origin(self, origin: Origin) -> None:
        self.put(_ORIGIN, to_json(origin.model_dump(mode="json")))

    def add_note(self, note: str) -> None:
        if note not in (origin := self.origin).notes:
            self.record_origin(origin.model_copy(update={"notes": [*origin.notes, note]}))

    def finished(self, fingerprints: dict[Key, str]) -> dict[Key, Row]:
        """The rows that still hold. Traces of any other episode are put out of the way."""
        rows = {
            key: Row(**entry["row"])
            for key, entry in self._latest()
            if entry["fingerprint"] == fingerprints.get(key) and self._has_trace(key, entry)
        }
        wanted = {trace_name(*key) for key in rows}
        for path in self._traces.glob(_TRACES):
            if path.name not in wanted:
                path.replace(self._aside / path.name)
        return rows

    def record(
        self,
        key: Key,
        fingerprint: str,
        outcome: Entry,
        trace: dict[str, Any] | None = None,
        points: Sequence[Point] | None = None,
    ) -> None:
        """Note how an episode ended. Its trace goes first, so a row is never without one."""
        entry = {"matter_id": key[0], "seed": key[1], "fingerprint": fingerprint, **outcome}
        with self.transaction():
            if trace:
                write_trace(path := self._traces / trace_name(*key), trace)
                entry["trace"] = _file_digest(path)
            if points is not None:
                self.put(_points_of(key), to_json(points))
            self.append(_EPISODES, to_json(entry))
            self.delete([record.key for record in self._replies(key, fingerprint)])

    def points(self, key: Key) -> list[Point] | None:
        """None for an episode that an earlier release played."""
        stored = self.get(_points_of(key))
        return None if stored is None else [Point(*values) for values in stored]

    def record_pause(self, key: Key, fingerprint: str, wasted: Usage) -> None:
        """Note an error after which the episode can go on. Its replies stay, with their cost."""
        entry = {"matter_id": key[0], "seed": key[1], "fingerprint": fingerprint}
        self.append(_EPISODES, to_json(entry | {"spent": wasted.model_dump()}))

    def replies(self, key: Key, fingerprint: str) -> list[dict[str, Any]]:
        """What the model had already answered in an episode that was cut off."""
        return [record.value for record in self._replies(key, fingerprint)]

    def record_reply(self, key: Key, fingerprint: str, reply: dict[str, Any]) -> None:
        self.append(_replies_of(key), to_json(reply), fingerprint[:_FINGERPRINT_START])

    def _replies(self, key: Key, fingerprint: str) -> list[Record]:
        start = fingerprint[:_FINGERPRINT_START]
        return [record for record in self.records(_replies_of(key)) if record.holds_for == start]

    def _latest(self) -> Iterator[tuple[Key, Entry]]:
        """Each episode's last entry with a row, read as it is needed."""
        entries = ((record.key, record.value) for record in self.records(_EPISODES))
        places = {(e["matter_id"], e["seed"]): place for place, e in entries if "row" in e}
        return ((key, self.get(place)) for key, place in places.items())

    def _has_trace(self, key: Key, entry: Entry) -> bool:
        if not self.settings.save_traces:
            return True
        path, aside = self._traces / trace_name(*key), self._aside / trace_name(*key)
        if aside.is_file() and not path.exists():
            path.parent.mkdir(exist_ok=True)
            aside.replace(path)
        return path.is_file() and _file_digest(path) in _trace_digests(entry)

    def _tie_traces_to_settings(self) -> None:
        """Each trace carries a digest of the settings, which have changed."""
        for key, entry in self._latest():
            if "trace" in entry and self._has_trace(key, entry):
                trace = read_json(path := self._traces / trace_name(*key))
                if trace["agent"]["settings"] != self.settings.digest:
                    trace["agent"]["settings"] = self.settings.digest
                    # Both files are on record before one replaces the other, in case of a stop.
                    write_json(draft := self._aside / "tied.json", trace, indent=1)
                    digests = {"trace": _file_digest(draft), "untied": _file_digest(path)}
                    self.append(_EPISODES, to_json(entry | digests | {"spent": {}}))
                    draft.replace(path)

    def _refuse_if_used(self, earlier: Provenance) -> None:
        if self._overwrite or not self._is_used():
            return
        out = self._owner
        if not (versions := _versions_in(earlier, self._aside)).is_current:
            raise PlaybookError(
                f"{out}: holds a run of {versions}, and this release has {Versions()}. "
                f"Nothing was changed. Give --resume-from {out} with another --out to "
                "rescore what it holds and play only the rest"
            )
        changes = "; ".join(differences(earlier, self._wanted))
        if earlier.get("seeds") != self.settings.seeds:
            changes += "; to add seeds, give the earlier ones too"
        raise PlaybookError(f"{out}: holds a run with other settings ({changes}). {START_AGAIN}")


class EarlierJournal:
    """Another run's journal, of this release or an earlier one, to read from."""

    def __init__(self, run: Path) -> None:
        self.run, folder = run, run / _FOLDER
        self.entries: dict[Key, list[Entry]] = {}
        self.unfinished: dict[Key, tuple[str, list[dict[str, Any]]]] = {}
        """The start of the matter's fingerprint, and the model's replies."""
        # SQLite writes to a file in order to read it, so it is given a copy.
        with tempfile.TemporaryDirectory() as scratch:
            for path in folder.glob(f"{_FILE}*"):
                with writing(Path(scratch)):
                    shutil.copyfile(path, Path(scratch, path.name))
            with Journal(Path(scratch, _FILE), run) as journal:
                _take_over_old_files(folder, journal)
                self._read(journal, folder)

    def _read(self, journal: Journal, folder: Path) -> None:
        if (header := journal.provenance) is None:
            raise PlaybookError(f"{self.run}: holds no journal to resume from")
        given = {name: header[name] for name in RunSettings.model_fields if name in header}
        self.settings = validate(RunSettings, given, folder)
        self.versions = _versions_in(header, folder)
        self.origin = validate(Origin, journal.get(_ORIGIN) or {}, folder)
        for entry in (record.value for record in journal.records(_EPISODES)):
            self.entries.setdefault((entry["matter_id"], entry["seed"]), []).append(entry)
        attempts: dict[tuple[Key, str], list[dict[str, Any]]] = {}
        for record in journal.records(_REPLIES):
            _, matter, seed, _ = record.key.split("/")
            key, fingerprint = (matter, int(seed)), record.holds_for or ""
            attempts.setdefault((key, fingerprint), []).append(record.value)
            self.unfinished[key] = fingerprint, attempts[key, fingerprint]

    def trace_path(self, key: Key) -> Path | None:
        """The trace of a finished episode, if it was kept and is as it was written."""
        recorded = {found for entry in self.entries.get(key, ()) for found in _trace_digests(entry)}
        paths = (self.run / folder / trace_name(*key) for folder in (TRACES_DIR, _FOLDER))
        return next((p for p in paths if p.is_file() and _file_digest(p) in recorded), None)


def _take_over_old_files(folder: Path, journal: Journal) -> None:
    if journal.provenance or not (folder / old_journal.SETTINGS).exists():
        return
    journal.start(old_journal.settings_in(folder))
    if (origin := folder / old_journal.ORIGIN).exists():
        journal.put(_ORIGIN, to_json(read_json(origin)))
    for line in old_journal.lines_of(folder / old_journal.EPISODES):
        journal.append(_EPISODES, line)
    for key, fingerprint, line in old_journal.replies_in(folder):
        journal.append(_replies_of(key), line, fingerprint)


def _trace_digests(entry: Entry) -> tuple[str | None, str | None]:
    return entry.get("trace"), entry.get("untied")


def _points_of(key: Key) -> str:
    return f"{_POINTS}{key[0]}/{key[1]}"


def _replies_of(key: Key) -> str:
    return f"{_REPLIES}{key[0]}/{key[1]}/"


def _versions_in(header: Provenance, folder: Path) -> Versions:
    given = {name: header.get(f"{name} version") for name in Versions.model_fields}
    return validate(Versions, given, folder)


def _file_digest(path: Path) -> str:
    return digest(path.read_text("utf-8", "replace"))
