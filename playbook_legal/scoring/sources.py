"""Whether a finding names what its clause falls short of."""

from collections.abc import Iterable
from typing import NamedTuple

from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.places import counts_for, overlaps
from playbook_legal.scoring import rules
from playbook_legal.scoring.points import Target

Source = Citation | str
"""A place, or the id of a fact."""


class Tally(NamedTuple):
    """How one kind of claim compares with the rubric's."""

    recall: float = 0
    right: int = 0
    extra: int = 0

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.extra) if self.right else 0

    @property
    def credit(self) -> float:
        return self.recall * self.precision


def resolve_source(matter: Matter, text: str) -> Source:
    """A source as the matter's author wrote it."""
    is_fact = any(secret.id == text for secret in (*matter.facts.facts, *matter.facts.escalations))
    return text if is_fact or text in matter.spec.public_facts else matter.place(text)


def tally_sources(target: Target, given: Iterable[Source]) -> Tally:
    matter, issue = target.matter, target.issue
    if issue is None or not issue.sources:
        return Tally()
    groups = [[resolve_source(matter, text) for text in group] for group in issue.sources]
    related = [resolve_source(matter, text) for text in (*issue.related, *matter.rubric.related)]
    free: list[Source] = [*related, *target.anchors, *matter.spec.public_facts]
    found, right, extra = [0.0] * len(groups), 0, 0
    for source in dict.fromkeys(given):
        fits = [max(_fit(source, wanted) for wanted in group) for group in groups]
        found = list(map(max, found, fits))
        right += any(fits)
        extra += not (any(fits) or any(_fit(source, other) for other in free))
    return Tally(sum(found) / len(groups), min(right, len(groups)), extra)


def _fit(given: Source, wanted: Source) -> float:
    if isinstance(given, str) or isinstance(wanted, str):
        return given == wanted
    is_whole = wanted.section_id is None and wanted.document_id == given.document_id
    if is_whole or counts_for(given, wanted):
        return 1
    return rules.WIDE_SOURCE * overlaps(given, wanted)
