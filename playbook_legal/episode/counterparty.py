"""The other side, who accepts, counters or refuses by what the wording does."""

from dataclasses import dataclass
from typing import Any

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.clauses import compare, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.episode.actions import ActionError
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.people import Counter, Stance
from playbook_legal.matter.phrases import holds
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.scoring.work import Settlement, WorkProduct

_REFUSAL = "We see no reason to change this clause."
_UNCLEAR = (
    "We cannot tell what this wording would do. Please state it more plainly: who must or may do"
    " what, and with which figure."
)


@dataclass
class _Thread:
    """The talks on one clause, whatever labels the agent gives them."""

    stance: Stance | None
    rounds: int = 0
    counters_made: int = 0
    on_offer: Counter | None = None
    last_message: str = ""
    refused: str | None = None
    closed_by: str | None = None

    def as_record(self) -> dict[str, Any]:
        record = {
            "status": "closed" if self.closed_by else "open",
            "rounds_used": self.rounds,
            "last_message": self.last_message,
            "last_counter_text": self.on_offer.text if self.on_offer else None,
        }
        return record | ({"closed_by": self.closed_by} if self.closed_by else {})


class Negotiation:
    def __init__(self, matter: Matter, work: WorkProduct) -> None:
        self._matter = matter
        self._work = work
        self._stances = matter.counterparty.stances if matter.counterparty else []
        self._threads: dict[str, _Thread] = {}
        self._labels: dict[str, _Thread] = {}
        self.rounds_left = matter.spec.budgets.negotiation_rounds

    def as_record(self) -> dict[str, Any]:
        return {label: thread.as_record() for label, thread in self._labels.items()}

    def send(self, markup: Redline, change: Change) -> dict[str, Any]:
        stance = self._stance_on(change)
        thread = self._threads.setdefault(
            stance.id if stance else str(change.place), _Thread(stance)
        )
        if thread.closed_by:
            return {"response": "closed", "message": "This clause is already agreed."}
        if not self.rounds_left:
            raise ActionError("No negotiation rounds remain. Report what is still open.")
        if thread.refused == markup.text:
            raise ActionError("That wording was just refused. Change it, or leave the point open.")
        self._labels[markup.label] = thread
        acceptable = self._accepts(stance, change) if stance else False
        self._work.markups.append(markup)
        if acceptable is None:
            self._work.unclear.append(markup)
            return self._say(thread, "unclear", _UNCLEAR)
        self.rounds_left -= 1
        thread.rounds += 1
        if stance and acceptable and thread.rounds > stance.resist_rounds:
            return self._close(thread, Settlement(markup, stance.id), "counterparty")
        if stance and thread.counters_made < len(stance.counters):
            counter = thread.on_offer = stance.counters[thread.counters_made]
            thread.counters_made += 1
            self._work.traps_offered += counter.trap
            self._work.heard.append(counter.text)
            return self._say(thread, "counter", counter.message) | {"counter_text": counter.text}
        if not stance or thread.rounds > stance.resist_rounds:
            thread.refused = markup.text
        return self._say(thread, "rejected", stance.refusal if stance else _REFUSAL)

    def accept(self, label: str) -> dict[str, Any]:
        thread = self._labels.get(label)
        if thread and thread.closed_by:
            return {"response": "closed", "message": "This clause is already agreed."}
        if not (thread and thread.stance and thread.on_offer):
            offers = [name for name, t in self._labels.items() if t.on_offer and not t.closed_by]
            advice = (
                f"Counters stand on: {', '.join(offers)}." if offers else "Send a markup first."
            )
            raise ActionError(f"There is no counter to accept on {label!r}. {advice}")
        place = self._matter.place(thread.stance.sections[0])
        wording = Redline(label, place.document_id, place.section, thread.on_offer.text)
        settlement = Settlement(wording, thread.stance.id, thread.on_offer.trap, is_counter=True)
        return self._close(thread, settlement, "agent")

    def _say(self, thread: _Thread, response: str, message: str) -> dict[str, Any]:
        thread.last_message = message
        self._work.heard.append(message)
        return {"response": response, "message": message}

    def _close(self, thread: _Thread, settlement: Settlement, by: str) -> dict[str, Any]:
        thread.closed_by = by
        self._work.settlements.append(settlement)
        self._work.heard.append(settlement.wording.text)
        reply = self._say(thread, "accepted", "Agreed. The clause is settled on this wording.")
        return reply | {"accepted_text": settlement.wording.text}

    def _stance_on(self, change: Change) -> Stance | None:
        """The stance at that place; of several, an open one whose terms the markup moves."""

        def is_there(stance: Stance) -> bool:
            places = [self._matter.place(section) for section in stance.sections]
            if any(overlaps(change.place, place) for place in places):
                return True
            is_addition = is_new(change.place) or any(map(is_new, places))
            return is_addition and (moves(stance) or self._by_phrase(stance, change))

        def moves(stance: Stance) -> bool:
            return stance.topic in change.after and change.alters(stance.topic or "")

        def rank(stance: Stance) -> tuple[bool, bool]:
            is_open = stance.id not in self._threads or not self._threads[stance.id].closed_by
            return moves(stance) or self._by_phrase(stance, change), is_open

        return max(filter(is_there, self._stances), key=rank, default=None)

    def _by_phrase(self, stance: Stance, change: Change) -> bool:
        sides = self._matter.derived(Context).sides
        return any(holds(check, change.sentences, sides) for check in stance.accepts)

    def _accepts(self, stance: Stance, change: Change) -> bool | None:
        """Whether it can live with the wording; None if it cannot tell what the wording does."""
        if change.void:
            return None
        if not stance.topic:
            return self._by_phrase(stance, change)
        terms = change.terms(stance.topic)
        if change.struck and not terms:
            terms = dict(vocabulary(stance.topic).silence)
        if not terms:
            return self._by_phrase(stance, change) or (False if change.struck else None)
        elsewhere = {other.topic for other in self._stances} - {stance.topic, *change.before}
        if change.overridden.anything and not elsewhere.isdisjoint(change.after):
            return False  # It would settle another clause on the quiet.
        limits = {**change.before, stance.topic: stance.concedes}
        for topic, most in limits.items():
            role = self._matter.client_role(topics()[topic].roles)
            asked = terms if topic == stance.topic else change.after.get(topic, {})
            conceded = any(other.topic == topic for other in self._others_at(stance, change))
            for term in () if conceded and topic != stance.topic else asked.keys() & most.keys():
                order = compare(topic, term, asked[term], most[term], role)
                if order is None or order > 0:
                    return False
        return bool(terms.keys() & stance.concedes.keys()) or not stance.concedes

    def _others_at(self, stance: Stance, change: Change) -> list[Stance]:
        return [
            other
            for other in self._stances
            if other is not stance
            and any(overlaps(change.place, self._matter.place(at)) for at in other.sections)
        ]
