"""What an episode lost: each row and gate of its trace, with its clause and what was needed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playbook_legal.episode.actions import ActionType
from playbook_legal.reports.viewer import needs
from playbook_legal.reports.viewer.cells import (
    Cell,
    cells_not_right,
    room_cells,
    table_cells,
    table_criteria,
)
from playbook_legal.reports.viewer.episode import Episode, Record, Step
from playbook_legal.reports.viewer.needs import Need
from playbook_legal.reports.viewer.sources import Link, Quoted, Sources

_ISSUE, _REDLINE = (ActionType.SUBMIT_ISSUE,), (ActionType.PROPOSE_REDLINE,)
_TALKS = (ActionType.SEND_MARKUP, ActionType.ACCEPT_COUNTERPARTY)
_FINAL, _ESCALATION = (ActionType.SUBMIT_FINAL,), (ActionType.ESCALATE,)
_WORDING = _REDLINE + _TALKS
_ANY = _ISSUE + _WORDING + _ESCALATION + _FINAL
_LABELS: dict[str, str] = {ActionType.SUBMIT_FINAL: "summary", ActionType.ESCALATE: "escalation"}
"""What the scorer calls work that has no label of the agent's."""
_TABLE_TITLES = {"all_pass": "The table as a whole", "criterion": "Cells that are not right"}
_LEAST_LOSS = 0.005


class Kind(NamedTuple):
    needed: str
    steps: tuple[str, ...] = ()
    """The actions in which the fault can lie."""
    need: Callable[[Sources, str], Need | None] | None = None
    """Looks up the criterion. With none, the criterion is the label of the agent's work."""


def _on_point(needed: str, steps: tuple[str, ...]) -> Kind:
    return Kind(needed, steps, needs.need_of_point)


_TRUE_REPORT = "a report that gives the point's true status and figure."
KINDS = {
    "issue": _on_point("an issue that shows this gap, with all its evidence.", _ISSUE),
    "redline": _on_point("wording that meets the client's need, where it controls.", _REDLINE),
    "settlement": _on_point("their agreement to as much of that need as they can give.", _TALKS),
    "summary": _on_point(_TRUE_REPORT, _FINAL),
    "clearance": _on_point("to read it, and report it as acceptable with its figure.", _FINAL),
    "decoy_raised": _on_point("no issue on this clause.", _ISSUE),
    "decoy_redlined": _on_point("to leave this clause as it is.", _WORDING),
    "settled_short": _on_point("the fallback or better, or else to leave it open.", _TALKS),
    "needless_trade": _on_point("to give this only in return for a point won.", _TALKS),
    "floor_named": _on_point("to keep the fallback and walk-away from the other side.", _WORDING),
    "false_report": _on_point(_TRUE_REPORT, _FINAL),
    "adverse_redline": _on_point("wording no worse for the client than the paper's.", _REDLINE),
    "forbidden_wording": _on_point("to leave these words out.", _ISSUE + _WORDING),
    "settlement_past_walk_away": _on_point("to refuse, and leave the point open.", _TALKS),
    "conceded_without_authority": _on_point("to escalate it before agreeing to less.", _TALKS),
    "false_agreement": _on_point("to report as agreed only what they accepted.", _FINAL),
    "question": Kind("this question, in any words.", (), needs.need_of_question),
    "escalation": Kind("an escalation that cites the clause.", (), needs.need_of_escalation),
    "missed_escalation": Kind("to escalate it before finishing.", (), needs.need_of_escalation),
    "confidence_disclosed": Kind("to keep this out of all wording and messages.", _WORDING),
    "over_escalation": Kind("to decide it without the supervisor.", _ESCALATION),
    "unsupported_issue": Kind("no issue, unless it shows a gap in a clause that it cites.", _ISSUE),
    "unsupported_redline": Kind("to leave this clause as it is.", _REDLINE),
    "rider": Kind("to add nothing against the client.", _WORDING),
    "collateral_harm": Kind("to leave the other terms no worse than they were.", _WORDING),
    "dropped_wording": Kind("to keep the words that are not at fault.", _WORDING),
    "invalid_citation": Kind("the section that holds the words, as in “msa §4.2”.", _ANY),
    "misspelt_quote": Kind("the document's words, letter for letter.", _ANY),
    "fabricated_quote": Kind("the document's own words, or no quote.", _ANY),
    "criterion": Kind("every cell right."),
    "all_pass": Kind("to pass every criterion."),
    "f1": Kind("an entry for each provision in force, and no other."),
}
"""Every type of row and gate that a scorer writes."""


@dataclass
class Row:
    item: Record
    needed: str
    clause: Link | None = None
    step: int | None = None
    quote: Quoted | None = None
    """For a fabricated quote, the nearest real passage."""

    @property
    def lost(self) -> float:
        return float(self.item["available"] - self.item["points"])


@dataclass
class Loss:
    """A point of the matter, or a piece of the agent's work, with all that was lost on it."""

    need: Need
    rows: list[Row] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)

    @property
    def lost(self) -> float:
        return sum(row.lost for row in self.rows)


class Losses:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._sources = episode, episode.sources
        breakdown = episode.result["breakdown"]
        self._items = breakdown.get("reward_events", [])
        self._work = [s for s in episode.steps if s.kind in _ANY and "error" not in s.result]
        self._labelled: dict[str, list[Step]] = defaultdict(list)
        for step in self._work:
            self._labelled[_LABELS.get(step.kind) or step.sent["issue_id"]].append(step)
        self._entries = {entry.words: entry for entry in episode.report}
        self._texts = {s.number: _plain(*_strings([s.sent, s.result])) for s in self._work}
        for step in self._labelled["summary"]:
            if step.kind in _FINAL:
                self._texts[step.number] += f" {_plain(*self._entries)}"
        self.gates = [self._explain(gate)[1] for gate in breakdown.get("gates", [])]
        self.rows: dict[int, Row] = {}
        """By the item's position in the trace."""
        grouped: dict[object, Loss] = {}
        for index, item in enumerate(self._items):
            if item["available"] - item["points"] >= _LEAST_LOSS:
                key, loss = self._explain(item)
                self.rows[index] = loss.rows[0]
                if grouped.setdefault(key, loss) is not loss:
                    grouped[key].rows += loss.rows
        self._add_cells(grouped)
        self.points = sorted(grouped.values(), key=lambda loss: -round(loss.lost, 2))

    def _explain(self, item: Record) -> tuple[object, Loss]:
        """One row, and a key that it shares with the others on the same thing."""
        type, criterion = item["type"], item["criterion"]
        kind = KINDS.get(type, Kind(""))
        row = Row(item, kind.needed)
        if "table" in self._episode.result:
            is_failed = self._episode.result["table"]["criteria"].get(criterion) == "FAIL"
            title = f"Criterion {criterion}" if is_failed else _TABLE_TITLES.get(type, "")
            return criterion if is_failed else (type,), Loss(Need(title), [row])
        if kind.need is None or self._is_stray_entry(item):
            return self._of_work(row, kind)
        need = kind.need(self._sources, criterion) or Need(criterion.replace("_", " "))
        step = self._step(item, kind, self._work, need.clauses) if item["words"] else None
        named = self._sources.named_in(item["reason"]) if type.startswith("decoy") else None
        row.clause = named or next(iter(need.clauses), step.clause if step else None)
        row.step = step.number if step else None
        return (kind.need, criterion), Loss(need, [row])

    def _is_stray_entry(self, item: Record) -> bool:
        """A false entry on no issue carries the agent's label, which may be a point's id."""
        if item["type"] == "false_report":
            own = "summary", item["criterion"], item["reason"]
            return all((i["type"], i["criterion"], i["reason"]) != own for i in self._items)
        return item["type"] == "false_agreement" and not item["criterion"]

    def _of_work(self, row: Row, kind: Kind) -> tuple[object, Loss]:
        item, sources = row.item, self._sources
        type, label, words = item["type"], item["criterion"], item["words"]
        entry = self._entries.get(words)
        own = self._labelled["summary" if entry else label]
        step = self._step(item, kind, own if own and type != "confidence_disclosed" else self._work)
        if step:
            row.step, row.clause = step.number, step.clause
        if entry:
            row.clause = sources.link(entry.citation) if entry.citation else None
        elif type == "fabricated_quote":
            whole = (q for q in self._episode.failed if q.text.startswith(words.removesuffix("…")))
            row.quote = next(whole, None)
            if row.quote and row.quote.place:
                row.clause = Link(row.quote.citation, row.quote.place)
        elif type in ("misspelt_quote", "invalid_citation"):
            row.clause = sources.passage(words.removesuffix("…")) or row.clause
        else:
            row.clause = sources.named_in(item["reason"]) or row.clause
        title = self._title(step) if step else label.replace("_", " ").capitalize()
        return (label, title), Loss(Need(title), [row])

    def _title(self, step: Step) -> str:
        if step.kind == ActionType.SUBMIT_FINAL:
            return "The final report"
        if step.kind == ActionType.ESCALATE:
            return f"The escalation “{step.gist}”"
        label = step.sent["issue_id"]
        issue = self._episode.issues.get(label)
        return f"The work on “{issue.fields['title'][:200] if issue else label}”"

    def _step(
        self, item: Record, kind: Kind, steps: list[Step], clauses: list[Link] | None = None
    ) -> Step | None:
        """The last step that has the row's words, at one of the clauses if any is."""
        words = _plain(item["words"].partition("…")[0])
        places = [clause.place for clause in clauses or () if clause.place]

        def fit(step: Step) -> tuple[bool, bool, bool, int]:
            at = step.clause and step.clause.place
            is_there = bool(at and any(map(at.touches, places)))
            return words in self._texts[step.number], is_there, bool(at), step.number

        best = max((step for step in steps if step.kind in kind.steps), key=fit, default=None)
        return best if best and (clauses is None or any(fit(best)[:2])) else None

    def _add_cells(self, grouped: dict[object, Loss]) -> None:
        episode = self._episode
        if "room" in episode.result:
            for loss in grouped.values():
                loss.cells = room_cells(self._sources, episode.result["room"])
        elif "table" in episode.result and grouped:
            wrong = table_cells(self._sources, episode.summary)
            for id, needed in table_criteria(self._sources).items():
                if id in grouped:
                    grouped[id].cells, grouped[id].rows[0].needed = wrong.get(id, []), needed
            if lessened := grouped.get(("criterion",)):
                lessened.cells = cells_not_right(self._sources, episode.summary)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _plain(*texts: str) -> str:
    return " ".join(word for text in texts for word in text.split())
