"""A contract's terms, read by the clause reader and held against a playbook."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playbook_legal import clauses
from playbook_legal.documents.reading import document_from_text
from playbook_legal.matter.rubric import FALLBACK
from playbook_legal.text.parties import OPPOSITE
from playbook_legal.text.values import size_of
from playbook_legal.triage.engine.findings import PositionReport, RuleFinding, Sides
from playbook_legal.triage.engine.pack import RedlineRecipe, Threshold
from playbook_legal.triage.engine.passages import FoldedSentence
from playbook_legal.triage.engine.positions.playbook import Playbook, PlaybookPoint
from playbook_legal.triage.engine.positions.words import (
    core_topic,
    position_in_words,
    statement,
    stock_wording,
    term_name,
)
from playbook_legal.triage.engine.redlines import Drafter, Recipe, Site
from playbook_legal.triage.engine.redlines.figures import figure_for
from playbook_legal.triage.engine.redlines.fitting import Span

_LONGEST_CLAUSE = 6_000
_STANDINGS = ("past walk-away", "short", "fallback", "preferred")
_ROLE_SLOT = re.compile(r"\{(\w+)('s)?\}")


@dataclass(frozen=True)
class _Found:
    point: PlaybookPoint
    term: str
    value: str
    standing: int
    words: Span
    clause: Span
    certain: bool

    @property
    def key(self) -> str:
        return f"{self.point.topic}.{self.term}"


def rule_id(topic: str, term: str) -> str:
    return f"playbook.{topic}.{term}".replace("_", "-")


class PlaybookReview:
    def __init__(
        self, playbook: Playbook, text: str, sentences: Sequence[FoldedSentence], sides: Sides
    ) -> None:
        self._playbook, self._text, self._sentences = playbook, text, sentences
        self._ends = [sentence.end for sentence in sentences]
        self._found = [
            found
            for clause in (_clauses(text) if sentences else ())
            for point in playbook.points
            for found in self._read(point, clause, sides)
        ]

    def positions(self) -> Iterator[PositionReport]:
        """The worst that the contract has on each term."""
        for point in self._playbook.points:
            for term in point.position:
                name = term_name(point.topic, term)
                here = [each for each in self._found if each.point is point and each.term == term]
                if worst := min(here, key=lambda each: each.standing, default=None):
                    has, at = statement(point.topic, term, worst.value), worst.words[0]
                    yield PositionReport(point.topic, term, name, _status(worst), has, at)
                else:
                    yield PositionReport(point.topic, term, name, "not found")

    def overrules(self, finding: RuleFinding, term: str | None) -> bool:
        """A general rule on a term gives way in a clause where the playbook has judged it."""
        return term is not None and any(
            each.key == term and each.clause[0] < finding.end and finding.start < each.clause[1]
            for each in self._found
        )

    def departures(self, drafter: Drafter | None) -> Iterator[RuleFinding]:
        for each in (each for each in self._found if each.standing < FALLBACK):
            figure = figure_for(self._text, each.words, each.value)
            at = bisect_right(self._ends, (figure or each.words)[1] - 1)
            start, end, _ = self._sentences[min(at, len(self._ends) - 1)]
            finding = _finding(each, self._text, start, end)
            role = self._playbook.role_in(each.point.topic)
            if drafter and (recipe := _recipe(each, role, has_figure=figure is not None)):
                matched = max(start, each.words[0]), min(end, max(start, each.words[1]))
                finding = drafter.redlined(
                    finding, recipe, Site(matched, figure, None, each.clause)
                )
            yield finding

    def _read(self, point: PlaybookPoint, clause: Span, sides: Sides) -> Iterator[_Found]:
        role, (start, end) = self._playbook.role_in(point.topic), clause
        named = ((role, sides.ours), (OPPOSITE.get(role, ""), sides.theirs))
        parties = {role: party.names for role, party in named if party and role}
        for name, term in clauses.read_terms(self._text[start:end], point.topic, parties).items():
            if name in point.position:
                standing = self._playbook.standing(point, name, term.value)
                words = start + term.start, start + term.end
                yield _Found(point, name, term.value, standing, words, clause, term.certain)


def _finding(found: _Found, text: str, start: int, end: int) -> RuleFinding:
    point, term = found.point, found.term
    is_past = _status(found) == "past walk-away"
    reason = [
        f"Under the contract, {statement(point.topic, term, found.value)}.",
        position_in_words(point.topic, term, point.position[term]),
        point.reason,
    ]
    title = point.title or term_name(point.topic, term)
    return RuleFinding(
        rule_id=rule_id(point.topic, term),
        severity="critical" if is_past and found.certain else point.severity,
        kind="threshold",
        title=f"{title}: {'past our walk-away' if is_past else 'short of our position'}",
        reason=" ".join(filter(None, reason)),
        cuad_category=None,
        start=start,
        end=end,
        snippet=text[start:end],
        value=found.value,
        topic=core_topic(point.topic, term),
    )


def _status(found: _Found) -> str:
    """Only a walk-away that the playbook states can be passed."""
    is_stated = found.point.position[found.term].walk_away
    return _STANDINGS[found.standing or int(not is_stated)]


def _recipe(found: _Found, role: str, *, has_figure: bool) -> Recipe | None:
    point, term = found.point, found.term
    position = point.position[term]
    stock = stock_wording(point.topic, term, position.preferred)
    if has_figure and size_of(position.preferred):
        wording = RedlineRecipe(replace=position.preferred)
    elif point.wording:
        wording = RedlineRecipe(sentence=point.wording)
    elif stock:
        stock = _ROLE_SLOT.sub(lambda slot: _our_slot(slot, role), stock)
        wording = RedlineRecipe(sentence=f"Notwithstanding the foregoing, {stock}.")
    else:
        return None
    limit = Threshold(topic=point.topic, term=term, role=role or "any", limit=position.least)
    return Recipe(wording, threshold=limit)


def _our_slot(slot: re.Match[str], role: str) -> str:
    if slot[1] not in OPPOSITE:
        return slot[0]
    return ("{us}", "{our}", "{them}", "{their}")[2 * (slot[1] != role) + bool(slot[2])]


def _clauses(text: str) -> Iterator[Span]:
    """Each section's own wording with its lettered items; or, if that is long, its parts."""
    sections = [
        x for x in document_from_text(text, id="contract").sections if x.kind != "subsection"
    ]
    ends = [*(section.start for section in sections[1:]), len(text)]
    for section, end in zip(sections, ends, strict=False):
        yield from _short_enough(text, section.body_start, end)


def _short_enough(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > _LONGEST_CLAUSE:
        last = start + _LONGEST_CLAUSE
        breaks = (text.rfind(mark, start + 1, last) + 1 for mark in ("\n\n", ". ", " "))
        cut = next(filter(None, breaks), last)
        yield start, cut
        start = cut
    if start < end:
        yield start, end
