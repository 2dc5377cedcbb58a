"""A format-1 rubric cannot say what a redline may give or drop, so its reference says it."""

from functools import cached_property

from playbook_legal.changes.change import Change
from playbook_legal.changes.redline import Redline
from playbook_legal.documents.citations import CitationError, resolve_citation
from playbook_legal.matter import REFERENCE_FILE, Matter, read_actions
from playbook_legal.scoring.collateral import Harm


class ReferenceWording:
    def __init__(self, matter: Matter) -> None:
        self._matter = matter

    def has(self, change: Change) -> bool:
        return any(own.wording == change.wording for own in self._at(change))

    def shares(self, change: Change, harm: Harm) -> bool:
        """Whether the reference adds the same words at that place, or drops them."""
        if harm.type == "rider":
            return any(harm.words in own.wording for own in self._at(change))
        return harm.type == "dropped_wording" and any(
            own.struck or harm.words in " ".join(d.words for d in own.difference.dropped)
            for own in self._at(change)
        )

    def _at(self, change: Change) -> list[Change]:
        return [own for own in self._changes if own.place == change.place]

    @cached_property
    def _changes(self) -> list[Change]:
        matter = self._matter
        path = matter.directory and matter.directory / REFERENCE_FILE
        if matter.rubric.format_version > 1 or path is None or not path.is_file():
            return []
        changes = []
        for action in read_actions(path):
            text = action.get("replacement_text", action.get("proposed_text"))
            cited = f"{action.get('document_id')} §{action.get('section')}"
            try:
                place = resolve_citation(cited, matter.documents)
            except CitationError:
                continue
            if isinstance(text, str):
                changes.append(
                    Change(matter, Redline("", place.document_id, place.section, text.strip()))
                )
        return changes
