"""A run folder: its scorecard and its traces."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR, Scorecard, trace_name
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, write_json, writing
from playbook_legal.schema import validate

JOURNAL_DIR = ".journal"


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


@contextmanager
def drafting(out: Path, overwrite: bool) -> Iterator[Path]:
    """A folder in which to write a run that is not played. It reaches ``out`` only when whole."""
    if (out / JOURNAL_DIR).exists():
        raise PlaybookError(f"{out}: holds a run that was played; choose another --out")
    if (out / SCORECARD_FILE).exists() and not overwrite:
        raise PlaybookError(f"{out}: holds a run. Choose another --out, or give --overwrite")
    if (out / TRACES_DIR).exists() and not (out / SCORECARD_FILE).exists():
        raise PlaybookError(f"{out}: holds a {TRACES_DIR} folder of no run; choose another --out")
    target = out.resolve()
    nearest = next(place for place in (target, *target.parents) if place.exists())
    with writing(out), tempfile.TemporaryDirectory(prefix=".draft-", dir=nearest) as draft:
        yield Path(draft)
        target.mkdir(parents=True, exist_ok=True)
        for stale in (target / TRACES_DIR).glob("*.trace.json"):
            stale.unlink()
        for path in sorted(Path(draft).rglob("*.*"), key=lambda p: p.name == SCORECARD_FILE):
            (place := target / path.relative_to(draft)).parent.mkdir(exist_ok=True)
            shutil.move(path, place)


def load_run(path: Path) -> Run:
    """Read a run folder, or its ``scorecard.json``."""
    file = path if path.is_file() else path / SCORECARD_FILE
    if file.suffix.lower() != ".json" and (file.parent / SCORECARD_FILE).is_file():
        raise PlaybookError(f"{path}: not a run: name its folder, {file.parent}")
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
