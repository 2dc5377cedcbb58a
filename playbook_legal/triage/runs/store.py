"""A run's folder, and the journal from which the same command goes on after any kind of stop."""

import io
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from playbook_legal import files
from playbook_legal.errors import PlaybookError
from playbook_legal.schema import validate
from playbook_legal.triage.pipeline import Result
from playbook_legal.triage.records import STAGE_NAMES, Row
from playbook_legal.triage.runs.settings import Provenance

RESULTS_FILE = "results.jsonl"
SUMMARY_FILE = "summary.json"
DASHBOARD_FILE = "dashboard.html"
REPORT_FILE = "executive_benchmark_report.md"
COMPARISON_FILE = "comparison.json"
JOURNAL_FILE = ".journal.sqlite"
PACKAGES_DIR = "packages"
MAX_RESULTS_BYTES = 2_000_000_000

_OUTPUTS = (RESULTS_FILE, SUMMARY_FILE, DASHBOARD_FILE, REPORT_FILE, COMPARISON_FILE)
_PACKAGE_FILES = ("redline.docx", "memo.docx", "audit.json")
_ADVICE = "Choose another --out, or give --overwrite to start again"
_SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS run (provenance TEXT);
    CREATE TABLE IF NOT EXISTS rows (file TEXT PRIMARY KEY, holds_for TEXT, line TEXT);
    COMMIT;
"""


class Journal:
    """SQLite commits each row whole, and holds the lock that keeps a second run out."""

    def __init__(self, out: Path, provenance: Provenance, overwrite: bool = False) -> None:
        self._out, self._provenance, self._overwrite = out, provenance, overwrite

    def __enter__(self) -> Self:
        path = self._out / JOURNAL_FILE
        used = not path.exists() and any((self._out / name).exists() for name in _OUTPUTS)
        if used and not self._overwrite:
            raise PlaybookError(f"{self._out}: holds results with no journal. {_ADVICE}")
        with self._explained():
            self._out.mkdir(parents=True, exist_ok=True)
            try:
                self._open(path)
            except sqlite3.DatabaseError as error:
                if not self._overwrite or isinstance(error, sqlite3.OperationalError):
                    raise
                path.unlink()
                self._open(path)
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def keep(self, digests: Mapping[str, str | None]) -> set[str]:
        """Drop all but the rows of files that are as they were, and name those."""
        with self._explained():
            known = self._db.execute("SELECT file, holds_for FROM rows").fetchall()
            kept = {name for name, digest in known if digest and digests.get(name) == digest}
            for name in {name for name, _ in known} - kept:
                self._db.execute("DELETE FROM rows WHERE file = ?", [name])
                for file in _PACKAGE_FILES:
                    (self._out / PACKAGES_DIR / name / file).unlink(missing_ok=True)
            # A run that is killed must not leave an earlier verdict standing.
            for name in _OUTPUTS:
                (self._out / name).unlink(missing_ok=True)
        return kept

    def record(self, result: Result) -> None:
        row = result.row
        for name, data in result.files.items():
            files.write_atomic(self._out / PACKAGES_DIR / row.file / name, data)
        # A hang or a dead worker may be the machine's doing, so a resumed run tries it again.
        settled = all(stage.cause in (None, "error") for stage in row.stages.values())
        values = row.file, row.sha256 if settled else None, row.model_dump_json()
        with self._explained():
            self._db.execute("INSERT OR REPLACE INTO rows VALUES (?, ?, ?)", values)

    def rows(self) -> Iterator[Row]:
        return map(Row.model_validate_json, self._lines())

    def write_results(self) -> None:
        lines = io.BytesIO()
        lines.writelines(f"{line}\n".encode() for line in self._lines())
        files.write_atomic(self._out / RESULTS_FILE, lines.getvalue())

    def _lines(self) -> Iterator[str]:
        with self._explained():
            yield from (line for (line,) in self._db.execute("SELECT line FROM rows ORDER BY file"))

    def _open(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        try:
            self._db.executescript(_SCHEMA)
            self._claim()
        except BaseException:
            self._db.close()
            raise

    def _claim(self) -> None:
        wanted = self._provenance.model_dump()
        for (stored,) in self._db.execute("SELECT provenance FROM run").fetchall():
            earlier = files.parse_json(stored, self._out / JOURNAL_FILE)
            changed = [name for name, value in wanted.items() if earlier.get(name) != value]
            if not self._overwrite and not changed:
                return
            if not self._overwrite and self._db.execute("SELECT 1 FROM rows").fetchone():
                names = ", ".join(dict.fromkeys(name.removesuffix("_sha256") for name in changed))
                raise PlaybookError(f"{self._out}: holds a run that differs in {names}. {_ADVICE}")
            if earlier.get("save_docx"):
                shutil.rmtree(self._out / PACKAGES_DIR, ignore_errors=True)
        self._db.executescript("DELETE FROM rows; DELETE FROM run;")
        self._db.execute("INSERT INTO run VALUES (?)", [files.to_json(wanted)])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with files.writing(self._out):
                yield
        except sqlite3.OperationalError as error:
            locked = error.sqlite_errorname.startswith("SQLITE_BUSY")
            cause = "another run is writing to it" if locked else f"cannot be written: {error}"
            raise PlaybookError(f"{self._out}: {cause}") from None
        except sqlite3.DatabaseError:
            raise PlaybookError(f"{self._out / JOURNAL_FILE}: is damaged. {_ADVICE}") from None


def read_rows(folder: Path) -> Iterator[Row]:
    path = folder / RESULTS_FILE
    for number, line in enumerate(files.read_text(path, MAX_RESULTS_BYTES).split("\n"), start=1):
        if line.strip():
            row = validate(Row, files.parse_json(line, path, number), f"{path}: line {number}")
            if len(row.stages) != len(STAGE_NAMES):
                raise PlaybookError(f"{path}: line {number}: stages: should name all ten")
            yield row
