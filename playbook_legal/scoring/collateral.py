"""What a change takes from the client besides: worsened terms, riders and lost sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playbook_legal.changes.change import EFFECTS, Change, PaperTerms
from playbook_legal.changes.sentences import Dropped, Rider
from playbook_legal.clauses import compare, read_all, sentences, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.matter.context import Context
from playbook_legal.matter.places import overlaps
from playbook_legal.matter.rubric import FALLBACK
from playbook_legal.scoring import rules
from playbook_legal.scoring.cures import says_the_cure
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Span, Target
from playbook_legal.scoring.quoting import words_to_quote
from playbook_legal.text import all_sentences, idea, words_of
from playbook_legal.text.values import size_of


class Harm(NamedTuple):
    type: str
    cost: float
    """As a share of the mean redline."""
    reason: str
    words: str


def harms(plan: ScoringPlan, change: Change, judged: Sequence[Target]) -> Iterator[Harm]:
    """``judged`` holds the issues that the change is for, whose own terms are judged elsewhere."""
    worsened = dict(_worsened(plan, change, judged))
    yield from worsened.values()
    for rider in change.riders:
        is_counted = any(topic in worsened for topic, _, _ in change.terms_in(rider))
        if not (is_counted or any(_is_called_for(target, change, rider) for target in judged)):
            cost = rules.HARM if _is_plain(plan, rider) else rules.IMPLIED_HARM
            yield Harm("rider", cost, f"It adds wording that {EFFECTS[rider.effect]}.", rider.words)
    yield from _losses(plan, change, judged)


def _is_plain(plan: ScoringPlan, rider: Rider) -> bool:
    """Where words name no party, whom they serve is only inferred from the clause around them."""
    sides = plan.matter.derived(Context).sides
    return rider.effect == "limits_clause" or not sides.keys().isdisjoint(words_of(rider.words))


def _is_called_for(target: Target, change: Change, rider: Rider) -> bool:
    """Whether the words are the cure itself, or something that the guidance lets counsel give."""
    for topic, term, value in change.terms_in(rider):
        if topic == target.topic and term in target.point.position:
            return target.standing(term, value) >= FALLBACK
    if _begins_the_term(target, change, rider):
        return True
    if target.issue is None:
        return False
    own = all_sentences(rider.words)
    if any(idea(source).is_in(own) for source in target.issue.concessions):
        return True
    rest = all_sentences(change.wording[: rider.start] + change.wording[rider.end :])
    return any(
        says_the_cure(target, fix, own) and not says_the_cure(target, fix, rest)
        for fix in target.issue.fixes
    )


def _begins_the_term(target: Target, change: Change, rider: Rider) -> bool:
    """As "with consent" does, where later words say how that consent is to be given."""
    after = change.after.get(target.topic, {})

    def read_to(end: int, term: str) -> str | None:
        found = read_all(change.wording[:end], target.matter.parties).get(target.topic, {})
        return found[term].value if term in found else None

    return any(
        target.standing(term, after[term]) >= FALLBACK
        and read_to(rider.end, term) not in (None, read_to(rider.start, term))
        for term in target.point.position
        if term in after and not size_of(after[term])
    )


def _losses(plan: ScoringPlan, change: Change, judged: Sequence[Target]) -> Iterator[Harm]:
    """One for each clause that loses a sentence which the client had no reason to be rid of."""
    section, document = change.place.section, plan.matter.documents[change.place.document_id]
    if section is None:
        return
    lost: dict[str, list[str]] = {}
    for dropped in change.difference.dropped:
        start, end = section.body_start + dropped.start, section.body_start + dropped.end
        span = Span(document.id, start, end)
        if not any(_may_go(plan, target, change, dropped, span) for target in judged):
            lost.setdefault((document.section_at(end - 1) or section).id, []).append(dropped.words)
    parents = Counter(part.parent for part in document.sections) if lost else Counter()
    for id, words in lost.items():
        whole = len(sentences(document.body_of(document.by_id[id])))
        is_whole = not parents[id] and (change.struck or len(words) >= whole)
        cost = rules.LOST_CLAUSE if is_whole else rules.DROPPED_SENTENCE * len(words)
        reason = f"It {'deletes' if is_whole else 'drops wording from'} {document.id} §{id}."
        yield Harm("dropped_wording", min(cost, rules.LOST_CLAUSE), reason, " ".join(words))


def _may_go(
    plan: ScoringPlan, target: Target, change: Change, dropped: Dropped, span: Span
) -> bool:
    """At an issue's own place, the offending sentence may go, as may one against the client."""
    if not any(span.shared_with(clause) for clause, _ in target.clauses):
        return False
    if target.issue is None:
        # A trade replaces the sentence that sets its term.
        return target.topic in read_all(dropped.words, plan.matter.parties)
    if dropped.adverse or any(map(span.shared_with, words_to_quote(target))):
        return True
    for fix in target.issue.fixes:
        places = [target.matter.place(anchor) for anchor in fix.at] or target.anchors
        if fix.deletion and any(overlaps(change.place, place) for place in places):
            return True
        if any(span.shared_with(found) for words in fix.removes for found in target.find(words)):
            return True
    # A rubric that lists no offending words leaves any sentence on the point open to doubt.
    is_on_point = plan.prose[target].relevance(all_sentences(dropped.words))
    return not target.offending_words and bool(is_on_point) and not words_to_quote(target)


def _worsened(
    plan: ScoringPlan, change: Change, judged: Sequence[Target]
) -> Iterator[tuple[str, Harm]]:
    for topic, terms in change.after.items():
        role = plan.matter.client_role(topics()[topic].roles)
        for term, value in terms.items():
            if any(t.topic == topic and term in t.point.position for t in judged):
                continue
            if role and _is_worse(plan, change, topic, term, value, role):
                was = change.before.get(topic, {}).get(term)
                how = f"moves {topic}.{term} from {was} to" if was else f"adds {topic}.{term} of"
                reason, words = (
                    f"It also {how} {value}, against the client.",
                    change.words_for(topic, term),
                )
                yield topic, Harm("collateral_harm", rules.HARM, reason, words)
                break


def _names_a_party(plan: ScoringPlan, change: Change, words: str) -> bool:
    sides = plan.matter.derived(Context).sides
    return any(words in s.text and not sides.keys().isdisjoint(s.words) for s in change.sentences)


def _in_effect(plan: ScoringPlan, topic: str, term: str) -> str | None:
    """The term as the paper has it at the rubric's anchors on the topic."""
    paper = plan.matter.derived(PaperTerms)
    for anchor in (a for target in plan.targets if target.topic == topic for a in target.anchors):
        document = plan.matter.documents[anchor.document_id]
        if anchor.section and (was := paper.of(document, anchor.section).get(topic, {}).get(term)):
            return was
    return None


def _is_worse(
    plan: ScoringPlan, change: Change, topic: str, term: str, value: str, role: str
) -> bool:
    def below(other: str | None) -> bool:
        return other is not None and (compare(topic, term, value, other, role) or 0) < 0

    # A named value may be no more than the reader's failure to find a figure.
    if not (change.is_certain(topic, term) or size_of(value)):
        return False
    if was := change.before.get(topic, {}).get(term):
        return below(was)
    words = change.words_for(topic, term)
    # Where a sentence names a party, its grammar shows whom it serves better than a role can.
    if words in change.old_text or _names_a_party(plan, change, words):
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
