"""What only the matter can say of a negotiation: whose clause is which, traps and the best deal."""

from collections.abc import Container
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.changes.edits import find_words
from playbook_legal.changes.redline import Redline
from playbook_legal.episode.counterparty import open_talks
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.phrases import holds
from playbook_legal.reports.viewer.sources import WordingPlace
from playbook_legal.scoring import WorkProduct
from playbook_legal.scoring.best_deal import BestDeal, Move
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.proposals import read_proposal
from playbook_legal.text import Sentence, all_sentences


class Subject(NamedTuple):
    """What a markup is about, to the other side and to the rubric."""

    stance: Stance | None
    criteria: dict[str, None]

    def trap_in(self, text: str) -> tuple[bool, list[str]]:
        """Whether the wording is a trap, and its catch. Format 1 names no catch."""
        if self.stance is None or any(step.text == text for step in self.stance.gives):
            return False, []
        traps = (step.trap for step in self.stance.gives if step.trap)
        catches = [trap.catch for trap in traps if find_words(text, trap.catch)]
        return bool(catches) or any(
            c.trap and c.text == text for c in self.stance.counters
        ), catches


class Stakes:
    def __init__(self, matter: Matter | None, fingerprint: str) -> None:
        self._matter = matter = matter if matter and matter.counterparty else None
        self.is_at_hand = matter is not None
        is_same = matter and matter.fingerprint == fingerprint
        moves = matter.derived(BestDeal).moves if matter and is_same else []
        self.best = {move.target.id: _described(move) for move in moves}
        """What the best deal has, by criterion. Another edition's would mislead."""

    def knows(self, criterion: str) -> bool:
        targets = self._matter.derived(ScoringPlan).targets if self._matter else []
        return any(target.id == criterion for target in targets)

    def sentences_telling(self, confidence: str, text: str) -> list[str] | None:
        """None if the matter cannot say. A trace keeps only the start of the text that told."""
        matter = self._matter
        known = [c for c in matter.rubric.confidences if c.id == confidence] if matter else []
        if not (matter and known):
            return None

        def tells(said: list[Sentence]) -> bool:
            sides = matter.derived(Context).sides
            return any(holds(check, said, sides) for check in known[0].told_by)

        sentences = all_sentences(text)
        return [s.text for s in sentences if tells([s])] or [text] * tells(sentences)

    def subject_of(self, clause: WordingPlace, text: str, closed: Container[str]) -> Subject:
        matter, change = self._matter, self._change(clause, text)
        if matter is None or change is None:
            return Subject(None, {})
        plan = matter.derived(ScoringPlan)
        stance = open_talks(matter, WorkProduct()).stance_on(change, closed)
        argued = [t for t in plan.targets if stance and plan.is_stance_on(stance, t)]
        return Subject(stance, {t.id: None for t in argued or read_proposal(plan, change).targets})

    def countered_at(self, subject: Subject) -> tuple[str, str] | None:
        """A counter rewords the provision that controls, wherever the markup was."""
        if self._matter is None or subject.stance is None:
            return None
        place = self._matter.place(subject.stance.sections[0])
        return place.document_id, place.section_id or ""

    def is_trade(self, clause: WordingPlace, text: str) -> bool:
        matter, change = self._matter, self._change(clause, text)
        return bool(matter and change and read_proposal(matter.derived(ScoringPlan), change).trades)

    def _change(self, clause: WordingPlace, text: str) -> Change | None:
        if self._matter is None or clause.document is None or clause.paper is None:
            return None
        return Change(self._matter, Redline("", clause.document.id, clause.section, text))


def _described(move: Move) -> str:
    steps = move.stance.takes if move.is_trade else move.stance.gives
    terms = (f"{term.replace('_', ' ')} {value}" for term, value in steps[move.step].terms.items())
    return "trade: " * move.is_trade + (", ".join(terms) or "a cure")
