"""What every format's reader returns: text, and what the format itself says about its structure."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from playbook_legal.errors import PlaybookError

MAX_UNPACKED_BYTES = 200_000_000
MAX_ARCHIVE_MEMBERS = 10_000
MAX_XML_DEPTH = 256
MAX_PAGES = 5_000
MAX_TEXT_PAGES = 100_000

FailureKind = Literal["empty", "image_only", "encrypted", "corrupt", "unsupported", "limit"]


class ExtractionError(PlaybookError):
    """A file gave no text. ``kind`` says why, for callers that count or sort failures."""

    def __init__(self, message: str, kind: FailureKind = "corrupt") -> None:
        super().__init__(message)
        self.kind = kind


def over_limit(limit: str) -> ExtractionError:
    return ExtractionError(f"has more than the limit of {limit}", "limit")


def encrypted() -> ExtractionError:
    return ExtractionError("is encrypted; save a copy without the password", "encrypted")


class Hint(NamedTuple):
    """A stretch of text whose part in the outline the format states."""

    kind: Literal["heading", "number", "bold", "contents", "notes", "exhibit"]
    """A heading, an automatic number, bold words that open a paragraph, a table of contents, the
    title of the footnotes, or the type of one document in an EDGAR submission."""
    start: int
    end: int
    level: int = 0
    """A heading's level from 1; a number's depth in its list from 0."""

    def shifted(self, by: int) -> "Hint":
        return self._replace(start=self.start + by, end=self.end + by)


@dataclass(frozen=True)
class Extraction:
    """A file's text before it is divided into sections."""

    text: str
    format: str
    title: str | None = None
    hints: tuple[Hint, ...] = ()
    page_starts: tuple[int, ...] = ()
    furniture: tuple[tuple[int, str], ...] = ()
    warnings: tuple[str, ...] = ()
    left_out: str = ""
    """A PDF's hidden and struck-out words and line numbers, which a cross-check will find in it."""
