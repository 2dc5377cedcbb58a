"""Readings as plain data, for one clause or a JSON Lines file of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from playbook_legal.clauses.grammar import Parties
from playbook_legal.clauses.model import Term
from playbook_legal.clauses.reader import read_all, read_terms
from playbook_legal.clauses.registry import topics
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_jsonl
from playbook_legal.schema import validate


class _Line(BaseModel):
    """Other keys, such as a probe's labels, are ignored."""

    id: str | int | None = None
    topic: str | None = None
    parties: dict[str, str | list[str]] | None = None
    text: str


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


def describe(text: str, topic: str | None, parties: Parties, *, spans: bool) -> dict[str, Any]:
    """The terms of one topic or, with no topic, those of each under its name."""

    def plain(terms: Mapping[str, Term]) -> dict[str, Any]:
        if not spans:
            return {name: term.value for name, term in terms.items()}
        return {
            name: asdict(term) | {"words": text[term.start : term.end]}
            for name, term in terms.items()
        }

    if topic is not None:
        return plain(read_terms(text, topic.strip().lower(), parties))
    return {name: plain(terms) for name, terms in read_all(text, parties).items()}


def read_file(
    path: Path, topic: str | None, parties: Parties, *, spans: bool
) -> Iterator[dict[str, Any]]:
    """``{id, terms}`` for each line. ``topic`` and ``parties`` serve lines that name none."""
    records = list(read_jsonl(path))
    if not records:
        raise PlaybookError(f"{path}: the file holds no clauses")
    for number, data in records:
        place = f"{path}, line {number}"
        line = validate(_Line, data, place)
        names = {role.strip().lower(): name for role, name in (line.parties or parties).items()}
        try:
            terms = describe(line.text, line.topic or topic, names, spans=spans)
        except PlaybookError as error:
            raise PlaybookError(f"{place}: {error}") from error
        yield {"id": number if line.id is None else line.id, "terms": terms}
