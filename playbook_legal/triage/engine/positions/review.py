"""A contract's terms, read by the clause reader and held against a playbook."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from playbook_legal import clauses
from playbook_legal.documents.reading import document_from_text
from playbook_legal.matter.rubric import FALLBACK
from playbook_legal.text.parties import OPPOSITE
from playbook_legal.text.values import size_of
from playbook_legal.triage.engine.findings import PositionReport, RuleFinding, Sides
from playbook_legal.triage.engine.matching import Reading
from playbook_legal.triage.engine.pack import RedlineRecipe, Threshold
from playbook_legal.triage.engine.passages import FoldedSentence
from playbook_legal.triage.engine.patterns import Compiler, Pattern
from playbook_legal.triage.engine.positions.playbook import Playbook, PlaybookPoint
from playbook_legal.triage.engine.positions.words import (
    core_topic,
    position_in_words,
    sentence_patterns,
    statement,
    stock_wording,
    term_name,
)
from playbook_legal.triage.engine.redlines import Drafter, Recipe, Site
from playbook_legal.triage.engine.redlines.figures import figure_for
from playbook_legal.triage.engine.redlines.fitting import Span
from playbook_legal.triage.engine.statements import Cast

_LONGEST_CLAUSE = 6_000
_STANDINGS = ("past walk-away", "short", "fallback", "preferred")
_TAKES_THE = re.compile(r"United|Islands|Republic|District|Isle|Netherlands|Philippines|Bahamas")
_LARGER_PLACE = re.compile(r",?\s*(?:\(|(?:and |in |of )?(?:the )?(?:federal|[A-Z][a-z.]|USA))")
_LAWS_OF = re.compile(r"(?:[Ll]aws?|and)\s+of\s+(?:the\s+)?[A-Z]")
_ROLE_SLOT = re.compile(r"\{(\w+)('s)?\}")


@dataclass(frozen=True)
class _Found:
    point: PlaybookPoint
    term: str
    value: str
    standing: int
    certain: bool
    words: Span
    figure: Span | None
    sentence: FoldedSentence
    clause: Span

    @property
    def key(self) -> str:
        return f"{self.point.topic}.{self.term}"


def rule_id(topic: str, term: str) -> str:
    return f"playbook.{topic}.{term}".replace("_", "-")


class CompiledPlaybook(NamedTuple):
    playbook: Playbook
    patterns: dict[str, list[Pattern]]
    """By topic, for a sentence that is on it."""


def compile_playbook(playbook: Playbook, compiler: Compiler) -> CompiledPlaybook:
    topics = (point.topic for point in playbook.points)
    patterns = {topic: list(map(compiler.compile, sentence_patterns(topic))) for topic in topics}
    return CompiledPlaybook(playbook, patterns)


class PlaybookReview:
    def __init__(
        self,
        compiled: CompiledPlaybook,
        text: str,
        sentences: Sequence[FoldedSentence],
        sides: Sides,
    ) -> None:
        self._playbook, self._patterns = compiled
        self._text, self._sentences, self._sides = text, sentences, sides
        self._ends, self._cast = [sentence.end for sentence in sentences], Cast(sides.parties)
        self._found = [
            found
            for clause in (_clauses(text) if sentences else ())
            for point in self._playbook.points
            for found in self._read(point, clause)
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
            start, end, _ = each.sentence
            finding = _finding(each, self._text, start, end)
            role = self._playbook.role_in(each.point.topic)
            if drafter and (recipe := _recipe(each, role)):
                matched = max(start, each.words[0]), min(end, max(start, each.words[1]))
                site = Site(matched, each.figure, clause=each.clause)
                finding = drafter.redlined(finding, recipe, site)
            elif drafter:
                finding = replace(finding, withheld="the playbook gives no wording for it")
            yield finding

    def _read(self, point: PlaybookPoint, clause: Span) -> Iterator[_Found]:
        role, (start, end), text = self._playbook.role_in(point.topic), clause, self._text
        named = ((role, self._sides.ours), (OPPOSITE.get(role, ""), self._sides.theirs))
        parties = {role: party.names for role, party in named if party and role}
        for name, term in clauses.read_terms(text[start:end], point.topic, parties).items():
            words = start + term.start, start + term.end
            figure = figure_for(text, words, term.value)
            at = bisect_right(self._ends, (figure or words)[1] - 1)
            sentence = self._sentences[min(at, len(self._ends) - 1)]
            if point.topic == "governing_law":
                figure = _place_named(text, sentence, term.value)
            if name in point.position and self._is_on(point.topic, sentence):
                standing = self._playbook.standing(point, name, term.value)
                places = words, figure, sentence, clause
                yield _Found(point, name, term.value, standing, term.certain, *places)

    def _is_on(self, topic: str, sentence: FoldedSentence) -> bool:
        sides, patterns = self._sides, self._patterns[topic]
        place = sides.parties.index(sides.ours) if sides.ours else 0
        is_first = self._playbook.role_in(topic) == clauses.topics()[topic].roles[0]
        reading = Reading(sentence, self._cast if sides.ours else Cast(()), ())
        first = place if is_first else 1 - place
        return not patterns or any(reading.find(pattern, first) for pattern in patterns)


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


def _recipe(found: _Found, role: str) -> Recipe | None:
    point, term = found.point, found.term
    position = point.position[term]
    stock = stock_wording(point.topic, term, position.preferred)
    if found.figure and size_of(position.preferred):
        wording = RedlineRecipe(replace=position.preferred)
    elif found.figure and point.topic == "governing_law":
        article = "the " if _TAKES_THE.search(position.preferred) else ""
        wording = RedlineRecipe(replace=article + position.preferred)
    elif point.wording:
        wording = RedlineRecipe(sentence=point.wording)
    elif stock:
        stock = _ROLE_SLOT.sub(lambda slot: _our_slot(slot, role), stock)
        wording = RedlineRecipe(sentence=f"Notwithstanding the foregoing, {stock}.")
    else:
        return None
    limit = Threshold(topic=point.topic, term=term, role=role or "any", limit=position.least)
    return Recipe(wording, threshold=limit)


def _place_named(text: str, sentence: FoldedSentence, place: str) -> Span | None:
    """Where the sentence names the place, if it does so once: a second mention may be the forum."""
    name = r"\s+".join(map(re.escape, place.split()))
    pattern = re.compile(
        rf"\b(?:the\s+)?(?:(?:state|commonwealth|province)\s+of\s+)?{name}\b", re.I
    )
    found = list(pattern.finditer(text, sentence.start, sentence.end))
    is_whole = len(found) == 1 and not _LARGER_PLACE.match(text, found[0].end())
    is_alone = len(_LAWS_OF.findall(text, sentence.start, sentence.end)) <= 1
    return found[0].span() if is_whole and is_alone else None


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
