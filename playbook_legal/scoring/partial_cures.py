"""The share of a fix that a change earns, where the fix lists concepts."""

from playbook_legal.changes.change import Change
from playbook_legal.matter.rubric import Fix
from playbook_legal.scoring.cures import cures
from playbook_legal.scoring.points import Target
from playbook_legal.text import all_sentences
from playbook_legal.text.concepts import concepts_in


def cured_share(target: Target, fix: Fix, change: Change) -> float:
    """Only concepts that the replaced section lacks count, so that an echo of it earns nothing."""
    check, section = fix.wording, change.place.section
    if check is None or not check.concepts:
        return cures(target, fix, change)
    paper = target.matter.documents[change.place.document_id].text_of(section) if section else ""
    had = concepts_in(check.concepts, all_sentences(paper))
    lacking = [concept for concept in check.concepts if concept not in had]
    met = concepts_in(lacking, change.sentences)
    narrowed = fix.model_copy(update={"wording": check.model_copy(update={"concepts": met})})
    if met and cures(target, narrowed, change):
        return len(met) / len(lacking)
    return cures(target, fix.model_copy(update={"wording": None, "exception": None}), change)
