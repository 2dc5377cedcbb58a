"""Doing ahead of time what the first episode of a matter would otherwise stop for."""

from playbook_legal.changes.change import PaperTerms
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.scoring.plan import ScoringPlan


def prepare(matter: Matter) -> None:
    """Index the documents and read the scored clauses. No score depends on whether this ran."""
    matter.derived(Context).own_prose(matter.spec.assignment)
    for target in matter.derived(ScoringPlan).issues:
        for anchor in target.anchors:
            if anchor.section:
                matter.derived(PaperTerms).of(matter.documents[anchor.document_id], anchor.section)
