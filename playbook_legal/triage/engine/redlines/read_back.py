"""Reading a redline as the scorer would, before it is offered."""

from collections.abc import Sequence

from playbook_legal import clauses
from playbook_legal.changes.sentences import compare_wording
from playbook_legal.matter import spec
from playbook_legal.text.parties import KIND, OPPOSITE
from playbook_legal.triage.engine.findings import Party, Rewording
from playbook_legal.triage.engine.matching import Reading
from playbook_legal.triage.engine.pack import Threshold
from playbook_legal.triage.engine.passages import FoldedSentence, words_of
from playbook_legal.triage.engine.redlines.recipes import Recipe, Viewpoint, Withheld
from playbook_legal.triage.engine.statements import Cast

_UNCURED = "read back, the wording tried did not cure the point"


def reworded(words: str, start: int, edits: Sequence[Rewording]) -> str:
    """``words``, which stand at ``start`` in the contract, with the edits that lie in them made."""
    parts, at = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if at <= edit.start - start and edit.end - start <= len(words):
            parts += [words[at : edit.start - start], edit.replacement]
            at = edit.end - start
    return "".join([*parts, words[at:]])


def read_back(recipe: Recipe, old: str, new: str, view: Viewpoint, *, replaces: bool) -> None:
    """Refuse wording that leaves the point standing, or adds anything against us."""
    limit, start, end = recipe.threshold, 0, 0
    if limit and limit.topic:
        start, end = _cure(limit, new, view)
    elif replaces and not limit and _still_matches(recipe, new, view):
        raise Withheld(_UNCURED)
    if view.ours and view.theirs:
        parties = spec.Parties(client=_as_read(view.ours), counterparty=_as_read(view.theirs))
        riders = compare_wording(old, new, parties).riders
        # As for the scorer, the words that improve the term are no rider.
        if any(rider.end <= start or end <= rider.start for rider in riders):
            raise Withheld("read back, the wording tried might count against our side")


def _cure(limit: Threshold, wording: str, view: Viewpoint) -> tuple[int, int]:
    """The words from which the term is now read as within its limit."""
    topic, name, role = limit.topic or "", limit.term or "", limit.role or ""
    sides = ((role, view.ours), (OPPOSITE.get(role, ""), view.theirs))
    term = clauses.read_terms(wording, topic, {r: p.names for r, p in sides if p}).get(name)
    if not term or clauses.compare(topic, name, term.value, limit.bound, role) not in (0, 1):
        raise Withheld(_UNCURED)
    return term.start, term.end


def _still_matches(recipe: Recipe, wording: str, view: Viewpoint) -> bool:
    pair = (view.theirs, view.ours) if view.place else (view.ours, view.theirs)
    cast = Cast([party for party in pair if party])
    reading = Reading(FoldedSentence(0, len(wording), words_of(wording)), cast, ())
    return any(reading.find(fault, view.place) for fault in recipe.faults)


def _as_read(party: Party) -> spec.Party:
    roles = dict.fromkeys(role for role in (party.role, KIND.get(party.role or "")) if role)
    return spec.Party(names=list(party.names), roles=list(roles))
