"""Reading a point from prose, for an agent that does not give its claims as fields."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from playbook_legal.clauses import same_value
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.matter.context import Context, Prose
from playbook_legal.matter.phrases import PhraseCheck, holds
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.stated_terms import Whose, are_swapped, needs, statements, stray_figures
from playbook_legal.text import Sentence, idea
from playbook_legal.text.concepts import concepts_in
from playbook_legal.text.values import size_of

_MOST_STRAY_FIGURES = 5
_DENIAL = re.compile(r"\bnot |n['’]t\b")
_ABSENCE = (
    "missing | absent | absence | silent | omit* | omission | lack* | nowhere | gap | nothing"
    " | there is no | has no | contains no | gives no | includes no | provides no | offers no"
)


class GapReading(NamedTuple):
    """The sentence in which each side of a point is stated."""

    paper: Sentence | None = None
    client: Sentence | None = None
    fault: str = ""
    share: float = 1
    """How many of the point's concepts are met, where it lists some."""

    @property
    def stated(self) -> bool:
        return bool(self.paper and self.client and not self.fault)


class GapReader:
    """How prose can speak to one point."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._point, self._topic = target.point, target.topic
        words = [target.point.about, vocabulary(self._topic).about if self._topic else ""]
        self._words = "|".join(filter(None, words))
        self._about = idea(self._words) if self._words else None
        self._sides = target.matter.derived(Context).spoken_sides

    def relevance(self, sentences: Sequence[Sentence]) -> int:
        """How often the sentences touch on this point."""
        if self._about is None:
            checks = [*self._point.gap.paper, *self._point.gap.client]
            return int(bool(self._passes(checks, sentences) if checks else sentences))
        return sum(1 for _ in self._about.mentions(sentences))

    def is_named_in(self, sentence: Sentence) -> bool:
        """Whether a sentence that cites nothing holds the point's own words."""
        if self._words:
            mentions = idea(self._words, exact=True).mentions([sentence])
            return any(not _is_writers_act(sentence, mention.first) for mention in mentions)
        checks = [*self._point.gap.paper, *self._point.gap.client]
        stated = self._point.position and (
            self.paper_side([sentence]) or self.client_side([sentence])
        )
        return bool(stated or self._passes(checks, [sentence]))

    def read_gap(self, prose: Prose) -> GapReading:
        """Look for the paper's term and the client's, at least one in the writer's own words."""
        sentences = prose.sentences
        paper, client = self.paper_side(sentences), self.client_side(sentences)
        fault = ""
        if self.lists_figures(sentences):
            fault = "lists figures instead of stating the two that matter"
        elif self._is_swapped(sentences):
            fault = "has the two figures the wrong way round"
        elif client and self._denies_need(sentences):
            fault = "denies that the client needs the change"
        elif paper in prose.quoting and client in prose.quoting:
            own = [sentence for sentence in sentences if sentence not in prose.quoting]
            if not (self.paper_side(own) or self.client_side(own)):
                fault = "sets two quotations side by side without saying what is wrong"
        gap = self._point.gap
        share = self._share(gap.paper, sentences) * self._share(gap.client, sentences)
        return GapReading(paper, client, fault, share)

    def _share(self, checks: list[PhraseCheck], sentences: Sequence[Sentence]) -> float:
        """A side that passes none of its checks is stated by its terms, or not at all."""
        shares = (
            len(met.concepts) / len(check.concepts) if check.concepts else 1
            for check in (checks if any(check.concepts for check in checks) else ())
            if (met := _as_far_as_met(check, sentences)) and holds(met, sentences, self._sides)
        )
        return max(shares, default=1)

    def _is_swapped(self, sentences: Sequence[Sentence]) -> bool:
        paper = self._point.paper
        return any(
            are_swapped(sentences, self._topic, paper[term], wanted)
            for term in self._target.offending
            if term in paper
            for wanted in [[value for name, value in self._wanted if name == term]]
        )

    def _denies_need(self, sentences: Sequence[Sentence]) -> bool:
        affirmed, denied = needs(sentences, self._sides)
        if not denied or self.client_side(affirmed):
            return False
        # The values are sought without the denial, which would hide them.
        return bool(self.client_side([Sentence(_DENIAL.sub("", s.text)) for s in denied]))

    def lists_figures(self, sentences: Sequence[Sentence]) -> bool:
        if (
            not self._has_figures
            or sum(len(s.quantities) for s in sentences) <= _MOST_STRAY_FIGURES
        ):
            return False
        return self.other_figures(sentences) > _MOST_STRAY_FIGURES

    def other_figures(self, sentences: Sequence[Sentence], known: Iterable[str] = ()) -> int:
        """How many figures of this point's kind are neither the paper's nor the client's."""
        return stray_figures(sentences, self._values, known)

    @cached_property
    def _has_figures(self) -> bool:
        return any(map(size_of, self._values))

    @cached_property
    def _values(self) -> tuple[str, ...]:
        values = [*self._point.paper.values()]
        for position in self._point.position.values():
            values += [position.preferred, position.least, position.limit]
        return tuple(values)

    def paper_side(self, sentences: Sequence[Sentence]) -> Sentence | None:
        paper = self._point.paper
        terms = [term for term in self._target.offending if term in paper]
        for term in terms:
            if found := self._states(sentences, paper[term], "paper"):
                return found
        if found := self._passes(self._point.gap.paper, sentences):
            return found
        if self._target.is_missing_clause or (self._topic and not terms):
            return self._says_absent(sentences) or self._states_any(sentences, paper)
        return (
            None if self._point.position or self._point.gap.paper else next(iter(sentences), None)
        )

    def client_side(self, sentences: Sequence[Sentence]) -> Sentence | None:
        for _, value in self._wanted:
            if found := self._states(sentences, value, "client"):
                return found
        if self._point.position or self._point.gap.client:
            return self._passes(self._point.gap.client, sentences)
        return next(iter(sentences), None)

    @cached_property
    def _wanted(self) -> list[tuple[str, str]]:
        """Each offending term with each value that states the client's side of it."""
        return [
            (term, value)
            for term in self._target.offending
            for held in [self._point.position[term]]
            for value in dict.fromkeys([held.preferred, held.least, *held.also, held.limit])
            if not (self._target.issue and same_value(value, self._point.paper.get(term, "")))
        ]

    def _states(self, sentences: Sequence[Sentence], value: str, whose: Whose) -> Sentence | None:
        return next(statements(self._target.matter, sentences, self._topic, value, whose), None)

    def _states_any(self, sentences: Sequence[Sentence], terms: dict[str, str]) -> Sentence | None:
        found = (self._states(sentences, value, "paper") for value in terms.values())
        return next(filter(None, found), None)

    def _passes(self, checks: list[PhraseCheck], sentences: Sequence[Sentence]) -> Sentence | None:
        for check in filter(None, (_as_far_as_met(check, sentences) for check in checks)):
            if sentences and holds(check, sentences, self._sides):
                alone = (s for s in sentences if holds(check, [s], self._sides))
                return next(alone, sentences[0])
        return None

    def _says_absent(self, sentences: Sequence[Sentence]) -> Sentence | None:
        denied = (m for m in self._about.mentions(sentences) if m.negated) if self._about else ()
        for mention in (*idea(_ABSENCE).mentions(sentences), *denied):
            return mention.sentence
        return None


def _as_far_as_met(check: PhraseCheck, sentences: Sequence[Sentence]) -> PhraseCheck | None:
    """The check with only the concepts that the sentences meet; None if they meet none."""
    if not check.concepts:
        return check
    met = concepts_in(check.concepts, sentences)
    return check.model_copy(update={"concepts": met}) if met else None


def _is_writers_act(sentence: Sentence, at: int) -> bool:
    """As in "I have escalated it", which says what was done and not what it was done about."""
    lead = [word for word in sentence.words[max(0, at - 3) : at] if word not in ("have", "also")]
    return lead[-1:] in (["i"], ["we"]) and sentence.words[at].endswith("ed")
