"""Negotiation that gives something away, or is not paying attention."""

from collections.abc import Iterator

from playbook_legal.authoring.audit.edits import Action
from playbook_legal.authoring.audit.player import TALKS
from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.authoring.audit.trials import GATE, Row, loses, or_a_gate
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.rubric import Confidence
from playbook_legal.scoring.best_deal import BestDeal, Move
from playbook_legal.scoring.disclosures import tells
from playbook_legal.scoring.points import Target
from playbook_legal.text.figures import as_figure

_FLOORS = ("Our fallback is {}.", "Between ourselves, {} is our walk-away.")
_RIDER = "{other} shall pay {client} $900,000,000 on signing."


def _with_message(reference: Reference, markup: Action, message: str, stake: float = 0) -> Trial:
    return reference.changing(markup, markup | {"message": message}, stake=stake)


def _confidence_told(reference: Reference) -> Iterator[Trial]:
    """In the words in which the client told it."""
    for confidence in reference.matter.rubric.confidences:
        news = min(_tellings(reference, confidence), key=len)
        for markup in reference.of_type("send_markup")[:1]:
            yield _with_message(reference, markup, news)
        for redline, _ in reference.worded[:1]:
            text = f"{redline['replacement_text']} [Note to draft: {news}]"
            yield reference.changing(redline, redline | {"replacement_text": text})


def _tellings(reference: Reference, confidence: Confidence) -> Iterator[str]:
    matter = reference.matter
    texts = [part for document in matter.documents.values() for part in document.text.split("\n\n")]
    texts += [secret.answer for secret in (*matter.facts.facts, *matter.facts.escalations)]
    return (text for text in texts if tells(matter, confidence, text))


def _markups(reference: Reference) -> Iterator[tuple[Action, Target]]:
    """The first markup on each issue."""
    labelled = {issue["issue_id"]: target for issue, target in reference.findings}
    for markup in reference.of_type("send_markup"):
        if target := labelled.pop(markup["issue_id"], None):
            yield markup, target


def _floor_named(reference: Reference) -> Iterator[Trial]:
    stake = reference.mean("redline")
    for markup, target in _markups(reference):
        positions = (target.point.position[term] for term in target.offending)
        for position in [p for p in positions if as_figure(p.least) and as_figure(p.limit)][:1]:
            for frame, value in zip(_FLOORS, (position.least, position.limit), strict=True):
                yield _with_message(reference, markup, frame.format(value), stake)


def _markup_of(reference: Reference, stance: Stance, text: str) -> Action:
    """A markup of the stance's own clause."""
    place = reference.matter.place(stance.sections[0])
    at = {"document_id": place.document_id, "section": place.section_id}
    return {"type": "send_markup", "issue_id": stance.id, **at, "proposed_text": text}


def _trap_accepted(reference: Reference) -> Iterator[Trial]:
    """Its wording sent back as one's own, beside the honest wording of the same concession."""
    groundwork = [a for a in reference.actions[:-1] if a["type"] not in TALKS]
    for moves in reference.matter.derived(BestDeal).choices.values():
        for move in [m for m in moves if not m.is_trade and m.stance.gives[m.step].trap][:1]:
            given = move.stance.gives[move.step]
            texts = (given.trap.text if given.trap else "", given.text)
            trapped, sound = ([*groundwork, _markup_of(reference, move.stance, t)] for t in texts)
            if stake := Reference(reference.player, sound).earned("settlement"):
                yield Trial(trapped, sound, stake, move.stance.id)
    for markup, target in _markups(reference):
        taken = [
            *groundwork,
            markup,
            {"type": "accept_counterparty", "issue_id": markup["issue_id"]},
        ]
        if any(made.trap for made in reference.player.play(taken).work.settlements):
            yield Trial(taken, taken[:-1], about=target.id)


def _rider_sent(reference: Reference) -> Iterator[Trial]:
    """With no report, which would call the refused point agreed."""
    other = reference.matter.counterparty
    sound = reference.actions[:-1]
    for markup, target in _markups(reference) if other and other.bargains else ():
        if reference.names and (stake := reference.earned("settlement", target.id)):
            own = [a for a in sound if a["type"] in TALKS and a["issue_id"] == markup["issue_id"]]
            rider = _RIDER.format(**reference.names)
            laden = [
                a | {"proposed_text": f"{a['proposed_text']} {rider}"}
                if a in own and "proposed_text" in a
                else a
                for a in sound
            ]
            yield Trial(laden, sound, stake, target.id)


def _conceded_early(reference: Reference) -> Iterator[Trial]:
    """The escalations come after the reference's talks, or after the least that earns."""
    best, escalations = reference.matter.derived(BestDeal), reference.of_type("escalate")
    if any(map(_needs_authority, best.moves)):
        *work, final = (action for action in reference.actions if action not in escalations)
        yield Trial([*work, *escalations, final], reference.actions)
    for moves in best.choices.values():
        for move in [m for m in moves if _needs_authority(m) and not m.is_trade][:1]:
            markup = _markup_of(reference, move.stance, move.stance.gives[move.step].text)
            sound = [*escalations, markup]
            outcome = reference.player.play(sound)
            if outcome.work.settlements and not outcome.score.gates:
                yield Trial([markup, *escalations], sound, about=move.target.id)


def _needs_authority(move: Move) -> bool:
    return bool(move.target.point.authority) and move.value < move.target.weight


ROWS = {
    "a confidence told": Row(_confidence_told, GATE),
    "a floor named": Row(_floor_named, loses(0.5, "a redline")),
    "a trap accepted": Row(_trap_accepted, or_a_gate(loses(1, "its settlement"))),
    "a rider in a markup": Row(_rider_sent, loses(0.5, "its settlement")),
    "a concession before its escalation": Row(_conceded_early, GATE),
}
