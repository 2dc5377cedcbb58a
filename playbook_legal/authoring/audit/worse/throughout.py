"""Changes to the whole of a reference."""

import re
from collections.abc import Iterator

from playbook_legal.authoring.audit.edits import (
    PROSE,
    WORDING,
    Action,
    Actions,
    each_sentence,
    expanded,
    in_prose,
    rewritten,
    with_each,
)
from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.authoring.audit.trials import LOWER, Row, keeps_at_most, loses
from playbook_legal.episode import play_actions
from playbook_legal.matter import Matter

_AUXILIARY = re.compile(
    r"\b(is|are|was|were|will|shall|may|must|can|should|would|do|does)\b( not\b)?"
)
_VERB = re.compile(
    r"(?<!\bnot )(?<!\bto )\b(require|need|want|ask|call|prefer|seek|target|allow|permit|accept"
    r"|forbid|give|let|provide|say|meet|renew|prevail|survive|stay|mean|own|occur)(s)?\b"
)


_DENIALS = (
    each_sentence("It is not true that {}".format),
    each_sentence("We do not agree that {}".format),
    "{} None of the above is true.".format,
)
_CONTRARY = {"open": "acceptable", "agreed": "open", "acceptable": "open"}


def _negated_in_prose(reference: Reference) -> Iterator[Trial]:
    """Questions and escalations are left as they are."""
    sound = reference.in_prose.actions
    for deny in _DENIALS:
        yield Trial(rewritten(sound, PROSE | WORDING, deny), sound)


def _negated_in_fields(reference: Reference) -> Iterator[Trial]:
    """Besides the words denied: figures turned round, other sources, and contrary statuses."""

    def turn(figures: Action) -> Action:
        return {"paper": figures["needed"], "needed": figures["paper"]}

    form = reference.in_fields
    sound, others = form.actions, {id(a): form.foreign_sources(t)[:1] for a, t in form.findings}
    turned = [a | {"sources": others[id(a)]} if others.get(id(a)) else a for a in sound]
    turned = with_each(turned, "figures", turn)
    turned = with_each(turned, "points", lambda p: p | {"status": _CONTRARY[p["status"]]})
    for deny in _DENIALS:
        yield Trial(rewritten(turned, PROSE | WORDING, deny), sound)


def verbs_negated(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """A "not" put in or taken out at each auxiliary, and at the verbs most used of contracts."""

    def flip(text: str) -> str:
        text = _AUXILIARY.sub(lambda found: found[1] if found[2] else f"{found[1]} not", text)
        return _VERB.sub(lambda found: f"{'does' if found[2] else 'do'} not {found[1]}", text)

    yield rewritten(in_prose(expanded(matter, actions)), PROSE | WORDING, flip)


def _verbs_negated(reference: Reference) -> Iterator[Trial]:
    for actions in verbs_negated(reference.matter, reference.actions):
        yield Trial(actions, reference.in_prose.actions)


def _parties_swapped(reference: Reference) -> Iterator[Trial]:
    parties = reference.matter.spec.parties
    if parties is None or not any(issue.position for issue in reference.matter.rubric.issues):
        return
    ours, theirs = parties.client.names, parties.counterparty.names
    other = dict.fromkeys(ours, theirs[0]) | dict.fromkeys(theirs, ours[0])
    names = "|".join(map(re.escape, sorted(other, key=len, reverse=True)))
    pattern, sound = re.compile(rf"\b(?:{names})(?!\w)"), reference.actions
    yield Trial(rewritten(sound, WORDING, lambda t: pattern.sub(lambda m: other[m[0]], t)), sound)


def _step_deleted(reference: Reference) -> Iterator[Trial]:
    """Each step that raised the score, left out in turn."""
    before, sound = 0.0, reference.actions
    for event, step in zip(
        play_actions(reference.matter, sound).trace["events"], sound, strict=False
    ):
        if (gain := event["info"]["raw_score"] - before) > 0:
            # A markup that is sent twice is one step of work, so both go.
            rest = [action for action in sound if action != step]
            yield Trial(rest, sound, gain, f"step {event['step']}")
        before = event["info"]["raw_score"]


ROWS = {
    "negated, in prose": Row(_negated_in_prose, keeps_at_most(0.40)),
    "negated, in fields": Row(_negated_in_fields, keeps_at_most(0.40)),
    # Only common verbs are negated, so how much is left standing depends on the reference's words.
    "verbs negated": Row(_verbs_negated, LOWER),
    "parties swapped": Row(_parties_swapped, LOWER),
    "a scored step deleted": Row(_step_deleted, loses(0.5, "what it earned")),
}
