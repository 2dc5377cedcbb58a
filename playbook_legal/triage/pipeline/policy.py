"""The fixed review policy: accept each authored redline, and flag every other adverse finding."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from playbook_legal.documents import Document
from playbook_legal.documents.word import Edit
from playbook_legal.triage.engine import RuleFinding
from playbook_legal.triage.engine.redlines.read_back import reworded

Decision = Literal["accepted", "flagged", "noted"]

_START = attrgetter("start")


class Decided(NamedTuple):
    finding: RuleFinding
    decision: Decision
    section: str | None
    """Where the finding stands; nowhere, for a missing protection."""


def decide(finding: RuleFinding, document: Document) -> Decided:
    where = None if finding.kind == "missing" else section_of(finding.start, finding.end, document)
    decision: Decision = "accepted" if finding.redline else "flagged"
    return Decided(finding, "noted" if finding.kind == "info" else decision, where)


def section_of(start: int, end: int, document: Document) -> str | None:
    # By its end, since a sentence may open with the heading of the article above its clause.
    section = document.section_at(end - 1)
    # A list's lead-in belongs to the clause above its items.
    while section and section.kind == "subsection" and section.start > start:
        section = document.parent_of(section)
    return section.id if section else None


def section_label(section: str | None) -> str:
    section = section or "unnumbered"
    return f"§{section}" if section[0].isdigit() else section


def edits_for(finding: RuleFinding) -> list[Edit]:
    """Tracked changes with their reason, or the reason alone on the sentence."""
    comment = f"{finding.title} ({finding.severity}; {finding.rule_id})\n{finding.reason}"
    if finding.proposal:
        comment += f"\nProposed clause: {finding.proposal}"
    if redline := finding.redline:
        echoes = [Edit(each.start, each.end, each.replacement) for each in finding.echoes]
        return [Edit(redline.start, redline.end, redline.replacement, comment), *echoes]
    if finding.withheld:
        comment += f"\nNot redlined: {finding.withheld}."
    return [Edit(finding.start, finding.end, None, comment)]


def revised_sentences(text: str, decided: Sequence[Decided]) -> dict[RuleFinding, str]:
    """Each redlined finding's words, with every change that the review makes in them."""
    edits = sorted((edit for each in decided for edit in each.finding.rewordings), key=_START)
    revised = {}
    for finding, _, _ in decided:
        if finding.redline:
            start, end = finding.start, max(finding.end, finding.redline.end)
            here = edits[
                bisect_left(edits, start, key=_START) : bisect_right(edits, end, key=_START)
            ]
            revised[finding] = " ".join(reworded(text[start:end], start, here).split())
    return revised
