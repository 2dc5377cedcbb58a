"""What a scan returns."""

from dataclasses import dataclass
from typing import Literal, get_args

Severity = Literal["critical", "high", "medium", "low", "info"]
Kind = Literal["adverse", "threshold", "missing", "info"]
RiskLevel = Literal["undetermined", "low", "medium", "high", "critical"]
Status = Literal["adverse", "acceptable", "found and not read", "not found"]

RISK_LEVELS: tuple[RiskLevel, ...] = get_args(RiskLevel)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


@dataclass(frozen=True, slots=True)
class Rewording:
    """Replace ``text[start:end]``; where the two are equal, insert."""

    start: int
    end: int
    replacement: str


@dataclass(frozen=True, slots=True)
class RuleFinding:
    rule_id: str
    severity: Severity
    kind: Kind
    title: str
    reason: str
    cuad_category: str | None
    start: int
    end: int
    snippet: str
    """``text[start:end]``. For a missing protection: the sentence that calls for it, or else
    the contract's first."""
    redline: Rewording | None = None
    proposal: str | None = None
    """For a missing protection, a clause that would supply it. For a redline that is withheld,
    wording to consider."""
    value: str | None = None
    """For a threshold, the term that the contract has."""
    topic: str | None = None
    """The core topic that it counts under."""
    echoes: tuple[Rewording, ...] = ()
    """The rest of the redline, such as each other place that its figure stands."""
    withheld: str | None = None
    """Why a comment stands in place of the rule's redline."""

    @property
    def rewordings(self) -> tuple[Rewording, ...]:
        return (self.redline, *self.echoes) if self.redline else ()


@dataclass(frozen=True, slots=True)
class PositionReport:
    """How the contract stands to one term of a playbook."""

    topic: str
    term: str
    title: str
    status: str
    """``preferred``, ``fallback``, ``short``, ``past walk-away`` or ``not found``."""
    has: str | None = None
    """The contract's term, in words."""
    start: int | None = None


@dataclass(frozen=True, slots=True)
class TopicReport:
    topic: str
    title: str
    status: Status
    places: tuple[tuple[int, int], ...] = ()
    """The sentences that show it."""


@dataclass(frozen=True, slots=True)
class NamedParty:
    name: str
    label: str | None
    """The short name that the contract gives it."""


@dataclass(frozen=True, slots=True)
class Party:
    label: str
    """What the contract calls it in mid-sentence: ``the Company``, ``TAVO``."""
    names: tuple[str, ...]
    """Every name that it goes by, with no article."""
    role: str | None


@dataclass(frozen=True, slots=True)
class Sides:
    """The two parties that act in a contract, and which is ours."""

    parties: tuple[Party, ...] = ()
    role: str | None = None
    """Ours, as it was asked for or as the contract shows it."""
    ours: Party | None = None
    theirs: Party | None = None
    """Each is None where no side was asked for, or the contract does not show who it is."""
    is_guess: bool = False
    """A role was asked for, and only who seems to pay or supply shows which party has it."""


@dataclass(frozen=True, slots=True)
class Metadata:
    contract_type: str
    parties: tuple[NamedParty, ...]
    date: str | None
    """As ``YYYY-MM-DD``."""
    governing_law: str | None
    amendment: bool = False


@dataclass(frozen=True, slots=True)
class Risk:
    level: RiskLevel
    points: int


@dataclass(frozen=True, slots=True)
class Scan:
    findings: tuple[RuleFinding, ...]
    """In order of start, then of rule id."""
    metadata: Metadata
    rules_executed: int
    """How many rules apply to this type of contract and this side."""
    risk: Risk
    chunks: int
    """How many sentences the text was divided into."""
    sides: Sides = Sides()
    coverage: tuple[TopicReport, ...] = ()
    """The core topics of this type of contract."""
    positions: tuple[PositionReport, ...] = ()
    """With a playbook, each of its terms."""
