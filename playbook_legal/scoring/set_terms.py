"""The value that each term of a point would have, once some changes are made."""

from collections.abc import Sequence
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.changes.swaps import Swap
from playbook_legal.clauses import same_value
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.scoring.points import Span, Target
from playbook_legal.text import all_sentences


class SetTerm(NamedTuple):
    value: str
    change: Change
    words: str
    is_certain: bool = False
    """Whether a gate may rest on it."""
    is_guess: bool = False
    """Whether it may be wrong, for all that the reader knows."""


def standing_terms(target: Target, changes: Sequence[Change]) -> dict[str, SetTerm]:
    """The latest change to move a term decides it."""
    terms: dict[str, SetTerm] = {}
    for change in changes:
        moved, unmoved = _set_by(target, change)
        terms = unmoved | terms | moved
    return terms


def _set_by(target: Target, change: Change) -> tuple[dict[str, SetTerm], dict[str, SetTerm]]:
    topic, paper = target.topic, target.point.paper
    before = change.before.get(topic, {})
    after = change.terms(topic) if topic else {}
    if topic and not after and change.struck and not before:
        after = dict(vocabulary(topic).silence)
    prevails = any(map(change.overridden.covers, target.anchors))
    moved, unmoved = {}, {}
    for term, value in after.items():
        certain, words = change.is_certain(topic, term), change.words_for(topic, term)
        held = SetTerm(value, change, words, certain, not (certain or change.struck))
        if _is_anothers(target, term, value, change):
            unmoved[term] = SetTerm(paper[term], change, change.wording)
        elif prevails or not same_value(value, before.get(term, "")):
            moved[term] = held
        else:
            # Unchanged words keep the effect that definitions and amendments give them.
            unmoved[term] = held._replace(value=paper.get(term, value), is_guess=False)
    for term in target.point.position:
        swap = target.swapped(term, change)
        if swap and _decides(swap, change, term in before, moved.get(term)):
            read = moved.get(term)
            is_confirmed = bool(read and read.is_certain and read.value == swap.new.value)
            is_alone = len(change.sentences) == len(all_sentences(change.old_text))
            certain = is_confirmed or (swap.exact and is_alone)
            moved[term] = SetTerm(swap.new.value, change, change.wording, certain, not swap.exact)
    if moved.keys() - after.keys():
        # The reader lost the clause, but the terms that a swap leaves alone stand as they were.
        kept = [t for t in before if t in paper and t not in after and _only_swaps(change)]
        unmoved |= {term: SetTerm(paper[term], change, change.wording) for term in kept}
    return moved, unmoved


def _decides(swap: Swap, change: Change, was_read: bool, read: SetTerm | None) -> bool:
    """A figure swapped in place needs no grammar, unless something was added to undo it."""
    if any(was_read or rider.effect == "limits_clause" for rider in change.riders):
        return False
    return swap.exact or read is None or read.is_guess


def _only_swaps(change: Change) -> bool:
    return all(swap.exact for swap in change.swaps)


def _is_anothers(target: Target, term: str, value: str, change: Change) -> bool:
    """Whether the value that was read replaces some other figure, while the point's own stays."""
    section = change.place.section
    others = [swap for swap in change.swaps if swap.exact and same_value(swap.new.value, value)]
    if section is None or not others or target.swapped(term, change):
        return False
    whole = Span(change.place.document_id, section.start, section.end)
    own = {
        span.start - section.body_start
        for span in target.places_of(term)
        if span.shared_with(whole)
    }
    return bool(own) and own.isdisjoint(swap.old.start for swap in change.swaps)
