"""A look at every file before the run. Whatever it finds, the file is still scheduled."""

import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from playbook_legal import files
from playbook_legal.documents.folders import find_contracts
from playbook_legal.errors import PlaybookError
from playbook_legal.schema import StrictModel
from playbook_legal.triage.pipeline import Job


class Preflight(StrictModel):
    files: int
    size: int
    empty: int
    unreadable: int
    duplicates: int
    """Files with the same bytes as an earlier one."""
    ignored: int
    """Files whose extension is no contract's. These alone are not scheduled."""


@dataclass(frozen=True)
class Corpus:
    paths: Mapping[str, Path]
    digests: Mapping[str, str | None]
    preflight: Preflight


def survey(root: Path, out: Path) -> Corpus:
    if root.resolve() == out.resolve():
        raise PlaybookError(f"{out}: is the corpus itself; choose another --out")
    listing = find_contracts(root, leave_out=[out])
    paths = {_name(path, root): path for path in listing.contracts}
    digests: dict[str, str | None] = {}
    seen: set[str | None] = set()
    size = empty = duplicates = 0
    for name, path in paths.items():
        job = load_job(name, path)
        digests[name] = digest = job.sha256
        size += len(job.data)
        if job.data.strip():
            duplicates += digest in seen
            seen.add(digest)
        elif not job.unreadable:
            empty += 1
    preflight = Preflight(
        files=len(paths),
        size=size,
        empty=empty,
        unreadable=sum(digest is None for digest in digests.values()),
        duplicates=duplicates,
        ignored=len(listing.ignored),
    )
    return Corpus(paths, digests, preflight)


def load_job(name: str, path: Path) -> Job:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe would wait for ever
            return Job(name, unreadable=f"{name}: cannot be read: it is not a file")
        return Job(name, files.read_bytes(path))
    except OSError as error:
        return Job(name, unreadable=f"{name}: cannot be read: {error.strerror}")
    except PlaybookError as error:
        return Job(name, unreadable=name + str(error).removeprefix(str(path)))


def _name(path: Path, root: Path) -> str:
    """Bytes that are not UTF-8 are spelt out, so that two such names stay distinct."""
    name = path.resolve().name if path == root else path.relative_to(root).as_posix()
    return os.fsencode(name).decode("utf-8", "backslashreplace")
