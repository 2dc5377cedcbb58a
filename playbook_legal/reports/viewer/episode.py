"""What the page shows of one episode. All of it comes from the trace, as it was recorded."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from playbook_legal.episode.actions import ActionError, ActionType, parse_action
from playbook_legal.files import to_json
from playbook_legal.reports.viewer.sources import Diff, Place, Quoted, Sources, diff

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


@dataclass
class Wording:
    label: str
    citation: str
    place: Place | None
    diff: Diff
    note: str
    step: int


@dataclass
class Issue:
    fields: Record
    citations: list[tuple[str, Place | None]]
    quotes: list[Quoted]
    step: int


@dataclass
class Episode:
    anchor: str
    trace: Record
    sources: Sources
    label: str = ""
    steps: list[Step] = field(default_factory=list)
    issues: dict[str, Issue] = field(default_factory=dict)
    redlines: dict[str, Wording] = field(default_factory=dict)
    settlements: list[Wording] = field(default_factory=list)
    summary: str = ""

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
        self._markups: dict[str, str] = {}
        for event in self.trace["events"]:
            self._take(event)

    @property
    def ending(self) -> str:
        if self.result["terminated"]:
            return "completed"
        if self.result["closed_by"]:
            return f"closed: {self.result['closed_by']}"
        return "out of steps" if self.result["truncated"] else "unfinished"

    @staticmethod
    def differences(quote: Quoted) -> tuple[Diff, Diff]:
        """A failed quote and its nearest passage, each with the words that the other lacks."""
        parts = diff(quote.nearest, quote.text)
        return [p for p in parts if p[0] != "del"], [p for p in parts if p[0] != "ins"]

    def _take(self, event: Record) -> None:
        result, action = event["observation"]["last_result"], event["action"]
        try:
            parsed_kind, parsed = parse_action(action, ActionType)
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
        if "error" not in result:
            self._record_work(step, place)

    def _record_work(self, step: Step, place: str) -> None:
        sent, label = step.sent, step.sent.get("issue_id", "")
        if step.kind == ActionType.SUBMIT_ISSUE:
            citations = [(text, self.sources.cited(text)) for text in sent["citations"]]
            quotes = [
                Quoted(q["citation"], q["text"], "fabricated", None)
                if q["text"] in self._fabricated
                else self.sources.quoted(q["citation"], q["text"])
                for q in sent["quotes"]
            ]
            self.issues[label] = Issue(sent, citations, quotes, step.number)
        elif step.kind == ActionType.PROPOSE_REDLINE:
            text, note = sent["replacement_text"], sent["rationale"]
            self.redlines[label] = self._wording(step, place, text, note)
        elif step.kind == ActionType.SEND_MARKUP:
            self._markups[label] = place
        elif step.kind == ActionType.SUBMIT_FINAL:
            self.summary = sent["summary"]
        if "accepted_text" in step.result:
            whose = "The agent's" if step.kind == ActionType.SEND_MARKUP else "The counterparty's"
            text, note = step.result["accepted_text"], f"{whose} wording."
            self.settlements.append(self._wording(step, self._markups.get(label, ""), text, note))

    def _wording(self, step: Step, citation: str, text: str, note: str) -> Wording:
        place, changes = self.sources.cited(citation), self.sources.redlined(citation, text)
        return Wording(step.sent["issue_id"], citation, place, changes, note, step.number)
