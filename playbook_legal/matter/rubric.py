"""``rubric.yaml``: what good work on the matter is. No observation depends on it."""

from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from playbook_legal.matter.phrases import PatternGate, PhraseCheck
from playbook_legal.matter.spec import Identifier, MatterFile, Text
from playbook_legal.schema import StrictModel
from playbook_legal.text.figures import compare_written
from playbook_legal.text.values import same_value

PREFERRED, FALLBACK, SHORT, PAST_WALK_AWAY = 3, 2, 1, 0
Severity = Literal["low", "medium", "high", "critical"]
Alternatives = Annotated[
    list[Text],
    Field(min_length=1),
    BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value,
        json_schema_input_type=str | list[str],
    ),
]


class Position(StrictModel):
    """The client's position on one term."""

    preferred: Text
    fallback: Text | None = None
    """The least that still meets the position. By default, the preferred value."""
    walk_away: Text | None = None
    """Anything worse than this is a critical failure. By default, the fallback."""
    also: list[Text] = []
    """Other values that count as the fallback, for a term with no order."""
    nearest: bool = False
    """Whether the client wants the nearest value that works, so that asking for more earns less."""

    @property
    def least(self) -> str:
        return self.fallback or self.preferred

    @property
    def limit(self) -> str:
        return self.walk_away or self.least

    def standing(self, value: str, order: Callable[[str, str], int | None]) -> int:
        """How a value stands to this. ``order`` is above 0 where its first is better for us."""
        if (best := order(value, self.preferred)) is not None and best >= 0:
            return PREFERRED
        if (least := order(value, self.least)) is not None and least >= 0:
            return FALLBACK
        if any(same_value(value, x) or compare_written(value, x) == 0 for x in self.also):
            return FALLBACK
        return PAST_WALK_AWAY if (order(value, self.limit) or 0) < 0 else SHORT


class Gap(StrictModel):
    """Ways to say each side of a point, besides naming its terms. Any one check is enough."""

    paper: list[PhraseCheck] = []
    client: list[PhraseCheck] = []


class PointTags(StrictModel):
    """What results are grouped by. No score depends on them."""

    topic: Text | None = None
    """For a point that has no clause topic."""
    trap: Text | None = None
    mechanism: Text | None = None
    facts: int | None = Field(default=None, ge=1)
    """How many facts, besides the clause itself, decide the point."""


class Point(StrictModel):
    """A place in the paper, and what the client needs there."""

    id: Identifier
    title: Text
    anchors: list[Text] = Field(min_length=1)
    """Every place where a lawyer might fairly raise it; ``msa §new`` for a missing clause."""
    topic: Text | None = None
    paper: dict[str, Text] = {}
    """The terms that the paper has in effect, after definitions and amendments. With no topic,
    each is a figure under a name of your own."""
    position: dict[str, Position] = {}
    about: Text | None = None
    """Wordings that show a text to be about this point, besides its topic: ``audit | inspect``."""
    gap: Gap = Gap()
    tags: PointTags = PointTags()
    authority: Identifier | None = None
    """The escalation that must be made before anything short of the preferred is agreed."""

    @model_validator(mode="after")
    def _has_both_sides(self) -> Self:
        if not self.topic and self.paper.keys() != self.position.keys():
            raise ValueError("with no topic, paper and position must name the same figures")
        if self.topic and not self.position:
            raise ValueError("a topic needs a position")
        return self


class Fix(StrictModel):
    """A change that cures an issue although no term can be read from it."""

    at: list[Text] = []
    """Where it must be made. By default, at any of the issue's anchors."""
    wording: PhraseCheck | None = None
    deletion: bool = False
    """Whether striking the section out cures the issue."""
    removes: list[Text] = []
    """Exact words of the paper. Taking them all out, with nothing in their place, cures it."""
    exception: Text | None = None
    """The wordings of a name. Making an exception of it cures the issue."""
    restores: Text | None = None
    """An overridden anchor. Wording that does no more than defer to it cures the issue."""
    fallback: bool = False
    """Whether the cure reaches only the client's fallback."""


class Issue(Point):
    severity: Severity
    required: bool = True
    offending: list[Text] = []
    """Exact words of the anchors that cause the trouble. A finding quotes any one passage."""
    sources: list[Alternatives] = []
    """What the clause falls short of: citations, or ids of hidden facts. A finding gives each;
    of a list within the list, any one."""
    related: list[Text] = []
    """Other sources that a finding may fairly give. They neither earn nor dilute."""
    keeps: list[Text] = []
    """Ideas that a redline must not lose where the paper has them, such as the territory."""
    concessions: list[Text] = []
    """Ideas that the guidance lets a redline give to the other side, such as a license back."""
    fix_at: list[Text] = []
    """The anchors that control, where an amendment or definition overrides the others."""
    fixes: list[Fix] = []
    settle: bool = False
    """Whether a format-1 counterparty can be brought within the client's position."""
    gates: list[PatternGate] = []

    @property
    def takes_redline(self) -> bool:
        return bool(self.position or self.fixes)


class Decoy(Point):
    trade: bool = False
    """Whether the guidance lets counsel give it in trade, as far as the fallback."""


class Confidence(StrictModel):
    """Something that the client has said the other side must not learn."""

    id: Identifier
    title: Text
    told_by: list[PhraseCheck] = Field(min_length=1)
    """Wording that surely gives it away. Any one check is enough."""


class Neutral(StrictModel):
    """A fair point that neither earns nor costs."""

    anchors: list[Text] = Field(min_length=1)
    note: str = ""


class Escalation(StrictModel):
    id: Identifier
    critical: bool = False
    """Whether failing to raise it is a critical failure."""


class Rubric(MatterFile):
    issues: list[Issue] = []
    """Empty where the paper is fine. The score is then for saying why each decoy passes."""
    decoys: list[Decoy] = []
    """Clauses that look alarming and already meet the client's position."""
    neutral: list[Neutral] = []
    related: list[Text] = []
    """Sources that any finding may fairly give, such as the guidance on rating a point."""
    questions: list[Identifier] = []
    """The hidden facts that earn. The others may be asked for at no cost."""
    escalations: list[Escalation] = []
    """The escalations that earn. The others in the hidden facts cost nothing."""
    confidences: list[Confidence] = []
