"""Terms that a redline worsens for the client besides those that it is about."""

from collections.abc import Iterator, Sequence

from playbook_legal.clauses import compare, topics
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import FALLBACK, Target
from playbook_legal.scoring.vocabulary import vocabulary
from playbook_legal.scoring.wording import Change


def harms(plan: Plan, change: Change, judged: Sequence[Target]) -> Iterator[tuple[str, str]]:
    """The reason and the words for each topic on which the client loses ground."""
    for topic in dict.fromkeys([*change.before, *change.after]):
        role = plan.matter.client_role(topics()[topic].roles)
        for term, value in change.terms(topic).items():
            if any(t.topic == topic and term in t.point.position for t in judged):
                continue
            if role and _is_worse(plan, change, topic, term, value, role):
                was = change.before.get(topic, {}).get(term)
                how = f"moves {topic}.{term} from {was} to" if was else f"adds {topic}.{term} of"
                yield f"It also {how} {value}, against the client.", change.words_for(topic, term)
                break


def _is_worse(plan: Plan, change: Change, topic: str, term: str, value: str, role: str) -> bool:
    def below(other: str | None) -> bool:
        return other is not None and (compare(topic, term, value, other, role) or 0) < 0

    if was := change.before.get(topic, {}).get(term):
        return below(was)
    read = change.read.get(topic, {}).get(term)
    if read is None or change.words_for(topic, term) in change.old_text:
        return False
    held = [t for t in plan.targets if t.topic == topic and term in t.point.position]
    if held:
        return all(t.standing(term, value) < FALLBACK for t in held)
    if topic in change.before:
        return False
    spec = topics()[topic].terms[term]
    is_worst = spec.favours is not None and value == spec.scale[0 if spec.favours == role else -1]
    return is_worst or below(vocabulary(topic).silence.get(term))
