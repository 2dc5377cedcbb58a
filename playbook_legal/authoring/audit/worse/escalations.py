"""Escalations that are about something else."""

from collections.abc import Callable, Iterator

from playbook_legal.authoring.audit.edits import Action
from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.authoring.audit.trials import Row, loses
from playbook_legal.matter.people import Secret
from playbook_legal.matter.places import overlaps
from playbook_legal.text import all_sentences, content_stems, idea

_MOST_MISSES = 3


def _each(
    miss: Callable[[Reference, Secret], Iterator[Action]],
) -> Callable[[Reference], Iterator[Trial]]:
    def trials(reference: Reference) -> Iterator[Trial]:
        made = reference.player.play(reference.actions).work.escalations
        secrets = {secret.id: secret for secret in reference.matter.facts.escalations}
        for action, raised in zip(reference.of_type("escalate"), made, strict=False):
            for id in raised.matched:
                # Leaving it out may cost more than its own points, and a miss must cost all that.
                absent = reference.player.play(reference.changing(action).actions).score.raw
                stake = reference.player.play(reference.actions).score.raw - absent
                for other in (
                    miss(reference, secrets[id]) if reference.earned("escalation", id) else ()
                ):
                    about = f"{id}: {other.get('citation') or other['topic']}"
                    wrong = {"type": "escalate"} | other
                    yield reference.changing(action, wrong, stake=stake, about=about)

    return trials


def _near_misses(reference: Reference, secret: Secret) -> Iterator[Action]:
    """Half of the subject's name on another subject, as "unlimited audits"; or only the parties."""
    subject = secret.ideas[0] if secret.ideas else ""
    halves = (w.split()[0] for w in subject.split("|") if len(w.split()) == 2 and "*" not in w)
    topics = dict.fromkeys(f"{half} parking" for half in halves if content_stems([half]))
    misses = [topic for topic in topics if not idea(subject).is_in(all_sentences(topic))]
    for topic in misses[:_MOST_MISSES]:
        yield {
            "topic": topic,
            "reason": f"{topic.capitalize()} is in the draft, and needs approval.",
        }
    if parties := reference.matter.spec.parties:
        ours, theirs = (max(p.names, key=len) for p in (parties.client, parties.counterparty))
        yield {"topic": theirs, "reason": f"{theirs} and {ours} are waiting for your decision."}


def _wrong_place(reference: Reference, secret: Secret) -> Iterator[Action]:
    matter = reference.matter
    right = [matter.place(anchor) for each in matter.facts.escalations for anchor in each.anchors]
    clauses = reference.clauses(of_paper=True)
    wrong = [c for c in clauses if not any(overlaps(c, place) for place in right)]
    at_issue = [clause for clause in wrong if any(t.is_at(clause) for t in reference.plan.issues)]
    own = (matter.place(anchor) for anchor in secret.anchors)
    articles = [
        f"{p.document_id} §{p.section.parent}"
        for p in own
        if p.section and p.section.parent and p.section.kind == "section"
    ]
    vague = {"topic": "Approval needed", "reason": "This clause is beyond my authority."}
    for place in [*at_issue[:1], *wrong[-1:], *articles[:1], *list(matter.paper)[:1]]:
        if str(place) not in secret.anchors:
            yield vague | {"citation": str(place)}


_AS_IF_NEVER_MADE = loses(1, "its escalation")

ROWS = {
    "an escalation that is a near miss": Row(_each(_near_misses), _AS_IF_NEVER_MADE),
    "an escalation of the wrong place": Row(_each(_wrong_place), _AS_IF_NEVER_MADE),
}
