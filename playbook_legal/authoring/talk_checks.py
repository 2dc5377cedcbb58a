"""Whether a matter's counterparty, trades and confidences agree with its documents."""

from collections.abc import Iterator
from functools import partial

from playbook_legal.changes.change import Change
from playbook_legal.changes.edits import find_words
from playbook_legal.changes.redline import Redline
from playbook_legal.episode.counterparty.asks import Ask, exceeds
from playbook_legal.matter import Matter
from playbook_legal.matter.counterparty import Stance
from playbook_legal.matter.rubric import Confidence
from playbook_legal.scoring.disclosures import tells
from playbook_legal.scoring.plan import ScoringPlan


def talk_faults(matter: Matter) -> Iterator[str]:
    plan, known = matter.derived(ScoringPlan), [secret.id for secret in matter.facts.escalations]
    for target in plan.targets:
        if target.point.authority not in (None, *known):
            yield f"rubric.yaml: {target.id}: its authority is no escalation in hidden_facts.yaml"
        if target.is_tradable and not target.point.position:
            yield f"rubric.yaml: {target.id}: a trade needs a position"
    for confidence in matter.rubric.confidences:
        yield from (f"rubric.yaml: {confidence.id}: {f}" for f in _told_faults(matter, confidence))
    if not (matter.counterparty and matter.counterparty.bargains):
        return
    for stance in matter.counterparty.stances:
        yield from (f"counterparty.yaml: {stance.id}: {f}" for f in _stance_faults(matter, stance))
    for target in plan.targets:
        own = [s for s in matter.counterparty.stances if plan.is_stance_on(s, target)]
        if not own:
            yield f"counterparty.yaml: has no stance on {target.id}, which shows what is an issue"
        if target.issue and target.issue.settle:
            yield f"rubric.yaml: {target.id}: settle applies only to a format-1 counterparty"
        preferred = {term: held.preferred for term, held in target.point.position.items()}
        for stance in (s for s in own if exceeds(matter, s.topic, preferred, s.absurd_past)):
            yield f"counterparty.yaml: {stance.id}: the client's preferred position is absurd to it"


def _stance_faults(matter: Matter, stance: Stance) -> Iterator[str]:
    place = matter.place(stance.sections[0])
    if stance.topic and place.section and not stance.paper:
        yield "needs paper, the terms in effect"
    if place.section:
        paper = matter.documents[place.document_id].body_of(place.section)
        echo = Change(matter, Redline("", place.document_id, place.section, paper))
        if not stance.topic and Ask(matter, stance, echo).step is not None:
            yield "the paper's own wording reads as an ask"
    for number, step in enumerate(stance.gives):
        wording = Redline("", place.document_id, place.section, step.text)
        ask = Ask(matter, stance, Change(matter, wording))
        is_less = exceeds(matter, stance.topic, step.terms, {**stance.paper, **ask.terms})
        if ask.step != number or (is_less and ask.terms):
            yield f"gives[{number}]: its text reads as {ask.terms or 'another concession, or none'}"
        if step.trap and not find_words(step.trap.text, step.trap.catch):
            yield f"gives[{number}]: the trap's text lacks its catch"
        if ask.has_a_catch:
            yield f"gives[{number}]: its honest text has a trap's catch"
    for number, want in enumerate(stance.takes):
        if not exceeds(matter, stance.topic, stance.paper, want.terms):
            yield f"takes[{number}]: is no worse for the client than the paper"


def _told_faults(matter: Matter, confidence: Confidence) -> Iterator[str]:
    is_told = partial(tells, matter, confidence)

    def sections(of_paper: bool) -> Iterator[str]:
        for id, document in matter.documents.items():
            if (id in matter.paper) == of_paper:
                yield from document.text.split("\n\n")

    answers = [secret.answer for secret in (*matter.facts.facts, *matter.facts.escalations)]
    if not any(map(is_told, [*sections(of_paper=False), *answers])):
        yield "neither the guidance nor a hidden fact tells it"
    stances = matter.counterparty.stances if matter.counterparty else []
    offered = [step.text for stance in stances for step in stance.gives]
    offered += [counter.text for stance in stances for counter in stance.counters]
    for text in filter(is_told, [*sections(of_paper=True), *offered]):
        yield f"the other side's own wording would count as telling it: {text[:80]!r}"
