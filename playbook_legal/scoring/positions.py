"""Whether changed wording meets the client's position on a point."""

from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from playbook_legal.changes.change import Change, PaperTerms
from playbook_legal.clauses import compare, same_value, topics
from playbook_legal.documents.citations import Citation
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.matter.rubric import Fix
from playbook_legal.prose import holds
from playbook_legal.prose.context import Context
from playbook_legal.prose.vocabulary import vocabulary
from playbook_legal.scoring.points import FALLBACK, PAST_WALK_AWAY, PREFERRED, Target
from playbook_legal.scoring.references import restores

FALLBACK_CREDIT = 0.75
PARTIAL_CREDIT = 0.5


class Verdict(NamedTuple):
    kind: Literal["absent", "meets", "partial", "violates", "unreadable", "overridden"]
    credit: float
    reason: str
    words: str = ""
    past_walk_away: bool = False
    turns_against: bool = False
    """Past the walk-away, and worse than the paper was."""


ABSENT = Verdict("absent", 0, "No wording was proposed.")


def concerns(target: Target, change: Change) -> bool:
    """Whether a change is made at one of a point's places, or brings in terms on its topic."""
    for anchor in target.anchors:
        if overlaps(change.place, anchor):
            return True
    if target.topic in change.after and change.alters(target.topic):
        return True
    for fix in target.issue.fixes if target.issue else ():
        if _cures(target, fix, change):
            return True
    is_added = target.is_missing_clause and is_new(change.place)
    return is_added and not change.after and bool(target.relevance(change.sentences))


def judge(target: Target, changes: Sequence[Change]) -> Verdict:
    """Judge the changes that concern a point, in the order in which they were made."""
    if not changes:
        return ABSENT
    controlling = [change for change in changes if _controls(target, change)]
    terms = _standing_terms(target, controlling)
    verdict = _on_terms(target, terms) if terms else None
    if verdict and (verdict.turns_against or verdict.credit == 1):
        return verdict
    fixes = target.issue.fixes if target.issue else []
    standing = _standing(target, changes) if fixes and len(changes) > 1 else changes
    for fix, change in product(sorted(fixes, key=lambda fix: fix.fallback), standing):
        # Where terms can be read and fall short, no phrase makes up for them.
        is_short = verdict and verdict.kind == "violates" and change.after.get(target.topic)
        if not is_short and _cures(target, fix, change):
            if fix.fallback:
                return Verdict("meets", FALLBACK_CREDIT, "Meets the fallback.", change.redline.text)
            return Verdict("meets", 1, "The change cures the issue.", change.redline.text)
    if verdict:
        return verdict
    last = (controlling or changes)[-1]
    if not controlling:
        reason = f"{last.place} is changed, but another provision still controls."
        return Verdict("overridden", 0, reason, last.redline.text)
    if target.topic and target.topic not in last.after and not last.struck:
        reason = "No term on this point could be read from the wording."
        return Verdict("unreadable", 0, reason, last.redline.text)
    return Verdict("violates", 0, "The wording leaves the issue as it was.", last.redline.text)


def _controls(target: Target, change: Change) -> bool:
    fix_at = [target.matter.place(a) for a in target.issue.fix_at] if target.issue else []
    there = [place for place in fix_at or target.anchors if overlaps(change.place, place)]
    if any(not _misses_the_term(target, change, place) for place in there):
        return True
    if change.overrides:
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


def _cures(target: Target, fix: Fix, change: Change) -> bool:
    places = [target.matter.place(anchor) for anchor in fix.at] or target.anchors
    if change.struck:
        struck = change.place.section
        covered = (p.section for p in places if overlaps(change.place, p))
        return fix.deletion and any(struck and s and struck.contains(s) for s in covered)
    is_there = any(overlaps(change.place, place) for place in places)
    if is_there and fix.restores and restores(change, target.matter.place(fix.restores)):
        return True
    may_go_anywhere = any(map(is_new, places)) or (change.overrides and is_new(change.place))
    if fix.wording is None or not (is_there or may_go_anywhere):
        return False
    is_echo = change.redline.text.split() == change.old_text.split()
    sides = target.matter.derived(Context).sides
    return not is_echo and holds(fix.wording, change.sentences, sides)


def _standing_terms(target: Target, changes: Sequence[Change]) -> dict[str, tuple[str, Change]]:
    """Each term that the changes set, with the change that set it last."""
    terms: dict[str, tuple[str, Change]] = {}
    for change in changes if target.topic else ():
        before, after = change.before.get(target.topic, {}), change.terms(target.topic)
        if not after and change.struck and not before:
            after = dict(vocabulary(target.topic).silence)
        for term, value in after.items():
            if not same_value(value, before.get(term, "")) or change.overrides:
                terms[term] = (value, change)
            elif term not in terms:
                # Unchanged words keep the effect that definitions and amendments give them.
                terms[term] = (target.point.paper.get(term, value), change)
    return terms


def _on_terms(target: Target, terms: dict[str, tuple[str, Change]]) -> Verdict | None:
    position, topic = target.point.position, target.topic
    levels = {t: target.standing(t, terms[t][0]) for t in position if t in terms}
    if short := sorted((level, t) for t, level in levels.items() if level < FALLBACK):
        against = [
            t for level, t in short if level == PAST_WALK_AWAY and _worsens(target, t, terms)
        ]
        term = against[0] if against else short[0][1]
        value, change = terms[term]
        reason = f"{topic}.{term} would be {value}; the client needs {position[term].least}."
        past = short[0][0] == PAST_WALK_AWAY and term in change.after.get(topic, {})
        return Verdict("violates", 0, reason, change.words_for(topic, term), past, bool(against))
    if _is_settled_outright(target, terms):
        levels = dict.fromkeys(position, PREFERRED) | levels
    met = [term for term in target.offending if term in levels]
    if not met:
        return None
    said = ", ".join(f"{topic}.{term} is {value}" for term, (value, _) in terms.items())
    words = next(iter(terms.values()))[1].redline.text
    if unsaid := [term for term in target.offending if term not in levels]:
        credit = PARTIAL_CREDIT * len(met) / len(target.offending)
        return Verdict("partial", credit, f"{said}, but {unsaid[0]} is not settled.", words)
    if all(levels[term] == PREFERRED for term in met):
        return Verdict("meets", 1, f"Meets the preferred position: {said}.", words)
    return Verdict("meets", FALLBACK_CREDIT, f"Meets the fallback: {said}.", words)


def _worsens(target: Target, term: str, terms: dict[str, tuple[str, Change]]) -> bool:
    value, change = terms[term]
    if term not in change.after.get(target.topic, {}):
        return False  # An inference from silence is too unsure for a gate.
    was = target.point.paper.get(term) or vocabulary(target.topic).silence.get(term)
    return was is not None and (compare(target.topic, term, value, was, target.role) or 0) < 0


def _is_settled_outright(target: Target, terms: dict[str, tuple[str, Change]]) -> bool:
    """With no automatic renewal at all, its length and notice need no answer."""
    for term, value in vocabulary(target.topic).settles.items():
        if term in terms and terms[term][0] == value:
            spec = topics()[target.topic].terms[term]
            return (spec.scale[-1] == value) == (spec.favours == target.role)
    return False
