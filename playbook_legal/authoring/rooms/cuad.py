"""CUAD as it is downloaded: each contract's text, with its labelled passages placed in sections."""

import ast
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from playbook_legal.authoring.packaging import with_canary
from playbook_legal.documents import Document, ExtractionError, Section, parse_document
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_bytes, read_text
from playbook_legal.scoring.room import WIDEST

LABELS_FILE = "master_clauses.csv"
TEXT_FOLDERS = ("full_contract_txt", "texts")

_NAME, _TITLE = "Filename", "Document Name-Answer"
_LETTERS = re.compile(r"[a-z]+", re.IGNORECASE | re.ASCII)
_ANCHOR = 40
"""So many letters in a row are no accident."""
_FEWEST_SECTIONS = 5
_MOST_UNDIVIDED = 0.3
"""The share of a contract that may lie in stretches too long to be a citation."""
_QUOTED = 200


class Labelled(NamedTuple):
    section: Section
    quote: str


class Outlined(NamedTuple):
    document: Document
    labels: dict[str, list[Labelled]]
    """By column, the fullest passage first."""


@dataclass
class Contract:
    path: Path
    title: str
    spans: dict[str, list[str]]
    """By column, the words that CUAD's lawyers marked."""

    @cached_property
    def data(self) -> bytes:
        return with_canary(read_bytes(self.path), "txt")

    @cached_property
    def outlined(self) -> Outlined | None:
        """None where a citation could not be judged: it lacks sections, or a labelled passage."""
        try:
            document = parse_document(self.data, id="contract", name="contract.txt")
        except ExtractionError:
            return None
        stretches = _own_words(document)
        undivided = sum(end - start for _, start, end in stretches if end - start > WIDEST)
        if len(stretches) < _FEWEST_SECTIONS or undivided > _MOST_UNDIVIDED * len(document.text):
            return None
        letters = _Letters(document.text)
        labels = {}
        for column, spans in self.spans.items():
            places = [list(letters.places(span)) for span in spans]
            labels[column] = _by_section(document, stretches, (p for some in places for p in some))
            if not all(places) or (spans and not labels[column]):
                return None
        return Outlined(document, labels)


def read_corpus(folder: Path, categories: Mapping[str, str]) -> list[Contract]:
    """The contracts that have a row and a text. ``categories`` has CUAD's name for each column."""
    table = folder / LABELS_FILE
    texts = next((folder / name for name in TEXT_FOLDERS if (folder / name).is_dir()), None)
    if not table.is_file() or texts is None:
        wanted = f"{LABELS_FILE} beside {TEXT_FOLDERS[0]}/"
        cause = f"should hold CUAD's {wanted}" if folder.is_dir() else "is not a folder"
        raise PlaybookError(f"{folder}: {cause}")
    files = [path for path in sorted(texts.rglob("[!.]*")) if path.suffix.lower() == ".txt"]
    exact = {path.stem: path for path in files}
    alike = {_plain_name(path.stem): path for path in files}
    contracts: dict[Path, Contract] = {}
    for place, row in _rows(table, [_NAME, _TITLE, *categories.values()]):
        stem = re.sub(r"(?i)\.(?:pdf|txt)\W*$", "", row[_NAME])
        spans = {name: _spans(row[of], f"{place}: {of}") for name, of in categories.items()}
        if path := exact.get(stem) or alike.get(_plain_name(stem)):
            contracts.setdefault(path, Contract(path, _title(row[_TITLE]), spans))
    if not contracts:
        raise PlaybookError(f"{table}: no row's {_NAME} matches a text in {texts}")
    return sorted(contracts.values(), key=lambda contract: _plain_name(contract.path.stem))


def _rows(table: Path, wanted: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    reader = csv.reader(io.StringIO(read_text(table), newline=""))
    try:
        head = [name.strip().lower() for name in next(reader, [])]
        if lacking := [name for name in wanted if name.lower() not in head]:
            advice = "use the comma-separated file as it was downloaded"
            raise PlaybookError(f"{table}: line 1: there is no column {lacking[0]!r}; {advice}")
        for cells in (cells for cells in reader if any(map(str.strip, cells))):
            place = f"{table}: line {reader.line_num}"
            if len(cells) != len(head):
                raise PlaybookError(f"{place}: has {len(cells)} cells for {len(head)} columns")
            yield place, {name: cells[head.index(name.lower())] for name in wanted}
    except csv.Error as error:
        raise PlaybookError(f"{table}: line {reader.line_num}: {error}") from None


def _spans(cell: str, place: str) -> list[str]:
    try:
        spans = ast.literal_eval(cell.strip() or "[]")
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        spans = None
    if not isinstance(spans, list) or not all(isinstance(span, str) for span in spans):
        raise PlaybookError(f"{place}: should be a list of passages, as ['...', '...']")
    return [span for span in spans if _LETTERS.search(span)]


def _plain_name(stem: str) -> str:
    """The table and the folder differ in punctuation and accents."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", stem).lower())


def _title(name: str) -> str:
    """What the contract calls itself. Its file's name would lead straight to its labels."""
    first = re.split(r"(?i)(?<=agreement)|(?<=\bcontract)\b", name, maxsplit=1)[0]
    return " ".join(first.split()[:12]).title() or "Agreement"


class _Letters:
    """A text's letters alone, since a label's spacing, marks and page numbers are the PDF's."""

    def __init__(self, text: str) -> None:
        runs = list(_LETTERS.finditer(text))
        self._letters = "".join(run[0] for run in runs).lower()
        self._offsets = [at for run in runs for at in range(*run.span())]

    def places(self, span: str) -> Iterator[tuple[int, int]]:
        """Everywhere that a part of the span stands: a clause may be repeated word for word."""
        parts = ["".join(_LETTERS.findall(part)).lower() for part in span.split("<omitted>")]
        for part in [part for part in parts if len(part) >= _ANCHOR] or [max(parts, key=len)]:
            for start, end in self._whole(part) or self._by_its_ends(part):
                yield self._offsets[start], self._offsets[end - 1] + 1

    def _whole(self, part: str) -> list[tuple[int, int]]:
        return [found.span() for found in re.finditer(part, self._letters)] if part else []

    def _by_its_ends(self, part: str) -> list[tuple[int, int]]:
        """A running head inside it is in the label or in the text, and not in both."""
        heads, tails = self._whole(part[:_ANCHOR]), self._whole(part[-_ANCHOR:])
        both = [(a, z) for a, _ in heads for _, z in tails if 0 < z - a < len(part) + 5 * _ANCHOR]
        return both[:1] or next((ends for ends in (heads, tails) if len(ends) == 1), [])


_Stretch = tuple[Section, int, int]


def _own_words(document: Document) -> list[_Stretch]:
    """The text in stretches, each with the innermost section that holds it."""
    cuts = sorted({edge for section in document.sections for edge in (section.start, section.end)})
    return [
        (section, start, end)
        for start, end in pairwise(cuts)
        if (section := document.section_at(start)) and document.text[start:end].strip()
    ]


def _by_section(
    document: Document, stretches: list[_Stretch], places: Iterable[tuple[int, int]]
) -> list[Labelled]:
    words: dict[Section, str] = {}
    for start, end in places:
        for section, low, high in stretches:
            # A heading that a label runs over is not the provision.
            shared = document.text[max(start, low, section.body_start) : min(end, high)].strip()
            if shared and len(shared) >= min(_ANCHOR, (end - start) // 2):
                words[section] = max(words.get(section, ""), " ".join(shared.split()), key=len)
    fullest = sorted(words, key=lambda section: -len(words[section]))
    return [Labelled(section, words[section][:_QUOTED].strip()) for section in fullest]
