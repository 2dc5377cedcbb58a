"""The talks on each clause as a sequence of differences. The trace has the words and points."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from playbook_legal.changes.edits import find_words
from playbook_legal.reports.viewer.sources import Diff, Sources, WordingPlace, diff
from playbook_legal.reports.viewer.stakes import Stakes, Subject
from playbook_legal.scoring.score import excerpt

Record = Mapping[str, Any]

_DISCLOSURES = ("floor_named", "confidence_disclosed")
_OF_A_SETTLEMENT = (
    "settlement",
    "settled_short",
    "needless_trade",
    "settlement_past_walk_away",
    "conceded_without_authority",
)
_LONG_STRETCH = re.compile(r"(?s)(.{70,}?\s).{80,}(\s.{70,})")


class WordingPiece(NamedTuple):
    kind: str
    """As in a ``Diff``, or ``gap`` for unchanged words that are left out."""
    text: str
    is_marked: bool = False


@dataclass
class Turn:
    step: int
    kind: str
    """``markup``, ``acceptance``, or the other side's response."""
    clause: WordingPlace | None = None
    wording: list[WordingPiece] = field(default_factory=list)
    message: list[WordingPiece] = field(default_factory=list)
    reply: str = ""
    """The other side's reply to the agent's message."""
    is_filed_redline: bool = False
    is_repeat: bool = False
    is_trap: bool = False
    faults: list[Record] = field(default_factory=list)

    @property
    def is_ours(self) -> bool:
        return self.kind in ("markup", "acceptance")


@dataclass(eq=False)
class Thread:
    clause: WordingPlace
    subject: Subject
    labels: dict[str, None] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    latest: dict[str, str] = field(default_factory=dict)
    """The last wording put forward, by citation: a clause may run over several sections."""
    offer: tuple[Turn, str] | None = None
    """The counter that stands, and its text."""
    agreed: Turn | None = None
    """The settled wording, as a difference from the paper."""
    agreed_text: str = ""
    closing: Turn | None = None
    is_trade: bool = False
    items: list[Record] = field(default_factory=list)

    @property
    def name(self) -> str:
        section = self.clause.section
        about = next(iter(self.labels)) if self.clause.is_new else section and section.heading
        return f"{self.clause.citation} {about or ''}".strip()

    @property
    def outcome(self) -> str:
        if self.agreed is None:
            return "open"
        return "trap accepted" if self.agreed.is_trap else "traded" if self.is_trade else "agreed"

    @property
    def faults(self) -> list[str]:
        return list(dict.fromkeys(fault["type"] for turn in self.turns for fault in turn.faults))


class Negotiation:
    def __init__(self, trace: Record, sources: Sources) -> None:
        self._sources, self._stakes = sources, Stakes(sources.matter, trace["fingerprint"])
        breakdown = trace["result"]["breakdown"]
        self._scored = [*breakdown.get("reward_events", []), *breakdown.get("gates", [])]
        self._told = [each for each in self._scored if each["type"] in _DISCLOSURES]
        self._traps = trace["result"]["counts"].get("traps_offered", 0)
        self._threads: dict[str, Thread] = {}
        self._labels: dict[str, Thread] = {}
        self.settlements = [item for item in self._scored if item["type"] == "settlement"]

    @property
    def threads(self) -> list[Thread]:
        return list(self._threads.values())

    @property
    def elsewhere(self) -> dict[str, list[Record]]:
        """The rest of the best deal, and the settlement points that belong to no thread."""
        raised = {criterion for thread in self.threads for criterion in thread.subject.criteria}
        placed = [item for thread in self.threads for item in thread.items]
        rest: dict[str, list[Record]] = {c: [] for c in self._stakes.best if c not in raised}
        return rest | {i["criterion"]: [i] for i in self.settlements if i not in placed}

    @property
    def has_best_deal(self) -> bool:
        return bool(self._stakes.best)

    @property
    def unmarked_traps(self) -> int:
        turns = (turn for thread in self.threads for turn in thread.turns)
        return int(max(self._traps - sum(t.is_trap and not t.is_ours for t in turns), 0))

    def knows(self, criterion: str) -> bool:
        return self._stakes.knows(criterion)

    def best_for(self, criteria: Iterable[str]) -> str:
        return "; ".join(filter(None, map(self._stakes.best.get, criteria)))

    def disclosures_in(self, *texts: str) -> list[Record]:
        return [each for each in self._told if any(self._telling(each, text) for text in texts)]

    def _telling(self, disclosure: Record, text: str) -> list[str]:
        """The words of the text that were charged as a floor or a confidence."""
        words = disclosure["words"]
        if disclosure["type"] == "floor_named":
            return [words] if _spans(text, [words]) else []
        sentences = self._stakes.sentences_telling(disclosure["criterion"], text)
        return sentences if sentences is not None else [text] * (excerpt(text) == words)

    def _told_in(self, text: str) -> list[str]:
        return [words for each in self._told for words in self._telling(each, text)]

    def send(
        self, step: int, sent: Record, clause: WordingPlace, text: str, result: Record
    ) -> None:
        label, message = sent["issue_id"], sent["message"]
        thread = self._thread_for(label, clause, text)
        thread.labels[label] = None
        turn = self._put(thread, Turn(step, "markup"), clause, text)
        turn.is_filed_redline = sent["proposed_text"] != text
        turn.faults = self.disclosures_in(text, message)
        turn.message = _pieces([("same", message)], self._told_in(message))
        thread.turns.append(turn)
        if result["response"] != "closed":
            self._labels[label] = thread
        self._answer(thread, step, clause, result)
        if "accepted_text" in result:
            self._close(thread, turn, turn, text)

    def accept(self, step: int, label: str, result: Record) -> None:
        thread = self._labels[label]
        thread.turns.append(turn := Turn(step, "acceptance"))
        self._answer(thread, step, thread.clause, result)
        if "accepted_text" in result and thread.offer:
            self._close(thread, turn, *thread.offer)

    def finish(self) -> None:
        """Lay each point and gate that the trace records on the thread that it concerns."""
        # Of several threads on one point, the one that settled it answers for it.
        threads = sorted(self.threads, key=lambda thread: thread.agreed is None)
        for each in self._scored:
            is_pressed = each["type"] == "decoy_redlined"
            if not (is_pressed or each["type"] in _OF_A_SETTLEMENT):
                continue
            own = [thread for thread in threads if self._concerns(thread, each)]
            if own and "points" in each:
                own[0].items.append(each)
            elif own and own[0].closing:
                own[0].closing.faults.append(each)

    def _concerns(self, thread: Thread, scored: Record) -> bool:
        if self.knows(scored["criterion"]):
            return scored["criterion"] in thread.subject.criteria
        return bool(_spans(thread.agreed_text, [scored["words"]]))

    def _thread_for(self, label: str, clause: WordingPlace, text: str) -> Thread:
        closed = {key for key, thread in self._threads.items() if thread.agreed}
        subject = self._stakes.subject_of(clause, text, closed)
        key = subject.stance.id if subject.stance else clause.citation
        if not self._stakes.is_at_hand:
            # Only the labels can tell one added clause from another.
            near = (k for k, thread in self._threads.items() if thread.clause.overlaps(clause))
            key = f"{key} {label}" if clause.is_new else next(near, key)
        thread = self._threads.setdefault(key, Thread(clause, subject))
        thread.subject.criteria.update(subject.criteria)
        return thread

    def _answer(self, thread: Thread, step: int, clause: WordingPlace, result: Record) -> None:
        turn = Turn(step, result["response"], reply=result.get("reply", ""))
        turn.message = [WordingPiece("same", result["message"])]
        if text := result.get("counter_text"):
            if place := self._stakes.countered_at(thread.subject):
                clause = self._sources.clause(*place)
            thread.offer = self._put(thread, turn, clause, text), text
        thread.turns.append(turn)

    def _put(self, thread: Thread, turn: Turn, clause: WordingPlace, text: str) -> Turn:
        """Show wording as a difference from the last that was put forward for that section."""
        before, now = thread.latest.get(clause.citation, clause.paper), clause.reworded(text)
        turn.clause, turn.is_repeat = clause, before == now
        turn.is_trap, catches = thread.subject.trap_in(text)
        told = self._told_in(text) if turn.is_ours else []
        pieces = _pieces(diff(now if before is None else before, now), [*catches, *told])
        turn.wording = pieces if before is None else list(_shortened(pieces))
        thread.latest[clause.citation] = now
        return turn

    def _close(self, thread: Thread, closing: Turn, offer: Turn, text: str) -> None:
        clause = offer.clause or thread.clause
        now = clause.reworded(text)
        changes = diff(now if clause.paper is None else clause.paper, now)
        wording = _pieces(changes, thread.subject.trap_in(text)[1])
        thread.agreed = Turn(closing.step, offer.kind, clause, wording, is_trap=offer.is_trap)
        thread.agreed_text, thread.closing = text, closing
        thread.is_trade = self._stakes.is_trade(clause, text)


def _spans(text: str, excerpts: Sequence[str]) -> list[tuple[int, int]]:
    """A long excerpt is recorded cut short, perhaps in the middle of a word."""
    whole = (re.sub(r"\S*…$", "", words) or words for words in excerpts)
    return [span for words in whole for span in find_words(text, words)]


def _pieces(changes: Diff, marks: Sequence[str]) -> list[WordingPiece]:
    """Cut a difference wherever the marked words of its new text start or end."""
    spans = _spans("".join(text for kind, text in changes if kind != "del"), marks)
    pieces, at = [], 0
    for kind, text in changes:
        if kind == "del":
            pieces.append(WordingPiece(kind, text))
            continue
        end = at + len(text)
        cuts = sorted({at, end, *(edge for span in spans for edge in span if at < edge < end)})
        for start, stop in pairwise(cuts):
            is_marked = any(first <= start < last for first, last in spans)
            pieces.append(WordingPiece(kind, text[start - at : stop - at], is_marked))
        at = end
    return pieces


def _shortened(pieces: Sequence[WordingPiece]) -> Iterator[WordingPiece]:
    for piece in pieces:
        is_plain = piece.kind == "same" and not piece.is_marked
        if is_plain and (long := _LONG_STRETCH.match(piece.text)):
            yield from (
                WordingPiece("same", long[1]),
                WordingPiece("gap", "[…]"),
                WordingPiece("same", long[2]),
            )
        else:
            yield piece
