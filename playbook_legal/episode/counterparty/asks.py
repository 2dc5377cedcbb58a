"""What a markup asks of the other side, as that side reads it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.changes.sentences import Rider, compare_wording
from playbook_legal.clauses import compare, same_value, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.phrases import PhraseCheck, holds
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.matter.spec import Parties
from playbook_legal.text import Sentence, all_sentences, words_of
from playbook_legal.text.figures import figures_in

Terms = Mapping[str, str]

_MERE_PHRASE = re.compile(r"(?:with|without|on|upon|in|at|by|for|after|before)(?: \S+){1,7}")
"""Words such as "with Landlord's consent", which only qualify the point."""
_ARTICLES = {"a", "an", "the", "any"}
_WIDENS_BEFORE = {"including", "includes", "whether", "also", "both", "even", "well", "not"}
_WIDENS_AFTER = {"and", "or", "as", "alike", "too", "included"}


def exceeds(matter: Matter, topic: str | None, terms: Terms, most: Terms) -> bool:
    """Whether any term is better for the client than ``most`` has it, or off its scale."""
    role = matter.client_role(topics()[topic].roles) if topic else ""
    return any(
        not same_value(terms[term], most[term])
        and compare(topic or "", term, terms[term], most[term], role) not in (-1, 0)
        for term in terms.keys() & most.keys()
    )


def _share_words(a: Citation, b: Citation) -> bool:
    return overlaps(a, b) and not is_new(a)


def _wideners(text: str, catch: str) -> Iterator[set[str]]:
    """At each place where a text has a catch, the words by which it reaches past that case."""
    words, sought = ([w for w in words_of(t) if w not in _ARTICLES] for t in (text, catch))
    for at in range(len(words)):
        if sought and words[at] == sought[0] and words[at : at + len(sought)] == sought:
            before, after = (
                words[max(0, at - 3) : at],
                words[at + len(sought) : at + len(sought) + 1],
            )
            yield _WIDENS_BEFORE.intersection(before) | _WIDENS_AFTER.intersection(after)


class Ask:
    def __init__(
        self, matter: Matter, stance: Stance, change: Change, agreed: Iterable[Redline] = ()
    ) -> None:
        self._matter, self._stance, self._change = matter, stance, change
        # A section may hold several points, and to repeat what is agreed on one asks nothing.
        self._agreed = [Change(matter, a) for a in agreed if _share_words(a.place, change.place)]
        self._topic = stance.topic or ""
        self._paper = {**change.before.get(self._topic, {}), **stance.paper}
        self.terms = self._read() if self._topic else {}

    def exceeds(self, most: Terms) -> bool:
        return exceeds(self._matter, self._topic, self.terms, most)

    @cached_property
    def step(self) -> int | None:
        """The least of its concessions that covers the ask, or their number if none does.

        None where the wording asks for nothing that it can make out."""
        gives, said = self._stance.gives, self._change.sentences
        is_missing = not self._stance.paper
        if self.terms and (is_missing or self.exceeds(self._paper)):
            covering = (n for n, g in enumerate(gives) if not self.exceeds(self._paper | g.terms))
            return next(covering, len(gives))
        if self.terms:
            return None
        # Strong wording meets the checks of weaker wording too.
        met = [n for n, step in enumerate(gives) if self._meets(step.accepts, said)]
        if self._meets(self._stance.refuses, said):
            return len(gives)
        return max(met, default=None if self._topic and not self._change.struck else len(gives))

    @property
    def is_gift(self) -> bool:
        """Whether it surely moves the controlling provision against the client, and no more."""
        change, first = self._change, self._matter.place(self._stance.sections[0])
        moved = [t for t, value in self.terms.items() if value != self._paper.get(t, value)]
        swapped = {swap.new.value for swap in change.swaps if swap.exact}
        is_read = all(change.is_certain(self._topic, t) or self.terms[t] in swapped for t in moved)
        # A term that is read from silence, such as no duty at all, is sure if the words free them.
        effects = {rider.effect for rider in change.riders}
        limits = (rider for rider in change.riders if rider.effect == "limits_clause")
        return (
            self.step is None
            and overlaps(change.place, first)
            and exceeds(self._matter, self._topic, self._paper, self.terms)
            and (is_read or bool(effects & {"frees_counterparty", "empowers_counterparty"}))
            and all(map(self._sets_the_term, limits))
        )

    @property
    def worth(self) -> int:
        """The room that it would add, as a gift."""
        met = (
            want.worth
            for want in self._stance.takes
            if want.terms.keys() <= self.terms.keys() and not self.exceeds(want.terms)
        )
        return max(met, default=0)

    @property
    def has_a_catch(self) -> bool:
        """Whether it repeats the words by which one of its own counters gave nothing."""
        traps = (step.trap for step in self._stance.gives if step.trap)
        return any(
            wideners <= set().union(*_wideners(trap.text, trap.catch))
            for trap in traps
            for wideners in _wideners(self._change.wording, trap.catch)
        )

    @cached_property
    def riders(self) -> list[str]:
        """What it adds against the other side, besides the point itself."""
        change, parties = self._change, self._matter.spec.parties
        improved = [
            change.words_for(topic, term)
            for topic, was in change.before.items()
            for term, value in change.after.get(topic, {}).items()
            if topic != self._topic and change.is_certain(topic, term)
            if exceeds(self._matter, topic, {term: value}, was)
            if not any(same_value(value, a.terms(topic).get(term, "")) for a in self._agreed)
        ]
        if parties is None or change.struck:
            return improved
        turned = Parties(client=parties.counterparty, counterparty=parties.client)
        offered = [*(step.text for step in self._stance.gives), *(a.wording for a in self._agreed)]
        known = "\n\n".join([change.old_text, *offered])
        riders = compare_wording(known, change.wording, turned).riders
        return improved + [rider.words for rider in riders if not self._is_the_point(rider)]

    def _sets_the_term(self, rider: Rider) -> bool:
        return any(topic == self._topic for topic, _, _ in self._change.terms_in(rider))

    def _is_the_point(self, rider: Rider) -> bool:
        change, stance = self._change, self._stance
        if rider.effect == "limits_clause" or self._sets_the_term(rider):
            return True
        if any(rider.start <= swap.new.start < rider.end for swap in change.swaps):
            return True
        figures = figures_in(rider.words)
        is_bare_figure = any(2 * (f.end - f.start) > len(rider.words) for f in figures)
        if is_bare_figure or (_MERE_PHRASE.fullmatch(rider.words) and not figures):
            return True
        checks = [*stance.refuses, *(check for step in stance.gives for check in step.accepts)]
        rest = all_sentences(change.wording[: rider.start] + change.wording[rider.end :])
        return any(
            self._meets([check], change.sentences) and not self._meets([check], rest)
            for check in checks
        )

    def _read(self) -> dict[str, str]:
        change, stance = self._change, self._stance
        if change.struck:
            is_first = overlaps(change.place, self._matter.place(stance.sections[0]))
            return dict(stance.struck or vocabulary(self._topic).silence) if is_first else {}
        terms = change.terms(self._topic)
        for term, was in self._paper.items():
            for swap in change.swaps:
                new = {term: swap.new.value}
                is_own = swap.exact and same_value(swap.old.value, was)
                if is_own and (term not in terms or exceeds(self._matter, self._topic, new, terms)):
                    terms |= new
        return terms

    def _meets(self, checks: Iterable[PhraseCheck], said: list[Sentence]) -> bool:
        return any(holds(check, said, self._matter.derived(Context).sides) for check in checks)
