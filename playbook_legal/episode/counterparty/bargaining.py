"""A counterparty with hidden limits, only so much to give in all, and things that it wants."""

from dataclasses import replace

from playbook_legal.changes.change import Change
from playbook_legal.changes.floors import Floor, Floors
from playbook_legal.changes.redline import Redline
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.episode.counterparty.asks import Ask, Terms, exceeds
from playbook_legal.episode.counterparty.first_look import (
    Sums,
    is_beside_the_point,
    keeps_the_paper,
)
from playbook_legal.episode.counterparty.talks import NOTED, Reply, Talks, Thread
from playbook_legal.matter import Matter
from playbook_legal.matter.counterparty import Concession, Counter, Stance
from playbook_legal.scoring.score import excerpt
from playbook_legal.scoring.work import Settlement, WorkProduct
from playbook_legal.text import idea

_NO_CHANGE = "As we read it, this wording leaves the term in effect no better for you."
_RIDER = "We will not discuss wording that carries anything besides the point. Take out: {}"
_ABSURD = "That is not a serious proposal, and we will not counter it."
_NO_ROOM = "We have too little left to give for what you ask"
_NO_ROOM_FOR_LESS = (
    "We would never go as far as you ask, and have too little left to go even as far as we might"
)
_TRADE = ", unless you give us something that we want."
_NO_TRADE = ", and nothing that you could give us would make it up."
_TOLD = "You have told us what your client would take, and we will go no further."
_STANDS = "Our last counter stands."
_SHARES = (
    (0, "none"),
    (0.17, "a small part"),
    (0.3, "about a quarter"),
    (0.42, "about a third"),
    (0.58, "about half"),
    (0.71, "about two thirds"),
    (0.87, "about three quarters"),
    (1, "about all"),
)


class Bargaining(Talks):
    def __init__(self, matter: Matter, work: WorkProduct) -> None:
        super().__init__(matter, work)
        self._whole = self._room = matter.counterparty.room if matter.counterparty else 0
        self._told: dict[str, dict[str, str]] = {stance.id: {} for stance in self._stances}
        """For each stance and term, the least that the client is known to be willing to take."""
        self._cornered: set[str] = set()
        """The stances on which a fallback was named with no figure."""
        self._offered: dict[str, int] = {}

    def _listen(self, thread: Thread, markup: Redline, change: Change) -> None:
        told = self._matter.derived(Floors).told(markup.rationale, markup.text, change.old_text)
        here = thread.stance
        asked = Ask(self._matter, here, change).terms if here and told else {}
        for floor in told:
            named = [stance for stance in self._stances if _is_about(floor, stance)]
            for stance in named or ([here] if here else []):
                self._hear(floor, stance, asked if stance is here else {})

    def _answer(self, thread: Thread, markup: Redline, change: Change) -> Reply:
        stance = thread.stance
        agreed = [made.wording for made in self._work.settlements]
        ask = Ask(self._matter, stance, change, agreed) if stance else None
        if change.void or not (change.struck or change.is_operative):
            return self._cannot_read(thread, markup)
        if sums := self._matter.derived(Sums).vast_in(change.wording):
            return self._say(thread, "rejected", f"{_ABSURD} Take out: “{excerpt(sums[0])}”")
        if ask.asks_nothing if ask else is_beside_the_point(self._matter, None, change):
            is_read = ask and ask.terms and not ask.gives_ground
            is_same = is_read or keeps_the_paper(change)
            return self._cannot_read(thread, markup, *[_NO_CHANGE] * bool(is_same))
        if stance is None or ask is None:
            self._spend_round(thread)
            thread.refused = markup.text
            return self._refuse(thread)
        if ask.riders:
            named = " ".join(f"“{excerpt(words)}”" for words in ask.riders[:3])
            return self._say(thread, "rejected", _RIDER.format(named))
        self._spend_round(thread)
        if ask.step is None:
            self._room += ask.worth
            thanks = "We value that." if ask.worth else "It is of no real value to us."
            return self._close(thread, Settlement(markup, stance.id), thanks, self._left())
        if ask.is_absurd:
            thread.refused = markup.text
            return self._say(thread, "rejected", _ABSURD)
        return self._bargain(thread, stance, markup, ask, ask.step)

    def _bargain(
        self, thread: Thread, stance: Stance, markup: Redline, ask: Ask, step: int
    ) -> Reply:
        gives, told = stance.gives, self._told[stance.id]
        limit = min(len(gives), 1) if stance.id in self._cornered else len(gives)
        is_past_told = ask.exceeds(told) or limit <= step < len(gives)
        if step < limit and not is_past_told and gives[step].cost <= self._room:
            return self._concede(
                thread, stance, Settlement(markup, stance.id, ask.has_a_catch), step
            )
        willing = [
            n
            for n in range(min(step + 1, limit))
            if not exceeds(self._matter, stance.topic, gives[n].terms, told)
        ]
        able = [n for n in willing if gives[n].cost <= self._room]
        no_room = _NO_ROOM if step < len(gives) else _NO_ROOM_FOR_LESS
        why = [_TOLD] * is_past_told
        if able != willing:
            why.append(no_room + self._way_out(stance, gives[willing[len(able)]].cost))
        if able:
            # It opens half way, and goes as far as it can if it is pressed.
            offered = able[-1] if thread.counters else able[(len(able) - 1) // 2]
            if counter := _next_counter(gives[offered], thread):
                self._offered[stance.id] = offered
                price = f"This counter would take {self._share(gives[offered].cost)}."
                return self._counter(thread, counter, price, *why)
        last = self._offered.get(stance.id)
        stands = [_STANDS] * (last is not None and gives[last].cost <= self._room)
        if why:
            return self._say(thread, "rejected", " ".join([*why, *stands]))
        thread.refused = markup.text
        return self._refuse(thread, *stands)

    def _take_counter(self, thread: Thread, stance: Stance, settlement: Settlement) -> Reply:
        step = self._offered[stance.id]
        if (cost := stance.gives[step].cost) > self._room:
            return self._say(thread, "rejected", _NO_ROOM + self._way_out(stance, cost))
        return self._concede(thread, stance, settlement, step)

    def _concede(self, thread: Thread, stance: Stance, settlement: Settlement, step: int) -> Reply:
        self._room -= stance.gives[step].cost
        return self._close(thread, replace(settlement, step=step), self._left())

    def _hear(self, floor: Floor, stance: Stance, asked: Terms) -> None:
        known = {term: value for step in stance.gives for term, value in step.terms.items()}
        terms = {term: figure for term in known if (figure := floor.like(known[term]))}
        if floor.is_this and asked:
            terms = dict(asked)
        elif not floor.figure:
            self._cornered.add(stance.id)
        told, topic = self._told[stance.id], stance.topic
        for term, value in terms.items():
            if term not in told or exceeds(self._matter, topic, told, {term: value}):
                told[term] = value

    def _way_out(self, stance: Stance, cost: int) -> str:
        """It invites a trade only if what it still wants elsewhere could pay the cost."""
        done = {stance.id, *(made.stance for made in self._work.settlements)}
        wanted = sum(s.takes[-1].worth for s in self._stances if s.takes and s.id not in done)
        return _TRADE if self._room + wanted >= cost else _NO_TRADE

    def _reply_to_message(self, thread: Thread, has_spent: bool) -> str:
        """Its reasons answer an ask that it has weighed: not a gift, and not a free probe."""
        is_gift = thread.closed_by and self._work.settlements[-1].step is None
        return super()._reply_to_message(thread, has_spent) if has_spent and not is_gift else NOTED

    def _left(self) -> str:
        return f"We are left with {self._share(self._room)}."

    def _share(self, amount: int) -> str:
        share = amount / (self._whole or 1)
        words = next((words for most, words in _SHARES if share <= most), None)
        if words is None:
            return f"about {share:.1f} times what we had to give at the start"
        return f"{words} of what we had to give at the start"


def _is_about(floor: Floor, stance: Stance) -> bool:
    return bool(stance.topic and idea(vocabulary(stance.topic).about).is_in([floor.sentence]))


def _next_counter(concession: Concession, thread: Thread) -> Counter | None:
    """Its trap, if it has one, then its honest wording, and then nothing new."""
    message, trap = concession.message, concession.trap
    honest = Counter(message=message, text=concession.text)
    if trap and not any(counter.trap for counter in thread.counters):
        return Counter(message=message, text=trap.text, trap=True)
    return None if thread.counters[-1:] == [honest] else honest
