"""A rubric's point, resolved against its matter: where it is, and how a value stands to it."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.changes.edits import find_words
from playbook_legal.changes.swaps import Swap
from playbook_legal.clauses import compare
from playbook_legal.clauses.registry import find_topic
from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.places import counts_for, is_new, overlaps
from playbook_legal.matter.rubric import FALLBACK, Decoy, Issue, Point
from playbook_legal.scoring.rules import SEVERITY_WEIGHTS
from playbook_legal.text import content_stems, words_of
from playbook_legal.text.figures import compare_written, figures_in


class Span(NamedTuple):
    document_id: str
    start: int
    end: int

    def shared_with(self, other: "Span") -> int:
        """How many characters the two have in common."""
        if self.document_id != other.document_id:
            return 0
        return max(0, min(self.end, other.end) - max(self.start, other.start))


class Target:
    def __init__(self, matter: Matter, point: Point) -> None:
        self.matter = matter
        self.point = point
        self.issue = point if isinstance(point, Issue) else None
        self.is_tradable = isinstance(point, Decoy) and point.trade
        self.weight = SEVERITY_WEIGHTS[self.issue.severity] if self.issue else 0
        self.id = point.id
        self.topic = point.topic or ""
        self.anchors = [matter.place(anchor) for anchor in point.anchors]
        self.role = matter.client_role(find_topic(self.topic).roles) if self.topic else ""
        self.is_missing_clause = any(map(is_new, self.anchors))

    def is_at(self, place: Citation) -> bool:
        return any(overlaps(place, anchor) for anchor in self.anchors)

    def clause_at(self, place: Citation | None) -> Citation:
        """Its own clause at a place, which may be a whole article with other clauses in it."""
        there = (a for a in self.anchors if place and (overlaps(place, a) or counts_for(place, a)))
        return next(there, self.anchors[0])

    @cached_property
    def controlling(self) -> list[Citation]:
        """The places at which wording can change it."""
        fix_at = self.issue.fix_at if self.issue else []
        return [self.matter.place(anchor) for anchor in fix_at] or self.anchors

    def order(self, term: str, a: str, b: str) -> int | None:
        """Above 0 where ``a`` is better for the client than ``b``; None where there is no order."""
        if self.topic:
            return compare(self.topic, term, a, b, self.role)
        position = self.point.position[term]
        # A figure with no topic improves in the direction that the client wants it moved.
        others = (self.point.paper[term], position.limit)
        better = next(
            filter(None, (compare_written(position.preferred, other) for other in others)), None
        )
        order = compare_written(a, b)
        return order if not order else better and order * better

    def standing(self, term: str, value: str) -> int:
        """How a value stands to the client's position on a term."""
        return self.point.position[term].standing(value, partial(self.order, term))

    def is_met_by(self, terms: Mapping[str, str]) -> bool:
        """Whether each of these terms that it has a position on is at the fallback or better."""
        return all(
            self.standing(t, terms[t]) >= FALLBACK for t in self.point.position if t in terms
        )

    @cached_property
    def offending(self) -> list[str]:
        """The terms on which the paper falls short of the position, or is silent."""
        paper = self.point.paper
        terms = list(self.point.position)
        short = [t for t in terms if t not in paper or self.standing(t, paper[t]) < FALLBACK]
        return short or terms

    @cached_property
    def clauses(self) -> list[tuple[Span, str]]:
        """The wording of each anchor that the paper has."""
        return [
            (
                Span(anchor.document_id, anchor.section.body_start, anchor.section.end),
                self.matter.documents[anchor.document_id].body_of(anchor.section),
            )
            for anchor in self.anchors
            if anchor.section
        ]

    def find(self, words: str) -> list[Span]:
        """Where the anchors have these words."""
        return [
            Span(span.document_id, span.start + start, span.start + end)
            for span, text in self.clauses
            for start, end in find_words(text, words)
        ]

    @cached_property
    def offending_words(self) -> list[Span]:
        listed = self.issue.offending if self.issue else []
        return [span for words in listed for span in self.find(words)]

    @cached_property
    def figures(self) -> list[tuple[Span, str]]:
        """Each figure that the anchors hold, with its value."""
        return [
            (Span(span.document_id, span.start + f.start, span.start + f.end), f.value)
            for span, text in self.clauses
            for f in figures_in(text)
        ]

    @cached_property
    def marks(self) -> frozenset[str]:
        """The words and figures that may tell it from another point on its topic."""
        point = self.point
        texts = [point.title, point.about or "", *(text for _, text in self.clauses[:1])]
        wanted = (value for p in point.position.values() for value in (p.preferred, p.least))
        stems = content_stems(words_of(" ".join(texts)))
        return frozenset([*stems, *point.paper.values(), *wanted])

    def places_of(self, term: str) -> list[Span]:
        """Where the paper's figure for a term stands, within the offending words if it is there."""
        paper = self.point.paper.get(term, "")
        places = [span for span, value in self.figures if compare_written(value, paper) == 0]
        marked = [p for p in places if any(map(p.shared_with, self.offending_words))]
        return list(dict.fromkeys(marked or places))

    def swapped(self, term: str, change: Change) -> Swap | None:
        """The figure that a change puts in each of those places, if it puts the same in all."""
        section, id = change.place.section, change.place.document_id
        if section is None:
            return None
        by_start = {section.body_start + swap.old.start: swap for swap in change.swaps}
        whole = Span(id, section.start, section.end)
        own = [by_start.get(span.start) for span in self.places_of(term) if span.shared_with(whole)]
        swaps = [swap for swap in own if swap]
        if len(swaps) < len(own) or len({swap.new.value for swap in swaps}) != 1:
            return None
        return min(swaps, key=lambda swap: swap.exact)
