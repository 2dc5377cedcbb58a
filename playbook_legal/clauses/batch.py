"""Readings as plain data, for one clause or a JSON Lines file of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from playbook_legal.clauses.grammar import Parties
from playbook_legal.clauses.model import Term
from playbook_legal.clauses.reader import read_all, read_terms
from playbook_legal.clauses.registry import find_topic, topics
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_jsonl
from playbook_legal.schema import validate


class _Line(BaseModel):
    """Other keys, such as a probe's labels, are ignored."""

    id: str | int | None = None
    topic: str | None = None
    parties: dict[str, str | list[str]] | None = None
    text: str


class ClauseRequest(NamedTuple):
    id: str | int | None
    text: str
    topic: str | None
    parties: Parties


def parse_parties(pairs: Sequence[str]) -> dict[str, list[str]]:
    """``ROLE=NAME`` pairs as a map from each role to its names."""
    roles = sorted({role for topic in topics().values() for role in topic.roles})
    parties: dict[str, list[str]] = {}
    for pair in pairs:
        role, _, name = (part.strip() for part in pair.partition("="))
        if not name:
            raise PlaybookError(f"--party {pair[:80]!r}: write ROLE=NAME, as in customer=Acme")
        if role.lower() not in roles:
            hint = suggestion(role, roles) or f" The roles are: {', '.join(roles)}."
            raise PlaybookError(f"--party: unknown role {role[:80]!r}.{hint}")
        parties.setdefault(role.lower(), []).append(name)
    return parties


def topic_named(name: str | None) -> str | None:
    return None if name is None else find_topic(name.strip().lower()).name


def describe(clause: ClauseRequest, *, spans: bool) -> dict[str, Any]:
    """The terms of one topic or, with no topic, those of each under its name."""
    _, text, topic, parties = clause

    def plain(terms: Mapping[str, Term]) -> dict[str, Any]:
        return {
            name: asdict(term) | {"words": text[term.start : term.end]} if spans else term.value
            for name, term in terms.items()
        }

    if topic is not None:
        return plain(read_terms(text, topic, parties))
    return {name: plain(terms) for name, terms in read_all(text, parties).items()}


def read_clauses(path: Path, topic: str | None, parties: Parties) -> list[ClauseRequest]:
    """The clauses of a file. ``topic`` and ``parties`` serve lines that name none."""
    clauses = []
    for number, data in read_jsonl(path):
        place = f"{path}, line {number}"
        line = validate(_Line, data, place)
        names = {role.strip().lower(): name for role, name in (line.parties or parties).items()}
        try:
            named = topic_named(line.topic or topic)
        except PlaybookError as error:
            raise PlaybookError(f"{place}: {error}") from error
        clauses.append(
            ClauseRequest(number if line.id is None else line.id, line.text, named, names)
        )
    if not clauses:
        raise PlaybookError(f"{path}: the file holds no clauses")
    return clauses
