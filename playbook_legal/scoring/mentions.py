"""Which sentences of a summary are about which point."""

import re
from collections.abc import Sequence

from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.text import Sentence, content_stems

_SECTION = re.compile(r"(?:§|\b(?:section|clause))\s?(\d+)\b(?!\.\d)", re.IGNORECASE)


def passages(
    plan: ScoringPlan, targets: Sequence[Target], sentences: Sequence[Sentence]
) -> dict[Target, list[Sentence]]:
    found: dict[Target, list[Sentence]] = {}
    for sentence in sentences:
        for target in points_in(plan, sentence):
            if target in targets:
                found.setdefault(target, []).append(sentence)
    return found


def points_in(plan: ScoringPlan, sentence: Sentence) -> list[Target]:
    """Those that it cites or names. Of several on one topic, it must tell which it means."""
    numbers = {*(word for word in sentence.words if "." in word), *_SECTION.findall(sentence.text)}
    cited = [target for target in plan.targets if not numbers.isdisjoint(_numbers(target))]
    topics = {target.topic for target in cited}
    by_topic: dict[str, list[Target]] = {}
    for target in plan.targets:
        is_settled = plan.shares_topic(target) and target.topic in topics
        if target not in cited and not is_settled and plan.prose[target].is_named_in(sentence):
            by_topic.setdefault(target.topic or target.id, []).append(target)
    return [
        *cited,
        *(target for rivals in by_topic.values() for target in _meant(rivals, sentence)),
    ]


def _numbers(target: Target) -> set[str]:
    return {anchor.section.id.partition("(")[0] for anchor in target.anchors if anchor.section}


def _meant(rivals: list[Target], sentence: Sentence) -> list[Target]:
    """The rivals of which the sentence has a word or a figure that no other rival has."""
    if len(rivals) == 1:
        return rivals
    said = {*content_stems(sentence.words), *(q.value for q in sentence.quantities)}
    holders: dict[str, list[Target]] = {}
    for target in rivals:
        for mark in said & target.marks:
            holders.setdefault(mark, []).append(target)
    return list(dict.fromkeys(own[0] for own in holders.values() if len(own) == 1))
