"""The key of a data room: its columns, and where each provision in force stands."""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from playbook_legal.matter.spec import Text
from playbook_legal.matter.table import refuse_repeats
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml

KEY_FILE = "room_key.yaml"

QUESTIONS = {
    "governing_law": "Which state's or country's law governs the contract?",
    "anti_assignment": (
        "Is a party's assignment of the contract, or of its rights under it, forbidden, subject to"
        " consent or notice, or a ground for ending it?"
    ),
    "renewal_notice": (
        "What notice must a party give to stop the contract from renewing, or from running on"
        " after its initial term?"
    ),
    "license_grant": (
        "Does one party grant the other a licence or a right to use its intellectual property,"
        " marks, content or likeness?"
    ),
    "liability_cap": (
        "Is a party's liability limited: by a maximum amount, an exclusion of kinds of damages, an"
        " exclusive remedy, or a time limit for claims?"
    ),
    "termination_for_convenience": (
        "May a party end the contract without cause, merely by giving notice? Notice not to renew"
        " is not that."
    ),
}
"""The columns that a room draws from: those whose labels hold (``benchmarks/rooms.py``)."""


class Passage(StrictModel):
    citation: Text
    """The narrowest section that holds it: in the contract, or in an amendment of it."""
    quote: Text
    """Its first words."""


class KeyProvision(StrictModel):
    document: Text
    column: Text
    passages: tuple[Passage, ...] = Field(min_length=1)
    """A citation of any one of them is right."""


class Lapsed(KeyProvision):
    """Passages that are labelled in the contract, and no longer in force."""

    ended_by: Text
    """The citation of the amendment or termination."""


class RoomKey(StrictModel):
    format_version: FormatVersion = 1
    canary: str = ""
    columns: dict[Text, Text] = Field(min_length=1)
    """The question of each, by its name."""
    provisions: tuple[KeyProvision, ...] = Field(min_length=1)
    """A cell that is not listed is empty."""
    lapsed: tuple[Lapsed, ...] = ()

    @model_validator(mode="after")
    def _cells_are_of_the_columns(self) -> Self:
        refuse_repeats("cell", (f"{each.document} {each.column}" for each in self.provisions))
        for each in (*self.provisions, *self.lapsed):
            if each.column not in self.columns:
                raise ValueError(f"{each.document}: {each.column!r} is not one of the columns")
        return self


def load_room_key(matter: Path) -> RoomKey:
    return load_yaml(matter / KEY_FILE, RoomKey)
