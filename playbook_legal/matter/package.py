"""A matter package in memory, and how it is loaded from its folder."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from playbook_legal.documents import Document, ExtractionError, read_document
from playbook_legal.documents.citations import Citation, resolve_citation
from playbook_legal.errors import PlaybookError
from playbook_legal.files import decode, parse_json, read_bytes, read_text
from playbook_legal.matter.counterparty import Counterparty
from playbook_legal.matter.people import HiddenFacts
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.matter.table import AnswerKey, load_answer_key
from playbook_legal.schema import load_yaml

SPEC_FILE = "matter.yaml"
RUBRIC_FILE = "rubric.yaml"
FACTS_FILE = "hidden_facts.yaml"
COUNTERPARTY_FILE = "counterparty.yaml"
REFERENCE_FILE = "reference.jsonl"
SECOND_SOLUTION_FILE = "second_solution.jsonl"

_TEXT_SUFFIXES = {".yaml", ".jsonl", ".json", ".md", ".txt"}
_Derived = TypeVar("_Derived")


@dataclass(frozen=True, eq=False)
class Matter:
    spec: MatterSpec
    documents: Mapping[str, Document]
    rubric: Rubric
    facts: HiddenFacts
    counterparty: Counterparty | None
    fingerprint: str
    """A digest of everything that can change an episode."""
    directory: Path | None = None
    unreadable: Mapping[str, str] = field(default_factory=dict)
    """Why each document of a table matter that holds no text could not be read."""
    _derived: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, Any]:
        """What was read from its files. All that is derived from that is built again on demand."""
        state = {each.name: getattr(self, each.name) for each in fields(self)}
        state |= {"directory": self.directory and self.directory.absolute(), "_derived": {}}
        with suppress(PlaybookError):  # It may have none.
            state["answer_key"] = self.answer_key
        return state

    @property
    def id(self) -> str:
        return self.spec.matter_id

    @cached_property
    def paper(self) -> dict[str, Document]:
        """The documents under review."""
        under_review = {entry.id for entry in self.spec.documents if entry.kind == "paper"}
        return {id: document for id, document in self.documents.items() if id in under_review}

    @cached_property
    def parties(self) -> dict[str, tuple[str, ...]]:
        """The names in each role, as the clause reader takes them."""
        parties = self.spec.parties
        sides = (parties.client, parties.counterparty) if parties else ()
        return {role: tuple(party.names) for party in sides for role in party.roles}

    @cached_property
    def answer_key(self) -> AnswerKey:
        if self.spec.has_rubric or self.directory is None:
            raise PlaybookError(f"{self.directory or self.id}: not a review-table matter")
        return load_answer_key(self.directory)

    def client_role(self, roles: tuple[str, ...]) -> str:
        """Which of a topic's roles the client has; empty if none."""
        ours = self.spec.parties.client.roles if self.spec.parties else []
        return next((role for role in roles if role in ours), "")

    def place(self, anchor: str) -> Citation:
        """Resolve a citation written by the matter's author."""
        if anchor not in self._derived:
            self._derived[anchor] = resolve_citation(anchor, self.documents)
        place: Citation = self._derived[anchor]
        return place

    def derived(self, kind: type[_Derived]) -> _Derived:
        """``kind(matter)``, built once and shared by every episode."""
        if kind not in self._derived:
            self._derived[kind] = kind(self)  # type: ignore[call-arg]
        built: _Derived = self._derived[kind]
        return built


def load_matter(directory: str | Path) -> Matter:
    folder = Path(directory)
    if not (folder / SPEC_FILE).is_file():
        cause = f"holds no {SPEC_FILE}" if folder.is_dir() else "is not a folder"
        raise PlaybookError(f"{folder}: not a matter package: it {cause}")
    spec = load_yaml(inside(folder, SPEC_FILE), MatterSpec)
    documents, unreadable = _read_documents(folder, spec)
    rubric, facts = Rubric(format_version=1), HiddenFacts(format_version=1)
    counterparty = None
    if spec.has_rubric:
        rubric = load_yaml(inside(folder, RUBRIC_FILE), Rubric)
    if spec.has_rubric or (folder / FACTS_FILE).exists():
        facts = load_yaml(inside(folder, FACTS_FILE), HiddenFacts)
    if (folder / COUNTERPARTY_FILE).exists():
        counterparty = load_yaml(inside(folder, COUNTERPARTY_FILE), Counterparty)
    digest = fingerprint({name: read_bytes(inside(folder, name)) for name in _files(folder, spec)})
    return Matter(spec, documents, rubric, facts, counterparty, digest, folder, unreadable)


def discover_matter_dirs(root: str | Path) -> list[Path]:
    """The matter at ``root``, or else those one level below it, in name order."""
    folder = Path(root)
    if (folder / SPEC_FILE).is_file():
        return [folder]
    return sorted(spec.parent for spec in folder.glob(f"*/{SPEC_FILE}"))


def read_actions(path: Path) -> list[Any]:
    return actions_among(read_values(path), path)


def read_values(path: Path) -> dict[str, Any]:
    """The values of a JSONL file or a JSON array, or a JSON file's one, each under its place."""
    text = read_text(path)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        start = text.lstrip()
        if start.startswith("[") or start.partition("\n")[0].strip() == "{":
            parse_json(text, path)  # It is meant as one value, so its fault is placed as one's.
        lines = enumerate(text.split("\n"), start=1)
        return {f"line {n}": parse_json(line, path, n) for n, line in lines if line.strip()}
    if isinstance(whole, list):
        return {f"item {number}": value for number, value in enumerate(whole, start=1)}
    return {"line 1": whole}


def actions_among(values: Mapping[str, Any], path: Path) -> list[Any]:
    """All but the canary."""
    for place, value in values.items():
        if not isinstance(value, dict):
            raise PlaybookError(f"{path}: {place}: an action should be a JSON object")
    return [value for value in values.values() if "type" in value or "canary" not in value]


def inside(folder: Path, relative: str) -> Path:
    """A path in the matter's folder, which neither ``..`` nor a link may leave."""
    path = folder / relative
    if "\0" in relative or not path.resolve().is_relative_to(folder.resolve()):
        raise PlaybookError(f"{folder / SPEC_FILE}: the path {relative!r} leaves the folder")
    return path


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A digest of a package's files that their encoding and line ends do not change."""
    digest = hashlib.sha256()
    for name in sorted(files):
        is_text = Path(name).suffix.lower() in _TEXT_SUFFIXES
        content = decode(files[name]).encode() if is_text else files[name]
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()


def _files(folder: Path, spec: MatterSpec) -> list[str]:
    settings = [path.name for path in folder.glob("[!.]*.yaml")]
    reference = [REFERENCE_FILE] if (folder / REFERENCE_FILE).is_file() else []
    return [*settings, *reference, *(entry.path for entry in spec.documents)]


def _read_documents(folder: Path, spec: MatterSpec) -> tuple[dict[str, Document], dict[str, str]]:
    documents: dict[str, Document] = {}
    unreadable: dict[str, str] = {}
    for index, entry in enumerate(spec.documents):
        place = f"{folder / SPEC_FILE}: documents[{index}]"
        path = inside(folder, entry.path)
        if entry.id in documents:
            raise PlaybookError(f"{place}: the id {entry.id!r} is used twice")
        if not path.is_file():
            raise PlaybookError(f"{place}: there is no file {entry.path!r}")
        try:
            documents[entry.id] = read_document(path, id=entry.id, title=entry.title)
        except ExtractionError as error:
            if spec.has_rubric:
                raise
            # The agent is shown this, so it must not depend on where the folder lies.
            unreadable[entry.id] = error.kind
            documents[entry.id] = Document(entry.id, entry.title or entry.id, "", ())
    return documents, unreadable
