"""The documents of a user's folder, each under a name of its own."""

from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from playbook_legal.documents.folders import find_contracts
from playbook_legal.errors import PlaybookError
from playbook_legal.files import printable
from playbook_legal.matter.package import SPEC_FILE

MAX_DOCUMENTS = 20_000


def find_documents(
    place: Path,
    skip: Collection[Path] = (),
    on_ignored: Callable[[list[Path]], None] | None = None,
) -> dict[str, Path]:
    """Every file that may be an agreement, whether or not it can be read, in name order."""
    if (place / SPEC_FILE).is_file() and (place / "documents").is_dir():
        place = place / "documents"  # Beside it lie the matter's answers.
    listing = find_contracts(place, skip)
    if listing.contracts == [place]:
        return {_tidy(place.stem): place}
    if len(listing.contracts) > MAX_DOCUMENTS:
        raise PlaybookError(f"{place}: more than the limit of {MAX_DOCUMENTS:,} documents")
    if listing.ignored and on_ignored:
        on_ignored([path.relative_to(place) for path in listing.ignored])
    paths = [path.relative_to(place) for path in listing.contracts]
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
