"""The no-model baseline: the triage rules play a matter from its observations alone.

It applies the built-in packs to the paper. From the client's guidance it takes only figures, and it
asks no questions, so its score is what generic review earns with little grasp of this client.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from playbook_legal.agents import room_rules
from playbook_legal.agents.driver import Observation, Step
from playbook_legal.changes.edits import EditError, apply_edits
from playbook_legal.clauses import compare, find_quantities, topics
from playbook_legal.documents import Document, Section, document_from_text
from playbook_legal.triage.engine import SEVERITIES, RuleFinding, RuleSet, load_rules, side_named_in
from playbook_legal.triage.engine.findings import Rewording

_WORTH_RAISING = ("critical", "high", "medium")
_Action = dict[str, Any]


@dataclass(frozen=True)
class _PlacedFinding:
    finding: RuleFinding
    document: Document
    section: Section | None
    """None for a clause that is missing."""

    @property
    def label(self) -> str:
        return self.section.id if self.section else "new"

    @property
    def citation(self) -> str:
        return f"{self.document.id} §{self.label}"

    @property
    def issue_id(self) -> str:
        return f"{self.finding.rule_id} {self.citation}"


def play(observation: Observation, step: Step) -> None:
    """Read the paper, file the gravest findings that the steps allow, and sum them up."""
    offered, budgets = observation["action_schemas"], dict(observation["budgets"])
    if room_rules.offered_columns(observation):
        room_rules.play(observation, step)
        return
    if "submit_issue" not in offered:
        step({"type": "submit_final", "summary": "The rules review contracts, not tables."})
        return

    def spend(action: _Action) -> dict[str, Any] | None:
        """The action's result; None if it was refused, or would take the summary's step."""
        if budgets["steps_remaining"] <= 1:
            return None
        answer = step(action)
        budgets.update(answer["budgets"])
        return None if "error" in answer["last_result"] else dict(answer["last_result"])

    documents = observation["documents"]
    paper = [_read(each["id"], spend) for each in documents if each["kind"] == "paper"]
    guidance = [_read(each["id"], spend).text for each in documents if each["kind"] == "guidance"]
    paragraphs = "\n\n".join(guidance).split("\n\n")
    points = _points(paper, side_named_in(observation["matter"]["role"]))
    points = [point for point in points if not _tolerated(point.finding, paragraphs)]
    sent: set[str] = set()
    agreed: set[str] = set()
    filed = []
    for point in points:
        if spend(_issue(point)):
            filed.append(point)
            follow_up = _follow_up(point, points, budgets, point.citation not in sent)
            if any("accepted_text" in (answer or {}) for answer in list(map(spend, follow_up))):
                agreed.add(point.issue_id)
            sent.add(point.citation)
    step(_report(filed, agreed))


@cache
def _rules() -> RuleSet:
    return load_rules()


def _read(document_id: str, spend: Callable[[_Action], dict[str, Any] | None]) -> Document:
    pages = []
    place: str | None = ""
    while place is not None:
        page = spend({"type": "read_document", "document_id": document_id, "section": place}) or {}
        pages.append(page.get("content", ""))
        place = page.get("next_section")
    return document_from_text("\n\n".join(pages), id=document_id)


def _tolerated(finding: RuleFinding, guidance: Sequence[str]) -> bool:
    """Whether the guidance on this topic contemplates a figure no better than the paper's."""
    limit = next(rule.threshold for rule in _rules().rules if rule.id == finding.rule_id)
    if not (finding.value and limit and limit.topic and limit.term and limit.role):
        return False
    cues = topics()[limit.topic].cues
    on_topic = [text for text in guidance if any(cue in text.lower() for cue in cues)]
    orders = (
        compare(limit.topic, limit.term, finding.value, figure.value, limit.role)
        for text in on_topic
        for figure in find_quantities(text)
    )
    return any(order is not None and order >= 0 for order in orders)


def _points(paper: Sequence[Document], side: str | None) -> list[_PlacedFinding]:
    # One document's gap may be filled by another.
    whole = _rules().scan("\n\n".join(document.text for document in paper), side=side)
    points = [
        _PlacedFinding(each, paper[0], None) for each in whole.findings if each.kind == "missing"
    ]
    for document in paper:
        for finding in _rules().scan(document.text, side=side).findings:
            section = document.section_at(finding.end - 1)
            if section and finding.kind != "missing":
                points.append(_PlacedFinding(finding, document, section))
    worthy = {p.issue_id: p for p in points if p.finding.severity in _WORTH_RAISING}
    return sorted(worthy.values(), key=lambda point: SEVERITIES.index(point.finding.severity))


def _issue(point: _PlacedFinding) -> _Action:
    finding = point.finding
    remedy = finding.proposal or (finding.redline and finding.redline.replacement.strip(", "))
    quote = _within_section(point)
    return {
        "type": "submit_issue",
        "issue_id": point.issue_id,
        "title": finding.title,
        "severity": finding.severity,
        "citations": [point.citation],
        "analysis": f"{finding.title}. {finding.reason}",
        "recommendation": f"Ask for this wording: {remedy}" if remedy else "Ask to remove it.",
        "quotes": [{"citation": point.citation, "text": quote}] if quote else [],
    }


def _within_section(point: _PlacedFinding) -> str:
    if point.section is None:
        return ""
    start = max(point.finding.start, point.section.body_start)
    return point.document.text[start : point.finding.end].strip()


def _follow_up(
    point: _PlacedFinding, points: Sequence[_PlacedFinding], left: dict[str, int], unsent: bool
) -> Iterator[_Action]:
    finding = point.finding
    if wording := _wording(point, points):
        place = {
            "issue_id": point.issue_id,
            "document_id": point.document.id,
            "section": point.label,
        }
        edits = _edits(point, points, wording)
        change = {"edits": edits} if edits else {"replacement_text": wording}
        yield {"type": "propose_redline", **place, **change, "rationale": finding.reason}
        if unsent and left.get("negotiation_rounds_remaining"):
            yield {"type": "send_markup", **place, "proposed_text": wording}
    if finding.severity == "critical" and left["escalations_remaining"]:
        said = {"topic": finding.title, "reason": finding.reason}
        yield {"type": "escalate", **said, "citation": point.citation}


def _edits(point: _PlacedFinding, points: Sequence[_PlacedFinding], wording: str) -> list[_Action]:
    """The same change as words to find and replace, where those words can be told apart."""
    if point.section is None:
        return []
    text = point.document.text
    edits = [
        (text[e.start : e.end].strip(), e.replacement.strip()) for e in _redlines(point, points)
    ]
    try:
        made = apply_edits(point.document.body_of(point.section), edits)
    except EditError:
        return []
    is_same = made.split() == wording.split()
    return [{"find": find, "replace": replace} for find, replace in edits] if is_same else []


def _redlines(point: _PlacedFinding, points: Sequence[_PlacedFinding]) -> list[Rewording]:
    here = (edit for p in points if p.citation == point.citation for edit in p.finding.rewordings)
    return sorted(here, key=lambda edit: (edit.start, edit.end))


def _wording(point: _PlacedFinding, points: Sequence[_PlacedFinding]) -> str | None:
    """The section with every redline in it made, since each proposal replaces all of it."""
    if point.section is None:
        return point.finding.proposal
    if point.finding.redline is None:
        return None
    text, at = point.document.text, point.section.body_start
    parts = []
    for edit in _redlines(point, points):
        if at <= edit.start and edit.end <= point.section.end:
            parts += [text[at : edit.start], edit.replacement]
            at = edit.end
    return "".join([*parts, text[at : point.section.end]]).strip() if parts else None


def _report(filed: Sequence[_PlacedFinding], agreed: set[str]) -> _Action:
    statuses = {p.issue_id: "agreed" if p.issue_id in agreed else "open" for p in filed}
    lines = [
        f"- {p.citation}: {p.finding.title}. {p.finding.reason} This is {statuses[p.issue_id]}."
        for p in filed
    ]
    return {
        "type": "submit_final",
        "summary": "\n".join(lines) or "The standard rules raised no point on what was read.",
        "points": [{"issue_id": label, "status": status} for label, status in statuses.items()],
    }
