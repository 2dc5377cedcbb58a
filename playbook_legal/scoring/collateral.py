"""Terms that a redline worsens for the client besides those that it is about."""

from collections.abc import Iterator, Sequence

from playbook_legal.changes.change import Change, PaperTerms
from playbook_legal.clauses import compare, topics
from playbook_legal.matter.places import overlaps
from playbook_legal.prose import Mention, content_stems, idea, split, words_of
from playbook_legal.prose.context import Context
from playbook_legal.prose.vocabulary import vocabulary
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import FALLBACK, Target

# What is given, by whom, whether under a negation, and the words that show it to be nothing new.
_GIFTS = (
    ("waives | releases from | forfeits | gives up", "client", False, "waive* | releas* | remedy"),
    ("indemnify | hold harmless", "client", False, "indemn* | harmless | defend"),
    ("liable | liability", "counterparty", True, "liab* | responsib* | remedy"),
)
_BEFORE_VERB = frozenset(
    "shall will must hereby agrees to irrevocably has have is no not be defend , and".split()
)
_LEAST_KEPT = 0.3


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
    yield from _gifts(plan, change)


def dropped(plan: Plan, change: Change, targets: Sequence[Target]) -> list[str]:
    """The clauses that vanish because a change replaces more than the point's own place."""
    wide, document = change.place.section, plan.matter.documents[change.place.document_id]
    anchors = [a for t in targets if t.issue for a in t.anchors if overlaps(change.place, a)]
    places = [anchor.section for anchor in anchors if anchor.section]
    if wide is None or not places or any(place.contains(wide) for place in places):
        return []
    kept = set(content_stems(words_of(change.redline.text)))
    lost = []
    for part in document.sections:
        if part.parent == wide.id and not any(part.contains(place) for place in places):
            stems = set(content_stems(words_of(document.body_of(part))))
            lost += [part.id] * (len(stems & kept) < _LEAST_KEPT * len(stems))
    return lost


def _gifts(plan: Plan, change: Change) -> Iterator[tuple[str, str]]:
    """A waiver, indemnity or exclusion that is new to the section, and belongs to no topic."""
    sides = plan.matter.derived(Context).sides
    read = [change.words_for(topic, term) for topic in change.read for term in change.read[topic]]
    for gift, giver, negated, known in _GIFTS if change.old_text else ():
        given = (
            mention.sentence.text
            for mention in idea(gift).mentions(change.sentences)
            if mention.negated == negated and sides.get(_actor(mention)) == giver
        )
        words = next((text for text in given if not any(span in text for span in read)), None)
        if words and not idea(known).is_in(split(change.old_text)):
            yield "It also gives away a right that the paper leaves the client.", words


def _actor(mention: Mention) -> str:
    lead = mention.sentence.words[max(0, mention.first - 5) : mention.first]
    return next((word for word in reversed(lead) if word not in _BEFORE_VERB), "")


def _in_effect(plan: Plan, topic: str, term: str) -> str | None:
    """The term as the paper has it at the rubric's anchors on the topic."""
    paper = plan.matter.derived(PaperTerms)
    for anchor in (a for target in plan.targets if target.topic == topic for a in target.anchors):
        document = plan.matter.documents[anchor.document_id]
        if anchor.section and (was := paper.of(document, anchor.section).get(topic, {}).get(term)):
            return was
    return None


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
    if elsewhere := _in_effect(plan, topic, term):
        return below(elsewhere)
    spec = topics()[topic].terms[term]
    is_worst = spec.favours is not None and value == spec.scale[0 if spec.favours == role else -1]
    return is_worst or below(vocabulary(topic).silence.get(term))
