"""The format of a rule pack."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from playbook_legal.errors import suggestion
from playbook_legal.schema import FormatVersion, StrictModel
from playbook_legal.triage.engine.contract_types import CONTRACT_TYPES, TYPE_GROUPS
from playbook_legal.triage.engine.findings import Kind, Severity
from playbook_legal.triage.engine.sides import SIDES

CUAD_CATEGORIES = (
    "Governing Law", "Renewal Term", "Notice Period To Terminate Renewal", "Most Favored Nation",
    "Competitive Restriction Exception", "Non-Compete", "Exclusivity", "No-Solicit Of Customers",
    "No-Solicit Of Employees", "Non-Disparagement", "Termination For Convenience",
    "Rofr/Rofo/Rofn", "Change Of Control", "Anti-Assignment", "Revenue/Profit Sharing",
    "Price Restrictions", "Minimum Commitment", "Volume Restriction", "Ip Ownership Assignment",
    "Joint Ip Ownership", "License Grant", "Non-Transferable License",
    "Affiliate License-Licensor", "Affiliate License-Licensee",
    "Unlimited/All-You-Can-Eat-License", "Irrevocable Or Perpetual License", "Source Code Escrow",
    "Post-Termination Services", "Audit Rights", "Uncapped Liability", "Cap On Liability",
    "Liquidated Damages", "Warranty Duration", "Insurance", "Covenant Not To Sue",
    "Third Party Beneficiary",
)  # fmt: skip


def _one_of(what: str, known: tuple[str, ...]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in known:
            hint = suggestion(value, known) or f" Choose from: {', '.join(known)}"
            raise ValueError(f"{value!r} is not {what}.{hint}")
        return value

    return AfterValidator(check)


_ONE_OR_MANY = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)

_Text = Annotated[str, Field(min_length=1)]
_Name = Annotated[str, Field(pattern=r"^[a-z0-9]+([.-][a-z0-9]+)*$", max_length=80)]
_Texts = Annotated[tuple[_Text, ...], _ONE_OR_MANY]
_FOLDED = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_Type = Annotated[str, _FOLDED, _one_of("a contract type", ("any", *TYPE_GROUPS, *CONTRACT_TYPES))]
_Side = Annotated[str, _FOLDED, _one_of("a side", ("any", *SIDES))]
_Types = Annotated[tuple[_Type, ...], _ONE_OR_MANY, Field(min_length=1)]
_Sides = Annotated[tuple[_Side, ...], _ONE_OR_MANY, Field(min_length=1)]


class Threshold(StrictModel):
    """The worst value that passes: of a topic's term, or of the figure in a ``{target}``."""

    topic: _Text | None = None
    term: _Text | None = None
    role: _Text | None = None
    """Whom a value past ``limit`` harms."""
    limit: _Text | None = None
    above: _Text | None = None
    below: _Text | None = None

    @property
    def bound(self) -> str:
        return self.limit or self.above or self.below or ""

    @model_validator(mode="after")
    def _is_one_form(self) -> Self:
        given = {name for name, value in self if value}
        if given not in ({"topic", "term", "role", "limit"}, {"above"}, {"below"}):
            raise ValueError("takes topic, term, role and limit; or above; or below")
        return self


class RedlineRecipe(StrictModel):
    """One way to mend a sentence."""

    replace: _Text | None = None
    """Takes the place of the pattern's ``{target}``, or of a threshold's figure."""
    proviso: _Text | None = None
    """Joins the clause that matched, after a comma. Beside a sentence, only where it fits."""
    sentence: _Text | None = None
    """Follows the sentence."""
    when: _Texts = ()
    """Patterns, one of which must hold in the sentence, and for our side alone if it names one."""
    unless: _Texts = ()
    """Patterns for a sentence that the wording does not suit."""
    unless_near: _Texts = ()
    """Patterns that show the point to be met already, in the sentence or three on either side."""
    unless_anywhere: _Texts = ()
    """The same, in any other sentence of the contract."""
    mutual: bool = False
    """Whether it is safe in a sentence that treats both parties alike."""
    tracked: bool | None = None
    """Whether it is made as a tracked change, or only suggested. By default, as its pack says."""

    @model_validator(mode="after")
    def _has_wording(self) -> Self:
        if not (self.replace or self.proviso or self.sentence):
            raise ValueError("needs replace, proviso or sentence")
        return self


class PackRule(StrictModel):
    id: _Name
    title: _Text
    severity: Annotated[Severity, _FOLDED]
    reason: _Text
    types: _Types = ("any",)
    sides: _Sides = ("any",)
    """Whom the finding harms."""
    harms: Literal["subject", "other"] | None = None
    """For wording that either side might use: whether it harms the sentence's subject."""
    one_way: bool = False
    """For patterns that name a side: silent if the contract says the same of the other side."""
    even_if_mutual: bool = False
    """For patterns that name a side: a sentence that binds both parties alike still counts."""
    topic: _Name | None = None
    """The core topic that its findings count under."""
    cuad: Annotated[str, _one_of("a CUAD category", CUAD_CATEGORIES)] | None = None
    """For a missing protection, the category that is absent; its findings do not carry it."""
    match: _Texts = ()
    unless: _Texts = ()
    """Silences the rule in a sentence."""
    unless_anywhere: _Texts = ()
    """Silences the rule in the whole contract."""
    unless_repeated: bool = False
    """For a one-sided term: a second sentence that matches is taken to be its mirror."""
    threshold: Threshold | None = None
    missing: _Texts = ()
    """Patterns for a protection. The rule fires once if no sentence matches any of them."""
    term: _Text | None = None
    """As ``payment.due``: a playbook's position on this term takes the place of the rule."""
    redline: RedlineRecipe | None = None
    proposal: _Text | None = None
    fires: Annotated[_Texts, Field(min_length=1)]
    quiet: Annotated[_Texts, Field(min_length=1)]

    @property
    def playbook_term(self) -> str | None:
        limit = self.threshold
        return self.term or (f"{limit.topic}.{limit.term}" if limit and limit.topic else None)

    @property
    def kind(self) -> Kind:
        if self.missing:
            return "missing"
        if self.severity == "info":
            return "info"
        return "threshold" if self.threshold else "adverse"

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if not self.match and not self.missing:
            raise ValueError("a rule needs match or missing")
        if self.missing and (self.threshold or self.redline):
            raise ValueError("a missing protection takes a proposal, and no threshold or redline")
        if self.missing and "any" in self.types:
            raise ValueError("a missing protection needs the types of contract that should have it")
        if self.proposal and not self.missing:
            raise ValueError("only a missing protection takes a proposal; use redline")
        return self


class Pack(StrictModel):
    format_version: FormatVersion
    name: _Name
    version: _Text
    description: str = ""
    phrases: dict[_Name, _Text] = Field(default_factory=dict)
    """Named parts of patterns, used as ``<name>``."""
    disable: _Texts = ()
    """Ids of rules, in packs loaded earlier, to switch off."""
    tracked: Literal["all", "figures"] = "all"
    """Which redlines are made as tracked changes, where a rule does not say."""
    rules: tuple[PackRule, ...] = ()


class CoreTopic(StrictModel):
    """Something that every review of these types of contract reports on."""

    title: _Text
    types: _Types
    found: _Texts
    """Patterns for any clause on the topic."""
    acceptable: _Texts = ()
    """Patterns for a clause that does us no harm."""


class CoreTopics(StrictModel):
    format_version: FormatVersion
    topics: dict[_Name, CoreTopic]


class Vocabulary(StrictModel):
    """The named phrases that every pack may use."""

    format_version: FormatVersion
    phrases: dict[_Name, _Text]
