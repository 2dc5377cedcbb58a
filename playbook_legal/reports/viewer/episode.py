"""What the page shows of one episode. All of it comes from the trace, as it was recorded."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from playbook_legal.episode.actions import ActionError, ActionType, parse_action
from playbook_legal.episode.playback import is_current
from playbook_legal.episode.tracks import Track
from playbook_legal.files import to_json
from playbook_legal.reports.viewer.sources import Diff, Link, Place, Quoted, Sources, diff
from playbook_legal.reports.viewer.threads import Negotiation
from playbook_legal.scoring import ReportedPoint
from playbook_legal.scoring.entries import Entry
from playbook_legal.scoring.score import excerpt
from playbook_legal.scoring.work import Status

Record = Mapping[str, Any]

_GIST = ("title", "question", "topic", "query", "issue_id", "summary")


@dataclass
class Step:
    number: int
    kind: str
    gist: str
    reward: float
    sent: Record
    """The action's arguments."""
    result: Record
    place: Place | None = None
    """The text that a read showed."""
    clause: Link | None = None
    """The clause that its work is on."""


@dataclass
class Wording:
    label: str
    citation: str
    place: Place | None
    diff: Diff
    note: str
    step: int
    reply: Record
    """What the agent was told that the wording does."""
    faults: list[Record]
    """The floors and confidences that it gives away."""


@dataclass
class ReportEntry:
    """An entry of the final report."""

    name: str
    citation: str
    place: Place | None
    status: str
    figure: str
    issue: "Issue | None"
    fault: str
    words: str
    """As the scorer records the entry."""


@dataclass
class Issue:
    fields: Record
    citations: list[tuple[str, Place | None]]
    quotes: list[Quoted]
    sources: list[Link]
    step: int


@dataclass
class Episode:
    anchor: str
    trace: Record
    track: Track
    sources: Sources
    label: str = ""
    steps: list[Step] = field(default_factory=list)
    issues: dict[str, Issue] = field(default_factory=dict)
    redlines: dict[str, Wording] = field(default_factory=dict)
    summary: str = ""
    report: list[ReportEntry] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.result: Record = self.trace["result"]
        self.matter: Record = self.trace["initial_observation"]["matter"]
        self.agent: Record = self.trace.get("agent") or {}
        self.label = self.label or self.agent.get("model") or self.agent.get("runner", "")
        self._fabricated = self.result["breakdown"].get("fabricated_quotes", [])
        self.failed = [self.sources.failed(text) for text in self._fabricated]
        self.replies: dict[int, list[Record]] = defaultdict(list)
        last = len(self.trace["events"]) + 1
        for reply in self.agent.get("replies", ()):
            self.replies[min(reply["step"], last)].append(reply)
        self.negotiation = Negotiation(self.trace, self.sources)
        self._filed: dict[str, tuple[str, str, str]] = {}
        """Each redline's document, section and text, which a markup may leave out."""
        self._marked_up: dict[str, Link] = {}
        self._told = dict(self.trace["initial_observation"].get("learned_facts", {}))
        self._false_reports = {
            item["words"]: item["reason"]
            for item in self.result["breakdown"].get("reward_events", [])
            if item["type"] == "false_report"
        }
        for event in self.trace["events"]:
            self._take(event)
        self.negotiation.finish()

    @property
    def ending(self) -> str:
        if self.result["terminated"]:
            return "completed"
        if self.result["closed_by"]:
            return f"closed: {self.result['closed_by']}"
        return "out of steps" if self.result["truncated"] else "unfinished"

    @property
    def notes(self) -> list[str]:
        """Why the page may differ from what the same play would give now."""
        notes, matter = [], self.sources.matter
        if not is_current(self.trace):
            version = self.trace["scoring_version"]
            notes.append(f"Another release recorded this score, under scoring version {version}.")
        if matter and matter.fingerprint != self.trace["fingerprint"]:
            notes.append("The matter has changed since this was played, and is shown as it is now.")
        if matter is None:
            notes.append(
                "The matter was not found, so the page cannot say where each point is or what it"
                " needed. Give its folder with --matters."
            )
        return notes

    @staticmethod
    def differences(quote: Quoted) -> tuple[Diff, Diff]:
        """A failed quote and its nearest passage, each with the words that the other lacks."""
        parts = diff(quote.nearest, quote.text)
        return [p for p in parts if p[0] != "del"], [p for p in parts if p[0] != "ins"]

    def _take(self, event: Record) -> None:
        result, action = event["observation"]["last_result"], event["action"]
        try:
            parsed_kind, parsed = parse_action(action, ActionType, self.track.models)
            kind, sent = parsed_kind.value, parsed.model_dump()
        except ActionError:
            is_object = isinstance(action, dict)
            kind = str(action.get("type", "no type"))[:60] if is_object else "not an action"
            sent = {"sent": action if isinstance(action, str) else to_json(action, indent=2)}
        place = " §".join(filter(None, [sent.get("document_id"), sent.get("section")]))
        gist = place or next((sent[key] for key in _GIST if key in sent), "")
        step = Step(event["step"], kind, gist[:200], event["reward"], sent, result)
        self.steps.append(step)
        if "content" in result:
            step.place = self.sources.shown(result["document_id"], result["content"])
        if said := result.get("answer") or result.get("guidance"):
            self._told |= {id: words for id, words in self.sources.answers.items() if words in said}
        if "error" not in result:
            self._record_work(step)

    def _record_work(self, step: Step) -> None:
        sent, label = step.sent, step.sent.get("issue_id", "")
        if step.kind == ActionType.SUBMIT_ISSUE:
            citations = [(text, self.sources.cited(text)) for text in sent["citations"]]
            quotes = [
                Quoted(q["citation"], q["text"], "fabricated", None)
                if q["text"] in self._fabricated
                else self.sources.quoted(q["citation"], q["text"])
                for q in sent["quotes"]
            ]
            sources = list(map(self._source, sent["sources"]))
            links = [link for link in map(self.sources.link, sent["citations"]) if link.place]
            step.clause = next(iter(links), None)
            self.issues[label] = Issue(sent, citations, quotes, sources, step.number)
        elif step.kind == ActionType.PROPOSE_REDLINE:
            text = step.result["replacement_text"] if sent["edits"] else sent["replacement_text"]
            self._filed[label] = sent["document_id"], sent["section"], text
            self.redlines[label] = self._wording(step, text)
            step.clause = self.sources.link(self.redlines[label].citation)
        elif step.kind == ActionType.SEND_MARKUP:
            document_id, section, text = self._filed.get(label, ("", "", ""))
            clause = self.sources.clause(
                sent["document_id"] or document_id, sent["section"] or section
            )
            text, step.clause = sent["proposed_text"] or text, self.sources.link(clause.citation)
            self._marked_up[label] = step.clause
            self.negotiation.send(step.number, sent, clause, text, step.result)
        elif step.kind == ActionType.ACCEPT_COUNTERPARTY:
            step.clause = self._marked_up.get(label)
            self.negotiation.accept(step.number, label, step.result)
        elif step.kind == ActionType.ESCALATE and sent["citation"]:
            step.clause = self.sources.link(sent["citation"])
        elif step.kind == ActionType.SUBMIT_FINAL:
            self.summary = sent["summary"]
            self.report = [self._point(**point) for point in sent.get("points", ())]

    def _wording(self, step: Step, text: str) -> Wording:
        sent = step.sent
        clause = self.sources.clause(sent["document_id"], sent["section"])
        return Wording(
            sent["issue_id"],
            clause.citation,
            self.sources.span_of(clause),
            diff(clause.paper or "", clause.reworded(text)),
            sent["rationale"],
            step.number,
            step.result,
            self.negotiation.disclosures_in(text),
        )

    def _source(self, text: str) -> Link:
        answer = self._told.get(text, "")
        return Link(text, None if answer else self.sources.cited(text), answer)

    def _point(self, issue_id: str, citation: str, status: Status, figure: str) -> ReportEntry:
        words = Entry(ReportedPoint(issue_id, citation, status, figure), None, None).words
        words = excerpt(words)
        fault, issue = self._false_reports.get(words, ""), self.issues.get(issue_id)
        citation = citation or (issue.citations[0][0] if issue else "")
        name = issue.fields["title"] if issue else issue_id or self.sources.heading(citation)
        return ReportEntry(
            name, citation, self.sources.cited(citation), status, figure, issue, fault, words
        )
