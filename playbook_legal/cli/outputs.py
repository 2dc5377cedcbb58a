"""Marks for the options that name a result. Every command checks them before it starts."""

from collections.abc import Iterable
from pathlib import Path

from playbook_legal.cli.printing import warn
from playbook_legal.errors import PlaybookError
from playbook_legal.files import check_writable

# Any other dotted tail is part of a folder's name, as in runs/gpt-4.1 or runs/llama.cpp.
_FILE_SUFFIXES = frozenset(
    ".csv .doc .docx .htm .html .json .jsonl .md .pdf .txt .xlsx .yaml .yml .zip".split()
)


class OutputFile:
    """A file in the format that ``suffixes`` stand for. With none, the command picks by name."""

    def __init__(self, *suffixes: str) -> None:
        self._suffixes = suffixes

    def check(self, path: Path) -> None:
        check_writable(path)
        if self._suffixes and path.suffix and path.suffix.lower() not in self._suffixes:
            raise PlaybookError(f"{path}: the name should end in {' or '.join(self._suffixes)}")


class OutputFolder:
    def check(self, path: Path) -> None:
        check_writable(path, folder=True)
        if path.suffix.lower() in _FILE_SUFFIXES and not path.is_dir():
            raise PlaybookError(
                f"{path}: this command writes a folder, not a {path.suffix} file; name a folder"
            )


FOLDER = OutputFolder()
HTML = OutputFile(".html", ".htm")
JSON = OutputFile(".json")
JSONL = OutputFile(".jsonl", ".ndjson")
MARKDOWN = OutputFile(".md", ".markdown", ".txt")


def check_run_folder(out: Path) -> None:
    """A benchmark run's folder, whether the user named it or not."""
    from playbook_legal.bench.folder import JOURNAL_DIR
    from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR

    is_run = (out / SCORECARD_FILE).exists() or (out / JOURNAL_DIR).exists()
    if not is_run and (inner := min(out.glob(f"[!.]*/{SCORECARD_FILE}"), default=None)):
        warn(
            f"warning: {out} holds other runs, such as {inner.parent.name}. Commands that are "
            "given this folder will now take it for one run, so name those inside it"
        )
    for path in _run_files(out):
        check_writable(path)
    check_writable(out / TRACES_DIR, folder=True)


def spare_runs(out: Path, runs: Iterable[Path]) -> None:
    """A report on runs never takes the place of one of their own files."""
    if any(out.resolve() in _run_files(run.resolve()) for run in runs):
        raise PlaybookError(f"{out}: is a file of the run itself; choose another name")


def _run_files(run: Path) -> list[Path]:
    from playbook_legal.bench.scorecard import SCORECARD_FILE
    from playbook_legal.bench.sheets import EPISODES_FILE, POINTS_FILE
    from playbook_legal.reports.scorecard import MARKDOWN_FILE

    return [run / name for name in (SCORECARD_FILE, MARKDOWN_FILE, EPISODES_FILE, POINTS_FILE)]
