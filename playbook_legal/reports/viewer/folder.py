"""Writing a page, and the folder of further pages beside it, once all of them are drawn."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.errors import PlaybookError
from playbook_legal.files import check_writable, write_atomic, writing

GENERATOR = "playbook render"
_MARK = f'<meta name="generator" content="{GENERATOR}">'.encode()
_HEAD_BYTES = 2_000


@dataclass
class Pages:
    draft: Path
    front: str = ""

    def add(self, name: str, page: str) -> None:
        write_atomic(self.draft / name, page)


def pages_folder(out: Path) -> Path:
    return out.with_name(f"{out.stem}-pages")


@contextmanager
def writing_pages(out: Path) -> Iterator[Pages]:
    """An earlier build's pages go, since they may have been revealed. No other file is touched."""
    folder = pages_folder(out)
    nearest = next(place for place in out.absolute().parents if place.exists())
    with writing(out), tempfile.TemporaryDirectory(prefix=".draft-", dir=nearest) as draft:
        yield (pages := Pages(Path(draft)))
        drawn = sorted(pages.draft.iterdir())
        earlier = set(filter(_is_ours, folder.glob("*.html")))
        if drawn:
            check_writable(folder, folder=True)
        for place in (folder / page.name for page in drawn):
            if place.exists() and not _is_ours(place):
                raise PlaybookError(f"{place}: is not a page that render wrote; move it away")
        for page in earlier:
            page.unlink()
        for page in drawn:
            folder.mkdir(parents=True, exist_ok=True)
            shutil.move(page, folder / page.name)
        write_atomic(out, pages.front)
        if earlier and not drawn:
            with suppress(OSError):  # It holds something else.
                folder.rmdir()


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _MARK in file.read(_HEAD_BYTES)
