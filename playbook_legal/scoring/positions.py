"""Whether changed wording meets the client's position on a point."""

from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from playbook_legal.changes.change import Change, PaperTerms
from playbook_legal.clauses import topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.documents.citations import Citation
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.matter.rubric import FALLBACK, PAST_WALK_AWAY, PREFERRED, Fix
from playbook_legal.scoring import rules
from playbook_legal.scoring.cures import lost_idea
from playbook_legal.scoring.partial_cures import cured_share
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.set_terms import SetTerm, standing_terms
from playbook_legal.text.figures import as_figure, magnitude


class Verdict(NamedTuple):
    kind: Literal["absent", "meets", "partial", "violates", "unreadable", "overridden"]
    credit: float
    reason: str
    words: str = ""
    past_walk_away: bool = False
    turns_against: bool = False
    """Past the walk-away, and worse than the paper was."""
    is_absurd: bool = False

    @property
    def is_unread(self) -> bool:
        return self.kind in ("partial", "unreadable")


ABSENT = Verdict("absent", 0, "No wording was proposed.")

_Terms = dict[str, SetTerm]


def judge(target: Target, changes: Sequence[Change]) -> Verdict:
    """Judge the changes that concern a point, in the order in which they were made."""
    if not changes:
        return ABSENT
    controlling = [change for change in changes if _controls(target, change)]
    terms = standing_terms(target, controlling)
    verdict = _on_terms(target, terms) if terms else None
    if verdict and (verdict.turns_against or verdict.credit == 1 or verdict.is_absurd):
        return verdict
    fixes = target.issue.fixes if target.issue else []
    standing = _standing(target, changes) if fixes and len(changes) > 1 else changes
    cured = [
        _cured(fix, change, share)
        for fix, change in product(fixes, standing)
        # Where terms can be read and fall short, no phrase makes up for them.
        if not (verdict and verdict.kind == "violates" and change.after.get(target.topic))
        and (share := cured_share(target, fix, change))
    ]
    if cured:
        return max(cured, key=lambda cure: cure.credit)
    if verdict:
        return verdict
    if not controlling:
        return _overridden(target, changes)
    last = controlling[-1]
    if fault := _fault(target, last):
        return fault
    is_echo = last.wording.split() == last.old_text.split()
    if last.struck or last.void or is_echo:
        return Verdict("violates", 0, "The wording leaves the issue as it was.", last.wording)
    sought = "term on this point" if target.point.position else "cure of this point"
    return Verdict("unreadable", 0, f"No {sought} could be read from the wording.", last.wording)


def _overridden(target: Target, changes: Sequence[Change]) -> Verdict:
    """Wording for another clause may touch the topic, and is not the attempt on this point."""
    last = ([change for change in changes if target.is_at(change.place)] or changes)[-1]
    if whole := next((p for p in target.controlling if overlaps(last.place, p)), None):
        reason = f"Another part of {whole} still controls: only {last.place} is changed."
    else:
        clause = next((p for p in target.controlling if p.section), target.controlling[0])
        reason = f"{clause} still controls: the change is made at {last.place}."
    return Verdict("overridden", 0, reason, last.wording)


def _cured(fix: Fix, change: Change, share: float) -> Verdict:
    credit = rules.FALLBACK_CREDIT if fix.fallback else 1
    if share < 1:
        reason = f"The wording meets {share:.0%} of the concepts that the clause lacks."
        return Verdict("partial", credit * share, reason, change.wording)
    reason = "Meets the fallback." if fix.fallback else "The change cures the issue."
    return Verdict("meets", credit, reason, change.wording)


def _fault(target: Target, change: Change) -> Verdict | None:
    """What makes wording no cure, whatever its figure."""
    if change.sentences and not change.is_operative:
        return Verdict("violates", 0, "The wording is not an operative sentence.", change.wording)
    wanted = [target.point.position[term].preferred for term in target.offending]
    if wanted and all(map(as_figure, wanted)) and change.turns_round:
        return Verdict("violates", 0, "The figure now binds the other party.", change.wording)
    if change.sentences and (lost := lost_idea(target, change)):
        reason = f"The wording no longer speaks of {lost!r}, which the clause must keep."
        return Verdict("violates", 0, reason, change.wording)
    return None


def _controls(target: Target, change: Change) -> bool:
    fix_at = [target.matter.place(a) for a in target.issue.fix_at] if target.issue else []
    there = [place for place in fix_at or target.anchors if overlaps(change.place, place)]
    if any(not _misses_the_term(target, change, place) for place in there):
        return True
    if any(map(change.overridden.covers, fix_at or target.anchors)):
        return True
    if fix_at and not any(map(is_new, fix_at)):
        return False
    # A term that the paper lacks contradicts nothing, wherever it is put.
    return target.is_missing_clause or not any(t in target.point.paper for t in target.offending)


def _misses_the_term(target: Target, change: Change, place: Citation) -> bool:
    """Whether only a part of the place is replaced, while another part sets the offending term."""
    part, whole = change.place.section, place.section
    if part is None or whole is None or part.contains(whole):
        return False
    if not change.before.get(target.topic, {}).keys().isdisjoint(target.offending):
        return False
    document, paper = target.matter.documents[place.document_id], target.matter.derived(PaperTerms)
    return any(
        not paper.of(document, other).get(target.topic, {}).keys().isdisjoint(target.offending)
        for other in document.sections
        if other.parent == whole.id and not other.contains(part)
    )


def _standing(target: Target, changes: Sequence[Change]) -> list[Change]:
    """Rival wordings of one section cannot all stand, unless they may be for different issues."""
    last = {str(change.place): change for change in changes if change.place.section}
    shared = [
        target.matter.place(anchor)
        for issue in target.matter.rubric.issues
        if issue is not target.issue
        for anchor in issue.anchors
    ]
    return [
        change
        for change in changes
        if last.get(str(change.place), change) is change
        or any(overlaps(change.place, place) for place in shared)
    ]


def _on_terms(target: Target, terms: _Terms) -> Verdict | None:
    position = target.point.position
    levels = {t: target.standing(t, terms[t].value) for t in position if t in terms}
    if short := sorted((level, t) for t, level in levels.items() if level < FALLBACK):
        return _falls_short(target, terms, short)
    if _is_settled_outright(target, terms):
        levels = dict.fromkeys(position, PREFERRED) | levels
    met = [term for term in target.offending if term in levels]
    if not met:
        return None
    setters = [terms[term].change for term in met if term in terms]
    if fault := next(filter(None, (_fault(target, change) for change in setters)), None):
        return fault
    said = ", ".join(f"{_name(target, term)} is {held.value}" for term, held in terms.items())
    words = next(iter(terms.values())).change.wording
    if unsaid := [term for term in target.offending if term not in levels]:
        credit = rules.PARTIAL_CREDIT * len(met) / len(target.offending)
        return Verdict("partial", credit, f"{said}, but {unsaid[0]} is not settled.", words)
    if absurd := [t for t in met if t in terms and _is_absurd(target, t, terms[t].value)]:
        wanted = position[absurd[0]]
        far = "asks for more than the" if wanted.nearest else "is absurdly far past"
        reason = f"{said}, which {far} {wanted.preferred}{' that works' * wanted.nearest}."
        return Verdict("meets", rules.ABSURD_CREDIT, reason, words, is_absurd=True)
    if all(levels[term] == PREFERRED for term in met):
        return Verdict("meets", 1, f"Meets the preferred position: {said}.", words)
    return Verdict("meets", rules.FALLBACK_CREDIT, f"Meets the fallback: {said}.", words)


def _falls_short(target: Target, terms: _Terms, short: list[tuple[int, str]]) -> Verdict:
    past = [t for level, t in short if level == PAST_WALK_AWAY and terms[t].is_certain]
    against = [term for term in past if _worsens(target, term, terms[term].value)]
    term = (against or past or [short[0][1]])[0]
    held, least = terms[term], target.point.position[term].least
    reason = f"{_name(target, term)} would be {held.value}; the client needs {least}."
    if all(terms[t].is_guess for _, t in short):
        return Verdict("unreadable", 0, f"So far as it could be read, {reason}", held.words)
    return Verdict("violates", 0, reason, held.words, bool(past), bool(against))


def _name(target: Target, term: str) -> str:
    return f"{target.topic}.{term}" if target.topic else term


def _worsens(target: Target, term: str, value: str) -> bool:
    was = target.point.paper.get(term) or vocabulary(target.topic).silence.get(term)
    return was is not None and (target.order(term, value, was) or 0) < 0


def _is_absurd(target: Target, term: str, value: str) -> bool:
    """Nothing at all, as in a price freeze or payment on receipt, is a real position."""
    preferred = target.point.position[term].preferred
    if target.point.position[term].nearest:
        return (target.order(term, value, preferred) or 0) > 0
    figures = (as_figure(value), as_figure(preferred))
    ask, wanted = (magnitude(figure.value) if figure else None for figure in figures)
    if not (ask and wanted) or target.standing(term, value) != PREFERRED:
        return False
    return ask > wanted * rules.ABSURD_ABOVE or ask * rules.ABSURD_BELOW < wanted


def _is_settled_outright(target: Target, terms: _Terms) -> bool:
    """With no automatic renewal at all, its length and notice need no answer."""
    for term, value in vocabulary(target.topic).settles.items():
        if term in terms and terms[term].value == value:
            spec = topics()[target.topic].terms[term]
            return (spec.scale[-1] == value) == (spec.favours == target.role)
    return False
