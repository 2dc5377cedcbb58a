"""Finding the contracts in a folder."""

import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from playbook_legal.errors import PlaybookError

# Formats that cannot be read are here too: such a contract must fail, and not go unnoticed.
SUFFIXES = frozenset(
    ".txt .text .md .markdown .htm .html .xhtml .mht .mhtml .sgml .nc .docx .docm .dotx .pdf "
    ".doc .dot .rtf .odt .pages .wpd .tif .tiff".split()
)


@dataclass
class Listing:
    contracts: list[Path] = field(default_factory=list)
    """A broken link, or a folder that cannot be listed, is among them, and fails when read."""
    ignored: list[Path] = field(default_factory=list)


def find_contracts(path: Path, leave_out: Collection[Path] = ()) -> Listing:
    """A file as it is, or the contracts at any depth of a folder, in order of name."""
    if not path.is_dir():
        if not os.path.lexists(path):
            raise PlaybookError(f"{path}: does not exist")
        return Listing([path])
    listing = Listing()
    left_out = set(map(os.path.realpath, leave_out))
    pending = [(iter([path]), left_out - {os.path.realpath(path)})]
    while pending:
        entries, barred = pending[-1]
        if (entry := next(entries, None)) is None:
            pending.pop()
        elif (real := os.path.realpath(entry)) in barred:
            continue
        elif not os.path.isdir(entry):
            (listing.contracts if _may_be_contract(entry) else listing.ignored).append(entry)
        else:
            try:
                pending.append((_entries(entry), barred | {real}))  # a link may lead back up
            except OSError:
                listing.contracts.append(entry)
    if not listing.contracts:
        raise PlaybookError(f"{path}: holds no text, Markdown, HTML, DOCX or PDF file")
    return listing


def refuse_pipe(path: Path) -> None:
    """One that turns up in a folder has no writer, and reading it would wait for ever."""
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise PlaybookError(f"{path}: cannot be read: it is not a file")


def _entries(folder: Path) -> Iterator[Path]:
    names = sorted(os.listdir(folder))
    return (folder / name for name in names if not name.startswith((".", "~$", "__MACOSX")))


def _may_be_contract(path: Path) -> bool:
    """An exhibit is often saved as ``EX-10.1``, with no true extension."""
    suffix = path.suffix.lower()
    return suffix in SUFFIXES or not suffix[1:2].isalpha() or " " in suffix
