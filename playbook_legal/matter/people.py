"""``hidden_facts.yaml`` and ``counterparty.yaml``: what the other people know and will do."""

from pydantic import Field

from playbook_legal.matter.phrases import PhraseCheck
from playbook_legal.matter.spec import Identifier, MatterFile, Text
from playbook_legal.schema import StrictModel


class Secret(StrictModel):
    """Something that the client or the supervisor says only when asked about it."""

    id: Identifier
    anchors: list[Text] = []
    """The clauses that it concerns. An escalation that cites one is matched by that."""
    examples: list[Text] = []
    """Several ways to ask, in different words."""
    ideas: list[Text] = []
    """What every such request touches on, each idea with its wordings: ``regulator | ICO``."""
    phrases: list[PhraseCheck] = []
    """Checks of which any one is a match by itself. Imported matters use these."""
    answer: Text


class HiddenFacts(MatterFile):
    facts: list[Secret] = []
    escalations: list[Secret] = []


class Counter(StrictModel):
    message: Text
    text: Text
    """Wording for the whole of the stance's first section."""
    trap: bool = False
    """Whether it takes back what it seems to give."""


class Stance(StrictModel):
    """How the counterparty answers markups of one clause."""

    id: Identifier
    sections: list[Text] = Field(min_length=1)
    topic: Text | None = None
    concedes: dict[str, Text] = {}
    """For each term, the most that it will give the client."""
    accepts: list[PhraseCheck] = []
    """Wording that it accepts, where there is no topic. Any one check is enough."""
    resist_rounds: int = Field(0, ge=0)
    """How many markups it turns down before it accepts any."""
    counters: list[Counter] = []
    refusal: Text = "We cannot move further on this clause."


class Counterparty(MatterFile):
    stances: list[Stance] = []
