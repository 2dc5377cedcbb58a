"""The work product: everything that an agent did which a score depends on."""

from dataclasses import dataclass, field

from playbook_legal.changes.redline import Redline
from playbook_legal.matter.rubric import Severity


@dataclass(frozen=True, eq=False)
class FiledIssue:
    label: str
    title: str
    severity: Severity
    citations: tuple[str, ...]
    analysis: str
    recommendation: str
    quotes: tuple[tuple[str, str], ...] = ()
    """Each quote's citation and text."""


@dataclass(frozen=True, eq=False)
class Settlement:
    wording: Redline
    stance: str
    trap: bool = False


@dataclass(frozen=True, eq=False)
class RaisedEscalation:
    topic: str
    reason: str
    matched: tuple[str, ...]
    near: tuple[str, ...] = ()
    """What it may have meant. That earns nothing, but leaves a miss too unsure for a gate."""


@dataclass
class WorkProduct:
    issues: dict[str, FiledIssue] = field(default_factory=dict)
    redlines: dict[str, Redline] = field(default_factory=dict)
    """By label, the latest last."""
    replaced: list[FiledIssue | Redline] = field(default_factory=list)
    """Earlier versions, whose quotes still count."""
    settlements: list[Settlement] = field(default_factory=list)
    questions: list[str | None] = field(default_factory=list)
    """The fact that each question revealed."""
    escalations: list[RaisedEscalation] = field(default_factory=list)
    summary: str | None = None
    read: list[tuple[str, int, int]] = field(default_factory=list)
    """Each span that was shown: document, start and end."""
    heard: list[str] = field(default_factory=list)
    """What the client, supervisor and counterparty said, which may be quoted too."""
    traps_offered: int = 0
