"""The record on disk from which the same command goes on after any kind of stop."""

import json
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from playbook_legal.errors import PlaybookError
from playbook_legal.files import parse_json, to_json, writing

Provenance = dict[str, Any]

START_AGAIN = "Choose another --out, or give --overwrite to start again"

_FORMAT_VERSION = 1
# The system frees SQLite's lock however the process ends.
_LOCK = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; BEGIN EXCLUSIVE;"
# Format 0 is these tables with the key called "file", and no checksum.
_TO_FORMAT_1 = (
    "CREATE TABLE IF NOT EXISTS run (provenance TEXT)",
    "CREATE TABLE IF NOT EXISTS rows (file TEXT PRIMARY KEY, holds_for TEXT, line TEXT)",
    "ALTER TABLE rows RENAME COLUMN file TO key",
    "ALTER TABLE rows ADD COLUMN checksum INTEGER",
    "PRAGMA user_version = 1",
)


class Stopped(Exception):
    """The run has stopped, so this work goes no further for now."""


class _Damaged(PlaybookError):
    pass


class Record(NamedTuple):
    key: str
    holds_for: str | None
    """A digest of the input from which it was made."""
    line: str

    @property
    def value(self) -> Any:
        return json.loads(self.line)


class Journal:
    """JSON lines by key, all of one provenance. It is locked while open; threads may share it.

    Nothing on disk changes until ``claim``, and a journal that nobody claimed is removed.
    ``owner`` is the folder or file that the user named.
    """

    _durable = True
    """Whether each write must outlast a power cut, as well as the process."""
    _if_damaged = START_AGAIN

    def __init__(self, path: Path, owner: Path, overwrite: bool = False) -> None:
        self._path, self._owner, self._overwrite = path, owner, overwrite
        self._lock = threading.RLock()
        self._sealed = self._is_disposable = False

    def __enter__(self) -> Self:
        try:
            self._open()
        except _Damaged:
            if not self._overwrite:
                raise
            with writing(self._owner):
                self._path.unlink(missing_ok=True)
            self._open()
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def _prepare(self) -> None:
        """What a kind of run does once it has the lock: as a rule, it ends with ``claim``."""

    @property
    def provenance(self) -> Provenance | None:
        stored = self._db.execute("SELECT provenance FROM run").fetchone()
        return parse_json(stored[0], self._path) if stored else None

    def start(self, provenance: Provenance) -> None:
        """Drop every record, and keep those that follow under this provenance."""
        with self.transaction():
            self._db.execute("DELETE FROM rows")
            self._db.execute("DELETE FROM run")
            self._db.execute("INSERT INTO run VALUES (?)", [to_json(provenance)])

    def restate(self, provenance: Provenance) -> None:
        """Keep every record, under a provenance for which they hold too."""
        with self.transaction():
            self._db.execute("UPDATE run SET provenance = ?", [to_json(provenance)])

    def claim(
        self,
        provenance: Provenance,
        results: Sequence[Path] = (),
        make_way: Callable[[Provenance], None] = lambda earlier: None,
    ) -> None:
        """Go on with the same work, or start afresh and remove the ``results`` of any other.

        ``make_way`` is told of that other work first, and raises if it must not be lost.
        """
        earlier = self.provenance
        if self._overwrite or earlier != provenance:
            if earlier is not None:
                make_way(earlier)
            elif not self._overwrite and any(path.exists() for path in results):
                raise PlaybookError(f"{self._owner}: holds results with no journal. {START_AGAIN}")
            for path in results:
                path.unlink(missing_ok=True)
            self.start(provenance)
        self._db.commit()
        self._is_disposable = False

    def seal(self) -> None:
        """Take no more writes: threads that wait for a server can outlive the run."""
        with self._lock:
            self._sealed = True

    def get(self, key: str) -> Any:
        with self._lock:
            return next((record.value for record in self._select("key = ?", key)), None)

    def records(self, prefix: str = "") -> Iterator[Record]:
        """In the order of their keys, and read as they are needed."""
        return self._select("key >= ? AND key < ?", prefix, prefix + "\U0010ffff")

    def put(self, key: str, line: str, holds_for: str | None = None) -> None:
        values = key, holds_for, line, zlib.crc32(line.encode())
        with self.transaction():
            self._db.execute("INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?)", values)

    def append(self, prefix: str, line: str, holds_for: str | None = None) -> None:
        """Put a line after all that were appended under this prefix."""
        with self.transaction():
            (last,) = self._db.execute("SELECT ifnull(max(rowid), 0) FROM rows").fetchone()
            self.put(f"{prefix}{last:012}", line, holds_for)

    def delete(self, keys: Sequence[str]) -> None:
        with self.transaction():
            self._db.executemany("DELETE FROM rows WHERE key = ?", zip(keys))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all that is written within, or none of it. Other threads wait."""
        with self._lock, self._explained():
            if self._sealed:
                raise Stopped
            if self._db.in_transaction:
                yield
                return
            with self._db:
                self._db.execute("BEGIN")
                yield

    def _select(self, condition: str, *values: str) -> Iterator[Record]:
        query = f"SELECT * FROM rows WHERE {condition} ORDER BY key"
        with self._explained():
            for key, holds_for, line, checksum in self._db.execute(query, values):
                if checksum not in (None, zlib.crc32(line.encode())):
                    raise sqlite3.DatabaseError
                yield Record(key, holds_for, line)

    def _open(self) -> None:
        with self._explained(), ExitStack() as on_failure:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(
                self._path, timeout=0, isolation_level=None, check_same_thread=False
            )
            self._db, self._sealed = db, False
            on_failure.callback(self._close)
            db.execute(f"PRAGMA synchronous = {'FULL' if self._durable else 'NORMAL'}")
            db.execute("PRAGMA secure_delete = ON")  # Deleted replies may quote a private matter.
            db.executescript(_LOCK)
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT_VERSION:
                raise PlaybookError(f"{self._path}: not a version that this release reads")
            for statement in _TO_FORMAT_1 if version == 0 else ():
                db.execute(statement)
            self._is_disposable = self.provenance is None
            self._prepare()
            on_failure.pop_all()

    def _close(self) -> None:
        self.seal()
        self._db.close()
        if self._is_disposable:
            with suppress(OSError):
                self._path.unlink()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with writing(self._owner):
                yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith("SQLITE_BUSY"):
                raise PlaybookError(f"{self._owner}: another run is writing to it") from None
            if code and isinstance(error, sqlite3.OperationalError):
                raise PlaybookError(f"{self._owner}: cannot be written: {error}") from None
            cause = f"its journal, {self._path.name}, is damaged. {self._if_damaged}"
            raise _Damaged(f"{self._owner}: {cause}") from None
