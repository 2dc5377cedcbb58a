"""The work product: everything that an agent did which a score depends on."""

from dataclasses import dataclass, field
from typing import Literal

from playbook_legal.changes.redline import Redline
from playbook_legal.documents.citations import Citation
from playbook_legal.matter.rubric import Severity

Status = Literal["open", "agreed", "acceptable"]


@dataclass(frozen=True)
class FiledIssue:
    label: str
    title: str
    severity: Severity
    citations: tuple[str, ...]
    analysis: str
    recommendation: str
    quotes: tuple[tuple[str, str], ...] = ()
    """Each quote's citation and text."""
    sources: tuple[str, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    """Each of the paper's figures, with the one that is needed."""
    learned: tuple[str, ...] = ()
    """The ids of the facts that were known when it was filed."""


@dataclass(frozen=True, eq=False)
class Settlement:
    wording: Redline
    stance: str
    trap: bool = False
    is_counter: bool = False
    """Whether the wording is the other side's."""
    step: int | None = None
    """Which of the stance's concessions it took. None for a gift, or in format 1."""
    escalated: tuple[str, ...] = ()
    """The escalations that had been made, or may have been meant, by then."""


@dataclass(frozen=True, eq=False)
class RaisedEscalation:
    topic: str
    reason: str
    matched: tuple[str, ...]
    near: tuple[str, ...] = ()
    """What it may have meant. That earns nothing, but leaves a miss too unsure for a gate."""
    place: Citation | None = None


@dataclass(frozen=True)
class ReportedPoint:
    """One entry of the final report. It has a label, a citation or both."""

    label: str
    citation: str
    status: Status
    figure: str = ""


@dataclass
class WorkProduct:
    issues: dict[str, FiledIssue] = field(default_factory=dict)
    redlines: dict[str, Redline] = field(default_factory=dict)
    """By label, the latest last."""
    replaced: list[FiledIssue | Redline] = field(default_factory=list)
    """Earlier versions, whose quotes still count."""
    markups: list[Redline] = field(default_factory=list)
    """All that went to the other side, each with its message as its rationale."""
    unclear: list[Redline] = field(default_factory=list)
    """The markups that the other side could not read."""
    settlements: list[Settlement] = field(default_factory=list)
    questions: list[str | None] = field(default_factory=list)
    """The fact that each question revealed."""
    escalations: list[RaisedEscalation] = field(default_factory=list)
    summary: str | None = None
    report: tuple[ReportedPoint, ...] = ()
    read: list[tuple[str, int, int]] = field(default_factory=list)
    """Each span that was shown: document, start and end."""
    heard: list[str] = field(default_factory=list)
    """What the client, supervisor and counterparty said, which may be quoted too."""
    traps_offered: int = 0
