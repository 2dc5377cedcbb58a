"""The documents of a user's folder, each under a name of its own."""

import os
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.files import printable
from playbook_legal.matter.package import SPEC_FILE

MAX_DOCUMENTS = 20_000

_NOT_DOCUMENTS = frozenset(".json .jsonl .yaml .yml .csv .xlsx .db .ini .tmp .lnk".split())


def find_documents(place: Path, skip: Collection[Path] = ()) -> dict[str, Path]:
    """Every file that may be an agreement, whether or not it can be read, in name order."""
    if place.is_file():
        return {_tidy(place.stem): place}
    if not place.is_dir():
        raise PlaybookError(f"{place}: there is no such folder")
    if (place / SPEC_FILE).is_file() and (place / "documents").is_dir():
        place = place / "documents"  # Beside it lie the matter's answers.
    skipped = {path.resolve() for path in skip}
    paths = []
    for parent, folders, names in os.walk(place, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        for path in (Path(parent, name) for name in names if not name.startswith((".", "~$"))):
            is_document = path.suffix.lower() not in _NOT_DOCUMENTS and path.is_file()
            if is_document and path.resolve() not in skipped:
                paths.append(path.relative_to(place))
        if len(paths) > MAX_DOCUMENTS:
            raise PlaybookError(f"{place}: more than the limit of {MAX_DOCUMENTS:,} documents")
    if not paths:
        raise PlaybookError(f"{place}: holds no documents")
    stems = Counter(_tidy(path.stem).casefold() for path in paths)
    found: dict[str, Path] = {}
    for path in sorted(paths, key=lambda path: (path.as_posix().casefold(), path.as_posix())):
        name = _tidy(path.stem if stems[_tidy(path.stem).casefold()] == 1 else path.as_posix())
        while name in found:
            name += "+"
        found[name] = place / path
    return found


def _tidy(name: str) -> str:
    """A section sign would end the document's name inside a citation."""
    return printable(" ".join(name.replace("§", "s").split())) or "unnamed"


def _refuse(error: OSError) -> None:
    raise PlaybookError(f"{error.filename}: cannot be read: {error.strerror}")
