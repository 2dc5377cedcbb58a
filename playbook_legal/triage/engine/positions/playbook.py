"""The format of a client's own playbook: positions on the clause reader's terms."""

from functools import partial
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from playbook_legal.clauses import TermSpec, compare, topics
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES
from playbook_legal.clauses.registry import find_topic
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.matter.rubric import Position, Severity
from playbook_legal.matter.spec import Text
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml
from playbook_legal.text.parties import KIND, ROLE_OF_LABEL, ROLES
from playbook_legal.triage.engine.redlines.figures import as_value
from playbook_legal.triage.engine.sides import roles_of

_EXAMPLES = {"duration": "30 days", "money": "USD 50000", "percent": "5%"}


def _a_topic(name: str) -> str:
    try:
        return find_topic(name).name
    except PlaybookError as error:
        raise ValueError(str(error)) from None


def _a_role(side: str) -> str:
    if (name := side.strip().lower()) not in ROLE_OF_LABEL:
        hint = suggestion(name, ROLES) or f" Choose from: {', '.join(ROLES)}"
        raise ValueError(f"{side!r} is not a side.{hint}")
    return ROLE_OF_LABEL[name]


class PlaybookPoint(StrictModel):
    """What the client wants on one topic, as a rubric's point says it."""

    topic: Annotated[str, AfterValidator(_a_topic)]
    position: Annotated[dict[str, Position], Field(min_length=1)]
    title: Text | None = None
    severity: Severity = "medium"
    """Of a term that falls short of the fallback. One past a stated walk-away is critical."""
    reason: Text | None = None
    """Why it matters to the client, for the comment."""
    wording: Text | None = None
    """A sentence to add where the contract has no figure to change."""

    @field_validator("position")
    @classmethod
    def _in_the_readers_spelling(
        cls, position: dict[str, Position], info: ValidationInfo
    ) -> dict[str, Position]:
        if "topic" not in info.data:
            return position
        topic = find_topic(info.data["topic"])
        for term in position.keys() - topic.terms.keys():
            hint = suggestion(term, topic.terms) or f" It has: {', '.join(topic.terms)}"
            raise ValueError(f"{topic.name} has no term {term!r}.{hint}")
        return {term: _spelt(term, each, topic.terms[term]) for term, each in position.items()}


class Playbook(StrictModel):
    """A client's standing positions, for any contract in which it takes this side."""

    format_version: FormatVersion
    side: Annotated[str, AfterValidator(_a_role)]
    points: Annotated[list[PlaybookPoint], Field(min_length=1)]

    def role_in(self, topic: str) -> str:
        """Which of a topic's roles the client has; empty if none."""
        return next((role for role in roles_of(self.side) if role in topics()[topic].roles), "")

    def side_for(self, asked: str | None) -> str:
        """``--side`` may name our party, or our role as the contract has it, but no other role."""
        role = ROLE_OF_LABEL.get((asked or "").strip().lower())
        if role and KIND.get(role, role) != KIND.get(self.side, self.side):
            raise PlaybookError(f"the playbook is for the {self.side}, and not for the {role}")
        return asked or self.side

    def standing(self, point: PlaybookPoint, term: str, value: str) -> int:
        order = partial(compare, point.topic, term, role=self.role_in(point.topic))
        return point.position[term].standing(value, order)

    @model_validator(mode="after")
    def _suits_the_side(self) -> Self:
        seen = set()
        for at, point in enumerate(self.points):
            if point.topic in seen:
                raise ValueError(f"points[{at}]: {point.topic} is already a point; join the two")
            seen.add(point.topic)
            for term, position in point.position.items():
                if fault := self._fault(point.topic, term, position):
                    raise ValueError(f"points[{at}]: {point.topic}.{term}: {fault}")
        return self

    def _fault(self, topic: str, term: str, position: Position) -> str | None:
        declared, role = topics()[topic], self.role_in(topic)
        if not (favours := declared.terms[term].favours):
            return None
        if not role:
            return f"is between a {' and a '.join(declared.roles)}, and the side is {self.side}"
        steps = (position.preferred, position.least), (position.least, position.limit)
        for better, worse in steps:
            if (compare(topic, term, better, worse, role) or 0) < 0:
                return (
                    f"{worse} is better for the {role} than {better}, since more favours the "
                    f"{favours}. Go from preferred to fallback to walk_away"
                )
        return None


def load_playbook(path: Path | str) -> Playbook:
    return load_yaml(Path(path), Playbook)


def _spelt(term: str, position: Position, spec: TermSpec) -> Position:
    """ "2 years" and "$50,000" are taken, as well as the reader's own spelling."""

    def value(written: str) -> str:
        if spec.kind == "text" and (place := PLAIN_NAMES.get(written.lower())):
            return place
        for each in (written, as_value(written), written.lower().replace(" ", "_")):
            if each and spec.accepts(each):
                return each
        known = ", ".join(filter(None, [_EXAMPLES.get(spec.kind), *spec.values]))
        raise ValueError(f"{written!r} is no value of {term}, which is written like: {known}")

    return Position(
        preferred=value(position.preferred),
        fallback=position.fallback and value(position.fallback),
        walk_away=position.walk_away and value(position.walk_away),
        also=list(map(value, position.also)),
    )
