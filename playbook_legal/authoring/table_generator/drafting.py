"""A planned deal, worded and numbered as an agreement, with the key to its three cells."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import Any, Literal

import yaml

from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.table_generator.plan import Deal, Definition
from playbook_legal.authoring.table_generator.style import AgreementStyle
from playbook_legal.matter.table import KeyCell
from playbook_legal.tables import columns
from playbook_legal.text.counting import to_roman

Question = Literal["definition", "consent", "notice"]

# How an article and a section are labelled.
_NUMBERINGS = (
    ("ARTICLE {roman}", "Section {id}", "{article}.{section}"),
    ("ARTICLE {article}", "{id}", "{article}.{section:02}"),
    ("{article}.", "{id}", "{article}.{section}"),
)
_CONSENT_VALUES = {
    "board": columns.BOARD,
    "board_proviso": columns.BOARD,
    "written": columns.COUNTERPARTY,
    "shareholder": columns.SHAREHOLDERS,
    "notice": columns.NOTICE_ONLY,
    "none": columns.NO_CONSENT,
}
_TERMINATION_HEADINGS = {
    "notice": "{Termination on Notice|Voluntary Termination|Right to Withdraw}",
    "notice_and_cure": "{Breach|Default}",
    "notice_on_control": "{Ownership Events|Special Termination Right}",
    "cure": "{Breach|Termination for Cause}",
    "control": "{Ownership Events|Special Termination Right}",
    "mutual": "{By Agreement|Mutual Termination}",
    "outside_date": "{Outside Date|Long Stop}",
}


@dataclass(frozen=True)
class Block:
    """One paragraph of an agreement, ready for any file format."""

    kind: Literal["title", "paragraph", "article", "section", "item"]
    text: str = ""
    label: str = ""
    heading: str = ""
    scanned: bool = False

    @property
    def line(self) -> str:
        stop = "." if self.kind == "section" else ""
        return " ".join(filter(None, (self.label, self.heading + stop, self.text)))


@dataclass(frozen=True)
class Agreement:
    title: str
    blocks: list[Block]
    cells: dict[Question, KeyCell]


@dataclass
class _DraftClause:
    heading: str
    text: str
    paragraphs: list[str] = field(default_factory=list)
    lettered: bool = False


@cache
def wording(name: str) -> Any:
    return yaml.safe_load((files(__package__) / f"{name}.yaml").read_text(encoding="utf-8"))


def draft(deal: Deal, draws: Draws) -> Agreement:
    return _Drafter(deal, draws).agreement()


class _Drafter:
    def __init__(self, deal: Deal, draws: Draws) -> None:
        self.deal, self.draws, self.style = deal, draws, AgreementStyle(deal, draws)
        self.wording, self.planted = wording("wording"), wording("planted")
        self.numbering = draws.pick(_NUMBERINGS)
        self.quotes: dict[Question, str] = {}
        self.sections: dict[Question, str] = {}

    def agreement(self) -> Agreement:
        deal, style = self.deal, self.style
        slots = self._planted_clauses()
        blocks = [Block("title", deal.kind.title.upper())]
        blocks += [Block("paragraph", style.write(text)) for text in self.wording["preamble"]]
        for number, article in enumerate(self.wording["articles"], start=1):
            slot = article.get("slot")
            clauses = [
                _DraftClause(style.write(h), style.write(t)) for h, t in article["sections"].items()
            ]
            leads = slot in ("definitions", "termination")
            at = 0 if leads else self.draws.between(1, len(clauses))
            clauses[at:at] = slots.get(slot, [])
            scanned = slot == "termination" and deal.damage == "scanned_termination"
            blocks += self._article(number, style.write(article["heading"]), clauses, scanned)
        blocks += [Block("paragraph", style.write(text)) for text in self.wording["signatures"]]
        parties = f"{deal.buyer.split()[0]} and {deal.seller.split()[0]}"
        return Agreement(f"{parties} {deal.kind.title}", blocks, self._cells())

    def _article(
        self, number: int, heading: str, clauses: list[_DraftClause], scanned: bool
    ) -> list[Block]:
        article_label, section_label, section_id = self.numbering
        label = article_label.format(article=number, roman=to_roman(number).upper())
        blocks = [Block("article", "", label, heading.upper(), scanned)]
        for position, clause in enumerate(clauses, start=1):
            cited = section_id.format(article=number, section=position)
            label = section_label.format(id=cited)
            blocks.append(Block("section", clause.text, label, clause.heading, scanned))
            self._place(clause.text, cited)
            for letter, text in zip(ascii_lowercase, clause.paragraphs, strict=False):
                mark = f"({letter})" if clause.lettered else ""
                blocks.append(Block("item" if mark else "paragraph", text, mark, "", scanned))
                self._place(text, cited + mark)
        return blocks

    def _place(self, text: str, section: str) -> None:
        self.sections |= {name: section for name, quote in self.quotes.items() if quote in text}

    def _planted_clauses(self) -> dict[str, list[_DraftClause]]:
        style, deal, choose = self.style, self.deal, self.draws.pick
        slots: dict[str, list[_DraftClause]] = {"covenants": [], "general": []}
        terms = {
            term: style.phrase(f"“{term}” {text}") for term, text in self.wording["terms"].items()
        }
        if deal.definition:
            text = self.quotes["definition"] = self._definition(deal.definition)
            if self.draws.chance(65):
                terms[style.words["coc"]] = text
            else:
                heading = style.write(
                    "{Meaning of $coc|Ownership of $buyer_role|Further Definition}"
                )
                lead = "This provision applies wherever the following term is used."
                slots[choose(("covenants", "general"))].append(
                    _DraftClause(heading, f"{lead} {text}")
                )
        listed = [terms[term] for term in sorted(terms)]
        slots["definitions"] = [_DraftClause("Defined Terms", "In this Agreement:", listed)]
        if deal.consent:
            text = self.quotes["consent"] = style.write(self.planted["consent"][deal.consent])
            heading = style.write("{Assignment|Transfers|Successors and Assigns|Continuity}")
            slots[choose(("covenants", "general", "general"))].append(_DraftClause(heading, text))
        else:
            slots["general"].append(_DraftClause("Successors", self.planted["successors"]))
        slots["termination"] = self._termination()
        return slots

    def _definition(self, definition: Definition) -> str:
        mood = self.draws.pick(("thing", "thing", "event"))
        names = list(definition.limbs)
        if self.draws.chance(40):
            names = self.draws.shuffled(names)
        limbs = [self.style.phrase(self.planted["limbs"][mood][name]) for name in names]
        marks = self.draws.pick(("abcd", ("i", "ii", "iii", "iv"), ()))
        if marks:
            limbs = [f"({mark}) {limb}" for mark, limb in zip(marks, limbs, strict=False)]
        listed = "; ".join(limbs[:-1]) + "; or " + limbs[-1]
        exception = self.style.phrase(self.planted["exception"]) if definition.exception else ""
        return f"{self.style.phrase(self.planted['openings'][mood])} {listed}{exception}."

    def _termination(self) -> list[_DraftClause]:
        planned = self.deal.termination
        rights = ["mutual", "outside_date"]
        if planned != "notice_and_cure":
            rights.append("cure")
        tempting = self.deal.definition is None or self.draws.chance(40)
        if planned != "notice_on_control" and tempting:
            rights.append("control")
        if planned:
            rights.insert(self.draws.between(1, len(rights)), planned)
        texts = {right: self.style.write(self.planted["termination"][right]) for right in rights}
        if planned:
            self.quotes["notice"] = texts[planned]
        if self.draws.chance(50):
            lead = "This Agreement continues until the Earn-Out Period ends, except as follows:"
            return [_DraftClause("Termination Rights", lead, list(texts.values()), lettered=True)]
        return [
            _DraftClause(self.style.write(_TERMINATION_HEADINGS[right]), text)
            for right, text in texts.items()
        ]

    def _cells(self) -> dict[Question, KeyCell]:
        deal = self.deal
        values: dict[Question, str | None] = {
            "definition": None,
            "consent": _CONSENT_VALUES.get(deal.consent or ""),
            "notice": self.style.notice,
        }
        return {name: self._cell(name, value) for name, value in values.items()}

    def _cell(self, name: Question, value: str | None) -> KeyCell:
        damage, definition = self.deal.damage, self.deal.definition
        if damage and (damage != "scanned_termination" or name == "notice"):
            return KeyCell(status="unreadable")
        if name not in self.quotes:
            return KeyCell(status="absent")
        conflict = definition.conflict if definition and name == "definition" else None
        section, quote = self.sections[name], self.quotes[name]
        return KeyCell(value=value, section=section, quote=quote, conflict=conflict)
