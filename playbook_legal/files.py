"""Reading files as people really save them, and writing results that are never half there."""

import csv
import io
import json
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from playbook_legal.errors import PlaybookError

MAX_FILE_BYTES = 100_000_000

# With any more code pages to choose from, short Windows-1252 files are taken for one of them.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"'*\s*[=+@-]")
_SURROGATES = re.compile("[\ud800-\udfff]")


def encoding_of(data: bytes) -> str:
    """The codec for UTF-8, UTF-16, UTF-32 or Windows-1252 bytes. Binary data gets UTF-8."""
    import chardet

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with ``\\n`` line ends."""
    text = data.decode(encoding or encoding_of(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Read a file, refusing one of more than ``limit`` bytes."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe or device reports no size, so its read is bounded instead.
            data = b"" if size > limit else file.read(size or limit + 1)
    except OSError as error:
        raise PlaybookError(f"{path}: cannot be read: {error.strerror}") from None
    if max(size, len(data)) > limit:
        raise PlaybookError(f"{path}: larger than the limit of {limit / 1e6:g} MB")
    return data


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit))


def parse_json(text: str, source: object, first_line: int = 1) -> Any:
    """Parse JSON; ``source`` and ``first_line`` place a fault for the user."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise PlaybookError(f"{source}: {place}: not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        cause = "JSON that is nested too deeply or holds too long a number"
        raise PlaybookError(f"{source}: line {first_line}: {cause}") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def read_jsonl(path: Path, limit: int = MAX_FILE_BYTES) -> Iterator[tuple[int, Any]]:
    """Yield each value with its line number; blank lines are skipped."""
    for number, line in enumerate(read_text(path, limit).split("\n"), start=1):
        if line.strip():
            yield number, parse_json(line, path, number)


def to_json(value: Any, *, indent: int | None = None) -> str:
    """Strict JSON that always encodes as UTF-8."""
    return _escaped(json.dumps(value, indent=indent, ensure_ascii=False, allow_nan=False))


def _escaped(text: str) -> str:
    return (
        text if text.isascii() else _SURROGATES.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    )


def csv_lines(rows: Iterable[Iterable[object]], mark: bool = True) -> Iterator[str]:
    """CSV in which no text is a formula. Without the ``mark``, Excel reads it as Windows-1252."""
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_ALL)  # Some locales would split at a semicolon.
    line.write("\ufeff" * mark)
    for row in rows:
        writer.writerow(
            "'" * bool(_FORMULA.match(cell)) + printable(cell) if isinstance(cell, str) else cell
            for cell in row
        )
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def csv_text(cell: str) -> str:
    """A cell of ``csv_lines`` as the text that it was."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Explain a failure to write ``path``, or into it."""
    try:
        yield
    except OSError as error:
        # The system says only "File exists" when it cannot make a folder for that reason.
        blocked = isinstance(error, FileExistsError)
        cause = f"{error.filename} is a file, not a folder" if blocked else error.strerror
        raise PlaybookError(f"{path}: cannot be written: {cause}") from None


def write_atomic(path: Path, content: str | bytes | Iterable[str]) -> None:
    """Replace ``path`` whole or not at all, making its folder if need be."""
    pieces = [content] if isinstance(content, str | bytes) else content
    with writing(path):
        target = _file_behind(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".{os.getpid()}-{threading.get_ident()}.tmp"
        try:
            with draft.open("wb") as file:
                for piece in pieces:
                    file.write(well_formed(piece).encode() if isinstance(piece, str) else piece)
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def check_writable(path: Path, *, folder: bool = False) -> None:
    """Refuse now a file, or a ``folder``, that could not be written later. Nothing is left."""
    with writing(path):
        target = Path(os.path.realpath(path)) if folder else _file_behind(path)
        places = (target, *target.parents) if folder else target.parents
        nearest = next(place for place in places if os.path.lexists(place))
        nearest.mkdir(exist_ok=True)  # Fails unless it is a folder.
        # A rehearsal in a folder of our own, since other runs may be making the same parents.
        with tempfile.TemporaryDirectory(prefix=".check-", dir=nearest) as rehearsal:
            copy = Path(rehearsal, target.relative_to(nearest))
            copy.mkdir(parents=True, exist_ok=True)
            (copy / "trial").write_bytes(b"\0")


def _file_behind(path: Path) -> Path:
    """A link is written through. A folder, a device, a pipe or a read-only file is not replaced."""
    target = Path(os.path.realpath(path))
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        kind = "read-only" if path.is_file() else "a folder" if path.is_dir() else "not a file"
        raise PlaybookError(f"{path}: cannot be written: it is {kind}")
    return target


def write_json(path: Path, value: Any, indent: int = 2) -> None:
    pieces = json.JSONEncoder(indent=indent, ensure_ascii=False, allow_nan=False).iterencode(value)
    write_atomic(path, chain(map(_escaped, pieces), "\n"))


def well_formed(text: str) -> str:
    """Replace lone surrogates, which no encoder accepts."""
    return text if text.isascii() else _SURROGATES.sub("\ufffd", text)


def printable(text: str) -> str:
    """Replace the characters that would drive a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def safe_name(text: str) -> str:
    """Turn any label into one harmless file name."""
    return re.sub(r"[^A-Za-z0-9._-]+", "-", text).strip(".-")[:100] or "unnamed"


def bundled(name: str) -> Path:
    """The ``matters`` or ``baselines`` folder, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "_bundled" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name
