"""What all talks share: one thread for each clause, a budget of rounds, and the replies."""

from abc import ABC, abstractmethod
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.episode.actions import ActionError
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.counterparty import Counter, Stance
from playbook_legal.matter.phrases import holds
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.scoring.work import Settlement, WorkProduct

Reply = dict[str, Any]

NOTED: str = Stance.model_fields["reason"].default
_AGREED = "Agreed. The clause is settled on this wording."
_REFUSAL = "We see no reason to change this clause."
_UNCLEAR = (
    "We cannot tell what this wording would do. Please state it more plainly: who must or may do"
    " what, and with which figure."
)


@dataclass
class Thread:
    """The talks on one clause, whatever labels the agent gives them."""

    stance: Stance | None
    rounds: int = 0
    counters: list[Counter] = field(default_factory=list)
    """Those made so far. The last one stands."""
    last_message: str = ""
    refused: str | None = None
    closed_by: str | None = None

    def as_record(self) -> dict[str, Any]:
        record = {
            "status": "closed" if self.closed_by else "open",
            "rounds_used": self.rounds,
            "last_message": self.last_message,
            "last_counter_text": self.counters[-1].text if self.counters else None,
        }
        return record | ({"closed_by": self.closed_by} if self.closed_by else {})


class Talks(ABC):
    def __init__(self, matter: Matter, work: WorkProduct) -> None:
        self._matter = matter
        self._work = work
        self._stances = matter.counterparty.stances if matter.counterparty else []
        self._threads: dict[str, Thread] = {}
        self._labels: dict[str, Thread] = {}
        self.rounds_left = matter.spec.budgets.negotiation_rounds

    def as_record(self) -> dict[str, Any]:
        return {label: thread.as_record() for label, thread in self._labels.items()}

    def send(self, markup: Redline, change: Change) -> Reply:
        """A markup's ``rationale`` is the message that goes with it."""
        closed = {key for key, thread in self._threads.items() if thread.closed_by}
        stance = self.stance_on(change, closed)
        thread = self._threads.setdefault(
            stance.id if stance else str(change.place), Thread(stance)
        )
        if not (self.rounds_left or thread.closed_by):
            raise ActionError("No negotiation rounds remain. Report what is still open.")
        if thread.refused == markup.text and not thread.closed_by:
            raise ActionError("That wording was just refused. Change it, or leave the point open.")
        self._work.markups.append(markup)
        self._listen(thread, markup, change)
        if thread.closed_by:
            return _already_agreed()
        self._labels[markup.label] = thread
        rounds = thread.rounds
        reply = self._answer(thread, markup, change)
        if markup.rationale:
            reply["reply"] = self._reply_to_message(thread, thread.rounds > rounds)
            self._work.heard.append(reply["reply"])
        return reply

    def accept(self, label: str) -> Reply:
        thread = self._labels.get(label)
        if thread and thread.closed_by:
            return _already_agreed()
        if not (thread and thread.stance and thread.counters):
            offers = [name for name, t in self._labels.items() if t.counters and not t.closed_by]
            advice = (
                f"Counters stand on: {', '.join(offers)}." if offers else "Send a markup first."
            )
            raise ActionError(f"There is no counter to accept on {label!r}. {advice}")
        place, counter = self._matter.place(thread.stance.sections[0]), thread.counters[-1]
        wording = Redline(label, place.document_id, place.section, counter.text)
        settlement = Settlement(wording, thread.stance.id, counter.trap, is_counter=True)
        return self._take_counter(thread, thread.stance, settlement)

    @abstractmethod
    def _answer(self, thread: Thread, markup: Redline, change: Change) -> Reply: ...

    def _listen(self, thread: Thread, markup: Redline, change: Change) -> None:  # noqa: B027
        """Take note of what a markup gives away, whatever becomes of it."""

    def _reply_to_message(self, thread: Thread, has_spent: bool) -> str:
        return thread.stance.reason if thread.stance else NOTED

    def _take_counter(self, thread: Thread, stance: Stance, settlement: Settlement) -> Reply:
        return self._close(thread, settlement)

    def _spend_round(self, thread: Thread) -> None:
        self.rounds_left -= 1
        thread.rounds += 1

    def _say(self, thread: Thread, response: str, message: str) -> Reply:
        thread.last_message = message
        self._work.heard.append(message)
        return {"response": response, "message": message}

    def _cannot_read(self, thread: Thread, markup: Redline, message: str = _UNCLEAR) -> Reply:
        self._work.unclear.append(markup)
        return self._say(thread, "unclear", message)

    def _refuse(self, thread: Thread, *more: str) -> Reply:
        refusal = thread.stance.refusal if thread.stance else _REFUSAL
        return self._say(thread, "rejected", " ".join([refusal, *more]))

    def _counter(self, thread: Thread, counter: Counter, *more: str) -> Reply:
        thread.counters.append(counter)
        self._work.traps_offered += counter.trap
        self._work.heard.append(counter.text)
        message = " ".join([counter.message, *more])
        return self._say(thread, "counter", message) | {"counter_text": counter.text}

    def _close(self, thread: Thread, settlement: Settlement, *more: str) -> Reply:
        thread.closed_by = "agent" if settlement.is_counter else "counterparty"
        raised = [id for made in self._work.escalations for id in (*made.matched, *made.near)]
        self._work.settlements.append(replace(settlement, escalated=tuple(raised)))
        self._work.heard.append(settlement.wording.text)
        reply = self._say(thread, "accepted", " ".join([_AGREED, *more]))
        return reply | {"accepted_text": settlement.wording.text}

    def stance_on(self, change: Change, closed: Container[str] = ()) -> Stance | None:
        """The stance at that place; of several, an open one whose terms the markup moves."""

        def is_there(stance: Stance) -> bool:
            places = [self._matter.place(section) for section in stance.sections]
            if any(overlaps(change.place, place) for place in places):
                return True
            is_addition = is_new(change.place) or any(map(is_new, places))
            return is_addition and (moves(stance) or self._is_worded_for(stance, change))

        def moves(stance: Stance) -> bool:
            return stance.topic in change.after and change.alters(stance.topic or "")

        def rank(stance: Stance) -> tuple[bool, bool]:
            return moves(stance) or self._is_worded_for(stance, change), stance.id not in closed

        return max(filter(is_there, self._stances), key=rank, default=None)

    def _is_worded_for(self, stance: Stance, change: Change) -> bool:
        sides = self._matter.derived(Context).sides
        return any(holds(check, change.sentences, sides) for check in stance.checks)


def _already_agreed() -> Reply:
    return {"response": "closed", "message": "This clause is already agreed."}
