"""A run folder: its scorecard and its traces."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR, Scorecard, trace_name
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, write_json
from playbook_legal.schema import validate


@dataclass(frozen=True)
class Run:
    folder: Path
    card: Scorecard

    def trace_path(self, row: Row) -> Path | None:
        path = self.folder / TRACES_DIR / trace_name(*row.key)
        return path if self.card.traces_dir and path.is_file() else None

    def trace_paths(self) -> list[Path]:
        """One for each row, in order; a run without them is refused."""
        if not self.card.traces_dir:
            raise PlaybookError(f"{self.folder}: has no traces: it was run without --save-traces")
        names = (trace_name(*row.key) for row in self.card.episodes)
        return [self.folder / TRACES_DIR / name for name in names]

    def matter_roots(self) -> list[Path]:
        """Where to look for its matters before the default ones: they may have moved with it."""
        if self.card.matters_root is None:
            return []
        root = Path(self.card.matters_root)
        return [root, *(folder / root.name for folder in self.folder.resolve().parents[:2])]

    def save(self) -> None:
        write_json(self.folder / SCORECARD_FILE, self.card.stored())


def load_run(path: Path) -> Run:
    """Read a run folder, or its ``scorecard.json``."""
    file = path if path.is_file() else path / SCORECARD_FILE
    if not file.is_file():
        cause = f"holds no {SCORECARD_FILE}" if path.is_dir() else "does not exist"
        raise PlaybookError(f"{path}: not a run: it {cause}")
    return Run(file.parent, validate(Scorecard, read_json(file), file))


def load_runs(paths: Sequence[Path]) -> list[Run]:
    """Each path is a run, or a folder of runs."""
    runs = []
    for path in paths:
        inside = [] if (path / SCORECARD_FILE).exists() else path.glob(f"*/{SCORECARD_FILE}")
        runs += [load_run(file) for file in sorted(inside) or [path]]
    return runs
