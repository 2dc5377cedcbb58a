"""``matter.yaml``: who we act for, what we are asked, and what there is to read."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from playbook_legal.schema import FormatVersionTo2, StrictModel

Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,79}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

DEFAULT_TRACK = "review"


class MatterFile(StrictModel):
    format_version: FormatVersionTo2
    canary: str = ""
    """``playbook_legal.lint.CANARY``. The agent never sees it."""


class DocumentEntry(StrictModel):
    id: Identifier
    path: Text
    """Relative to the matter's folder, which it cannot leave."""
    title: Text | None = None
    kind: Literal["paper", "guidance", "background"] = "paper"
    """``paper`` is under review; ``guidance`` is the client's instructions and playbook;
    ``background`` is anything else on the file, such as the other side's cover note."""


class Party(StrictModel):
    names: list[Text] = Field(min_length=1)
    """Every name that the documents use for this party."""
    roles: list[Text] = []
    """Its roles in the clause topics. A tenant is also a ``customer``."""

    def __hash__(self) -> int:
        return hash((*self.names, *self.roles))


class Parties(StrictModel):
    client: Party
    counterparty: Party


class Budgets(StrictModel):
    steps: int = Field(default=60, ge=1, le=2000)
    client_questions: int = Field(default=5, ge=0)
    escalations: int = Field(default=2, ge=0)
    negotiation_rounds: int = Field(default=12, ge=0)
    page_characters: int = Field(default=16_000, ge=1_000, le=16_000)
    """The most that one read shows."""
    search_hits: int | None = Field(default=None, ge=1, le=50)
    """The most that one search shows. By default, as its track has it."""


class MatterTags(StrictModel):
    """What results are grouped by. The agent never sees them."""

    difficulty: Text | None = None
    length: Text | None = None


class Provenance(StrictModel):
    origin: Literal["authored", "generated", "imported"] = "authored"
    synthetic: bool = True
    confidential_source_material_used: bool = False
    held_out: bool = False
    """Whether it is for testing alone: runs are labelled so, and it is not exported."""
    notice: str = ""


class MatterSpec(MatterFile):
    matter_id: Identifier
    track: Identifier = DEFAULT_TRACK
    """The kind of work that it sets."""
    title: Text
    practice_area: Text
    role: Text
    assignment: Text
    parties: Parties | None = None
    """Needed wherever a rubric or counterparty names a clause topic."""
    documents: list[DocumentEntry] = Field(min_length=1, max_length=1000)
    public_facts: dict[str, str] = {}
    """What the agent knows from the start."""
    budgets: Budgets = Budgets()
    briefing: Literal["full", "titles", "short"] = "full"
    """``titles`` lists the documents without their sections, as a large file needs. ``short``
    also has brief rules and tools, and no action that the matter can do without."""
    tags: MatterTags = MatterTags()
    provenance: Provenance = Provenance()
    reference_ceiling: float = Field(1.0, ge=0.9, le=1.0)
    """What the reference must score. Only an imported matter may set less than 1."""

    @property
    def has_rubric(self) -> bool:
        """Any other track brings its own key, and may hold documents that cannot be read."""
        return self.track == DEFAULT_TRACK
