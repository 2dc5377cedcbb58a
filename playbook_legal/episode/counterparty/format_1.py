"""The counterparty of a format-1 file: a fixed limit on each clause, and counters in order."""

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.clauses import compare, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.episode.counterparty.talks import Reply, Talks, Thread
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.places import overlaps
from playbook_legal.scoring.work import Settlement


class FixedStances(Talks):
    def _answer(self, thread: Thread, markup: Redline, change: Change) -> Reply:
        stance = thread.stance
        acceptable = self._accepts(stance, change) if stance else False
        if acceptable is None:
            return self._cannot_read(thread, markup)
        self._spend_round(thread)
        if stance and acceptable and thread.rounds > stance.resist_rounds:
            return self._close(thread, Settlement(markup, stance.id))
        if stance and len(thread.counters) < len(stance.counters):
            return self._counter(thread, stance.counters[len(thread.counters)])
        if not stance or thread.rounds > stance.resist_rounds:
            thread.refused = markup.text
        return self._refuse(thread)

    def _accepts(self, stance: Stance, change: Change) -> bool | None:
        """Whether it can live with the wording; None if it cannot tell what the wording does."""
        if change.void:
            return None
        if not stance.topic:
            return self._is_worded_for(stance, change)
        terms = change.terms(stance.topic)
        if change.struck and not terms:
            terms = dict(vocabulary(stance.topic).silence)
        if not terms:
            return self._is_worded_for(stance, change) or (False if change.struck else None)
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
