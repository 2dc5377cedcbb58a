"""A run's folder, and what the run keeps in its journal: a row for each contract."""

import io
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from playbook_legal import files
from playbook_legal.errors import PlaybookError
from playbook_legal.journal import START_AGAIN, Journal
from playbook_legal.schema import validate
from playbook_legal.triage.pipeline import Result
from playbook_legal.triage.pipeline.work import PACKAGE_FILES
from playbook_legal.triage.records import STAGE_NAMES, ContractRow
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


class ContractJournal(Journal):
    _durable = False  # A lost row costs only the time to make it again.

    def __init__(self, out: Path, provenance: Provenance, overwrite: bool = False) -> None:
        super().__init__(out / JOURNAL_FILE, out, overwrite)
        self._out, self._wanted = out, provenance.model_dump()

    def _prepare(self) -> None:
        self.claim(self._wanted, [self._out / name for name in _OUTPUTS], self._make_way)

    def _make_way(self, earlier: dict[str, Any]) -> None:
        if not self._overwrite and any(self.records()):
            changed = [name for name, value in self._wanted.items() if earlier.get(name) != value]
            names = ", ".join(dict.fromkeys(name.removesuffix("_sha256") for name in changed))
            raise PlaybookError(f"{self._out}: holds a run that differs in {names}. {START_AGAIN}")
        if earlier.get("save_docx"):
            shutil.rmtree(self._out / PACKAGES_DIR, ignore_errors=True)

    def keep(self, digests: Mapping[str, str | None]) -> set[str]:
        """Drop all but the rows of files that are as they were, and name those."""
        known = {record.key: record.holds_for for record in self.records()}
        kept = {name for name, digest in known.items() if digest and digests.get(name) == digest}
        with self.transaction():
            for name in known.keys() - kept:
                self.delete([name])
                for file in PACKAGE_FILES:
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
        self.put(row.file, row.model_dump_json(), row.sha256 if settled else None)

    def rows(self) -> Iterator[ContractRow]:
        return (ContractRow.model_validate_json(record.line) for record in self.records())

    def write_results(self) -> None:
        lines = io.BytesIO()
        lines.writelines(f"{record.line}\n".encode() for record in self.records())
        files.write_atomic(self._out / RESULTS_FILE, lines.getvalue())


def read_rows(folder: Path) -> Iterator[ContractRow]:
    path = folder / RESULTS_FILE
    for number, value in files.read_jsonl(path, MAX_RESULTS_BYTES):
        row = validate(ContractRow, value, f"{path}: line {number}")
        if len(row.stages) != len(STAGE_NAMES):
            raise PlaybookError(f"{path}: line {number}: stages: should name all ten")
        yield row
