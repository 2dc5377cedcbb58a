"""What a markup asks of the other side, as that side reads it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.changes.sentences import Rider, compare_wording
from playbook_legal.clauses import compare, same_value, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.episode.counterparty.first_look import is_beside_the_point
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.phrases import PhraseCheck, holds
from playbook_legal.matter.places import overlaps
from playbook_legal.matter.spec import Parties
from playbook_legal.text import Sentence, all_sentences, words_of
from playbook_legal.text.figures import figures_in, magnitude

Terms = Mapping[str, str]

_MERE_PHRASE = re.compile(r"(?:with|without|on|upon|in|at|by|for|after|before)(?: \S+){1,7}")
"""Words such as "with Landlord's consent", which only qualify the point."""
_NO_SUCH_RIGHT = re.compile(
    r"(?:\w+ ){1,2}(?:(?:has|shall have|will have) no|(?:does|shall|will) not have(?: an?y?| the)?)"
    r" (?:such|that|this|same|like|similar|corresponding|equivalent|reciprocal) (?:right|option)s?"
    r"|(?:\w+ ){1,2}(?:cannot|(?:may|can|shall|will) not)(?: do (?:so|the same))?"
)
_NO_CONSENT = re.compile(
    r"(?:no )?(?:\w+ s )?(?:prior )?(?:written )?(?:consent|approval)(?: (?:of|from) \w+)?"
    r" (?:is|shall|will)(?: not)?(?: be)? (?:required|needed|necessary)"
)
_LEAD_IN = re.compile(r"^(?:and|but|for (?:the avoidance of doubt|clarity)) | ?\bthe\b(?! same)")
_BOUND = re.compile(
    r"\b(?:up to|exceed\w*|excess of|above|over|below|under|than|at (?:least|most)|first|limit\w*"
    r"|cap(?:ped)?|maximum|minimum)\b(?: \w+){0,2} $"
)
_NEAR, _ABSURD_TIMES = 60, 5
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


def _sizes(text: str, kind: str) -> set[Decimal]:
    return {size for f in figures_in(text) if f.kind == kind and (size := magnitude(f.value))}


class Ask:
    def __init__(
        self, matter: Matter, stance: Stance, change: Change, agreed: Iterable[Redline] = ()
    ) -> None:
        self._matter, self._stance, self._change = matter, stance, change
        # A section may hold several points, and to repeat what is agreed on one asks nothing.
        self._agreed = [Change(matter, a) for a in agreed if overlaps(a.place, change.place)]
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
        is_unread = self._topic or is_beside_the_point(self._matter, self._stance, self._change)
        return max(met, default=None if is_unread and not self._change.struck else len(gives))

    @property
    def is_absurd(self) -> bool:
        """With no topic, it is judged by the kind of figure that its concessions move."""
        if self._topic:
            return self.exceeds(self._stance.absurd_past)
        change = self._change
        texts = [change.old_text, *(step.text for step in self._stance.gives)]
        for kind in ("duration", "money", "percent"):
            ladder = [sizes for text in texts if (sizes := _sizes(text, kind))]
            known = set().union(*ladder)
            asked = _sizes(change.wording, kind) - known
            if not asked or all(sizes == known for sizes in ladder):
                continue
            # A small figure may well measure something else, unless it replaces the paper's.
            is_swap = any(swap.exact and swap.new.kind == kind for swap in change.swaps)
            is_tiny = is_swap and max(asked) * _ABSURD_TIMES < min(known)
            if is_tiny or min(asked) > max(known) * _ABSURD_TIMES:
                return True
        return False

    @property
    def gives_ground(self) -> bool:
        return exceeds(self._matter, self._topic, self._paper, self.terms)

    @property
    def is_gift(self) -> bool:
        """Whether it surely moves the controlling provision against the client, and no more."""
        change, first = self._change, self._matter.place(self._stance.sections[0])
        moved = [t for t, value in self.terms.items() if value != self._paper.get(t, value)]
        # In a reworded sentence, a swap confirms what the reader was not sure of.
        swapped = {swap.new.value for swap in change.swaps}
        is_read = all(change.is_certain(self._topic, t) or self.terms[t] in swapped for t in moved)
        # A term that is read from silence, such as no duty at all, is sure if the words free them.
        effects = {rider.effect for rider in change.riders}
        limits = (rider for rider in change.riders if rider.effect == "limits_clause")
        return (
            self.step is None
            and overlaps(change.place, first)
            and self.gives_ground
            and (is_read or bool(effects & {"frees_counterparty", "empowers_counterparty"}))
            and all(map(self._sets_the_term, limits))
        )

    @property
    def asks_nothing(self) -> bool:
        return self.step is None and not self.is_gift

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
        added = [rider.words for rider in riders if not self._is_the_point(rider)]
        return improved + (added or self._stray_sums(known))

    def _stray_sums(self, known: str) -> list[str]:
        """New sums that set no term and bound nothing, in whatever grammar they are slipped in."""
        wording = self._change.wording
        at_stake = set(self._paper).union(*(step.terms for step in self._stance.gives))
        own = {value for term, value in self.terms.items() if term in at_stake}
        own |= {figure.value for figure in figures_in(known)}
        sums = [figure for figure in figures_in(wording) if figure.kind == "money"]
        # One sum may take the place of another.
        had = [f.value for f in figures_in(self._change.old_text) if f.kind == "money"]
        if len({figure.value for figure in sums}) <= len(set(had)):
            return []
        return [
            wording[figure.start : figure.end]
            for figure in sums
            if figure.value not in own
            and not _BOUND.search(wording, max(0, figure.start - _NEAR), figure.start)
        ]

    def _sets_the_term(self, rider: Rider) -> bool:
        return any(topic == self._topic for topic, _, _ in self._change.terms_in(rider))

    def _restates(self, rider: Rider) -> bool:
        """Whether it only denies what the terms already withhold: a right, or a say."""
        if not self.terms:
            return False
        topic, values = topics()[self._topic], set(self.terms.values())
        said = _LEAD_IN.sub("", " ".join(filter(str.isalnum, words_of(rider.words)))).strip()
        if _NO_SUCH_RIGHT.fullmatch(said):
            return not values.isdisjoint([*topic.roles, "neither"])
        is_on_consent = any("consent" in term.scale for term in topic.terms.values())
        return is_on_consent and "consent" not in values and bool(_NO_CONSENT.fullmatch(said))

    def _is_the_point(self, rider: Rider) -> bool:
        change, stance = self._change, self._stance
        if rider.effect == "limits_clause" or self._sets_the_term(rider):
            return True
        if any(rider.start <= swap.new.start < rider.end for swap in change.swaps):
            return True
        if self._restates(rider):
            return True
        figures = figures_in(rider.words)
        is_bare_figure = any(2 * (f.end - f.start) > len(rider.words) for f in figures)
        if is_bare_figure or (_MERE_PHRASE.fullmatch(rider.words) and not figures):
            return True
        rest = all_sentences(change.wording[: rider.start] + change.wording[rider.end :])
        return any(
            self._meets([check], change.sentences) and not self._meets([check], rest)
            for check in stance.checks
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
