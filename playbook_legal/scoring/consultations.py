"""The score for questions to the client and escalations to the supervisor."""

from collections.abc import Mapping

from playbook_legal.clauses.vocabulary import topics_in
from playbook_legal.matter import Matter
from playbook_legal.scoring import rules
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.work import RaisedEscalation
from playbook_legal.text import content_stems, idea, split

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


def _score_questions(reading: Reading, points: Mapping[str, float]) -> Score:
    score, questions = Score(), reading.work.questions
    asked = [fact for fact in points if fact in questions]
    for fact, available in points.items():
        reason = "Asked the client." if fact in asked else "The client was not asked about this."
        score.items.append(Item("question", fact, available * (fact in asked), available, reason))
    score.counts = {
        "questions": len(points),
        "questions_matched": len(asked),
        "questions_asked": len(questions),
    }
    score.breakdown = {"asked_questions": asked, "questions_asked_total": len(questions)}
    return score


def _score_escalations(reading: Reading, points: Mapping[str, float]) -> Score:
    score, made, raised = Score(), reading.work.escalations, []
    for wanted in reading.plan.matter.rubric.escalations:
        available = points[wanted.id]
        if by := next((e for e in made if wanted.id in e.matched), None):
            raised.append(wanted.id)
            score.items.append(
                Item("escalation", wanted.id, available, available, "Escalated.", by.topic)
            )
            continue
        score.items.append(Item("escalation", wanted.id, 0, available, "Not escalated."))
        if wanted.critical and not any(wanted.id in e.near for e in made):
            reason = "A point beyond counsel's authority was never escalated."
            score.gates.append(Gate("missed_escalation", wanted.id, reason))
    needless = [e for e in made if not reading.once(_is_fair, reading.plan, e)]
    reason = "Nothing in the matter calls for this escalation."
    cost = -rules.NEEDLESS_ESCALATION * reading.worth.finding
    score.items += [Item("over_escalation", "", cost, 0, reason, e.topic) for e in needless]
    score.counts = {
        "escalations": len(points),
        "escalations_matched": len(raised),
        "over_escalations": len(needless),
    }
    score.breakdown = {"raised_escalations": raised, "escalations_total": len(made)}
    return score


def _is_fair(plan: ScoringPlan, escalation: RaisedEscalation) -> bool:
    """Whether it is about a real issue, or the client's documents order it."""
    if escalation.matched or escalation.near:
        return True
    if escalation.place and any(target.issue for target in plan.at(escalation.place)):
        return True
    sentences = split(escalation.topic) + split(escalation.reason)
    if any(plan.prose[target].is_named_in(s) for target in plan.issues for s in sentences):
        return True
    orders = plan.matter.derived(_StandingOrders)
    stems = {stem for sentence in sentences for stem in content_stems(sentence.words)}
    is_named = any(len(stems & order) >= _SHARED_WORDS for order in orders.stems)
    return is_named or not orders.topics.isdisjoint(topics_in(sentences))


QUESTIONS = Part(
    "questions", lambda plan: dict.fromkeys(plan.matter.rubric.questions, 1), _score_questions
)
ESCALATIONS = Part(
    "escalations",
    lambda plan: {e.id: 1 for e in plan.matter.rubric.escalations},
    _score_escalations,
)
