"""Finding the contracts in a folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from playbook_legal.errors import PlaybookError

# Formats that cannot be read are here too: such a contract must fail, and not go unnoticed.
SUFFIXES = frozenset(
    ".txt .text .md .markdown .htm .html .xhtml .sgml .nc .docx .docm .pdf .doc .rtf .odt".split()
)


@dataclass
class Listing:
    contracts: list[Path] = field(default_factory=list)
    """A folder that cannot be listed is among them, and fails when it is read."""
    ignored: list[Path] = field(default_factory=list)


def find_contracts(path: Path, leave_out: Path | None = None) -> Listing:
    """A file as it is, or the contracts at any depth of a folder, in order of name."""
    if not path.is_dir():
        if not os.path.lexists(path):
            raise PlaybookError(f"{path}: does not exist")
        return Listing([path])
    listing = Listing()
    _walk(path, listing, {leave_out.resolve()} if leave_out else set())
    if not listing.contracts:
        raise PlaybookError(f"{path}: holds no text, Markdown, HTML, DOCX or PDF file")
    return listing


def _walk(folder: Path, listing: Listing, barred: set[Path]) -> None:
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError:
        listing.contracts.append(folder)
        return
    barred = barred | {folder.resolve()}  # a link may lead back up
    for entry in entries:
        if entry.name.startswith((".", "~$")) or entry.name == "__MACOSX":
            continue
        if not os.path.isdir(entry):
            (listing.contracts if _may_be_contract(entry) else listing.ignored).append(entry)
        elif entry.resolve() not in barred:
            _walk(entry, listing, barred)


def _may_be_contract(path: Path) -> bool:
    """An exhibit is often saved as ``EX-10.1``, with no true extension."""
    suffix = path.suffix.lower()
    return suffix in SUFFIXES or not suffix[1:2].isalpha() or " " in suffix
