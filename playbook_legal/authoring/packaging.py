"""Writing a matter package: its files carry the canary, and its folder appears whole."""

import io
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playbook_legal.errors import PlaybookError
from playbook_legal.files import decode, to_json, write_atomic, writing
from playbook_legal.matter import CANARY
from playbook_legal.schema import dump_yaml


def yaml_file(content: Mapping[str, Any]) -> str:
    return dump_yaml({"format_version": 1, "canary": CANARY, **content})


def rubric_file(content: Mapping[str, Any]) -> str:
    return yaml_file({"format_version": 2, **content})


def actions_file(actions: Iterable[Mapping[str, Any]]) -> str:
    return "".join(f"{to_json(line)}\n" for line in ({"canary": CANARY}, *actions))


def with_canary(data: bytes, format: str) -> bytes:
    """A document with the canary where no reader of it will show it."""
    if format == "docx":
        import docx

        document, saved = docx.Document(io.BytesIO(data)), io.BytesIO()
        document.core_properties.comments = CANARY
        document.save(saved)
        return saved.getvalue()
    if format == "pdf":
        return data + f"\n% {CANARY}\n".encode()
    return f"{decode(data).rstrip()}\n\n<!-- {CANARY} -->\n".encode()


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        write_atomic(folder / name, content)


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A draft folder that becomes ``folder`` if the block succeeds. Nothing is overwritten."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise PlaybookError(f"{folder}: already exists; choose another place or remove it")
    target = folder.resolve()
    with writing(folder):
        target.parent.mkdir(parents=True, exist_ok=True)
        holder = Path(tempfile.mkdtemp(prefix=".draft-", dir=target.parent))
    try:
        draft = holder / target.name
        draft.mkdir()
        yield draft
        if target.exists():  # It may be the working directory, so it is filled, not replaced.
            for entry in draft.iterdir():
                os.replace(entry, target / entry.name)
        else:
            os.replace(draft, target)
    finally:
        shutil.rmtree(holder, ignore_errors=True)
