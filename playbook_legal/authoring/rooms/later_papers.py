"""Amendments and terminations, and what each does to its contract's labels."""

import re
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.rooms.cuad import Labelled, Outlined
from playbook_legal.documents import Section

# In turn, so that even a small room has answers that change. A draft changes none.
KINDS = ("amendment", "termination", "amendment", "draft", "amendment")

_PRINTED_NUMBER = re.compile(r"\d+(?:\.\d+)*")


@dataclass
class LaterPaper:
    title: str
    sections: list[str] = field(default_factory=list)
    """Their wording. They are numbered from 1, and so are the places below."""
    is_signed: bool = True
    terminates_at: int | None = None
    struck: dict[Section, int] = field(default_factory=dict)
    added: dict[str, tuple[int, str]] = field(default_factory=dict)
    """By column, the place and the words."""

    def ending(self, label: Labelled) -> int | None:
        """The place that ends a labelled passage, if one does."""
        places = (at for section, at in self.struck.items() if section.contains(label.section))
        return self.terminates_at or next(places, None)

    def text(self, contract_id: str, contract_title: str, draws: Draws) -> str:
        opening = _drawn("opening", draws, paper=self.title, title=contract_title, id=contract_id)
        numbered = (f"{number}. {words}" for number, words in enumerate(self.sections, start=1))
        closing = _drawn("signed" if self.is_signed else "unsigned", draws)
        return "\n\n".join([f"# {self.title}", opening, *numbered, "## Signatures", closing])


def draft_paper(kind: str, contract: Outlined, columns: list[str], draws: Draws) -> LaterPaper:
    if kind == "termination" or (kind == "draft" and draws.chance(50)):
        paper = LaterPaper("Termination Agreement", [_drawn("terminate", draws)], terminates_at=1)
    else:
        paper = _amendment(contract, columns, draws)
    paper.sections += draws.sample(_wording()["routine"], 2)
    return LaterPaper(paper.title, paper.sections, is_signed=False) if kind == "draft" else paper


def _amendment(contract: Outlined, columns: list[str], draws: Draws) -> LaterPaper:
    """Two columns change. A section on neither goes too, so that a deletion reveals no label."""
    paper, numbered = LaterPaper("Amendment"), _numbered_sections(contract)
    labelled = [label.section for labels in contract.labels.values() for label in labels]
    others = [each for each in numbered if not any(map(each.contains, labelled))]
    for column in draws.shuffled([*draws.sample(columns, 2), ""]):
        at = len(paper.sections) + 1
        if not column:
            if others:
                paper.sections.append(_drawn("delete", draws, section=draws.pick(others).id))
            continue
        labels, clause = contract.labels[column], _clause(column, draws)
        holder = next((s for s in numbered if labels and s.contains(labels[0].section)), None)
        change = (
            "add" if not holder or holder in paper.struck else draws.pick(("delete", "replace"))
        )
        if holder and change != "add":
            paper.struck[holder] = at
        if change != "delete":
            paper.added[column] = at, clause
        paper.sections.append(_drawn(change, draws, section=holder and holder.id, clause=clause))
    return paper


def _numbered_sections(contract: Outlined) -> list[Section]:
    """Those that "Section 4.2" names beyond doubt, and that have no numbered sections inside."""
    sections = contract.document.sections
    parents = {each.parent for each in sections if each.kind == "section"}
    repeated = {each.id.partition(" #")[0] for each in sections if " #" in each.id}
    return [
        each
        for each in sections
        if each.kind == "section" and _PRINTED_NUMBER.fullmatch(each.id)
        if each.id not in parents and each.id not in repeated
    ]


def _clause(column: str, draws: Draws) -> str:
    wording: str = draws.pick(_wording()["clauses"][column])
    return wording.format(
        state=draws.pick(_wording()["states"]),
        days=30 * draws.between(1, 6),
        amount=f"{50_000 * draws.between(2, 40):,}",
    )


def _drawn(name: str, draws: Draws, **blanks: object) -> str:
    wording: str = draws.pick(_wording()[name])
    return wording.format(**blanks)


@cache
def _wording() -> Any:
    return yaml.safe_load(files(__package__).joinpath("wording.yaml").read_text("utf-8"))
