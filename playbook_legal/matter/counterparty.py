"""``counterparty.yaml``: what the other side will give and take. It knows no rubric."""

from itertools import pairwise
from typing import Self

from pydantic import Field, model_validator

from playbook_legal.matter.phrases import PhraseCheck
from playbook_legal.matter.spec import Identifier, MatterFile, Text
from playbook_legal.schema import StrictModel

_KEYS = {
    1: {"concedes", "accepts", "resist_rounds", "counters"},
    2: {"paper", "struck", "gives", "takes", "refuses", "absurd_past", "reason"},
}
"""The keys of a stance that only one format has."""


class Counter(StrictModel):
    message: Text
    text: Text
    """Wording for the whole of the stance's first section."""
    trap: bool = False
    """Whether it takes back what it seems to give."""


class Trap(StrictModel):
    """Wording that seems to make a concession, and does not."""

    text: Text
    catch: Text
    """The exact words of ``text`` that narrow it or take it back."""


class Concession(StrictModel):
    terms: dict[str, Text] = {}
    """The terms that move. The others stay as the paper has them."""
    accepts: list[PhraseCheck] = []
    """Wording that asks for this and sets no term. Any one check is enough."""
    cost: int = Field(ge=1)
    """How much of the room it takes."""
    message: Text
    text: Text
    """Its own wording for the whole of the stance's first section."""
    trap: Trap | None = None
    """What it offers first, with the same message."""


class Want(StrictModel):
    """A change against the client, for which it gives more elsewhere."""

    terms: dict[str, Text] = Field(min_length=1)
    worth: int = Field(ge=1)
    """How much room it adds."""


class Stance(StrictModel):
    """How the counterparty answers markups of one clause."""

    id: Identifier
    sections: list[Text] = Field(min_length=1)
    """The provision that controls, and then any that it overrides."""
    topic: Text | None = None
    refusal: Text = "We cannot move further on this clause."

    paper: dict[str, Text] = {}
    """The terms that the paper has in effect."""
    struck: dict[str, Text] = {}
    """The terms that striking the first section would leave, if not those of silence."""
    gives: list[Concession] = []
    """Each goes further than the one before. The last is its limit."""
    takes: list[Want] = []
    """Each is worth more than the one before."""
    refuses: list[PhraseCheck] = []
    """Wording that sets no term and goes past its limit."""
    absurd_past: dict[str, Text] = {}
    """For each term, the value beyond which an ask gets no counter."""
    reason: Text = "We have read your note. We can go only by the wording."
    """Its reply to any message."""

    concedes: dict[str, Text] = {}
    """Format 1: for each term, the most that it will give the client."""
    accepts: list[PhraseCheck] = []
    """Format 1: wording that it accepts, where there is no topic. Any one check is enough."""
    resist_rounds: int = Field(0, ge=0)
    """Format 1: how many markups it turns down before it accepts any."""
    counters: list[Counter] = []
    """Format 1: what it offers, in order."""

    @property
    def checks(self) -> list[PhraseCheck]:
        """Every phrase check by which it knows wording to be on its point."""
        return [*self.accepts, *self.refuses, *(c for step in self.gives for c in step.accepts)]

    @model_validator(mode="after")
    def _goes_further_at_each_step(self) -> Self:
        if any(a.cost >= b.cost for a, b in pairwise(self.gives)):
            raise ValueError("each of gives must cost more than the one before")
        if any(a.worth >= b.worth for a, b in pairwise(self.takes)):
            raise ValueError("each of takes must be worth more than the one before")
        if not all(step.accepts or (self.topic and step.terms) for step in self.gives):
            raise ValueError("each of gives needs accepts, or else terms and a topic")
        if self.takes and not self.topic:
            raise ValueError("takes needs a topic")
        return self


class Counterparty(MatterFile):
    room: int = Field(0, ge=0, le=10_000)
    """How much it has to give in all."""
    stances: list[Stance] = []

    @property
    def bargains(self) -> bool:
        return self.format_version > 1

    @model_validator(mode="after")
    def _keeps_to_its_format(self) -> Self:
        other = 1 if self.bargains else 2
        for stance in self.stances:
            if keys := sorted(stance.model_fields_set & _KEYS[other]):
                raise ValueError(f"{stance.id}: {keys[0]} belongs to format_version {other}")
        if self.bargains != ("room" in self.model_fields_set):
            raise ValueError("room is needed in format_version 2, and only there")
        return self
