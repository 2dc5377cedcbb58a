"""A data room drawn from CUAD and written out as a matter package: documents, key and reference."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from playbook_legal.authoring.draws import Draws, key_from
from playbook_legal.authoring.packaging import (
    actions_file,
    staged,
    with_canary,
    write_files,
    yaml_file,
)
from playbook_legal.authoring.rooms.cuad import Contract, Outlined, read_corpus
from playbook_legal.authoring.rooms.later_papers import KINDS, LaterPaper, draft_paper
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import CANARY, REFERENCE_FILE
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.room import KEY_FILE, QUESTIONS, KeyProvision, Lapsed, Passage, RoomKey
from playbook_legal.schema import dump_yaml

CATEGORIES = {
    "governing_law": "Governing Law",
    "anti_assignment": "Anti-Assignment",
    "renewal_notice": "Notice Period To Terminate Renewal",
    "license_grant": "License Grant",
    "liability_cap": "Cap On Liability",
    "termination_for_convenience": "Termination For Convenience",
}
"""CUAD's name for each column."""
CREDIT = (
    "The contracts and their labels are from CUAD v1, by The Atticus Project (Hendrycks et al.,"
    " 2021; https://www.atticusprojectai.org/cuad), under CC BY 4.0"
    " (https://creativecommons.org/licenses/by/4.0/). The files are renamed and carry a canary, and"
    " the labels are placed in sections. The amendments and terminations are invented: no party"
    " made them."
)
CONTRACTS, FEWEST_CONTRACTS, MOST_CONTRACTS = 100, 10, 500
FEWEST_STEPS, MOST_STEPS = 15, 2000

_COLUMNS = 5
_STEPS_FOR_A_CONTRACT = 0.6
_CONTRACTS_FOR_A_PAPER = 6
_PAGE_CHARACTERS = 8_000


class _Held(NamedTuple):
    id: str
    contract: Contract
    outlined: Outlined


class _Later(NamedTuple):
    id: str
    paper: LaterPaper


def write_rooms(
    secret: str,
    count: int,
    out: Path,
    corpus: Path,
    contracts: int | None = None,
    steps: int | None = None,
    held_out: bool = False,
) -> int:
    """Write a folder for each room, and say how many contracts each has.

    By default that is a hundred, or as many as the corpus can give.
    """
    for flag, value, least, most in (
        ("--documents", contracts, FEWEST_CONTRACTS, MOST_CONTRACTS),
        ("--steps", steps, FEWEST_STEPS, MOST_STEPS),
    ):
        if value is not None and not least <= value <= most:
            raise PlaybookError(f"{flag} {value}: a data room takes from {least} to {most}")
    key, pool, size = key_from(secret), read_corpus(corpus, CATEGORIES), 0
    with staged(out) as root:
        for number in range(count):
            draws = Draws(key, f"data room {number}{' held-out' * held_out}")
            id = f"room_{draws.below(2**32):08x}"
            ids = _ids(draws)
            held = _draw_contracts(pool, contracts or CONTRACTS, ids, draws)
            if (size := len(held)) < (wanted := contracts or FEWEST_CONTRACTS):
                raise PlaybookError(
                    f"{corpus}: the room needs {wanted} contracts, and only {size} of its"
                    f" {len(pool)} are distinct, divided into sections and true to their labels"
                )
            budget = steps or max(FEWEST_STEPS, round(size * _STEPS_FOR_A_CONTRACT))
            write_files(root / id, _package(id, held, ids, budget, held_out, draws))
    return size


def _ids(draws: Draws) -> Iterator[str]:
    taken = set()
    while True:
        if (number := draws.between(1000, 9999)) not in taken:
            taken.add(number)
            yield f"doc_{number}"


def _draw_contracts(
    pool: list[Contract], most: int, ids: Iterator[str], draws: Draws
) -> list[_Held]:
    by_text: dict[str, _Held] = {}
    for contract in draws.shuffled(pool):
        if len(by_text) < most and (outlined := contract.outlined):
            text = "".join(outlined.document.text.split())
            by_text.setdefault(text, _Held(next(ids), contract, outlined))
    return list(by_text.values())


def _package(
    id: str, held: list[_Held], ids: Iterator[str], steps: int, held_out: bool, draws: Draws
) -> dict[str, str | bytes]:
    drawn = draws.sample(CATEGORIES, _COLUMNS)
    columns = [name for name in CATEGORIES if name in drawn]
    files: dict[str, str | bytes] = {f"documents/{h.id}.txt": h.contract.data for h in held}
    entries = [
        {"id": h.id, "path": f"documents/{h.id}.txt", "title": h.contract.title} for h in held
    ]
    later: dict[str, _Later] = {}
    changed = draws.sample(held, max(2, len(held) // _CONTRACTS_FOR_A_PAPER))
    for each, kind in zip(changed, cycle(KINDS)):
        name, paper = later[each.id] = _Later(
            next(ids), draft_paper(kind, each.outlined, columns, draws)
        )
        path, text = f"documents/{name}.md", paper.text(each.id, each.contract.title, draws)
        files[path] = with_canary(text.encode(), "md")
        entries.append({"id": name, "path": path, "title": paper.title, "kind": "background"})
    key = _key(sorted(held, key=lambda each: each.id), later, columns)
    found = [
        {"document_id": each.document, "column": each.column, "citation": each.passages[0].citation}
        for each in key.provisions
    ]
    return files | {
        KEY_FILE: dump_yaml(key.model_dump(mode="json")),
        REFERENCE_FILE: actions_file([{"type": "submit_final", "provisions": found}]),
        SPEC_FILE: yaml_file(_spec(id, sorted(entries, key=lambda e: e["id"]), steps, held_out)),
    }


def _key(held: list[_Held], later: dict[str, _Later], columns: list[str]) -> RoomKey:
    provisions, lapsed = [], []
    for each in held:
        name, paper = later.get(each.id) or _Later("", LaterPaper(""))
        for column in columns:
            cell = {"document": each.id, "column": column}
            by_ending: dict[int | None, list[Passage]] = {None: []}
            if column in paper.added:
                at, words = paper.added[column]
                by_ending[None].append(Passage(citation=f"{name} §{at}", quote=words))
            for label in each.outlined.labels[column]:
                passage = Passage(citation=f"{each.id} §{label.section.id}", quote=label.quote)
                by_ending.setdefault(paper.ending(label), []).append(passage)
            if in_force := by_ending.pop(None):
                provisions.append(KeyProvision(**cell, passages=tuple(in_force)))
            lapsed += [
                Lapsed(**cell, passages=tuple(passages), ended_by=f"{name} §{at}")
                for at, passages in by_ending.items()
            ]
    if not provisions:
        raise PlaybookError(f"no contract drawn has a label in any of: {', '.join(columns)}")
    questions = {name: QUESTIONS[name] for name in columns}
    return RoomKey(
        canary=CANARY, columns=questions, provisions=tuple(provisions), lapsed=tuple(lapsed)
    )


def _spec(
    id: str, documents: list[dict[str, str]], steps: int, held_out: bool
) -> dict[str, object]:
    return {
        "matter_id": id,
        "track": "room",
        "title": f"Data room {id.removeprefix('room_')}: provisions in force",
        "practice_area": "due diligence",
        "role": "You are an associate doing due diligence for a buyer.",
        "assignment": (
            "The data room holds commercial contracts, and some later papers that change them."
            " List the provisions in force that answer each column, with a citation for each."
            " The contracts are from CUAD, by The Atticus Project (CC BY 4.0)."
        ),
        "documents": documents,
        "briefing": "titles",
        "budgets": {
            "steps": steps,
            "client_questions": 0,
            "escalations": 0,
            "page_characters": _PAGE_CHARACTERS,
        },
        "provenance": {
            "origin": "generated",
            "synthetic": False,
            **({"held_out": True} if held_out else {}),
            "notice": CREDIT,
        },
    }
