"""``hidden_facts.yaml``: what the client and the supervisor know."""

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
