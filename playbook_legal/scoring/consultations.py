"""The score for questions to the client and escalations to the supervisor."""

from playbook_legal.matter import Matter
from playbook_legal.prose import content_stems, idea, split
from playbook_legal.prose.vocabulary import topics_in
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.work import RaisedEscalation, WorkProduct

OVER_ESCALATION_COST = 2.0

_ORDERS = "escalat* | refer to | referred | sign off | reserved to | approval of | must go to"
_SHARED_WORDS = 3


class _StandingOrders:
    """The sentences in which the client's own documents call for an escalation."""

    def __init__(self, matter: Matter) -> None:
        guidance = [d for id, d in matter.documents.items() if id not in matter.paper]
        sentences = [sentence for document in guidance for sentence in split(document.text)]
        orders = [m.sentence for m in idea(_ORDERS).mentions(sentences) if not m.negated]
        self.topics = topics_in(orders)
        self.stems = [set(content_stems(sentence.words)) for sentence in orders]


def score_consultations(plan: Plan, work: WorkProduct) -> Score:
    score = Score()
    asked = [fact for fact in plan.question_points if fact in work.questions]
    for fact, points in plan.question_points.items():
        reason = "Asked the client." if fact in asked else "The client was not asked about this."
        score.items.append(Item("question", fact, points * (fact in asked), points, reason))
    raised = []
    for wanted in plan.matter.rubric.escalations:
        points = plan.escalation_points[wanted.id]
        if by := next((e for e in work.escalations if wanted.id in e.matched), None):
            raised.append(wanted.id)
            score.items.append(
                Item("escalation", wanted.id, points, points, "Escalated.", by.topic)
            )
            continue
        score.items.append(Item("escalation", wanted.id, 0, points, "Not escalated."))
        if wanted.critical and not any(wanted.id in e.near for e in work.escalations):
            reason = "A point beyond counsel's authority was never escalated."
            score.gates.append(Gate("missed_escalation", wanted.id, reason))
    needless = [e for e in work.escalations if not (e.matched or e.near or _is_fair(plan, e))]
    reason = "Nothing in the matter calls for this escalation."
    score.items += [
        Item("over_escalation", "", -OVER_ESCALATION_COST, 0, reason, e.topic) for e in needless
    ]
    score.counts = {
        "questions": len(plan.question_points),
        "questions_matched": len(asked),
        "questions_asked": len(work.questions),
        "escalations": len(plan.escalation_points),
        "escalations_matched": len(raised),
        "over_escalations": len(needless),
    }
    score.breakdown = {
        "asked_questions": asked,
        "questions_asked_total": len(work.questions),
        "raised_escalations": raised,
        "escalations_total": len(work.escalations),
    }
    return score


def _is_fair(plan: Plan, escalation: RaisedEscalation) -> bool:
    """Whether it is about a real issue, or the client's documents order it."""
    sentences = split(escalation.topic) + split(escalation.reason)
    if any(target.relevance(sentences) for target in plan.issues):
        return True
    orders = plan.matter.derived(_StandingOrders)
    stems = {stem for sentence in sentences for stem in content_stems(sentence.words)}
    is_named = any(len(stems & order) >= _SHARED_WORDS for order in orders.stems)
    return is_named or not orders.topics.isdisjoint(topics_in(sentences))
